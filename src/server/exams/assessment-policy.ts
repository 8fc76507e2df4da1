export { isLive, studentActedFor, studentInQuestion } from './policy.ts';
