// What the page says of the match on screen.

import { grouped } from '@private/checks';
import { fileStem } from '../../shared/files.ts';
import { parseBots, parseForks } from './choices.ts';
import type { Job } from './jobs.ts';

const versus = (names: readonly string[]): string => names.join(' v ');

/** Where it comes from, and each of its forks: a sentence for each. */
export function describeOrigin({ choices, file }: Job): string[] {
  const { bots, style, seed, forks } = choices;
  return [
    file
      ? `From the file “${file.name}”.`
      : `${versus(parseBots(bots))}, on the ${style} map of seed ${seed}.`,
    ...parseForks(forks).map((it) => `Forked on cycle ${grouped(it.cycle)}: ${versus(it.bots)}.`),
  ];
}

/** Such as `raider-v-guard-flat-7-fork-8400.bwr`. */
export function replayFileName({ choices, file }: Job, names: readonly string[]): string {
  const fork = parseForks(choices.forks).at(-1);
  const origin = file?.name.replace(/\.bwr$/i, '') ?? `${choices.style} ${choices.seed}`;
  const title = file && !fork ? origin : `${versus(names)} ${origin}`;
  return `${fileStem(title)}${fork ? `-fork-${fork.cycle}` : ''}.bwr`;
}
