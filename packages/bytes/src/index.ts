export { type FileFormat, unwrapFile, wrapFile } from './envelope.ts';
export { type JsonFormat, readJson, writeJson } from './json.ts';
export { ByteReader } from './reader.ts';
export { type DecodeFailure, type DecodeReason, demand, Refusal, refusing } from './refusal.ts';
export { ByteWriter } from './writer.ts';
