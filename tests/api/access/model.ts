// No language model is set up here, and no request names an address, so none is called.
export default ({ staff, headAlone }) => {
  const question = { title: '교복', instruction: '교복 자율화에 대한 견해를 쓰시오.' };
  const noAddress = () => ({ body: { provider: 'compatible', model: 'some-model' } });
  return {
    'POST /marking/try': [staff(), () => ({ body: { question, answer: '교복은 자율화해야 한다.' } })],
    'POST /marking/propose-rubric': [staff(409), () => ({ body: { question } })],
    'POST /marking/split-rubric': [staff(409), () => ({ body: { text: '출제 의도' } })],
    'GET /settings/model': [headAlone()],
    'PUT /settings/model': [headAlone(422), noAddress],
    'DELETE /settings/model': [headAlone()],
    'POST /settings/model/list': [headAlone(422), noAddress],
    'POST /settings/model/test': [headAlone(409), () => ({ body: {} })],
    'GET /settings/model/use': [headAlone()],
    'PUT /settings/model/prices': [headAlone(), () => ({ body: { input_price: null, output_price: null } })],
  };
};
