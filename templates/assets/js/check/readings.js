/**
 * The ways to understand a list's numbers. The text usually leaves one; where it leaves more, all are offered.
 *
 * @typedef {object} Reading
 * @property {"letters" | "one" | "zero"} pegs
 * @property {"none" | "disk" | "disk_zero" | "step"} numbers What a number that goes with a move means.
 * @property {number} width How many bare numbers make a move, if the line's layout does not say; else 0.
 * @property {Uint8Array} moves Packed as for a replay.
 * @property {Uint16Array} disks The disk that each move names, or 0.
 * @property {number[]} lines
 *
 * @typedef {import("./moves.js").Entry} Entry
 */

export class Unreadable extends Error {
  /** @param {number} line */
  constructor(line) {
    super();
    this.line = line;
  }
}

/** @param {import("./list.js").List} list @returns {Reading[]} */
export function readingsOf(list) {
  const groups = list.records.filter((record) => Array.isArray(record));
  const lengths = new Set(groups.map((group) => (isPairs(group) ? 0 : group.length)));
  lengths.delete(0);
  const [length = 2] = lengths;
  const isTable = length === 4 && groups.length > 1 && countsUp(groups.map((group) => Number(group[0])));
  if (lengths.size <= 1 && (length === 2 || length === 3 || isTable)) return pegReadings(list, length, 0);

  // Numbers run on without a mark between the moves: try each width that fits.
  const readings = [2, 3, 4].flatMap((width) => {
    try {
      const fitting = pegReadings(list, width, width);
      const stepsCount =
        width < 4 || countsUp(groups.flat().flatMap((text, at) => (at % 4 ? [] : Number(text))));
      return stepsCount && fitting[0].moves.every((move) => move % 4) ? fitting : [];
    } catch (error) {
      if (error instanceof Unreadable) return [];
      throw error;
    }
  });
  if (readings.length) return readings;
  const usual = groups[Math.floor(groups.length / 2)].length;
  const isAlike = groups.filter((group) => group.length === usual).length > groups.length / 2;
  return pegReadings(list, Math.min(Math.max(isAlike ? usual : length, 2), length > 4 ? 2 : 4), 0);
}

/** Pegs written together, as in "13 12 32". @param {string[]} group */
const isPairs = (group) => group.every((text) => /^[0-3]{2}$/.test(text));

/** Disk numbers rise by one at most every other move; step numbers do, but for a slip. @param {number[]} numbers */
function countsUp(numbers) {
  const rises = numbers.filter((number, at) => at && (number === numbers[at - 1] + 1 || number > 99));
  return rises.length > 0.6 * (numbers.length - 1);
}

/** Triples have the disk first, unless many moves would then go nowhere and none would otherwise. @param {import("./list.js").List} list */
function hasDiskLast({ records }) {
  const triples = records
    .slice(0, 64)
    .filter((record) => Array.isArray(record) && record.length === 3)
    .map((record) => Object.values(record));
  const idle = triples.filter(([, source, target]) => source === target);
  return idle.length > 1 && triples.every(([source, target]) => source !== target && Number(source) < 4);
}

/** @param {import("./list.js").List} list @param {number} width */
function expand(list, width) {
  const diskAt = width === 3 && hasDiskLast(list) ? 1 : 3;
  /** @type {Entry[]} */
  const entries = [];
  /** @type {number[]} */
  const lines = [];
  list.records.forEach((record, index) => {
    if (!Array.isArray(record)) entries.push(record);
    else if (isPairs(record)) for (const [source, target] of record) entries.push({ source, target });
    else if (record.length % width) throw new Unreadable(list.lines[index]);
    else {
      for (let end = width; end <= record.length; end += width) {
        const number = width > 2 ? Number(record[end - diskAt]) : undefined;
        const pegsEnd = diskAt === 1 ? end - 1 : end;
        entries.push({
          source: record[pegsEnd - 2],
          target: record[pegsEnd - 1],
          [width > 3 ? "disk" : "lead"]: number,
        });
      }
    }
    while (lines.length < entries.length) lines.push(list.lines[index]);
  });
  return { entries, lines };
}

/** @param {import("./list.js").List} list @param {number} width @param {number} shownWidth @returns {Reading[]} */
function pegReadings(list, width, shownWidth) {
  const { entries, lines } = expand(list, width);
  const seen = new Set();
  const isLettered = entries.filter(({ source }) => source >= "a").length * 2 >= entries.length;
  entries.forEach(({ source, target }, index) => {
    for (const peg of [source, target]) {
      seen.add(peg);
      if (peg.length > 1 || !(isLettered ? "abc" : "0123").includes(peg)) throw new Unreadable(lines[index]);
    }
    if (seen.has("0") && seen.has("3")) throw new Unreadable(lines[index]);
  });
  /** @type {Reading["pegs"][]} */
  const namings = isLettered
    ? ["letters"]
    : seen.has("0")
      ? ["zero"]
      : seen.has("3")
        ? ["one"]
        : ["one", "zero"];
  return namings.flatMap((pegs) => {
    /** @param {string} peg */
    const index = (peg) => (peg >= "a" ? peg.charCodeAt(0) - 97 : Number(peg) - Number(pegs === "one"));
    const moves = Uint8Array.from(entries.map(({ source, target }) => 3 * index(source) + index(target)));
    return diskReadings(entries).map((reading) => ({ ...reading, pegs, width: shownWidth, moves, lines }));
  });
}

/** @param {Entry[]} entries @returns {Pick<Reading, "numbers" | "disks">[]} */
function diskReadings(entries) {
  const leads = entries.map((entry) => entry.lead).filter((lead) => lead !== undefined);
  const maybeSteps = leads.length > 1 ? countsUp(leads) : leads[0] === 1;
  // Two moves headed 1 and 2 begin every solution as well as every count.
  const meanings = maybeSteps ? (leads.length > 2 ? [false] : [true, false]) : [true];
  return meanings.map((leadsAreDisks) => {
    const named = entries.map(({ disk, lead }) => disk ?? (leadsAreDisks ? lead : undefined));
    // A disk 0 amid disks counted from 1 is a slip; counted from 0, it makes about every other move.
    const shift = Number(named.filter((disk) => disk === 0).length * 4 > named.length);
    const disks = Uint16Array.from(named.map((disk) => (disk === undefined ? 0 : disk + shift || 999)));
    const hasDisks = named.some((disk) => disk !== undefined);
    return { numbers: hasDisks ? (shift ? "disk_zero" : "disk") : leads.length ? "step" : "none", disks };
  });
}
