import { cargoOf, changeCargo, fits } from '../world/cargo.ts';
import { summonMotor } from '../world/coasting.ts';
import type { Draft } from '../world/draft.ts';
import { changeStock } from '../world/inventory.ts';
import { isInOwnZone, type Robot } from '../world/robot.ts';
import { rosterOf } from '../world/roster.ts';

/** The first transfer that need not wait for the factory, or -1. */
function firstReady({ transfers, owner }: Robot): number {
  for (let i = 0; i < transfers.length; i++) {
    if (transfers[i].change < 0 || owner.state.stock[transfers[i].item] > 0) return i;
  }
  return -1;
}

/** Launches and passing over can leave a transfer with nothing to take or no room: it is dropped. */
function beginTransfer(draft: Draft, robot: Robot): void {
  for (let next = firstReady(robot); next >= 0; next = firstReady(robot)) {
    const transfer = robot.transfers[next];
    robot.transfers = robot.transfers.toSpliced(next, 1);
    if (fits(cargoOf(robot), transfer)) {
      robot.transfers = [transfer, ...robot.transfers];
      robot.transferLeft = draft.rules.timings.transfer;
      if (transfer.change > 0) changeStock(robot.owner.state, transfer.item, -1);
      return;
    }
  }
}

function finishTransfer(draft: Draft, robot: Robot): void {
  const [transfer, ...later] = robot.transfers;
  robot.transfers = later;
  draft.roster.stale = true;
  if (!fits(cargoOf(robot), transfer)) return;
  changeCargo(draft, robot, transfer);
  if (transfer.change < 0) changeStock(robot.owner.state, transfer.item, 1);
}

/** The second half of phase 1. */
export function runTransfers(draft: Draft): void {
  const { transferring } = rosterOf(draft);
  for (let i = 0; i < transferring.length; i++) {
    const robot = transferring[i];
    if (robot.transferLeft === 0 && isInOwnZone(draft, robot)) beginTransfer(draft, robot);
    if (robot.transferLeft === 0) continue;
    robot.heldAt = draft.cycle;
    summonMotor(draft, robot);
    if (--robot.transferLeft === 0) finishTransfer(draft, robot);
  }
}
