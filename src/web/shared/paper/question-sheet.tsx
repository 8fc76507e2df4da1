import type { ReactNode } from 'react';
import type { StudentQuestion } from '../../../contract/calls/questions.ts';
import type { Passage } from '../../../contract/question.ts';
import { describeLength } from '../../../contract/scores.ts';
import { Badge } from '../../ui/badge.tsx';
import { formatNumber } from '../../ui/format.ts';
import { RichText } from '../../ui/rich-text.tsx';

type SheetQuestion = Pick<StudentQuestion, 'content' | 'points' | 'length'>;

/** `가` is printed `(가)`; a key that brings its own brackets or words stays as typed. */
export const passageLabel = (key: string) => (/^[\p{L}\p{N}]{1,2}$/u.test(key) ? `(${key})` : key);

/** A question as it is printed: the 논제, then its passages. */
export function QuestionSheet({ question }: { question: SheetQuestion }) {
  return (
    <div className="space-y-6">
      <Instruction question={question} />
      <PassageList passages={question.content.passages} />
    </div>
  );
}

export function Instruction({ question }: { question: SheetQuestion }) {
  return (
    <div className="rounded-lg border border-accent-line bg-accent-soft px-4 py-3.5 sm:px-5">
      <div className="mb-1.5 flex flex-wrap items-center gap-1.5">
        <p className="mr-auto font-bold text-accent text-sm">논제</p>
        <QuestionTerms question={question} />
      </div>
      <RichText text={question.content.instruction} className="font-medium" />
    </div>
  );
}

/** The points and the length that a question states. */
export function QuestionTerms({ question: { points, length } }: { question: SheetQuestion }) {
  return (
    <>
      {points !== null && <Badge className="bg-surface">{formatNumber(points)}점</Badge>}
      {length && (
        <Badge className="bg-surface">
          {describeLength(length)} · 띄어쓰기 {length.count_spaces ? '포함' : '제외'}
        </Badge>
      )}
    </>
  );
}

interface PassageListProps {
  passages: readonly Passage[];
  renderPassage?: (passage: Passage) => ReactNode;
}

export function PassageList({ passages, renderPassage }: PassageListProps) {
  return passages.map(({ key, content }, index) => (
    // biome-ignore lint/suspicious/noArrayIndexKey: two passages may share a key, and the list is never reordered here
    <div key={index}>
      <p className="mb-2 flex items-center gap-3 font-bold text-accent text-sm after:h-px after:flex-1 after:bg-line">
        {key.includes('제시문') ? key : `제시문 ${passageLabel(key)}`}
      </p>
      {renderPassage ? renderPassage({ key, content }) : <RichText text={content} />}
    </div>
  ));
}
