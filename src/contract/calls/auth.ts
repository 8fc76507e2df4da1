import * as z from 'zod';
import { defineCalls } from '../call.ts';
import { requiredText } from '../common.ts';
import { LIMITS } from '../limits.ts';
import { MESSAGES } from '../messages.ts';
import { newPassword, newUsername, user } from './users.ts';

const givenPassword = z
  .string(MESSAGES.credentialsRequired)
  .max(LIMITS.passwordMaxCharacters)
  .refine((password) => password.trim() !== '', MESSAGES.credentialsRequired);

const inviteParams = z.object({ code: requiredText(100) });

export const authCalls = defineCalls({
  'POST /auth/login': {
    summary: 'Log in with a username and password',
    access: 'public',
    body: z.object({ username: requiredText(100, MESSAGES.credentialsRequired), password: givenPassword }),
    reply: user,
  },
  'POST /auth/logout': { summary: 'End the session', access: 'public', reply: null },
  'GET /auth/me': {
    summary: 'The user who is logged in',
    access: 'user',
    assistant: true,
    reply: user,
    studentReply: user,
  },
  'GET /auth/session': {
    summary: 'Like /auth/me, but a visitor gets null instead of a 401',
    access: 'public',
    reply: z.object({ user: user.nullable() }),
  },
  'POST /auth/password': {
    summary: 'Change your own password and end your other sessions',
    access: 'user',
    assistant: true,
    body: z.object({ current_password: givenPassword, password: newPassword }),
    reply: null,
    studentReply: null,
  },
  'GET /auth/invites/:code': {
    summary: 'Whom an unused invite is for',
    access: 'public',
    params: inviteParams,
    reply: z.object({ name: z.string(), username: z.string().nullable() }),
  },
  'POST /auth/invites/:code': {
    summary: 'Use an invite to set a username and password, and log in',
    access: 'public',
    params: inviteParams,
    body: z.object({ username: newUsername, password: newPassword }),
    reply: user,
  },
});
