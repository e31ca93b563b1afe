// Keeps a page from opening another application. The browser's prompt about it would take all later input.

const WEB_SCHEME = /^(https?|about|blob|data|file|javascript|ws)s?:/i;

/** @type {string[]} */
let stopped = [];

/** @type {(event: Event, url: string) => void} */
function stopIfApp(event, url) {
  if (!/^[a-z][\w+.-]*:/i.test(url) || WEB_SCHEME.test(url) || event.defaultPrevented) return;
  event.preventDefault();
  if (stopped.length < 3) stopped.push(url.slice(0, 300));
}

export function stopAppLinks() {
  Reflect.get(globalThis, "navigation")?.addEventListener("navigate", (/** @type {any} */ event) => stopIfApp(event, event.destination.url));
  // A link that opens a new tab starts no navigation in this one.
  addEventListener("click", (event) => {
    const link = event.composedPath().find((each) => each instanceof HTMLAnchorElement);
    if (link?.target) stopIfApp(event, link.href);
  });
}

export function takeAppLinks() {
  const taken = stopped;
  stopped = [];
  return taken;
}
