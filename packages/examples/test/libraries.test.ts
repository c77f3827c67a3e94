import { codeBlocks, runExample } from '@private/testing';
import { expect, test } from 'vitest';

test('the first page of the manual prints what it says', async () => {
  const [code] = codeBlocks('docs/libraries.md', 'ts');
  const promised = [...code.matchAll(/^console\.log.*; \/\/ (.*)$/gm)].map((match) => match[1]);
  expect(promised).toHaveLength(3);
  expect(await runExample(code)).toEqual(promised);
});
