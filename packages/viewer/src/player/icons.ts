/** SVG paths on a grid of 16. */
export const Icon = {
  Play: 'M4 2l10 6-10 6z',
  Pause: 'M3 2h4v12H3zM9 2h4v12H9z',
  StepBack: 'M10 3L3 8l7 5zM11 3h2v10h-2z',
  StepOn: 'M6 3l7 5-7 5zM3 3h2v10H3z',
  EventBack: 'M1 3h2v10H1zM9 3L3 8l6 5zM15 3L9 8l6 5z',
  EventOn: 'M13 3h2v10h-2zM7 3l6 5-6 5zM1 3l6 5-6 5z',
  Plus: 'M7 2h2v5h5v2H9v5H7V9H2V7h5z',
  Minus: 'M2 7h12v2H2z',
  Left: 'M10 2l1.5 1.5L7 8l4.5 4.5L10 14L4 8z',
  Right: 'M6 2L4.5 3.5L9 8l-4.5 4.5L6 14l6-6z',
  Close: 'M4 3l4 4 4-4 1 1-4 4 4 4-1 1-4-4-4 4-1-1 4-4-4-4z',
} as const;
