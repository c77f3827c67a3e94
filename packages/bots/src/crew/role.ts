import { link, type R42Object } from '@bw/r42-asm';
import { Memory } from '@bw/r42-vm';
import { Item } from '@bw/server-core';

/** What a robot carries and runs. */
export interface Role {
  /** It is loaded and started at address 0. */
  readonly program: R42Object;
  /** Up to two, the main one first: a poor computer sends the robot out with that one alone. */
  readonly tools: readonly Item[];
  /** How many missiles it sets out with. Default: 0. */
  readonly missiles?: number;
  /** Sticks of RAM. Default: as many as the program fills. */
  readonly sticks?: number;
  /** Words to set before the program starts, by label. Default: none. */
  readonly settings?: Readonly<Record<string, number>>;
}

/** The values of the word `left` in heading.i. */
export const Side = { Right: 0, Left: -1 } as const;
export type Side = (typeof Side)[keyof typeof Side];

function withSettings(role: Role, settings: Role['settings']): Role {
  return { ...role, settings: { ...role.settings, ...settings } };
}

export function toward(side: Side, role: Role): Role {
  return withSettings(role, { left: side });
}

export function sideOf(role: Role): Side {
  return role.settings?.left === Side.Left ? Side.Left : Side.Right;
}

/** That many posts, to the right and to the left in turn. */
export function onBothSides(role: Role, count: number): Role[] {
  return Array.from({ length: count }, (_, i) => toward(i % 2 ? Side.Left : Side.Right, role));
}

export function sticksToHold(program: R42Object): number {
  return Math.max(1, Math.ceil(program.words.length / Memory.PageWords));
}

export function sticksOf(role: Role): number {
  return role.sticks ?? sticksToHold(role.program);
}

export function copies(item: Item, count: number): Item[] {
  return new Array<Item>(Math.max(0, count)).fill(item);
}

/** What a robot has on board. */
export interface Cargo {
  readonly tools: readonly Item[];
  readonly sticks: number;
  readonly missiles: number;
}

const BARE: Cargo = { tools: [], sticks: 1, missiles: 0 };

/** The parts that a robot lacks for a role: those that it cannot start without, and the rest. */
export function shortfall(role: Role, cargo: Cargo = BARE): { vital: Item[]; rest: Item[] } {
  const lacks = (tool: Item): boolean => !cargo.tools.includes(tool);
  const missiles = copies(Item.Missile, (role.missiles ?? 0) - cargo.missiles);
  const firstMissile = missiles.splice(0, cargo.missiles === 0 ? 1 : 0);
  return {
    vital: [
      ...role.tools.slice(0, 1).filter(lacks),
      ...copies(Item.Ram, sticksOf(role) - cargo.sticks),
      ...firstMissile,
    ],
    rest: [...role.tools.slice(1).filter(lacks), ...missiles],
  };
}

/** As in the assembler, a name that does not match exactly may differ in case. */
export function symbolValue({ symbols }: R42Object, name: string): number | undefined {
  const alike = symbols.filter((symbol) => symbol.name.toLowerCase() === name.toLowerCase());
  return (alike.find((symbol) => symbol.name === name) ?? alike[0])?.value;
}

/** The words to write at address 0. */
export function imageOf({ program, settings = {} }: Role): Uint16Array {
  const words = link(program, 0);
  for (const [label, value] of Object.entries(settings))
    words[symbolValue(program, label) as number] = value;
  return words;
}
