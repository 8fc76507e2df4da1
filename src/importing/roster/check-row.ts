import type { RosterStudent } from '../../contract/calls/rosters.ts';
import { LIMITS } from '../../contract/limits.ts';
import { MESSAGES } from '../../contract/messages.ts';
import { holdsResidentNumber } from '../../korean/resident-number.ts';
import type { Cell } from './table.ts';

const RETYPE = "엑셀에서 학번 열의 셀 서식을 '텍스트'로 바꾸고 다시 입력해주세요.";
const MONTH = '(?:jan|feb|mar|apr|may|jun|jul|aug|sep|oct|nov|dec)';
const DATE = new RegExp(
  String.raw`^(?:(?:19|20)\d\d([-/.]) ?(?:0?[1-9]|1[0-2])\1 ?[0-3]?\d(?!\d)|\d\d?/\d\d?/\d{2,4}|(?:\d+년 ?)?\d\d?월 ?\d\d?일|\d\d?-${MONTH}\b|${MONTH}-\d\d$)`,
  'i',
);
const TOTAL = /^(?:합계|총계|소계|계|총원|인원|총인원|total|sum)$/i;
const SPREADSHEET_ERROR = /^#(?:N\/A|[A-Z/0]+[!?]|#+)$/;
const NO_VALUE = /^(?:-+|n\/?a|nan|null|none|없음|미정)$/i;

function manglingOf({ text, kind }: Cell): string | undefined {
  if (kind === 'text') return undefined;
  if (kind === 'date' || DATE.test(text)) return `학번이 날짜로 바뀐 것 같습니다. ${RETYPE}`;
  // Excel keeps 15 digits of a number and turns the rest into zeros.
  if (/^\d(?:[.,]\d+E\+?|E\+)\d+$/i.test(text) || (kind === 'number' && Number(text) >= 1e15)) {
    return `학번이 긴 숫자로 취급되어 뒷자리가 사라졌습니다. ${RETYPE}`;
  }
  return /^\d+(?:[.,]\d+)+$/.test(text) ? `학번에 소수점이나 쉼표가 들어 있습니다. ${RETYPE}` : undefined;
}

/** Why a row cannot be a student, if it cannot. */
export function faultOf({ name, identity_number, class_name }: RosterStudent, numberCell?: Cell): string | undefined {
  const values = [name, identity_number, class_name ?? ''];
  if (values.some(holdsResidentNumber)) return MESSAGES.residentNumberRefused;
  if (TOTAL.test(name.replaceAll(' ', '')) || TOTAL.test(identity_number)) return '학생이 아닌 합계 행입니다.';
  if (!name || NO_VALUE.test(name)) return '이름이 비어 있습니다.';
  if (!identity_number || NO_VALUE.test(identity_number)) return '학번이 비어 있습니다.';
  if (values.some((value) => SPREADSHEET_ERROR.test(value))) return '엑셀의 오류 값이 들어 있습니다.';
  if (values.some((value) => value.includes('\ufffd')) || name.includes('?')) {
    return "글자가 깨져 있습니다. 엑셀에서 .xlsx나 'CSV UTF-8'로 다시 저장해주세요.";
  }
  if (values.some((value) => value.length > LIMITS.nameCharacters)) {
    return `이름, 학번, 반은 각각 ${LIMITS.nameCharacters}자까지 쓸 수 있습니다.`;
  }
  if (!/\p{L}/u.test(name)) return '이름에 글자가 없습니다. 열이 밀리지 않았는지 확인해주세요.';
  if (!/[\dA-Za-z]/.test(identity_number)) return '학번에 숫자나 영문자가 없습니다. 열이 밀리지 않았는지 확인해주세요.';
  return numberCell && manglingOf(numberCell);
}
