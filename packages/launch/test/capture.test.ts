import fc from 'fast-check';
import { expect, test } from 'vitest';
import { createCapture } from '../src/capture.ts';

test('what is kept of an output does not depend on how it was cut', () => {
  const sizes = fc.array(fc.oneof(fc.nat(20), fc.nat(90_000)), { maxLength: 12 });
  const all = Buffer.from(Array.from({ length: 200_000 }, (_, i) => i).join(' '));
  const property = fc.property(sizes, (chunks) => {
    const capture = createCapture();
    let total = 0;
    for (const size of chunks) {
      capture.add(all.subarray(total, total + size));
      total += size;
    }
    const text = all.toString('latin1', 0, total);
    expect(capture.output()).toEqual({
      text: total > 65_536 ? `${text.slice(0, 32_768)}\n[…]\n${text.slice(-32_768)}` : text,
      omittedBytes: Math.max(0, total - 65_536),
    });
  });
  fc.assert(property, { numRuns: 50 });
});
