// What to say of a statement that starts with no instruction, directive or macro.
import { OPERAND_ROLES } from '@bw/r42-vm';
import { didYouMean } from './hints.ts';
import { isMnemonic } from './instruction.ts';
import type { Macro } from './macros.ts';
import { Fault } from './report.ts';
import { DIRECTIVES } from './statements.ts';
import { STD } from './std.ts';
import type { Token } from './syntax.ts';

type Macros = ReadonlyMap<string, Macro>;

function isStdMacro(keyword: string): boolean {
  return STD.includes(`.macro ${keyword} `);
}

/** What to write for a word that starts or ends a branch in other languages. */
function branchHint(word: string): string | undefined {
  if (/^\.?(elif|else?if)$/i.test(word)) return 'write .elif';
  return /^(if|else|endif)$/i.test(word) ? `write .${word.toLowerCase()}` : undefined;
}

/** Whether `head` is a name that a whole statement follows, as in `loop jmp loop`. */
export function lacksColon(head: Token, [next, after]: readonly Token[], macros: Macros): boolean {
  if (head.kind !== 'name' || !next || after?.text === ',' || isStdMacro(head.text.toLowerCase()))
    return false;
  const keyword = next.text.toLowerCase();
  const isData = keyword === '.word' || keyword === '.space';
  return isData || isMnemonic(keyword) || macros.has(keyword) || isStdMacro(keyword);
}

export function colonFault(head: Token): Fault {
  const { text } = head;
  return new Fault(
    'unknown-instruction',
    head,
    `a colon is missing after the label "${text}"`,
    `write "${text}:"`,
  );
}

function hintFor(
  { text, column }: Token,
  rest: readonly Token[],
  macros: Macros,
): string | undefined {
  if (isStdMacro(text.toLowerCase())) return 'add .include "std.i" above this line';
  if (branchHint(text)) return branchHint(text);
  if (/^\.?equ$/i.test(rest[0]?.text ?? '')) return `for a constant, write "${text} = value"`;
  // A word alone is more likely a label than a slip in an instruction that takes operands.
  const mnemonics = Object.entries(OPERAND_ROLES).flatMap(([name, roles]) =>
    rest.length > 0 || roles.length === 0 ? name : [],
  );
  const near = didYouMean(text, mnemonics, macros.keys(), DIRECTIVES);
  const mayBeLabel = rest.length === 0 || column === 1;
  const asLabel = `if it is a label, write "${text}:"`;
  if (near && rest.length === 0) return `${near} Or, ${asLabel}`;
  return near ?? (mayBeLabel ? asLabel : undefined);
}

export function unknownFault(head: Token, rest: readonly Token[], macros: Macros): Fault {
  const { kind, text } = head;
  const keyword = text.toLowerCase();
  if (keyword === '.endm') return new Fault('bad-macro', head, 'this ".endm" has no ".macro"');
  if (keyword === '.endr') return new Fault('bad-block', head, 'this ".endr" has no ".rept"');
  if (kind === 'directive') {
    return new Fault(
      'unknown-directive',
      head,
      `there is no directive "${text}"`,
      branchHint(text) ?? didYouMean(text, DIRECTIVES),
    );
  }
  if (kind !== 'name') {
    return new Fault(
      'syntax',
      head,
      `expected a label, an instruction or a directive, got "${text}"`,
    );
  }
  return new Fault(
    'unknown-instruction',
    head,
    `there is no instruction or macro "${text}"`,
    hintFor(head, rest, macros),
  );
}

/** Refuses a line of a false branch that may have been meant to end that branch. */
export function checkSkipped(head: Token, rest: readonly Token[], macros: Macros): void {
  const keyword = head.text.toLowerCase();
  // A stray sign may stand for the dot, as in `%else`.
  const word = head.kind === 'name' || !rest[0] ? keyword : rest[0].text;
  const isSuspect =
    head.kind === 'directive'
      ? !DIRECTIVES.includes(keyword)
      : branchHint(word) !== undefined && !macros.has(keyword) && rest[0]?.text !== '=';
  if (isSuspect) throw unknownFault(head, rest, macros);
}
