import { Io, Item, Memory } from '@bw/r42-vm';
import { type Machine, openProcessor, type Processor, sealProcessor } from '@bw/r42-vm/internal';
import { rectContains } from '@bw/terrain/internal';
import { ROBOT_IDS } from '../rules.ts';
import type { Draft, DraftComputer } from './draft.ts';
import {
  keepIfSame,
  type Mutable,
  type RobotMotion,
  type RobotRecord,
  type RobotState,
} from './state.ts';

/** A robot in a draft: its state, then what is worked out from it and never sealed. */
export interface Robot extends Mutable<RobotRecord>, Mutable<RobotMotion> {
  /** A number from 1 that no other robot of the match has, and that marks its pixels. */
  readonly key: number;
  /** Its place in the draft's order of creation. */
  readonly tag: number;
  wrecked: boolean;
  readonly owner: DraftComputer;
  readonly processor: Processor;
  sealed: RobotState;
  /** Whether it can fall, or `undefined` when something under it changed. */
  falling: boolean | undefined;
  /** The way (-1 or 1, else 0) in which it last failed to step from here, and the cells to blame. */
  blockedWay: number;
  levelObstacle: number;
  climbObstacle: number;
  acidPixels: number;
  /** A ray has met it in this cycle. */
  stunned: boolean;
  /** The last cycle on which a transfer held its motor. */
  heldAt: number;
  /** While it rests: the cycle up to which its `nop` is counted, and the one that wakes it. Else -1. */
  countedTo: number;
  wakeAt: number;
  /** See coasting.ts: what each counter gains in a cycle, and the cycles up to which it has. */
  workRate: number;
  rollRate: number;
  fallRate: number;
  workedTo: number;
  movedTo: number;
  /** What the camera last measured, the cycle that it saw the end of (or -1), and where it ended. */
  distance: number;
  lookedAt: number;
  sightX: number;
  sightY: number;
  /** The pixel at the tip, and its cell; or a `tipIndex` of 0, after a move of the robot or its arm. */
  tipX: number;
  tipY: number;
  tipIndex: number;
}

// Where each control word lies in the arena, from the start of a processor's RAM.
export const SPEED: number = Io.SPEED - Memory.Words;
export const ARM: number = Io.ARM - Memory.Words;
export const CAMERA: number = Io.CAMERA - Memory.Words;
export const TOOL: number = Io.TOOL - Memory.Words;
export const ACTIVE: number = Io.ACTIVE - Memory.Words;
export const TURNS: number = Io.TURNS - Memory.Words;
export const SOS: number = Io.SOS - Memory.Words;
export const ALIVE: number = Io.ALIVE - Memory.Words;
export const VPLA: number = Io.VPLA - Memory.Words;

export function control(draft: Draft, robot: Robot, word: number): number {
  return draft.machine.words[robot.processor.ram + word];
}

export function signedControl(draft: Draft, robot: Robot, word: number): number {
  return (control(draft, robot, word) << 16) >> 16;
}

export function setControl(draft: Draft, robot: Robot, word: number, value: number): void {
  draft.machine.words[robot.processor.ram + word] = value;
}

export function robotKey(race: number, id: number): number {
  return race * ROBOT_IDS + id + 1;
}

/** Whether its processor, motor and tool run in this cycle. */
export function isRunning(robot: Robot): boolean {
  return !robot.paralysed && !robot.owner.dead;
}

export function isInOwnZone(draft: Draft, robot: Robot): boolean {
  return rectContains(robot.owner.zone, robot.x, robot.y, draft.ground.width);
}

export function carriesTool(robot: Robot, item: number): boolean {
  return item <= Item.Launch && ((robot.tools >> item) & 1) === 1;
}

export function openRobot(
  machine: Machine,
  state: RobotState,
  owner: DraftComputer,
  tag: number,
): Robot {
  const { record } = state;
  const key = robotKey(record.race, record.id);
  // Written out, because a spread would give the hottest objects of the game a slow shape.
  return {
    processor: openProcessor(machine, state.processor, tag),
    tag,
    wrecked: false,
    owner,
    paralysed: record.paralysed,
    stunned: false,
    falling: undefined,
    tools: record.tools,
    tool: record.tool,
    mountLeft: record.mountLeft,
    work: state.work,
    target: state.target,
    workRate: 0,
    rollRate: 0,
    fallRate: 0,
    workedTo: 0,
    movedTo: 0,
    distance: 0,
    lookedAt: -1,
    sightX: 0,
    sightY: 0,
    tipX: 0,
    tipY: 0,
    tipIndex: 0,
    roll: state.roll,
    fall: state.fall,
    heldAt: -1,
    blockedWay: 0,
    levelObstacle: 0,
    climbObstacle: 0,
    health: record.health,
    acidPixels: 0,
    x: state.x,
    y: state.y,
    steps: state.steps,
    key,
    race: record.race,
    id: record.id,
    missiles: record.missiles,
    launchReadyAt: record.launchReadyAt,
    sosReadyAt: record.sosReadyAt,
    transfers: record.transfers,
    transferLeft: record.transferLeft,
    countedTo: -1,
    wakeAt: -1,
    sealed: state,
  };
}

export function sealRobot(machine: Machine, robot: Robot): RobotState {
  const { race, id, health, tools, missiles, tool, mountLeft } = robot;
  const { launchReadyAt, sosReadyAt, paralysed, transfers, transferLeft } = robot;
  const record = keepIfSame(robot.sealed.record, {
    race,
    id,
    health,
    tools,
    missiles,
    tool,
    mountLeft,
    launchReadyAt,
    sosReadyAt,
    paralysed,
    transfers,
    transferLeft,
  });
  const { x, y, roll, fall, steps, work, target } = robot;
  const processor = sealProcessor(machine, robot.processor);
  robot.sealed = keepIfSame(robot.sealed, {
    x,
    y,
    roll,
    fall,
    steps,
    work,
    target,
    record,
    processor,
  });
  return robot.sealed;
}
