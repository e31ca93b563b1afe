import 'monaco-editor/esm/vs/basic-languages/python/python.contribution';
import 'monaco-editor/esm/vs/editor/editor.all';
import { editor } from 'monaco-editor/esm/vs/editor/editor.api';
import { add, keep, numbered } from '../form.jsx';

// An idle worker: nothing here needs one.
self.MonacoEnvironment = { getWorker: () => new Worker(URL.createObjectURL(new Blob([]))) };
const code = editor.create(add('<div style="height: 300px"></div>'), { language: 'python', ariaLabel: 'Code', value: numbered('x =', 60).join('\n') });
code.onDidChangeModelContent(() => keep('code')(code.getValue()));
