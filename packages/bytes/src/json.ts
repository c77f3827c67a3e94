import { checkInteger, checkString, isObject } from '@private/checks';
import { type DecodeFailure, demandKnown, demandValid, Refusal, refusing } from './refusal.ts';

export interface JsonFormat {
  /** With its article, for messages: `a saved game of Kafka`. */
  readonly name: string;
  /** The value of the `format` field. */
  readonly format: string;
  /** The version written. Every version from 1 to this one is read. */
  readonly version: number;
  /** The function that writes it, for messages. */
  readonly writer: string;
  readonly maxCharacters: number;
}

export function writeJson({ format, version }: JsonFormat, fields: object): string {
  return JSON.stringify({ format, version, ...fields });
}

function parse({ name, format, maxCharacters }: JsonFormat, text: string): unknown {
  if (text.length > maxCharacters) {
    const sizes = `at most ${maxCharacters} characters, and this has ${text.length}`;
    throw new Refusal('too-large', `${name} has ${sizes}`);
  }
  try {
    // Trimming also removes a byte order mark.
    return JSON.parse(text.trim());
  } catch (error) {
    // The engine quotes the text, which must not reach a terminal as control characters.
    const cause = (error as Error).message.replace(/\p{Cc}/gu, ' ');
    const reason = text.includes(`"${format}"`) ? 'damaged' : 'wrong-format';
    throw new Refusal(reason, `this is not whole JSON: ${cause}`);
  }
}

/**
 * Checks the format and the version, and gives the fields to `read`, typed as they were written.
 * It must check each: what an argument check throws there becomes a refusal as `damaged`.
 */
export function readJson<Stored, Result>(
  format: JsonFormat,
  json: string,
  read: (stored: Stored) => Result,
): Result | DecodeFailure {
  checkString('json', json);
  return refusing(() => {
    const stored = parse(format, json);
    if (!isObject(stored) || stored.format !== format.format) {
      const wanted = `"format" must be "${format.format}", as ${format.writer} writes it`;
      throw new Refusal('wrong-format', `this is not ${format.name}: ${wanted}`);
    }
    return demandValid(() => {
      demandKnown(format, checkInteger('version', stored.version, 1));
      return read(stored as Stored);
    });
  });
}
