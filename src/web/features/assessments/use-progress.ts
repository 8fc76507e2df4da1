import type { Assessment, Participant, ParticipantProgress } from '../../../contract/calls/assessments.ts';
import { useApi } from '../../api/queries.ts';

const POLL_MS = 3_000;

/** The figures on writing are missing until the first reading. */
export type LiveParticipant = Participant & Partial<ParticipantProgress>;

export interface Progress {
  participants: LiveParticipant[];
  /** The server's time at the last reading. */
  readAt: string | undefined;
  interrupted: boolean;
}

/** Where every participant stands. React Query stops polling while the tab is hidden. */
export function useProgress({ id, participants }: Assessment): Progress {
  const { data, isError } = useApi('GET /assessments/:id/progress', { params: { id } }, { refetchInterval: POLL_MS });
  return { participants: data?.participants ?? participants, readAt: data?.server_time, interrupted: isError };
}
