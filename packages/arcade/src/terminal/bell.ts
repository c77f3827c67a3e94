import type { Note } from '@retro/boa';

/** A terminal has one note, so a tune comes down to its rhythm. */
export function ringBell(tune: readonly Note[]): void {
  let delay = 0;
  for (const [, milliseconds] of tune) {
    setTimeout(() => process.stdout.write('\x07'), delay);
    delay += milliseconds;
  }
}
