/** After a longer pause, as in a hidden tab, the match goes on from where it was. */
const LONGEST_FRAME_MS = 200;
const USUAL_FRAME_MS = 16;
const INPUTS = ['click', 'input', 'keydown', 'wheel', 'pointerdown', 'pointerup'];

export interface Frames {
  /** Asks for a frame. */
  wake(): void;
  stop(): void;
}

/**
 * Calls `frame` for as long as it returns true, and again whenever the element is used or resized. A
 * paused player therefore costs nothing.
 */
export function runFrames(element: HTMLElement, frame: (elapsedMs: number) => boolean): Frames {
  let request: number | undefined;
  let previous: number | undefined;
  let isStopped = false;

  function run(time: number): void {
    request = undefined;
    const elapsedMs = previous === undefined ? USUAL_FRAME_MS : time - previous;
    const goesOn = frame(Math.min(LONGEST_FRAME_MS, elapsedMs));
    previous = goesOn ? time : undefined;
    if (goesOn) wake();
  }
  function wake(): void {
    if (!isStopped) request ??= requestAnimationFrame(run);
  }

  const resizing = new ResizeObserver(wake);
  resizing.observe(element);
  for (const type of INPUTS) element.addEventListener(type, wake, { passive: true });
  element.addEventListener('pointermove', ({ buttons }) => buttons && wake());
  wake();
  return {
    wake,
    stop(): void {
      isStopped = true;
      resizing.disconnect();
      if (request !== undefined) cancelAnimationFrame(request);
    },
  };
}
