import * as z from 'zod';
import { HIGHEST_BASE_SCORE } from '../base-score.ts';
import { defineCalls } from '../call.ts';
import { optionalText, wholeNumber } from '../common.ts';
import { LIMITS } from '../limits.ts';
import { basedOnFields, historyOf } from '../revisions.ts';

/** All of it is public, since the privacy page prints it. What has not been set is the empty string. */
export const academy = z.object({
  name: z.string(),
  contact: z.string(),
  contact_url: z.string(),
  privacy_officer: z.string(),
  /** The academy's own promise, in words. Nothing is deleted by it. */
  retention: z.string(),
});
export type Academy = z.output<typeof academy>;

/** The link becomes an `href` on public pages, where any other scheme could run a script. */
const isContactLink = (link: string) =>
  /^(https?:\/\/[^\s/]|mailto:[^\s@]+@[^\s@])\S*$/i.test(link) && URL.canParse(link);

export const academyInput = z.object({
  name: optionalText(LIMITS.nameCharacters),
  contact: optionalText(LIMITS.titleCharacters),
  contact_url: optionalText(LIMITS.linkCharacters).refine(
    (link) => link === '' || isContactLink(link),
    '문의 링크는 https://, http:// 또는 mailto:로 시작하는 주소여야 합니다.',
  ),
  privacy_officer: optionalText(LIMITS.titleCharacters),
  retention: optionalText(LIMITS.titleCharacters),
});

const academySettings = z.object({
  academy,
  /** What a new essay question gets when it names no base score. */
  default_base_score: z.number(),
});
export type AcademySettings = z.output<typeof academySettings>;

const versionedSettings = academySettings.extend({ version: z.number() });

export const academyCalls = defineCalls({
  'GET /settings': { summary: "The academy's settings", access: 'staff', reply: versionedSettings },
  'PUT /settings': {
    summary: "Change the academy's settings. A part left out stays; a field left out of `academy` becomes empty",
    access: 'owner',
    body: z.object({
      academy: academyInput.optional(),
      default_base_score: wholeNumber(0, HIGHEST_BASE_SCORE).optional(),
      ...basedOnFields,
    }),
    reply: versionedSettings,
  },
  'GET /settings/revisions': {
    summary: "Earlier values of the academy's settings",
    access: 'owner',
    reply: historyOf(academySettings),
  },
});
