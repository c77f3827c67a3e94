import { showNotice } from './dom.ts';
import type { Fields, Values } from './fields.ts';

/** Long values go in the hash, which is not sent to the server and so escapes its limits. */
type Part = 'search' | 'hash';

const LONGEST_QUOTE = 40;
// Safari throws when a page rewrites its address more than 100 times in 30 seconds.
const WRITE_INTERVAL_MS = 350;

let unwritten: URL | undefined;
let isResting = false;

/** The options in the page's address. One that is not allowed gets a notice and its default. */
export function readUrl<Of extends Fields>(fields: Of, part: Part = 'search'): Values<Of> {
  const parameters = new URLSearchParams(location[part].slice(1));
  const problems: string[] = [];
  const entries = Object.entries(fields).map(([name, { parse, allowed, fallback }]) => {
    const text = parameters.get(name);
    if (text === null) return [name, fallback];
    const value = parse(text);
    if (value === undefined) {
      const quote = text.length > LONGEST_QUOTE ? `${text.slice(0, LONGEST_QUOTE)}…` : text;
      problems.push(`The link’s ${name}, “${quote}”, was ignored: it must be ${allowed}.`);
    }
    return [name, value ?? fallback];
  });
  if (problems.length > 0) showNotice(...problems);
  return Object.fromEntries(entries);
}

function flush(): void {
  isResting = unwritten !== undefined;
  if (!unwritten) return;
  history.replaceState(history.state, '', unwritten);
  unwritten = undefined;
  setTimeout(flush, WRITE_INTERVAL_MS);
}

export function currentAddress(): string {
  return unwritten?.href ?? location.href;
}

/** Puts in the page's address the options that differ from their defaults. */
export function writeUrl<Of extends Fields>(
  fields: Of,
  values: Values<Of>,
  part: Part = 'search',
): void {
  const changed = Object.keys(fields).filter((name) => values[name] !== fields[name].fallback);
  unwritten ??= new URL(location.href);
  unwritten[part] = `${new URLSearchParams(changed.map((name) => [name, `${values[name]}`]))}`;
  if (!isResting) flush();
}
