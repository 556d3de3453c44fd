import { HighlightStyle, syntaxHighlighting } from '@codemirror/language';
import { EditorView } from '@codemirror/view';
import { tags } from '@lezer/highlight';

/** In the page's own colours, so that one theme serves light and dark. */
export const jsonTheme = [
  EditorView.theme({
    '&': { height: '100%', fontSize: 'var(--small)' },
    '&.cm-focused': { outline: 'none' },
    '.cm-scroller': { fontFamily: 'var(--mono)', lineHeight: '1.6' },
    '.cm-content': { caretColor: 'var(--text)' },
    '.cm-gutters': { border: 'none', background: 'var(--surface)', color: 'var(--muted)' },
    '.cm-tooltip': { border: '1px solid var(--line)', background: 'var(--raised)' },
    '.cm-lintRange-error': { backgroundColor: 'var(--bad-soft)' },
  }),
  syntaxHighlighting(
    HighlightStyle.define([
      { tag: tags.propertyName, color: 'var(--accent)' },
      { tag: tags.string, color: 'var(--good)' },
      { tag: [tags.number, tags.bool, tags.null], color: 'var(--warn)' },
    ]),
  ),
];
