/** The panel's elements. Nothing here knows about games or the helper. */

/** @import { Theme } from "../adapters/page.js" */
/** @import { Child } from "../common/dom.js" */
/** @import { Kind } from "../settings/options.js" */
/** @import { Message } from "./sentences.js" */
/** @import { Standing } from "./standings.js" */
import { button, copyable, dress, element, fill, icon } from "../common/dom.js";
import { BUTTONS, KINDS } from "../settings/options.js";
import { chips } from "./standings.js";

/**
 * @typedef {object} Actions
 * @property {(kind: Kind) => void} press
 * @property {(sheet: string | null) => void} open
 * @property {(collapsed: boolean) => void} collapse
 */

/**
 * All that the card shows, apart from its sheet and the check.
 * @typedef {object} State
 * @property {Message} message
 * @property {Standing[]} standings Empty for one board.
 * @property {Theme} theme
 * @property {Kind[]} buttons
 * @property {boolean} shortcuts
 * @property {Kind[]} spent The hints that no longer make sense. They are marked, and still answer.
 * @property {Kind | null} confirm The button that waits for a second press.
 * @property {"playing" | "stuck" | "over"} stage Outside play the buttons are dimmed, and still answer.
 * @property {boolean} idle Whether an offer would interrupt nothing.
 * @property {boolean} correctable
 * @property {unknown[]} footnotes What holds for the whole game.
 */

const TABS = { words: "Words left", board: "Board", settings: "Settings" };
const MOSTLY = 0.8;

export class View {
  host = element("div", { id: "hintsmith", hidden: true });
  root = this.host.attachShadow({ mode: "open" });
  /** @type {string | null} The name of the open sheet. */
  sheet = null;
  #message = element("p", { class: "message" });
  #notes = element("p", { class: "notes" });
  #caution = element("p", { class: "ignores" });
  #verdict = element("p");
  #extra = element("div", { class: "extra" });
  #meaning = element("details", { class: "meaning", hidden: true });
  #standings = element("ol", { class: "standings", "aria-label": "Words left on each board" });
  #footnote = element("p", { class: "footnote" });
  #offer = element("div", { class: "offer" });
  #sheet = element("div", { class: "sheet", role: "group", hidden: true });
  #dialog = element("dialog");
  #pending = false;
  #shown = { state: "", message: "" };

  /** @param {Actions} actions */
  constructor(actions) {
    this.actions = actions;
    this.buttons = KINDS.map((kind) => {
      const node = button(BUTTONS[kind].name, () => actions.press(kind), { "data-kind": kind });
      node.append(element("small", { "aria-hidden": "true" }));
      return node;
    });
    const tabs = Object.entries(TABS).map(([sheet, label]) => this.#opener(label, sheet));
    this.tabs = element("div", { class: "tabs" }, ...tabs);
    // Only the compact form lacks the room to show the tabs all the time.
    this.more = button("Words & settings", () => this.showTabs(!this.card.matches(".with-tabs")), {
      class: "more",
      "aria-expanded": "false",
    });
    const hider = button(icon("less"), () => actions.collapse(true), {
      ...tool("Hide hints"),
      class: "hider",
    });
    this.shower = button(icon("spark"), () => actions.collapse(false), {
      ...tool("Show hints"),
      class: "shower",
    });
    // What is left of the panel where an end screen leaves no room for more.
    const pill = button(icon("spark"), () => actions.open("review"), { class: "pill" });
    pill.append("Review the game");
    this.card = element(
      "div",
      { class: "card" },
      element("div", { class: "brand" }, icon("spark"), "Hintsmith"),
      element("div", { class: "hints" }, ...this.buttons),
      element("div", { class: "tools" }, this.more, hider),
      this.tabs,
      this.#sheet,
      element(
        "div",
        { class: "says" },
        element(
          "div",
          { role: "status", "aria-live": "polite" },
          this.#message,
          this.#caution,
          this.#notes,
          this.#verdict,
        ),
        this.#extra,
        this.#meaning,
        this.#footnote,
      ),
      this.#standings,
      this.#offer,
    );
    this.panel = element(
      "section",
      { class: "hintsmith", "aria-label": "Hintsmith", lang: "en", dir: "ltr" },
      this.card,
      this.shower,
      pill,
    );
    this.root.append(this.panel);
    // A button that took the focus from a click would be pressed again by the player's Enter.
    for (const node of [this.card, this.shower, pill]) node.addEventListener("mousedown", keepFocusAway);
    this.card.addEventListener("click", (event) => this.#leaveField(event));
    this.#dialog.addEventListener(
      "close",
      () => this.#dialog.isConnected && !this.modal && actions.open(null),
    );
    this.#dialog.addEventListener("click", ({ target }) => target === this.#dialog && actions.open(null));
  }

  /** Whether a sheet is open over the whole page. */
  get modal() {
    return this.#dialog.open;
  }

  /** Whether a sheet and a hint's reason cannot both be in sight: in the compact form, and on a phone. */
  get cramped() {
    return getComputedStyle(this.card).getPropertyValue("--cramped").trim() === "1";
  }

  /** Load the styles, without which the panel stays hidden. */
  dress() {
    return dress(this.root, ["theme", "panel", "sheets", "forms"]);
  }

  /** @param {State} state */
  show(state) {
    const { meaning, ...message } = state.message;
    const shown = { state: JSON.stringify(state), message: JSON.stringify(message) };
    if (shown.state === this.#shown.state) return;
    // A screen reader would read the same sentence again.
    if (shown.message !== this.#shown.message) this.#say(message);
    if (meaning !== this.#meaning.lastChild?.textContent) this.#explain(meaning);
    fill(this.#standings, ...chips(state.standings, message.board));
    this.#standings.tabIndex = state.standings.length > 4 ? 0 : -1; // It may scroll.
    this.#shown = shown;
    this.panel.classList.toggle("dark", state.theme.dark);
    this.panel.classList.toggle("contrast", state.theme.contrast);
    this.panel.dataset.stage = state.stage;
    this.#offer.hidden = !state.idle;
    for (const opener of this.root.querySelectorAll("[data-sheet=board]"))
      opener.toggleAttribute("hidden", !state.correctable);
    fill(this.#footnote, state.footnotes.filter(Boolean).join(" "));
    for (const [index, kind] of KINDS.entries()) {
      const node = /** @type {HTMLElement} */ (this.buttons[index]);
      const keys = state.shortcuts ? `Alt+Shift+${index + 1}` : "";
      node.hidden = !state.buttons.includes(kind);
      const spent = state.spent.includes(kind);
      node.title =
        BUTTONS[kind].purpose + (spent ? ", which is of little use by now" : "") + (keys && ` (${keys})`);
      node.classList.toggle("spent", spent);
      fill(/** @type {Element} */ (node.lastChild), spent ? "too late" : BUTTONS[kind].gives);
      node.setAttribute("aria-keyshortcuts", keys);
      node.classList.toggle("confirm", kind === state.confirm);
    }
  }

  /** @param {Message} message */
  #say({ text, word, caution, notes = [], command, links = [] }) {
    fill(this.#message, ...(word ? withWord(text, word) : [text]));
    fill(this.#caution, caution && String(caution));
    fill(this.#notes, notes.filter(Boolean).join(" "));
    const openers = links.map(({ label, sheet }) => this.#opener(label, sheet, "link"));
    fill(this.#extra, ...(command ? copyable(command) : []), ...openers);
    if (!this.sheet) this.card.scrollTop = 0;
  }

  /** Where room is short, a meaning waits to be asked for. @param {string} [meaning] */
  #explain(meaning) {
    this.#meaning.hidden = !meaning;
    this.#meaning.open = !this.cramped;
    fill(this.#meaning, element("summary", {}, "Meaning"), element("span", {}, meaning));
  }

  /** What the check makes of the row. @param {string} text */
  verdict(text, caution = false) {
    this.#verdict.className = caution ? "cautions" : "notes";
    fill(this.#verdict, text);
  }

  /**
   * Show a question until it is answered. It may wait for room, so `seen` is called once it is in sight.
   * @param {{text: string, accept: [label: string, act: () => unknown], seen: () => unknown}} offer
   */
  offer({ text, accept, seen }) {
    const answer = (/** @type {string} */ label, /** @type {() => unknown} */ act) =>
      button(label, () => {
        fill(this.#offer);
        act();
      });
    const sight = new IntersectionObserver(
      (entries) => {
        if (!entries.some(({ intersectionRatio }) => intersectionRatio >= MOSTLY)) return;
        sight.disconnect();
        seen();
      },
      { threshold: MOSTLY },
    );
    sight.observe(this.#offer);
    fill(this.#offer, element("p", {}, text), answer(...accept), answer("No thanks", seen));
  }

  /**
   * @param {string | null} name
   * @param {{title?: string, content?: Child[], modal?: boolean, pending?: boolean}} [sheet]
   *   A modal one takes the whole window, and a pending one is waiting for its content.
   */
  showSheet(name, { title = "", content = [], modal = false, pending = false } = {}) {
    const fresh = name !== this.sheet || this.#pending;
    this.#pending = pending;
    this.sheet = name;
    const closer = button(icon("close"), () => this.actions.open(null), {
      ...tool("Close"),
      "data-id": "close",
    });
    const header = element("div", { class: "heading-row" }, element("b", {}, title), closer);
    const tabbed = Object.hasOwn(TABS, name ?? "") && this.tabs.offsetHeight > 0;
    this.keepingState(() => {
      this.#sheet.hidden = !name || modal;
      fill(this.#sheet, ...(this.#sheet.hidden ? [] : [!tabbed && header, ...content]));
      fill(this.#dialog, modal && element("div", {}, header, ...content));
    });
    for (const node of [this.#sheet, this.#dialog]) node.ariaLabel = title;
    if (modal && !this.modal) this.panel.appendChild(this.#dialog).showModal();
    if (!modal) {
      this.#dialog.close();
      this.#dialog.remove();
    }
    for (const opener of this.root.querySelectorAll("[data-sheet]")) {
      opener.setAttribute("aria-expanded", String(opener.getAttribute("data-sheet") === name));
    }
    // Where room is short, the card scrolls to what was asked for.
    if (fresh && this.cramped) this.card.scrollTop = name ? (tabbed ? this.tabs : this.#sheet).offsetTop : 0;
    if (fresh && name && !modal) this.#bringIntoSight();
  }

  /** A dock grows downwards, on a phone past the edge of the screen. */
  #bringIntoSight() {
    if (this.host.dataset.place === "dock") this.card.scrollIntoView({ block: "nearest" });
  }

  /** @param {boolean} collapsed */
  collapse(collapsed) {
    const focused = this.root.activeElement;
    const changed = this.panel.hasAttribute("data-collapsed") !== collapsed;
    this.panel.toggleAttribute("data-collapsed", collapsed);
    if (!collapsed && this.host.dataset.form === "folded") this.host.dataset.form = "compact";
    if (focused && (changed || focused === this.shower)) this.takeFocus();
  }

  takeFocus() {
    [...this.buttons, ...this.tabs.querySelectorAll("button"), this.shower]
      .find((node) => node.offsetHeight > 0)
      ?.focus();
  }

  /** Hand the keyboard back to the game. A button of the page's would take the next Enter too. */
  releaseFocus() {
    let focused = document.activeElement;
    while (focused?.shadowRoot?.activeElement) focused = focused.shadowRoot.activeElement;
    const inTheWay = this.root.activeElement || focused?.matches("button, a[href]");
    if (inTheWay && focused instanceof HTMLElement) focused.blur();
  }

  /**
   * Redraw or move something without losing the scroll, or the focus. A control that was replaced
   * passes it to the one with the same `data-id`.
   * @param {() => void} change
   */
  keepingState(change) {
    const [focused, { scrollTop }] = [this.root.activeElement, this.card];
    change();
    const heir = focused?.isConnected
      ? focused
      : this.root.querySelector(`[data-id="${focused?.getAttribute("data-id")}"]`);
    if (heir instanceof HTMLElement && heir !== this.root.activeElement) heir.focus({ preventScroll: true });
    if (this.card.scrollTop !== scrollTop) this.card.scrollTop = scrollTop;
  }

  /** @param {string} label @param {string} sheet @param {string} [look] */
  #opener(label, sheet, look) {
    const toggle = () => this.actions.open(this.sheet === sheet ? null : sheet);
    return button(label, toggle, {
      class: look,
      "data-sheet": sheet,
      "aria-expanded": `${this.sheet === sheet}`,
    });
  }

  /** Close the sheet, and show or hide the compact form's tabs. @param {boolean} shown */
  showTabs(shown) {
    this.card.classList.toggle("with-tabs", shown);
    this.more.setAttribute("aria-expanded", String(shown));
    this.actions.open(null);
    this.card.scrollTop = shown ? this.tabs.offsetTop : 0;
  }

  /** A click on a button takes no focus, so a field that had it would keep the next guess. @param {MouseEvent} event */
  #leaveField({ detail, target }) {
    if (detail > 0 && /** @type {Element} */ (target).closest("button, summary")) this.releaseFocus();
  }
}

/** @param {Event} event */
function keepFocusAway(event) {
  if (/** @type {Element} */ (event.target).closest("button, summary")) event.preventDefault();
}

/** The word stands out where the sentence names it, or else before it. @param {string} text @param {string} word */
function withWord(text, word) {
  const at = text.indexOf(word);
  const strong = element("strong", { dir: "auto", class: at < 0 && "heading" }, word);
  return at < 0 ? [strong, " ", text] : [text.slice(0, at), strong, text.slice(at + word.length)];
}

/** The attributes that name a button with no text. @param {string} label */
const tool = (label) => ({ "aria-label": label, title: label });
