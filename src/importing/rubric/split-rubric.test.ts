import fc from 'fast-check';
import { describe, expect, it } from 'vitest';
import { outlineOf } from '../../../bench/rubrics/outline.ts';
import { docx, word } from '../../../tests/support/documents.ts';
import { marksMismatch, matchLabels } from '../../contract/match-rubrics.ts';
import { rubricInput } from '../../contract/rubric.ts';
import { readRubric } from '../read-rubric.ts';
import { sourceFromText } from '../text/source-from-text.ts';
import { checkRubricSplit } from './check-split.ts';
import { splitRubric } from './split-rubric.ts';

const A = '도서관이 책을 빌려주는 곳임을 밝혔는가?';
const B = '도서관이 이웃이 만나는 곳임을 밝혔는가?';
const C = '전자책의 한계를 지적하였는가?';
const SAMPLE = '도서관은 책을 빌려주고 이웃을 이어 준다.';
const read = (lines: string[], labels: string[] = []) => splitRubric(sourceFromText(lines.join('\n')), labels);
const outline = ({ questions }) => questions.map(({ label, rubric }) => `${label}: ${outlineOf(rubric)}`.trim());
const row = (...cells: string[]) => `| ${cells.join(' | ')} |`;
const table = (head: string[], ...rows: string[][]) =>
  [head, head.map(() => '---'), ...rows].map((cells) => row(...cells));

describe('layouts', () => {
  it.each([
    [
      'parts, each divided by question',
      [
        '출제 의도',
        '읽는 힘을 본다.',
        '채점 기준',
        '[문제 1]',
        `1. ${A}`,
        `2. ${B}`,
        '[문제 2]',
        `1. ${C}`,
        '예시 답안',
        `[문제 2] ${SAMPLE}`,
      ],
      ['1: c c; -0; i', '2: c; -0; is'],
    ],
    [
      'questions, each divided into parts',
      [
        '【문항 1】 (40점)',
        '가. 출제 의도',
        '읽는 힘을 본다.',
        '나. 채점 기준',
        `① ${A}`,
        '다. 모범 답안',
        SAMPLE,
        '【문항 2】',
        '가. 채점 기준',
        `① ${B}`,
        `② ${C}`,
        '나. 모범 답안',
        SAMPLE,
      ],
      ['1: c; -0; is', '2: c c; -0; s'],
    ],
    [
      'headings that name both',
      [
        '[문제 1] 채점 기준',
        `- ${A}`,
        '문제 2 채점 기준',
        `- ${B}`,
        '예시 답안 (문제 1)',
        SAMPLE,
        '[문제 2] 문항 해설',
        '만남을 묻는다.',
      ],
      ['1: c; -0; s', '2: c; -0; e'],
    ],
    [
      'sub-questions, which inherit',
      [
        '[문제 1]',
        '출제 의도',
        '읽는 힘을 본다.',
        '채점 기준',
        '[1-1]',
        `1. ${A}`,
        '1-2.',
        `1. ${B}`,
        '예시 답안',
        '[1 - 2]',
        SAMPLE,
      ],
      ['1-1: c; -0; i', '1-2: c; -0; is'],
    ],
    ['a bare list', [`1. ${A} (6점)`, `2. ${B} [8점]`, `3. ${C} : 6점`], [': c=6/1 c=8/1 c=6/1; -0;']],
    [
      'one criterion with two marked parts',
      [
        '채점 기준',
        '1. 책을 빌려준다고 답한 경우 (3점)',
        '   이웃이 만난다고 답한 경우, 하나만 쓰면 1점 (3점)',
        `2. ${C} (4점)`,
      ],
      [': c=6/2 c=4/1; -0;'],
    ],
    [
      'named criteria with marked items',
      [
        '채점 기준',
        '1. 독해력 (20점)',
        `- ${A} (12점)`,
        `- ${B} (8점)`,
        '2. 논증력 (각 5점)',
        `- ${C}`,
        '- 대안을 들었는가?',
        '3. 표현력 (10점)',
        '- 문장이 바른가?',
      ],
      [': c=20/2 c=10/2 w=10; -0;'],
    ],
    [
      'levels of one criterion',
      [
        '채점 기준',
        `1. ${A} (10점)`,
        '- 둘 다 쓴 경우 (10점)',
        '- 하나만 쓴 경우 (5점)',
        '2. 비판',
        '상: 근거가 둘이다 (8점)',
        '하: 근거가 없다 (2점)',
        '3. 대안',
        '상: 구체적이다 (4점)',
        '하: 막연하다 (1점)',
      ],
      [': c=10/1 c=8/1 c=4/1; -0;'],
    ],
    [
      'headings over numbered claims',
      [
        '채점 기준',
        '■ 답안은 다음의 조건을 갖추어야 한다.',
        '【(가)의 요지】',
        '① 책을 빌려준다.',
        '② 이웃이 만난다.',
        '【(나)의 한계】',
        '③ 기계가 낯선 사람이 있다.',
      ],
      [': c/2 c/1; -0;'],
    ],
    [
      'items run together',
      ['채점 기준', '① 대출을 지적했으면 10점 가점 ② 만남을 지적했으면 5점 가점'],
      [': c=10/1 c=5/1; -0;'],
    ],
    [
      'writing, a fault and a word to the marker at the end of a list',
      [
        '채점 기준',
        '* 두 구실이 모두 들어 있어야 함.',
        '① 책을 빌려준다.',
        '② 이웃이 만난다.',
        '③ 맞춤법에 맞게 썼는가?',
        '* 제시문에 없는 사례를 들면 오답',
        '* 채점자는 찬반에 치우치지 말 것',
      ],
      [': c/2 w; -1; e'],
    ],
    [
      'a table copied with tabs',
      [
        '평가 기준',
        '구분\t평가 내용\t배점',
        `독해력\t${A}\t20`,
        '표현력\t어법에 맞는가?\t10',
        '3. 등급',
        'A등급(90~100점): 모두 충족',
        'F등급: 백지',
      ],
      [': c=20/1 w=10; -0;'],
    ],
    [
      'marks three levels deep, and a note on what costs marks',
      [
        '채점 기준',
        '하위 문항 채점 기준 배점',
        '1. 내용(16점)',
        '가. 두 구실을 찾았는지 평가한다. (16점)',
        '- 책을 빌려준다 (8점)',
        '- 이웃이 만난다 (8점)',
        '※ 제목을 쓰면 2점 감점',
        '우수 답안 사례',
        SAMPLE,
      ],
      [': c=16/2; -1; s'],
    ],
    ['lettered items', ['평가 준거', `a. ${A} (4점)`, `b. ${B} (6점)`, '모범 풀이', SAMPLE], [': c=4/1 c=6/1; -0; s']],
    [
      'other words for the parts, and marks with no 점',
      ['출제 배경', '읽는 힘을 본다.', '채점의 주안점', `➢ ${A} (배점 4)`, `➢ ${B} (배점 6)`, '<정답>', SAMPLE],
      [': c=4/1 c=6/1; -0; is'],
    ],
    ['full-width signs', ['［문제１］', '채점기준', `１．${A}（４점）`, `２．${B}（６점）`], ['1: c=4/1 c=6/1; -0;']],
    [
      'named criteria above their bands',
      ['채점 기준', '기준 1: 대출을 밝힘 (4점)', '기준 2: 만남을 밝힘 (6점)', '상: 둘 다 씀', '하: 못 씀'],
      [': c=4/1 c=6/1; -0;'],
    ],
    ['shares of 100', ['채점 기준', `이해력(30%): ${A}`, `논증력(70%): ${C}`], [': c=30/1 c=70/1; -0;']],
    ['a percentage that is content', ['채점 기준', '1. 이용률의 증가(30%)', `2. ${C}`], [': c c; -0;']],
    ['a paragraph for each criterion', ['평가 기준', A, B], [': c c; -0;']],
    [
      'deductions under a heading, in a line, among the criteria and for all',
      [
        '채점 기준',
        '[문제 1]',
        `1. ${A}`,
        '2. 제시문을 그대로 옮기면 감점한다.',
        '감점 사항: 300자 미만, 500자 초과, 맞춤법 오류',
        '[문제 2]',
        `1. ${B}`,
        '공통 감점 요인',
        '- 원고지 사용법을 어긴 경우 (-2점)',
        '- 이름을 쓴 답안은 0점 처리',
      ],
      ['1: c; -5 zeroing 1;', '2: c; -2 zeroing 1;'],
    ],
    [
      'a table by sub-question',
      [
        '6. 채점 기준',
        ...table(
          ['하위 문항', '채점 기준', '배점'],
          ['1-1', A, '6'],
          ['', B, '4'],
          ['1-2', `• ${C} (5점) • 대안을 들었는가? (5점)`, '10'],
          ['합계', '', '20'],
        ),
      ],
      ['1-1: c=6/1 c=4/1; -0;', '1-2: c=5/1 c=5/1; -0;'],
    ],
    [
      'a table by skill',
      [
        '채점 기준',
        ...table(
          ['평가 항목', '세부 내용', '배점'],
          ['이해', A, '6점'],
          ['', B, '4점'],
          ['표현', '문장이 바른가?', '5점'],
        ),
      ],
      [': c=10/2 w=5; -0;'],
    ],
  ])('reads %s', (_, lines, expected) => {
    const draft = read(lines);
    expect(outline(draft)).toEqual(expected);
    expect(draft.unplaced).toEqual([]);
  });

  it('reads a report that prints each question ahead of its rubric, and lists what is no rubric', () => {
    const card = (number: number, criterion: string) => [
      '2. 문항 및 제시문',
      `[문제 ${number}] (가)를 요약하시오.`,
      '3. 출제 의도',
      `${number}번째 힘을 본다.`,
      '4. 출제 근거',
      '고등학교 독서 교과서에서 골랐다.',
      '6. 채점 기준',
      `- ${criterion}`,
      '7. 예시 답안 혹은 정답',
      SAMPLE,
    ];
    const draft = read([...card(1, A), ...card(2, B)]);
    expect(outline(draft)).toEqual(['1: c; -0; is', '2: c; -0; is']);
    expect(draft.questions[1]?.rubric.intention).toBe('2번째 힘을 본다.');
    expect(draft.unplaced.map(({ text }) => text)).toContain('고등학교 독서 교과서에서 골랐다.');
  });

  it.each([
    [
      ['채점 기준', `1. ${A}`, '[상] 두 구실을 모두 썼다.', '[중] 하나만 썼다.', '[하] 쓰지 못했다.'],
      ['상', '중', '하'],
    ],
    [
      ['채점 기준', `1. ${A}`, '등급별 기준', '1등급: 두 구실을 모두 썼다.', '2~3등급', '- 하나만 썼다.'],
      ['1등급', '2~3등급'],
    ],
    [
      ['채점 기준', `1. ${A}`, '', ...table(['등급', '기준'], ['A', '두 구실을 모두 썼다.'], ['B', '하나만 썼다.'])],
      ['A', 'B'],
    ],
  ])('keeps grade bands apart from the criteria', (lines, labels) => {
    const { questions, unplaced } = read(lines);
    expect(questions[0]?.rubric.gradeBands.map(({ label }) => label)).toEqual(labels);
    expect(questions[0]?.rubric.criteria.map(({ description }) => description)).toEqual([A]);
    expect(unplaced).toEqual([]);
  });

  it('keeps an explanatory bullet with its criterion, and a deduction’s size', () => {
    const [question] = read([
      '채점 기준',
      `1. ${A}`,
      '  - 대출이라고 써도 된다.',
      '감점 사항',
      '- 맞춤법 오류는 최대 3점 감점',
    ]).questions;
    expect(question?.rubric).toMatchObject({
      criteria: [
        { kind: 'content', title: A, description: `${A}\n- 대출이라고 써도 된다.` },
        { kind: 'deduction', points: 3, check: 'language' },
      ],
      keyPoints: [],
    });
  });

  it('makes a marked item a key point of that weight, without its words to the marker', () => {
    const [question] = read(['1. (가)에서 이웃이 만난다고 답한 경우 (6점)']).questions;
    expect(question?.rubric.keyPoints).toMatchObject([
      { text: '(가)에서 이웃이 만난다', weight: 6, passages: ['가'], criterion: 'c1' },
    ]);
  });

  it('mends a wrapped sample answer, and drops its stated length', () => {
    const lines = [
      '마을 도서관은 책을 빌려주는 곳이면서 이웃이 서로 만나는 곳이기도 하',
      '다. 그래서 문을 닫는 날이면 골목도 조용해진다. (468자)',
    ];
    expect(read(['예시 답안', ...lines]).questions[0]?.rubric.sampleAnswer).toBe(
      lines.join('').replace(' (468자)', ''),
    );
  });

  it('reads a Word file', async () => {
    const file = await docx(['채점 기준', `1. ${A} (6점)`, '예시 답안', SAMPLE].map((line) => word.paragraph(line)));
    expect(outline(await readRubric(file))).toEqual([': c=6/1; -0; s']);
  });
});

describe('with the paper’s question numbers', () => {
  const lines = ['채점 기준', '[문제 3]', `(1) ${A}`, `(2) ${B}`];

  it('takes (1) for a sub-question only where the paper has one', () => {
    expect(outline(read(lines, ['3']))).toEqual(['3: c c; -0;']);
    expect(outline(read(lines, ['3-1', '3-2']))).toEqual(['3-1: c; -0;', '3-2: c; -0;']);
  });

  it('joins sub-questions that the paper asks as one', () => {
    expect(outline(read(['채점 기준', '[1-1]', A, '[1-2]', B], ['1']))).toEqual(['1: c c; -0;']);
  });

  it('matches by number, by parent, or in order', () => {
    const match = (labels, read) =>
      matchLabels(
        labels,
        read.map((label) => ({ label })),
      ).map((one) => one?.label);
    expect(match(['2', '1'], ['1', '2'])).toEqual(['2', '1']);
    expect(match(['1-1', '1-2', '3'], ['1', '2'])).toEqual(['1', '1', undefined]);
    expect(match(['1', '2'], ['1-1', '1-2'])).toEqual(['1-1', '1-2']);
  });
});

it('says where the marks do not add up', () => {
  const marked = (...marks) => marks.map((points) => ({ kind: 'content' as const, points }));
  expect(marksMismatch(marked(6, 8, 6), 25)?.message).toMatch(/20점.*25점/);
  expect(marksMismatch(marked(6, null), 25)?.unmarked).toBe(1);
  expect(marksMismatch([...marked(0.1, 0.2), { kind: 'deduction', points: 2 }], 0.3)).toBeNull();
  expect(marksMismatch(marked(null, null), 25)).toBeNull();
});

it('keeps of a language model’s split only the words and marks of the source', () => {
  const source = [`도서관 문항은 이렇게 본다`, `첫째, ${A} 여기에 6점을 준다.`, `모범으로 삼을 글: ${SAMPLE}`].join(
    '\n',
  );
  const criterion = { kind: 'content' as const, title: '', keyPoints: [] };
  const draft = checkRubricSplit(
    {
      questions: [
        {
          label: '문제 1',
          intention: '지어낸 의도이다.',
          explanation: '',
          criteria: [
            { ...criterion, description: A.replace('책을 ', '책을\n'), points: 6 },
            { ...criterion, description: B, points: 6 },
            { ...criterion, description: '여기에 6점을 준다.', points: 7 },
          ],
          gradeBands: [],
          sampleAnswer: `${SAMPLE} 덧붙인 문장이다.`,
        },
      ],
    },
    source,
  );
  expect(draft.questions).toMatchObject([
    { label: '1', rubric: { intention: '', sampleAnswer: SAMPLE, criteria: [{ points: 6 }, { points: null }] } },
  ]);
  expect(draft.warnings.map(({ message }) => message)).toEqual([
    expect.stringContaining('글이 원문에 없어'),
    expect.stringContaining('배점이 원문에 없어'),
  ]);
  expect(draft.unplaced[0]?.text).toContain('도서관 문항은 이렇게 본다');
});

it('ends a long criterion’s title at a whole word', () => {
  const { title } = read(['채점 기준', `1. ${'도서관이라는 '.repeat(20)}곳을 밝혔는가?`]).questions[0].rubric
    .criteria[0];
  expect(title).toMatch(/^(?:도서관이라는 )+도서관이라는…$/);
});

it('gives rubrics that can be saved, and loses no sentence, whatever stands around it', () => {
  const head = fc.constantFrom(
    '',
    '',
    '[문제 1] ',
    '[1-2]\n',
    '1. ',
    '① ',
    '- ',
    '상: ',
    '하: ',
    '| ',
    '\n',
    '채점 기준\n',
    '예시 답안\n',
    '감점 사항\n',
    '유의 사항\n',
  );
  const line = fc.tuple(head, fc.constantFrom('', '이다.', '인 경우 (3점)', '이면 감점한다.', ' | 4점 |'));
  fc.assert(
    fc.property(fc.array(line, { maxLength: 14, size: 'max' }), (lines) => {
      const words = lines.map((_, at) => String.fromCharCode(0xb098 + at * 28).repeat(9));
      const { questions, unplaced } = read(lines.map(([start, end], at) => start + words[at] + end));
      for (const { rubric } of questions) expect(rubricInput.safeParse(rubric).error).toBeUndefined();
      for (const one of words) expect(JSON.stringify([questions, unplaced.map(({ text }) => text)])).toContain(one);
    }),
    { seed: 8, numRuns: 200 },
  );
});
