// Addresses for this computer to believe that it has. No test connects to them.
import { syncBuiltinESMExports } from 'node:module';
import os from 'node:os';
import { onTestFinished, vi } from 'vitest';

/** Until this test ends. Takes addresses by adapter name. */
export function pretendNetworks(addresses: Record<string, string>) {
  const adapters = Object.entries(addresses).map(([name, address]) => [name, [{ address, family: 'IPv4' }]]);
  const spy = vi.spyOn(os, 'networkInterfaces').mockReturnValue(Object.fromEntries(adapters));
  syncBuiltinESMExports();
  onTestFinished(() => {
    spy.mockRestore();
    syncBuiltinESMExports();
  });
}
