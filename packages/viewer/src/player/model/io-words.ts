import { type Cpu, Io, Item, Matter, readMemory } from '@bw/r42-vm';
import { Rules } from '@bw/server-core';

type IoName = keyof typeof Io;

const NOBODY = 0xffff;

export function hex(word: number): string {
  return word.toString(16).toUpperCase().padStart(4, '0');
}

function nameIn(table: Readonly<Record<string, number>>): (word: number) => string {
  return (word) => Object.keys(table).find((name) => table[name] === word) ?? String(word);
}

const signed = (word: number): string => String((word << 16) >> 16);
const somebody = (word: number): string => (word === NOBODY ? '–' : String(word));

/** Bit n is set when tool n is on board. */
function toolNames(bits: number): string {
  const tools = Rules.Tools.filter((tool) => bits & (1 << tool));
  return tools.map(nameIn(Item)).join('+') || 'None';
}

/** Words that are not best read as a plain number. */
const SPELLINGS: Partial<Record<IoName, (word: number) => string>> = {
  PC: (word) => `${hex(word)}h`,
  SPEED: signed,
  ARM: signed,
  CAMERA: signed,
  TOOL: nameIn(Item),
  TOOLS: toolNames,
  TOUCH: nameIn(Matter),
  TOUCH_RACE: somebody,
  TOUCH_ID: somebody,
  X: signed,
  Y: signed,
};

/** One name for each word: the first, where it has two. */
export const IO_NAMES: readonly IoName[] = (Object.keys(Io) as IoName[]).filter(
  (name, i, names) => names.findIndex((other) => Io[other] === Io[name]) === i,
);

export function spellIoWord(cpu: Cpu, name: IoName): string {
  return (SPELLINGS[name] ?? String)(readMemory(cpu, Io[name], 1)[0]);
}
