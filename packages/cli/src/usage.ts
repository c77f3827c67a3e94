import { UsageError } from '@private/shell';

/** Options that a library's message may begin with, and that have a flag of the same name. */
const FLAG = /^(?=(width|height|maps|players|queue|withdraw) must )/;

/** A library's `RangeError` is about an argument, which here came from the command line. */
export function asUsageError(error: unknown): never {
  throw error instanceof RangeError ? new UsageError(error.message.replace(FLAG, '--')) : error;
}
