import { inspectWorld, listRobots, type World } from '@bw/server-core';
import { MOVES, type Move, play } from './moves.ts';
import { RACE } from './quarry.ts';

export function energyOf(world: World): number {
  return inspectWorld(world).computers[RACE].energy;
}

export function hasRobot(world: World): boolean {
  return listRobots(world).length > 0;
}

/** The most energy that some more moves can lead to. Nothing makes up for a lost robot. */
function prospects(world: World, depth: number): number {
  if (!hasRobot(world)) return 0;
  if (depth === 0) return energyOf(world);
  return Math.max(...MOVES.map((move) => prospects(play(world, move), depth - 1)));
}

/** Tries every sequence of `depth` moves, and gives the first move of the best. */
export function chooseMove(world: World, depth: number): Move {
  const scores = MOVES.map((move) => prospects(play(world, move), depth - 1));
  return MOVES[scores.indexOf(Math.max(...scores))];
}
