import type { ServerWarning } from '../../../contract/calls/operations.ts';
import { useApi } from '../../api/queries.ts';
import { Alert } from '../../ui/alert.tsx';
import { ButtonLink } from '../../ui/button.tsx';
import type { Tone } from '../../ui/tone.ts';

const REFRESH_MS = 30_000;

const TONES: Record<ServerWarning['kind'], Tone> = {
  'disk-full': 'danger',
  'disk-low': 'warning',
  'backup-failed': 'danger',
  'second-folder-failed': 'warning',
};

/** A disk that is filling up, and backups that failed. Nothing while all is well. */
export function ServerWarnings() {
  const warnings = useApi('GET /warnings', undefined, { refetchInterval: REFRESH_MS }).data?.warnings ?? [];
  if (warnings.length === 0) return null;
  return (
    <div className="mb-6 grid gap-3">
      {warnings.map(({ kind, title, detail }) => (
        <Alert
          key={kind}
          tone={TONES[kind]}
          title={title}
          action={
            <ButtonLink to="/settings?tab=backups" variant="secondary" size="sm">
              백업 관리
            </ButtonLink>
          }
        >
          {detail}
        </Alert>
      ))}
    </div>
  );
}
