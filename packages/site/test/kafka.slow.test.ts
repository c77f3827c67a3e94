import { eventually, PHONE, useChromium } from '@private/testing/browser';
import {
  createKafka,
  KAFKA_QUESTIONS,
  KAFKA_VERDICTS,
  stepKafka,
  suggestKafkaMove,
} from '@retro/kafka-maze/game';
import { describe, expect, it } from 'vitest';
import { listen, parameterOf, pictureOf, press, pressForeign, swipe, textOf } from './page.ts';

const chromium = useChromium();
const KEYS = { up: 'a', down: 'Z', left: 'ArrowLeft', right: 'l', renounce: 'r', destroy: 'd' };

const scoreOf = async (page) => Number.parseInt(await textOf(page, '#figures b'), 10);

describe.skipIf(chromium.missing)('Kafka', () => {
  it('is played by keyboard from the interrogation to freedom, and keeps the record', async () => {
    const page = await chromium.open('kafka/?seed=1&sound=false');
    await press(page, 'Enter');
    expect(await textOf(page, '#dialog-text')).toBe(KAFKA_QUESTIONS[0].text.en);
    await press(page, '1', 'ArrowDown', 'ArrowDown', 'Enter', '1', '1');
    let kafka = createKafka({ seed: 1, answers: [0, 2, 0, 0] });
    expect(await textOf(page, '#dialog h2')).toBe(KAFKA_VERDICTS[kafka.verdict].title.en);
    await press(page, 'Enter', 'h');
    expect(await textOf(page, '#message')).toBe(`A clerk whispers: ${suggestKafkaMove(kafka)}.`);

    const keys = [];
    while (kafka.status !== 'free') {
      const action = suggestKafkaMove(kafka);
      keys.push(KEYS[action]);
      kafka = stepKafka(kafka, action);
    }
    await press(page, ...keys.slice(0, 20));
    // A round trip for each of some hundred keys would be slow on a busy machine.
    await page.$eval(
      '#screen',
      (screen, rest) => {
        for (const key of rest)
          screen.dispatchEvent(new KeyboardEvent('keydown', { key, bubbles: true }));
      },
      keys.slice(20),
    );
    expect(await textOf(page, '#dialog h2')).toBe('You are free');
    expect(await scoreOf(page)).toBe(kafka.score);

    await eventually(() => parameterOf(page, 'answers')).toBe('1311');
    await page.reload();
    expect(await textOf(page, '#dialog h2')).toBe(KAFKA_VERDICTS[kafka.verdict].title.en);
    await press(page, '2');
    expect(await textOf(page, '#dialog')).toContain(`Quickest release: ${keys.length} turns`);
    expect(await textOf(page, '#figures')).toContain(`Record ${kafka.score}`);
  });

  it('is played in French by touch, on AZERTY and on a Cyrillic layout', async () => {
    const page = await chromium.open('kafka/?seed=1', { ...PHONE, locale: 'fr-FR' });
    expect(await textOf(page, '#dialog')).toContain('Garder le silence');
    await pressForeign(page, 'é', 'Digit2');
    await page.getByRole('button', { name: 'Entrer dans le labyrinthe' }).tap();
    const twin = await chromium.open('kafka/?seed=1&answers=none');
    await press(twin, 'Enter');
    const moves = [
      ['ArrowRight', () => page.getByRole('button', { name: 'Droite' }).tap()],
      ['d', () => page.getByRole('button', { name: 'Détruire' }).tap()],
      ['ArrowUp', () => pressForeign(page, 'A', 'KeyQ')],
      ['ArrowDown', () => swipe(page, '#picture', 0, 60)],
      ['r', () => pressForeign(page, 'к', 'KeyR')],
    ];
    for (const [key, move] of moves) {
      const before = await pictureOf(twin, '#picture');
      await Promise.all([press(twin, key), move()]);
      const after = await pictureOf(twin, '#picture');
      expect(after === before, key).toBe(false);
      await eventually(async () => (await pictureOf(page, '#picture')) === after).toBe(true);
    }
    expect(await textOf(page, '#message')).toContain('désistement');
    await page.getByLabel('Langue').selectOption('en');
    expect(await textOf(page, '#message')).toContain('withdrawal');
  });

  it('has sound that can be muted, and leaves alone the keys typed in its form', async () => {
    const page = await chromium.open('kafka/?seed=1&answers=none', { prepare: listen });
    await press(page, 'Enter', 'r');
    await page.getByLabel('Sound').uncheck();
    await press(page, 'r');
    expect(await textOf(page, '#figures')).toContain('Maze 3');
    expect(await page.evaluate(() => window.tunes)).toBe(1);
    await page.getByLabel('Seed').focus();
    await press(page, 'End', 'r', '1');
    await eventually(() => parameterOf(page, 'seed')).toBe('1r1');
  });

  it('starts from the summons when a link is wrong, with a seed of its own', async () => {
    const page = await chromium.open('kafka/?answers=9999&lang=xx');
    expect(await textOf(page, '#notice')).toMatch(/answers, “9999”.*\n.*lang, “xx”/);
    expect(await textOf(page, '#dialog h2')).toBe('Kafka');
    await eventually(() => parameterOf(page, 'seed')).toMatch(/^\d+$/);
  });
});
