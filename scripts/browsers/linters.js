// What the oldest supported browsers lack, as eslint-plugin-compat, eslint-plugin-es-x and doiuse know it.
import doiuse from "doiuse";
import { Linter } from "eslint";
import compat from "eslint-plugin-compat";
import esx from "eslint-plugin-es-x";
import postcss from "postcss";

import { missingMembers } from "./members.js";

// doiuse has no data on these. Every one of them is newer than Safari 15.4.
const NEW_CSS =
  /color-mix\(|light-dark\(|\(from |text-wrap|field-sizing|scrollbar-(gutter|width|color)|@(starting-style|property|scope)|:(user-(in)?valid|popover-open|modal)|\d(r?lh|cq[whib])\b/;

export const PHONE = {
  browsers: ["safari 15.4", "ios_saf 15.4"],
  ecmaVersion: 2022,
  members: missingMembers("safari", 15.4),
  laterSyntax: ["es-x/no-class-static-block", "es-x/no-regexp-lookbehind-assertions"],
  laterCss: [NEW_CSS],
  // A browser that lacks one of these ignores it, and the page still works.
  harmless: [
    "css-overscroll-behavior",
    "css-paged-media",
    "css-text-align-last",
    "css-media-scripting",
    // These three are for a mouse, or for a finger, and are missing only where there is none.
    "css3-cursors",
    "css-resize",
    "css-touch-action",
  ],
};

export const TV = {
  browsers: ["chrome 76"],
  ecmaVersion: 2019,
  members: missingMembers("chrome", 76),
  laterSyntax: [],
  // doiuse misses these too. It cannot always tell a flex gap from a grid's, so the TV says grid-gap.
  laterCss: [NEW_CSS, /:(is|where)\(|(?<![\w-])((row-|column-)?gap|inset|aspect-ratio|translate|scale|rotate) *:|\b(clamp|min|max)\(/],
  harmless: [],
};

// es-x cannot see types, so it would take an array's `map` or `find` for an iterator's.
const isAmbiguous = (rule) => rule.includes("no-iterator-prototype-");

export function inScript(source, { browsers, ecmaVersion, members, laterSyntax }) {
  const later = Object.keys(esx.configs[`flat/restrict-to-es${ecmaVersion}`].rules).filter((rule) => !isAmbiguous(rule));
  const config = {
    plugins: { compat, "es-x": esx },
    languageOptions: { ecmaVersion, sourceType: "script" },
    settings: { browsers, lintAllEsApis: true, ignoreConditionalChecks: true, "es-x": { aggressive: true } },
    rules: { ...members, ...Object.fromEntries(["compat/compat", ...later, ...laterSyntax].map((rule) => [rule, "error"])) },
  };
  return new Linter().verify(source, config).map(({ line, message }) => `${line}: ${message}`);
}

export async function inStylesheet(source, { browsers, laterCss, harmless }) {
  const faults = [];
  const onFeatureUsage = ({ usage, feature, featureData: { title, missing } }) => {
    if (missing) faults.push(`${usage.source.start.line}: ${title} (${feature}) is not in ${missing}`);
  };
  await postcss(doiuse({ browsers, ignore: harmless, onFeatureUsage })).process(source, { from: undefined });
  for (const [index, line] of source.split("\n").entries()) {
    const found = laterCss.map((pattern) => pattern.exec(line)).find(Boolean);
    if (found) faults.push(`${index + 1}: “${found[0]}” is not in ${browsers[0]}`);
  }
  return faults;
}
