// The one script in the page's own world: it tells an action's timers from background work.
// The page can see it and lie to it, which changes how long we wait and nothing else.

const LONGEST_TIMER_MS = 1000;
const LONGEST_TICK_MS = 50;
/** Work that has come round this often is polling or animation. */
const MOST_ROUNDS = 3;
const INPUT_EVENT = /^(pointer|mouse|key|drag|focus)|click$|^((before)?input|change|submit|blur|drop|wheel|paste)$/;

// The page may replace any built-in later, so these are taken now, and tables are bare objects.
const { apply } = Reflect;
const { create } = Object;
const sourceOf = Function.prototype.toString;
const { slice } = String.prototype;
const { exec } = RegExp.prototype;
const { dispatchEvent: dispatch } = EventTarget.prototype;
const { stopImmediatePropagation } = Event.prototype;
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
let awaited = /** @type {Record<number, boolean>} */ (create(null));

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

/** @param {"setTimeout" | "setInterval" | "requestAnimationFrame"} name */
function hookScheduler(name) {
  const isFrame = name === "requestAnimationFrame";
  const repeats = name === "setInterval";
  /** @type {(schedule: Function, self: unknown, args: any[]) => number} */
  const scheduleAndNote = (schedule, self, args) => {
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
    /** @type {(this: unknown, ...values: unknown[]) => unknown} */
    args[0] = function (...values) {
      if (!repeats) delete awaited[slot];
      if (owner === watchNumber && watching) rounds[key] = round + 1;
      runningFor = owner;
      try {
        return apply(callback, this, values);
      } finally {
        runningFor = null;
      }
    };
    const handle = apply(schedule, self, args);
    const slot = isFrame ? -handle : handle;
    if (own && delay <= (ticks ? LONGEST_TICK_MS : LONGEST_TIMER_MS)) awaited[slot] = ticks;
    return handle;
  };
  Reflect.set(window, name, new Proxy(window[name], { apply: scheduleAndNote }));
}

/** @param {"clearTimeout" | "clearInterval" | "cancelAnimationFrame"} name */
function hookCanceller(name) {
  /** @type {(cancel: Function, self: unknown, args: number[]) => void} */
  const forgetAndCancel = (cancel, self, args) => {
    if (typeof args[0] === "number") delete awaited[name === "cancelAnimationFrame" ? -args[0] : args[0]];
    return apply(cancel, self, args);
  };
  Reflect.set(window, name, new Proxy(window[name], { apply: forgetAndCancel }));
}

/** @param {Event} event */
function obey(event) {
  apply(stopImmediatePropagation, event, []);
  const order = /** @type {CustomEvent} */ (event).detail;
  if (order !== "status") {
    watching = order === "watch";
    watchNumber++;
    awaited = create(null);
    rounds = create(null);
  }
  let detail = clock() - lastFrameRequest < 50 ? 4 : 0;
  for (const slot in awaited) detail |= awaited[slot] ? 2 : 1;
  apply(dispatch, window, [new Answer("tabwarden:answer", { detail })]);
}

hookScheduler("setTimeout");
hookScheduler("setInterval");
hookScheduler("requestAnimationFrame");
hookCanceller("clearTimeout");
hookCanceller("clearInterval");
hookCanceller("cancelAnimationFrame");
addEventListener("tabwarden:order", obey, true);
// `window.event` is not set for listeners inside a shadow root.
for (const type of ["click", "keydown", "keyup", "input"]) addEventListener(type, (event) => (lastInput = event), true);
