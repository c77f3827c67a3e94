// The visitor's programs. Each has an entry of its own, so that two tabs do not undo each other's work.
import { readStored, store, storedUnder } from '../storage.ts';

const ENTRY = 'program:';

export function savedNames(): string[] {
  return storedUnder(ENTRY).sort(new Intl.Collator('en', { numeric: true }).compare);
}

export function savedSource(name: string): string | undefined {
  return readStored(ENTRY + name);
}

/** With no source, it deletes the program. It says whether the browser let it. */
export function saveSource(name: string, source: string | undefined): boolean {
  return store(ENTRY + name, source);
}
