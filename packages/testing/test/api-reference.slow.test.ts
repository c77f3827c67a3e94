import { spawnSync } from 'node:child_process';
import { mkdirSync, mkdtempSync, rmSync, symlinkSync, writeFileSync } from 'node:fs';
import { join } from 'node:path';
import { commentExamples, repositoryPath, scratchFolder } from '@private/testing';
import { eventually, serveFolder, useChromium } from '@private/testing/browser';
import { build } from 'esbuild';
import ts from 'typescript';
import { expect, onTestFinished, test } from 'vitest';

const examples = commentExamples();
const chromium = useChromium();
const tsconfig = repositoryPath('tsconfig.json');

test('strict TypeScript accepts every example', () => {
  mkdirSync(repositoryPath('.scratch'), { recursive: true });
  const folder = mkdtempSync(repositoryPath('.scratch', 'examples-'));
  onTestFinished(() => rmSync(folder, { recursive: true }));
  const files = examples.map(({ place, code }) => {
    const file = join(folder, `${place.replace(/\W/g, '_')}.ts`);
    writeFileSync(file, code);
    return file;
  });
  const { options } = ts.getParsedCommandLineOfConfigFile(tsconfig, {}, ts.sys);
  const program = ts.createProgram(files, { ...options, noUnusedLocals: false });
  const faults = files.flatMap((file) =>
    ts
      .getPreEmitDiagnostics(program, program.getSourceFile(file))
      .map(({ messageText }) => `${file}: ${ts.flattenDiagnosticMessageText(messageText, ' ')}`),
  );
  expect(faults).toEqual([]);
});

const onBuild = examples
  .filter(({ needsBuild }) => needsBuild)
  .map(({ place, code }) => [place, code]);

test.each(onBuild)('%s runs on the built packages', (_, code) => {
  const cwd = scratchFolder();
  symlinkSync(repositoryPath('node_modules'), join(cwd, 'node_modules'), 'junction');
  writeFileSync(join(cwd, 'example.mjs'), code);
  const env = { PATH: process.env.PATH };
  const ended = spawnSync(process.execPath, ['example.mjs'], {
    cwd,
    env,
    encoding: 'utf8',
    timeout: 100_000,
  });
  expect(ended).toMatchObject({ status: 0, stderr: '' });
});

const inPages = examples
  .filter(({ needsPage }) => needsPage)
  .map(({ place, code }) => [place, code]);

test.skipIf(chromium.missing).each(inPages)('%s runs in an empty page', async (_, code) => {
  const folder = scratchFolder();
  await build({
    stdin: {
      contents: `${code}\ndocument.title = 'ran';`,
      loader: 'ts',
      resolveDir: repositoryPath(),
    },
    tsconfig,
    bundle: true,
    format: 'esm',
    loader: { '.s': 'text', '.i': 'text' },
    outfile: join(folder, 'example.js'),
  });
  const html = '<link rel="icon" href="data:,"><script type="module" src="example.js"></script>';
  writeFileSync(join(folder, 'index.html'), `<!doctype html>${html}`);
  const server = await serveFolder(folder);
  onTestFinished(server.close);
  const faults = [];
  const page = await chromium.open(server.url, { onFault: (fault) => faults.push(fault) });
  await eventually(async () => faults[0] ?? (await page.title())).not.toBe('');
  expect([faults, await page.title()]).toEqual([[], 'ran']);
});
