// @ts-nocheck
// Reads refs out of an answer, as a model would.

const NODE = /([\w-]+)(?: ("(?:[^"\\\n]|\\.)*"))? \[((?:e|ref_)\d+)\]/g;

function unquote(quoted = '""') {
  try {
    return JSON.parse(quoted);
  } catch {
    return quoted.slice(1, -1);
  }
}

/** The refs of the lines like `button "Review" [e12]`, in order. `name` is a string, a RegExp, or left out. */
export function refsOf(text, role, name) {
  const named = (found) => name === undefined || (name instanceof RegExp ? name.test(found) : name === found);
  const nodes = [...text.matchAll(NODE)].filter((node) => node[1] === role && named(unquote(node[2])));
  return [...new Set(nodes.map((node) => node[3]))];
}

/** As `refsOf`, for exactly one element. */
export function refOf(text, role, name) {
  const refs = refsOf(text, role, name);
  if (refs.length !== 1) throw new Error(`Wanted one ${role} ${name ?? ''}, found ${refs.length} in:\n${text}`);
  return refs[0];
}
