import { Item } from '@bw/r42-vm';
import { Material } from '@bw/terrain';
import { cellAt } from '@bw/terrain/internal';
import { ACID_CYCLES, MAX_SOS, SOS_CYCLES } from '../rules.ts';
import { BODY, moveBody, VANISH } from '../world/body.ts';
import { stopCoasting } from '../world/coasting.ts';
import type { Draft, DraftComputer } from '../world/draft.ts';
import { announce, hurtRobot } from '../world/harm.ts';
import { ALIVE, control, type Robot, SOS, setControl } from '../world/robot.ts';
import { restIfIdle, wake } from '../world/roster.ts';
import { changeGround, materialOf } from '../world/scene.ts';
import { isDecided } from '../world/world.ts';

function shutDown(draft: Draft, computer: DraftComputer): void {
  computer.dead = true;
  Object.assign(computer.state, {
    orders: [],
    making: Item.None,
    makingLeft: 0,
    robotWaiting: false,
  });
  for (const robot of draft.robots.filter(({ owner }) => owner === computer)) {
    wake(draft, robot);
    stopCoasting(draft, robot);
    robot.transfers = [];
    robot.transferLeft = 0;
  }
  draft.roster.stale = true;
  draft.over = isDecided(draft.computers.map(({ state }) => state));
}

function wreck(draft: Draft, robot: Robot): void {
  moveBody(draft, robot, VANISH);
  for (const offset of BODY) {
    const x = robot.x + offset.x;
    const y = robot.y + offset.y;
    if (materialOf(cellAt(draft.ground, x, y)) === Material.Empty)
      changeGround(draft, x, y, Material.Metal);
  }
  robot.wrecked = true;
  draft.robots = draft.robots.filter((other) => other !== robot);
  draft.robotsByKey.delete(robot.key);
  draft.roster.stale = true;
}

function callOwner(draft: Draft, robot: Robot): void {
  if (draft.cycle < robot.sosReadyAt) return;
  robot.sosReadyAt = draft.cycle + SOS_CYCLES;
  setControl(draft, robot, SOS, 0);
  const { state } = robot.owner;
  if (state.sos.length < MAX_SOS) state.sos = [...state.sos, robot.id];
  announce(draft, 'sos', robot);
}

function passParalysisOn(draft: Draft, robot: Robot): void {
  if (robot.paralysed !== robot.stunned) {
    draft.roster.stale = true;
    wake(draft, robot);
    stopCoasting(draft, robot);
  }
  robot.paralysed = robot.stunned;
  robot.stunned = false;
}

/** Says whether the robot will need this phase again on the next cycle. */
function settle(draft: Draft, robot: Robot, acidBites: boolean): boolean {
  if (acidBites && robot.acidPixels > 0) hurtRobot(draft, robot, robot.acidPixels, 'acid');
  if (control(draft, robot, ALIVE) === 0) hurtRobot(draft, robot, robot.health, 'suicide');
  if (robot.health === 0) {
    wreck(draft, robot);
    return false;
  }
  const calling = control(draft, robot, SOS) !== 0 && !robot.owner.dead;
  if (calling) callOwner(draft, robot);
  passParalysisOn(draft, robot);
  // Any cycle would do to look for rest; this one has to visit every robot anyway.
  if (acidBites) restIfIdle(draft, robot);
  return calling || robot.paralysed;
}

/** Phase 6: acid, deaths and SOS. */
export function runAftermath(draft: Draft): void {
  const acidBites = draft.cycle % ACID_CYCLES === 0;
  if (!acidBites && !draft.eventful) return;
  for (const computer of draft.computers) {
    if (computer.state.health === 0 && !computer.dead) shutDown(draft, computer);
  }
  let unfinished = false;
  for (const robot of draft.robots) unfinished = settle(draft, robot, acidBites) || unfinished;
  draft.eventful = unfinished;
}
