import { type EditorState, RangeSet, StateEffect, StateField } from '@codemirror/state';
import { Decoration, type DecorationSet, EditorView, GutterMarker } from '@codemirror/view';

/** Takes the position at which the line starts. */
export const movePresent = StateEffect.define<number | undefined>();
export const toggleBreakpoint = StateEffect.define<number>();

const PRESENT = Decoration.line({ class: 'present' });

export const presentLine = StateField.define<DecorationSet>({
  create: () => Decoration.none,
  update(marks, { effects, changes }): DecorationSet {
    const move = effects.find((effect) => effect.is(movePresent));
    if (!move) return marks.map(changes);
    return move.value === undefined ? Decoration.none : Decoration.set(PRESENT.range(move.value));
  },
  provide: (field) => EditorView.decorations.from(field),
});

const DOT = new (class extends GutterMarker {
  override toDOM(): Node {
    return document.createTextNode('●');
  }
})();

export const breakpoints = StateField.define<RangeSet<GutterMarker>>({
  create: () => RangeSet.empty,
  update(marks, { effects, changes, newDoc }): RangeSet<GutterMarker> {
    const starts = new Set<number>();
    marks.map(changes).between(0, newDoc.length, (at) => void starts.add(newDoc.lineAt(at).from));
    for (const effect of effects) {
      if (effect.is(toggleBreakpoint) && !starts.delete(effect.value)) starts.add(effect.value);
    }
    return RangeSet.of(
      [...starts].map((start) => DOT.range(start)),
      true,
    );
  },
});

export function breakpointLines(state: EditorState): number[] {
  const { doc } = state;
  const lines: number[] = [];
  state.field(breakpoints).between(0, doc.length, (at) => void lines.push(doc.lineAt(at).number));
  return lines;
}
