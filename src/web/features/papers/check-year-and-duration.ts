import { LIMITS } from '../../../contract/limits.ts';
import { isWholeWithin } from './typed-number.ts';

export function checkYearAndDuration({ year, duration }: { year: string; duration: string }) {
  if (year.trim() === '' || !isWholeWithin(year, 1900, 2200))
    return { field: 'year', message: '연도는 1900에서 2200 사이의 숫자로 입력해주세요.' } as const;
  if (!isWholeWithin(duration, 1, LIMITS.examMinutes))
    return { field: 'duration', message: '시험 시간은 1분에서 1,440분 사이의 정수로 입력해주세요.' } as const;
}
