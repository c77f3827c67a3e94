import { createBoa, type Direction, stepBoa, suggestBoaMove } from '@retro/boa';
import type { Submission } from './check.ts';

/** Stands in for a person: it steers until it has `enough` points, then lets the boa crash. */
export function playAndRecord(seed: string, enough: number): Submission {
  const turns: (Direction | null)[] = [];
  let boa = createBoa({ seed });
  while (boa.status === 'waiting' || boa.status === 'playing') {
    const turn = boa.score < enough ? suggestBoaMove(boa) : null;
    turns.push(turn);
    boa = stepBoa(boa, turn);
  }
  return { seed, turns, score: boa.score };
}
