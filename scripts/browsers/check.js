// Lints every script and stylesheet under a folder, once the linters have shown that they can fail.
import { readFileSync, readdirSync } from "node:fs";
import { join } from "node:path";

import { PHONE, TV, inScript, inStylesheet } from "./linters.js";

const MUST_FAIL = [
  [inScript, PHONE, "AbortSignal.timeout(1);"],
  [inScript, PHONE, "form.requestSubmit();"],
  [inScript, PHONE, "lines.toSorted();"],
  [inScript, PHONE, "/(?<=a)b/.test(line);"],
  [inStylesheet, PHONE, "a { color: color-mix(in srgb, red, blue); }"],
  [inStylesheet, PHONE, "a { & b { color: red; } }"],
  [inStylesheet, PHONE, "@container (min-width: 1px) { a { color: red; } }"],
  [inStylesheet, PHONE, "@media (width >= 1px) { a { color: red; } }"],
  [inScript, TV, "page?.id;"],
  [inScript, TV, "lines.findLast(Boolean);"],
  [inScript, TV, "page.replaceChildren();"],
  [inScript, TV, "structuredClone(page);"],
  [inStylesheet, TV, "a:has(b) { color: red; }"],
  [inStylesheet, TV, ":is(a, b) { color: red; }"],
  [inStylesheet, TV, "a { display: flex; gap: 1px; }"],
];

function fail(words) {
  console.error(words);
  process.exitCode = 1;
}

for (const [lint, screen, source] of MUST_FAIL) {
  if (!(await lint(source, screen)).length) fail(`The linters let this through for ${screen.browsers[0]}: ${source}`);
}

const folder = process.argv[2];
const files = readdirSync(folder, { recursive: true }).filter((name) => /\.(js|css)$/.test(name));
for (const name of files) {
  const lint = name.endsWith(".js") ? inScript : inStylesheet;
  const source = readFileSync(join(folder, name), "utf8");
  for (const screen of name.startsWith("tv/") ? [TV, PHONE] : [PHONE]) {
    for (const fault of await lint(source, screen)) fail(`static/${name}:${fault}`);
  }
}
console.log(`Checked ${files.length} scripts and stylesheets.`);
