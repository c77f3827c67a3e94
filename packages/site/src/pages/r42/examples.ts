import mason from './examples/mason.s?raw';
import missiles from './examples/missiles.s?raw';
import patrol from './examples/patrol.s?raw';
import raid from './examples/raid.s?raw';
import sum from './examples/sum.s?raw';

export const EXAMPLES = { raid, patrol, missiles, mason, sum };
