import { MutationCache, QueryClient, queryOptions, type UseQueryOptions, useQuery } from '@tanstack/react-query';
import type { CallKey } from '../../contract/calls.ts';
import { type CallArguments, type Reply, type StudentReply, send } from './client.ts';
import { ApiError } from './errors.ts';

type ReadKey = Extract<CallKey, `GET ${string}`>;
type Options<Data> = Omit<UseQueryOptions<Data, ApiError, Data, [ReadKey, unknown]>, 'queryKey' | 'queryFn'>;

export const queryClient: QueryClient = new QueryClient({
  defaultOptions: {
    queries: {
      // Offline, a call fails and says so rather than waiting in silence.
      networkMode: 'always',
      retry: (failures, error) =>
        failures < 1 && !(error instanceof ApiError && error.status >= 400 && error.status < 500),
    },
    mutations: { networkMode: 'always' },
  },
  // Any write may change any list or count. Refreshing what is on screen is cheap, and cannot be forgotten.
  mutationCache: new MutationCache({
    onSuccess: (_data, _variables, _result, mutation) => {
      const leavesPage = mutation.meta?.leavesPage === true;
      void queryClient.invalidateQueries({ refetchType: leavesPage ? 'none' : 'active' });
    },
  }),
});

/** `meta` for a write after which the page goes away, so that what it deleted is not fetched again. */
export const LEAVES_PAGE = { leavesPage: true };

function readOptions<Data>(key: ReadKey, input: unknown, options?: Options<Data>) {
  return queryOptions<Data, ApiError, Data, [ReadKey, unknown]>({
    queryKey: [key, input ?? {}],
    queryFn: ({ signal }) => send(key, input, { signal }) as Promise<Data>,
    ...options,
  });
}

export function useApi<Key extends ReadKey>(key: Key, ...[input, options]: CallArguments<Key, Options<Reply<Key>>>) {
  return useQuery(readOptions<Reply<Key>>(key, input, options));
}

export function useStudentApi<Key extends ReadKey>(
  key: Key,
  ...[input, options]: CallArguments<Key, Options<StudentReply<Key>>>
) {
  return useQuery(readOptions<StudentReply<Key>>(key, input, options));
}
