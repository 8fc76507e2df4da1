export default ({ staff, ownReview }) => ({ 'GET /reviews/:id/revisions': [staff(), ownReview] });
