import { keepPreviousData, useQuery } from '@tanstack/react-query';
import type { CallKey, Raw } from '../../contract/calls.ts';
import { LIMITS } from '../../contract/limits.ts';
import { type Reply, send } from './client.ts';

type ListKey = 'GET /users' | 'GET /universities' | 'GET /exam-papers';
type Row<Key extends CallKey> = Reply<Key> extends { items: (infer Item)[] } ? Item : never;

/** Every row of a list, however many pages it takes, for a picker that must leave nobody out. */
export function useAllRows<Key extends ListKey>(key: Key, filters?: Raw<Key, 'query'>) {
  return useQuery({
    queryKey: [key, 'all', filters ?? {}],
    placeholderData: keepPreviousData,
    queryFn: async ({ signal }) => {
      const rows: Row<Key>[] = [];
      for (;;) {
        const query = Object.assign({ skip: rows.length, limit: LIMITS.pageSize }, filters);
        const { items, total } = (await send(key, { query }, { signal })) as { items: Row<Key>[]; total: number };
        rows.push(...items);
        if (items.length === 0 || rows.length >= total) return rows;
      }
    },
  });
}
