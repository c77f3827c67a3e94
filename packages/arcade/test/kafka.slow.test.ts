import { createKafka, KAFKA_QUESTIONS, stepKafka, suggestKafkaMove } from '@retro/kafka-maze/game';
import { describe, expect, test } from 'vitest';
import { eventually, launch, locate, TMUX } from './terminal.ts';

const LETTERS = { up: 'a', down: 'z', left: 'k', right: 'l', renounce: 'r', destroy: 'd' };

function solve(options, turns = Number.POSITIVE_INFINITY) {
  const played = [];
  let kafka = createKafka(options);
  while (kafka.status !== 'free' && played.length < turns) {
    const action = suggestKafkaMove(kafka);
    kafka = stepKafka(kafka, action);
    played.push({ action, kafka });
  }
  return played;
}

async function inMaze() {
  const terminal = launch('kafka --seed 1');
  await terminal.shows('You are expected');
  terminal.type('s\r');
  await terminal.shows('R renounce  D destroy');
  return terminal;
}

describe.skipIf(!TMUX)('kafka', () => {
  test('is played from the interrogation to freedom', async () => {
    const terminal = launch('kafka --seed 3');
    await terminal.shows('Jeux & Stratégie n°51');
    terminal.type('\r');
    await terminal.shows(/QUESTION 1 \/ 4[\s\S]*> 1 {2}Yes/);
    terminal.type('1\x1b[B\x1b[B\r11');
    await terminal.shows(/ACQUITTED[\s\S]*Each exit \.+ \+130/);
    const game = solve({ seed: 3, answers: [0, 2, 0, 0] });
    terminal.type(`\r${game.map(({ action }) => LETTERS[action]).join('')}`);
    await terminal.shows('YOU ARE FREE');
    terminal.type('\r');
    await terminal.isRestored(0);
    await terminal.shows(`Kafka: ${game.at(-1).kafka.score} points, seed 3`);
  });

  test('draws fifteen # and six shaded teleporters, yellow on blue', async () => {
    const terminal = await inMaze();
    expect(terminal.screen().match(/#/g)).toHaveLength(15);
    expect(terminal.screen().match(/▒/g)).toHaveLength(6);
    expect(terminal.screen('-e')).toContain('\x1b[38;5;226m\x1b[48;5;18m');
  });

  test('takes capitals, and both kinds of arrow sequence', async () => {
    const terminal = await inMaze();
    const arrows = { up: 'A', down: 'B', right: 'C', left: 'D' };
    for (const [turn, { action, kafka }] of solve({ seed: 1 }, 12).entries()) {
      terminal.type(
        [LETTERS[action].toUpperCase(), `\x1b[${arrows[action]}`, `\x1bO${arrows[action]}`][
          turn % 3
        ],
      );
      await eventually(() => expect(locate(terminal.screen(), '@')).toEqual(kafka.player));
    }
  });

  test('gives hints, renounces, destroys, and asks before throwing points away', async () => {
    const terminal = await inMaze();
    const game = solve({ seed: 1 }, 5);
    terminal.type('h');
    await terminal.shows(`A clerk whispers: ${game[0].action}.`);
    terminal.type(`${game.map(({ action }) => LETTERS[action]).join('')}q`);
    await terminal.shows('Q again');
    terminal.type('d');
    await terminal.shows(`SCORE ${game.at(-1).kafka.score >> 1} / 1000`);
    terminal.type('r');
    await terminal.shows(/SCORE 0 \/ 1000 +MAZE 2/);
    terminal.type('q');
    await terminal.isRestored(0);
  });

  test.each([
    ['at once', ['\x1b\x1b']],
    ['one after the other', ['\x1b', '\x1b']],
  ])('quits with points at stake on two Escapes %s', async (_, keys) => {
    const terminal = await inMaze();
    const game = solve({ seed: 1 }, 5);
    terminal.type(game.map(({ action }) => LETTERS[action]).join(''));
    await terminal.shows(`SCORE ${game.at(-1).kafka.score} / 1000`);
    for (const key of keys) terminal.type(key);
    await terminal.isRestored(0);
  });

  test('speaks French in a French locale, fits 40 × 24, and takes the AZERTY top row', async () => {
    const terminal = launch('kafka', { columns: 40, rows: 24, env: { LANG: 'fr_FR.UTF-8' } });
    await terminal.shows('On vous attend');
    for (const [i, key] of [...'\r&é"'].entries()) {
      terminal.type(key);
      for (const choice of KAFKA_QUESTIONS[i].choices) await terminal.shows(choice.fr);
    }
    terminal.type('é');
    await terminal.shows('COUPABLE');
    terminal.type('\r');
    await terminal.shows(/Q quitte[\s\S]*LABYRINTHE 1/);
  });
});
