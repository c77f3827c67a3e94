import { terrainToPng } from '@bw/terrain/png';
import { blank } from '../samples.ts';
import { good } from '../table.ts';

export const entry = '@bw/terrain/png';

export const calls = {
  terrainToPng: good({ terrain: blank }),
  terrainFromPng: good({ bytes: terrainToPng(blank) }),
};
