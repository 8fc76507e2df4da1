import type { UseQueryResult } from '@tanstack/react-query';
import type { ReactNode } from 'react';
import { hasStatus } from '../api/errors.ts';
import { ErrorState } from './error-state.tsx';
import { SkeletonRows } from './skeleton.tsx';

interface QueryViewProps<Data> {
  query: UseQueryResult<Data>;
  skeleton?: ReactNode;
  /** The headline of a failure; the error's own message goes under it. */
  errorMessage?: string;
  /** The headline in its place, where what was asked for does not exist. */
  missingMessage?: string;
  /** As in `ErrorState`. */
  back?: string | false;
  children: (data: Data) => ReactNode;
}

/** A query's skeleton, error or data. Data on show stays when a refetch fails, so a form inside keeps what was typed. */
export function QueryView<Data>({
  query,
  skeleton = <SkeletonRows />,
  errorMessage = '데이터를 불러오는데 실패했습니다.',
  missingMessage,
  back,
  children,
}: QueryViewProps<Data>) {
  if (query.data !== undefined) return children(query.data);
  if (!query.error) return skeleton;
  const message = missingMessage && hasStatus(query.error, 404) ? missingMessage : errorMessage;
  return <ErrorState message={message} detail={query.error.message} back={back} onRetry={() => query.refetch()} />;
}
