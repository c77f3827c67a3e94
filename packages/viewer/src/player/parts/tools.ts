import { button, iconButton, make, type Part, withAttributes } from '../dom.ts';
import { zoomBy } from '../model/camera.ts';
import { type State, toggleMode } from '../model/state.ts';

/** The buttons over the screen. */
export function createTools(state: State): Part {
  const auto = button('Auto camera', 'Auto', () => toggleMode(state, 'auto'));
  const rays = button('Camera rays', 'Rays', () => {
    state.rays = !state.rays;
  });
  const notes = button('The bots’ notes', 'Notes', () => {
    state.showsNotes = !state.showsNotes;
  });
  const zoomOut = iconButton('Zoom out', 'Minus', () => zoomBy(state.camera, -1));
  const zoomIn = iconButton('Zoom in', 'Plus', () => zoomBy(state.camera, 1));
  return {
    element: make('div', 'tools', auto, rays, notes, zoomOut, zoomIn),
    update(): void {
      withAttributes(auto, { 'aria-pressed': state.mode === 'auto' });
      withAttributes(rays, { 'aria-pressed': state.rays });
      withAttributes(notes, { 'aria-pressed': state.showsNotes });
      notes.hidden = state.notes.every(({ length }) => length === 0);
    },
  };
}
