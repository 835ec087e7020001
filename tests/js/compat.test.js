import assert from "node:assert/strict";
import { spawnSync } from "node:child_process";
import { mkdtempSync, rmSync, writeFileSync } from "node:fs";
import { tmpdir } from "node:os";
import { join } from "node:path";
import { test } from "node:test";
import { fileURLToPath } from "node:url";

const CHECK = fileURLToPath(new URL("../../tools/js/compat.mjs", import.meta.url));
const FILES = {
  "new.js": "Object.groupBy(list); node.checkVisibility(); requestIdleCallback(f); new Highlight();",
  "syntax.js": "/a/v",
  "old.js": "list.toSorted().at(-1); new DecompressionStream('gzip'); /(?<=a)b/;",
  "guarded.js": "// Only where supported: showPopover\nnode.showPopover?.();",
  "new.css": "a { --ink: light-dark(red, blue); user-select: none; & b { top: 1rcap } }",
  "old.css": "a:has(b) { -webkit-user-select: none; user-select: none; height: 1dvh }",
  "new.html": "<div popover></div>",
};

test("the check of the oldest iOS names what that lacks, and nothing that it has", (context) => {
  const cwd = mkdtempSync(join(tmpdir(), "compat-"));
  context.after(() => rmSync(cwd, { recursive: true }));
  for (const [name, text] of Object.entries(FILES)) writeFileSync(join(cwd, name), text);
  const run = spawnSync(process.execPath, [CHECK, ...Object.keys(FILES)], { cwd, encoding: "utf8" });
  const lacked = [...run.stderr.matchAll(/^(\S+): iOS 16.4 lacks ([^:\n]+)/gm)];
  assert.deepEqual(
    lacked.map(([, file, name]) => `${file} ${name}`),
    [
      ...["Object.groupBy", "checkVisibility", "requestIdleCallback", "Highlight"].map((n) => `new.js ${n}`),
      "syntax.js this syntax",
      ...["nesting", "light-dark", "user-select", "rcap"].map((name) => `new.css ${name}`),
      "new.html popover",
    ],
  );
  assert.equal(run.status, 1);
});
