import { safeText } from '@private/shell';
import { listed } from '../terminal/format.ts';
import type { Manifest } from './format.ts';

const FLAGS = ['maps', 'seed', 'style', 'width', 'height', 'cycles'] as const;

/** The first thing that keeps a stored tournament from going on as the wanted one. */
export function differenceBetween(stored: Manifest, wanted: Manifest): string | undefined {
  const [names, wantedNames] = [stored, wanted].map(({ entrants }) =>
    entrants.map(({ name }) => safeText(name)),
  );
  if (names.join('\n') !== wantedNames.join('\n'))
    return `its entrants are ${listed(names)}, in that order`;
  const flag = FLAGS.find((each) => stored[each] !== wanted[each]);
  if (flag !== undefined)
    return stored[flag] === undefined ? `it has no --${flag}` : `it has --${flag} ${stored[flag]}`;
  const changed = stored.entrants.findIndex(
    ({ fingerprint }, place) => fingerprint !== wanted.entrants[place].fingerprint,
  );
  if (changed >= 0) return `${names[changed]} has changed since it began`;
  return stored.rules === wanted.rules
    ? undefined
    : `it plays by version ${stored.rules} of the rules`;
}
