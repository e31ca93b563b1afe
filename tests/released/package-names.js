// The public names of the npm and Python packages, kept as `packages.json`. The packages must have been generated.

import { execFileSync } from 'node:child_process';
import { readFileSync } from 'node:fs';
import { join } from 'node:path';
import ts from 'typescript';
import { root } from '../support/binary.js';

const folder = join(root, 'host/js');
const entries = Object.entries(JSON.parse(readFileSync(join(folder, 'package.json'), 'utf8')).exports).map(([path, { types }]) => ({
  name: `tabwarden${path.slice(1)}`,
  types: join(folder, types),
}));

async function npmValues() {
  const names = entries.map(async ({ name }) => Object.keys(await import(name)).map((value) => `${name}:${value}`));
  return (await Promise.all(names)).flat();
}

/** Lines such as `tabwarden:SessionOptions.audit`. What a type has from a string or another package is left out. */
function npmTypes() {
  // Other packages' declarations are slow to read, and none of their names is ours.
  const own = ts.sys.readDirectory(join(folder, 'types'));
  const program = ts.createProgram(own, { module: ts.ModuleKind.NodeNext, noResolve: true, noLib: true, types: [] });
  const checker = program.getTypeChecker();
  return entries.flatMap(({ name, types }) =>
    checker.getExportsOfModule(checker.getSymbolAtLocation(program.getSourceFile(types))).flatMap((symbol) => {
      const members = checker.getDeclaredTypeOfSymbol(symbol).getProperties();
      return [`${name}:${symbol.name}`, ...members.map((member) => `${name}:${symbol.name}.${member.name}`)];
    }),
  );
}

export const pythonEnv = { ...process.env, PYTHONPATH: join(root, 'host/python') };

export async function packageNames(python) {
  const printed = execFileSync(python, [join(root, 'tests/released/python_names.py')], { env: pythonEnv, encoding: 'utf8' });
  return { npmValues: await npmValues(), npmTypes: npmTypes(), python: printed.trim().split(/\r?\n/) };
}
