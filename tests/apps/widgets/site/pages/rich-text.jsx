import { Editor } from '@tiptap/core';
import StarterKit from '@tiptap/starter-kit';
import Quill from 'quill';
import 'quill/dist/quill.snow.css';
import { add, keep } from '../form.jsx';

const quill = new Quill(add('<div><p>An old note</p></div>'), { theme: 'snow' });
quill.root.ariaLabel = 'Note';
quill.on('text-change', () => keep('note')(quill.getText().trimEnd()));

new Editor({
  element: add('<div></div>'),
  extensions: [StarterKit],
  content: '<p>An old story</p>',
  editorProps: { attributes: { 'aria-label': 'Story' } },
  onUpdate: ({ editor }) => keep('story')(editor.getText({ blockSeparator: '\n' })),
});
