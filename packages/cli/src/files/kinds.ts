import { fileError, type UserError } from '@private/shell';

/** Above the largest file of any format, each of which has a tighter limit of its own. */
export const MAX_FILE_BYTES: number = 192 * 1024 * 1024;

const KINDS = {
  BWRP: 'a replay',
  BWWD: 'a saved world',
  BWMP: 'a map',
  R42O: 'an R42 object',
  '\x89PNG': 'a PNG picture',
} as const;

export type FileKind = (typeof KINDS)[keyof typeof KINDS];

/** What a file is, by its first bytes and never by its name. */
export function kindOf(bytes: Uint8Array): FileKind | undefined {
  return KINDS[String.fromCharCode(...bytes.subarray(0, 4)) as keyof typeof KINDS];
}

export function wrongKind(path: string, bytes: Uint8Array, wanted: string): UserError {
  const kind = bytes.length === 0 ? 'empty' : kindOf(bytes);
  return fileError('read', path, kind ? `it is ${kind}, not ${wanted}` : `it is not ${wanted}`);
}

type Decoded =
  { readonly ok: true } | { readonly ok: false; readonly reason: string; readonly message: string };

/** What a decoder gave, or its refusal as an error that names the file. */
export function accepted<Result extends Decoded>(
  path: string,
  bytes: Uint8Array,
  wanted: string,
  result: Result,
): Extract<Result, { ok: true }> {
  const decoded: Decoded = result;
  if (decoded.ok) return result as Extract<Result, { ok: true }>;
  if (decoded.reason === 'wrong-format' || bytes.length === 0) throw wrongKind(path, bytes, wanted);
  throw fileError('read', path, decoded.message);
}
