/** Insertions, deletions, changes and swaps of neighbours that turn `a` into `b`, if `most` do. */
function isWithin(a: string, b: string, most: number): boolean {
  if (Math.abs(a.length - b.length) > most) return false;
  let same = 0;
  while (same < a.length && a[same] === b[same]) same++;
  if (same === a.length && same === b.length) return true;
  if (most === 0) return false;
  const restIsWithin = (fromA: number, fromB: number): boolean =>
    isWithin(a.slice(same + fromA), b.slice(same + fromB), most - 1);
  const swapped = a[same] === b[same + 1] && a[same + 1] === b[same];
  return (
    restIsWithin(1, 1) ||
    restIsWithin(1, 0) ||
    restIsWithin(0, 1) ||
    (swapped && restIsWithin(2, 2))
  );
}

/** Searching is bounded, so that many errors among many names still take little time. */
const MOST_CANDIDATES = 500;

/** A hint naming the candidate nearest to a mistyped name, if one is near. */
export function didYouMean(name: string, ...groups: Iterable<string>[]): string | undefined {
  const wanted = name.toLowerCase();
  let most = Math.min(2, wanted.length >> 1);
  let hint: string | undefined;
  for (const group of groups) {
    let left = MOST_CANDIDATES;
    for (const candidate of group) {
      if (left-- === 0) break;
      for (; most >= 0 && isWithin(wanted, candidate.toLowerCase(), most); most--)
        hint = `did you mean "${candidate}"?`;
    }
  }
  return hint;
}
