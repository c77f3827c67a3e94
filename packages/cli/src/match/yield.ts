const YIELD_MS = 20;

/** For `onRound`. Bots in this thread never wait, so signals, timers and sockets need a turn. */
export function yieldRegularly(): () => Promise<void> | undefined {
  let last = performance.now();
  return () => {
    const now = performance.now();
    if (now - last < YIELD_MS) return undefined;
    last = now;
    return new Promise((resolve) => setImmediate(resolve));
  };
}
