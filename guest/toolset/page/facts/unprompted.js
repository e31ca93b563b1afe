// Tells of presses and submissions that scripts make, where another program drives the browser. It stops nothing.
import { gatherFacts } from "./facts.js";

/** Events this close together belong to one submission. */
const SAME_SUBMISSION_MS = 100;
const PRESSES = ["click", "dblclick", "mousedown", "mouseup", "pointerdown", "pointerup"];

/** @type {{form: HTMLFormElement | null, at: number}} */
let judged = { form: null, at: 0 };

/** @type {(pressed: boolean, element: Element) => void} */
function tell(pressed, element) {
  Reflect.get(globalThis, "tabwardenTell")?.(JSON.stringify({ pressed, facts: gatherFacts(element) }));
}

/** @type {(form: EventTarget | null, event: Event) => boolean} */
const wasJudged = (form, event) => judged.form === form && event.timeStamp - judged.at < SAME_SUBMISSION_MS;

/** @param {Event} event */
function noteEvent(event) {
  const [target] = event.composedPath();
  if (!Object.hasOwn(globalThis, "tabwardenTell") || !(target instanceof Element)) return;
  if (PRESSES.includes(event.type)) {
    const button = /** @type {HTMLButtonElement | null} */ (target.closest("button, input"));
    if (event.type === "click" && button && /^(submit|image)$/.test(button.type)) judged = { form: button.form, at: event.timeStamp };
    if (!event.isTrusted) tell(true, target);
  } else if (target instanceof HTMLFormElement && !wasJudged(target, event)) {
    const submitter = event instanceof SubmitEvent ? event.submitter : null;
    judged = { form: target, at: event.timeStamp };
    tell(submitter !== null, submitter ?? target);
  }
}

export function watchUnprompted() {
  const listen = () => [...PRESSES, "submit", "formdata"].forEach((type) => addEventListener(type, noteEvent, true));
  listen();
  // `document.open()` removes every listener, and no observer.
  new MutationObserver(listen).observe(document, { childList: true });
}
