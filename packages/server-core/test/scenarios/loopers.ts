import { createWorld, Item, placeRobot } from '@bw/server-core';
import { Material } from '@bw/terrain';
import { program } from '../programs.ts';
import { flatMap, LEVEL, wall } from '../stage.ts';

const { Build, Hammer, Launch, Stun } = Item;
const SENSORS = [
  'TOUCH',
  'TOUCH',
  'TOUCH',
  'DISTANCE',
  'DISTANCE',
  'TOUCH_ID',
  'TOUCH_VPLA',
  'HEALTH',
];

const sideways = ({ pick }) => pick(0, 180) + pick(0, 0, 0, 11, -11, 90);

/** A loop that comes back to the same memory while its readings do, and counts each change in them. */
function steadyProgram(dice, tool) {
  const { int, pick, times } = dice;
  const step = () =>
    pick(
      `move ${sideways(dice)}, (ARM)|nop ${int(1, 6)}`,
      `move ${sideways(dice)}, (${pick('ARM', 'CAMERA')})|add (${pick(...SENSORS)}), (sum), (sum)`,
      `move 0, (ACTIVE)|move 1, (ACTIVE)|nop ${int(1, 6)}`,
    );
  return `move ${tool}, (TOOL)|move ${pick(0, 1, 1)}, (ACTIVE)
    lap: move (sum), (was)|move 0, (sum)|${times(1, 4, step).join('|')}
    sub (sum), (was), (was)|jnz (was), changed|jnz 1, lap
    changed: add (sum), (changes), (changes)|jnz 1, lap
    sum: .word 0|was: .word 0|changes: .word 0`;
}

/** Does one thing now and then, with time between for its neighbours to have no turn. */
function restlessProgram(dice, tool) {
  const { int, pick, times } = dice;
  const use = () =>
    `move ${tool}, (TOOL)|move ${sideways(dice)}, (ARM)|move 1, (ACTIVE)|nop ${int(5, 110)}|move 0, (ACTIVE)`;
  const roll = () => `move ${pick(42, -42)}, (SPEED)|nop ${int(10, 90)}|move 0, (SPEED)`;
  const act = () => pick(use, use, roll, () => 'add (VPLA), 1, (VPLA)')();
  return `loop: ${times(2, 5, () => `nop ${int(150, 400)}|${act()}`).join('|')}|jnz 1, loop`;
}

/** A row of robots and walls, close together: some in steady loops, and some to disturb them. */
export function looperWorld(dice) {
  const { int, pick, oneIn } = dice;
  const [robots, paint] = [[], []];
  for (let x = 70, left = int(2, 4); left > 0; left--) {
    const restless = robots.length === 1 || oneIn(4);
    const tool = restless
      ? pick(Build, Hammer, Hammer, Launch, Stun)
      : pick(Hammer, Hammer, Hammer, Launch, Stun);
    const source = (restless ? restlessProgram : steadyProgram)(dice, tool);
    robots.push({ race: 0, x, y: LEVEL, tools: [tool], missiles: 3, program: program(source) });
    const gap = pick(0, 1, 1, 1, 2, int(3, 25));
    if (gap > 0 && gap < 3 && !oneIn(4)) paint.push(wall(Material.Metal, x + 6, gap));
    x += 11 + gap;
  }
  const timings = {
    toolChange: int(1, 9),
    dig: int(8, 14),
    build: int(3, 11),
    reload: pick(6, 300),
  };
  const empty = createWorld({ terrain: flatMap({ sites: [10], paint }), timings, cycles: 1680 });
  return (oneIn(2) ? robots : robots.toReversed()).reduce(placeRobot, empty);
}
