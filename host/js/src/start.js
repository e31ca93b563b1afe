// Picks the way to start the component, outside Workers. Only that way's glue is loaded.

/** @type {import('./instance.js').Start} */
export async function startEdge(imports, needs) {
  const hasJspi = 'Suspending' in WebAssembly;
  const way = await (!hasJspi ? import('./start-blocking.js') : needs.records ? import('./start-recording.js') : import('./start-suspending.js'));
  return way.startEdge(imports, needs);
}
