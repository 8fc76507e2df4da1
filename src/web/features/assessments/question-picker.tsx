import { questionHeading } from '../../../contract/question-heading.ts';
import { useApi } from '../../api/queries.ts';
import { Checkbox } from '../../ui/checkbox.tsx';
import { QueryView } from '../../ui/query-view.tsx';
import { SkeletonRows } from '../../ui/skeleton.tsx';

interface QuestionPickerProps {
  paperId: string;
  /** Null for the whole paper. */
  value: readonly number[] | null;
  onChange: (ids: number[] | null) => void;
}

export function QuestionPicker({ paperId, value, onChange }: QuestionPickerProps) {
  const query = useApi('GET /exam-papers/:id/questions', { params: { id: paperId } });
  return (
    <QueryView
      query={query}
      skeleton={<SkeletonRows rows={3} />}
      errorMessage="문제 목록을 불러오지 못했습니다."
      back={false}
    >
      {({ items }) => {
        const chosen = value ?? items.map(({ id }) => id);
        function choose(id: number, on: boolean) {
          const next = on ? [...chosen, id] : chosen.filter((other) => other !== id);
          onChange(next.length === items.length ? null : next);
        }
        return (
          <fieldset className="grid min-w-0 gap-2">
            <legend className="mb-2 font-medium text-sm">출제할 문제</legend>
            {items.map(({ id, question_number, title }) => (
              <Checkbox
                key={id}
                label={questionHeading(question_number, title)}
                checked={chosen.includes(id)}
                onChange={(event) => choose(id, event.target.checked)}
              />
            ))}
            <p className="text-ink-muted text-sm">총점은 고른 문제만으로 냅니다. 만든 뒤에는 바꿀 수 없습니다.</p>
          </fieldset>
        );
      }}
    </QueryView>
  );
}
