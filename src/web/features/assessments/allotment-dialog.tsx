import { useMutation } from '@tanstack/react-query';
import { useState } from 'react';
import { STAFF_LEVEL_NAMES } from '../../../contract/by-role.ts';
import type { Allotment, Share } from '../../../contract/calls/allotment.ts';
import type { Assessment } from '../../../contract/calls/assessments.ts';
import type { User } from '../../../contract/calls/users.ts';
import { isSame } from '../../../contract/merge.ts';
import { questionHeading } from '../../../contract/question-heading.ts';
import type { BasedOn } from '../../../contract/revisions.ts';
import { api } from '../../api/client.ts';
import { errorMessage } from '../../api/errors.ts';
import { conflictIn, type PendingConflict } from '../../shared/revisions/conflict.ts';
import { SaveConflict } from '../../shared/revisions/save-conflict.tsx';
import { Alert } from '../../ui/alert.tsx';
import { Button } from '../../ui/button.tsx';
import { Checkbox } from '../../ui/checkbox.tsx';
import { Dialog } from '../../ui/dialog.tsx';
import { Segmented } from '../../ui/segmented.tsx';
import { toast } from '../../ui/toast.tsx';

const WAYS = [
  { value: 'evenly', label: '고르게' },
  { value: 'question', label: '문제별' },
  { value: 'class', label: '반별' },
] as const;
type Way = (typeof WAYS)[number]['value'];

const wayOf = (share: Share | undefined): Way =>
  share?.question_id ? 'question' : share?.class_id ? 'class' : 'evenly';

interface AllotmentDialogProps {
  assessment: Assessment;
  allotment: Allotment;
  staff: readonly User[];
  onClose: () => void;
}

export function AllotmentDialog({ assessment, allotment, staff, onClose }: AllotmentDialogProps) {
  const [way, setWay] = useState(wayOf(allotment.shares[0]));
  const [shares, setShares] = useState(allotment.shares);
  const [needsApproval, setNeedsApproval] = useState(allotment.needs_approval);
  const [version] = useState(allotment.version);
  const saving = useMutation({
    mutationFn: (resolution: BasedOn['resolution']) =>
      api('PUT /assessments/:id/allotment', {
        params: { id: assessment.id },
        body: {
          shares: shares.filter((share) => wayOf(share) === way),
          needs_approval: needsApproval,
          version,
          resolution,
        },
      }),
    onSuccess(_, resolution) {
      toast.success(resolution?.keep === 'theirs' ? '먼저 저장된 배정을 유지했습니다' : '첨삭을 나누었습니다');
      onClose();
    },
  });

  const partsByWay = {
    evenly: [{ name: '모든 답안', question_id: null, class_id: null }],
    question: assessment.questions.map(({ id, question_number, title }) => ({
      name: questionHeading(question_number, title),
      question_id: id,
      class_id: null,
    })),
    class: allotment.classes.map(({ id, name }) => ({ name, question_id: null, class_id: id })),
  };
  const parts = partsByWay[way];

  function inWords(share: Share) {
    const part = partsByWay[wayOf(share)].find(
      ({ question_id, class_id }) => question_id === share.question_id && class_id === share.class_id,
    );
    return [part?.name, staff.find(({ id }) => id === share.marker_id)?.name].filter(Boolean).join(': ');
  }
  const named = (value: unknown) => (Array.isArray(value) ? value.map(inWords) : value);
  const held = conflictIn(saving.error);
  const conflict: PendingConflict | undefined = held && {
    ...held,
    overlaps: held.overlaps.map(({ path, mine, theirs }) => ({ path, mine: named(mine), theirs: named(theirs) })),
    resolve: (keep) => saving.mutate({ keep, version: held.version }),
  };

  return (
    <Dialog
      open
      title="첨삭 나누기"
      description="여러 명을 고르면 고르게 나눕니다. 마쳤거나 쓰기 시작한 답안은 그 담당에게 남습니다."
      onClose={onClose}
      footer={
        <>
          <Button variant="secondary" onClick={onClose}>
            취소
          </Button>
          <Button loading={saving.isPending} onClick={() => saving.mutate(undefined)}>
            나누기
          </Button>
        </>
      }
    >
      <div className="space-y-4">
        <Segmented label="나누는 방법" options={WAYS} value={way} onChange={setWay} />
        {parts.length === 0 && <p className="text-ink-muted text-sm">반에 속한 응시자가 없습니다.</p>}
        {parts.map(({ name, ...part }) => (
          <fieldset key={JSON.stringify(part)} className="min-w-0">
            <legend className="mb-1 font-semibold text-sm">{name}</legend>
            <div className="flex flex-wrap gap-x-5 gap-y-2">
              {staff.map(({ id, name, staff_level }) => {
                const share = { marker_id: id, ...part };
                const others = shares.filter((other) => !isSame(other, share));
                return (
                  <Checkbox
                    key={id}
                    label={`${name} (${STAFF_LEVEL_NAMES[staff_level ?? 'owner']})`}
                    checked={others.length < shares.length}
                    onChange={(event) => setShares(event.target.checked ? [...others, share] : others)}
                  />
                );
              })}
            </div>
          </fieldset>
        ))}
        <Checkbox
          className="border-t pt-4"
          label="조교의 첨삭은 강사가 승인한 뒤에 공개"
          checked={needsApproval}
          onChange={(event) => setNeedsApproval(event.target.checked)}
        />
        <SaveConflict conflict={conflict} />
        {saving.error && !conflict && (
          <Alert tone="danger">{errorMessage(saving.error, '첨삭을 나누지 못했습니다.')}</Alert>
        )}
      </div>
    </Dialog>
  );
}
