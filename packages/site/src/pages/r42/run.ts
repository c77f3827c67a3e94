/** After a stall, such as a hidden tab, the run goes on from where it was. */
const LONGEST_FRAME_MS = 100;

/** Counts from one cycle to another at a rate that may change, and gives a function that stops it. */
export function runCycles(
  from: number,
  to: number,
  cyclesPerSecond: () => number,
  onCycle: (cycle: number) => void,
): () => void {
  let position = from;
  let previous: number | undefined;
  let request = requestAnimationFrame(onFrame);

  function onFrame(now: number): void {
    const elapsed = Math.min(LONGEST_FRAME_MS, now - (previous ?? now));
    previous = now;
    position = Math.min(to, position + (elapsed / 1000) * cyclesPerSecond());
    if (position < to) request = requestAnimationFrame(onFrame);
    onCycle(Math.floor(position));
  }

  return () => cancelAnimationFrame(request);
}
