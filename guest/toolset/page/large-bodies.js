// For a host whose socket closes at a message over 32 MiB. The browser would put such a body into one message, and
// when the socket closes it sends every request that was waiting to be judged. So the page may not send it at all.

const MESSAGE_LIMIT = 33_400_000;
const REFUSAL = "Tabwarden refused a request's body: it is too large for this host to judge.";
const { error } = console;

/** The message holds a body in base 64, and as JSON text too. @type {(body: unknown) => number} */
function messageBytes(body) {
  if (body instanceof FormData) return [...body.values()].reduce((sum, part) => sum + messageBytes(part), 0);
  const size = body instanceof Blob ? body.size : /** @type {ArrayBuffer | null} */ (body)?.byteLength;
  if (size !== undefined) return (size * 7) / 3;
  const text = String(body);
  if (text.length < MESSAGE_LIMIT / 16) return 6 * text.length;
  const others = text.replace(/[\0-~]+/g, "").length;
  return JSON.stringify(text).length + 5 * others + (new Blob([text]).size * 4) / 3;
}

/** @param {unknown} body */
function isRefused(body) {
  const isTooLarge = messageBytes(body) > MESSAGE_LIMIT;
  if (isTooLarge) error(REFUSAL);
  return isTooLarge;
}

/** @type {(holder: object, name: string, bodyOf: (self: any, args: any[]) => unknown, fail: () => unknown) => void} */
function guard(holder, name, bodyOf, fail) {
  /** @type {(send: Function, self: unknown, args: any[]) => unknown} */
  const tabwardenSend = (send, self, args) => (isRefused(bodyOf(self, args)) ? fail() : Reflect.apply(send, self, args));
  Reflect.set(holder, name, new Proxy(Reflect.get(holder, name), { apply: tabwardenSend }));
}

/** Making a FormData would tell the page of a submission. @param {HTMLFormElement} form */
const textOf = (form) => Array.from(form.elements, (field) => Reflect.get(field, "value")).join("");

guard(window, "fetch", (_, args) => args[1]?.body, () => Promise.reject(new TypeError(REFUSAL)));
guard(Navigator.prototype, "sendBeacon", (_, args) => args[1], () => false);
guard(HTMLFormElement.prototype, "submit", textOf, () => undefined);
guard(XMLHttpRequest.prototype, "send", (_, args) => args[0], () => {
  throw new DOMException(REFUSAL, "NetworkError");
});
addEventListener("submit", (event) => event.target instanceof HTMLFormElement && isRefused(textOf(event.target)) && event.preventDefault(), true);

export {};
