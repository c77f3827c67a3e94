import { decodeTerrain, encodeTerrain, generateTerrain, Material } from '@bw/terrain';
import { ByteWriter, wrapFile } from '@private/bytes';
import { pack, unpack } from '@private/bytes/packed';
import fc from 'fast-check';
import { describe, expect, it } from 'vitest';
import { fullSample, readTestFile } from './samples.ts';

const golden = readTestFile('golden/sample-v1.bwmap');
const contentsOf = (file) => unpack(file.subarray(10, -4), 1e6);
const wrap = (body, version = 1) =>
  wrapFile({ name: 'a map', magic: 'BWMP', version, maxBodyBytes: 1e7 }, body);

/** The golden map with some bytes of its contents changed, under a sound checksum. */
function forge(changes) {
  const contents = contentsOf(golden);
  for (const [index, byte] of changes) contents[index] = byte;
  return wrap(pack(contents));
}

describe('map files', () => {
  it('read the golden file, and still hold the same contents', () => {
    expect(decodeTerrain(golden)).toEqual({ ok: true, terrain: fullSample() });
    expect(Buffer.compare(contentsOf(encodeTerrain(fullSample())), contentsOf(golden))).toBe(0);
  });

  it('keep the largest map, and the order of its sites', () => {
    const map = generateTerrain({ seed: 1, players: 8, height: 1024 });
    const terrain = { ...map, sites: map.sites.toReversed() };
    expect(decodeTerrain(encodeTerrain(terrain))).toEqual({ ok: true, terrain });
  });

  it('refuse every cut and every altered byte', () => {
    for (let index = 0; index < golden.length; index++) {
      expect(decodeTerrain(golden.subarray(0, index)).reason).toBe('truncated');
      expect(decodeTerrain(golden.with(index, golden[index] ^ 0x10)).ok).toBe(false);
    }
  });

  it('refuse other formats, newer versions and bombs', () => {
    const bomb = pack(new Uint8Array(4e6));
    const liar = new ByteWriter().u32(9000).bytes(bomb.subarray(4)).finish();
    const files = [
      readTestFile('golden/sample.png'),
      wrap(pack(contentsOf(golden)), 2),
      wrap(bomb),
      wrap(liar),
    ];
    expect(files.map((file) => decodeTerrain(file).reason)).toEqual([
      'wrong-format',
      'newer-version',
      'too-large',
      'damaged',
    ]);
  });

  it.each([
    ['a wrong size', [[0, 130]], 'bytes follow'],
    ['a site that is not drawn', [[5, 24]], 'the site at (24, 2)'],
    ['a site past the seam', [[5, 23 + 131]], 'the site at (154, 2)'],
    ['a site below the map', [[8, 1]], 'the site at (23, 258)'],
    [
      'one site twice',
      [
        [9, 23],
        [11, 2],
      ],
      'overlap',
    ],
    ['a computer with no site', [[13, Material.Computer]], 'the pixel at (0, 0)'],
    ['an unknown material', [[14, 9]], 'the pixel at (1, 0)'],
  ])('refuse %s', (_, changes, cause) => {
    expect(decodeTerrain(forge(changes))).toEqual({
      ok: false,
      reason: 'damaged',
      message: expect.stringContaining(cause),
    });
  });

  it('never throw, and accept only what they would write', () => {
    const change = fc.tuple(fc.oneof(fc.nat(12), fc.nat(8000)), fc.oneof(fc.nat(11), fc.nat(255)));
    const check = (changes) => {
      const file = forge(changes);
      const result = decodeTerrain(file);
      if (result.ok) expect(Buffer.compare(encodeTerrain(result.terrain), file)).toBe(0);
      else expect(result.reason).toBe('damaged');
    };
    fc.assert(fc.property(fc.array(change, { maxLength: 3 }), check), { numRuns: 300 });
    fc.assert(fc.property(fc.uint8Array(), (body) => !decodeTerrain(wrap(body)).ok));
  });
});
