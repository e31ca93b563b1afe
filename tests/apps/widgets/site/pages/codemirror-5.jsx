import CodeMirror from 'codemirror5';
import 'codemirror5/addon/edit/closebrackets';
import 'codemirror5/lib/codemirror.css';
import 'codemirror5/mode/python/python';
import { add, keep, numbered } from '../form.jsx';

const options = { mode: 'python', autoCloseBrackets: true, lineNumbers: true, screenReaderLabel: 'Code', value: numbered('x =', 60).join('\n') };
CodeMirror(add('<div></div>'), options).on('change', (code) => keep('code')(code.getValue()));
