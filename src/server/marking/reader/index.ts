export { type ReaderSettings, readReaderSettings } from '../../platform/reader-settings.ts';
export { ReaderCrashed, ReaderUnavailable } from './errors.ts';
export { printProgress } from './print-progress.ts';
export { createReader, type Reader, type ReaderStatus } from './reader.ts';
