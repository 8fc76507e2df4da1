import fc from 'fast-check';
import { expect, test } from 'vitest';
import { countsSpaces, readLength, readPoints, unreadLength } from './length-wording.ts';

test.each([
  ['(800~1,000자)', { min: 800, max: 1000 }, null],
  ['(800±100자)', { min: 700, max: 900 }, null],
  ['(700±70자, 40점)', { min: 630, max: 770 }, 40],
  ['<320~400자> [30점]', { min: 320, max: 400 }, 30],
  ['<600～700자> [40점]', { min: 600, max: 700 }, 40],
  ['(401-600자) [40점]', { min: 401, max: 600 }, 40],
  ['글의 분량은 띄어쓰기를 포함하여 400(±100)자로 할 것. (20점)', { min: 300, max: 500 }, 20],
  ['[501자~600자 이하: 배점 25점]', { min: 501, max: 600 }, 25],
  ['401자 이상~500자 이하', { min: 401, max: 500 }, null],
  ['801자에서 900자 사이로 쓰시오.', { min: 801, max: 900 }, null],
  ['2500자(±300자 허용)', { min: 2200, max: 2800 }, null],
  ['600자(±50자)', { min: 550, max: 650 }, null],
  ['500자 내외', { min: 450, max: 550 }, null],
  ['1200자 안팎', { min: 1080, max: 1320 }, null],
  ['1천 자 내외', { min: 900, max: 1100 }, null],
  ['500자 이내', { min: null, max: 500 }, null],
  ['800자 이상', { min: 800, max: null }, null],
  ['900자 미만', { min: null, max: 899 }, null],
  ['7~8줄(210~240자)', { min: 210, max: 240 }, null],
  ['2026학년도 <자료 2>와 제시문 [자]를 참고하시오. (배점 40점)', null, 40],
  ['200자 원고지에 쓰시오.', null, null],
  ['８００자 이상 ９００자 미만', { min: 800, max: 899 }, null],
  ['1000자(±10%)', { min: 900, max: 1100 }, null],
  ['평균 80점인 학급을 1천 200자 이내로 분석하시오.', { min: null, max: 1200 }, null],
  ['(200자 원고지 5매 내외)', { min: 900, max: 1100 }, null],
  ['원고지 4~5장으로 쓰시오.', { min: 800, max: 1000 }, null],
  ['원고지 3매 이상 4.5매 이하', { min: 600, max: 900 }, null],
  ['400자 원고지 두 장 이내', { min: null, max: 800 }, null],
  ['(원고지 5매, 30점)', { min: 900, max: 1100 }, 30],
  ['원고지 5매(1,000자) 이내', { min: null, max: 1000 }, null],
  ['(천 자 내외)', { min: 900, max: 1100 }, null],
  ['천오백 자 이내', { min: null, max: 1500 }, null],
  ['팔백~일천이백 자', { min: 800, max: 1200 }, null],
  ['1천5백자 이상', { min: 1500, max: null }, null],
  ['(분량: 700~800)', { min: 700, max: 800 }, null],
  ['쓰시오. <250~400> [30점]', { min: 250, max: 400 }, 30],
  ['쓰시오. (700±70, 40점)', { min: 630, max: 770 }, 40],
  ['쓰시오. (1,000 내외)', { min: 900, max: 1100 }, null],
  ['식민지 시기(1910~1945)를 논하시오.', null, null],
  ['교과서 3장의 천자문을 논하시오.', null, null],
])('reads %s', (text, length, points) => {
  expect(readLength(text)).toEqual(length);
  expect(readPoints(text)).toBe(points);
});

test.each([
  ['(10줄 이내)', '10줄 이내'],
  ['세 문장으로 요약하시오.', '세 문장'],
  ['(300단어)', '300단어'],
  ['스무 줄 이내', '스무 줄 이내'],
  ['A4 한 쪽에 쓰시오.', 'A4 한 쪽'],
  ['A4 1쪽 내외', '1쪽 내외'],
  ['7~8줄(210~240자)', null],
  ['(가)의 3행을 해석하시오.', null],
])('finds the length that it cannot read in %s', (text, wording) => {
  expect(unreadLength(text)).toBe(wording);
});

test.each([
  ['띄어쓰기 포함 500자', true],
  ['500자 내외', true],
  ['(띄어쓰기 제외)', false],
  ['공백 미포함', false],
  ['띄어쓰기는 글자 수에 포함하지 않음', false],
  ['제목 제외, 공백 포함', true],
])('tells whether %s counts spaces', (text, expected) => {
  expect(countsSpaces(text)).toBe(expected);
});

test.each([
  ['약 800자로 쓰시오.', { min: 720, max: 880 }],
  ['약 800자 이내', { min: null, max: 800 }],
  ['칠팔백 자', { min: 700, max: 800 }],
])('reads the rough length in %s', (text, range) => {
  expect(readLength(text)).toEqual(range);
});

test('reads any range, whatever its tilde and digit grouping', () => {
  const size = fc.integer({ min: 1, max: 9000 });
  fc.assert(
    fc.property(size, size, fc.constantFrom('~', '～', '∼', '-', ' ~ ', '자~'), (min, extra, tilde) => {
      const max = min + extra;
      expect(readLength(`논하시오. (${min}${tilde}${max.toLocaleString('en-US')}자)`)).toEqual({ min, max });
    }),
    { seed: 1 },
  );
});
