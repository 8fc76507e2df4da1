import { questionHeadingParts } from '../../../contract/question-heading.ts';

/** The words of a question's heading, with its number in the accent colour. Put it inside the heading element. */
export function QuestionHeading({ number, title }: { number: number; title: string }) {
  const { label, rest } = questionHeadingParts(number, title);
  return (
    <>
      <span className="mr-1 text-accent">{label}</span> {rest}
    </>
  );
}
