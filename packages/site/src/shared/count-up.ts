/** After a stall, such as a hidden tab, the count goes on from where it was. */
const LONGEST_FRAME_MS = 100;

/** Counts, frame by frame, at a rate that may change, and gives a function that stops it. */
export function countUp(
  from: number,
  to: number,
  perSecond: () => number,
  onCount: (count: number) => void,
): () => void {
  let position = from;
  let previous: number | undefined;
  let request = requestAnimationFrame(onFrame);

  function onFrame(now: number): void {
    const elapsed = Math.min(LONGEST_FRAME_MS, now - (previous ?? now));
    previous = now;
    position = Math.min(to, position + (elapsed / 1000) * perSecond());
    if (position < to) request = requestAnimationFrame(onFrame);
    onCount(Math.floor(position));
  }

  return () => cancelAnimationFrame(request);
}
