/**
 * Writes the queries that query.js reads.
 *
 * @typedef {import("../puzzle/solution.js").Puzzle} Puzzle
 */

import { towerPeg } from "../puzzle/rules.js";
import { CLASSIC } from "../puzzle/solution.js";

/** The end of a query. @param {Puzzle["variant"]} variant */
export const writeRules = (variant) => (variant === CLASSIC ? "" : `&rules=${variant.name}`);

/** The query that describes a puzzle. @param {Puzzle} puzzle */
export function writeQuery({ start, goal, variant }, step = 0n) {
  const from = towerPeg(start) ? `disks=${start.length}&from=${start[0]}` : `pos=${start}`;
  const to = towerPeg(goal) ? `to=${goal[0]}` : `goal=${goal}`;
  return `${from}&${to}${writeRules(variant)}${step ? `&step=${step}` : ""}`;
}
