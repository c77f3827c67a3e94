import type { BotOutput } from './bot.ts';

/** Kept from the start of what a bot prints, and as much again from the end. */
const KEPT_BYTES = 32 * 1024;

export const NO_OUTPUT: BotOutput = { text: '', omittedBytes: 0 };

interface Capture {
  add(chunk: Buffer): void;
  total(): number;
  output(): BotOutput;
}

export function createCapture(): Capture {
  const head = Buffer.alloc(KEPT_BYTES);
  // Twice the room needed, so that a bot that prints a byte at a time is cheap to follow.
  const tail = Buffer.alloc(2 * KEPT_BYTES);
  let headBytes = 0;
  let tailBytes = 0;
  let total = 0;
  return {
    add(chunk: Buffer): void {
      total += chunk.length;
      const taken = chunk.copy(head, headBytes);
      headBytes += taken;
      const rest = chunk.subarray(taken).subarray(-KEPT_BYTES);
      if (tailBytes + rest.length > tail.length)
        tailBytes = tail.copy(tail, 0, tailBytes - KEPT_BYTES, tailBytes);
      tailBytes += rest.copy(tail, tailBytes);
    },
    total: () => total,
    output(): BotOutput {
      const end = tail.subarray(0, tailBytes).subarray(-KEPT_BYTES);
      const omittedBytes = total - headBytes - end.length;
      const gap = Buffer.from(omittedBytes > 0 ? '\n[…]\n' : '');
      const text = Buffer.concat([head.subarray(0, headBytes), gap, end]).toString();
      return { text, omittedBytes };
    },
  };
}
