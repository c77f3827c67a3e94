// The loop of a learning agent: reset, step and score, on only what the player's own requests tell it.
import { type ComputerRequest, playRound } from '@bw/server-core';
import { MOVES, type Move, orderOf } from './moves.ts';
import { openQuarry, RACE } from './quarry.ts';

const ROUNDS = 120;

/** The energy that the player is told it has, after keeping to one move. */
function episode(move: Move): number {
  let world = openQuarry();
  let score = 0;
  for (let round = 0; round < ROUNDS; round++) {
    const request: ComputerRequest = round === 0 ? orderOf(move) : { type: 'readGameInfo' };
    const step = playRound(world, [request]);
    const answer = step.responses[RACE];
    if (answer && 'energy' in answer) score = answer.energy;
    world = step.world;
  }
  return score;
}

export function scoreMoves(): string[] {
  return MOVES.map((move) => `${move} ends with ${episode(move)} energy`);
}
