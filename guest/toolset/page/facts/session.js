// Gathers whether a page is shown to someone who is logged in. It decides nothing.
import { builtIn } from "../dom/dom.js";
import { factAttributes, factIsShown } from "./text.js";

/** Such controls stand in a page's header, menus or footer. */
const FACT_FIRST_CONTROLS = 400;
const FACT_LAST_CONTROLS = 100;
const FACT_WAY_OUT = /(?:\b|_)(?:log|sign)[ _-]?(?:out|off)\b|^(?:ausloggen|abmelden$|(?:se )?déconne|cerrar sesión|terminar sessão|sair$|esci$|uitloggen|log(?:g|ga)? u[td]|kirjaudu ulos|wyloguj|odhlásit|kijelentkez|çıkış|выйти|выход|вийти|ログアウト|退出|登出|로그아웃)/i;
const FACT_WAY_IN = /\/(?:log|sign)[_-]?(?:in|on)(?:\.\w+)?\/?(?:\?|$)|^(?:log|sign) ?in$/i;

/** Whether the page offers to log out, even in a closed menu, and shows no link to log in. */
export function isSignedIn() {
  const all = builtIn(document, "querySelectorAll")("a, button, form, input[type=submit], [role=menuitem]");
  let offersWayOut = false;
  for (let at = 0; at < all.length; at++) {
    if (at === FACT_FIRST_CONTROLS) at = Math.max(at, all.length - FACT_LAST_CONTROLS);
    const control = /** @type {Element} */ (all[at]);
    const isLink = control instanceof HTMLAnchorElement;
    const text = control instanceof HTMLFormElement ? "" : (control.textContent ?? "").trim();
    const words = [text.length < 40 ? text : "", factAttributes(control, ["href", "action", "data-url", "value"])];
    if (words.some((each) => FACT_WAY_OUT.test(each))) offersWayOut = true;
    else if (isLink && words.some((each) => FACT_WAY_IN.test(each)) && factIsShown(control)) return false;
  }
  return offersWayOut;
}
