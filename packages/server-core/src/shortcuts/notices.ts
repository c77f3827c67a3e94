// Cache invalidation: what a move, a pixel or a control makes stale, and whose rules it wakes.
import { Io, Item } from '@bw/r42-vm';
import { bankWord } from '@bw/r42-vm/internal';
import { Material } from '@bw/terrain';
import { offsetsAt, peekIndex, ROBOT_RADIUS, spotOf } from '@bw/terrain/internal';
import type { Pixel } from '../world/draft.ts';
import type { Move } from '../world/shapes.ts';
import { wakeWatchers } from './beams.ts';
import { type CachedDraft, type CachedRobot, cached } from './caches.ts';
import {
  obstacleBit,
  occupantOf,
  ROUND_A_BODY,
  ROUND_A_PIXEL,
  rememberedTip,
  toggleMark,
} from './cells.ts';
import {
  AFTERMATH,
  ARMS,
  FACTORIES,
  MISSILES,
  MOTORS,
  makeRoomFor,
  TRANSFERS,
  wake,
  wakePhase,
} from './schedule.ts';

const { SPEED, ARM, TOOL, ACTIVE, SOS, ALIVE } = Io;
const MOVE_REACH = ROBOT_RADIUS + 1;

function isSwitchedOn(draft: CachedDraft, robot: CachedRobot): boolean {
  return robot.tool !== Item.None && bankWord(draft.machine, robot.processor, ACTIVE) !== 0;
}

/** Only a tool that is switched on cares what is round it. */
function wakeTool(draft: CachedDraft, robot: CachedRobot): void {
  if (isSwitchedOn(draft, robot)) wake(draft, ARMS, robot);
}

/** Whether switching its tool off, or clearing its tip, would leave anything to undo. */
function isAtWork({ work, victims }: CachedRobot): boolean {
  return work.value > 0 || cached(work).rate > 0 || victims !== undefined;
}

function wouldStartWork(draft: CachedDraft, robot: CachedRobot): boolean {
  if (!isSwitchedOn(draft, robot)) return false;
  if (!draft.rules.tools[robot.tool].needsContact) return true;
  const { index } = rememberedTip(draft, robot);
  return draft.ground.cells[index] !== Material.Empty;
}

/** Something that a ray or a missile can meet has changed within `reach` of a pixel. */
function noticeScene(draft: CachedDraft, x: number, y: number, reach: number): void {
  if (draft.watchers.length > 0) wakeWatchers(draft, x, y, reach);
  if (draft.missiles.length > 0) wakePhase(draft, MISSILES);
}

/** A tile that is still packed has no robot on it, so peeking is enough. */
function wakeNeighbours(draft: CachedDraft, robot: CachedRobot): void {
  const { starts, cells, width } = draft.ground;
  const offsets = offsetsAt(ROUND_A_BODY, robot.x, width);
  const centre = spotOf(robot.x, robot.y);
  for (let i = 0; i < offsets.length; i++) {
    const neighbour = occupantOf(draft, cells[peekIndex(starts, (centre + offsets[i]) | 0)]);
    if (neighbour === undefined) continue;
    wakeTool(draft, neighbour);
    wake(draft, MOTORS, neighbour);
  }
}

/** Before its x and y change. Its own motor is left to turns.ts. */
export function noticeMove(draft: CachedDraft, robot: CachedRobot, move: Move): void {
  const { ground } = draft;
  robot.acidPixels +=
    toggleMark(ground, robot, move.entered) - toggleMark(ground, robot, move.left);
  robot.tip.index = 0;
  robot.support = 0;
  wakeNeighbours(draft, robot);
  noticeScene(draft, robot.x, robot.y, MOVE_REACH);
  wakeTool(draft, robot);
  if (robot.acidPixels > 0) wake(draft, AFTERMATH, robot);
  if (robot.transfers.length > 0) wake(draft, TRANSFERS, robot);
  if (robot.blocksBirth) wakePhase(draft, FACTORIES);
  robot.blocksBirth = false;
}

export function noticePixel(draft: CachedDraft, { x, y, index }: Pixel, material: Material): void {
  noticeScene(draft, x, y, 0);
  const { starts, cells, width } = draft.ground;
  const offsets = offsetsAt(ROUND_A_PIXEL, x, width);
  const centre = spotOf(x, y);
  let told: CachedRobot | undefined;
  for (let i = 0; i < offsets.length; i++) {
    const robot = occupantOf(draft, cells[peekIndex(starts, (centre + offsets[i]) | 0)]);
    if (robot === undefined || robot === told) continue;
    told = robot;
    const isFilled = material !== Material.Empty;
    if (index === robot.tip.index && (isFilled || isAtWork(robot))) wakeTool(draft, robot);
    if (isFilled || index === robot.support || (robot.obstacles & obstacleBit(index)) !== 0)
      wake(draft, MOTORS, robot);
  }
}

export function noticeControl(draft: CachedDraft, robot: CachedRobot, address: number): void {
  if (address === ARM) robot.tip.index = 0;
  switch (address) {
    case ARM:
    case ACTIVE:
      if (isAtWork(robot) || wouldStartWork(draft, robot)) wake(draft, ARMS, robot);
      break;
    case SPEED:
      wake(draft, MOTORS, robot);
      break;
    case TOOL:
      wake(draft, ARMS, robot);
      break;
    case SOS:
    case ALIVE:
      wake(draft, AFTERMATH, robot);
      break;
  }
}

/** A robot starts or stops running. */
export function noticeRunning(draft: CachedDraft, robot: CachedRobot): void {
  draft.running = undefined;
  wake(draft, ARMS, robot);
  wake(draft, MOTORS, robot);
}

/** A robot has joined the draft or left it. */
export function noticePresence(draft: CachedDraft, robot: CachedRobot): void {
  makeRoomFor(draft, robot);
  draft.beamCarriers = undefined;
  noticeRunning(draft, robot);
  wake(draft, TRANSFERS, robot);
  wake(draft, AFTERMATH, robot);
  wakePhase(draft, FACTORIES);
}
