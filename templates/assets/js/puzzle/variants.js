/** The four puzzles, each with its way to a solution. */

import { FOUR_PEGS } from "./four-pegs.js";
import { RULES } from "./rules.js";
import { CLASSIC, onThreePegs, Solution } from "./solution.js";

/** @typedef {import("./solution.js").Variant} Variant */

/** By their names. @type {Record<string, Variant>} */
export const VARIANTS = {
  classic: CLASSIC,
  adjacent: onThreePegs(RULES.adjacent),
  cyclic: onThreePegs(RULES.cyclic),
  "four-pegs": FOUR_PEGS,
};

/** @param {import("./solution.js").Puzzle} puzzle */
export const solve = ({ start, goal, variant }) => new Solution(start, goal, variant);
