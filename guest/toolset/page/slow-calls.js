// Runs in the page's own world, and follows the browser's work that often stands between an input and its write:
// reading a chosen file, and hashing or encrypting what was entered.

const { apply } = Reflect;
const { then } = Promise.prototype;
const { addEventListener: listen } = EventTarget.prototype;

/** @typedef {(name: string) => () => void} Begin Hears that a call has begun, and gives what to call when it is over. */

/** @type {(holder: object, name: string, begin: Begin) => void} */
function hookPromised(holder, name, begin) {
  /** @type {(call: Function, self: unknown, args: unknown[]) => unknown} */
  const tabwardenFollow = (call, self, args) => {
    const promise = apply(call, self, args);
    const end = begin(name);
    /** @param {unknown} error */
    const tabwardenFail = (error) => {
      end();
      throw error;
    };
    return apply(then, promise, [(/** @type {unknown} */ value) => (end(), value), tabwardenFail]);
  };
  Reflect.set(holder, name, new Proxy(Reflect.get(holder, name), { apply: tabwardenFollow }));
}

/** @type {(name: string, begin: Begin) => void} */
function hookReader(name, begin) {
  /** @type {(read: Function, self: unknown, args: unknown[]) => void} */
  const tabwardenRead = (read, self, args) => {
    apply(read, self, args);
    // Not `loadend`, which is left out when the page starts the reader's next read from `load`.
    const end = begin(name);
    for (const type of ["load", "error", "abort"]) apply(listen, self, [type, end, { once: true }]);
  };
  Reflect.set(FileReader.prototype, name, new Proxy(Reflect.get(FileReader.prototype, name), { apply: tabwardenRead }));
}

/** @param {Begin} begin */
export function hookSlowCalls(begin) {
  for (const kind of ["ArrayBuffer", "BinaryString", "DataURL", "Text"]) hookReader(`readAs${kind}`, begin);
  for (const name of ["arrayBuffer", "bytes", "text"]) if (name in Blob.prototype) hookPromised(Blob.prototype, name, begin);
  // Only a secure context has it.
  if (crypto.subtle) for (const name of Object.keys(SubtleCrypto.prototype)) hookPromised(SubtleCrypto.prototype, name, begin);
}
