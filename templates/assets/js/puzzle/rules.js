/**
 * The rules, which know nothing of the solver. A position is one peg letter per disk, smallest first.
 *
 * @typedef {"classic" | "adjacent" | "cyclic" | "four-pegs"} RulesName
 * @typedef {{name: RulesName, pegs: string[], barred: string[]}} Rules `barred` has the pairs of pegs that no
 *   disk may go between, source first.
 */

/** @type {Rules} */
export const CLASSIC_RULES = { name: "classic", pegs: ["A", "B", "C"], barred: [] };

/** @type {Record<RulesName, Rules>} */
export const RULES = {
  classic: CLASSIC_RULES,
  adjacent: { name: "adjacent", pegs: ["A", "B", "C"], barred: ["AC", "CA"] },
  cyclic: { name: "cyclic", pegs: ["A", "B", "C"], barred: ["BA", "CB", "AC"] },
  "four-pegs": { name: "four-pegs", pegs: ["A", "B", "C", "D"], barred: [] },
};

/** @param {{rules?: RulesName}} given */
export const rulesOf = ({ rules = "classic" }) => RULES[rules];

/** The pegs that a move leaves free. @type {(pegs: string[], source: string, target: string) => string[]} */
export const spares = (pegs, source, target) => pegs.filter((peg) => peg !== source && peg !== target);

/** Beyond this, disks are too thin to take hold of. */
export const MOST_PLAYABLE_DISKS = 10;

/**
 * The position with one disk on another peg, whatever lies on top of it.
 * @type {(position: string, disk: number, peg: string) => string}
 */
export const withDisk = (position, disk, peg) => position.slice(0, disk - 1) + peg + position.slice(disk);

/** The top disk of a peg, or 0. @type {(position: string, peg: string) => number} */
export const topDisk = (position, peg) => position.indexOf(peg) + 1;

/**
 * The rule that a move breaks, with the disks concerned, or null if it is legal.
 * @param {Rules} rules @param {string | string[]} position @param {string} source @param {string} target
 * @param {number} [named] The disk that the move claims to take.
 * @returns {{rule: "empty" | "buried" | "same" | "larger" | "adjacent" | "cyclic", source?: string, target?: string, disk?: number, other?: number, named?: number} | null}
 */
export function brokenRule({ name, barred }, position, source, target, named) {
  const disk = position.indexOf(source) + 1;
  const other = position.indexOf(target) + 1;
  if (!disk) return { rule: "empty", source, named };
  if (named && named !== disk) return { rule: "buried", source, disk, named };
  if (source === target) return { rule: "same", source };
  if (barred.length && barred.includes(source + target))
    return { rule: /** @type {"adjacent" | "cyclic"} */ (name), source, target };
  return other && other < disk ? { rule: "larger", disk, other } : null;
}

/** The peg that holds all disks, or nothing. @param {string} position */
export const towerPeg = (position) => (position.replaceAll(position[0], "") ? "" : position[0]);

/** Of as many disks as the start has. @param {{start: string, variant: Rules}} puzzle */
export const randomPosition = ({ start, variant: { pegs } }) =>
  start.replace(/./g, () => pegs[Math.floor(Math.random() * pegs.length)]);

const LETTERS = "ABCD";

/** A move in one byte. @param {{source: string, target: string}} move */
export const pack = ({ source, target }) => 4 * LETTERS.indexOf(source) + LETTERS.indexOf(target);

/** @param {number} code */
export const unpack = (code) => ({ source: LETTERS[code >> 2], target: LETTERS[code % 4] });
