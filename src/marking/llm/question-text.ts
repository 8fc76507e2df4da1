import type { QuestionContent } from '../../contract/question.ts';
import type { Criterion } from '../../contract/rubric.ts';
import { imageIdsIn } from '../../korean/markup.ts';
import type { PromptImage } from './request.ts';

/** The images of a question's passages and 논제, by id. */
export type QuestionImages = ReadonlyMap<string, Omit<PromptImage, 'caption'>>;

export const section = (title: string, body: string) => (body.trim() ? [`## ${title}\n${body}`] : []);

const KIND_NAMES = { content: '내용', writing: '글쓰기', deduction: '감점' };

export const describeCriterion = ({ kind, title, description, points, zeroes }: Criterion) =>
  `[${title}] (${KIND_NAMES[kind]}${points ? `, ${points}점` : ''}${zeroes ? ', 어기면 0점' : ''}) ${description}`;

/** All of a question but its criteria and key points, never shortened. */
export const questionSections = ({ instruction, passages, rubric }: QuestionContent): string[] => [
  '# 문제',
  ...section('논제', instruction),
  ...passages.flatMap(({ key, content }) => section(`제시문 (key: ${key})`, content)),
  ...section('출제 의도', rubric.intention),
  ...section('해설', rubric.explanation),
  ...section('등급별 기준', rubric.gradeBands.map(({ label, description }) => `- ${label}: ${description}`).join('\n')),
  ...section('예시 답안', rubric.sampleAnswer),
];

export const imageIdsOf = ({ instruction, passages }: QuestionContent) => [
  ...new Set([instruction, ...passages.map(({ content }) => content)].flatMap(imageIdsIn)),
];

export const captioned = (images: QuestionImages): PromptImage[] =>
  [...images].map(([id, image]) => ({ ...image, caption: `문제의 그림 image:${id}` }));
