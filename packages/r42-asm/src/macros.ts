import { isMnemonic, operandsOf } from './instruction.ts';
import { Fault } from './report.ts';
import type { Frame, Token } from './syntax.ts';
import { splitAtCommas } from './tokens.ts';

export interface Macro {
  readonly name: Token;
  /** The position of each parameter, by name. */
  readonly parameters: ReadonlyMap<string, number>;
  readonly body: readonly (readonly Token[])[];
}

/** Reads `.macro name a, b`. */
export function parseMacro(
  head: Token,
  [name, ...rest]: readonly Token[],
  body: Macro['body'],
): Macro {
  const usage = 'write .macro name a, b';
  if (name?.kind !== 'name')
    throw new Fault('bad-macro', name ?? head, 'a macro needs a name', usage);
  if (isMnemonic(name.text.toLowerCase())) {
    throw new Fault('bad-macro', name, `"${name.text}" is an instruction, so it cannot be a macro`);
  }
  const parameters = new Map<string, number>();
  for (const [parameter, extra] of splitAtCommas(rest[0]?.text === ',' ? rest.slice(1) : rest)) {
    if (parameter?.kind !== 'name' || extra) {
      throw new Fault(
        'bad-macro',
        extra ?? parameter ?? name,
        'parameters are names between commas',
        usage,
      );
    }
    if (parameters.has(parameter.text)) {
      throw new Fault(
        'bad-macro',
        parameter,
        `there are two parameters called "${parameter.text}"`,
      );
    }
    parameters.set(parameter.text, parameters.size);
  }
  return { name, parameters, body };
}

export function argumentsOf(macro: Macro, head: Token, rest: readonly Token[]): Token[][] {
  const parts = operandsOf(head, rest, [...macro.parameters.keys()]);
  if (parts.every((part) => part.length > 0)) return parts;
  throw new Fault('syntax', head, `"${head.text}" is missing a value`);
}

/** The lines of one expansion. `nextOrder` is called for each token made, and may stop it. */
export function* expand(
  macro: Macro,
  values: readonly (readonly Token[])[],
  frame: Frame,
  nextOrder: () => number,
): Generator<Token[]> {
  for (const template of macro.body) {
    const tokens: Token[] = [];
    for (const { kind, text, line, column } of template) {
      const position = macro.parameters.get(text);
      if (position === undefined) {
        tokens.push({ kind, text, line, column, frame, order: nextOrder() });
        continue;
      }
      for (const token of values[position]) {
        nextOrder();
        tokens.push(token);
      }
    }
    yield tokens;
  }
}
