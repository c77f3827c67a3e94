import { farthestFrom, longestPair, type Pair } from './farthest.ts';
import { distancesFrom } from './flood.ts';
import { best, boundsOf, type Graph } from './graph.ts';

/**
 * The names that {@link placeEnds} takes, as does the option `ends` of `carveLayout`.
 *
 * @group Build levels
 */
export const END_PLACEMENTS = [
  'longest',
  'longest-outline',
  'across',
  'corners',
  'top-bottom',
  'top-centre',
  'centre',
] as const;

export type PlacementName = (typeof END_PLACEMENTS)[number];

export type Landmark = 'top-left' | 'top' | 'bottom-right' | 'bottom' | 'centre';

/** Where the ends of a maze may go. All its nodes are in the largest region. */
export interface Site {
  readonly graph: Graph;
  nodes(): Int32Array;
  /** The nodes that can be entered from outside: all of them, or those on the floor of one end. */
  outline(end?: 'start' | 'exit'): Int32Array;
  nearest(landmark: Landmark, taken?: number): number;
  /** Chooses the start, of two ends that are alike. */
  order(pair: Pair): Pair;
}

// Shares of a shape's longer side. Ends within NEAR are moved to FAR; `across` keeps within TIP.
const NEAR = 1 / 10;
const FAR = 1 / 3;
const TIP = 1 / 6;
/** A little under 4, so that rounding cannot decide. */
const TWO_ROOMS = 3.9;

/** The longest pair on the outline. If the two nearly meet on the page, one of them finds another. */
function longestOnOutline({ graph, outline }: Site): Pair {
  const nodes = outline();
  const { width, height } = boundsOf(graph, nodes);
  const areApart = (one: number, other: number, share: number): boolean => {
    const [a, b] = [graph.place(one), graph.place(other)];
    const least = Math.max(TWO_ROOMS, share * Math.max(width, height));
    const [dx, dy] = [a.x - b.x, a.y - b.y];
    return graph.floor(one) !== graph.floor(other) || dx * dx + dy * dy >= least * least;
  };
  const pair = longestPair(graph, nodes[0], nodes);
  if (areApart(...pair, NEAR)) return pair;
  const [one, other] = pair.map((end) => {
    const distances = distancesFrom(graph, [end]);
    const stepsTo = (node: number): number => (areApart(end, node, FAR) ? distances[node] : -1);
    const far = best(nodes, stepsTo);
    return { far, steps: stepsTo(far) };
  });
  if (one.steps < 0 && other.steps < 0) return pair;
  return one.steps >= other.steps ? [pair[0], one.far] : [other.far, pair[1]];
}

function across({ graph, outline }: Site): Pair {
  const { width, height } = boundsOf(graph, outline());
  const axis = width > height ? 'x' : 'y';
  const tip = (nodes: Int32Array, sign: number): Int32Array => {
    const reach = (node: number): number => sign * graph.place(node)[axis];
    const least = reach(best(nodes, reach)) - TIP * Math.max(width, height);
    return nodes.filter((node) => reach(node) >= least);
  };
  const [starts, exits] = [tip(outline('start'), -1), tip(outline('exit'), 1)];
  const start = farthestFrom(graph, farthestFrom(graph, starts[0], exits), starts);
  return [start, farthestFrom(graph, start, exits)];
}

function between({ nearest }: Site, first: Landmark, last: Landmark): Pair {
  const start = nearest(first);
  return [start, nearest(last, start)];
}

export function placeByName(site: Site, name: PlacementName): Pair {
  switch (name) {
    case 'longest': {
      const nodes = site.nodes();
      return site.order(longestPair(site.graph, nodes[0], nodes));
    }
    case 'longest-outline':
      return site.order(longestOnOutline(site));
    case 'across':
      return across(site);
    case 'corners':
      return between(site, 'top-left', 'bottom-right');
    case 'top-bottom':
      return between(site, 'top', 'bottom');
    case 'top-centre':
      return between(site, 'top', 'centre');
    case 'centre': {
      const exit = site.nearest('centre');
      return [farthestFrom(site.graph, exit, site.outline('start')), exit];
    }
  }
}
