// The requests that a computer makes about one robot.
import { Memory } from '@bw/r42-vm';
import { type Computer, Io, type Item, Rules } from '@bw/server-core';
import { imageOf, type Role, Side } from './role.ts';

/** How far X and Y go while a robot's centre is in its zone. */
const ZONE_REACH = 5;
const RESET = 0;

/** What the sensors of a live robot say. */
export interface Status {
  readonly x: number;
  readonly y: number;
  readonly side: Side;
  readonly inZone: boolean;
  readonly missiles: number;
  readonly tools: readonly Item[];
}

export function isInZone(x: number, y: number): boolean {
  return Math.abs(x) <= ZONE_REACH && Math.abs(y) <= ZONE_REACH;
}

/** The tools that a `TOOLS` word names. */
export function toolsIn(word: number): Item[] {
  return Rules.Tools.filter((tool) => word & (1 << tool));
}

/** Gives `undefined` for a dead robot. */
export async function readStatus(computer: Computer, id: number): Promise<Status | undefined> {
  const answer = await computer.readRobotMemory(id, Io.X, Io.TOOLS - Io.X + 1);
  if (!answer.ok) return undefined;
  const signed = (address: number): number => (answer.words[address - Io.X] << 16) >> 16;
  const x = signed(Io.X);
  const y = signed(Io.Y);
  return {
    x,
    y,
    side: x < 0 ? Side.Left : Side.Right,
    inZone: isInZone(x, y),
    missiles: signed(Io.MISSILES),
    tools: toolsIn(signed(Io.TOOLS)),
  };
}

/** Leaves the processor resetting for ever, and the motor and the tool off. */
export async function halt(computer: Computer, id: number): Promise<void> {
  await computer.writeRobotMemory(id, 0, [RESET], 0);
  await computer.writeRobotMemory(id, Io.SPEED, new Uint16Array(Io.ACTIVE - Io.SPEED + 1));
}

/** No sensor counts sticks, but a write to a missing one is refused. The robot must be halted. */
export async function hasSticks(computer: Computer, id: number, sticks: number): Promise<boolean> {
  return (await computer.writeRobotMemory(id, (sticks - 1) * Memory.PageWords, [RESET])).ok;
}

/** Starts a role's program, wherever the robot is. Fails if it is dead or short of sticks. */
export async function start(computer: Computer, id: number, role: Role): Promise<boolean> {
  return (await computer.writeRobotMemory(id, 0, imageOf(role), 0)).ok;
}

/** Its wreck gives back the price of a robot to whoever digs it. */
export async function scrap(computer: Computer, id: number): Promise<void> {
  await computer.writeRobotMemory(id, Io.ALIVE, [0]);
}
