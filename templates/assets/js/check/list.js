/** Reads a whole text: which lines are the list, which are remarks around it, and which cannot be read. */

import { readLine } from "./line.js";
import { kindOf, tokenize } from "./tokens.js";

/**
 * @typedef {object} List
 * @property {import("./line.js").Line["records"]} records
 * @property {number[]} lines The line number of each record.
 * @property {number[]} skipped The lines that hold words but no move.
 * @property {number} unreadable The first line that looks like a move and is none, or 0.
 * @property {number} disks The number of disks that a title names, or 0.
 */

const CACHE_LIMIT = 20000;

/** Any line ends. A bracketed move that is spread over several lines is gathered on its first. @param {string} text */
export function splitLines(text) {
  return text
    .replace(/\r\r?\n?|[\u2028\u2029\u0085\f\v]/g, "\n")
    .replace(
      /\[ *\n[\s\d,"'abc]{1,120}\]|\{ *\n[^{}[\]]{1,200}\}/gi,
      (move) => move.replaceAll("\n", " ") + move.replace(/[^\n]/g, ""),
    )
    .split("\n");
}

/** @param {string[]} texts @returns {import("./line.js").Line[]} Blank lines and rulers leave holes. */
export function readLines(texts) {
  /** @type {Map<string, import("./line.js").Line>} */
  const cache = new Map();
  const lines = [];
  let pickColumns = null;
  for (const [index, raw] of texts.entries()) {
    if (!/[\p{L}\d>→]/u.test(raw) || /^\s*(```|~~~)[\w+-]*\s*$/.test(raw)) continue;
    // Past 99 a number can only count moves. Made alike, the lines of a long list are nearly all the same.
    const text = raw.replace(/^\W{0,3}\d{1,3}([.,\u00a0\u202f]\d{3})+|\d{3,}/g, "999");
    let line = cache.get(text);
    if (!line) {
      const header = columnPicker(text);
      if (header) cache.clear();
      pickColumns = header ?? pickColumns;
      line = header ? { records: [], kind: "heading" } : readLine(pickColumns?.(text) ?? text);
      if (!header && cache.size < CACHE_LIMIT) cache.set(text, line);
    }
    lines[index] = line;
  }
  return lines;
}

/** For a table's header, a function that says its rows as sentences, whatever their columns. @param {string} header */
function columnPicker(header) {
  const gap = header.length < 300 && header.match(/[|\t;,]/)?.[0];
  if (!gap || /\d/.test(header)) return null;
  const kinds = header.split(gap).map((cell) => (cell.toLowerCase().match(/\p{L}+/gu) ?? []).map(kindOf));
  const [disk, from, to] = ["disk", "F", "T"].map((kind) => kinds.findIndex((cell) => cell.includes(kind)));
  if (from < 0 || to < 0 || from === to) return null;
  /** @param {string} row */
  return (row) => {
    const cells = row.split(gap);
    if (cells.length !== kinds.length || !tokenize(`${cells[from]} ${cells[to]}`.toLowerCase()).shape)
      return row;
    return `${disk < 0 ? "" : `disk ${cells[disk]}`} from ${cells[from]} to ${cells[to]}`;
  };
}

/**
 * @param {string[]} texts @param {import("./line.js").Line[]} lines
 * @param {boolean} trustsDoubtful Whether a title or remark that reads as a move is taken for one.
 * @returns {List}
 */
export function gatherList(texts, lines, trustsDoubtful) {
  /** @param {import("./line.js").Line} [line] */
  const holdsMoves = (line) =>
    line?.kind === "moves" || (trustsDoubtful && line?.kind === "doubtful" && line.records.length > 0);
  // Lone numbers are moves only where the whole list is written so: 13, 12, 32.
  const isLonePairs = !lines.some(holdsMoves);
  const inList = isLonePairs ? lonePairs(lines) : holdsMoves;
  const first = lines.findIndex(inList);
  const last = lines.findLastIndex(inList);
  /** @type {List} */
  const list = { records: [], lines: [], skipped: [], unreadable: 0, disks: 0 };
  lines.forEach((line, index) => {
    const isInside = index > first && index < last;
    if (inList(line, index)) {
      for (const record of line.records) {
        list.records.push(record);
        list.lines.push(index + 1);
      }
    } else if (line.kind === "broken" || (isInside && line.kind !== "heading" && line.kind !== "text")) {
      list.unreadable ||= index + 1;
    } else {
      list.skipped.push(index + 1);
      const named =
        index < first &&
        texts[index].match(
          /\b(\d\d?)[ -](?:dis[kc]s?|scheiben)\b|\b(?:dis[kc]s|scheiben|n) ?[:=] ?(\d\d?)\b/i,
        );
      if (named) list.disks ||= Number(named[1] ?? named[2]);
    }
  });
  return list;
}

/** @param {import("./line.js").Line[]} lines */
function lonePairs(lines) {
  const numbers = lines.filter((line) => line.kind === "number");
  const ends = [lines.indexOf(numbers[0]), lines.lastIndexOf(numbers[numbers.length - 1])];
  /** @type {(line: import("./line.js").Line | undefined, index: number) => boolean} */
  return (line, index) => {
    const digits = `${line?.kind === "number" && line.records[0]}`;
    const isCount = ends.includes(index) && Number(digits) === numbers.length - 1;
    return /^[0-3]{2}$/.test(digits) && !isCount;
  };
}
