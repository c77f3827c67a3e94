import type { Extension } from '@codemirror/state';
import { EditorView } from '@codemirror/view';

/** Says whether there was a selection. */
function replaceSelection(view: EditorView, text: string): boolean {
  const { state } = view;
  if (state.selection.main.empty) return false;
  view.dispatch(state.replaceSelection(text), { scrollIntoView: true, userEvent: 'input.type' });
  return true;
}

/**
 * Left to type over a selection, Chromium carries its colours on in `style` attributes, which the
 * content security policy forbids. So the editor takes the selection out itself.
 */
export const OVERTYPE: Extension = EditorView.domEventHandlers({
  beforeinput: ({ inputType, data }, view) =>
    inputType === 'insertText' && replaceSelection(view, data ?? ''),
  compositionstart: (_, view) => void replaceSelection(view, ''),
});
