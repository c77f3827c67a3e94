// The plan of the depths: a frame of cells, two lanes through it, and blind alleys off them.
import type { TerrainSize } from '../terrain.ts';
import type { Random } from './random.ts';
import { type Span, span, widen, widthOf } from './sketch.ts';

export const STOREY = 32;
/** The hall rises through this many storeys. */
export const HALL_STOREYS = 3;
/** Under the lowest floor, for its vats. */
const BEDROCK = 20;
const NARROWEST_BAY = STOREY + 20;
/** How much wider than high a bank of metal must be, for a robot to dig a stair through it. */
const STAIR_MARGIN = 8;
/** The bay beside the hall, where the lanes part. */
export const FORK = 1;

/** A place in the frame. Bay 0 holds the hall, and storeys are counted from the lowest. */
export interface Cell {
  readonly bay: number;
  readonly storey: number;
}

/** A lane's way through one bay, outward from the hall. */
export interface Stage {
  readonly bay: number;
  readonly from: number;
  readonly to: number;
  readonly hasOpenVat: boolean;
}

/** A cell off the lanes, and the neighbour from which it is entered. */
export interface Alley extends Cell {
  readonly entrance: Cell;
}

export interface DepthsPlan {
  /** The first and the last are centred on the edges of the sketch, for their mirror images. */
  readonly bays: readonly Span[];
  /** The row of each storey's floor, and then that of the roof. */
  readonly floors: readonly number[];
  /** The storey of the sites. */
  readonly home: number;
  readonly stages: readonly Stage[];
  readonly alleys: readonly Alley[];
}

function planBays(width: number, random: Random): Span[] {
  const hall = Math.min(random.between(54, 62), Math.max(30, Math.floor(width / 3)));
  const middle = Math.min(random.between(24, 28), Math.floor((width - 1) / 5));
  const between = width - hall - middle;
  const count = Math.max(1, Math.floor(between / NARROWEST_BAY));
  const edge = (bay: number): number => hall + Math.floor((bay * between) / count);
  return [
    widen(span(0, 1), hall - 1),
    ...Array.from({ length: count }, (_, bay) => ({ left: edge(bay), right: edge(bay + 1) })),
    widen(span(width - 1, 1), middle - 1),
  ];
}

/** A lane leaves the fork one storey off the sites' own, and wanders between two bounds. */
function planLane(
  bays: number,
  home: number,
  first: number,
  last: number,
  random: Random,
): Stage[] {
  const [lowest, highest] = [Math.min(first, last), Math.max(first, last)];
  const vatBay = random.between(FORK + 1, bays - 1);
  const stages = [{ bay: FORK, from: home, to: first, hasOpenVat: false }];
  for (let bay = FORK + 1, from = first; bay < bays; bay++) {
    const turns = [from - 1, from + 1].filter((to) => lowest <= to && to <= highest);
    const isLevel = bay === vatBay || bay === bays - 1 || turns.length === 0 || random.oneIn(5);
    const to = isLevel ? from : random.pick(turns);
    stages.push({ bay, from, to, hasOpenVat: bay === vatBay });
    from = to;
  }
  return stages;
}

/** Grows a tree over the cells that are left, so that no alley joins the two lanes. */
function planAlleys(plan: Omit<DepthsPlan, 'alleys'>, random: Random): Alley[] {
  const { bays, floors, home, stages } = plan;
  const keyOf = ({ bay, storey }: Cell): number => storey * bays.length + bay;
  const lanes = stages.flatMap(({ bay, from, to }) =>
    [from, to].map((storey) => ({ bay, storey })),
  );
  const hall = Array.from({ length: HALL_STOREYS }, (_, i) => ({ bay: 0, storey: home + i }));
  const taken = new Set([...lanes, ...hall].map(keyOf));
  const isFree = (cell: Cell): boolean =>
    cell.bay in bays &&
    cell.storey in floors &&
    cell.storey + 1 in floors &&
    !taken.has(keyOf(cell));
  // An alley off the fork at the sites' storey would open a level way.
  const open: Cell[] = lanes.filter(({ storey }) => storey !== home);
  const alleys: Alley[] = [];
  while (open.length > 0) {
    const index = random.between(0, open.length - 1);
    const { bay, storey } = open[index];
    const neighbours = [-1, 1]
      .flatMap((step) => [
        { bay: bay + step, storey },
        { bay, storey: storey + step },
      ])
      .filter(isFree);
    if (neighbours.length === 0) {
      open.splice(index, 1);
      continue;
    }
    const cell = random.pick(neighbours);
    taken.add(keyOf(cell));
    alleys.push({ ...cell, entrance: open[index] });
    open.push(cell);
  }
  return alleys;
}

export function planDepths({ width, height }: TerrainSize, random: Random): DepthsPlan {
  const bays = planBays(width, random);
  const storeys = Math.floor((height - BEDROCK) / STOREY);
  const home = Math.max(1, Math.min(storeys - HALL_STOREYS, (storeys - random.between(0, 1)) >> 1));
  // Where sites are close, the storeys on each side of theirs are lower, so that stairs still fit.
  const squeeze = Math.max(0, STOREY + STAIR_MARGIN - widthOf(bays[FORK]));
  const floors = Array.from(
    { length: storeys + 1 },
    (_, storey) => height - BEDROCK - storey * STOREY + Math.sign(storey - home) * squeeze,
  );
  const stages = [
    ...planLane(bays.length, home, home + 1, storeys - 1, random),
    ...planLane(bays.length, home, home - 1, 0, random),
  ];
  const plan = { bays, floors, home, stages };
  return { ...plan, alleys: planAlleys(plan, random) };
}
