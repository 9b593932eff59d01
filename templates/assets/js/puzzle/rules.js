/** The rules, which know nothing of the solver. */

/**
 * The position with one disk on another peg, whatever lies on top of it.
 * @type {(position: string, disk: number, peg: string) => string}
 */
export const withDisk = (position, disk, peg) => position.slice(0, disk - 1) + peg + position.slice(disk);

/** The top disk of a peg, or 0. @type {(position: string, peg: string) => number} */
export const topDisk = (position, peg) => position.indexOf(peg) + 1;
