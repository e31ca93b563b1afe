import { python } from '@codemirror/lang-python';
import { EditorView, basicSetup } from 'codemirror';
import { add, keep, numbered } from '../form.jsx';

const extensions = [
  basicSetup,
  python(),
  EditorView.theme({ '&': { height: '300px' } }),
  EditorView.contentAttributes.of({ 'aria-label': 'Code' }),
  EditorView.updateListener.of(({ state }) => keep('code')(state.doc.toString())),
];
new EditorView({ parent: add('<div></div>'), doc: numbered('x =', 60).join('\n'), extensions });
