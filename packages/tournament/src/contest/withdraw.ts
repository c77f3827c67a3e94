import { existsSync } from 'node:fs';
import { locateBot } from '@bw/launch/internal';
import { listed } from '@private/checks';
import type { Manifest, Source } from '../folder/format.ts';
import { isSameBot } from './names.ts';

/** Who is in a tournament, and where they came from. */
export interface Roster {
  readonly manifest: Manifest;
  readonly sources: readonly Source[];
}

function nameOf(given: string, { manifest, sources }: Roster): string {
  const names = [...manifest.entrants, ...(manifest.leftOut ?? [])].map(({ name }) => name);
  if ([...names, ...sources.map(({ name }) => name)].includes(given)) return given;
  const found = existsSync(given) && sources.find((each) => isSameBot(locateBot(given), each));
  if (found) return found.name;
  throw new RangeError(`there is no ${given} to withdraw: the entrants are ${listed(names)}`);
}

/** Only the private folder keeps their names, so that the same list of bots does not bring them back. */
export function withdraw(
  manifest: Manifest,
  sources: readonly Source[],
  given: readonly string[] = [],
): Roster & { withdrawn: string[] } {
  const names = given.map((each) => nameOf(each, { manifest, sources }));
  const stays = ({ name }: { name: string }): boolean => !names.includes(name);
  const before = manifest.entrants;
  const entrants = before.filter(stays);
  const groups = manifest.groups
    ?.map((group) => group.map((place) => entrants.indexOf(before[place])))
    .filter((group) => !group.includes(-1));
  const marked = names.map((name) => {
    return { ...sources.find((each) => each.name === name), name, isWithdrawn: true };
  });
  return {
    manifest: { ...manifest, entrants, groups, leftOut: manifest.leftOut?.filter(stays) },
    sources: [...sources.filter(stays), ...marked],
    withdrawn: names,
  };
}
