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

export function refusing<T>(decode: () => T): T | DecodeFailure {
  try {
    return decode();
  } catch (error) {
    if (error instanceof Refusal)
      return { ok: false, reason: error.reason, message: error.message };
    throw error;
  }
}
