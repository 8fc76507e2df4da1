export { ReaderCrashed, ReaderUnavailable } from './errors.ts';
export { printProgress } from './print-progress.ts';
export { createReader, type Reader, type ReaderStatus } from './reader.ts';
export { type ReaderSettings, readReaderSettings } from './settings.ts';
