import { clsx } from 'clsx';
import { useState } from 'react';
import type { ScanPage, Scans } from '../../../contract/calls/scans.ts';
import { sum } from '../../../contract/scores.ts';
import { Badge } from '../../ui/badge.tsx';
import { Section } from '../../ui/card.tsx';
import { Checkbox } from '../../ui/checkbox.tsx';
import { formatNumber } from '../../ui/format.ts';
import { TONES } from '../../ui/tone.ts';
import { answerOf, countMissing, describePlace, type Student } from './arrange.ts';

interface ScanRosterProps {
  scans: Scans;
  onOpen: (pageId: number) => void;
}

function PageChip({ scans, page, onOpen }: ScanRosterProps & { page: ScanPage }) {
  const { place, status } = page;
  if (!place) return null;
  if (status === 'submitted') return <Badge tone="success">{place.page}쪽 제출됨</Badge>;
  const note = { doubled: ' 겹침', blank: ' 빈 쪽' }[status as string] ?? '';
  const tone = status === 'doubled' ? TONES.warning : TONES[status === 'blank' ? 'neutral' : 'accent'];
  return (
    <button
      type="button"
      aria-label={`${describePlace(scans, place)}${note} 보기`}
      onClick={() => onOpen(page.id)}
      className={clsx('h-7 rounded-md border px-2 font-medium text-xs hover:underline', tone.box, tone.text)}
    >
      {place.page}쪽{note}
    </button>
  );
}

function StudentRow({ scans, student, onOpen }: ScanRosterProps & { student: Student }) {
  return (
    <li className="flex flex-wrap items-center gap-x-6 gap-y-1.5 py-2">
      <p className="w-48 truncate">
        <span className="font-medium">{student.name}</span>{' '}
        <span className="text-ink-muted text-xs">{student.identity_number}</span>
      </p>
      {scans.questions.map((question) => {
        const { own, missing } = answerOf(scans.pages, student, question);
        const isCounted = own.length > 0 && own.every(({ cells, status }) => cells && status !== 'doubled');
        const cells = own.map(
          ({ cells }) => cells?.[question.length?.count_spaces === false ? 'written' : 'with_spaces'],
        );
        return (
          <div key={question.id} className="flex min-w-0 flex-1 basis-60 flex-wrap items-center gap-1.5">
            <span className="text-ink-muted text-xs">{question.label}</span>
            {own.map((page) => (
              <PageChip key={page.id} scans={scans} page={page} onOpen={onOpen} />
            ))}
            {missing.length > 0 && <Badge tone="warning">{missing.join(', ')}쪽 없음</Badge>}
            {isCounted && (
              <span className="text-ink-muted text-xs">약 {formatNumber(sum(cells.map((count) => count ?? 0)))}칸</span>
            )}
            {student.answered.includes(question.id) && <Badge>따로 낸 답안 있음</Badge>}
          </div>
        );
      })}
    </li>
  );
}

/** Every participant, with the pages that are theirs and those that have not come. */
export function ScanRoster({ scans, onOpen }: ScanRosterProps) {
  const [onlyMissing, setOnlyMissing] = useState(false);
  const lacking = scans.students.filter((student) => countMissing(scans, student) > 0);
  return (
    <Section
      title="학생별 답안지"
      actions={
        lacking.length > 0 && (
          <Checkbox
            className="text-sm"
            label={`없는 쪽이 있는 ${lacking.length}명만`}
            checked={onlyMissing}
            onChange={({ target }) => setOnlyMissing(target.checked)}
          />
        )
      }
    >
      <ul className="divide-y text-sm">
        {(onlyMissing && lacking.length > 0 ? lacking : scans.students).map((student) => (
          <StudentRow key={student.id} scans={scans} student={student} onOpen={onOpen} />
        ))}
      </ul>
    </Section>
  );
}
