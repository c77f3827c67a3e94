import { OPERAND_ROLES } from '@bw/r42-vm';
import { didYouMean } from './hints.ts';
import type { LoadedFile } from './includes.ts';
import { AssemblyLimits } from './limits.ts';
import { argumentsOf, expand, type Macro, parseMacro } from './macros.ts';
import type { Program } from './program.ts';
import { Fault, type Report } from './report.ts';
import { linesOf } from './source-text.ts';
import { addStatement, checkSpelling, DIRECTIVES, defineLabel, labelsEnd } from './statements.ts';
import { STD } from './std.ts';
import { duplicateFault, isRereading, Scope } from './symbols.ts';
import { createLexer, type Frame, type SourceLine, type Token } from './tokens.ts';

type Lines = IterableIterator<Token[]>;

/** Follows includes and expands macros, and hands each plain statement on to be parsed. */
export class Unfolder {
  private readonly program: Program = {
    statements: [],
    constants: [],
    globals: new Scope(),
    texts: new Map(),
  };
  private readonly report: Report;
  private readonly find: (path: Token) => LoadedFile;
  private readonly macros = new Map<string, Macro>();
  /** The files being read and the macros being expanded, outermost first. */
  private readonly open: (string | Macro)[] = [];
  /** The start of the line being read from a file: a macro's words and costs are laid on it. */
  private cursor: Token;
  private characters = 0;
  private tokens = 0;

  private readonly nextOrder = (): number => {
    if (this.tokens === AssemblyLimits.MaxTokens) {
      this.exceed(
        `with its macros expanded, a program may have ${AssemblyLimits.MaxTokens} tokens at most`,
      );
    }
    return ++this.tokens;
  };
  private readonly lex = createLexer(this.nextOrder);

  constructor(file: string, find: (path: Token) => LoadedFile, report: Report) {
    this.find = find;
    this.report = report;
    this.cursor = startOf(
      { file, number: 1, text: '', builtIn: false },
      { scope: this.program.globals },
      0,
    );
  }

  unfold(main: LoadedFile): Program {
    this.readFile(main, this.cursor.frame);
    return this.program;
  }

  private exceed(message: string): never {
    return this.report.halt(new Fault('limit', this.cursor, message));
  }

  private readFile({ file, text, builtIn }: LoadedFile, frame: Frame): void {
    this.characters += text?.length ?? 0;
    if (text === undefined || this.characters > AssemblyLimits.MaxSourceCharacters) {
      this.exceed(
        `with its includes, a source may have ${AssemblyLimits.MaxSourceCharacters} characters at most`,
      );
    }
    if (!builtIn) this.program.texts.set(file, text);
    const { cursor } = this;
    this.readLines(file, this.lexFile(file, text, builtIn, frame));
    this.cursor = cursor;
  }

  private *lexFile(file: string, whole: string, builtIn: boolean, frame: Frame): Lines {
    for (const [index, text] of linesOf(whole).entries()) {
      if (text === '') continue;
      this.cursor = startOf({ file, number: index + 1, text, builtIn }, frame, this.tokens);
      const tokens = this.lex(this.cursor.line, frame);
      if (tokens.length > 0) yield tokens;
    }
  }

  private readLines(owner: string | Macro, lines: Lines): void {
    if (this.open.length > AssemblyLimits.MaxNesting) {
      this.exceed(`includes and macros may nest ${AssemblyLimits.MaxNesting} deep at most`);
    }
    this.open.push(owner);
    for (const tokens of lines) this.report.attempt(() => this.readLine(tokens, lines));
    this.open.pop();
  }

  private readLine(tokens: readonly Token[], following: Lines): void {
    const start = labelsEnd(tokens);
    for (let at = 0; at < start; at += 2)
      this.report.attempt(() => defineLabel(this.program, tokens[at]));
    if (start === tokens.length) return;
    const head = tokens[start];
    const rest = tokens.slice(start + 1);
    const keyword = head.text.toLowerCase();
    const body = keyword === '.macro' ? this.readBody(head, following) : undefined;
    checkSpelling(tokens);
    if (body) this.defineMacro(parseMacro(head, rest, body));
    else if (keyword === '.include') this.include(head, rest);
    else if (!addStatement(this.program, head, rest, this.cursor.line, this.report))
      this.call(head, rest);
  }

  private readBody(head: Token, following: Lines): Token[][] {
    const body: Token[][] = [];
    // Not a for-of loop, which would close the lines on leaving.
    for (let next = following.next(); !next.done; next = following.next()) {
      const tokens: Token[] = next.value;
      const start = labelsEnd(tokens);
      const keyword = tokens[start]?.text.toLowerCase();
      if (keyword === '.macro') {
        this.report.error(
          new Fault(
            'bad-macro',
            tokens[start],
            'a macro cannot be defined inside another',
            'is an .endm missing above?',
          ),
        );
      } else if (keyword === '.endm') {
        const extra = tokens[start + 1];
        if (extra) this.report.error(new Fault('syntax', extra, 'nothing may follow ".endm"'));
        return start > 0 ? [...body, tokens.slice(0, start)] : body;
      } else {
        body.push(tokens);
      }
    }
    throw new Fault('bad-macro', head, 'this ".macro" has no ".endm"');
  }

  private defineMacro(macro: Macro): void {
    const key = macro.name.text.toLowerCase();
    const earlier = this.macros.get(key)?.name;
    if (!earlier) this.macros.set(key, macro);
    else if (!isRereading(earlier, macro.name))
      throw duplicateFault('duplicate-macro', macro.name, earlier);
  }

  private include(head: Token, [path, extra]: readonly Token[]): void {
    if (path?.kind !== 'string' || extra) {
      throw new Fault(
        'syntax',
        path ?? head,
        '".include" takes one name in double quotes',
        'write .include "ioram.i"',
      );
    }
    const loaded = this.find(path);
    if (!loaded.builtIn && this.open.includes(loaded.file)) {
      throw new Fault('include-cycle', path, `"${loaded.file}" includes itself`);
    }
    const caller = { kind: 'include', name: loaded.file, at: head } as const;
    this.readFile(loaded, { scope: head.frame.scope, caller });
  }

  private call(head: Token, rest: readonly Token[]): void {
    const macro = this.macros.get(head.text.toLowerCase());
    if (!macro) throw this.unknown(head, rest);
    if (this.open.includes(macro)) {
      throw new Fault('recursive-macro', head, `the macro "${macro.name.text}" calls itself`);
    }
    const caller = { kind: 'macro', name: macro.name.text, at: head } as const;
    const frame = { scope: new Scope(this.program.globals), caller };
    this.readLines(macro, expand(macro, argumentsOf(macro, head, rest), frame, this.nextOrder));
  }

  private unknown(head: Token, rest: readonly Token[]): Fault {
    const { kind, text } = head;
    const keyword = text.toLowerCase();
    if (keyword === '.endm') return new Fault('bad-macro', head, 'this ".endm" has no ".macro"');
    if (kind === 'directive') {
      return new Fault(
        'unknown-directive',
        head,
        `there is no directive "${text}"`,
        didYouMean(text, DIRECTIVES),
      );
    }
    if (kind !== 'name') {
      return new Fault(
        'syntax',
        head,
        `expected a label, an instruction or a directive, got "${text}"`,
      );
    }
    const macros = { [Symbol.iterator]: (): Iterator<string> => this.macros.keys() };
    const mayBeLabel = rest.length === 0 || head.column === 1;
    const hint = STD.includes(`.macro ${keyword} `)
      ? 'add .include "std.i" above this line'
      : (didYouMean(text, Object.keys(OPERAND_ROLES), macros, DIRECTIVES) ??
        (mayBeLabel ? `if it is a label, write "${text}:"` : undefined));
    return new Fault(
      'unknown-instruction',
      head,
      `there is no instruction or macro "${text}"`,
      hint,
    );
  }
}

function startOf(line: SourceLine, frame: Frame, order: number): Token {
  return { kind: 'invalid', text: '', line, column: 1, frame, order };
}
