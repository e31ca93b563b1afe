// Gathers whether a page is shown to someone who is logged in. It decides nothing.
import { attributeOf, builtIn } from "../dom/dom.js";
import { factIsShown } from "./text.js";

/** Such controls stand in a page's header, menus or footer. */
const FACT_FIRST_CONTROLS = 400;
const FACT_LAST_CONTROLS = 100;
const FACT_OUT_TEXT =
  /^(?:(?:log|sign) ?(?:out|off)(?: \S+)?|ausloggen|abmelden|(?:se )?déconne\S+|cerrar sesión|terminar sessão|sair|esci|uitloggen|log(?:g|ga)? u[td]|kirjaudu ulos|wyloguj(?: się)?|odhlásit(?: se)?|kijelentkezés|çıkış(?: yap)?|выйти|выход|вийти|ログアウト|退出(?:登录)?|登出|로그아웃)$/i;
const FACT_OUT_URL = /^[^#]*[/=](?:log|sign)[_-]?(?:out|off)(?:\.\w+)?\/?(?:[?&]|$)/i;
const FACT_IN_TEXT = /^(?:log|sign) ?in$/i;
const FACT_IN_URL = /\/(?:log|sign)[_-]?(?:in|on)(?:\.\w+)?\/?(?:\?|$)/i;
/** Leaving a mailing list has the same name in some languages, and a manual has sections about logging out. */
const FACT_OTHER_URL = /newsletter|unsubscribe|#[^/]/i;

/** Whether the page offers to log out, even in a closed menu, and shows no way to log in. */
export function isSignedIn() {
  const all = builtIn(document, "querySelectorAll")("a, button, form, input[type=submit], [role=menuitem]");
  let offersWayOut = false;
  for (let at = 0; at < all.length; at++) {
    if (at === FACT_FIRST_CONTROLS) at = Math.max(at, all.length - FACT_LAST_CONTROLS);
    const control = /** @type {Element} */ (all[at]);
    const isForm = control instanceof HTMLFormElement;
    const text = isForm ? "" : (attributeOf(control, "value") ?? control.textContent ?? "").trim();
    const url = attributeOf(control, "data-url") ?? attributeOf(control, isForm ? "action" : "href") ?? "";
    if (FACT_OUT_URL.test(url) || (FACT_OUT_TEXT.test(text) && !FACT_OTHER_URL.test(url))) offersWayOut = true;
    else if ((FACT_IN_TEXT.test(text) || FACT_IN_URL.test(url)) && factIsShown(control)) return false;
  }
  return offersWayOut;
}
