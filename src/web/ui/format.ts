import { roundScore } from '../../contract/scores.ts';

type Moment = string | number | Date | null | undefined;

function inSeoul(options: Intl.DateTimeFormatOptions) {
  const format = new Intl.DateTimeFormat('ko-KR', { timeZone: 'Asia/Seoul', ...options });
  return (moment: Moment) => (moment == null ? '-' : format.format(new Date(moment)));
}

const DATE = { year: 'numeric', month: 'numeric', day: 'numeric' } as const;
const TIME = { hour: '2-digit', minute: '2-digit', hourCycle: 'h23' } as const;

/** `2026. 3. 2.` Like the other date formats, it is in Seoul's time and gives a dash for no date. */
export const formatDate = inSeoul(DATE);

/** `2026. 3. 2. 14:05` */
export const formatDateTime = inSeoul({ ...DATE, ...TIME });

/** `3. 2.` */
export const formatMonthDay = inSeoul({ month: 'numeric', day: 'numeric' });

/** `14:05` */
export const formatTime = inSeoul(TIME);

const NUMBER = new Intl.NumberFormat('ko-KR', { maximumFractionDigits: 1 });

/** `1,234.5`, to one decimal place at most, rounded as scores are. */
export const formatNumber = (value: number) => NUMBER.format(roundScore(value));

/** `+3.5` or `−10`, as a term of a sum. */
export const formatSigned = (value: number) => `${value < 0 ? '−' : '+'}${formatNumber(Math.abs(value))}`;

/** The first `length` characters, with an ellipsis if more follow. It counts code points, so none is cut in half. */
export function preview(text: string, length: number): string {
  const characters = Array.from(text);
  return characters.length > length ? `${characters.slice(0, length).join('')}…` : text;
}
