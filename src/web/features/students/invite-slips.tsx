import type { InviteSlip } from '../../../contract/calls/rosters.ts';
import { QrCode } from '../../shared/qr-code.tsx';
import { formatDateTime } from '../../ui/format.ts';

const SLIPS_PER_SHEET = 8;

function Slip({ slip }: { slip: InviteSlip }) {
  return (
    <li className="-mt-px -ml-px flex min-h-[62mm] min-w-0 break-inside-avoid flex-col justify-between border border-control border-dashed p-[5mm]">
      <div className="flex items-center gap-[3mm]">
        <div className="min-w-0 flex-1">
          <p className="text-[8pt] text-ink-muted">논술 첨삭실 초대장</p>
          <p className="font-bold text-[14pt] leading-snug">{slip.name}</p>
          <p>{[slip.class_name, slip.identity_number].filter(Boolean).join(' · ')}</p>
          <p className="mt-[2mm] text-[8pt]">휴대전화 카메라로 찍고 로그인 방법을 정하세요.</p>
        </div>
        <QrCode text={slip.url} label={`${slip.name} 초대 QR 코드`} className="size-[34mm] shrink-0" />
      </div>
      <div className="text-[7.5pt] leading-snug">
        <p className="break-all font-mono">{slip.url}</p>
        <p className="mt-[1mm] text-ink-muted">{formatDateTime(slip.expires_at)}까지, 본인만 한 번 쓸 수 있습니다.</p>
      </div>
    </li>
  );
}

/** A4 sheets to cut along the dashes. */
export function InviteSlips({ slips }: { slips: InviteSlip[] }) {
  const sheets = Array.from({ length: Math.ceil(slips.length / SLIPS_PER_SHEET) }, (_, sheet) =>
    slips.slice(sheet * SLIPS_PER_SHEET, (sheet + 1) * SLIPS_PER_SHEET),
  );
  return sheets.map((sheet) => (
    <div key={sheet[0]?.id} className="sheet">
      <ul className="grid grid-cols-2 p-px">
        {sheet.map((slip) => (
          <Slip key={slip.id} slip={slip} />
        ))}
      </ul>
    </div>
  ));
}
