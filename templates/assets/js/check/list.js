/** Reads a whole text: which lines are the list, which are remarks around it, and which cannot be read. */

import { readLine } from "./line.js";
import { rowRewriter } from "./table.js";

/**
 * @typedef {import("./line.js").Line} Line
 * @typedef {object} List
 * @property {Line["records"]} records
 * @property {number[]} lines The line number of each record.
 * @property {number[]} skipped The lines that hold words but no move.
 * @property {number} unreadable The first line that looks like a move and is none, or 0.
 * @property {number} disks The number of disks that a title names, or 0.
 */

const CACHE_LIMIT = 20000;
const DISKS_IN_TITLE = /\b(\d\d?)[ -](?:dis[kc]s?|scheiben)\b|\b(?:dis[kc]s|scheiben|n) ?[:=] ?(\d\d?)\b/;

/** Any line ends. A bracketed move that is spread over several lines is gathered on its first. @param {string} text */
export function splitLines(text) {
  return text
    .replace(/\r\r?\n|[\r\u2028\u2029\u0085\f\v]/g, "\n")
    .replace(
      /\[ *\n\s*["']?\w["']?,[\s\d,"'abc]{1,120}\]|\{ *\n[^{}[\]]{1,200}\}/gi,
      (move) => move.replaceAll("\n", " ") + move.replace(/[^\n]/g, ""),
    )
    .split("\n");
}

/** @param {string[]} texts @returns {Line[]} Blank lines and rulers leave holes. */
export function readLines(texts) {
  /** @type {Map<string, Line>} */
  const cache = new Map();
  const lines = [];
  let rewrite = null;
  for (const [index, raw] of texts.entries()) {
    if (!/[\p{L}\d→…]|->|\.\.\./u.test(raw) || /^\s*(```|~~~)[\w+-]*\s*$/.test(raw)) continue;
    // Past 99 a number can only count moves. Made alike, the lines of a long list are nearly all the same.
    const text = raw.replace(/^\W{0,3}[1-9]\d{0,2}([.,\u00a0\u202f]\d{3})+|\d{3,}/g, "999");
    let line = cache.get(text);
    if (!line) {
      const header = rowRewriter(text);
      if (header) cache.clear();
      rewrite = header ?? rewrite;
      line = readLine(header ? "" : (rewrite?.(text) ?? text));
      if (!header && cache.size < CACHE_LIMIT) cache.set(text, line);
    }
    lines[index] = line;
  }
  return settleEnds(lines);
}

/** A first or last move in many more words than all others may be a remark. @param {Line[]} lines */
function settleEnds(lines) {
  const moves = lines.flatMap((line, index) => (line.kind === "moves" ? index : []));
  const usual = moves.slice(1, -1).reduce((most, index) => Math.max(most, lines[index].words), 0);
  for (const index of moves.length > 2 ? [moves[0], moves[moves.length - 1]] : []) {
    const { words, records } = lines[index];
    if (records.length === 1 && words > usual + 2) lines[index] = { ...lines[index], kind: "doubtful" };
  }
  return lines;
}

/**
 * The lines that make up the list, short of doubtful ones around it.
 * @param {Line[]} lines @returns {{first: number, last: number, kind: Line["kind"]}}
 */
export function extent(lines) {
  const kinds = /** @type {const} */ (["moves", "doubtful", "titled"]);
  const kind = kinds.find((some) => lines.some((line) => line.kind === some)) ?? "number";
  let first = lines.findIndex((line) => line?.kind === kind);
  let last = lines.findLastIndex((line) => line?.kind === kind);
  if (kind === "number") {
    // Lone numbers are moves only where the whole list is written so: 13, 12, 32.
    const others = lines.filter((line) => line.kind === kind).length - 1;
    if (first >= 0 && (Number(lines[first].text) === others || !/^[0-3]{2}$/.test(lines[first].text)))
      first++;
    else if (last >= 0 && Number(lines[last].text) === others) last--;
  }
  return { first, last, kind };
}

/**
 * @param {Line[]} lines @param {ReturnType<typeof extent>} extent
 * @param {{before: boolean, after: boolean}} trusted Whether doubtful lines around the list count as moves.
 */
export function gatherList(lines, { first, last, kind }, trusted) {
  /** @type {List} */
  const list = { records: [], lines: [], skipped: [], unreadable: 0, disks: 0 };
  const isCutShort = cutShortTest(lines, kind);
  lines.forEach((line, index) => {
    const isInside = index >= first && index <= last;
    const isTrusted = isInside || trusted[index < first ? "before" : "after"];
    if ((line.kind === kind && isInside) || (line.kind === "doubtful" && isTrusted)) {
      for (const record of line.records) {
        list.records.push(record);
        list.lines.push(index + 1);
      }
      return;
    }
    let isDamaged = line.kind === "broken" || (line.kind !== "number" && isCutShort(line, index < first));
    if (isInside)
      isDamaged ||= line.kind === "stray" || line.kind === "number" || /^\W*(\.\.\.|…)\W*$/.test(line.text);
    // After the list, a number that could be a peg and is too small for the count is what is left of a move.
    else if (line.kind === "number" && index > last)
      isDamaged = Number(line.text) < Math.min(4, list.records.length);
    if (isDamaged) list.unreadable ||= index + 1;
    else list.skipped.push(index + 1);
    const named = index < first && line.text.match(DISKS_IN_TITLE);
    if (named) list.disks ||= Number(named[1] ?? named[2]);
  });
  return list;
}

/** A line with its pegs and numbers made alike. @param {Line} line */
const skeleton = ({ text }) => text.replace(/\b[abc]\b|\d+/g, "0").replace(/\s/g, "");

/** Whether a line begins as the list's lines do, and then stops. @param {Line[]} lines @param {Line["kind"]} kind */
function cutShortTest(lines, kind) {
  const whole = [
    ...new Set(
      lines
        .slice(0, 500)
        .filter((line) => line.kind === kind)
        .map(skeleton),
    ),
  ];
  /** @type {(line: Line, isBefore: boolean) => boolean} */
  return (line, isBefore) => {
    const part = skeleton(line);
    // Above the list, a bare word such as "Move" is a column's title.
    const mayBePart = !line.records.length && (isBefore ? part.includes("0") : part);
    return !!mayBePart && whole.some((other) => other.startsWith(part));
  };
}
