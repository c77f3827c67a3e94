import { describeHarm, explainReset, instructionAt, readWords, type Session } from '@bw/debugger';
import { lineAt } from '@bw/r42-asm';
import { IORAM_SYMBOLS, Io, Memory } from '@bw/r42-vm';
import { Rules } from '@bw/server-core';
import { byId, make } from '../../shared/dom.ts';

type Word = readonly [name: string, address: number];

const MOST_VARIABLES = 12;

// One address has two names; the first is the one that programs use.
const IO_WORDS = Object.entries(Io).filter(
  ([name, address]) => name === Object.entries(Io).find((word) => word[1] === address)?.[0],
);
const onPage = (page: number): Word[] =>
  IO_WORDS.filter(([, address]) => Math.floor(address / Memory.PageWords) === page);

function variablesOf({ loaded }: Session): Word[] {
  return loaded
    .flatMap(({ object }) =>
      object.symbols.filter(
        ({ relocatable, value }) => relocatable && lineAt(object, value)?.kind === 'data',
      ),
    )
    .slice(0, MOST_VARIABLES)
    .map(({ name, value }) => [name, value]);
}

const signed = (value: number): string => `${Int16Array.of(value)[0]}`;

function nameOf(prefix: string, value: number): string {
  const names = Object.keys(IORAM_SYMBOLS).filter((name) => name.startsWith(prefix));
  return names.find((name) => IORAM_SYMBOLS[name] === value)?.slice(prefix.length) ?? signed(value);
}

function spell(address: number, value: number): string {
  if (address === Io.TOOL) return nameOf('OBJ_', value);
  if (address === Io.TOUCH) return nameOf('MAT_', value);
  if (address !== Io.TOOLS) return signed(value);
  const tools = Rules.Tools.filter((tool) => value & (1 << tool));
  return tools.map((tool) => nameOf('OBJ_', tool)).join(' ') || 'NONE';
}

function showWords(id: string, words: readonly Word[], session: Session, before?: Session): void {
  const rows = words.map(([name, address]) => {
    const [value] = readWords(session, address, 1);
    const hasChanged = before !== undefined && readWords(before, address, 1)[0] !== value;
    const className = hasChanged ? 'changed' : '';
    return make('div', { className }, make('dt', {}, name), make('dd', {}, spell(address, value)));
  });
  byId(id).replaceChildren(...rows);
  byId(id).parentElement?.toggleAttribute('hidden', rows.length === 0);
}

/** The words that differ from those of `before` stand out. */
export function showReadings(session: Session, before?: Session): void {
  showWords('controls', onPage(Memory.ControlPage), session, before);
  showWords('sensors', onPage(Memory.SensorPage), session, before);
  showWords('variables', variablesOf(session), session, before);
  byId('cycle').textContent = `${session.cycle}`;
  const pause = session.status === 'waiting' ? ' ; after the nop' : '';
  byId('next').textContent = instructionAt(session).text + pause;
}

/** What has happened that the picture does not show. */
export function describeFate(session: Session): string {
  const { death, world, cycle, lastCycle, lastReset } = session;
  if (death) return `The robot was destroyed by ${describeHarm(death)}.`;
  if (world.over && cycle < world.cycles) return 'The rival computer is destroyed.';
  const reset = lastReset?.reason === 'explicit' ? undefined : explainReset(session);
  return reset ?? (cycle === lastCycle ? 'Time is up.' : '');
}
