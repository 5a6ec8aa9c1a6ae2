// eslint-plugin-compat misses most methods, such as AbortSignal.timeout. These rules come from MDN's data.
import { createRequire } from "node:module";

const { api, javascript } = createRequire(import.meta.url)("@mdn/browser-compat-data");

const members = [...Object.entries(api), ...Object.entries(javascript.builtins)].flatMap(([object, all]) =>
  Object.entries(all).flatMap(([name, { __compat }]) => (__compat ? [{ object, name, support: __compat.support }] : [])),
);

// Idiomorph asks whether this is there before it calls it.
const ASKED_FOR_FIRST = ["moveBefore"];

export function missingMembers(browser, version) {
  const isThere = ({ support }) =>
    [support[browser] ?? []].flat().some((each) => parseFloat(String(each.version_added).replace("≤", "")) <= version);
  const message = `It is not in ${browser} ${version}.`;
  const missing = members.filter((member) => !isThere(member));
  const known = new Set([...ASKED_FOR_FIRST, ...members.filter(isThere).map(({ name }) => name)]);
  const statics = missing.filter(({ name }) => name.endsWith("_static"));
  // A call shows no type, so it counts only if its name has several words and nothing there has it.
  const calls = new Set(missing.map(({ name }) => name).filter((name) => /^[a-z]+[A-Z][A-Za-z]*$/.test(name) && !known.has(name)));
  return {
    "no-restricted-properties": ["error", ...statics.map(({ object, name }) => ({ object, property: name.replace("_static", ""), message }))],
    "no-restricted-syntax": ["error", { selector: `CallExpression[callee.property.name=/^(${[...calls].join("|")})$/]`, message: `This method is not in ${browser} ${version}.` }],
  };
}
