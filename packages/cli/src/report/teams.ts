import type { Color } from '@bw/terrain';
import { TEAMS } from '@bw/viewer';
import { safeText } from '@private/shell';
import type { Style } from '../terminal/style.ts';

/** By race. Each stands out from the map's materials, and reads on a dark or a light terminal. */
export const TEAM_COLORS: readonly Color[] = TEAMS.map(({ color }) => color);

/** The players' names as a terminal shows them. Namesakes are told apart by their race. */
export function teamLabels(names: readonly string[], style: Style): string[] {
  return names.map((name, race) => {
    const isShared = names.indexOf(name) !== names.lastIndexOf(name);
    return style.paint(safeText(isShared ? `${name}#${race}` : name), TEAM_COLORS[race]);
  });
}
