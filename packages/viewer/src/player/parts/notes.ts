import type { Point } from '@bw/terrain';
import { grouped } from '@private/checks';
import { shortestWay } from '../../cylinder.ts';
import { badge, make, type Part, teamColor } from '../dom.ts';
import type { Camera } from '../model/camera.ts';
import { notesAt, type ShownNote } from '../model/notes.ts';
import { newsLifetime, type State, takeCamera } from '../model/state.ts';

/** Where a point is on the screen, from 0 to 1 each way, if it is on it. */
function onScreen(camera: Camera, place: Point): Point | undefined {
  const { zoom, width, height, map } = camera;
  const x = 0.5 + (shortestWay(camera.x, place.x + 0.5, map.width) * zoom) / width;
  const y = 0.5 + ((place.y + 0.5 - camera.y) * zoom) / height;
  return x >= 0 && x <= 1 && y >= 0 && y <= 1 ? { x, y } : undefined;
}

function createLabel(state: State, { race, text, cycle, place }: ShownNote): HTMLElement {
  const label = make(place ? 'button' : 'p', 'bot-note', badge(race), make('bdi', {}, text));
  label.style.setProperty('--team', teamColor(race));
  if (place) label.addEventListener('click', () => takeCamera(state, place));
  label.title = `${state.labels[race]}, cycle ${grouped(cycle)}: ${text}`;
  return label;
}

function pin(label: HTMLElement, at: Point | undefined): void {
  label.classList.toggle('pinned', at !== undefined);
  label.classList.toggle('leftwards', at !== undefined && at.x > 0.5);
  label.style.setProperty('--x', `${at?.x ?? 0}`);
  label.style.setProperty('--y', `${at?.y ?? 0}`);
}

/** What the bots wrote lately: each at its place if that is in view, and otherwise in a corner. */
export function createNotes(state: State): Part {
  const element = make('div', { class: 'notes', role: 'group', 'aria-label': 'Notes' });
  const labels = new Map<ShownNote, HTMLElement>();

  function list(notes: readonly ShownNote[]): void {
    for (const [note, label] of labels) {
      if (notes.includes(note)) continue;
      label.remove();
      labels.delete(note);
    }
    for (const [index, note] of notes.entries()) {
      const label = labels.get(note) ?? element.appendChild(createLabel(state, note));
      label.style.order = `${index}`;
      labels.set(note, label);
    }
  }

  return {
    element,
    update(): void {
      const { cycle } = state.head.world;
      const notes = state.showsNotes ? notesAt(state.notes, cycle, newsLifetime(state)) : [];
      list(notes);
      for (const [note, label] of labels) {
        const { place } = note;
        const latestThere = notes.findLast(
          (it) => it.place?.x === place?.x && it.place?.y === place?.y,
        );
        pin(label, place && note === latestThere ? onScreen(state.camera, place) : undefined);
      }
    },
  };
}
