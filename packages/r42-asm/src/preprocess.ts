import { checkAlone, type Lines, parseRepeat, readBody, repetition } from './blocks.ts';
import { Conditions } from './conditions.ts';
import { evaluate } from './evaluate.ts';
import { parseExpression } from './expression.ts';
import type { LoadedFile } from './includes.ts';
import { operandsOf } from './instruction.ts';
import { AssemblyLimits } from './limits.ts';
import { argumentsOf, expand, type Macro, parseMacro } from './macros.ts';
import { checkHashDirective } from './mistakes/hash-directive.ts';
import { readInCondition } from './mistakes/read-in-expression.ts';
import type { Program } from './program.ts';
import { Fault, type Report } from './report.ts';
import { linesOf } from './source-text.ts';
import { addStatement, checkSpelling, defineLabel, labelsEnd } from './statements.ts';
import { defineNumber, duplicateFault, isRereading, lookUp } from './symbols.ts';
import type { Frame, SourceLine, Token } from './syntax.ts';
import { createLexer } from './tokens.ts';
import { checkSkipped, colonFault, lacksColon, unknownFault } from './unknown-word.ts';

/** A file by its name, a macro, or a `.rept` by its first token. */
type Block = string | Macro | Token;

/** Follows includes, macros, conditions and repetitions, and hands each plain statement on to be parsed. */
export class Preprocessor {
  private readonly program: Program = {
    statements: [],
    constants: [],
    globals: {},
    defined: new Set(),
    stringWords: 0,
    texts: new Map(),
  };
  private readonly report: Report;
  private readonly find: (path: Token) => LoadedFile;
  private readonly macros = new Map<string, Macro>();
  /** What is being read, outermost first. */
  private readonly open: Block[] = [];
  /** The start of the line being read from a file: a macro's words and limits are charged to it. */
  private cursor: Token;
  private characters = 0;
  private tokens = 0;

  private readonly nextOrder = (): number => {
    if (this.tokens === AssemblyLimits.MaxTokens) {
      this.exceed(
        `with its macros and repetitions expanded, a program may have ${AssemblyLimits.MaxTokens} tokens at most`,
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

  run(main: LoadedFile, defines: Readonly<Record<string, number>>): Program {
    const { frame } = this.cursor;
    for (const [text, amount] of Object.entries(defines)) {
      const line = { file: 'defines', number: 1, text, builtIn: false };
      defineNumber(frame.scope, { ...startOf(line, frame, 0), kind: 'name', text }, amount);
      this.program.defined.add(text.toLowerCase());
    }
    this.readFile(main, frame);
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
    const isEnded = text === '' || text.endsWith('\n');
    if (!builtIn) this.program.texts.set(file, isEnded ? text : `${text}\n`);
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
      else checkHashDirective(this.cursor, this.nextOrder, this.report);
    }
  }

  private readLines(block: Block, lines: Lines): void {
    if (this.open.length > AssemblyLimits.MaxNesting) {
      this.exceed(
        `includes, macros and repetitions may nest ${AssemblyLimits.MaxNesting} deep at most`,
      );
    }
    this.open.push(block);
    const conditions = new Conditions();
    for (const tokens of lines) this.report.attempt(() => this.readLine(tokens, lines, conditions));
    for (const fault of conditions.faults()) this.report.error(fault);
    this.open.pop();
  }

  private readLine(tokens: readonly Token[], following: Lines, conditions: Conditions): void {
    const { isActive } = conditions;
    const start = labelsEnd(tokens);
    for (let at = 0; isActive && at < start; at += 2)
      this.report.attempt(() => defineLabel(this.program, tokens[at]));
    if (start === tokens.length) return;
    const head = tokens[start];
    const rest = tokens.slice(start + 1);
    const keyword = head.text.toLowerCase();
    const test = (): boolean | undefined => this.report.attempt(() => this.test(head, rest));
    if (keyword === '.if') conditions.begin(head, test);
    else if (keyword === '.elif') conditions.branch(head, test);
    else if (keyword === '.else' || keyword === '.endif') {
      if (keyword === '.else') conditions.branch(head);
      else conditions.end(head);
      checkAlone(head, rest[0]);
    } else if (!isActive) checkSkipped(head, rest, this.macros);
    else {
      const hasBody = keyword === '.macro' || keyword === '.rept';
      const body = hasBody ? readBody(head, following, this.report) : [];
      checkSpelling(tokens);
      if (keyword === '.macro') this.defineMacro(parseMacro(head, rest, body));
      else if (keyword === '.rept') this.repeat(head, rest, body);
      else if (keyword === '.include') this.include(head, rest);
      else if (!addStatement(this.program, head, rest, this.cursor.line, this.report))
        this.call(head, rest);
    }
  }

  private test(head: Token, rest: readonly Token[]): boolean | undefined {
    checkSpelling(rest);
    const condition = parseExpression(operandsOf(head, rest, ['condition'])[0], head);
    const value = evaluate(condition, this.report, head);
    const fault = readInCondition(condition);
    if (fault) throw fault;
    return value && value.amount !== 0n;
  }

  private repeat(head: Token, rest: readonly Token[], body: Token[][]): void {
    const { passes, counter } = parseRepeat(head, rest, this.report);
    const { cursor } = this;
    const isInFile = typeof this.open.findLast((block) => !isRepeat(block)) === 'string';
    // An empty body makes no token, so no limit would stop one inside another.
    for (let pass = 0; pass < passes && body.length > 0; pass++) {
      const lines = repetition(head, body, counter, pass, this.nextOrder);
      this.readLines(head, isInFile ? this.movingCursor(lines) : lines);
    }
    this.cursor = cursor;
  }

  private *movingCursor(lines: Lines): Lines {
    for (const tokens of lines) {
      this.cursor = startOf(tokens[0].line, tokens[0].frame, tokens[0].order);
      yield tokens;
    }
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
    if (!macro) {
      if (!lacksColon(head, rest, this.macros)) throw unknownFault(head, rest, this.macros);
      // Defined all the same, so that its uses raise no more errors.
      if (lookUp(head).length === 0) defineLabel(this.program, head);
      throw colonFault(head);
    }
    if (this.open.includes(macro)) {
      throw new Fault('recursive-macro', head, `the macro "${macro.name.text}" calls itself`);
    }
    const caller = { kind: 'macro', name: macro.name.text, at: head } as const;
    const frame = { scope: { outer: this.program.globals }, caller };
    this.readLines(macro, expand(macro, argumentsOf(macro, head, rest), frame, this.nextOrder));
  }
}

function isRepeat(block: Block): boolean {
  return typeof block === 'object' && 'kind' in block;
}

function startOf(line: SourceLine, frame: Frame, order: number): Token {
  return { kind: 'invalid', text: '', line, column: 1, frame, order };
}
