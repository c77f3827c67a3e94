import { programBot } from '@bw/bots';
import { decodeObject, encodeObject } from '@bw/r42-asm';
import type { Bot } from '@bw/server-core';
import { explainError, UserError } from '@private/shell';
import { readProgram } from '../files/program.ts';

/** A `.s` or `.o` file as text that JSON can carry. A kit that no robot can have is refused now. */
export function packProgram(path: string): string {
  const object = readProgram(path);
  try {
    programBot(object);
  } catch (error) {
    throw new UserError(`${path}: ${explainError(error)}`);
  }
  // Comments and paths make no difference to a match.
  return Buffer.from(encodeObject({ ...object, sources: [], lines: [] })).toString('base64');
}

export function packedProgramBot(packed: string): Bot {
  const decoded = decodeObject(Buffer.from(packed, 'base64'));
  if (!decoded.ok) throw new Error(decoded.message);
  return programBot(decoded.object);
}
