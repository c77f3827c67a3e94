import { button, icon, make, type Part, withAttributes } from '../dom.ts';
import { Icon } from '../icons.ts';
import { zoomBy } from '../model/camera.ts';
import { type Show, toggleMode } from '../model/show.ts';

/** The buttons over the screen. */
export function createTools(show: Show): Part {
  const auto = button('Auto camera', 'Auto', () => toggleMode(show, 'auto'));
  const rays = button('Camera rays', 'Rays', () => {
    show.rays = !show.rays;
  });
  const notes = button('The bots’ notes', 'Notes', () => {
    show.showsNotes = !show.showsNotes;
  });
  const zoomOut = button('Zoom out', icon(Icon.Minus), () => zoomBy(show.camera, -1));
  const zoomIn = button('Zoom in', icon(Icon.Plus), () => zoomBy(show.camera, 1));
  return {
    element: make('div', 'tools', auto, rays, notes, zoomOut, zoomIn),
    update(): void {
      withAttributes(auto, { 'aria-pressed': show.mode === 'auto' });
      withAttributes(rays, { 'aria-pressed': show.rays });
      withAttributes(notes, { 'aria-pressed': show.showsNotes });
      notes.hidden = show.notes.every(({ length }) => length === 0);
    },
  };
}
