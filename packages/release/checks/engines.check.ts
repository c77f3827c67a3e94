import { cpSync, mkdtempSync, readFileSync, writeFileSync } from 'node:fs';
import { join } from 'node:path';
import { eventually, serveFolder, useChromium } from '@private/testing/browser';
import { build } from 'esbuild';
import { beforeAll, expect, inject, onTestFinished, test } from 'vitest';
import type { Fingerprints } from '../src/programs/fingerprints.ts';
import { NPM } from '../src/run.ts';
import { ROOT } from '../src/workspace.ts';
import { addProgram, asUser, install, readApp } from './project.ts';

const REPLAY = readFileSync(join(ROOT, 'packages/server-core/test/golden/busy-v1.replay'));
// A failure is printed too, since QuickJS says nothing of a rejected promise.
const PRINT = `fingerprints([${REPLAY.join()}])
  .catch((error) => ({ failure: error + error.stack }))
  .then((prints) => console.log(JSON.stringify(prints)));`;
const chromium = useChromium();

let folder: string;
let engines: string;
let expected: Fingerprints;

/** Installs what `engines/` pins, away from the repository. Gives its `node_modules`. */
function installEngines(scratch: string): string {
  const place = mkdtempSync(join(scratch, 'engines-'));
  cpSync(new URL('../engines', import.meta.url), place, { recursive: true });
  // The three versions of Node all want to be the command `node`.
  asUser([...NPM, 'ci', '--no-bin-links', '--prefer-offline', '--no-audit'], place);
  return join(place, 'node_modules');
}

function printedBy(...command: string[]): Fingerprints {
  return JSON.parse(asUser(command, folder));
}

beforeAll(async () => {
  engines = installEngines(inject('scratch'));
  folder = install(inject('scratch'), Object.values(inject('tarballs')));
  await addProgram({ folder }, 'fingerprints');
  const files = {
    'main.mjs': `import { fingerprints } from './fingerprints.mjs';\n${PRINT}`,
    'main.cjs': `const { fingerprints } = require('./fingerprints.cjs');\n${PRINT}`,
    'quickjs.cjs': readApp('quickjs.cjs'),
    'index.html': readApp('index.html'),
    'page.js': readApp('page.js'),
  };
  for (const [name, text] of Object.entries(files)) writeFileSync(join(folder, name), text);
  await build({
    absWorkingDir: folder,
    entryPoints: ['main.mjs'],
    bundle: true,
    outfile: 'bundle.js',
  });
  expected = printedBy(process.execPath, 'main.mjs');
});

test('different seeds and functions give different fingerprints', () => {
  expect(expected.failure).toBeUndefined();
  const prints = Object.values(expected);
  expect(prints.length).toBeGreaterThan(40);
  expect(new Set(prints).size).toBe(prints.length);
});

test.each([20, 22, 24])('Node %i gives the same, in ESM and CJS', (major) => {
  const node = join(engines, `node${major}/bin/node`);
  expect(asUser([node, '--version'], folder)).toMatch(new RegExp(`^v${major}\\.`));
  expect(printedBy(node, 'main.mjs')).toEqual(expected);
  expect(printedBy(node, 'main.cjs')).toEqual(expected);
});

test('Bun gives the same, in ESM and CJS', () => {
  const bun = [join(engines, 'bun/bin/bun.exe'), '--no-install'];
  expect(printedBy(...bun, 'main.mjs')).toEqual(expected);
  expect(printedBy(...bun, 'main.cjs')).toEqual(expected);
});

test('QuickJS gives the same', () => {
  const library = join(engines, 'quickjs-emscripten');
  expect(printedBy(process.execPath, 'quickjs.cjs', library, 'bundle.js')).toEqual(expected);
});

test.skipIf(chromium.missing)('Chromium gives the same, where eval is forbidden', async () => {
  const server = await serveFolder(folder);
  onTestFinished(server.close);
  const lines: string[] = [];
  await chromium.open(server.url, {
    prepare: async (page) => page.on('console', (message) => lines.push(message.text())),
  });
  await eventually(() => lines).toHaveLength(2);
  expect(lines[0]).toBe('EvalError');
  expect(JSON.parse(lines[1])).toEqual(expected);
});
