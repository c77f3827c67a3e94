const KEY_STEP = 2;
const SHIFTED_KEY_STEP = 20;
const ARROWS: Record<string, [number, number]> = {
  ArrowLeft: [-1, 0],
  ArrowRight: [1, 0],
  ArrowUp: [0, -1],
  ArrowDown: [0, 1],
};

interface Pannable {
  /** The pixels of a cell, or `undefined` while the view cannot move. */
  cellSize(): number | undefined;
  move(columns: number, rows: number): void;
}

/** Moves a view by whole cells, under a pointer or the arrows. The rest goes in `--dx` and `--dy`. */
export function enablePanning(stage: HTMLElement, { cellSize, move }: Pannable): void {
  let anchor: { x: number; y: number; pointer: number } | undefined;

  function slide(x: number, y: number): void {
    stage.style.setProperty('--dx', `${x}px`);
    stage.style.setProperty('--dy', `${y}px`);
  }

  stage.addEventListener('pointerdown', ({ clientX, clientY, pointerId, button }) => {
    if (!cellSize() || button !== 0) return;
    anchor = { x: clientX, y: clientY, pointer: pointerId };
    stage.setPointerCapture(pointerId);
  });
  stage.addEventListener('pointermove', ({ clientX, clientY, pointerId }) => {
    const size = cellSize();
    if (anchor?.pointer !== pointerId || !size) return;
    const columns = Math.round((anchor.x - clientX) / size);
    const rows = Math.round((anchor.y - clientY) / size);
    anchor.x -= columns * size;
    anchor.y -= rows * size;
    if (columns || rows) move(columns, rows);
    slide(clientX - anchor.x, clientY - anchor.y);
  });
  stage.addEventListener('lostpointercapture', () => {
    anchor = undefined;
    slide(0, 0);
  });
  stage.addEventListener('keydown', (event) => {
    if (!cellSize() || event.altKey || !Object.hasOwn(ARROWS, event.key)) return;
    event.preventDefault();
    const step = event.shiftKey ? SHIFTED_KEY_STEP : KEY_STEP;
    move(ARROWS[event.key][0] * step, ARROWS[event.key][1] * step);
  });
}
