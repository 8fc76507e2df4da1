import { useParams } from 'react-router';
import type { Scans } from '../../../contract/calls/scans.ts';
import { useApi } from '../../api/queries.ts';
import { ScanDesk } from '../../features/scans/scan-desk.tsx';
import { AnswerSheetsLink } from '../../features/scans/scan-links.tsx';
import { PageHeader } from '../../ui/page-header.tsx';
import { QueryView } from '../../ui/query-view.tsx';

const POLL_MS = 1_500;

const isBusy = ({ files, batches }: Scans) =>
  files.some(({ reading }) => reading) || batches.some(({ transcription }) => transcription.queued > 0);

export function ScansPage() {
  const id = Number(useParams().assessmentId);
  const query = useApi(
    'GET /assessments/:id/scans',
    { params: { id } },
    { refetchInterval: ({ state }) => (state.data && isBusy(state.data) ? POLL_MS : false) },
  );
  return (
    <QueryView key={id} query={query} back="/">
      {(scans) => (
        <>
          <PageHeader
            title="스캔 올리기"
            back={{ to: `/assessments/${id}`, label: scans.title }}
            actions={<AnswerSheetsLink assessmentId={id} />}
          />
          <ScanDesk assessmentId={id} scans={scans} />
        </>
      )}
    </QueryView>
  );
}
