import { Fault } from './report.ts';
import type { Token } from './syntax.ts';

interface Condition {
  readonly head: Token;
  /** The side that is assembled: neither when the `.if` is itself skipped, or faulty. */
  readonly chosen: '.if' | '.else' | undefined;
  side: '.if' | '.else';
}

/** The `.if` blocks that are open in one file, macro or repetition. */
export class Conditions {
  private readonly open: Condition[] = [];

  /** Whether the lines that come now are assembled. */
  get isActive(): boolean {
    const last = this.open.at(-1);
    return last === undefined || last.side === last.chosen;
  }

  begin(head: Token, holds: boolean | undefined): void {
    const chosen = holds ? '.if' : '.else';
    this.open.push({ head, chosen: holds === undefined ? undefined : chosen, side: '.if' });
  }

  private innermost(head: Token): Condition {
    const last = this.open.at(-1);
    if (last) return last;
    throw new Fault('bad-block', head, `this "${head.text}" has no ".if"`);
  }

  switchSides(head: Token): void {
    const last = this.innermost(head);
    if (last.side === '.else') {
      throw new Fault(
        'bad-block',
        head,
        'a ".if" has one ".else" at most',
        'is an .endif missing above?',
      );
    }
    last.side = '.else';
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
