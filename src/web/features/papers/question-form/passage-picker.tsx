import { useWatch } from 'react-hook-form';
import type { PaperPassage } from '../../../../contract/calls/papers.ts';
import { plainText } from '../../../../korean/markup.ts';
import { passageLabel } from '../../../shared/paper/question-sheet.tsx';
import { Checkbox } from '../../../ui/checkbox.tsx';
import { preview } from '../../../ui/format.ts';
import { questionNames } from '../use-paper-passages.ts';
import { beganAs } from './passage-rows.ts';
import type { QuestionValues } from './values.ts';

const PREVIEW_CHARACTERS = 40;

interface PassagePickerProps {
  shared: PaperPassage[];
  onToggle: (passage: PaperPassage) => void;
}

export function PassagePicker({ shared, onToggle }: PassagePickerProps) {
  const rows = useWatch<QuestionValues, 'passages'>({ name: 'passages' });
  if (shared.length === 0) return null;
  return (
    <fieldset className="mb-5 min-w-0">
      <legend className="mb-1.5 font-medium text-sm">시험지에 있는 제시문 고르기</legend>
      <div className="grid gap-3 rounded-lg border bg-paper px-3.5 py-3">
        {shared.map((passage) => (
          <Checkbox
            key={passage.key + passage.content}
            label={`${passageLabel(passage.key)} ${preview(plainText(passage.content), PREVIEW_CHARACTERS)}`}
            hint={passage.questions.length > 0 && `${questionNames(passage.questions)}에서 사용`}
            checked={rows.some((row) => beganAs(row, passage))}
            onChange={() => onToggle(passage)}
          />
        ))}
      </div>
    </fieldset>
  );
}
