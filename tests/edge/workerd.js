// @ts-nocheck
// Runs a Worker in the real workerd, bundled as wrangler would. It may connect to loopback addresses only.

import { copyFileSync, mkdirSync, writeFileSync } from 'node:fs';
import { basename, join } from 'node:path';
import { build } from 'esbuild';
import workerd from 'workerd';
import { lineReader, start } from '../support/process.js';
import { tempDir } from '../support/temp.js';

async function bundle(main, folder) {
  const modules = new Set();
  const keepWasm = ({ path, resolveDir }) => {
    copyFileSync(join(resolveDir, path), join(folder, basename(path)));
    modules.add(basename(path));
    return { path: `./${basename(path)}`, external: true };
  };
  await build({
    entryPoints: [main],
    outfile: join(folder, 'main.js'),
    bundle: true,
    format: 'esm',
    conditions: ['workerd', 'worker'],
    external: ['cloudflare:*', 'node:*'],
    plugins: [{ name: 'wasm', setup: (plugin) => plugin.onResolve({ filter: /\.wasm$/ }, keepWasm) }],
  });
  return [...modules];
}

function capnp(config, modules) {
  const quote = JSON.stringify;
  const objects = config.durable_objects.bindings;
  const bindings = [
    ...objects.map(({ name, class_name }) => `(name = "${name}", durableObjectNamespace = "${class_name}")`),
    ...Object.entries(config.vars ?? {}).map(([name, text]) => `(name = "${name}", text = ${quote(text)})`),
  ];
  if (config.browser) bindings.push(`(name = "${config.browser.binding}", service = "browser")`);
  const browser = config.browser ? `(name = "browser", external = (address = "${config.browser.standIn}", http = ())),` : '';
  return `using Workerd = import "/workerd/workerd.capnp";
    const config :Workerd.Config = (
      services = [
        (name = "main", worker = (
          modules = [(name = "main.js", esModule = embed "main.js"), ${modules.map((name) => `(name = "${name}", wasm = embed "${name}")`)}],
          compatibilityDate = "${config.compatibility_date}",
          bindings = [${bindings}],
          durableObjectNamespaces = [${objects.map(({ class_name }) => `(className = "${class_name}", uniqueKey = "${class_name}", enableSql = true)`)}],
          durableObjectStorage = (localDisk = "storage"),
        )),
        (name = "storage", disk = (path = "storage", writable = true)),
        (name = "internet", network = (allow = ["local"])),
        ${browser}
      ],
      sockets = [(name = "http", address = "127.0.0.1:0", http = (), service = "main")],
    );`;
}

/** `config` is a wrangler configuration with an absolute `main`. Its `browser` needs `standIn`, the address that plays the service. */
export async function startWorkerd(config) {
  const cwd = tempDir();
  mkdirSync(join(cwd, 'storage'));
  const modules = await bundle(config.main, cwd);
  let running;
  const worker = {
    /** Kills the process and starts another on the same storage, with these variables changed. */
    async restart(vars) {
      await worker.close();
      writeFileSync(join(cwd, 'config.capnp'), capnp({ ...config, vars: { ...config.vars, ...vars } }, modules));
      running = start(workerd.default, ['serve', 'config.capnp', '--control-fd=1'], { cwd });
      const { port } = JSON.parse(await lineReader(running)());
      running.child.stdout.resume();
      worker.url = `http://127.0.0.1:${port}`;
    },
    stderr: () => running.stderr(),
    close() {
      running?.child.kill('SIGKILL');
      return running?.ended;
    },
  };
  await worker.restart();
  return worker;
}
