// Fetches a source map, and leaves out the text of the libraries in it.

const MOST_FETCHED = 48 << 20;

/** @type {(map: unknown, keepsTextOf: (source: string) => boolean) => string} */
const written = (map, keepsTextOf) =>
  JSON.stringify(map, /** @this {any} */ function (key, value) {
    return key === "sourcesContent" && Array.isArray(value) ? value.map((text, at) => (keepsTextOf(String(this.sources[at])) ? text : null)) : value;
  });

/** @type {import("../api.js").Methods["sourceMap"]} */
export async function fetchSourceMap({ url, mostBytes, timeoutMs }) {
  let fetched = 0;
  const bounded = new TransformStream({
    transform: (chunk, out) => ((fetched += chunk.length) > MOST_FETCHED ? out.error() : out.enqueue(chunk)),
  });
  try {
    const response = await fetch(url, { signal: AbortSignal.timeout(timeoutMs) });
    const map = await new Response(response.body?.pipeThrough(bounded)).json();
    const fuller = written(map, (source) => !source.includes("node_modules/"));
    const json = fuller.length <= mostBytes ? fuller : written(map, () => false);
    return json.length <= mostBytes ? json : null;
  } catch {
    return null;
  }
}
