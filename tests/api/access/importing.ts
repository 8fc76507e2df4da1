export default (kit) => ({ 'POST /imports/rubric': [kit.staff()] });
