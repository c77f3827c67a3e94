import type { Cpu } from '@bw/r42-vm';
import { type RobotDetails, robotCpu } from '@bw/server-core';
import {
  badge,
  button,
  changeDetector,
  iconButton,
  make,
  type Part,
  setText,
  withAttributes,
} from '../dom.ts';
import { hex, IO_NAMES, spellIoWord } from '../model/io-words.ts';
import { LISTING_LINES, listAroundPc } from '../model/listing.ts';
import { findRobot, type State, select, selectNext, toggleMode } from '../model/state.ts';

/** While playing, words that changed on every frame could not be read. */
const REFRESH_MS = 120;

function createWords(): Part<Cpu> {
  const values = IO_NAMES.map(() => make('dd'));
  const rows = IO_NAMES.map((name, i) => make('div', {}, make('dt', {}, name), values[i]));
  const origin = make('p', 'origin', 'X and Y are relative to its home zone.');
  return {
    element: make('div', {}, make('dl', 'words', ...rows), origin),
    update(cpu): void {
      for (const [i, name] of IO_NAMES.entries()) setText(values[i], spellIoWord(cpu, name));
    },
  };
}

function createCode(): Part<Cpu> {
  const rows = Array.from({ length: LISTING_LINES }, () => make('li', {}, make('i'), make('code')));
  return {
    element: make('ol', { class: 'code', 'aria-label': 'Code around PC' }, ...rows),
    update(cpu): void {
      const lines = listAroundPc(cpu);
      for (const [i, row] of rows.entries()) {
        const line = lines.at(i);
        setText(row.children[0], line ? hex(line.address) : '');
        setText(row.children[1], line?.text ?? '');
        withAttributes(row, { 'aria-current': line?.address === cpu.pc });
      }
    },
  };
}

function statusOf(robot: RobotDetails | undefined, cpu: Cpu | undefined): string {
  if (!robot || !cpu) return 'Not alive on this cycle';
  if (!robot.working) return 'Stopped: its computer is dead';
  const states = [
    robot.paralysed && 'paralysed',
    robot.falling && 'falling',
    cpu.waiting > 0 && `waits ${cpu.waiting}`,
  ];
  return [`On the map at ${robot.x}, ${robot.y}`, ...states.filter(Boolean)].join(' · ');
}

/** The selected robot's I/O words and code. It is hidden when there is none. */
export function createInspector(state: State): Part {
  const title = make('h3');
  const status = make('span', 'state');
  const follow = button('Follow', 'Follow', () => toggleMode(state, 'follow'));
  const readouts = [createWords(), createCode()];
  const body = make('div', 'readouts', ...readouts.map((readout) => readout.element));
  const close = iconButton('Close', 'Close', () => select(state, undefined));
  const previous = iconButton('Previous robot', 'Left', () => selectNext(state, -1));
  const next = iconButton('Next robot', 'Right', () => selectNext(state, 1));
  const element = make(
    'section',
    { class: 'inspector', 'aria-label': 'Robot' },
    make('header', {}, title, previous, next, close),
    make('header', {}, status, follow),
    body,
  );
  const hasSelectionChanged = changeDetector();
  const hasWorldChanged = changeDetector();
  let refreshedAt = 0;

  function update(): void {
    const { selected, head, labels } = state;
    const isNew = hasSelectionChanged(selected);
    element.hidden = !selected;
    if (!selected) return;
    withAttributes(follow, { 'aria-pressed': state.mode === 'follow' });
    const { race, id } = selected;
    if (isNew)
      title.replaceChildren(badge(race), make('bdi', 'name', labels[race]), ` robot ${id}`);
    else if (head.playing && performance.now() - refreshedAt < REFRESH_MS) return;
    if (!hasWorldChanged(head.world, selected)) return;
    refreshedAt = performance.now();
    const cpu = robotCpu(head.world, race, id);
    setText(status, statusOf(findRobot(state, selected), cpu));
    body.hidden = !cpu;
    if (cpu) for (const readout of readouts) readout.update(cpu);
  }
  return { element, update };
}
