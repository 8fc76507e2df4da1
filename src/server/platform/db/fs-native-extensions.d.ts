// Pinned to 1.4.5, which ships no types: the newer builds that do crash Node 20 on import.
declare module 'fs-native-extensions' {
  export function tryLock(file: number, options?: { shared: boolean }): boolean;
  export function waitForLock(file: number): Promise<void>;
}
