import * as z from 'zod';
import { defineCalls } from '../call.ts';
import { requiredText } from '../common.ts';
import { LIMITS } from '../limits.ts';
import { backupCalls } from './backups.ts';
import { newPassword, user } from './users.ts';

const warning = z.object({
  kind: z.enum(['disk-low', 'disk-full', 'backup-failed', 'second-folder-failed']),
  title: z.string(),
  detail: z.string(),
});
export type ServerWarning = z.output<typeof warning>;

const network = z.object({
  /** False where a setting of the server decides who can connect. */
  switchable: z.boolean(),
  open: z.boolean(),
  /** What students type. Null while only this computer can connect. */
  url: z.string().nullable(),
  /** This computer's addresses, where the switch applies. */
  addresses: z.array(z.object({ adapter: z.string(), address: z.string() })),
});
export type Network = z.output<typeof network>;

/** What the teacher has done. The sample papers and the sample student count for none of it. */
const firstSteps = z.object({
  academy: z.boolean(),
  /** Null where it is not the teacher's to switch. */
  network: z.boolean().nullable(),
  student: z.boolean(),
  paper: z.boolean(),
  assessment: z.boolean(),
  submission: z.boolean(),
  approval: z.boolean(),
});
export type FirstSteps = z.output<typeof firstSteps>;

const byCode = z.object({ code: z.string().max(100) });

export const operationCalls = defineCalls({
  ...backupCalls,
  'GET /warnings': {
    summary: 'What is wrong with the server: a disk that is filling up, a backup that failed',
    access: 'owner',
    reply: z.object({ warnings: z.array(warning) }),
  },
  'GET /settings/network': { summary: 'Whether students can connect, and where', access: 'owner', reply: network },
  'PUT /settings/network': {
    summary: "Open the server to this computer's network, or close it; in force at once",
    access: 'owner',
    body: z.object({ open: z.boolean(), address: z.ipv4('이 컴퓨터의 IPv4 주소를 골라주세요.').optional() }),
    reply: network,
  },
  'GET /first-steps': { summary: 'The way to a first approved answer', access: 'owner', reply: firstSteps },
  'GET /setup/:code': {
    summary: 'Whether the link printed at the first start can still set the academy up; otherwise a 404',
    access: 'public',
    params: byCode,
    reply: z.object({ username: z.string(), has_samples: z.boolean() }),
  },
  'POST /setup/:code': {
    summary: "Name the academy, set the owner's password, and log in as the owner. It works once",
    access: 'public',
    params: byCode,
    body: z.object({
      academy_name: requiredText(LIMITS.nameCharacters, '학원 이름을 입력해주세요.'),
      name: requiredText(LIMITS.nameCharacters, '이름을 입력해주세요.'),
      password: newPassword,
      keep_samples: z.boolean(),
    }),
    reply: user,
  },
});
