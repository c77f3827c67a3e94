import { checkInteger, checkOneOf } from '@private/checks';
import { DOWN, NO_ROOM, OPEN, RIGHT, WALL } from '../constants.ts';
import type { Draft, RoomMark } from '../generate/draft.ts';
import type { Tracer } from '../generate/table.ts';
import { roomCell } from '../generate/tiles.ts';
import type { Grid } from '../grid.ts';
import { createStepLog, type StepLog } from './step-log.ts';

const MARKS: readonly RoomMark[] = ['frontier', 'walk', 'erase', 'done', 'visit'];

/** Ends a recording, with steps for any change that it has not yet seen. */
export type StopRecording = () => { first: Grid; steps: ReturnType<StepLog['read']> };

/** Makes a draft report all that happens to it from now on. The mask is shown as wall throughout. */
export function record(draft: Draft): StopRecording {
  const { columns, rows, width, height, wrap, cells, mask, neighbour, door, open } = draft;
  const log = createStepLog(width);
  const actual = (cell: number): number => (cells[cell] || mask?.[cell] ? WALL : OPEN);
  const shown = cells.map((_, cell) => actual(cell));
  const first = shown.slice();
  let started = false;
  // An algorithm that asks where a door is may be about to write it.
  const asked: number[] = [];

  const show = (cell: number, value: number = actual(cell)): void => {
    if (shown[cell] === value || shown[cell] === undefined) return;
    shown[cell] = value;
    started = true;
    log.add(value === OPEN ? 'open' : 'close', cell);
  };
  const showAsked = (): void => {
    for (const cell of asked) show(cell);
    asked.length = 0;
  };
  const tracer: Tracer = {
    sync(from = 0, to = cells.length) {
      showAsked();
      for (let cell = from; cell < to; cell++) show(cell);
    },
    showOpen() {
      for (let room = 0; room < columns * rows; room++) {
        for (let side = RIGHT; side <= DOWN; side++) {
          if (neighbour(room, side) === NO_ROOM) continue;
          const cell = door(room, side);
          if (started) show(cell, OPEN);
          else first[cell] = shown[cell] = OPEN;
        }
      }
    },
    show,
  };

  const hooks: Partial<Draft> = {
    tracer,
    door(room, side) {
      asked.push(door(room, side));
      return door(room, side);
    },
    open(room, side) {
      showAsked();
      const next = open(room, side);
      if (next !== NO_ROOM) show(door(room, side));
      return next;
    },
    mark(type, room) {
      checkOneOf('type', type, MARKS);
      const cell = roomCell(width, columns, checkInteger('room', room, 0, columns * rows - 1));
      showAsked();
      if (!mask?.[cell]) log.add(type, cell);
    },
  };
  Object.assign(draft, hooks);

  return () => {
    tracer.sync();
    return { first: { width, height, cells: first, ...(wrap && { wrap }) }, steps: log.read() };
  };
}
