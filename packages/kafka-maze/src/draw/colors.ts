/** The colours of a picture of a maze. */
export interface MazeColors {
  /** Default: `'#1e2749'`. */
  readonly wallColor?: string;
  /** `'none'` is transparent. Default: `'#fffdf7'`. */
  readonly backgroundColor?: string;
  /** Default: `'#f29e1f'`. */
  readonly solutionColor?: string;
  /** Default: `'#13936b'`. */
  readonly startColor?: string;
  /** Default: `'#d7364a'`. */
  readonly exitColor?: string;
}

/** Each colour of the options, or its default, as `read` turns it into what a format needs. */
export function readColors<T>(
  options: MazeColors,
  read: (name: string, color: string) => T,
): Record<'wall' | 'background' | 'solution' | 'start' | 'exit', T> {
  const {
    wallColor = '#1e2749',
    backgroundColor = '#fffdf7',
    solutionColor = '#f29e1f',
    startColor = '#13936b',
    exitColor = '#d7364a',
  } = options;
  return {
    wall: read('wallColor', wallColor),
    background: read('backgroundColor', backgroundColor),
    solution: read('solutionColor', solutionColor),
    start: read('startColor', startColor),
    exit: read('exitColor', exitColor),
  };
}
