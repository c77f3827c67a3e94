import { scoreMoves } from './episode.ts';
import { type Move, play } from './moves.ts';
import { openQuarry } from './quarry.ts';
import { chooseMove, energyOf, hasRobot } from './search.ts';

const TURNS = 6;
const start = openQuarry();

for (const depth of [1, 3]) {
  let world = start;
  const moves: Move[] = [];
  while (moves.length < TURNS && hasRobot(world)) {
    const move = chooseMove(world, depth);
    moves.push(move);
    world = play(world, move);
  }
  const fate = hasRobot(world) ? 'lives' : 'is lost';
  console.log(`Looking ${depth} ahead: ${moves.join(', ')}.`);
  console.log(`  The robot ${fate}, and has dug ${energyOf(world) - energyOf(start)} energy.`);
}
console.log(`Keeping to one move: ${scoreMoves().join(', and ')}.`);
