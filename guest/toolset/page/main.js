// The one script in the page's own world: it tells an action's timers and requests from background work.
// The page can see it and lie to it, which changes how long we wait and whose a write is said to be.
// The names of its wrappers begin with `tabwarden`, by which they are left out of the stack traces that we show.
import { hookClipboard, isCopying, takeCopied } from "./clipboard.js";
import { countListeners, countRuleEdits, hookEdits } from "./edits.js";
import { hookSlowCalls } from "./slow-calls.js";

const LONGEST_TIMER_MS = 1000;
const LONGEST_TICK_MS = 50;
/** Work that has come round this often is polling or animation. */
const MOST_ROUNDS = 3;
/** A timer of this length that no press started is the page's own: a heartbeat or an autosave. */
const SLOW_TIMER_MS = 1000;
const SENDS_KEPT = 200;
/** So many promise steps after a timer's callback are still put down to that timer. */
const PROMISE_STEPS = 24;
const TYPING_EVENT = /^(key|focus|blur|(before)?input|change|paste)/;
const INPUT_EVENT = /^(pointer|mouse|key|drag|focus)|click$|^((before)?input|change|submit|blur|drop|wheel|paste)$/;

// The page may replace any built-in later, so these are taken now, and tables are bare objects.
const { apply, construct } = Reflect;
const { create } = Object;
const sourceOf = Function.prototype.toString;
const { then } = Promise.prototype;
const { slice } = String.prototype;
const { exec } = RegExp.prototype;
const { dispatchEvent: dispatch } = EventTarget.prototype;
const { stopImmediatePropagation } = Event.prototype;
const later = queueMicrotask.bind(window);
const Answer = CustomEvent;
const clock = performance.now.bind(performance);

let watchNumber = 0;
let watching = false;
/** Whose callback is running: the number of the watch that owns it, 0 for none's, or null outside one. */
let runningFor = /** @type {number | null} */ (null);
let lastFrameRequest = -Infinity;
/** @type {Event | undefined} */
let lastInput;
/** @type {Record<string, boolean>} */
let background = create(null);
let backgroundSize = 0;
/** @type {Record<string, number>} */
let rounds = create(null);
/** The action's work still to come, by handle; frames' handles are negated. True if it only ticks. */
let awaited = /** @type {Record<number | string, boolean>} */ (create(null));
let slowCalls = 0;

/** @typedef {{ origin: "press" | "typing" | "page" | "unknown", owner: number, delay: number }} Timer */
/** The timer whose callback, or whose callback's promises, are running. */
let runningTimer = /** @type {Timer | null} */ (null);
/** One line for each request or socket message: what triggered it, its method and its URL. */
let sends = "";
let sendCount = 0;
let hasSocket = false;

function duringInput() {
  const event = window.event;
  return Boolean(lastInput?.eventPhase) || (event !== undefined && apply(exec, INPUT_EVENT, [event.type]) !== null);
}

/** @param {string} key */
function isOwnWork(key) {
  if (watching && (duringInput() || runningFor === watchNumber)) return true;
  if (watching && runningFor === null) return !background[key];
  if (!background[key] && ++backgroundSize > 500) {
    background = create(null);
    backgroundSize = 1;
  }
  background[key] = true;
  return false;
}

/** @returns {Timer["origin"]} */
function currentOrigin() {
  const event = /** @type {KeyboardEvent | undefined} */ (window.event ?? lastInput);
  if (!duringInput()) return runningTimer?.origin ?? (watching ? "unknown" : "page");
  return apply(exec, TYPING_EVENT, [event?.type]) && event?.key !== "Enter" ? "typing" : "press";
}

/** @type {(timer: Timer, steps: number) => void} */
function endTimer(timer, steps) {
  if (steps > 0) later(() => endTimer(timer, steps - 1));
  else if (runningTimer === timer) runningTimer = null;
}

function currentTrigger() {
  if (duringInput()) return "input";
  if (!runningTimer) return "unknown";
  const { origin, owner, delay } = runningTimer;
  if (origin === "press" || (watching && owner === watchNumber)) return "input";
  return origin === "unknown" ? "unknown" : delay >= SLOW_TIMER_MS ? "slow-timer" : "timer";
}

/**
 * Notes each call of a function that sends.
 * @param {object} holder
 * @param {string} name
 * @param {(self: any, args: any[]) => string} describe Gives the method and the URL, or nothing.
 */
function hookSender(holder, name, describe) {
  /** @type {(send: Function, self: unknown, args: any[]) => unknown} */
  const tabwardenSend = (send, self, args) => {
    try {
      const what = describe(self, args);
      if (what && apply(exec, /^(GET|HEAD) /i, [what]) === null && sendCount++ < SENDS_KEPT) sends += `${currentTrigger()} ${what}\n`;
    } catch {
      // The function itself will complain of such arguments.
    }
    return apply(send, self, args);
  };
  Reflect.set(holder, name, new Proxy(Reflect.get(holder, name), { apply: tabwardenSend }));
}

/** The browser leaves a `no-store` body unread until a script asks for it, and a refusal's has the reason. */
function hookRefusals() {
  /** @param {Response} response */
  const tabwardenDrain = (response) => {
    if (response.status >= 400 && response.headers.get("cache-control")?.includes("no-store")) {
      apply(then, response.clone().arrayBuffer(), [undefined, () => {}]);
    }
    return response;
  };
  /** @type {(send: Function, self: unknown, args: unknown[]) => unknown} */
  const tabwardenFetch = (send, self, args) => apply(then, apply(send, self, args), [tabwardenDrain]);
  Reflect.set(window, "fetch", new Proxy(window.fetch, { apply: tabwardenFetch }));
}

/** @param {"setTimeout" | "setInterval" | "requestAnimationFrame"} name */
function hookScheduler(name) {
  const isFrame = name === "requestAnimationFrame";
  const repeats = name === "setInterval";
  /** @type {(schedule: Function, self: unknown, args: any[]) => number} */
  const tabwardenSchedule = (schedule, self, args) => {
    const callback = args[0];
    if (typeof callback !== "function") return apply(schedule, self, args);
    if (isFrame) lastFrameRequest = clock();
    const delay = isFrame ? 0 : Number(args[1]) || 0;
    const source = apply(sourceOf, callback, []);
    const key = `${name} ${delay} ${source.length} ${apply(slice, source, [0, 80])}`;
    const own = isOwnWork(key);
    const round = duringInput() ? 0 : (rounds[key] ?? 0);
    const ticks = repeats || round >= MOST_ROUNDS || round * delay >= LONGEST_TIMER_MS;
    const owner = own && !repeats ? watchNumber : 0;
    // What comes round again and again is the page's, whoever started it.
    /** @type {Timer} */
    const timer = { origin: ticks ? "page" : currentOrigin(), owner: ticks ? 0 : owner, delay };
    /** @type {(this: unknown, ...values: unknown[]) => unknown} */
    args[0] = function tabwardenCallback(...values) {
      if (!repeats) delete awaited[slot];
      if (owner === watchNumber && watching) rounds[key] = round + 1;
      runningFor = owner;
      runningTimer = timer;
      try {
        return apply(callback, this, values);
      } finally {
        runningFor = null;
        endTimer(timer, delay > LONGEST_TICK_MS ? PROMISE_STEPS : 0);
      }
    };
    const handle = apply(schedule, self, args);
    const slot = isFrame ? -handle : handle;
    if (own && delay <= (ticks ? LONGEST_TICK_MS : LONGEST_TIMER_MS)) awaited[slot] = ticks;
    return handle;
  };
  Reflect.set(window, name, new Proxy(window[name], { apply: tabwardenSchedule }));
}

/** @param {"clearTimeout" | "clearInterval" | "cancelAnimationFrame"} name */
function hookCanceller(name) {
  /** @type {(cancel: Function, self: unknown, args: number[]) => void} */
  const tabwardenCancel = (cancel, self, args) => {
    if (typeof args[0] === "number") delete awaited[name === "cancelAnimationFrame" ? -args[0] : args[0]];
    return apply(cancel, self, args);
  };
  Reflect.set(window, name, new Proxy(window[name], { apply: tabwardenCancel }));
}

/** @type {import("./slow-calls.js").Begin} */
function beginSlowCall(name) {
  const slot = `call ${slowCalls++}`;
  if (isOwnWork(name)) awaited[slot] = false;
  return () => void delete awaited[slot];
}

/** @param {unknown} detail */
const answer = (detail) => void apply(dispatch, window, [new Answer("tabwarden:answer", { detail })]);

/** @param {Event} event */
function obey(event) {
  apply(stopImmediatePropagation, event, []);
  const order = /** @type {CustomEvent} */ (event).detail;
  if (order === "copied") return answer(takeCopied());
  if (order === "listeners") return answer(countListeners());
  if (order === "rules") return answer(countRuleEdits());
  if (order === "sends" || order === "watch") {
    const detail = sends;
    sends = "";
    sendCount = 0;
    if (order === "sends") return answer(detail);
  }
  if (order !== "status") {
    watching = order === "watch";
    watchNumber++;
    awaited = create(null);
    rounds = create(null);
  }
  let detail = (clock() - lastFrameRequest < 50 ? 4 : 0) | (hasSocket ? 8 : 0) | (isCopying() ? 1 : 0);
  for (const slot in awaited) detail |= awaited[slot] ? 2 : 1;
  answer(detail);
}

/** Chrome sometimes runs a preload twice in a new tab, and a hook around a hook would take all timers for one. */
function isInstalled() {
  let wasAnswered = false;
  const hear = () => (wasAnswered = true);
  addEventListener("tabwarden:answer", hear, true);
  dispatchEvent(new Answer("tabwarden:order", { detail: "status" }));
  removeEventListener("tabwarden:answer", hear, true);
  return wasAnswered;
}

function install() {
  hookScheduler("setTimeout");
  hookScheduler("setInterval");
  hookScheduler("requestAnimationFrame");
  hookRefusals();
  hookSender(window, "fetch", (_, args) => `${args[1]?.method ?? args[0]?.method ?? "GET"} ${args[0]?.url ?? args[0]}`);
  hookSender(Navigator.prototype, "sendBeacon", (_, args) => `POST ${args[0]}`);
  hookSender(WebSocket.prototype, "send", (socket) => `WS ${socket.url}`);
  /** @type {WeakMap<object, string>} */
  const opened = new WeakMap();
  hookSender(XMLHttpRequest.prototype, "open", (request, args) => (opened.set(request, `${args[0]} ${args[1]}`), ""));
  hookSender(XMLHttpRequest.prototype, "send", (request) => opened.get(request) ?? "");
  // The sockets' `constructor` must stay what the page knows as `WebSocket`.
  WebSocket.prototype.constructor = window.WebSocket = new Proxy(WebSocket, {
    construct: (made, args, target) => ((hasSocket = true), construct(made, args, target)),
  });
  hookSlowCalls(beginSlowCall);
  hookClipboard();
  hookEdits();
  hookCanceller("clearTimeout");
  hookCanceller("clearInterval");
  hookCanceller("cancelAnimationFrame");
  addEventListener("tabwarden:order", obey, true);
  // `window.event` is not set for listeners inside a shadow root.
  for (const type of ["click", "keydown", "keyup", "input"]) addEventListener(type, (event) => (lastInput = event), true);
}

if (!isInstalled()) install();
