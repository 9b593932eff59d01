/**
 * The one parser of a puzzle's description, whether it comes from a link or from a form.
 *
 * @typedef {import("../puzzle/solution.js").Puzzle} Puzzle
 * @typedef {{disks?: number, from?: string, to?: string, pos?: string, goal?: string, rules?: import("../puzzle/rules.js").RulesName}} Given
 */

import say from "#phrases/query";
import { towerPeg } from "../puzzle/rules.js";
import { CLASSIC } from "../puzzle/solution.js";
import { VARIANTS } from "../puzzle/variants.js";
import { readCount } from "./words.js";

/** Input that cannot be used. The message is in the page's language and names the cause. */
export class Refusal extends Error {}

/**
 * Runs the work, and shows its refusal if there is one.
 * @param {Element} alert @param {() => void} work @returns {boolean} Whether the work was done.
 */
export function attempt(alert, work) {
  try {
    work();
    alert.textContent = "";
    return true;
  } catch (error) {
    if (!(error instanceof Refusal)) throw error;
    alert.textContent = error.message;
    return false;
  }
}

/** @type {<Key>(speak: (key: Key, values: object) => string, key: NoInfer<Key>, value: string, more?: object) => never} */
export const refuse = (speak, key, value, more) => {
  throw new Refusal(speak(key, { value: value.length > 70 ? `${value.slice(0, 70)}…` : value, ...more }));
};

/** @param {string} text @param {number} most */
export function readDisks(text, most) {
  const disks = Number(readCount(text));
  return disks >= 1 && disks <= most ? disks : refuse(say, "disks", text, { most });
}

/** @param {string} text */
export const cleanCode = (text) => text.replace(/\s/g, "").toUpperCase();

/** @param {string} text */
export function readVariant(text) {
  const name = cleanCode(text).toLowerCase() || CLASSIC.name;
  return Object.hasOwn(VARIANTS, name) ? VARIANTS[name] : refuse(say, "rules", text);
}

/**
 * What is given, checked and without defaults.
 * @param {URLSearchParams | Record<string, string>} source @returns {Given}
 */
export function readGiven(source, most = 64) {
  const query = new URLSearchParams(source);
  /** @type {Given} */
  const given = {};
  const rules = query.get("rules") ?? "";
  const { name: rulesName, pegs } = readVariant(rules);
  if (rules) given.rules = rulesName;
  const disks = query.get("disks")?.trim();
  if (disks) given.disks = readDisks(disks, most);
  for (const name of /** @type {const} */ (["from", "to", "pos", "goal"])) {
    const text = query.get(name) ?? "";
    const code = cleanCode(text);
    const { length } = code;
    if (!length) continue;
    if (name === "from" || name === "to") {
      if (!pegs.includes(code)) refuse(say, pegs[3] ? "peg_of_four" : "peg", text);
    } else {
      if ([...code].some((peg) => !pegs.includes(peg))) refuse(say, pegs[3] ? "code_of_four" : "code", text);
      if (length > most) refuse(say, "long", text, { length, most });
      given.disks ??= length;
      if (length !== given.disks) refuse(say, "length", code, { length, disks: given.disks });
    }
    given[name] = code;
  }
  return given;
}

/** @param {Given} given @returns {Puzzle} */
export function withDefaults({ disks = 5, from = "A", to, pos, goal, rules = CLASSIC.name }) {
  const variant = VARIANTS[rules];
  return {
    start: pos ?? from.repeat(disks),
    goal: goal ?? `${to ?? variant.pegs.at(-1)}`.repeat(disks),
    variant,
  };
}

/**
 * The same puzzle under other rules. No disk is moved for the reader; only a goal tower gives way, if its peg does.
 * @param {Puzzle} puzzle @param {Puzzle["variant"]} variant
 */
export function underRules({ start, goal, variant: old }, variant) {
  const lost = old.pegs.find((peg) => !variant.pegs.includes(peg));
  const kept = towerPeg(goal) === lost ? `${variant.pegs.at(-1)}`.repeat(goal.length) : goal;
  if (lost && (start + kept).includes(lost)) refuse(say, "peg_in_use", lost);
  return { start, goal: kept, variant };
}
