import { Link2, Pencil } from 'lucide-react';
import { useState } from 'react';
import type { PreparedReport } from '../../../contract/calls/parents.ts';
import { Button } from '../../ui/button.tsx';
import { LinksDialog } from './links-dialog.tsx';
import { NoteDialog } from './note-dialog.tsx';
import { ParentSheet } from './parent-sheet.tsx';

/** One student's sheet under the teacher's tools for it, which are not printed. */
export function PreparedSheet({ prepared }: { prepared: PreparedReport }) {
  const [dialog, setDialog] = useState<'note' | 'links'>();
  const close = () => setDialog(undefined);
  const { report, links } = prepared;
  return (
    <div className="not-print:mb-8 not-last:break-after-page">
      <div className="mx-auto mb-2 flex max-w-[210mm] flex-wrap justify-end gap-2 print:hidden">
        <Button variant="secondary" size="sm" icon={Pencil} onClick={() => setDialog('note')}>
          {report.note ? '의견 고치기' : '의견 쓰기'}
        </Button>
        <Button variant="secondary" size="sm" icon={Link2} onClick={() => setDialog('links')}>
          학부모 링크{links.length > 0 && ` ${links.length}`}
        </Button>
      </div>
      <ParentSheet report={report} />
      {dialog === 'note' && <NoteDialog prepared={prepared} onClose={close} />}
      {dialog === 'links' && <LinksDialog prepared={prepared} onClose={close} />}
    </div>
  );
}
