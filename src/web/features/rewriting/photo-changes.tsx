import type { Comparison } from '../../../contract/calls/rewrites.ts';
import { AnswerPhotos, useAnswerPhotos } from '../../shared/photos/answer-photos.tsx';
import { Section } from '../../ui/card.tsx';

/** Both answers side by side, where either was handwritten. */
export function PhotoChanges({ comparison: { before, after } }: { comparison: Comparison }) {
  const sides = [
    { name: '이전 글', answer: before, photos: useAnswerPhotos(before.answer_id).data?.items },
    { name: '다시 쓴 글', answer: after, photos: useAnswerPhotos(after.answer_id).data?.items },
  ];
  const lacksText = sides.some(({ answer }) => answer.answer_content === '');
  if (!lacksText && !sides.some(({ photos }) => photos?.length)) return null;
  return (
    <Section
      title="손글씨 답안"
      description={lacksText ? '사진으로만 낸 답안이 있어 바뀐 낱말은 표시하지 못합니다.' : undefined}
    >
      <div className="grid gap-x-8 gap-y-6 md:grid-cols-2">
        {sides.map(({ name, answer: { answer_id, answer_content: text }, photos }) => (
          <section key={name} aria-label={name} className="min-w-0">
            <h3 className="mb-2 font-bold">{name}</h3>
            <div>
              {text && !photos?.length && <p className="reading">{text}</p>}
              <AnswerPhotos answerId={answer_id} expected={text === ''} />
            </div>
          </section>
        ))}
      </div>
    </Section>
  );
}
