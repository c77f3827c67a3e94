import { defaultKeymap, history, historyKeymap, insertTab } from '@codemirror/commands';
import { setDiagnostics } from '@codemirror/lint';
import { EditorState } from '@codemirror/state';
import { type BlockInfo, EditorView, gutter, keymap, lineNumbers } from '@codemirror/view';
import { R42_LANGUAGE } from './language.ts';
import {
  breakpointLines,
  breakpoints,
  movePresent,
  presentLine,
  toggleBreakpoint,
} from './marks.ts';
import { OVERTYPE } from './overtype.ts';
import type { Problem } from './program.ts';
import { THEME } from './theme.ts';

export interface Editor {
  source(): string;
  /** Starts afresh with another program, so that no undo can mix the two. */
  open(source: string): void;
  breakpointLines(): number[];
  markPresent(line: number | undefined, reveal: boolean): void;
  markProblems(problems: readonly Problem[]): void;
  goTo(problem: Problem): void;
}

interface Listeners {
  onEdit(): void;
  onBreakpoint(): void;
  onRun(): void;
}

export function createEditor(host: HTMLElement, source: string, listeners: Listeners): Editor {
  function toggleAt({ from }: Pick<BlockInfo, 'from'>): boolean {
    view.dispatch({ effects: toggleBreakpoint.of(from) });
    listeners.onBreakpoint();
    return true;
  }

  function run(): boolean {
    listeners.onRun();
    return true;
  }

  function positionOf({ line, column }: Pick<Problem, 'line' | 'column'>): number {
    const { from, to } = view.state.doc.line(Math.min(line, view.state.doc.lines));
    return Math.min(to, from + column - 1);
  }

  // CodeMirror's own scrolling would move the page as well, away from the buttons on a phone.
  function reveal(position: number): void {
    const { top, bottom } = view.lineBlockAt(position);
    const { scrollTop, clientHeight } = view.scrollDOM;
    const isInSight =
      top >= scrollTop && bottom + view.documentPadding.top <= scrollTop + clientHeight;
    if (!isInSight) view.scrollDOM.scrollTop = top - clientHeight / 2;
  }

  const domEventHandlers = { click: (_: EditorView, line: BlockInfo): boolean => toggleAt(line) };
  const extensions = [
    R42_LANGUAGE,
    THEME,
    OVERTYPE,
    EditorState.tabSize.of(8),
    presentLine,
    breakpoints,
    gutter({
      class: 'breakpoints',
      markers: ({ state }) => state.field(breakpoints),
      domEventHandlers,
    }),
    lineNumbers({ domEventHandlers }),
    history(),
    keymap.of([
      { key: 'Mod-Enter', run },
      // After Escape, CodeMirror lets Tab move the focus.
      { key: 'Tab', run: insertTab },
      { key: 'F9', run: ({ state }) => toggleAt(state.doc.lineAt(state.selection.main.head)) },
      ...defaultKeymap,
      ...historyKeymap,
    ]),
    EditorView.contentAttributes.of({ 'aria-label': 'R42 source' }),
    EditorView.updateListener.of(({ docChanged }) => docChanged && listeners.onEdit()),
  ];
  const view: EditorView = new EditorView({
    state: EditorState.create({ doc: source, extensions }),
    // In a shadow root CodeMirror needs no <style>, which the content security policy forbids.
    parent: host.attachShadow({ mode: 'open' }),
  });

  return {
    source: () => view.state.doc.toString(),
    open: (doc) => view.setState(EditorState.create({ doc, extensions })),
    breakpointLines: () => breakpointLines(view.state),
    markPresent(line, shouldReveal): void {
      const position = line && positionOf({ line, column: 1 });
      view.dispatch({ effects: movePresent.of(position) });
      if (shouldReveal && position !== undefined) reveal(position);
    },
    markProblems(problems): void {
      const marks = problems.map(({ severity, message, line, column, length }) => ({
        severity,
        message,
        from: positionOf({ line, column }),
        to: positionOf({ line, column: column + length }),
      }));
      // The list of problems takes its room from the editor, and could hide the line being typed.
      const scrollIntoView = view.hasFocus && marks.length > 0;
      view.dispatch(setDiagnostics(view.state, marks), { scrollIntoView });
    },
    goTo(problem): void {
      view.dispatch({ selection: { anchor: positionOf(problem) }, scrollIntoView: true });
      view.focus();
    },
  };
}
