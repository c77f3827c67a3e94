import type { Color } from '@bw/terrain';
import { TEAMS } from '@bw/viewer';
import { teamLabels } from '@bw/viewer/internal';
import { safeText } from '@private/shell';
import type { Style } from '../terminal/style.ts';

/** By race. Each stands out from the map's materials, and reads on a dark or a light terminal. */
export const TEAM_COLORS: readonly Color[] = TEAMS.map(({ color }) => color);

/** The players' names as a terminal shows them. */
export function paintedLabels(names: readonly string[], style: Style): string[] {
  return teamLabels(names.map(safeText)).map((label, race) =>
    style.paint(label, TEAM_COLORS[race]),
  );
}
