import { type FormEvent, type KeyboardEvent, useState } from 'react';
import type { ScanPage, Scans, SettledPage } from '../../../contract/calls/scans.ts';
import { LIMITS } from '../../../contract/limits.ts';
import { Alert } from '../../ui/alert.tsx';
import { Button } from '../../ui/button.tsx';
import { Field, FieldError } from '../../ui/field.tsx';
import { Select } from '../../ui/input.tsx';
import { describePlace, isSamePlace, nextPlaceOf, type Place, rivalsFor, settled } from './arrange.ts';
import { PageHead, PageImage } from './page-image.tsx';
import { describeSource, reasonFor } from './page-words.ts';
import { PageCounts, type slotsOf } from './stack-fields.tsx';
import { StudentSearch } from './student-search.tsx';
import type { ScanChanges } from './use-scan-changes.ts';

interface SettleFormProps {
  scans: Scans;
  page: ScanPage;
  /** In a stack: this page and the rest of one student's, each with its slot. */
  group: { page: ScanPage; slot: ReturnType<typeof slotsOf>[number] }[] | null;
  changes: ScanChanges;
  takesFocus: boolean;
  onSettle: (pages: SettledPage[], said: string) => void;
  onStep: (step: number) => void;
}

/** One page, or one student's part of a stack, beside the choice of whose it is. Key it by the page. */
export function SettleForm({ scans, page, group, changes, takesFocus, onSettle, onStep }: SettleFormProps) {
  const { students, questions, pages } = scans;
  const [place, setPlace] = useState<Place | undefined>(page.place ?? undefined);
  const [problem, setProblem] = useState<string>();
  const student = students.find(({ id }) => id === place?.student_id);
  const shown = group?.map((member) => member.page) ?? [page];
  const rivals = place && !group ? rivalsFor(pages, place, page) : [];
  // Only a choice between the doubles that were on show leaves the others out. A new clash is settled in its turn.
  const replaces = page.status === 'doubled' && isSamePlace(place ?? null, page.place) ? rivals : [];
  const isBusy = changes.settle.isPending || changes.turn.isPending;

  function choose(next: Place | undefined) {
    setPlace(next && { ...next, page: Math.min(next.page, LIMITS.photosPerAnswer) });
    setProblem(undefined);
  }

  function save(event: FormEvent) {
    event.preventDefault();
    if (isBusy) return;
    if (!place || !student) return setProblem('학생을 골라주세요. 같은 이름이 여럿이면 ↑↓로 고릅니다.');
    if (group) {
      const placed = group.map(({ page, slot }) =>
        settled(page, { student_id: student.id, question_id: slot.question.id, page: slot.page }),
      );
      return onSettle(placed, `${group.length}쪽을 ${student.name} 학생의 답안으로 정했습니다.`);
    }
    if (rivals.some(({ status }) => status === 'submitted')) {
      return setProblem(
        '이 자리의 쪽은 이미 제출했습니다. 이 쪽을 빼거나, 쪽 번호를 바꾸거나, 그 제출을 되돌려주세요.',
      );
    }
    const others = replaces.map((rival) => settled(rival, 'removed'));
    onSettle([settled(page, place), ...others], `${describePlace(scans, place)}으로 정했습니다.`);
  }

  const remove = () => isBusy || onSettle([settled(page, 'removed')], `${describeSource(scans, page)}: 뺐습니다.`);
  const turn = (quarters: number) => isBusy || changes.turn.mutate({ pages: shown, quarters });

  function onKeyDown(event: KeyboardEvent) {
    const actions: Record<string, (() => unknown) | undefined> = event.altKey
      ? { KeyX: remove, KeyR: () => turn(1), KeyU: () => turn(2) }
      : { PageDown: () => onStep(1), PageUp: () => onStep(-1) };
    const action = actions[event.code];
    if (!action) return;
    event.preventDefault();
    if (!event.repeat) action();
  }

  return (
    <form onSubmit={save} onKeyDown={onKeyDown} className="grid gap-x-6 gap-y-4 md:grid-cols-[minmax(0,1fr)_19rem]">
      <div className="space-y-3">
        <PageHead page={page} caption="이름이 적힌 윗부분" />
        <div className="grid grid-cols-2 gap-3 xl:grid-cols-3">
          {group?.map(({ page, slot }) => (
            <PageImage key={page.id} page={page} caption={`${slot.question.label}의 ${slot.page}쪽`} />
          )) ?? <PageImage page={page} caption={`이 쪽: ${describeSource(scans, page)}`} />}
          {rivals.map((rival) => (
            <PageImage key={rival.id} page={rival} caption={`겹친 쪽: ${describeSource(scans, rival)}`} />
          ))}
        </div>
      </div>
      <div className="space-y-3">
        <Alert>{group ? `${group.length}쪽이 모두 한 학생의 글인지 보고 학생을 정해주세요.` : reasonFor(page)}</Alert>
        <StudentSearch
          students={students}
          chosen={student}
          takesFocus={takesFocus}
          onChoose={(next) =>
            choose(next && (page.place ? { ...page.place, student_id: next.id } : nextPlaceOf(scans, next)))
          }
        />
        {!group && (
          <fieldset disabled={!student} className="grid grid-cols-2 gap-3">
            <Field label="문제">
              <Select
                value={place?.question_id ?? ''}
                onChange={({ target }) => student && choose(nextPlaceOf(scans, student, Number(target.value)))}
              >
                {questions.map(({ id, label }) => (
                  <option key={id} value={id}>
                    {label}
                  </option>
                ))}
              </Select>
            </Field>
            <Field label="쪽 번호">
              <Select
                value={place?.page ?? 1}
                onChange={({ target }) => place && choose({ ...place, page: Number(target.value) })}
              >
                <PageCounts from={1} />
              </Select>
            </Field>
          </fieldset>
        )}
        <FieldError>{problem}</FieldError>
        <Button type="submit" className="w-full" loading={changes.settle.isPending}>
          {replaces.length > 0 ? '이 쪽을 쓰고 겹친 쪽 빼기' : '이 학생으로 정하기'}
        </Button>
        <div className="flex flex-wrap gap-2 *:flex-1">
          <Button variant="secondary" size="sm" onClick={remove}>
            {group ? '첫 쪽 빼기' : '이 쪽 빼기'}
          </Button>
          {!page.is_sheet && (
            <>
              <Button variant="secondary" size="sm" onClick={() => turn(1)}>
                돌리기
              </Button>
              <Button variant="secondary" size="sm" onClick={() => turn(2)}>
                뒤집기
              </Button>
            </>
          )}
        </div>
        <p className="text-ink-muted text-xs max-md:hidden">
          Enter 정하기 · Alt+X 빼기 · {!page.is_sheet && 'Alt+R 돌리기 · Alt+U 뒤집기 · '}PageDown 다음 · PageUp 이전
        </p>
      </div>
    </form>
  );
}
