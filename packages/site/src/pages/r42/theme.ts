import { EditorView } from '@codemirror/view';

export const THEME = EditorView.theme(
  {
    '&': { height: '100%', background: 'var(--ink)', color: 'var(--text)' },
    '&.cm-focused': { outline: '2px solid var(--link)' },
    '.cm-scroller': { fontFamily: 'var(--mono)', lineHeight: '1.6' },
    '.cm-content': { padding: '10px 0', caretColor: 'var(--yellow)' },
    '.cm-gutters': { border: 'none', background: 'var(--panel)', color: 'var(--faint)' },
    '.cm-gutterElement': { cursor: 'pointer' },
    '.cm-lineNumbers .cm-gutterElement': { padding: '0 8px 0 4px' },
    '.breakpoints': { width: '18px', paddingLeft: '6px', color: 'var(--red)' },
    '.present': { background: '#1f1fa8', boxShadow: 'inset 3px 0 var(--yellow)' },
    '.cm-lintRange-error': { background: '#ff475744', borderBottom: '2px solid var(--red)' },
    '.cm-lintRange-warning': { background: '#ffe63b22', borderBottom: '2px solid var(--yellow)' },
    '.cm-tooltip': { border: '1px solid var(--line)', background: 'var(--panel)' },
  },
  { dark: true },
);
