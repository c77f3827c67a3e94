import { readdirSync } from 'node:fs';
import { crc32, deflateSync } from 'node:zlib';
import { addSite, generateTerrain, MATERIAL_COLORS, Material, terrainPixels } from '@bw/terrain';
import { terrainFromPng, terrainToPng } from '@bw/terrain/png';
import fc from 'fast-check';
import { encode } from 'fast-png';
import { describe, expect, it } from 'vitest';
import { floored, fullSample, plainSample, readTestFile, rockySample } from './samples.ts';

const { Empty, Computer, Zone } = Material;
const golden = readTestFile('golden/sample.png');

/** A terrain as RGBA, with some rectangles painted over in a material or a colour. */
function painting(terrain, rects = [], tint = (value) => value) {
  const { width, height } = terrain;
  const data = new Uint8ClampedArray(4 * width * height);
  const put = (index, paint) =>
    data.set(Array.isArray(paint) ? paint : [...MATERIAL_COLORS[paint].map(tint), 255], 4 * index);
  for (const [index, material] of terrainPixels(terrain).entries()) put(index, material);
  for (const [left, top, across, down, paint] of rects) {
    for (let y = top; y < top + down; y++)
      for (let x = left; x < left + across; x++) put(y * width + (x % width), paint);
  }
  return encode({ width, height, data });
}

function chunk(type, contents) {
  const bytes = Buffer.concat([Buffer.alloc(4), Buffer.from(type), contents, Buffer.alloc(4)]);
  bytes.writeUInt32BE(contents.length);
  bytes.writeUInt32BE(crc32(bytes.subarray(4, -4)), bytes.length - 4);
  return bytes;
}

function header(width, height, depth = 8, colorType = 0, interlace = 0) {
  const bytes = Buffer.from([0, 0, 0, 0, 0, 0, 0, 0, depth, colorType, 0, 0, interlace]);
  bytes.writeUInt32BE(width);
  bytes.writeUInt32BE(height, 4);
  return chunk('IHDR', bytes);
}

const file = (...chunks) =>
  Buffer.concat([golden.subarray(0, 8), ...chunks, chunk('IEND', Buffer.alloc(0))]);
const zeros = (count) => deflateSync(Buffer.alloc(count));
const BLACK = zeros(64 * 65);

describe('PNG maps', () => {
  it('read the golden picture', () => {
    expect(terrainFromPng(golden)).toEqual({ ok: true, terrain: fullSample() });
  });

  it('bring a generated map back whole', () => {
    const terrain = generateTerrain({ seed: 1, players: 7 });
    expect(terrainFromPng(terrainToPng(terrain))).toEqual({ ok: true, terrain });
  });

  const samples = { full: fullSample(), rocky: rockySample(), plain: plainSample() };
  const saved = readdirSync(new URL('fixtures', import.meta.url)).filter((name) =>
    name.endsWith('.png'),
  );
  it.each(saved)('read %s', (name) => {
    expect(terrainFromPng(readTestFile(`fixtures/${name}`))).toEqual({
      ok: true,
      terrain: samples[name.split('-')[0]],
    });
  });

  it('accept colours that are off by 32, and no more', () => {
    const shifted = (shift) =>
      terrainFromPng(painting(fullSample(), [], (value, i) => value + (i % 2 ? -shift : shift)));
    expect([shifted(32).terrain, shifted(-32).terrain]).toEqual([fullSample(), fullSample()]);
    expect(shifted(33).reason).toBe('unknown-color');
  });

  it('number sites from the left, then downward, even where they touch', () => {
    const sites = [
      { x: 0, y: 60 },
      { x: 42, y: 0 },
      { x: 42, y: 53 },
      { x: 84, y: 53 },
      { x: 290, y: 7 },
    ];
    expect(
      terrainFromPng(terrainToPng(sites.toReversed().reduce(addSite, floored()))).terrain.sites,
    ).toEqual(sites);
  });

  it.each([
    [[255, 0, 0, 255], '#ff0000'],
    [[76, 90, 116, 128], '#4c5a7480'],
    [[46, 54, 72, 255], '#2e3648'],
  ])('name the pixel of an unknown colour: %j', (paint, color) => {
    expect(terrainFromPng(painting(fullSample(), [[70, 9, 2, 2, paint]]))).toEqual({
      ok: false,
      reason: 'unknown-color',
      message: expect.stringContaining(`the pixel at (70, 9) is ${color}`),
      pixel: { x: 70, y: 9 },
      color,
    });
  });

  it.each([
    ['a hole in a computer', [[30, 20, 1, 1, Empty]], [30, 20], 'site at (23, 2) needs computer'],
    ['a missing corner', [[23, 2, 1, 1, Empty]], [23, 2], 'site at (23, 2) needs computer'],
    ['a hole beyond the seam', [[3, 20, 1, 1, Empty]], [3, 20], 'site at (110, 6) needs computer'],
    ['a missing zone', [[38, 44, 11, 11, Empty]], [38, 44], 'needs zone (#d038b0)'],
    [
      'a zone one to the right',
      [
        [38, 44, 1, 11, Empty],
        [49, 44, 1, 11, Zone],
      ],
      [38, 44],
      'needs zone',
    ],
    ['a computer too wide', [[65, 2, 1, 42, Computer]], [65, 2], 'not part of a whole site'],
    ['a zone alone', [[90, 0, 11, 11, Zone]], [90, 0], 'not part of a whole site'],
  ])('name the pixel of %s', (_, rects, [x, y], cause) => {
    expect(terrainFromPng(painting(fullSample(), rects))).toMatchObject({
      reason: 'misdrawn-site',
      pixel: { x, y },
      message: expect.stringContaining(cause),
    });
  });

  it('name a ninth site', () => {
    const eight = [0, 1, 2, 3, 4, 5, 6, 7]
      .map((site) => ({ x: 50 * site, y: 0 }))
      .reduce(addSite, floored(460));
    const ninth = [
      [400, 0, 42, 42, Computer],
      [415, 42, 11, 11, Zone],
    ];
    expect(terrainFromPng(painting(eight, ninth))).toMatchObject({
      pixel: { x: 400, y: 0 },
      message: expect.stringContaining('at most 8'),
    });
  });
});

describe('bad PNG files', () => {
  it('are refused when cut or altered anywhere', () => {
    for (let index = 0; index < golden.length; index++) {
      expect(terrainFromPng(golden.subarray(0, index)).reason).toBe('truncated');
      expect(terrainFromPng(golden.with(index, golden[index] ^ 0x10)).ok).toBe(false);
    }
  });

  it.each([
    ['a JPEG', Buffer.from([0xff, 0xd8, 0xff, 0xe0]), 'wrong-format', 'not a PNG'],
    ['a small picture', file(header(63, 64), chunk('IDAT', BLACK)), 'wrong-format', '63 × 64'],
    ['a huge picture', file(header(4e9, 64), chunk('IDAT', BLACK)), 'too-large', '4000000000 × 64'],
    ['a huge file', Buffer.concat([golden, Buffer.alloc(1 << 24)]), 'too-large', '16777216 bytes'],
    [
      'a bomb',
      file(header(64, 64), chunk('IDAT', zeros(2e7))),
      'damaged',
      'more than the 4160 bytes',
    ],
    ['too few rows', file(header(64, 65), chunk('IDAT', BLACK)), 'damaged', 'less than'],
    [
      'a second header',
      file(header(64, 64), header(9e4, 9e4), chunk('IDAT', BLACK)),
      'too-large',
      '90000 × 90000',
    ],
    ['no palette', file(header(64, 64, 8, 3), chunk('IDAT', BLACK)), 'damaged', 'palette'],
  ])('include %s', (_, bytes, reason, cause) => {
    expect(terrainFromPng(bytes)).toEqual({
      ok: false,
      reason,
      message: expect.stringContaining(cause),
    });
  });

  it('do not include one with split data, a profile that cannot be opened, or bytes after its end', () => {
    const profile = chunk('iCCP', Buffer.from('name\0\0not deflate'));
    const bytes = file(
      header(64, 64),
      profile,
      chunk('IDAT', BLACK.subarray(0, 5)),
      chunk('IDAT', BLACK.subarray(5)),
    );
    const { terrain } = terrainFromPng(
      Buffer.concat([Buffer.alloc(3), bytes, Buffer.from('\n')]).subarray(3),
    );
    expect(terrain).toMatchObject({ width: 64, height: 64, sites: [] });
  });

  it('never make the reader throw, even under sound checksums', () => {
    const outcomes = new Set();
    const check = (depth, [colorType, channels], interlace, palette, transparency, changes) => {
      const rows = Buffer.alloc(64 * (1 + 8 * depth * channels) + 56 * interlace);
      for (const [index, byte] of changes) rows[index % rows.length] = byte;
      const chunks = [
        chunk('PLTE', palette),
        chunk('tRNS', transparency),
        chunk('IDAT', deflateSync(rows)),
      ];
      outcomes.add(
        terrainFromPng(file(header(64, 64, depth, colorType, interlace), ...chunks)).reason,
      );
    };
    const short = fc
      .constantFrom(0, 0, 0, 1, 2, 3, 6)
      .chain((length) => fc.uint8Array({ minLength: length, maxLength: length }));
    const colorType = fc.constantFrom([0, 1], [1, 1], [2, 3], [3, 1], [4, 2], [6, 4]);
    const changes = fc.array(fc.tuple(fc.nat(), fc.nat(255)), { maxLength: 4 });
    fc.assert(
      fc.property(
        fc.constantFrom(1, 2, 3, 4, 8, 16),
        colorType,
        fc.nat(1),
        short,
        short,
        changes,
        check,
      ),
      { numRuns: 500 },
    );
    expect([...outcomes]).toEqual(expect.arrayContaining([undefined, 'damaged', 'unknown-color']));
  });
});
