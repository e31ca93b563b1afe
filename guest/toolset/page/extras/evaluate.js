// Runs the model's script in the page's own world, and writes its value as JSON.
// It is sent whole with each call, so it is one function and imports nothing.

/** @type {(source: string) => Promise<string>} */
export async function evaluateScript(source) {
  /** @type {(selector: string, root?: Document | Element | ShadowRoot) => Element[]} */
  function querySelectorAllDeep(selector, root = document) {
    const below = (/** @type {Element} */ host) => (host.shadowRoot ? querySelectorAllDeep(selector, host.shadowRoot) : []);
    const inside = [...root.querySelectorAll("*")].flatMap((each) => [...(each.matches(selector) ? [each] : []), ...below(each)]);
    return root instanceof Element ? [...below(root), ...inside] : inside;
  }
  /** @type {(selector: string, root?: Document | Element | ShadowRoot) => Element | null} */
  const querySelectorDeep = (selector, root) => querySelectorAllDeep(selector, root)[0] ?? null;

  const AsyncFunction = /** @type {FunctionConstructor} */ (evaluateScript.constructor);
  /** @type {(body: string, kind?: FunctionConstructor) => Function} */
  const compile = (body, kind = AsyncFunction) => new kind("querySelectorDeep", "querySelectorAllDeep", body);
  /** @type {(body: string, kind?: FunctionConstructor) => Function | null} */
  function tryCompile(body, kind) {
    try {
      return compile(body, kind);
    } catch {
      return null;
    }
  }

  /** Its form is settled by parsing alone, so that the script runs exactly once. */
  function program() {
    const trimmed = source.replace(/[\s;]+$/, "");
    const expression = tryCompile(`return (${trimmed}\n)`);
    if (expression) return expression;
    // Only `eval` knows the value of any statement, but it takes neither `await` nor `return`.
    if (!/\bawait\b/.test(source) && tryCompile(`(class { static {\n${source}\n} })`)) {
      return compile("return eval(arguments[2])", Function);
    }
    for (const { index } of [...trimmed.matchAll(/[;\n}]/g)].slice(-50).reverse()) {
      const [head, last] = [trimmed.slice(0, index + 1), trimmed.slice(index + 1)];
      const goesOn = !head.endsWith(";") && /^\s*[([`+\-/]/.test(last);
      const split = !goesOn && tryCompile(source) && tryCompile(head) && tryCompile(`${head}\nreturn (${last}\n)`);
      if (split) return split;
    }
    return /\b(await|return)\b/.test(source) ? compile(source) : compile("return eval(arguments[2])", Function);
  }

  /** @type {(value: any, around: unknown[]) => unknown} */
  function plain(value, around) {
    if (typeof value === "string") return value.toWellFormed();
    if (typeof value === "number") return Number.isFinite(value) ? value : String(value);
    if (value === undefined || value === null || typeof value === "boolean") return value;
    if (typeof value !== "object" || value instanceof Error || value instanceof RegExp) return String(value).toWellFormed();
    if (around.includes(value)) return "[circular]";
    if (around.length > 60) return "[too deep]";
    if (value === value.window) return "[window]";
    if (value instanceof Node) return plain(value instanceof Element ? value.outerHTML : (value.textContent ?? value.nodeName), []);
    const inner = (/** @type {unknown} */ each) => plain(each, [...around, value]);
    if (typeof value.toJSON === "function") return inner(value.toJSON());
    if (Symbol.iterator in value) return Array.from(value, inner);
    return Object.fromEntries(Object.entries(value).map(([key, each]) => [key.toWellFormed(), inner(each)]));
  }

  try {
    let value = await program().call(window, querySelectorDeep, querySelectorAllDeep, source);
    if (typeof value === "function" && /^\s*(async\b|function\b|\([^)]*\)\s*=>)/.test(source)) value = await value();
    return JSON.stringify({ value: plain(value, []) });
  } catch (error) {
    return JSON.stringify({ thrown: String(error).toWellFormed() });
  }
}
