// Picks the way to start the component, outside Workers. Only that way's glue is loaded.

/** @type {import('./instance.js').Start} */
export async function startEdge(imports, needs) {
  const hasJspi = 'Suspending' in WebAssembly;
  const way = await (hasJspi ? import('./start-suspending.js') : import('./start-blocking.js'));
  return way.startEdge(imports, needs);
}
