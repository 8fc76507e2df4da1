import { randomUUID } from 'node:crypto';

export default ({ headAlone, anyone }) => {
  const missing = () => ({ name: 'none.jsonl.gz' });
  const noUpload = () => ({ upload: randomUUID() });
  const setup = { academy_name: '학원', name: '원장', password: 'a-long-password', keep_samples: true };
  // biome-ignore format: one line a call
  return {
    'GET /warnings': [headAlone()],
    'GET /first-steps': [headAlone()],
    'GET /settings/network': [headAlone()],
    'PUT /settings/network': [headAlone(), () => ({ body: { open: false } })],
    'GET /setup/:code': [anyone(404), () => ({ code: 'made-up' })],
    'POST /setup/:code': [anyone(404), () => ({ code: 'made-up', body: setup })],
    'GET /backups': [headAlone()],
    'POST /backups': [headAlone()],
    'PUT /settings/second-backup-folder': [headAlone(), () => ({ body: { folder: null } })],
    'GET /backups/:name': [headAlone(404), missing],
    'GET /backups/:name/file': [headAlone(404), missing],
    'DELETE /backups/:name': [headAlone(404), missing],
    'POST /backups/:name/restore': [headAlone(404), () => ({ ...missing(), body: { confirmation: '복원' } })],
    'GET /restores/:restore': [anyone(404), () => ({ restore: 'made-up' })],
    'POST /backup-uploads': [headAlone()],
    'PUT /backup-uploads/:upload': [headAlone(404), () => ({ ...noUpload(), query: { offset: 0 }, file: 'bytes' })],
    'POST /backup-uploads/:upload/finish': [headAlone(404), noUpload],
    'GET /settings/social': [headAlone()],
    'PUT /settings/social': [headAlone(), () => ({ body: { signup: true } })],
    'PUT /settings/social/:provider': [headAlone(), () => ({ provider: 'naver', body: { client_id: 'id', client_secret: 'secret' } })],
    'DELETE /settings/social/:provider': [headAlone(204), () => ({ provider: 'naver' })],
  };
};
