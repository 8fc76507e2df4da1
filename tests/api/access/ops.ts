import { randomUUID } from 'node:crypto';

export default ({ staff, anyone }) => {
  const missing = () => ({ name: 'none.jsonl.gz' });
  const noUpload = () => ({ upload: randomUUID() });
  const setup = { academy_name: '학원', name: '원장', password: 'a-long-password', keep_samples: true };
  // biome-ignore format: one line a call
  return {
    'GET /warnings': [staff()],
    'GET /first-steps': [staff()],
    'GET /settings/network': [staff()],
    'PUT /settings/network': [staff(), () => ({ body: { open: false } })],
    'GET /setup/:code': [anyone(404), () => ({ code: 'made-up' })],
    'POST /setup/:code': [anyone(404), () => ({ code: 'made-up', body: setup })],
    'GET /backups': [staff()],
    'POST /backups': [staff()],
    'PUT /settings/second-backup-folder': [staff(), () => ({ body: { folder: null } })],
    'GET /backups/:name': [staff(404), missing],
    'GET /backups/:name/file': [staff(404), missing],
    'DELETE /backups/:name': [staff(404), missing],
    'POST /backups/:name/restore': [staff(404), () => ({ ...missing(), body: { confirmation: '복원' } })],
    'GET /restores/:restore': [anyone(404), () => ({ restore: 'made-up' })],
    'POST /backup-uploads': [staff()],
    'PUT /backup-uploads/:upload': [staff(404), () => ({ ...noUpload(), query: { offset: 0 }, file: 'bytes' })],
    'POST /backup-uploads/:upload/finish': [staff(404), noUpload],
    'GET /settings/social': [staff()],
    'PUT /settings/social': [staff(), () => ({ body: { signup: true } })],
    'PUT /settings/social/:provider': [staff(), () => ({ provider: 'naver', body: { client_id: 'id', client_secret: 'secret' } })],
    'DELETE /settings/social/:provider': [staff(204), () => ({ provider: 'naver' })],
  };
};
