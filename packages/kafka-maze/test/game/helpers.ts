import { createKafka, stepKafka } from '@retro/kafka-maze/game';

const ACTIONS = { u: 'up', d: 'down', l: 'left', r: 'right', R: 'renounce', D: 'destroy' };

/** A game on a picture: `#` wall, `@` player, `E` exit, digits teleporters, and enemies from `a`. */
export function scene(rows, { score = 0, ...options } = {}) {
  const [width, height, text] = [rows[0].length, rows.length, rows.join('')];
  const at = (mark) => ({
    x: text.indexOf(mark) % width,
    y: Math.floor(text.indexOf(mark) / width),
  });
  const all = (marks) => [...marks].filter((mark) => text.includes(mark)).map(at);
  const cells = Uint8Array.from(text, (mark) => Number(mark === '#'));
  const game = createKafka({ seed: 1, ...options });
  return {
    ...game,
    score,
    maze: { width, height, cells, start: at('@'), exit: at('E') },
    player: at('@'),
    enemies: all('abcd'),
    teleporters: all('123456').map((point) => ({ ...point, marked: true })),
    internal: { ...game.internal, furthestColumn: at('@').x },
  };
}

export function play(kafka, initials) {
  return [...initials].reduce((game, initial) => stepKafka(game, ACTIONS[initial]), kafka);
}

export const typesOf = ({ events }) => events.map(({ type }) => type);
