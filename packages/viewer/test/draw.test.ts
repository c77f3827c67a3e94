import { createWorld, hashWorld, Item, inspectWorld, type World, worldAt } from '@bw/server-core';
import { generateTerrain } from '@bw/terrain';
import { codeBlocks, runExample } from '@private/testing';
import fc from 'fast-check';
import { describe, expect, test } from 'vitest';
import { drawWorld, type Picture, TEAMS, type View } from '../src/index.ts';
import { gunner, HEIGHT, owner, record, stunner, WIDTH } from './scene.ts';

const { replay, events } = await record([gunner, stunner], 4200);
const blast = events.find(({ type }) => type === 'blast');
if (!blast) throw new Error('the scene has no blast');
const world = worldAt(replay, blast.cycle + 20);

const pixel = ({ data, width }: Picture, x: number, y: number) => [
  ...data.subarray((y * width + x) * 4, (y * width + x + 1) * 4),
];
const same = (a: Picture, b: Picture) =>
  Buffer.compare(Buffer.from(a.data), Buffer.from(b.data)) === 0;
const light = (picture: Picture, x: number, y: number) =>
  pixel(picture, x, y)
    .slice(0, 3)
    .reduce((a, b) => a + b);

/** The first team's robot, which is at (30, 10) in the picture. */
async function closeUp(parts: Item[], code: string, view: View = {}) {
  const match = await record([owner(parts, code), owner([], '')], 3200);
  return drawWorld(match.world, { x: 0.5, y: 74.5, width: 61, height: 21, ...view });
}

describe('the view', () => {
  test('is the whole map by default, and opaque', () => {
    const picture = drawWorld(world);
    expect([picture.width, picture.height]).toEqual([WIDTH, HEIGHT]);
    expect(picture.data.filter((_, i) => i % 4 === 3).every((alpha) => alpha === 255)).toBe(true);
  });

  test('is always a magnified cut of the whole map, which goes round with no seam', () => {
    const selected = { race: 0, id: 0 };
    const whole = new Uint32Array(drawWorld(world, { events, selected }).data.buffer);
    const cuts = fc.record({
      left: fc.integer({ min: -3000, max: 3000 }),
      top: fc.integer({ min: 0, max: HEIGHT - 30 }),
      zoom: fc.integer({ min: 1, max: 5 }),
      width: fc.integer({ min: 1, max: 700 }),
      height: fc.integer({ min: 1, max: 30 }),
    });
    fc.assert(
      fc.property(cuts, ({ left, top, zoom, width, height }) => {
        const centre = { x: (left + width / 2) / zoom, y: top + height / 2 / zoom };
        const cut = drawWorld(world, { ...centre, zoom, width, height, events, selected });
        const wrong = new Uint32Array(cut.data.buffer).findIndex((color, i) => {
          const x = Math.floor((left + (i % width)) / zoom);
          const y = top + Math.floor(Math.floor(i / width) / zoom);
          return color !== whole[y * WIDTH + (((x % WIDTH) + WIDTH) % WIDTH)];
        });
        expect(wrong).toBe(-1);
      }),
    );
  });

  test('shows a robot on the seam on both sides of it', () => {
    const picture = drawWorld(world);
    for (const x of [2, WIDTH - 2]) {
      const [red, green, blue] = pixel(picture, x, 76);
      expect(red).toBeGreaterThan(200);
      expect(Math.max(green, blue)).toBeLessThan(170);
    }
  });

  test('is plain far above and below the map', () => {
    for (const y of [-1e9, 1e9]) {
      const { data } = drawWorld(world, { y, width: 20, height: 20 });
      expect(new Set(new Uint32Array(data.buffer)).size).toBe(1);
    }
  });
});

describe('what is drawn', () => {
  test('each tool looks different', async () => {
    const tools = [Item.None, Item.Build, Item.Hammer, Item.Stun, Item.Launch];
    const pictures = await Promise.all(
      tools.map((tool) => closeUp(tool ? [tool] : [], `move ${tool}, (TOOL)`)),
    );
    expect(new Set(pictures.map(({ data }) => data.join())).size).toBe(tools.length);
  });

  test('the arm points where it is told', async () => {
    const left = await closeUp([], 'move 180, (ARM)');
    expect(pixel(left, 30 - 6, 10)).toEqual([255, 255, 255, 255]);
    expect(pixel(left, 30 + 6, 10)).not.toEqual([255, 255, 255, 255]);
  });

  test('a stun ray is as long as its range', async () => {
    const picture = await closeUp([Item.Stun], 'move OBJ_STUN, (TOOL)\nmove 1, (ACTIVE)', {
      rays: false,
    });
    expect(light(picture, 30 + 21, 10)).toBeGreaterThan(640);
    expect(light(picture, 30 + 22, 10)).toBeLessThan(640);
  });

  test('a camera ray can be left out', async () => {
    const [shown, hidden] = await Promise.all(
      [true, false].map((rays) => closeUp([], '', { rays })),
    );
    expect(light(shown, 50, 10)).toBeGreaterThan(light(hidden, 50, 10) + 100);
    expect(pixel(shown, 10, 10)).toEqual(pixel(hidden, 10, 10));
  });

  test('a missile is a white point', () => {
    const flying = worldAt(replay, blast.cycle - 100);
    const [{ x, y }] = inspectWorld(flying).missiles;
    expect(pixel(drawWorld(flying), x, y)).toEqual([255, 255, 255, 255]);
  });

  test('an event shows from its cycle until it has faded', () => {
    const shows = (cycle: number, eventCycles?: number) => {
      const then = worldAt(replay, cycle);
      return !same(drawWorld(then, { events: [blast], eventCycles }), drawWorld(then));
    };
    expect([-1, 0, 100, 210].map((age) => shows(blast.cycle + age))).toEqual([
      false,
      true,
      true,
      false,
    ]);
    expect(shows(blast.cycle + 210, 800)).toBe(true);
  });

  test('a computer shows its health', async () => {
    const raider = owner(
      [Item.Stun],
      'move OBJ_STUN, (TOOL)\nmove 90, (ARM)\nmove 1, (ACTIVE)\nmove 42, (SPEED)',
    );
    const sieged = (await record([owner([], ''), raider], 8400)).world;
    expect(inspectWorld(sieged).computers[0].health).toBeLessThan(400);
    // The right end of the first computer's bar.
    expect(light(drawWorld(sieged), 17, 55)).toBeLessThan(light(drawWorld(world), 17, 55) / 2);
  });

  test('eight teams can be told apart in black and white', () => {
    const eight = createWorld({ terrain: generateTerrain({ seed: 1, players: 8, style: 'flat' }) });
    const picture = drawWorld(eight);
    const marks = eight.terrain.sites.map(({ x, y }) => {
      const lights = Array.from({ length: 25 }, (_, i) =>
        light(picture, (x + 14 + 3 * (i % 5)) % picture.width, y + 8 + 3 * Math.floor(i / 5)),
      );
      return lights.map((each) => (each > Math.max(...lights) / 2 ? '#' : '.')).join('');
    });
    expect(marks).toEqual(TEAMS.map(({ pattern }) => pattern.join('')));
    expect(new Set(marks).size).toBe(8);
  });
});

test('drawing changes nothing, remembers nothing, and gives fresh pixels', () => {
  const view = Object.freeze({ events: Object.freeze([...events]), zoom: 2 });
  const before = [hashWorld(world), structuredClone(events)];
  const first = drawWorld(world, view);
  drawWorld(replay.start, view).data.fill(0);
  drawWorld(world, view).data.fill(0);
  expect(same(first, drawWorld(structuredClone(world), view))).toBe(true);
  expect([hashWorld(world), events]).toEqual(before);
});

test.each([
  [{ zoom: 0 }, RangeError, 'zoom must be an integer from 1 to 32, got 0'],
  [{ zoom: 1.5 }, RangeError, 'zoom must be'],
  [{ zoom: '2' }, TypeError, 'zoom must be'],
  [{ x: Number.NaN }, RangeError, 'x must be a number'],
  [{ y: Number.POSITIVE_INFINITY }, RangeError, 'y must be a number'],
  [{ width: -1 }, RangeError, 'width must be an integer from 1 to 8192'],
  [{ height: 1e9 }, RangeError, 'height must be'],
  [{ zoom: 32 }, RangeError, 'width must be'],
  [{ events: 3 }, TypeError, 'events must be an array'],
  [{ events: [null] }, TypeError, 'event must be an object'],
  [{ events: [{ ...blast, race: 8 }] }, RangeError, 'event.race must be'],
  [{ events: [{ ...blast, type: 'party' }] }, RangeError, 'event.type must be'],
  [{ eventCycles: 0 }, RangeError, 'eventCycles must be'],
  [{ rays: 1 }, TypeError, 'rays must be true or false'],
  [{ selected: { race: 0 } }, TypeError, 'selected.id must be'],
  [null, TypeError, 'view must be an object'],
])('a view of %j is refused', (view, Kind, message) => {
  expect(() => drawWorld(world, view as View)).toThrow(Kind);
  expect(() => drawWorld(world, view as View)).toThrow(message);
});

test('what is not a world is refused', () => {
  expect(() => drawWorld({} as World)).toThrow('world must be a world from createWorld');
});

test("the README's example runs", async () => {
  const [example] = codeBlocks('packages/viewer/README.md', 'ts');
  expect(await runExample(example)).toEqual(['640 360 921600']);
});
