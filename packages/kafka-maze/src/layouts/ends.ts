import { checkObject, checkOneOf } from '@private/checks';
import { END_PLACEMENTS, type Landmark, placeByName, type Site } from '../analyse/ends.ts';
import { best } from '../analyse/graph.ts';
import { checkRoom, type Layout, type LayoutData, type MazeData } from './layout.ts';
import { layoutGraph } from './search.ts';

/** Where the start and the exit of a layout go: by a name, as on tiles, or in two given rooms. */
export type LayoutEnds =
  (typeof END_PLACEMENTS)[number] | { readonly start: number; readonly exit: number };

/** Where each landmark is, as shares of the width and the height. */
const SHARES = {
  'top-left': [0, 0],
  top: [0.5, 0],
  centre: [0.5, 0.5],
  bottom: [0.5, 1],
  'bottom-right': [1, 1],
};

export function checkEnds(
  ends: LayoutEnds,
  layout: Layout,
  { pieces }: LayoutData,
  name: string = 'ends',
): void {
  if (typeof ends === 'string') {
    checkOneOf(name, ends, END_PLACEMENTS);
    return;
  }
  const start = checkRoom(`${name}.start`, checkObject(name, ends).start, layout);
  const exit = checkRoom(`${name}.exit`, ends.exit, layout);
  if (pieces && pieces[start] !== pieces[exit]) {
    throw new RangeError(`${name} must be rooms that passages can join, got ${start} and ${exit}`);
  }
}

function layoutSite(data: MazeData): Site {
  const { cells, pieces, plan, survey } = data;
  const graph = layoutGraph(data);
  const nodes = (): Int32Array => {
    const rooms = new Int32Array(cells.length);
    for (let room = 0; room < rooms.length; room++) rooms[room] = room;
    return pieces ? rooms.filter((room) => pieces[room] === 0) : rooms;
  };
  const outline: Site['outline'] = (end) => {
    const rooms = survey.outline.length > 1 ? survey.outline : nodes();
    // Rooms are numbered from the lowest floor up.
    const floor = graph.floor(rooms[end === 'start' ? 0 : rooms.length - 1]);
    return end ? rooms.filter((room) => graph.floor(room) === floor) : rooms;
  };
  const nearest = (landmark: Landmark, taken?: number): number => {
    const [right, down] = SHARES[landmark];
    const rooms = landmark === 'centre' ? nodes() : outline();
    // The corners of a graph are its first and last rooms.
    if (plan.kind === 'graph' && right !== 0.5) return rooms[right * (rooms.length - 1)];
    // The right floor outweighs any distance: the lowest for the top, and otherwise the highest.
    const climb = (down === 0 ? -8 : 8) * (survey.width + survey.height);
    return best(rooms, (room) => {
      const { x, y } = graph.place(room);
      const [dx, dy] = [x - right * survey.width, y - down * survey.height];
      return room === taken ? -Infinity : climb * graph.floor(room) - Math.sqrt(dx * dx + dy * dy);
    });
  };
  return { graph, nodes, outline, nearest, order: (pair) => pair };
}

export function chooseEnds(ends: LayoutEnds, data: MazeData): { start: number; exit: number } {
  const [start, exit] =
    typeof ends === 'string' ? placeByName(layoutSite(data), ends) : [ends.start, ends.exit];
  return { start, exit };
}
