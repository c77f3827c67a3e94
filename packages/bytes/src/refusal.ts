/** Why bytes were refused. These codes are stable. */
export type DecodeReason = 'wrong-format' | 'newer-version' | 'truncated' | 'damaged' | 'too-large';

/** What a decoder returns for bytes that it cannot accept. */
export interface DecodeFailure {
  readonly ok: false;
  readonly reason: DecodeReason;
  /** The cause, for people. Its wording may change. */
  readonly message: string;
}

/** Thrown deep inside a decoder, and turned into a value by `refusing` at its top. */
export class Refusal extends Error {
  readonly reason: DecodeReason;

  constructor(reason: DecodeReason, message: string) {
    super(message);
    this.reason = reason;
  }
}

/** Refuses the bytes as damaged unless `condition` holds. */
export function demand(condition: boolean, problem: string): asserts condition {
  if (!condition) throw new Refusal('damaged', problem);
}

/** Refuses a file whose format is newer than the one that this release writes. */
export function demandKnown(format: { name: string; version: number }, version: number): void {
  if (version <= format.version) return;
  const versions = `in format ${version}, and this release reads up to ${format.version}`;
  throw new Refusal('newer-version', `this is ${format.name} ${versions}: upgrade to open it`);
}

/** Runs argument checks on stored values, and refuses as damaged what they throw on. */
export function demandValid<T>(check: () => T): T {
  try {
    return check();
  } catch (error) {
    const isCheck = error instanceof RangeError || error instanceof TypeError;
    throw isCheck ? new Refusal('damaged', error.message) : error;
  }
}

export function refusing<T>(decode: () => T): T | DecodeFailure {
  try {
    return decode();
  } catch (error) {
    if (error instanceof Refusal)
      return { ok: false, reason: error.reason, message: error.message };
    throw error;
  }
}
