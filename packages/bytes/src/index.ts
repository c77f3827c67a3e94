export { type FileFormat, unwrapFile, wrapFile } from './envelope.ts';
export { type JsonFormat, readJson, writeJson } from './json.ts';
export { ByteReader } from './reader.ts';
export type { DecodeFailure, DecodeReason } from './refusal.ts';
export { demand, demandValid, Refusal, refusing } from './refusal.ts';
export { ByteWriter } from './writer.ts';
