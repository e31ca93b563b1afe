// What the page script offers the toolset. The script runs in each document's isolated world, where
// it gathers facts and does what no input event can; Rust decides, prunes, diffs and renders.

/** Names an element within one document. Positive, stable while the element lives, never reused. */
export type Id = number;

/** The isolated world's one global, `tabwarden`. */
export interface PageScript {
  /** A new file input that is in no document, for the files that `drop` delivers. */
  tray(): HTMLInputElement;
  /**
   * Runs a method and returns well-formed JSON: `{"doc": string, "value": ...}`, where `doc` is a
   * random name for this document. `value` is replaced by `"gone": true` if `doc` was given and
   * differs, or if `args.id` names an element that is no longer connected. If the value holds
   * what secret fields hold, the reply begins with `"secrets": string[]`.
   */
  call<M extends keyof Methods>(method: M, args: Parameters<Methods[M]>[0], doc?: string): string | Promise<string>;
  /** The connected element with this id. */
  element(id: Id): Element | null;
  /** The next `scope` for a `reveal` before a walk, with `more` to follow. The last one must ask for listeners too. Without `more`, the document. */
  scope(more?: number): Node | null;
  /** The `scope` for one element, or without an id the focused one; null if it can hold no shadow root. */
  hiding(id?: Id): Element | null;
  /** The receiver of the `reveal` primitive. */
  reveal(kind: "root" | "listener" | "frame", node: Node, detail: string): void;
}

/** CSS pixels from the top left of this frame's viewport. */
export interface Point {
  x: number;
  y: number;
}

export interface Viewport {
  width: number;
  height: number;
  scrollX: number;
  scrollY: number;
  pageWidth: number;
  pageHeight: number;
  pixelRatio: number;
}

/**
 * One rendered node: depth from 0, id, role, name, flags, details. Nodes come in document order of
 * the flat tree. Roles are ARIA's, plus:
 * - `text`: a run of text, joined across plain inline elements, white space collapsed; its id is
 *   that of the nearest element around it. Text that is an ancestor's name is not repeated.
 * - `""`: a block without a role that holds two or more nodes. It is not shown; it tells rows apart.
 * - `clickable`: no role, but a listener, a pointer cursor, a tab stop or `draggable`.
 * - `iframe`, `file` (a file input), `canvas`.
 *
 * Flags: 1 usable (takes input), 4 behind a modal, 8 its value is a secret.
 */
export type WalkNode = [depth: number, id: Id, role: string, name: string, flags: number, details?: Details];

export interface Details {
  /**
   * Words joined by spaces, as shown: `checked`, `mixed`, `selected`, `pressed`, `expanded`,
   * `collapsed`, `disabled`, `readonly`, `required`, `invalid`, `current`, `multiple`, `modal`,
   * `scrollable`, `draggable`, `multiline`, `level=2`, `type=date`.
   */
  states?: string;
  /** A field's value, or a native select's chosen labels. A secret is given too, for Rust to mask. */
  value?: string;
  /** A link's `href` as written. */
  url?: string;
  /** A closed native select's labels, in place of child nodes, or a field's `datalist`. */
  options?: string[];
  /** What tells a control with no name apart: a nearby label, its `name`, id or class. Short. */
  hint?: string;
  /** The frame that an `iframe` holds, once revealed. */
  frame?: string;
  /** A text as it is written, if the page keeps its line breaks. */
  lines?: string;
}

export interface Walk {
  url: string;
  title: string;
  contentType: string;
  /** Counts this document's walks. */
  serial: number;
  /** All of the nodes, or with `copies` those that the earlier walk lacks. */
  nodes: WalkNode[];
  /** Runs of nodes that are as in the walk named by `since`: the position now, the position then, and how many. */
  copies: [at: number, from: number, count: number][];
  /** The positions of the nodes that are in view. */
  inView: number[];
  /** Ids given out earlier whose elements have been disconnected since the last walk. */
  gone: Id[];
  /** The filled fields among the nodes that are not known to be secret. */
  entries: Entry[];
}

/** A field that holds something. `facts` are a question's `field`. */
export interface Entry {
  id: Id;
  /** What it holds, then any other value that its markup has. */
  values: string[];
  /** Whether it hides its text, has a telling `autocomplete`, or was given to `markSecret`. */
  secret: boolean;
  facts: object;
}

/** An element as a walk would show it; `generic` and its text if it has no role. */
export interface Label {
  id: Id;
  role: string;
  name: string;
}

/** Left, top, width and height, in CSS pixels from the top left of the element's own document. */
export type Area = [number, number, number, number];

/** `tag` is written as a selector, such as `div#top.card`. */
export interface Sighting extends Label {
  tag: string;
  area: Area;
}

/** The colours are red, green and blue. `least` is the ratio that text of this size needs. */
export interface Contrast {
  text: number[];
  background: number[];
  ratio: number;
  least: number;
}

/** `how` is the style that does it, and `share` the part of the element that it takes. */
export interface Obstacle {
  by: Sighting;
  how: string;
  share: number;
}

export interface Measures {
  at: Sighting;
  /** The styles that its animations set. */
  animated: string;
  isClickThrough: boolean;
  /** The value of each style that was asked for. */
  computed: string[];
  /** By how much its content is wider and taller than it is. */
  excess: number[];
  contrast: Contrast | null;
  hidden: Obstacle | null;
  cut: Obstacle | null;
  covered: Obstacle | null;
}

export interface Flaw {
  kind: "blank" | "no_alt" | "no_viewport" | "overflow" | "clipped_text" | "overlapping_text" | "broken_image" | "no_name" | "low_contrast";
  at: Sighting;
  /** What cuts the text off, or the other text. */
  other: Sighting | null;
  /** How far it sticks out or is cut. For `no_viewport`, the width of the layout. */
  px?: number;
  /** The viewport's. */
  width?: number;
  contrast?: Contrast;
  url?: string;
}

export interface Places {
  /** Whatever has text, a name, a picture, a background or a border of its own. */
  things: Sighting[];
  controls: [Id, Area][];
  frames: [frame: string, content: Area][];
  scroll: [number, number];
}

/** What a pane shows: where in the viewport, and `from` how far down its whole `length`. */
export interface Strip {
  shown: Bounds;
  scrolled: number;
  from: number;
  length: number;
}

export type Readiness =
  | ({
      state: "ready";
      /** The deepest element at the point: the one asked for, a descendant, or its label. */
      hit: Id;
      /** Whether anything was scrolled to get there. */
      scrolled: boolean;
    } & Point)
  | { state: "hidden" | "moving" | "disabled" | "outside" }
  /** `by` is the cover at its most telling: its dialog or outermost overlay. `controls` are up to five in it. */
  | { state: "covered"; by: Label; controls: Label[] };

export interface Range {
  now: number;
  min: number;
  max: number;
  /** How far the thumb moves from `min` to `max`; nothing if it has no thumb. */
  travel: Point;
}

export interface Field extends Label {
  /** `value` is an input that is set rather than typed in: date, time, range, colour and the like. `code` is a code editor. */
  kind: "text" | "multiline" | "editable" | "code" | "value" | "select" | "checkbox" | "radio" | "file" | "other";
  /** An input's `type`, else empty. */
  type: string;
  value: string;
  /** If it is one of a row of boxes that take a character each: it, and those after it. */
  boxes: Id[];
  /** What it and the small boxes after it hold, whether or not they say that they take one character. */
  row: string;
  /** If it is a custom select: the text that it shows, beside its value. */
  chosen: string | null;
  expanded: boolean;
  /** If it is a slider that is no input. */
  range: Range | null;
  secret: boolean;
  /** As an entry's, if it is a line of text. */
  facts: object | null;
  checked: boolean;
  disabled: boolean;
  readonly: boolean;
  multiple: boolean;
  options: { value: string; label: string; selected: boolean; disabled: boolean }[];
}

export interface Settled {
  /** The action's own timers or transitions were still pending when time ran out. */
  busy: boolean;
  /** Texts that were shown since `watch` and are no longer. At most five. */
  transient: string[];
  /** The fields for which the browser would not submit a form, each with its message. */
  invalid: { field: Label; message: string }[];
  /** The addresses, such as `tel:…`, that the page was kept from opening in another application. */
  appLinks: string[];
  /** A link has asked for a download, which the browser tells of only once the server has answered. */
  downloads: boolean;
  sends: ScriptSend[];
  /** The text that the page last put on the clipboard, if it has since this was asked. */
  copied: string | null;
}

/** A request or socket message that a script sent, with what was running then. */
export interface ScriptSend {
  trigger: string;
  method: string;
  url: string;
}

/** `guest/receipts/src/page/signs.rs` explains these four. */
export type Age = "drawn" | "uncovered" | "untouched";

export interface Message {
  text: string;
  marks: string[];
  role: string;
  colours: [number, number, number][];
  place: "page" | "field" | "record" | "control";
  field: string;
  age: Age;
}

export interface FormField {
  name: string;
  label: string;
  kind: "text" | "password" | "other";
  autocomplete: string;
  value: string;
  invalid: boolean;
  marks: string;
  age: Age;
}

export interface Signs {
  url: string;
  isNewDocument: boolean;
  messages: Message[];
  forms: FormField[][];
  textLength: number;
  lost: string[];
  busy: boolean;
}

export interface Pdf {
  state: "loading" | "locked" | "read" | "failed";
  text: string;
}

/** `start` is the first row and column, `top` the first row, and `back` where the table was before `start`. */
export type TableMove = "stay" | "start" | "top" | "down" | "across" | "back";

/** A number is 0 where the page gives none. A row with pinned columns comes in parts, which share an `index`. */
export interface TableRow {
  id: Id;
  index: number;
  /** From the top of all that its pane holds. */
  top: number;
  isHeader: boolean;
  cells: { column: number; across: number; down: number; text: string }[];
}

export interface TableView {
  rows: TableRow[];
  /** How many rows it says that it has, headers included. */
  rowCount: number;
  scrolls: boolean;
  moved: boolean;
}

export interface NearControl {
  label: Label;
  captions: string[];
  /** How many levels above the table the two meet. */
  distance: number;
  /** Whether it has `rel="next"`. */
  isNext: boolean;
  isCurrent: boolean;
  isDisabled: boolean;
}

export interface Bounds {
  left: number;
  top: number;
  right: number;
  bottom: number;
}

export interface Methods {
  /** With `mayAsk`, a page that may hold something unrevealed only says how many times to reveal first. */
  walk(args: { since?: number; mayAsk?: boolean }): Walk | Promise<Walk> | { unrevealed: number };
  /** Whether the DOM has changed since the last walk, or there has been none. */
  changed(args: object): boolean;
  /** The ids given out for the element and whatever is in it. */
  inside(args: { id: Id }): Id[];
  viewport(args: object): Viewport;
  /**
   * Matches in this document and its shadow roots, 200 at most; null if the selector does not parse.
   * `text` matches the smallest elements whose rendered text is, or failing that contains, the text,
   * in any letter case. With `wholeWords` it must not be part of a word. `containing` narrows the others.
   * `css` may have `:has-text("…")` anywhere.
   */
  query(args: { css?: string; xpath?: string; text?: string; containing?: string; wholeWords?: boolean }):
    | (Label & { visible: boolean })[]
    | null;
  /** The rendered text, shadow roots included; with `main`, that of the main article if there is one. */
  text(args: { main?: boolean }): string | Promise<string>;
  /** The PDF that this frame shows, after a short wait for it. Null unless the frame is Chrome's viewer. */
  pdf(args: object): Promise<Pdf | null>;
  /** The bytes of a document that has a `blob:` URL, in base64. */
  blob(args: { mostBytes: number }): Promise<string | null>;

  /**
   * One check of whether a pointer can reach the element, after scrolling whatever containers need
   * it. It waits for frames only when something may be moving. A hidden input is reached by its label.
   */
  aim(args: { id: Id; allowDisabled?: boolean }): Promise<Readiness>;
  /** The deepest element at a point. If it holds a frame, `frame` has the same point as that frame sees it. */
  hit(args: Point): (Label & { frame?: { id: string | null } & Point }) | null;
  /** Where a point of a child frame lies in this one, through borders and transforms, scrolled into view. */
  project(args: { frame: string } & Point): Promise<Readiness>;
  /** The deepest focused element, or the body. If it holds a frame, `frame` is that frame's id, once revealed. */
  focused(args: object): Label & { frame?: { id: string | null } };

  /** The element as a form control. A label, or a wrapper around exactly one field, stands for that field. */
  field(args: { id: Id }): Field;
  /** Focuses the element and selects all its text, or puts the caret at the end unless it had focus. `onward` also moves a caret from the start. */
  focus(args: { id: Id; select?: "all" | "end" | "onward" }): { focused: boolean };
  /** Sets a `value` field and fires `input` and `change`. False, with nothing changed, if the format is wrong. */
  setValue(args: { id: Id; value: string }): boolean;
  /** Selects exactly these options of a native select and fires `input` and `change`. */
  choose(args: { id: Id; indexes: number[] }): null;
  /** Offers an editor a text as a paste. False if it left that to the browser, which then does nothing. */
  paste(args: { id: Id; text: string }): boolean;
  /** Takes the focus away. `focused` gives it back to this field, unless it has gone elsewhere meanwhile. */
  leave(args: { id: Id }): null;
  /** Drops the files of `tray` on the element. False if it takes no drops. */
  drop(args: { id: Id }): Promise<boolean>;
  /** A code editor's whole text, if it gives that to a copy. It gets the focus, with the caret at the end. */
  code(args: { id: Id }): Promise<string | null>;
  /** The nearest element around this one that is on the page, and so can be hovered. */
  hoverable(args: { id: Id }): Label | null;
  /** The ids given out for whatever is in the list that a custom select names, if that is drawn. */
  list(args: { id: Id }): Id[];
  /** An option's text without its description. */
  title(args: { id: Id }): string;
  /** Scrolls the list that holds `from` to its top, or without `from` scrolls that list a step on. False at its end. */
  scrollList(args: { from?: Id }): Promise<boolean>;
  /**
   * Scrolls the nearest container of the element or point that can move that way; with neither, the
   * page or else its largest pane. Without a distance, brings the element into view. If the pane is a
   * frame, nothing moves and `frame` names it.
   */
  scroll(args: { id?: Id; at?: Point; dx?: number; dy?: number }): { dx: number; dy: number; atEnd: boolean; frame?: string };

  /** What the policy needs to judge input to this element: the `element` of a question, with the page's part of its `context`. */
  facts(args: { id: Id }): object;
  /** The `url` of the facts about any element in this frame. */
  place(args: {}): string;
  /** Whether the page offers to log out. */
  signedIn(args: {}): boolean;
  /** A hash of what the element's form holds. */
  formDigest(args: { id: Id }): number;
  /** Covers secret fields, and any field or text that shows one of `values`, for a screenshot; or uncovers. */
  cover(args: { on: boolean; values?: string[] }): Promise<null>;

  /**
   * Sets the tripwire: until `release`, trusted input that would not land on element `id` as it is
   * now is swallowed before the page sees it, and so is all input after it. Without `id`, none is expected here.
   * For a pointer, only the first press is checked unless `strict`; then the release and click are
   * swallowed too if they would activate anything else, or the element no longer reads the same.
   * For a `release`, the button is down already, and what counts is what lies under the pointer.
   * It lapses by itself after 45 seconds.
   */
  expect(args: { id?: Id; input: "pointer" | "release" | "keys"; strict: boolean }): null;
  /**
   * Lifts the tripwire. `delivered` counts the pointer presses, or the key strokes (modifier keys
   * aside) and text insertions, that reached the page. `strayedTo` is where swallowed input would have landed.
   * `wasWatching` says that it would have seen any input for its element.
   */
  release(args: object): { delivered: number; strayedTo: Label | null; wasWatching: boolean };

  /** Starts to follow an action: the timers and frames that it asks for, and text that comes and goes. */
  watch(args: object): null;
  /**
   * Resolves once the work that began since `watch` is done: queued tasks, animation frames, timers of
   * up to a second, and short transitions that show or hide something. Polling and endless animation
   * do not count, and with nothing pending it takes no frame. It can be called again after a response.
   * A scroll does take one, since the page hears of it only then; `scrolled` says that a pane may have moved.
   */
  settle(args: { timeoutMs: number; scrolled?: boolean }): Promise<Settled>;
  /** Stops following. */
  unwatch(args: object): null;
  /** What the page shows after a write. `telling` is a pattern for the class names and attributes that are wanted. Null in a hidden frame. */
  signs(args: { telling: string }): Signs | null;
  /** Whether the page shows that it is at work, and whether it has opened a WebSocket. */
  activity(args: object): { busySigns: number; hasSocket: boolean };
  /** Whether any text outside shadow roots and frames is drawn. */
  showsText(args: object): boolean;
  /** What scripts have sent since `watch`, `settle` or this was last asked. */
  sends(args: object): ScriptSend[];

  /** The fields that are secret or may be, shown or not. */
  entries(args: object): Entry[];
  /** From now on these are treated as password fields are. */
  markSecret(args: { ids: Id[] }): null;
  /** The element's or the document's HTML, with secret fields blanked. */
  markup(args: { id?: Id }): string;
  /** Each match with a reading of each field; one without a selector reads the match. Null if a selector does not parse. */
  extract(args: {
    selector: string;
    fields: { selector?: string; attribute?: string | null }[];
    shown?: boolean;
  }): [Id, (string | null)[]][] | null;
  /** The tables and grids of the document; with an element, the one around it or else those in it. */
  tables(args: { id?: Id }): Label[];
  /** Scrolls a table, waits until it is drawn, and reads the rows that are there. */
  table(args: { id: Id; move: TableMove }): Promise<TableView>;
  /** The controls that could turn a table's pages. */
  nearControls(args: { id: Id }): NearControl[];
  /** Scrolls to the element. `shown` is what its panes leave of it, and `height` that of all its content. */
  bounds(args: { id: Id }): { shown: Bounds; height: number } | null;
  /** What this frame shows of an area of a child frame. */
  frameBounds(args: { frame: string; inner: Bounds }): Bounds | null;
  /** The large panes that scroll, each with the height that it hides. A child frame is one itself. */
  panes(args: { viewportArea: number }): { pane: Label; hidden: number }[];
  /** The dialogs and overlays that are shown, the topmost last, each with a control that closes it and agrees to nothing. */
  overlays(args: object): { overlay: Label; closer: Label | null }[];
  /** Changes a store and returns its entries. Throws if the document is not on `origin`. */
  storage(args: {
    store: "localStorage" | "sessionStorage";
    origin: string;
    set?: [string, string][];
    remove?: string;
  }): [string, string][];
  /** As `cover`, for a PDF or a recording: it lasts, and takes in what appears later. */
  veil(args: { medium: "print" | "video"; on: boolean; values?: string[] }): null;
  /** Resolves once what has happened so far is on the screen. */
  painted(args: object): Promise<null>;

  /** A source map without the text of its libraries, or if need be of any source. Null if it cannot be had in time, or is too large. */
  sourceMap(args: { url: string; mostBytes: number; timeoutMs: number }): Promise<string | null>;
  /** Scrolls through a page or an element that holds images back, and waits for them. Returns how many have still not come. */
  loadImages(args: { id?: Id }): Promise<number>;
  /** Scrolls a pane to `top`, if given, and waits for its images. Null if the element does not scroll. */
  strip(args: { id: Id; top?: number }): Promise<Strip | null>;
  /** Where things are drawn, and those of `controls` that nothing covers. */
  places(args: { controls: Id[] }): Places;
  measure(args: { id: Id; styles: string[] }): Measures;
  /** The physical longhands that each property sets on this element. */
  longhands(args: { id: Id; names: string[] }): Record<string, string[]>;
  /** Scrolls the page to `top`, and returns where it was. */
  scrollPage(args: { top: number }): Promise<number>;
  /** For each form that is the tool `name`: what submits it, or else the form. `fields` are those forms', by name. */
  toolForm(args: { name: string }): { root: Label; buttons: Label[]; fields: [string, Label][] };
  /** `isWhole` is false if the document was too large to check all of it. */
  check(args: { onlyWidth?: boolean }): { flaws: Flaw[]; isWhole: boolean };
}
