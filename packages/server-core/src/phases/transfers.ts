import { Item } from '@bw/r42-vm';
import { holdMotor, isInOwnZone } from '../world/body.ts';
import { cargoAfter, cargoOf, changeTool, setCargo, setTransfers } from '../world/cargo.ts';
import type { Draft, Robot } from '../world/draft.ts';
import { changeStock } from '../world/inventory.ts';
import { countDown, setCounter } from '../world/time.ts';

/** The first transfer that need not wait for the factory, or -1. */
function firstReady({ transfers, owner }: Robot): number {
  return transfers.findIndex(({ item, change }) => change < 0 || owner.stock[item] > 0);
}

/** Launches and passing over can leave a transfer with nothing to take or no room: it is dropped. */
function beginTransfer(draft: Draft, robot: Robot): void {
  for (let next = firstReady(robot); next >= 0; next = firstReady(robot)) {
    const transfer = robot.transfers[next];
    setTransfers(draft, robot, robot.transfers.toSpliced(next, 1));
    if (cargoAfter(draft.rules, cargoOf(robot), transfer)) {
      setTransfers(draft, robot, [transfer, ...robot.transfers]);
      setCounter(robot.transferLeft, draft.rules.timings.transfer);
      if (transfer.change > 0) changeStock(draft, robot.owner, transfer.item, -1);
      return;
    }
  }
}

function finishTransfer(draft: Draft, robot: Robot): void {
  const [transfer, ...later] = robot.transfers;
  setTransfers(draft, robot, later);
  const cargo = cargoAfter(draft.rules, cargoOf(robot), transfer);
  if (cargo === undefined) return;
  setCargo(draft, robot, cargo);
  if (transfer.item === robot.tool) changeTool(draft, robot, Item.None);
  if (transfer.change < 0) changeStock(draft, robot.owner, transfer.item, 1);
}

/** The second half of phase 1. */
export function runTransfers(draft: Draft, robot: Robot): void {
  if (robot.transferLeft.value === 0 && isInOwnZone(draft, robot)) beginTransfer(draft, robot);
  holdMotor(draft, robot, robot.transferLeft.value > 0);
  if (robot.held && countDown(draft, robot.transferLeft)) finishTransfer(draft, robot);
}
