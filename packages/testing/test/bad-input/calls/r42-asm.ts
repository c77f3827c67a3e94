import { assemble, encodeObject } from '@bw/r42-asm';
import { object } from '../samples.ts';
import { each, good, nothing } from '../table.ts';

const { hint: _, ...diagnostic } = assemble('.include "a.s"', { includes: { 'a.s': 'oops' } })
  .diagnostics[0];

export const entry = '@bw/r42-asm';

export const calls = {
  assemble: good({
    source: '.include "a.s"',
    options: { 'file?': 'main.s', 'strict?': true, includes: { 'a.s': 'nop 1' } },
  }),
  disassemble: good({ words: [1], 'options?': { address: 0 } }),
  disassembleInstruction: good({ words: [1], 'index?': 0, 'options?': { nameOf: nothing } }),
  formatDiagnostics: good(
    { diagnostics: [{ ...diagnostic, 'hint?': 'try nop' }] },
    {
      ...each('diagnostics[].line diagnostics[].column diagnostics[].length', 'huge'),
      ...each('diagnostics[].trail[].line diagnostics[].trail[].column', 'huge'),
    },
  ),
  ...each('link formatListing', good({ object, 'address?': 0 })),
  lineAt: good({ object, offset: 0 }),
  encodeObject: good({ object }),
  decodeObject: good({ bytes: encodeObject(object) }),
};
