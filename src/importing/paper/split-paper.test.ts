import { readFileSync } from 'node:fs';
import fc from 'fast-check';
import { describe, expect, it } from 'vitest';
import { PaperDraft } from '../../contract/paper-draft.ts';
import { readPaper } from '../read-paper.ts';
import { sourceFromText } from '../text/source-from-text.ts';
import { splitPaper } from './split-paper.ts';

const A = '마을 도서관은 책을 빌려주는 곳이면서 이웃이 만나는 곳이다.';
const B = '전자책이 늘면 건물에 드는 돈을 다른 데 쓸 수 있다.';
const C = '어느 섬마을은 폐교를 고쳐 작은 책방을 열었다.';
const read = (...lines: string[]) => splitPaper(sourceFromText(lines.join('\n')));
const outline = (draft: PaperDraft) =>
  draft.questions.map(
    (q) => `${q.label}:${q.passages.map((p) => p.key)}:${q.length?.min ?? ''}-${q.length?.max ?? ''}/${q.points ?? ''}`,
  );

describe('layouts', () => {
  it.each([
    [
      'numbers without a stop',
      [`(가) ${A}`, '1 제시문 (가)를 요약하시오. [10점]', '2 (가)를 비판하시오. [20점]'],
      ['1:가:-/10', '2:가:-/20'],
    ],
    [
      'circled numbers',
      [`(가) ${A}`, '① (가)를 요약하시오. (300자 이내, 30점)', '② (가)를 비판하시오. (700자 이내, 70점)'],
      ['1:가:-300/30', '2:가:-700/70'],
    ],
    [
      'an answer sheet at the end',
      [`(가) ${A}`, '[문제 1] (가)를 요약하시오. (400자 이내)', '[문제 1] 답란 (400자 이내)'],
      ['1:가:-400/'],
    ],
    [
      'a passage that opens with an order',
      ['(가) 까닭을 설명하시오. 왕은 그렇게 말했다.', '[문제 1] (가)를 논평하시오.'],
      ['1:가:-/'],
    ],
    [
      'questions first',
      ['[문제 1] (가)~(다)를 비교하시오. (500~600자) [40점]', `(가) ${A}`, `(나) ${B}`, `(다) ${C}`],
      ['1:가,나,다:500-600/40'],
    ],
    ['no heading', [`(가) ${A}`, `(나) ${B}`, '(가)와 (나)를 비교하시오. (600자 이내)'], ['1:가,나:-600/']],
    [
      'a heading above the passages and the task below',
      ['【문항 1】 (30점)', `(가) ${A}`, `(나) ${B}`, '(가)를 근거로 (나)를 비판하시오. (500자 내외)'],
      ['1:가,나:450-550/30'],
    ],
    [
      'bare numbers',
      [`(가) ${A}`, `(나) ${B}`, '1. (가)를 요약하시오. (10점)', '2. (나)를 비판하시오. (20점)'],
      ['1:가:-/10', '2:나:-/20'],
    ],
    [
      'bracketed parts',
      [
        '[문제 2] 다음 글을 읽고 물음에 답하시오. (50점)',
        `[가] ${A}`,
        `[나] ${B}`,
        '(1) [가]를 요약하시오. (20점)',
        '(2) [나]를 평가하시오. (30점)',
      ],
      ['2-1:가:-/20', '2-2:나:-/30'],
    ],
    [
      'parts headed 물음',
      [
        '[문제 2] 다음 글을 읽고 물음에 답하시오.',
        `[가] ${A}`,
        `[나] ${B}`,
        '[물음 1] [가]를 요약하시오. (20점)',
        '[물음 2] [나]를 평가하시오. (30점)',
      ],
      ['2-1:가:-/20', '2-2:나:-/30'],
    ],
    [
      'steps that share one length',
      [
        '[문제 1] (가)에 관해 아래 순서로 논술하시오. (800자 이내)',
        '1) 주장을 요약하시오.',
        '2) 한계를 설명하시오.',
        `(가) ${A}`,
      ],
      ['1:가:-800/'],
    ],
    [
      'Roman numerals',
      [
        `[가] ${A}`,
        `[나] ${B}`,
        '[논제 Ⅰ] [가]를 요약하시오. [401자 이상~500자 이하: 배점 40점]',
        '<논제 II>',
        '[나]를 평가하시오. (60점)',
      ],
      ['1:가:401-500/40', '2:나:-/60'],
    ],
    [
      'a passage without a label',
      ['※ 다음 글을 읽고 물음에 답하시오.', A, '문제 1. 윗글을 요약하시오.'],
      ['1:제시문:-/'],
    ],
    ['Latin labels', [`제시문 A: ${A}`, `[제시문 B] ${B}`, '문항 1) 제시문 A와 제시문 B를 비교하라.'], ['1:A,B:-/']],
    [
      'a cover with notices',
      [
        '수험생 유의사항',
        '1. 답안지에 검은 펜으로 서술하시오.',
        '2. 제목은 쓰지 마시오.',
        '3. 문제 1은 400자 이내, 문제 2는 700자 이내로 쓰시오.',
        `(가) ${A}`,
        '[문제 1] (가)를 요약하시오.',
        '[문제 2] (가)를 비판하시오.',
      ],
      ['1:가:-400/', '2:가:-700/'],
    ],
    [
      'a cover that lists the questions',
      [
        '[문제 1] 400자 이내 (40점)',
        '[문제 2] 700자 이내 (60점)',
        `(가) ${A}`,
        '[문제 1] (가)를 요약하시오.',
        '[문제 2] (가)를 비판하시오.',
      ],
      ['1:가:-400/40', '2:가:-700/60'],
    ],
    [
      'a range of questions over shared passages',
      [
        '[문제 1~2] 다음 글을 읽고 물음에 답하시오.',
        `(가) ${A}`,
        '[문제 1] (가)를 요약하시오.',
        '[문제 2] (가)를 비판하시오.',
      ],
      ['1:가:-/', '2:가:-/'],
    ],
    [
      'orders quoted in a passage',
      [
        `(가) ${A}`,
        '1. 조용히 하시오.',
        '문제는 아무도 지키지 않는다는 데 있다.',
        '질문: 왜 그럴까?',
        '[문제] (가)를 논평하시오.',
      ],
      ['1:가:-/'],
    ],
    [
      'a question in a table row',
      [`| (가) | ${A} |`, '| --- | --- |', `| (나) | ${B} |`, '| 문제 1 | (가)와 (나)를 비교하시오. (40점) |'],
      ['1:가,나:-/40'],
    ],
    ['a heading that carries its terms', ['[문제 1, 40점] (가)를 요약하시오.', `(가) ${A}`], ['1:가:-/40']],
    [
      'a question printed after an exhibit',
      [
        `(가) ${A}`,
        '[문제 1] <표 1>을 (가)로 설명하시오.',
        '<표 1> 이용자 수',
        '2020년 40명, 2021년 55명',
        '(300자 이내, 20점)',
      ],
      ['1:가,표 1:-300/20'],
    ],
    [
      'a bare figure with ⑴ and ⑵',
      [
        `[가] ${A}`,
        `[나] ${B}`,
        '1 두 글을 비교하시오. [30점]',
        '2 ⑴ [가]를 요약하시오. [20점]',
        '⑵ [나]를 비판하시오. [20점]',
        '3 [가]를 평가하시오. [30점]',
      ],
      ['1:가,나:-/30', '2-1:가:-/20', '2-2:나:-/20', '3:가:-/30'],
    ],
    [
      'a bare figure above its parts',
      [
        `[가] ${A}`,
        '1. 다음 물음에 답하시오.',
        '(1) [가]를 요약하시오. (20점)',
        '(2) [가]를 비판하시오. (30점)',
        '2. [가]를 평가하시오. (50점)',
      ],
      ['1-1:가:-/20', '1-2:가:-/30', '2:가:-/50'],
    ],
    ['a length with no 자', [`(가) ${A}`, '[문제 1] (가)를 요약하시오.', '<250~400> [30점]'], ['1:가:250-400/30']],
    [
      'a length stated once in the notices',
      [
        '유의사항',
        '1. 200자 미만인 답안은 0점 처리합니다.',
        '2. 답안 분량은 600~700자입니다.',
        `(가) ${A}`,
        '[문제 1] (가)를 요약하시오.',
        '[문제 2] (가)를 비판하시오.',
      ],
      ['1:가:600-700/', '2:가:600-700/'],
    ],
    [
      'a task that wraps before a label',
      [
        `(가) ${A}`,
        `(나) ${B}`,
        '[문제 1] 도서관의 구실에 관한 두 글을 읽고 (가)의 관점에서',
        '(나) 글쓴이의 주장을 비판하시',
        '오. (500자 이내)',
      ],
      ['1:가,나:-500/'],
    ],
  ])('reads %s', (_name, lines, expected) => {
    expect(outline(read(...lines))).toEqual(expected);
  });

  it('gives each question its own (가) when labels restart', () => {
    const task = (n: number) => `[문제 ${n}] (가)를 요약하시오.`;
    for (const lines of [
      [task(1), `(가) ${A}`, task(2), `(가) ${B}`],
      [`(가) ${A}`, task(1), `(가) ${B}`, task(2)],
    ]) {
      expect(read(...lines).questions.map((q) => q.passages[0]?.content)).toEqual([A, B]);
    }
  });

  it('keeps verse, underlines and tables as they are', () => {
    const content = '바람이 분다\n<u>문</u>이 열린다\n\n| 해 | 수 |\n| --- | --- |\n| 2020 | 4 |';
    expect(read('(가)', content, '[문제 1] (가)를 해석하시오.').questions[0]?.passages).toEqual([
      { key: '가', content },
    ]);
  });

  it('reads the title, year and time', () => {
    expect(read('2031학년도 모의 논술', '시험 시간: 1시간 30분', '[문제 1] 도서관을 논하시오.')).toMatchObject({
      title: '2031학년도 모의 논술',
      year: 2031,
      duration_minutes: 90,
    });
  });

  it('mends text that was copied with its line wraps', () => {
    const prose = `${A} ${B} ${C} `.repeat(4).trim();
    const draft = read('(가)', ...(prose.match(/.{1,38}/g) ?? []), '[문제 1] (가)를 요약하시오.');
    expect(draft.questions[0]?.passages[0]?.content).toBe(prose);
  });
});

describe('marking notes', () => {
  const paper = [`(가) ${A}`, '[문제 1] (가)를 요약하시오.', '[문제 2] (가)를 비판하시오.'];

  it('shares general notes and keeps those of one question apart', () => {
    const { questions } = read(
      ...paper,
      '3. 출제 의도',
      '읽는 힘을 본다.',
      '4. 문항 해설',
      '(가) 도서관을 다룬다.',
      '5. 채점 기준',
      '[문제 1]',
      '- 이해: 두 구실을 밝힌다.',
      '- 표현: 제 말로 쓴다.',
      '[문제 2]',
      '① 반론: 근거를 든다.',
      '6. 예시 답안',
      '[문제 1] 도서관은 만남의 자리다.',
      '[문제 2] 만남은 다른 곳에서도 된다.',
    );
    expect(questions).toHaveLength(2);
    expect(questions[0]?.rubric).toMatchObject({
      intention: '읽는 힘을 본다.',
      explanation: '(가) 도서관을 다룬다.',
      criteria: [
        { title: '이해', description: '두 구실을 밝힌다.' },
        { title: '표현', description: '제 말로 쓴다.' },
      ],
      sampleAnswer: '도서관은 만남의 자리다.',
    });
    expect(questions[1]?.rubric?.sampleAnswer).toBe('만남은 다른 곳에서도 된다.');
  });

  it('reads notes grouped under each question', () => {
    const { questions } = read(
      ...paper,
      '[문제 1]',
      '■ 출제 의도',
      '요약을 본다.',
      '■ 예시 답안',
      '하나.',
      '[문제 2]',
      '■ 출제 의도',
      '비판을 본다.',
      '■ 예시 답안',
      '둘.',
    );
    expect(questions.map((q) => [q.rubric?.intention, q.rubric?.sampleAnswer])).toEqual([
      ['요약을 본다.', '하나.'],
      ['비판을 본다.', '둘.'],
    ]);
  });

  it('keeps the marks, deductions and notes of a rubric pasted after its paper', () => {
    const draft = read(
      `(가) ${A}`,
      '[문제 1] (가)를 요약하시오. (25점)',
      '채점 기준',
      '1. 책을 빌려주는 곳임을 밝힌 경우 (6점)',
      '- 대출이라고 써도 된다.',
      '2. 이웃이 만나는 곳임을 밝힌 경우 (8점)',
      '3. 두 구실을 이어 설명한 경우 (6점)',
      '감점사항 : 300자 미만',
      '<유의 사항>',
      '- 이름을 쓴 답안은 0점 처리함.',
    );
    expect(draft.questions[0]?.rubric?.criteria.map(({ kind, points }) => `${kind} ${points}`)).toEqual([
      'content 6',
      'content 8',
      'content 6',
      'deduction null',
      'deduction null',
    ]);
    expect(draft.unplaced).toEqual([]);
    expect(draft.warnings.map(({ message }) => message)).toEqual([expect.stringMatching(/20점.*25점/)]);
  });

  it('goes on to the next passages after a sample answer', () => {
    const draft = read(
      `(가) ${A}`,
      '[문제 1] (가)를 요약하시오.',
      '[예시 답안]',
      '하나.',
      `(가) ${B}`,
      '[문제 2] (가)를 비판하시오.',
    );
    expect(draft.questions.map((q) => [q.passages[0]?.content, q.rubric?.sampleAnswer])).toEqual([
      [A, '하나.'],
      [B, undefined],
    ]);
  });
});

describe('warnings', () => {
  it.each(['\u{F02B1}', '\uE000', '\uFFFC'])('shows where %j is', (glyph) => {
    const { warnings } = read(`(가) ${A}`, `(나) 첫째 조건 ${glyph} 뒤의 말`, '[문제 1] (가)와 (나)를 비교하시오.');
    expect(warnings).toHaveLength(1);
    expect(warnings[0]?.place).toContain('제시문 (나)');
    expect(warnings[0]?.place).toContain('첫째 조건 □ 뒤의 말');
  });

  it('gives one warning for a glyph that recurs', () => {
    const { warnings } = read(...[...'가나다'].map((key) => `(${key}) \uE000 ${A}`), '[문제 1] 제시문을 비교하시오.');
    expect(warnings).toMatchObject([{ place: expect.stringContaining('(가)'), other_places: { length: 2 } }]);
  });

  it.each([
    [
      '지시문',
      [
        `(가) ${A}`,
        '[문제 1] (가)를 요약하시오.',
        `(나) ${B}`,
        '7. 답안지에 (나)를 논하시오',
        '둘째, 전자책의 한계를 논하시오.',
      ],
    ],
    ['배점', [`(가) ${A}`, '첫째 물음의 요지 [30점]', '[문제 1] (가)를 요약하시오. [20점]']],
    ['배점이 2개', [`(가) ${A}`, '[문제 1] ㉠ (가)를 요약하시오. [20점] ㉡ (가)를 비판하시오. [30점]']],
    ['2번 문제', [`(가) ${A}`, '[문제 1] (가)를 요약하시오.', '[문제 3] (가)를 비판하시오.']],
    ['1, 2번 문제', ['[1~3] 다음 글을 읽고 물음에 답하시오.', `(가) ${A}`, '[문제 3] (가)를 비판하시오.']],
    ['채점 자료 가져오기', ['채점 기준', '1. 두 구실을 밝혔는가?']],
  ])('warns of what no question accounts for: %s', (words, lines) => {
    expect(read(...lines).warnings.map(({ message }) => message)).toContainEqual(expect.stringContaining(words));
  });

  it('lists text that is neither a passage nor a question', () => {
    const draft = read('2031학년도 모의 논술', B, C, `(가) ${A}`, '- 1 -', '[문제 1] (가)를 요약하시오.');
    expect(draft.unplaced.map(({ text }) => text)).toEqual([`${B}\n${C}`]);
    expect(draft.warnings).toHaveLength(1);
  });

  it('says when a named passage or every question is missing', () => {
    expect(read(`(가) ${A}`, '[문제 1] (가)와 (나)를 비교하시오.').warnings[0]?.message).toContain('제시문 (나)');
    expect(read(A).warnings[0]?.message).toContain('문제를 찾지 못했습니다');
  });
});

describe('small files', () => {
  const open = (name: string) => readPaper(readFileSync(`tests/fixtures/cases/${name}`));

  it('reads lengths in sheets and in words, and warns of one in lines', async () => {
    const draft = await open('p-length-wordings.txt');
    expect(outline(draft)).toEqual(['1:가,나:900-1100/', '2:가:900-1100/', '3:나:700-800/', '4:나:-/']);
    expect(draft.warnings).toEqual([{ message: expect.stringContaining('10줄 이내'), place: '문제 4' }]);
  });

  it('keeps the first line of a 논제 that wraps', async () => {
    const { questions } = await open('p-wrapped-prompt.txt');
    expect(questions).toMatchObject([
      { instruction: expect.stringMatching(/^제시문 \[가\]를 참고하여.*\[나\]에 대해/) },
    ]);
  });

  it('reads questions that a Word style numbers', async () => {
    expect(outline(await open('p-num-style.docx'))).toEqual(['1:가,나:450-550/', '2:가,나:720-880/']);
  });
});

describe('properties', () => {
  it('puts every sentence in a field or lists it, whatever headings stand around it', () => {
    const head = fc.constantFrom(
      '',
      '',
      '[문제 1] ',
      '[문제 2] ',
      '(가) ',
      '(나) ',
      '1. ',
      '⑵ ',
      '- ',
      '채점 기준\n',
      '예시 답안\n',
      '유의 사항\n',
      '출제 근거\n',
    );
    const line = fc.tuple(head, fc.constantFrom('이다.', '을 논하시오.', '을 논하시오. (20점)'));
    fc.assert(
      fc.property(fc.array(line, { maxLength: 14, size: 'max' }), (lines) => {
        const words = lines.map((_, at) => String.fromCharCode(0xb098 + at * 28).repeat(9));
        const { source_text, warnings, ...draft } = read(...lines.map(([start, end], at) => start + words[at] + end));
        const kept = JSON.stringify([draft.questions, draft.unplaced.map(({ text }) => text)]);
        for (const word of words) expect(kept).toContain(word);
      }),
      { seed: 8, numRuns: 300 },
    );
  });

  it('recovers passages whatever the labels and the order', () => {
    const label = fc.constantFrom('(K)', '[K]', '【K】', '<K>', '〈K〉', '제시문 (K)', '<제시문 K>');
    const contents = fc.array(fc.constantFrom(A, B, C), { minLength: 1, maxLength: 4 });
    fc.assert(
      fc.property(label, contents, fc.constantFrom(' ', '\n'), fc.boolean(), (style, texts, gap, leads) => {
        const passages = texts.map((content, index) => ({ key: '가나다라'.charAt(index), content }));
        const lines = passages.map(({ key, content }) => style.replace('K', key) + gap + content);
        const task = '[문제 1] 제시문을 비교하시오.';
        expect(read(...(leads ? [task, ...lines] : [...lines, task])).questions[0]?.passages).toEqual(passages);
      }),
      { seed: 8 },
    );
  });

  it('gives a valid draft for any text', () => {
    const piece = fc.constantFrom('[문제 1]', '1-2.', '(가)', '채점 기준', '논하시오.', '|', '<u>', '\n', '\n', ' ', A);
    fc.assert(
      fc.property(
        fc.array(fc.oneof(piece, piece, fc.string({ unit: 'binary' })), { maxLength: 40, size: 'max' }),
        (parts) => {
          expect(PaperDraft.safeParse(read(parts.join(''))).success).toBe(true);
        },
      ),
      { seed: 8 },
    );
  });
});
