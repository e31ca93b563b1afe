// Reads a PDF in the frame of Chrome's own viewer, through the messages that the viewer takes from an embedder.
import { idOf } from "../dom/ids.js";
import { pause } from "../settle/waits.js";

const VIEWER = "chrome-extension://mhjfbmdgcfjbbpaeojofohoefgiehjai/";
/** Less than a walk waits for a child frame. */
const PATIENCE_MS = 1500;
const RETRY_MS = 50;
const TEXT_LIMIT = 4_000_000;

export const isPdfViewer = () => location.href.startsWith(VIEWER);

/** @type {import("../api.js").Pdf} */
const pdf = { state: "loading", text: "" };
let isListening = false;

/** @param {MessageEvent} event */
function hear({ data, source }) {
  if (source !== window) return;
  if (data?.type === "passwordPrompted") {
    pdf.state = "locked";
  } else if (data?.type === "documentLoaded" && data.load_state !== "success") {
    pdf.state = "failed";
  } else if (data?.type === "documentLoaded") {
    pdf.state = "loading";
    postMessage({ type: "selectAll" }, "*");
    postMessage({ type: "getSelectedText" }, "*");
  } else if (data?.type === "getSelectedTextReply") {
    const text = String(data.selectedText);
    pdf.text = text.length > TEXT_LIMIT ? `${text.slice(0, TEXT_LIMIT)}… [text cut]` : text;
    pdf.state = "read";
  }
}

/** @type {import("../api.js").Methods["pdf"]} */
export async function readPdf() {
  if (!isPdfViewer()) return null;
  if (!isListening) addEventListener("message", hear);
  isListening = true;
  for (const until = performance.now() + PATIENCE_MS; pdf.state === "loading" && performance.now() < until; await pause(RETRY_MS)) {
    // The viewer tells whoever writes to it first when the document has loaded, but may not be listening yet.
    postMessage({ type: "initialize" }, "*");
  }
  return pdf;
}

/**
 * The document's text in place of the viewer's toolbar. A PDF that asks for a password keeps the viewer's form.
 * @param {import("../api.js").Walk} viewer
 * @returns {Promise<import("../api.js").Walk>}
 */
export async function withPdfText(viewer) {
  await readPdf({});
  if (pdf.state !== "read") return viewer;
  const name = pdf.text.replace(/\s+/g, " ").trim();
  /** @type {import("../api.js").WalkNode[]} */
  const nodes = name ? [[0, idOf(document.documentElement), "text", name, 0, { lines: pdf.text }]] : [];
  return { ...viewer, nodes, inView: nodes.map((_, at) => at) };
}

/** @type {import("../api.js").Methods["blob"]} */
export async function readBlob({ mostBytes }) {
  if (location.protocol !== "blob:") return null;
  const blob = await (await fetch(location.href)).blob();
  if (blob.size > mostBytes) return null;
  const reader = new FileReader();
  reader.readAsDataURL(blob);
  await new Promise((resolve) => (reader.onloadend = resolve));
  return String(reader.result).split(",").pop() ?? null;
}
