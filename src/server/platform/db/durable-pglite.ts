import { AsyncLocalStorage } from 'node:async_hooks';
import { fsyncSync } from 'node:fs';
import { PGlite, type PGliteOptions } from '@electric-sql/pglite';
import { NodeFS } from '@electric-sql/pglite/nodefs';
import { syncFile, syncFolder } from '../files.ts';

// Everything here rests on PGlite's internals: its version is pinned, and tests prove each part.

interface EmscriptenStream {
  /** The real file descriptor. */
  nfd: number;
  path: string;
  isWrite: boolean;
  node: { isFolder: boolean };
}

interface EmscriptenNodeFs {
  stream_ops: {
    fsync?: (stream: EmscriptenStream) => number;
    write: (stream: EmscriptenStream, ...rest: unknown[]) => number;
  };
  realPath(node: unknown): string;
}

const WASI_EIO = 29;

export const nodeFsOf = (module: unknown) => (module as { NODEFS: EmscriptenNodeFs }).NODEFS;

function addFsync(module: unknown) {
  const nodeFs = nodeFsOf(module);
  nodeFs.stream_ops.fsync = ({ nfd, node, isWrite }) => {
    try {
      if (isWrite) fsyncSync(nfd);
      else if (node.isFolder) syncFolder(nodeFs.realPath(node));
      else syncFile(nodeFs.realPath(node));
      return 0;
    } catch {
      return WASI_EIO;
    }
  };
}

/** PGlite's own Node file system has no fsync, so a power cut could lose committed rows. */
class SyncingNodeFs extends NodeFS {
  override async init(...args: Parameters<NodeFS['init']>) {
    const { emscriptenOpts } = await super.init(...args);
    return { emscriptenOpts: { ...emscriptenOpts, preRun: [addFsync, ...(emscriptenOpts.preRun ?? [])] } };
  }
}

/** With one connection, a query on the client from inside a transaction would wait for it forever. Fail instead. */
function refuseDeadlocks(client: PGlite) {
  const current = new AsyncLocalStorage<{ open: boolean }>();
  const check = () => {
    if (current.getStore()?.open) throw new Error('The database was used inside a transaction: use the transaction.');
  };
  const { query, transaction } = PGlite.prototype;
  client.query = async function (this: PGlite, ...args) {
    check();
    return query.apply(this, args);
  } as PGlite['query'];
  client.transaction = async function (this: PGlite, work) {
    check();
    const scope = { open: true };
    const scoped: typeof work = (tx) => current.run(scope, () => work(tx)).finally(() => (scope.open = false));
    return transaction.call(this, scoped);
  } as PGlite['transaction'];
}

export async function openDurablePglite(folder: string): Promise<PGlite> {
  const options: PGliteOptions = {
    fs: new SyncingNodeFs(folder),
    // -F turns fsync off, and the default method, fdatasync, does nothing under Emscripten.
    startParams: [...PGlite.defaultStartParams.filter((flag) => flag !== '-F'), '-c', 'wal_sync_method=fsync'],
  };
  const client = await PGlite.create(options);
  refuseDeadlocks(client);
  return client;
}
