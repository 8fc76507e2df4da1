// Opening a running server to the local network, and closing it again.
import { once } from 'node:events';
import type { Server } from 'node:http';
import type { AddressInfo, Socket } from 'node:net';
import { networkInterfaces } from 'node:os';
import { readComputerSettings } from '../computer-settings.ts';
import type { Config } from '../config.ts';

const EVERY_ADDRESS = '0.0.0.0';
/** So that a device which has just closed the network still gets its reply. */
const CUT_OFF_MS = 1000;

/** Adapters of virtual machines, containers and VPNs, which no student's phone is on. */
const VIRTUAL = /vethernet|virtual|vmware|vmnet|vbox|docker|^br-|^veth|^u?tun|^tap|^wg|vpn|tailscale|zerotier/i;

/** This computer's addresses on its networks, the likeliest to be the academy's first. */
export function networkAddresses(adapters = networkInterfaces()) {
  // VirtualBox's own network has an ordinary name on Windows.
  const isVirtual = ({ adapter, address }: { adapter: string; address: string }) =>
    Number(VIRTUAL.test(adapter) || address.startsWith('192.168.56.'));
  return Object.entries(adapters)
    .flatMap(([adapter, entries = []]) =>
      entries
        .filter(({ family, internal, address }) => family === 'IPv4' && !internal && !address.startsWith('169.254.'))
        .map(({ address }) => ({ adapter, address })),
    )
    .sort((a, b) => isVirtual(a) - isVirtual(b));
}

export const isOpenToNetwork = (server: Server) =>
  [EVERY_ADDRESS, '::'].includes((server.address() as AddressInfo | null)?.address ?? '');

/** Looked up each time, since a router may hand out another address. Undefined while closed, or with no network. */
export function networkUrl({ dataDir }: Config, server: Server): string | undefined {
  if (!isOpenToNetwork(server)) return undefined;
  const addresses = networkAddresses().map(({ address }) => address);
  const { networkAddress } = readComputerSettings(dataDir);
  const address = addresses.find((candidate) => candidate === networkAddress) ?? addresses[0];
  return address && `http://${address}:${(server.address() as AddressInfo).port}`;
}

export const hostToListenOn = (config: Config) =>
  config.hasNetworkSwitch && readComputerSettings(config.dataDir).openToNetwork ? EVERY_ADDRESS : config.host;

/** Moves a server between its own address and every address, on the same port. Requests under way go on. */
export function networkSwitchOf(server: Server, config: Config): (open: boolean) => Promise<void> {
  const fromNetwork = new Set<Socket>();
  server.on('connection', (socket) => {
    if (!config.hasNetworkSwitch || socket.localAddress === config.host) return;
    fromNetwork.add(socket.on('close', () => fromNetwork.delete(socket)));
  });

  async function move(open: boolean) {
    if (open === isOpenToNetwork(server)) return;
    const { port, address: before } = server.address() as AddressInfo;
    const listenOn = (host: string) => once(server.listen(port, host), 'listening');
    server.close();
    await listenOn(open ? EVERY_ADDRESS : config.host).catch(async (error) => {
      await listenOn(before);
      throw error;
    });
    if (open) return;
    for (const socket of fromNetwork) setTimeout(() => socket.destroy(), CUT_OFF_MS).unref();
  }

  let lastMove = Promise.resolve();
  return (open) => {
    const moved = lastMove.then(() => move(open));
    lastMove = moved.catch(() => {});
    return moved;
  };
}
