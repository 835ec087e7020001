/** The panel's elements. Nothing here knows about games or the helper. */

/** @import { Theme } from "../pages/page.js" */
/** @import { Kind } from "../settings/options.js" */
/** @import { Child } from "./dom.js" */
/** @import { Message } from "./sentences.js" */
import { BUTTONS, KINDS } from "../settings/options.js";
import { button, copyable, element, fill, icon } from "./dom.js";

/**
 * @typedef {object} Actions
 * @property {(kind: Kind, doubleClick: boolean) => void} press
 * @property {(sheet: string | null) => void} open
 * @property {(collapsed: boolean) => void} collapse
 */

const STYLES = ["theme", "panel", "sheets", "strip"];
const TABS = { words: "Words left", board: "Board", settings: "Settings" };

export class View {
  host = element("div", { id: "hintsmith", hidden: true });
  root = this.host.attachShadow({ mode: "open" });
  /** @type {string | null} The name of the open sheet. */
  sheet = null;
  #message = element("p", { class: "message" });
  #notes = element("p", { class: "notes" });
  #cautions = element("p", { class: "cautions" });
  #extra = element("div", { class: "extra" });
  #footnote = element("p", { class: "footnote" });
  #sheet = element("div", { class: "sheet", role: "group", hidden: true });

  /** @param {Actions} actions */
  constructor(actions) {
    this.actions = actions;
    this.buttons = KINDS.map((kind) =>
      button(BUTTONS[kind][0], ({ detail }) => actions.press(kind, detail === 2), { "data-kind": kind }),
    );
    const tabs = Object.entries(TABS).map(([sheet, label]) => this.#opener(label, sheet));
    this.tabs = element("div", { class: "tabs", hidden: true }, ...tabs);
    this.more = button(icon("more"), () => this.#toggleMore(), tool("More", false));
    this.hider = button(icon("less"), () => actions.collapse(true), tool("Hide hints"));
    this.shower = button(icon("spark"), () => actions.collapse(false), {
      ...tool("Show hints"),
      class: "shower",
    });
    this.card = element(
      "div",
      { class: "card" },
      element("div", { class: "brand" }, icon("spark"), "Hintsmith"),
      element("div", { class: "hints" }, ...this.buttons),
      element("div", { class: "tools" }, this.more, this.hider),
      element(
        "div",
        { class: "says" },
        element("div", { role: "status", "aria-live": "polite" }, this.#message, this.#notes, this.#cautions),
        this.#extra,
        this.#footnote,
      ),
      this.tabs,
      this.#sheet,
    );
    this.panel = element(
      "section",
      { class: "hintsmith", "aria-label": "Hintsmith", lang: "en", dir: "ltr" },
      this.card,
      this.shower,
    );
    this.root.append(this.panel);
    // A button that took the focus from a click would be pressed again by the player's Enter.
    this.panel.addEventListener("mousedown", (event) => {
      if (/** @type {Element} */ (event.target).closest("button")) event.preventDefault();
    });
  }

  /** Load the styles, without which the panel stays hidden. */
  async dress() {
    const files = STYLES.map((name) => fetch(new URL(`../styles/${name}.css`, import.meta.url).href));
    const css = (await Promise.all(files.map(async (file) => (await file).text()))).join("\n");
    try {
      const styles = new CSSStyleSheet();
      styles.replaceSync(css);
      this.root.adoptedStyleSheets = [styles];
    } catch {
      this.root.append(element("style", {}, css)); // Firefox's content scripts cannot adopt one.
    }
  }

  /** @param {Message} message */
  say({ text, word, notes = [], command, link, confirm }) {
    fill(this.#message, ...(word ? withWord(text, word) : [text]));
    fill(this.#notes, notes.filter(Boolean).join(" "));
    this.#keepingFocus(() =>
      fill(
        this.#extra,
        ...(command ? copyable(command) : []),
        link && this.#opener(link.label, link.sheet, "link"),
      ),
    );
    for (const node of this.buttons) node.classList.toggle("confirm", node.dataset.kind === confirm);
  }

  /** @param {unknown[]} sentences */
  caution(sentences) {
    fill(this.#cautions, sentences.filter(Boolean).join(" "));
  }

  /** Something that holds for the whole game. @param {string} text */
  footnote(text) {
    fill(this.#footnote, text);
  }

  /** @param {string | null} name @param {Child[]} [content] */
  showSheet(name, content = []) {
    this.sheet = name;
    this.#sheet.hidden = name === null;
    this.#sheet.setAttribute("aria-label", name ?? "");
    this.#keepingFocus(() => fill(this.#sheet, ...content));
    for (const opener of this.root.querySelectorAll("[data-sheet]")) {
      opener.setAttribute("aria-expanded", String(opener.getAttribute("data-sheet") === name));
    }
  }

  /** @param {Kind[]} kinds @param {boolean} shortcuts */
  showButtons(kinds, shortcuts) {
    for (const [index, kind] of KINDS.entries()) {
      const node = /** @type {HTMLElement} */ (this.buttons[index]);
      const keys = shortcuts ? `Alt+Shift+${index + 1}` : "";
      node.hidden = !kinds.includes(kind);
      node.title = BUTTONS[kind][1] + (keys && ` (${keys})`);
      node.setAttribute("aria-keyshortcuts", keys);
    }
  }

  /** Dimmed buttons still answer a press, with the reason. @param {boolean} dimmed */
  dim(dimmed) {
    this.card.classList.toggle("dimmed", dimmed);
  }

  /** @param {boolean} collapsed */
  collapse(collapsed) {
    const focused = this.root.activeElement;
    this.card.hidden = collapsed;
    this.shower.hidden = !collapsed;
    if (focused) this.takeFocus();
  }

  /** @param {Theme} theme */
  paint({ dark, contrast }) {
    this.panel.classList.toggle("dark", dark);
    this.panel.classList.toggle("contrast", contrast);
  }

  takeFocus() {
    (this.card.hidden ? this.shower : (this.buttons.find((node) => !node.hidden) ?? this.more)).focus();
  }

  /** Hand the keyboard back to the game. A button of the page's would take the next Enter too. */
  releaseFocus() {
    let focused = document.activeElement;
    while (focused?.shadowRoot?.activeElement) focused = focused.shadowRoot.activeElement;
    const inTheWay = this.root.activeElement || focused?.matches("button, a[href]");
    if (inTheWay && focused instanceof HTMLElement) focused.blur();
  }

  /** @param {Kind} kind */
  nameOf(kind) {
    return BUTTONS[kind][0];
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

  #toggleMore() {
    this.tabs.hidden = !this.tabs.hidden;
    this.more.setAttribute("aria-expanded", String(!this.tabs.hidden));
    if (this.tabs.hidden) this.actions.open(null);
  }

  /** Redraw something; if it held the focus, the control with the same `data-id` gets it. @param {() => void} redraw */
  #keepingFocus(redraw) {
    const id = this.root.activeElement?.getAttribute("data-id");
    redraw();
    /** @type {HTMLElement | null} */ (id ? this.root.querySelector(`[data-id="${id}"]`) : null)?.focus();
  }
}

/** The word stands out where the sentence names it, or else before it. @param {string} text @param {string} word */
function withWord(text, word) {
  const at = text.indexOf(word);
  const strong = element("strong", { dir: "auto", class: at < 0 && "heading" }, word);
  return at < 0 ? [strong, " ", text] : [text.slice(0, at), strong, text.slice(at + word.length)];
}

/** @param {string} label @param {boolean} [expanded] */
const tool = (label, expanded) => ({
  "aria-label": label,
  title: label,
  "aria-expanded": expanded?.toString(),
});
