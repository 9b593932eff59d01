/** Speaks the page's language, from the phrases and formats that the build put into the page. */

import { find } from "./dom.js";

/**
 * @type {{
 *   phrases: Record<string, string[] | {one: string, other: string}>,
 *   plurals: string, digits: string, decimal: string, csv: string,
 *   group: string, grouping: [number, number], ungrouped: number,
 * }}
 */
export const language = JSON.parse(find(document, "#words").textContent);
const digits = [...language.digits];

/** With the language's own digits. @param {string} text */
export const spell = (text) => (digits[0] === "0" ? text : text.replace(/\d/g, (digit) => digits[+digit]));

/** With Latin digits, whichever were typed. @param {string} text */
export const latin = (text) => digits.reduce((done, own, digit) => done.replaceAll(own, `${digit}`), text);

/** A count, written as the build writes it, which `Intl` does not always do. @param {bigint | number} value */
export function number(value) {
  const { group, grouping, ungrouped } = language;
  let text = `${value}`;
  if (text.length > ungrouped)
    for (let cut = text.length - grouping[0]; cut > 0; cut -= grouping[1])
      text = text.slice(0, cut) + group + text.slice(cut);
  return spell(text);
}

/** A whole number, plain or grouped as `number` groups it; else null. @param {string} text */
export function readCount(text) {
  /** Phones type a curly apostrophe. @param {string} spaced */
  const tight = (spaced) => latin(spaced).replace(/\s/g, "").replace(/’/g, "'");
  const plain = tight(text).replace(/\D/g, "");
  return plain && [plain, tight(number(BigInt(plain)))].includes(tight(text)) ? BigInt(plain) : null;
}

/** A move's number, which may also be a power, as in 2^63, 2⁶⁴ − 1 or 2**10 + 1; else null. @param {string} text */
export function readStep(text) {
  const flat = latin(text)
    .replace(/[⁰¹²³⁴-⁹]+/, "^$&")
    .normalize("NFKC")
    .replace(/\s/g, "");
  const [, base, exponent, rest = "0"] = flat.match(/^(\d\d?)(?:\^|\*\*)(\d{1,3})([-−+]\d+)?$/) ?? [];
  const step = base ? BigInt(base) ** BigInt(exponent) + BigInt(rest.replace("−", "-")) : readCount(text);
  return step && step < 0n ? null : step;
}

/**
 * Says a group's phrases from phrases.toml, as plain text. Other modules import "#phrases/group" instead.
 * @type {(group: string) => (key: string, values?: object) => string}
 */
export const speaker =
  (group) =>
  (key, given = {}) => {
    const values = /** @type {Record<string, bigint | string>} */ (given);
    const forms = language.phrases[`${group}.${key}`];
    const count = BigInt(values.count ?? 1);
    // The build lists the plural form of 0 to 199, and then that of round millions.
    const sample = count < 200 ? count : count % 1000000n ? 100n + (count % 100n) : 200;
    const text =
      "one" in forms
        ? forms[count === 1n ? "one" : "other"]
        : (forms[+language.plurals[Number(sample)]] ?? forms[0]);
    return text.replace(/\{(\w+)\}/g, (_, name) => {
      const value = values[name];
      return typeof value === "string" ? value : number(value);
    });
  };
