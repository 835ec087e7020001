// Holds our own page's files against MDN's compatibility data: node compat.mjs [FILE...]
//
// With no files it takes all that the page loads. A feature that is tested for, or never reached there,
// is let through by `Only where supported: NAME...` in a comment of the same file.

import { existsSync, readdirSync, readFileSync } from "node:fs";
import { createRequire } from "node:module";
import { dirname, extname, join, relative } from "node:path";
import { fileURLToPath } from "node:url";
import * as acorn from "acorn";
import * as walk from "acorn-walk";
import * as css from "css-tree";

const data = createRequire(import.meta.url)("@mdn/browser-compat-data");
const EXTENSION = fileURLToPath(new URL("../../extension", import.meta.url));
const IOS = "16.4";
const SYNTAX = 2022; // the last edition of JavaScript that it has whole
// Scripts adopt these by name. Only the extension's own pages have pages.css.
const STYLES = readdirSync(join(EXTENSION, "styles")).filter((name) => name !== "pages.css");
// Without these a control only looks plainer, or they are for a mouse.
const POLISH = /^(cursor|resize|field-sizing|scrollbar-\w+|text-wrap|:-moz-)/;
/** The names that the scripts define themselves. @type {Set<string>} */
const ours = new Set();

const isLater = (version) => String(version).localeCompare(IOS, "en", { numeric: true }) > 0;

/** Whether that iOS has the feature, with this prefix if one is given. */
function isSupported(feature, prefix) {
  return [feature.__compat.support.safari_ios ?? []].flat().some((each) => {
    const added = each.version_added && !isLater(String(each.version_added).replace("≤", ""));
    const stays = !each.version_removed || isLater(each.version_removed);
    return added && stays && !each.flags && !each.alternative_name && each.prefix === prefix;
  });
}

const lacks = (feature) => Boolean(feature?.__compat) && !isSupported(feature);

/** Each feature under a part of the data, however deep, with its name. */
function* featuresIn(part) {
  for (const [name, feature] of Object.entries(part)) {
    if (name === "__compat") continue;
    if (feature.__compat) yield [name, feature];
    yield* featuresIn(feature);
  }
}

/** The names that no feature of that iOS bears. Without types, only those can be judged. */
function lackedNames(features) {
  const named = [...features];
  const had = new Set(named.filter(([, feature]) => !lacks(feature)).map(([name]) => name));
  const isSettled = ({ __compat: { status } }) => status?.standard_track && !status.experimental;
  return new Set(named.filter(([name, each]) => !had.has(name) && isSettled(each)).map(([name]) => name));
}

const OBJECTS = { ...data.api, ...data.javascript.builtins, WebAssembly: data.webassembly.api };
// A member of an interface that iOS lacks altogether, such as Bluetooth, is likelier a field of ours.
const MEMBERS = lackedNames(
  Object.values(OBJECTS).flatMap((object) => (lacks(object) ? [] : [...featuresIn(object)])),
);
const FUNCTIONS = lackedNames(featuresIn(data.css.types));
const UNITS = { lh: "lh", rlh: "rlh", cap: "cap", rcap: "rcap", rch: "rch", rex: "rex", ric: "ric" };

/** The features that a script uses and iOS lacks, and the files that it names. */
function readScript(text) {
  const [lacked, links] = [[], []];
  const tree = acorn.parse(text, { ecmaVersion: SYNTAX, sourceType: "module" });
  walk.full(tree, (node) => {
    ours.add((node.id ?? node.key)?.name);
    if (node.type === "AssignmentExpression" && node.left.object?.type === "ThisExpression")
      ours.add(node.left.property.name);
    if (node.source?.value) links.push(node.source.value);
    if (node.callee?.name === "URL" && node.arguments[0]?.value) links.push(node.arguments[0].value);
    const global = node.type === "Identifier" ? node.name : undefined;
    if (/^[A-Z]/.test(global) && lacks(OBJECTS[global])) lacked.push(global);
    if (node.type === "CallExpression" && lacks(data.api.Window[node.callee.name]))
      lacked.push(node.callee.name);
    if (node.type !== "MemberExpression" || node.computed) return;
    const [owner, name] = [OBJECTS[node.object.name], node.property.name];
    const known = owner?.[`${name}_static`] ?? owner?.[name];
    if (lacks(known)) lacked.push(`${node.object.name}.${name}`);
    else if (!known && MEMBERS.has(name)) lacked.push(name);
  });
  return { lacked, links };
}

/** The same for a style sheet. */
function readStyles(text) {
  const lacked = [];
  const note = (name, feature) => lacks(feature) && lacked.push(name);
  css.walk(css.parse(text, { parseCustomProperty: true }), function (node) {
    if (node.type === "Function" && FUNCTIONS.has(node.name)) lacked.push(node.name);
    if (node.type === "Dimension") note(node.unit, data.css.types.length[UNITS[node.unit]]);
    if (node.type === "Atrule") note(`@${node.name}`, data.css["at-rules"][node.name]);
    if (node.type === "Feature") note(node.name, data.css["at-rules"].media[node.name]);
    if (node.type.startsWith("Pseudo")) note(`:${node.name}`, data.css.selectors[node.name]);
    if (node.type === "Rule" && node.block.children.some(({ type }) => type !== "Declaration"))
      note("nesting", data.css.selectors.nesting);
    if (node.type === "Identifier" && this.declaration) {
      const { property } = this.declaration;
      note(`${property}: ${node.name}`, data.css.properties[property]?.[node.name]);
    }
    if (node.type !== "Declaration") return;
    const feature = data.css.properties[node.property];
    const prefixed = this.block?.children.some(({ property }) => property === `-webkit-${node.property}`);
    if (!(feature && prefixed && isSupported(feature, "-webkit-"))) note(node.property, feature);
  });
  return { lacked, links: [] };
}

/** The same for a page's elements and their attributes. */
function readPage(text) {
  const lacked = [];
  for (const [, tag, rest] of text.matchAll(/<([a-z]+)([^>]*)>/g)) {
    if (lacks(data.html.elements[tag])) lacked.push(`<${tag}>`);
    for (const name of rest.replace(/"[^"]*"/g, "").match(/[a-z-]+/g) ?? [])
      if (lacks(data.html.elements[tag]?.[name] ?? data.html.global_attributes[name])) lacked.push(name);
  }
  // The page is served from the folder above its own.
  const links = [...text.matchAll(/(?:src|href)="([^"#]+)"/g)].map(([, link]) => `../${link}`);
  return { lacked, links };
}

const READERS = { ".js": readScript, ".mjs": readScript, ".css": readStyles, ".html": readPage };
const own = ["app/index.html", "app/sw.js", ...STYLES.map((name) => `styles/${name}`)];
const given = process.argv.slice(2);
const files = new Set(given.length ? given : own.map((name) => join(EXTENSION, name)));
const found = [];
for (const file of files) {
  const text = readFileSync(file, "utf8");
  const guarded = [...text.matchAll(/Only where supported: (.+)/g)].flatMap(([, all]) => all.split(" "));
  try {
    const { lacked, links } = READERS[extname(file)](text);
    for (const name of new Set(lacked)) if (!guarded.includes(name)) found.push([file, name]);
    for (const link of links.map((each) => join(dirname(file), each)))
      if (extname(link) in READERS && existsSync(link)) files.add(link);
  } catch (error) {
    found.push([file, `this syntax: ${error.message}`]);
  }
}
const faults = found.filter(([, name]) => !ours.has(name) && !POLISH.test(name));
for (const [file, name] of faults) console.error(`${relative(".", file)}: iOS ${IOS} lacks ${name}`);
console.log(`Held ${files.size} files against iOS ${IOS}.`);
process.exitCode = faults.length ? 1 : 0;
