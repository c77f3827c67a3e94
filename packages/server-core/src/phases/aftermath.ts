import { Io, Item } from '@bw/r42-vm';
import { Material } from '@bw/terrain';
import { ACID_CYCLES, MAX_SOS, SOS_CYCLES } from '../rules.ts';
import { bodyPixels, pixelsInAcid } from '../world/body.ts';
import { setTransfers } from '../world/cargo.ts';
import { control, setControl } from '../world/controls.ts';
import type { Draft, DraftComputer, Robot } from '../world/draft.ts';
import { announceRobot, hurtRobot, isDecided, isStunned, killComputer } from '../world/harm.ts';
import { setOrders } from '../world/inventory.ts';
import { removeRobot, setParalysed } from '../world/robot.ts';
import { changePixel, materialOn } from '../world/scene.ts';
import { hasCome, isEvery, setCounter } from '../world/time.ts';

/** The first half of phase 6: a computer at 0 health dies, with its orders and transfers. */
export function settleComputer(draft: Draft, computer: DraftComputer): void {
  if (computer.health > 0 || computer.dead) return;
  killComputer(draft, computer);
  setOrders(draft, computer, []);
  computer.making = Item.None;
  setCounter(computer.makingLeft, 0);
  computer.robotWaiting = false;
  for (const robot of draft.robots.filter(({ owner }) => owner === computer)) {
    setTransfers(draft, robot, []);
    setCounter(robot.transferLeft, 0);
  }
  draft.over = isDecided(draft.computers);
}

function wreck(draft: Draft, robot: Robot): void {
  removeRobot(draft, robot);
  for (const pixel of bodyPixels(draft, robot)) {
    if (materialOn(draft, pixel) === Material.Empty) changePixel(draft, pixel, Material.Metal);
  }
}

function callOwner(draft: Draft, robot: Robot): void {
  const { owner } = robot;
  if (owner.dead || !hasCome(draft, robot.sosReadyAt)) return;
  robot.sosReadyAt = draft.cycle + SOS_CYCLES;
  setControl(draft, robot, Io.SOS, 0);
  if (owner.sos.length < MAX_SOS) owner.sos = [...owner.sos, robot.id];
  announceRobot(draft, 'sos', robot);
}

/** The second half of phase 6: a robot suffers acid, and dies if it must, or else sends its SOS. */
export function settleRobot(draft: Draft, robot: Robot): void {
  const acid = pixelsInAcid(robot);
  if (acid > 0 && isEvery(draft, ACID_CYCLES)) hurtRobot(draft, robot, acid, 'acid');
  if (control(draft, robot, Io.ALIVE) === 0) hurtRobot(draft, robot, robot.health, 'suicide');
  if (robot.health === 0) {
    wreck(draft, robot);
  } else {
    if (control(draft, robot, Io.SOS) !== 0) callOwner(draft, robot);
    setParalysed(draft, robot, isStunned(robot));
  }
}
