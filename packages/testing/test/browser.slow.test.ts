import { writeFileSync } from 'node:fs';
import { join } from 'node:path';
import { scratchFolder } from '@private/testing';
import { eventually, serveFolder, useChromium } from '@private/testing/browser';
import { describe, expect, it, onTestFinished } from 'vitest';

const chromium = useChromium();

async function serve(html) {
  const folder = scratchFolder();
  writeFileSync(join(folder, 'index.html'), `<link rel="icon" href="data:,">${html}`);
  const server = await serveFolder(folder);
  onTestFinished(server.close);
  return server.url;
}

it('serves a folder under a sub-path, and nothing at the root', async () => {
  const url = await serve('hello');
  expect(await (await fetch(url)).text()).toContain('hello');
  expect((await fetch(new URL('/index.html', url))).status).toBe(404);
});

describe.skipIf(chromium.missing)('a watched page', () => {
  it('reports console errors, exceptions and requests to another origin', async () => {
    const other = await serve('');
    const url = await serve(
      `<img src="${other}"><script>console.error('oh'); throw new Error('no')</script>`,
    );
    const faults = [];
    await chromium.open(url, { onFault: (fault) => faults.push(fault) });
    await eventually(() => faults).toEqual(
      expect.arrayContaining([
        expect.stringContaining('console: oh'),
        expect.stringContaining('uncaught: Error: no'),
        `request to another host: ${other}`,
      ]),
    );
  });
});
