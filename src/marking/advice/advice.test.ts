import fc from 'fast-check';
import { describe, expect, it } from 'vitest';
import { splitSentences } from '../../korean/sentences.ts';
import { adviseOn } from './index.ts';

const advise = (text: string) => adviseOn(text, splitSentences(text));
const quotes = (text: string) => advise(text).map(({ quote }) => quote);
const corrected = (text: string) =>
  advise(text).reduceRight(
    (result, { start, end, quote, replacement }) => result.slice(0, start) + (replacement ?? quote) + result.slice(end),
    text,
  );

describe('corrections', () => {
  it.each([
    ['공사가 시작됬다.', '공사가 시작됐다.'],
    ['차별하면 않된다.', '차별하면 안 된다.'],
    ['기록은 보존되야 한다.', '기록은 보존돼야 한다.'],
    ['규범이 폐지돼면 혼란이 온다.', '규범이 폐지되면 혼란이 온다.'],
    ['그들은 노력하지 안는다.', '그들은 노력하지 않는다.'],
    ['몇일 만에 역활이 바꼈다.', '며칠 만에 역할이 바뀌었다.'],
    ['예컨데 댓가가 따른다.', '예컨대 대가가 따른다.'],
    ['보상을 제공함으로서 행동을 바꾼다.', '보상을 제공함으로써 행동을 바꾼다.'],
    ['시민으로써의 책임이 있다.', '시민으로서의 책임이 있다.'],
    ['참여률과 합격율이 올랐다.', '참여율과 합격률이 올랐다.'],
    ['가던지 말던지 자유이다.', '가든지 말든지 자유이다.'],
    ['누구던지 참여할려면 신청한다.', '누구든지 참여하려면 신청한다.'],
    ['문제를 해결할수있다.', '문제를 해결할 수 있다.'],
    ['따를 수 밖에 없다.', '따를 수밖에 없다.'],
    ['효과가 없는것같다.', '효과가 없는 것 같다.'],
    ['비용이 크기때문에 포기할때가 많다.', '비용이 크기 때문에 포기할 때가 많다.'],
    ['자유에대한 두 가지 견해가 있다.', '자유에 대한 두 가지 견해가 있다.'],
    ['많을 수록 좋다.', '많을수록 좋다.'],
    ['근데 비용이 엄청 크다.', '그런데 비용이 매우 크다.'],
    ['학생에게 맡기는게 낫다.', '학생에게 맡기는 것이 낫다.'],
    ['옳다고 생각되어진다.', '옳다고 생각된다.'],
    ['그 사건은 잊혀졌다.', '그 사건은 잊혔다.'],
    ['문화는 문화는 변한다.', '문화는 변한다.'],
    ['결과가 놀랍다ㅋㅋ', '결과가 놀랍다'],
  ])('%s → %s', (wrong, right) => {
    expect(corrected(wrong)).toBe(right);
    expect(advise(right)).toEqual([]);
  });

  it('quotes the whole word and says why', () => {
    expect(advise('그의 역활은 크다.')).toEqual([
      {
        start: 3,
        end: 6,
        quote: '역활은',
        kind: 'spelling',
        message: '‘역할’로 써야 맞춤법에 맞습니다.',
        replacement: '역할은',
        source: null,
      },
    ]);
  });
});

describe('near misses', () => {
  it.each([
    '돼지를 기르는 농가가 늘었다.',
    '아이를 안고 집 안을 걸었다.',
    '실수가 없고 별수 없다.',
    '날것 같은 표현이 이것과 닮았다.',
    '그 일부로 전체를 판단한다.',
    '설계의 결함으로서 지적되었다.',
    '대화로써 갈등을 푼다.',
    '법률과 비율과 선율은 다르다.',
    '얼마나 춥던지 손이 얼었다.',
    '돌을 던지고 달아났다.',
    '이론 못지않게 실천도 중요하다.',
    '남은 것은 국가의 역할뿐이다.',
    '작품을 수록, 발간했다.',
    '일이 잘 되게 돕는다.',
    '문제는 공급이 아니라 수요.',
    '그것은 사실이 아니다.',
    '약속이 이루어지고 길이 만들어진다.',
    '하나 하나 따져 본다.',
    '나는 고등학교 교육이 달라져야 한다고 본다.',
    '그의 이름은 홍길동이다.',
    '시장은 “근데 저는 엄청 기쁩니다.”라고 말했다.',
  ])('%s', (text) => {
    expect(advise(text)).toEqual([]);
  });
});

describe('notes without a correction', () => {
  it.each([
    ['규범은 필요합니다.', '필요합니다', '높임말'],
    ['규범은 필요해요.', '필요해요', '높임말'],
    ['저는 반대한다.', '저는', '낮추는'],
    ['내 이름은 김하늘이다.', '내 이름은 김하늘이다', '실격'],
    ['수험번호 20261234', '수험번호 20261234', '실격'],
    ['나는 한빛고등학교 학생이다.', '나는 한빛고등학교', '실격'],
    ['그리고 비가 왔다. 그리고 물이 불었다. 그리고 다리가 무너졌다.', '그리고', '접속어'],
    ['보상은 내적 동기를 밀어낸다. 그렇다. 보상은 내적 동기를 밀어낸다.', '보상은 내적 동기를 밀어낸다.', '되풀이'],
  ])('%s', (text, quote, reason) => {
    expect(advise(text)).toMatchObject([{ quote, replacement: null, message: expect.stringContaining(reason) }]);
  });

  it('notes a long sentence without hiding the mistake in it', () => {
    const text = `몇일 동안 ${'비가 내리고 바람이 불고 '.repeat(12)}날이 갰다.`;
    expect(quotes(text)).toEqual(['몇일', text.slice(3)]);
  });

  it('stops at three notes a rule, and at one for 경어체', () => {
    expect(quotes('됬다. '.repeat(9))).toHaveLength(3);
    expect(quotes('비가 옵니다. 바람도 붑니다.')).toEqual(['옵니다']);
  });
});

it('gives exact, ordered findings that never overlap, on any text', () => {
  const piece = fc.oneof(
    fc.constantFrom('됬', '할수있', '것같', '근데', '습니다', '되어진', '그리고', 'ㅋㅋ', '😀', '\ud83d', '“', '”'),
    fc.constantFrom(' ', '. ', '\n', '긴 문장이 이어지고 '.repeat(15)),
    fc.string({ unit: 'binary', maxLength: 4 }),
  );
  fc.assert(
    fc.property(fc.array(piece, { maxLength: 40, size: 'max' }), (pieces) => {
      const text = pieces.join('');
      let reached = 0;
      for (const { start, end, quote, replacement } of advise(text)) {
        expect(start).toBeGreaterThanOrEqual(reached);
        expect(quote).toHaveLength(end - start);
        expect(quote).toBe(text.slice(start, end));
        expect([replacement, '']).not.toContain(quote);
        reached = end;
      }
    }),
    { seed: 1, numRuns: 300 },
  );
});
