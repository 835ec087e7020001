/** Building elements. Strings only ever become text nodes, whoever wrote them. */

/** @typedef {Node | string | false | null | undefined} Child */

/**
 * A new element with these attributes and children.
 * @template {keyof HTMLElementTagNameMap} Tag
 * @param {Tag} tag
 * @param {Record<string, string | boolean | undefined | ((event: any) => unknown)>} [attributes]
 *   A function listens for the event of that name.
 * @param {Child[]} children
 */
export function element(tag, attributes = {}, ...children) {
  const node = document.createElement(tag);
  for (const [name, value] of Object.entries(attributes)) {
    if (typeof value === "function") node.addEventListener(name, value);
    else if (value !== undefined && value !== false) node.setAttribute(name, value === true ? "" : value);
  }
  fill(node, ...children);
  return node;
}

/** Replace an element's children. @param {Element} node @param {Child[]} children */
export function fill(node, ...children) {
  node.replaceChildren(.../** @type {(Node | string)[]} */ (children.filter(Boolean)));
}

/**
 * A button that submits no form.
 * @param {Child} label
 * @param {(event: MouseEvent) => unknown} click
 * @param {Parameters<typeof element>[1]} [attributes]
 */
export const button = (label, click, attributes = {}) =>
  element("button", { type: "button", click, ...attributes }, label);

/**
 * The element that one of our own pages is known to hold.
 * @template {Element} Kind
 * @param {string} selector @param {new () => Kind} kind
 */
export function part(selector, kind) {
  const node = document.querySelector(selector);
  if (node instanceof kind) return node;
  throw new TypeError(`The page lacks ${selector}`);
}

/** @type {Map<string, Promise<string>>} */
const styleFiles = new Map();

/** Give a shadow root the named files of `styles/`. @param {ShadowRoot} root @param {string[]} names */
export async function dress(root, names) {
  for (const name of names.filter((name) => !styleFiles.has(name))) {
    const address = new URL(`../styles/${name}.css`, import.meta.url).href;
    styleFiles.set(
      name,
      fetch(address).then((file) => file.text()),
    );
  }
  const css = (await Promise.all(names.map((name) => styleFiles.get(name)))).join("\n");
  try {
    const styles = new CSSStyleSheet();
    styles.replaceSync(css);
    root.adoptedStyleSheets = [styles];
  } catch {
    root.append(element("style", {}, css)); // Firefox's content scripts cannot adopt one.
  }
}

/** Text to take away, with a button that copies it. @param {string} text */
export function copyable(text) {
  const code = element("code", {}, text);
  const node = button("Copy", async () => {
    try {
      await navigator.clipboard.writeText(text);
      node.textContent = "Copied";
    } catch {
      node.textContent = "Select it to copy";
    }
  });
  return [code, node];
}

/**
 * A table of rows under a line of headings.
 * @param {string} caption @param {string[]} headings @param {Child[][]} rows
 */
export const table = (caption, headings, rows) =>
  element(
    "table",
    { "aria-label": caption },
    element("tr", {}, ...headings.map((heading) => element("th", { scope: "col" }, heading))),
    ...rows.map((cells) => element("tr", {}, ...cells.map((cell) => element("td", {}, cell)))),
  );

const ICONS = {
  spark: "M8 0c.6 4.6 3.4 7.4 8 8-4.6.6-7.4 3.4-8 8-.6-4.6-3.4-7.4-8-8 4.6-.6 7.4-3.4 8-8z",
  close: "M3.7 2.3 8 6.6l4.3-4.3 1.4 1.4L9.4 8l4.3 4.3-1.4 1.4L8 9.4l-4.3 4.3-1.4-1.4L6.6 8 2.3 3.7z",
  less: "M3 7h10a1 1 0 0 1 0 2H3a1 1 0 0 1 0-2z",
};

/** @param {keyof typeof ICONS} name */
export function icon(name) {
  const svg = document.createElementNS("http://www.w3.org/2000/svg", "svg");
  svg.setAttribute("viewBox", "0 0 16 16");
  svg.setAttribute("aria-hidden", "true");
  svg.appendChild(document.createElementNS(svg.namespaceURI, "path")).setAttribute("d", ICONS[name]);
  return svg;
}

/** Give an element the numbers that its styles draw. @param {HTMLElement} node @param {Record<string, number>} numbers */
export function sized(node, numbers) {
  for (const [name, value] of Object.entries(numbers)) node.style.setProperty(`--${name}`, String(value));
  return node;
}
