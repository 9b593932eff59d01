/**
 * The shortest way between two positions, without ever listing it. The twin of solution.py.
 *
 * A position is one peg letter per disk, smallest first. A leg is one move or the transfer of a whole
 * tower: disks `smallest` to `largest` go from `source` to `target`.
 *
 * @typedef {{disk: number, source: string, target: string}} Move
 * @typedef {{start: string, goal: string}} Puzzle
 */

export const PEGS = [..."ABC"];

/** @type {(one: string, other: string) => string} */
export const spare = (one, other) => PEGS[3 - PEGS.indexOf(one) - PEGS.indexOf(other)];

/** @param {number} disks */
export const towerMoves = (disks) => (1n << BigInt(disks)) - 1n;

class Leg {
  /** @param {number} smallest @param {number} largest @param {string} source @param {string} target */
  constructor(smallest, largest, source, target) {
    this.smallest = smallest;
    this.largest = largest;
    this.source = source;
    this.target = target;
    this.third = spare(source, target);
    this.length = towerMoves(largest - smallest + 1);
  }

  /** @param {bigint} number @returns {Move} */
  moveAt(number) {
    let disk = this.smallest;
    for (; !(number & 1n); number >>= 1n) disk++;
    const earlier = Number((number >> 1n) % 3n);
    return { disk, source: this.pegAfter(disk, earlier), target: this.pegAfter(disk, earlier + 1) };
  }

  /**
   * Each disk circles the pegs, the other way round than its neighbours in size.
   * @param {number} disk @param {number} ownMoves
   */
  pegAfter(disk, ownMoves) {
    const turns = (this.largest - disk) % 2 ? ownMoves * 2 : ownMoves;
    return [this.source, this.target, this.third][turns % 3];
  }
}

/** The legs that collect all disks on one peg. @param {string} position @param {string} peg */
function gather(position, peg) {
  const legs = [];
  for (let disk = position.length; disk; disk--) {
    const source = position[disk - 1];
    if (source !== peg) {
      const third = spare(source, peg);
      legs.unshift(new Leg(disk, disk, source, peg), new Leg(1, disk - 1, third, peg));
      peg = third;
    }
  }
  return legs;
}

/** Gathering, played backwards. @type {(peg: string, position: string) => Leg[]} */
const scatter = (peg, position) =>
  gather(position, peg)
    .reverse()
    .map((leg) => new Leg(leg.smallest, leg.largest, leg.target, leg.source));

/** @param {Leg[]} legs */
const lengthOf = (legs) => legs.reduce((sum, leg) => sum + leg.length, 0n);

/**
 * The largest misplaced disk moves once or twice, whichever is shorter; once on a tie.
 * @param {string} start @param {string} goal
 */
function shortestLegs(start, goal) {
  let disk = start.length;
  while (disk && start[disk - 1] === goal[disk - 1]) disk--;
  if (!disk) return [];
  const source = start[disk - 1];
  const target = goal[disk - 1];
  const third = spare(source, target);
  const before = start.slice(0, disk - 1);
  const after = goal.slice(0, disk - 1);
  const once = [...gather(before, third), new Leg(disk, disk, source, target), ...scatter(third, after)];
  const twice = [
    ...gather(before, target),
    new Leg(disk, disk, source, third),
    new Leg(1, disk - 1, target, source),
    new Leg(disk, disk, third, target),
    ...scatter(source, after),
  ];
  return lengthOf(twice) < lengthOf(once) ? twice : once;
}

export class Solution {
  /** @param {string} start @param {string} goal */
  constructor(start, goal) {
    this.start = start;
    this.goal = goal;
    this.legs = shortestLegs(start, goal);
    this.length = lengthOf(this.legs);
  }

  /** Move `number`, counted from 1. @param {bigint} number @returns {Move} */
  moveAt(number) {
    let leg = 0;
    while (number > this.legs[leg].length) number -= this.legs[leg++].length;
    return this.legs[leg].moveAt(number);
  }

  /** The position after `step` moves. @param {bigint} step */
  positionAt(step) {
    const pegs = [...this.start];
    for (const leg of this.legs) {
      if (step < leg.length) {
        for (let disk = leg.smallest; disk <= leg.largest; disk++, step >>= 1n) {
          pegs[disk - 1] = leg.pegAfter(disk, Number(((step + 1n) >> 1n) % 3n));
        }
        break;
      }
      pegs.fill(leg.target, leg.smallest - 1, leg.largest);
      step -= leg.length;
    }
    return pegs.join("");
  }

  /** The moves that follow step `after`, one at a time. */
  *moves(after = 0n) {
    for (const leg of this.legs) {
      while (after < leg.length) yield leg.moveAt(++after);
      after -= leg.length;
    }
  }

  /**
   * The disk that a move clears the way for: the next larger one to move, or 0 if none does.
   * @param {bigint} number
   */
  clearsFor(number) {
    const { disk } = this.moveAt(number);
    for (const leg of this.legs) {
      if (number <= leg.length && leg.largest > disk && leg.length) {
        if (number <= 0n) return Math.max(leg.smallest, disk + 1);
        // Within a tower, a larger disk moves as soon as all smaller ones have followed this one.
        const next = number + towerMoves(disk - 1) + 1n;
        if (next <= leg.length) return leg.moveAt(next).disk;
      }
      number -= leg.length;
    }
    return 0;
  }
}
