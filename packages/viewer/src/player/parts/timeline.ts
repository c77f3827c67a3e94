import type { WorldEvent } from '@bw/server-core';
import { grouped } from '@private/checks';
import {
  changeDetector,
  contextOf,
  fitCanvas,
  make,
  type Part,
  teamColor,
  withAttributes,
} from '../dom.ts';
import { goTo, pause, targetCycle } from '../model/playhead.ts';
import type { State } from '../model/state.ts';

const LANE_PIXELS = 14;
/** With more players than fit, lanes get thinner. */
const TALLEST = 64;
const SHORTEST = 32;
/** Half the slider's handle, whose centre stops this far from each end. */
const INSET = 9;

/** A death is a cross, a siege a triangle, and a computer's end a square. */
function paintMajor(
  context: CanvasRenderingContext2D,
  event: WorldEvent,
  x: number,
  y: number,
  r: number,
): void {
  if ('target' in event && event.target === 'robot') {
    context.stroke(
      new Path2D(`M${x - r} ${y - r}l${2 * r} ${2 * r}m0 ${-2 * r}l${-2 * r} ${2 * r}`),
    );
  } else if (event.type === 'hit') {
    context.fill(new Path2D(`M${x} ${y - r - 1}l${r + 1} ${2 * r + 2}h${-2 * r - 2}z`));
  } else context.fillRect(x - r - 2, y - r - 2, 2 * r + 4, 2 * r + 4);
}

/** One lane for each player. The part that has not been read yet is darker. */
function paint(canvas: HTMLCanvasElement, { head, story, labels, notes }: State): void {
  const { start, lastCycle } = head.scout.replay;
  const { clientWidth: width, clientHeight: height } = canvas;
  const lane = height / labels.length;
  const xOf = (cycle: number): number =>
    INSET + ((cycle - start.cycle) / Math.max(1, lastCycle - start.cycle)) * (width - 2 * INSET);
  const context = contextOf(canvas);
  context.setTransform(devicePixelRatio, 0, 0, devicePixelRatio, 0, 0);
  context.clearRect(0, 0, width, height);
  context.lineWidth = 1.5;
  function eachIn(
    events: readonly WorldEvent[],
    draw: (event: WorldEvent, x: number, y: number) => void,
  ): void {
    const taken = new Set<string>();
    for (const event of events) {
      const x = Math.round(xOf(event.cycle));
      const place = `${x} ${event.race} ${'target' in event && event.target} ${event.type}`;
      if (taken.has(place)) continue;
      taken.add(place);
      context.fillStyle = context.strokeStyle = teamColor(event.race);
      draw(event, x, (event.race + 0.5) * lane);
    }
  }

  context.globalAlpha = 0.08;
  for (const race of labels.keys()) {
    context.fillStyle = teamColor(race);
    for (const end of [lastCycle, head.scout.reached])
      context.fillRect(INSET, race * lane + 1, xOf(end) - INSET, lane - 2);
  }
  context.globalAlpha = 0.55;
  eachIn(story.minor, ({ type }, x, y) => {
    const half = type === 'born' ? lane / 2 - 1 : 1;
    context.fillRect(x, y - half, 1, 2 * half);
  });
  for (const [race, own] of notes.entries()) {
    context.fillStyle = teamColor(race);
    for (const x of new Set(own.map(({ cycle }) => Math.round(xOf(cycle)))))
      context.fill(new Path2D(`M${x} ${(race + 0.5) * lane - 3}l3 3l-3 3l-3-3z`));
  }
  context.globalAlpha = 1;
  eachIn(story.major, (event, x, y) => paintMajor(context, event, x, y, Math.min(3.5, lane / 3)));
}

/** A slider over the marks of the match's events. */
export function createTimeline(state: State): Part {
  const { head, labels } = state;
  const marks = make('canvas');
  const slider = make('input', { type: 'range', 'aria-label': 'Timeline' });
  const element = make('div', 'timeline', marks, slider);
  element.style.height = `${Math.max(SHORTEST, Math.min(TALLEST, LANE_PIXELS * labels.length))}px`;
  const hasChanged = changeDetector();
  slider.addEventListener('input', () => {
    const cycle = slider.valueAsNumber;
    pause(head);
    goTo(head, cycle);
  });
  return {
    element,
    update(): void {
      const { start, lastCycle } = head.scout.replay;
      const cycle = targetCycle(head);
      withAttributes(slider, {
        min: start.cycle,
        max: lastCycle,
        'aria-valuetext': `cycle ${grouped(cycle)}`,
      });
      if (slider.valueAsNumber !== cycle) slider.valueAsNumber = cycle;
      const isResized = fitCanvas(marks);
      const pixelsRead = Math.floor(
        (marks.width * (head.scout.reached - start.cycle)) / (lastCycle - start.cycle || 1),
      );
      if (hasChanged(pixelsRead, lastCycle) || isResized) paint(marks, state);
    },
  };
}
