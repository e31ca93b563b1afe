// The flow that every case starts from: rows of an inject button, a function, and a file that the result is added to.

const TAB = 'warehouse';

const ROWS = [
  { id: 'arrival', name: 'Log arrival', code: 'return msg;' },
  { id: 'late', name: 'Log late parcel', code: 'node.warn("Parcel is late");\nreturn msg;' },
  { id: 'weight', name: 'Log weight', code: 'msg.payload = msg.parcel.weight;\nreturn msg;' },
  { id: 'audit', name: 'Log audit', code: 'return msg;', file: 'audits/audit.txt' },
  { id: 'return', name: 'Log return', code: 'return msg;' },
];

function nodesOf({ id, name, code, file = `${id}.txt` }, at) {
  const place = (x) => ({ z: TAB, x, y: 60 + at * 60 });
  const button = { name, props: [{ p: 'payload' }], payload: id, payloadType: 'str', repeat: '', crontab: '', once: false };
  const output = { name: file, filename: file, filenameType: 'str', overwriteFile: 'false', createDir: false, encoding: 'none' };
  return [
    { id, type: 'inject', ...button, ...place(140), wires: [[`${id}-step`]] },
    { id: `${id}-step`, type: 'function', name: `Check ${id}`, func: code, outputs: 1, ...place(360), wires: [[`${id}-file`]] },
    { id: `${id}-file`, type: 'file', ...output, ...place(560), wires: [[]] },
  ];
}

export const flows = [{ id: TAB, type: 'tab', label: 'Warehouse' }, ...ROWS.flatMap(nodesOf)];
