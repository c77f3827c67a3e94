// What was written for the first release, or by it, meets today's tarballs.
import {
  cpSync,
  mkdtempSync,
  readdirSync,
  readFileSync,
  symlinkSync,
  writeFileSync,
} from 'node:fs';
import { join } from 'node:path';
import { beforeAll, describe, expect, inject, test } from 'vitest';
import { FIRST_RELEASE, releaseBuild } from '../src/first-release.ts';
import { run, tool } from '../src/run.ts';
import { PACKAGES, ROOT } from '../src/workspace.ts';
import { addProgram, asUser, compile, install } from './project.ts';

const release = releaseBuild();
const inRelease = (...parts: string[]): string => join(release, 'packages', ...parts);
const read = (...parts: string[]): string => readFileSync(join(...parts), 'utf8');

/** Two users' folders: one has the first release, and the other today's packages. */
let before: string;
let today: string;

function call(folder: string, line: string): string {
  const [name, ...args] = line.split(' ');
  return asUser([join(folder, 'node_modules/.bin', name), ...args], folder);
}

function handOver(name: string): void {
  cpSync(join(before, name), join(today, name), { recursive: true });
}

beforeAll(() => {
  before = mkdtempSync(join(inject('scratch'), 'before-'));
  symlinkSync(join(release, 'node_modules'), join(before, 'node_modules'));
  today = install(inject('scratch'), Object.values(inject('tarballs')));
  for (const folder of [before, today]) {
    cpSync(inRelease('examples/src'), join(folder, 'apps'), { recursive: true });
    writeFileSync(join(folder, 'apps/package.json'), '{ "type": "module" }');
  }
});

describe('programs keep working', () => {
  const reports = readdirSync(inRelease())
    .filter((folder) => PACKAGES.some((each) => each.folder === folder))
    .flatMap((folder) => readdirSync(inRelease(folder, 'api')).map((file) => ({ folder, file })));

  test('its example apps compile, and every name that it exported is there', () => {
    const names = reports
      .filter(({ file }) => file !== 'commands.api.md')
      .map(({ folder, file }) => {
        const { name } = JSON.parse(read(inRelease(folder, 'package.json')));
        const entry = `${name}/${file.replace('.api.md', '')}`.replace(/\/index$/, '');
        const declared = read(inRelease(folder, 'api', file)).match(/(?<=^export \w+ )\w+/gm);
        writeFileSync(
          join(today, `apps/${folder}.${file}.ts`),
          `export type { ${[...new Set(declared)].join(', ')} } from '${entry}';`,
        );
        return declared?.length ?? 0;
      });
    expect(Math.min(...names)).toBeGreaterThan(0);
    const files = readdirSync(join(today, 'apps'), { recursive: true, encoding: 'utf8' });
    compile(
      { folder: today },
      files.filter((file) => file.endsWith('.ts')).map((file) => `apps/${file}`),
      {
        module: 'esnext',
        moduleResolution: 'bundler',
        allowImportingTsExtensions: true,
        lib: ['es2023', 'dom', 'dom.iterable'],
        types: ['node'],
        typeRoots: [join(ROOT, 'node_modules/@types')],
      },
    );
  });

  test.each(['boa-undo', 'search', 'thermostat'])('its %s app prints the same', (app) => {
    const [was, is] = [before, today].map((folder) =>
      asUser([...tool('tsx/cli'), `apps/${app}/main.ts`], folder),
    );
    expect(was).not.toBe('');
    expect(is).toBe(was);
  });

  test.each(['cli', 'arcade'])('every flag of its %s is there', (folder) => {
    const flagsIn = (packages: string): string[] =>
      read(packages, folder, 'api/commands.api.md')
        .split('Usage: ')
        .flatMap((usage) =>
          (usage.match(/(?<=[ ,] )--?[\w-]+/g) ?? []).map(
            (flag) => `${usage.split(' [')[0]} ${flag}`,
          ),
        );
    const flags = flagsIn(join(ROOT, 'packages'));
    expect(flags).not.toEqual([]);
    expect(flagsIn(inRelease()).filter((flag) => !flags.includes(flag))).toEqual([]);
  });

  test.each([
    ['js', 'bot.mjs'],
    ['c', 'bot'],
    ['pascal', 'bot'],
  ])('its %s starter plays the same match', (lang, bot) => {
    call(before, `bw new ${lang} --lang ${lang}`);
    if (bot === 'bot') asUser(['make'], join(before, lang));
    handOver(lang);
    const [was, is] = [before, today].map((folder) =>
      JSON.parse(call(folder, `bw play ${lang}/${bot} idle --no-timeouts --style flat --json`)),
    );
    expect(was.standings[0]).toMatchObject({ race: 0, computersDestroyed: 1 });
    expect(is).toMatchObject({ hash: was.hash, standings: was.standings });
  });

  test('its seeds give the same mazes, games, maps, programs and matches', async () => {
    const replay = readFileSync(inRelease('server-core/test/golden/busy-v1.replay'));
    const script = `require('./fingerprints.cjs').fingerprints([${replay.join()}])
      .then((prints) => console.log(JSON.stringify(prints)));`;
    const prints = [];
    for (const folder of [before, today]) {
      await addProgram({ folder }, 'fingerprints', release);
      writeFileSync(join(folder, 'print.cjs'), script);
      prints.push(JSON.parse(asUser([process.execPath, 'print.cjs'], folder)));
    }
    // The champion plays in this one, and a built-in bot may get better.
    const { 'second match': _, ...promised } = prints[0];
    expect(prints[1]).toMatchObject(promised);
  });
});

describe('files keep opening', () => {
  test('every golden file that it had is unchanged', () => {
    const golden = run(['git', 'ls-tree', '-r', FIRST_RELEASE])
      .split('\n')
      .filter((line) => line.includes('/golden/'));
    const paths = run(['git', 'ls-files', '*/golden/*']).trim().split('\n');
    const hashes = run(['git', 'hash-object', ...paths]);
    expect(golden).not.toEqual([]);
    expect(golden.filter((line) => !hashes.includes(line.split(/\s/)[2]))).toEqual([]);
  });

  test('its object, map and replay give the same match, and the same fork', () => {
    writeFileSync(join(before, 'roll.s'), '.include "ioram.i"\n move 42, (SPEED)\n');
    call(before, 'AsmR42 roll');
    call(before, 'bw map --seed 3 --out map.png');
    const play = 'bw play roll.o raider --map map.png --cycles 42000 --json';
    const { hash } = JSON.parse(call(before, `${play} --replay match.bwr`));
    for (const file of ['roll.o', 'map.png', 'match.bwr']) handOver(file);
    const fork = 'bw play guard blaster --from match.bwr --at 21000 --json';
    const hashOf = (folder: string, line: string): string => JSON.parse(call(folder, line)).hash;
    expect(hashOf(today, play)).toBe(hash);
    expect(hashOf(today, 'bw replay match.bwr --json')).toBe(hash);
    expect(hashOf(today, fork)).toBe(hashOf(before, fork));
  });

  test('its tournament resumes', () => {
    const line = 'bw tournament raider guard --maps 1 --cycles 8400 --out cup --json';
    call(before, line);
    handOver('cup');
    call(today, line);
    const files = readdirSync(join(before, 'cup/matches'));
    expect(files).toHaveLength(4);
    for (const file of files) {
      const [was, is] = [before, today].map((folder) => read(folder, 'cup/matches', file));
      // A record may gain fields.
      if (file.endsWith('.json')) expect(JSON.parse(is)).toMatchObject(JSON.parse(was));
      else expect(is, file).toBe(was);
    }
  });

  // The build rewrites the engine's bindings, so tests of the sources do not speak for it.
  test.each(['await import', 'require'])('the golden replays verify, through %s', (load) => {
    const folder = join(ROOT, 'packages/server-core/test/golden');
    const replays = readdirSync(folder, { recursive: true, encoding: 'utf8' })
      .filter((file) => /\.(replay|bwr)$/.test(file))
      .map((file) => join(folder, file));
    const script = `(async () => {
      const { decodeReplay, verifyReplay } = ${load}('@bw/server-core');
      for (const file of process.argv.slice(1))
        console.log(verifyReplay(decodeReplay(require('fs').readFileSync(file)).replay).ok);
    })()`;
    const printed = asUser([process.execPath, '--eval', script, ...replays], today);
    expect(replays.length).toBeGreaterThan(1);
    expect(printed).toBe('true\n'.repeat(replays.length));
  });
});
