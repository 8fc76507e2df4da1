export default ({ staff }) => ({
  'POST /imports/rubric': [staff(), () => ({ file: '채점 기준\n[문제 1]\n두 구실을 밝혔는가? (6점)' })],
});
