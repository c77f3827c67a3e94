import { isIntegerIn, isObject } from '@private/checks';
import { decodeText } from '@private/shell';

/** The best score for each way of playing. */
export type Scores = Readonly<Record<string, number>>;

const FORMAT = 'boa-records';
const VERSION = 1;

function parseJson(text: string): unknown {
  try {
    return JSON.parse(text);
  } catch {
    return undefined;
  }
}

export function decodeScores(bytes: Uint8Array): Scores | 'damaged' | 'newer' {
  const file = parseJson(decodeText(bytes));
  if (!isObject(file) || file.format !== FORMAT) return 'damaged';
  if (isIntegerIn(file.version, VERSION + 1, Number.MAX_SAFE_INTEGER)) return 'newer';
  const { version, records } = file;
  if (version !== VERSION || !isObject(records) || Array.isArray(records)) return 'damaged';
  const isScore = (score: unknown): boolean => isIntegerIn(score, 0, Number.MAX_SAFE_INTEGER);
  return Object.values(records).every(isScore) ? (records as Scores) : 'damaged';
}

export function encodeScores(records: Scores): string {
  return `${JSON.stringify({ format: FORMAT, version: VERSION, records }, undefined, 2)}\n`;
}
