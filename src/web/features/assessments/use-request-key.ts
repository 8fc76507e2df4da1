import { useRef } from 'react';

// `crypto.randomUUID` is missing on a page served over plain HTTP, as on an academy's own network.
const randomKey = () => crypto.getRandomValues(new Uint32Array(4)).join('-');

/** Gives one key for as long as the request stays the same, so that trying again after a lost reply makes nothing twice. */
export function useRequestKey() {
  const last = useRef<{ request: string; key: string }>(undefined);
  return (body: object) => {
    const request = JSON.stringify(body);
    if (last.current?.request !== request) last.current = { request, key: randomKey() };
    return last.current.key;
  };
}
