import { inspectWorld, standings, type World } from '@bw/server-core';
import { describeOutcome } from '../../outcome.ts';

/** What is said at the end of a recording. */
export interface Verdict {
  /** Who won and why. */
  readonly headline: string;
  /** Why the match stopped there. */
  readonly ending: string;
}

function endingOf(world: World): string {
  if (!world.over) return 'The recording stops here';
  const alive = inspectWorld(world).computers.filter(({ health }) => health > 0).length;
  if (alive === 0) return 'No computer is left';
  return alive === 1 && world.players > 1 ? 'One computer is left' : 'Time is up';
}

export function verdictOn(world: World, labels: readonly string[]): Verdict {
  const table = standings(world);
  const ending = endingOf(world);
  if (table.length === 1) return { headline: ending, ending: '' };
  return {
    headline: describeOutcome(table, labels, { over: world.over }),
    ending: table[1].rank === 1 ? `${ending}, and no figure parts them` : ending,
  };
}
