import { execFileSync } from 'node:child_process';
import { BOTS } from '@bw/bots';
import { decodeReplay, encodeReplay, playMatch, Rules, worldAt } from '@bw/server-core';
import { generateTerrain } from '@bw/terrain';
import { repositoryPath } from '@private/testing';
import { eventually, useChromium } from '@private/testing/browser';
import type { Page } from 'playwright-core';
import { describe, expect, test } from 'vitest';
import { chooseFiles, downloadBy, isInSight, parameterOf, textOf, touchScreen } from './page.ts';

const chromium = useChromium();
const { raider, blaster, guard, idle } = BOTS;
const HOSTILE = '<img src=x onerror="alert(1)">';

const terrain = generateTerrain({ seed: 7, style: 'flat' });
const { replay } = await playMatch({
  terrain,
  bots: [raider, blaster],
  cycles: 12_600,
  names: [HOSTILE, 'b'],
});
const fork = (await playMatch({ world: worldAt(replay, 5000), bots: [guard, idle] })).replay;
const ADDRESS = 'match/?seed=7&style=flat&cycles=12600';

const showsHash = (page: Page, hash: string) =>
  eventually(() => page.locator('#hash').textContent()).toBe(hash);
const notice = (page: Page) => eventually(() => page.locator('#notice').textContent());
const press = (page: Page, name: string) => page.getByRole('button', { name }).click();

async function scrubTo(page: Page, cycle: number, lastCycle = 12_600) {
  await eventually(() => page.getByLabel('Timeline').getAttribute('max')).toBe(`${lastCycle}`);
  await page.getByLabel('Timeline').fill(`${cycle}`);
  await eventually(() => page.locator('.cycle').textContent()).toBe(
    `cycle ${cycle.toLocaleString('en')}`,
  );
}

async function forkWithGuardAndIdle(page: Page) {
  await scrubTo(page, 9000);
  await scrubTo(page, 5000);
  await page.locator('#fork').getByLabel('Player 0').selectOption('guard');
  await page.locator('#fork').getByLabel('Player 1').selectOption('idle');
  await press(page, 'Fork from here');
  await showsHash(page, fork.hash);
}

const choose = (page: Page, name: string, bytes: Uint8Array) =>
  chooseFiles(page, { [name]: bytes });

describe.skipIf(chromium.missing)('the match page', () => {
  test("plays to Node's hash, forks, keeps the fork in its address, and gives its replay", async () => {
    expect(fork.hash).not.toBe(replay.hash);
    const page = await chromium.open(ADDRESS, { reducedMotion: 'reduce' });
    await showsHash(page, replay.hash);
    await scrubTo(page, 12_600);
    await press(page, 'Fork from here');
    await notice(page).toContain('The match is over on this cycle');

    await forkWithGuardAndIdle(page);
    await eventually(() => page.url()).toContain('forks=5000-guard.idle');
    await page.reload();
    await showsHash(page, fork.hash);
    expect(await page.isVisible('#setup')).toBe(false);
    expect(await page.locator('#origin p').allTextContents()).toEqual([
      'raider v blaster, on the flat map of seed 7.',
      'Forked on cycle 5,000: guard v idle.',
    ]);
    const saved = await downloadBy(page, '#download');
    expect(saved.name).toBe('guard-v-idle-flat-7-fork-5000.bwr');
    expect(decodeReplay(saved.bytes)).toMatchObject({
      replay: { hash: fork.hash, names: ['guard', 'idle'], start: { cycle: 5000 } },
    });
    await press(page, 'Undo the fork');
    await showsHash(page, replay.hash);
    await eventually(() => page.url()).not.toContain('forks');
    await eventually(() => textOf(page, '.cycle')).toBe('cycle 5,000');
  });

  test('undoes a fork to its cycle, with the speed and the inspector as they were', async () => {
    const page = await chromium.open(ADDRESS, { reducedMotion: 'reduce' });
    const look = async () => [
      await textOf(page, '.cycle'),
      await page.getByLabel('Speed').inputValue(),
      await textOf(page, '.inspector h3'),
    ];
    const AT_THE_FORK = ['cycle 5,000', '2', 'raider robot 0'];
    await scrubTo(page, 5000);
    await page.getByLabel('Speed').selectOption('2');
    await page.locator('.screen').press('n');
    await eventually(look).toEqual(AT_THE_FORK);
    await forkWithGuardAndIdle(page);
    await eventually(look).toEqual(['cycle 5,000', '2', 'guard robot 0']);
    await page.getByLabel('Speed').selectOption('64');
    await press(page, 'Close');
    await scrubTo(page, 9000);
    await press(page, 'Undo the fork');
    await eventually(look).toEqual(AT_THE_FORK);
  });

  test('reads 84,000 whole, and uses no part of a number that it refuses', async () => {
    const page = await chromium.open('match/?bots=idle.idle&cycles=420', {
      reducedMotion: 'reduce',
    });
    const cycles = page.getByLabel('Cycles');
    const lastCycle = () => eventually(() => page.getByLabel('Timeline').getAttribute('max'));
    await cycles.fill('84');
    await lastCycle().toBe('84');
    await cycles.pressSequentially('x');
    expect(await textOf(page, '.refusal')).toContain('so it stays 420.');
    await lastCycle().toBe('420');
    await cycles.fill('84,000');
    await scrubTo(page, 84_000, 84_000);
    expect(await textOf(page, '.caption')).toContain('idle#0 and idle#1 draw');
  });

  test('starts with the timeline and Pause in sight on a low screen, and explains every bot', async () => {
    const page = await chromium.open(ADDRESS, { viewport: { width: 1366, height: 650 } });
    for (const part of ['.timeline', '.play']) expect(await isInSight(page, part)).toBe(true);
    expect(await page.locator('.about li b').allTextContents()).toEqual(Object.keys(BOTS));
  });

  test('plays what is chosen on a phone, as the command would', async () => {
    const page = await chromium.open('match/?cycles=4200', {
      ...touchScreen(375, 553),
      reducedMotion: 'reduce',
    });
    await press(page, 'Add a player');
    await eventually(() => page.locator('.team').count()).toBe(3);
    expect(await isInSight(page, '.screen')).toBe(true);
    await page.locator('#setup').getByLabel('Player 2').selectOption('guard');
    await page.locator('#style').selectOption('maze');
    await page.getByLabel('Seed', { exact: true }).fill('été');
    const command = 'play raider blaster guard --style maze --seed été --cycles 4200 --json';
    const output = execFileSync(process.execPath, [
      repositoryPath('packages/cli/bin/bw.js'),
      ...command.split(' '),
    ]);
    await showsHash(page, JSON.parse(`${output}`).hash);
    await eventually(() => new URL(page.url()).search).toBe(
      '?bots=raider.blaster.guard&seed=%C3%A9t%C3%A9&style=maze&cycles=4200',
    );
    expect(await page.evaluate('document.documentElement.scrollWidth')).toBe(375);
  });

  test('opens a dropped replay with its names as text, keeps it through bad files, and forks it', async () => {
    const page = await chromium.open('match/?cycles=420', { reducedMotion: 'reduce' });
    await page.locator('#hash:not(:empty)').waitFor();
    const bytes = encodeReplay(replay);
    const dataTransfer = await page.evaluateHandle(
      ([numbers, name]) => {
        const transfer = new DataTransfer();
        transfer.items.add(new File([new Uint8Array(numbers)], name));
        return transfer;
      },
      [[...bytes], HOSTILE] as const,
    );
    await page.dispatchEvent('#player', 'drop', { dataTransfer });
    await showsHash(page, replay.hash);
    expect(await page.locator('.team .name').allTextContents()).toEqual([HOSTILE, 'b']);
    expect(await page.locator('#origin').textContent()).toContain(HOSTILE);
    expect(await page.locator('main img').count()).toBe(0);
    await eventually(() => new URL(page.url()).search).toBe(`?replay=${replay.hash}`);
    expect(await page.isVisible('#setup')).toBe(false);

    const bad = {
      cut: bytes.slice(0, 500),
      altered: bytes.with(200, bytes[200] ^ 1),
      empty: new Uint8Array(),
    };
    for (const [name, contents] of Object.entries(bad)) {
      await choose(page, name, contents);
      const { message } = decodeReplay(contents) as { message: string };
      await notice(page).toBe(`“${name}” cannot be opened: ${message}.`);
    }
    await showsHash(page, replay.hash);
    await forkWithGuardAndIdle(page);
    await eventually(() => parameterOf(page, 'forks')).toBe('5000-guard.idle');
    await page.reload();
    await showsHash(page, fork.hash);

    await choose(page, 'forged', encodeReplay({ ...replay, hash: '0'.repeat(16) }));
    await notice(page).toContain(
      '“forged” is shown, but the replay first disagrees at cycle 12600',
    );
  });

  test('opens the longest match that there can be, and seeks in it both ways', async () => {
    const longest = await playMatch({
      terrain,
      bots: [() => {}, () => {}],
      cycles: Rules.MaxCycles,
    });
    const page = await chromium.open('match/?cycles=420', { reducedMotion: 'reduce' });
    await page.locator('#hash:not(:empty)').waitFor();
    await choose(page, 'longest.bwr', encodeReplay(longest.replay));
    await showsHash(page, longest.replay.hash);
    for (const cycle of [Rules.MaxCycles, 21_000_000]) await scrubTo(page, cycle, Rules.MaxCycles);
  });

  test('seeks in a whole match of the usual length, with robots at work to its end', async () => {
    const whole = await playMatch({ terrain, bots: [guard, guard] });
    expect(whole.replay.lastCycle).toBe(Rules.DefaultCycles);
    const page = await chromium.open('match/?cycles=420', { reducedMotion: 'reduce' });
    await page.locator('#hash:not(:empty)').waitFor();
    await choose(page, 'whole.bwr', encodeReplay(whole.replay));
    for (const cycle of [Rules.DefaultCycles, 1234])
      await scrubTo(page, cycle, Rules.DefaultCycles);
  });

  test.each([
    [`bots=${encodeURIComponent(HOSTILE)}`, `The link’s bots, “${HOSTILE}”, was ignored`],
    ['forks=9000-guard.idle', 'The link forks on cycle 9000, which this match does not have.'],
    ['replay=0123abcd', 'a replay file, which this browser does not have'],
    ['forks=42-guard', 'This match needs 2 bots, not 1.'],
  ])('says what is wrong with a link that has %s', async (query, message) => {
    const page = await chromium.open(`match/?cycles=420&${query}`, { reducedMotion: 'reduce' });
    await notice(page).toContain(message);
  });
});
