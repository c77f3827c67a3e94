import { Fault } from './report.ts';
import type { Token } from './syntax.ts';

interface Condition {
  readonly head: Token;
  isActive: boolean;
  /** No later branch is assembled: one was, a test was faulty, or the whole `.if` is skipped. */
  isDecided: boolean;
  hasElse: boolean;
}

/** Whether a branch holds, or `undefined` once its fault has been reported. */
type Test = () => boolean | undefined;

/** The `.if` blocks that are open in one file, macro or repetition. */
export class Conditions {
  private readonly open: Condition[] = [];

  /** Whether the lines that come now are assembled. */
  get isActive(): boolean {
    return this.open.at(-1)?.isActive ?? true;
  }

  begin(head: Token, test: Test): void {
    this.open.push({ head, isActive: false, isDecided: !this.isActive, hasElse: false });
    this.branch(head, test);
  }

  private innermost(head: Token): Condition {
    const last = this.open.at(-1);
    if (last) return last;
    throw new Fault('bad-block', head, `this "${head.text}" has no ".if"`);
  }

  /** Starts the next branch, which is the `.else` if it has no test. */
  branch(head: Token, test?: Test): void {
    const last = this.innermost(head);
    if (last.hasElse) {
      const message = `"${head.text}" cannot follow the ".else" of its ".if"`;
      throw new Fault('bad-block', head, message, 'is an .endif missing above?');
    }
    last.hasElse = test === undefined;
    const holds = !last.isDecided && (last.hasElse || test?.());
    last.isActive = holds === true;
    last.isDecided ||= holds !== false;
  }

  end(head: Token): void {
    this.innermost(head);
    this.open.pop();
  }

  /** What is wrong if the lines end here. */
  faults(): Fault[] {
    return this.open.map(({ head }) => new Fault('bad-block', head, 'this ".if" has no ".endif"'));
  }
}
