import { createRequire } from "node:module";
import { OLDEST_BROWSERS } from "./oldest.js";

/** @import { BrowserName, CompatData, Identifier, SimpleSupportStatement } from "@mdn/browser-compat-data" */

/** @type {(id: string) => CompatData} */
const load = createRequire(import.meta.url);
const data = load("@mdn/browser-compat-data");

const { chrome, firefox, safari } = OLDEST_BROWSERS;
/** @type {[BrowserName, string][]} */
const BROWSERS = [
  ["chrome", chrome],
  ["chrome_android", chrome],
  ["firefox", firefox],
  ["safari", safari],
  ["safari_ios", safari],
];

/**
 * The built-ins and web APIs that one of the oldest browsers lacks, with the browsers that do. The names are MDN's:
 * `Highlight`, `Set.union`, `URL.canParse_static`.
 * @returns {Map<string, string[]>}
 */
export function missingFeatures() {
  const owners = [data.api, data.javascript.builtins, data.javascript.builtins?.Intl].flatMap(childrenOf);
  const members = owners.flatMap(([owner, feature]) => named(feature, (name) => `${owner}.${name}`));
  return onlyMissing([...owners, ...members]);
}

/**
 * The same for CSS, by how a minified sheet spells them: `zoom:`, `display:masonry`, `:open`, `@scope`, `(scripting`,
 * `light-dark(`.
 * @returns {Map<string, string[]>}
 */
export function missingStyles() {
  const { properties, selectors, types, "at-rules": atRules } = data.css;
  return onlyMissing([
    ...named(properties, (name) => `${name}:`),
    ...childrenOf(properties).flatMap(([property, feature]) =>
      named(feature, (name) => `${property}:${name}`),
    ),
    ...named(selectors, (name) => `:${name}`),
    ...named(atRules, (name) => `@${name}`),
    ...named(atRules?.media, (name) => `(${name}`),
    ...[types, types?.color].flatMap((group) => named(group, (name) => `${name}(`)),
  ]);
}

/**
 * @param {[string, Identifier][]} features
 * @returns {Map<string, string[]>}
 */
function onlyMissing(features) {
  return new Map(
    features
      .map(([name, feature]) => /** @type {const} */ ([name, browsersWithout(feature)]))
      .filter(([, browsers]) => browsers.length > 0),
  );
}

/**
 * @param {Identifier | undefined} feature
 * @param {(name: string) => string} spell
 * @returns {[string, Identifier][]}
 */
function named(feature, spell) {
  return childrenOf(feature).map(([name, child]) => [spell(name), child]);
}

/**
 * @param {Identifier | undefined} feature
 * @returns {[string, Identifier][]}
 */
function childrenOf(feature) {
  const { __compat, ...children } = feature ?? {};
  return Object.entries(children);
}

/**
 * @param {Identifier} feature
 * @returns {string[]}
 */
function browsersWithout({ __compat }) {
  return BROWSERS.filter(([name, version]) => {
    const statements = __compat?.support[name];
    return statements && ![statements].flat().some((statement) => covers(statement, version));
  }).map((browser) => browser.join(" "));
}

/**
 * @param {SimpleSupportStatement} statement
 * @param {string} version
 * @returns {boolean}
 */
function covers({ version_added, version_removed, flags, prefix, alternative_name }, version) {
  if (flags || prefix || alternative_name) return false;
  /** @type {(other: string | false | undefined) => boolean} */
  const isReached = (other) => parseFloat(String(other).replace("≤", "")) <= parseFloat(version);
  return isReached(version_added) && !isReached(version_removed);
}
