/** Speaks the page's language, from the phrases and formats that the build put into the page. */

import { find } from "./dom.js";

/**
 * @type {{
 *   phrases: Record<string, string[] | {one: string, other: string}>,
 *   plurals: string, group: string, grouping: [number, number], decimal: string, csv: string,
 * }}
 */
export const language = JSON.parse(find(document, "#words").textContent);

/** A count, grouped as the build groups, which `Intl` does not always do. @param {bigint | number} value */
export function number(value) {
  const { group, grouping } = language;
  let text = `${value}`;
  for (let cut = text.length - grouping[0]; cut > 0; cut -= grouping[1]) {
    text = text.slice(0, cut) + group + text.slice(cut);
  }
  return text;
}

/** A whole number, plain or grouped as `number` groups it; else null. @param {string} text */
export function readCount(text) {
  const digits = text.replace(/\D/g, "");
  /** @param {string} spaced */
  const tight = (spaced) => spaced.replace(/\s/g, "");
  return digits && [digits, tight(number(BigInt(digits)))].includes(tight(text)) ? BigInt(digits) : null;
}

/** A phrase from phrases.toml, as plain text. @param {string} key @param {Record<string, unknown>} values */
export function say(key, values = {}) {
  const forms = language.phrases[key];
  const count = BigInt(/** @type {bigint} */ (values.count ?? 1));
  // The build lists the plural form of 0 to 199, and then that of round millions.
  const sample = count < 200 ? count : count % 1000000n ? 100n + (count % 100n) : 200;
  const text =
    "one" in forms
      ? forms[count === 1n ? "one" : "other"]
      : (forms[+language.plurals[Number(sample)]] ?? forms[0]);
  return text.replace(/\{(\w+)\}/g, (_, name) => {
    const value = values[name];
    return typeof value === "string" ? value : number(/** @type {bigint} */ (value));
  });
}
