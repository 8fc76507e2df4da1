import type { LeftOut, ScanFinding, ScanPage, Scans } from '../../../contract/calls/scans.ts';

export function describeSource({ files }: Scans, { file_id, number }: ScanPage) {
  const file = files.find(({ id }) => id === file_id);
  if (!file) return '이미 제출한 쪽';
  return file.page_count === 1 ? file.name : `${file.name} ${number}쪽`;
}

const FINDINGS: Record<ScanFinding, string> = {
  coded: '이 쪽의 학생과 문제를 정해주세요.',
  unclear: 'QR 코드 하나나 답안지의 귀퉁이를 찾지 못했습니다. 이름이 맞는지, 글이 잘리지 않았는지 봐주세요.',
  spare: '예비 답안지입니다. 적힌 이름을 보고 학생을 정해주세요.',
  uncoded: 'QR 코드를 찾지 못했습니다. 적힌 이름을 보고 학생을 정해주세요.',
  several: '답안지가 두 장 이상 찍혔습니다. 다른 학생의 글이 보이면 이 쪽을 빼고 한 장씩 다시 찍어주세요.',
  unknown: '이 학원에 없는 QR 코드입니다. 삭제한 학생이나 다른 곳의 답안지일 수 있습니다.',
  foreign: '다른 평가의 답안지입니다.',
};

export const LEFT_OUT: Record<LeftOut, string> = {
  blank: '빈 쪽',
  repeat: '똑같은 쪽이 이미 있음',
  removed: '직접 뺀 쪽',
  foreign: '다른 평가의 답안지',
};

/** Why a page is before the teacher. */
export function reasonFor({ status, finding }: ScanPage): string {
  if (status === 'doubled') return '같은 자리의 쪽이 둘 이상입니다. 쓸 쪽을 고르거나, 학생이나 쪽 번호를 바꿔주세요.';
  if (status === 'matched') return '학생이 정해진 쪽입니다. 틀렸으면 바꿔주세요.';
  return status === 'unmatched' ? FINDINGS[finding] : '제출에서 빠진 쪽입니다. 답안이 맞으면 학생을 정해주세요.';
}
