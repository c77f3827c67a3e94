import { commentExamples, runExample, scratchFolder } from '@private/testing';
import { expect, onTestFinished, test } from 'vitest';

const examples = commentExamples().filter(({ needsPage, needsBuild }) => !needsPage && !needsBuild);

test('the examples are found', () => {
  expect(examples.length).toBeGreaterThan(80);
});

test.each(examples.map(({ place, code }) => [place, code]))(
  '%s runs as written',
  async (_, code) => {
    expect(code).toMatch(/^import .* from '@(bw|retro)\//ms);
    const before = process.cwd();
    process.chdir(scratchFolder());
    onTestFinished(() => process.chdir(before));
    await runExample(code);
  },
);
