/**
 * Reads one line by its shape.
 *
 * @typedef {object} Entry A move as it is written. Its pegs are letters or digits.
 * @property {string} source
 * @property {string} target
 * @property {number} [disk] A number that the text calls a disk.
 * @property {number} [lead] A number in front, which may be the disk or count the moves.
 *
 * @typedef {object} Line
 * @property {(Entry | string[])[]} records Moves, or groups of bare numbers that only the whole list can explain.
 * @property {"moves" | "doubtful" | "broken" | "number" | "heading" | "text" | "junk"} kind
 *   A doubtful line holds a move or part of one, but is worded like a title. It keeps
 *   the move only if that stands apart, after a label. Junk is too short to be a remark.
 */

import { tokenize } from "./tokens.js";

const DIRECTED =
  "F?(?<from>[pn])(?<between>d?)[>T](?<to>[pn])|T(?<toFirst>[pn])F(?<fromLast>[pn])|(?<toLeft>[pn])<(?<fromRight>[pn])";
const BARE = "(?<one>p|(?<=d)n)(?<other>[pn])|(?<pair>q)";
const WORDED_MOVE = RegExp(`(?<leads>[nd]{0,3})(?:${DIRECTED})`, "dg");
const ANY_MOVE = RegExp(`(?<leads>[nd]{0,3})(?:${DIRECTED}|${BARE})`, "dg");

/** @param {string} text @returns {Line} */
export function readLine(text) {
  const line = text.toLowerCase().trim();
  const isTitle = /^(#+\s|\/\/)/.test(line);
  // Comments and asides in brackets explain a move, and often repeat it.
  const content = line
    .replace(/(?<=[\dabc\]),;.])\s{1,40}(#\s|\/\/).*/, "")
    .replace(
      /(?<=[\dabc\])]\W{0,3})\((?=[^()]{0,80}\p{L}{3})(?!(dis[kc]|scheibe)\W{0,3}\d+\)|from|von)[^()]{1,160}\)/gu,
      "",
    );
  const [, label = "", afterLabel = content] = content.match(/^([^:=→>[]{0,200})[:=](?!>)([\s\S]*)/) ?? [];
  const labelTokens = tokenize(label);
  // "Solution for 3 disks:" is set apart. "Disque 1:" may number the disk, and stays.
  const isApart = labelTokens.isRemark || (labelTokens.words > 0 && !labelTokens.shape);
  const tokens = tokenize(isApart && afterLabel ? afterLabel : content);
  const isRemark = tokens.isRemark || labelTokens.isRemark;
  const { shape, words } = tokens;

  const isBare = (!words && !tokens.isRemark) || /[[(]\W{0,2}\w\W{0,2},/.test(content);
  const { records, rest } = isBare && /^nn+$/.test(shape) ? numberGroups(tokens) : entries(tokens, isBare);
  const isBroken =
    (isBare ? /[pqx<>d]|[FT]n/ : /[<>d]|F[pnx]|T[pn]/).test(rest) ||
    (isBare && records.length > 0 && /n/.test(rest));
  const namesDisk = records.some((record) => "disk" in record && record.disk !== undefined);

  if (line.endsWith(":") && (words > 1 || isRemark) && !namesDisk && records.length < 2)
    return { records: [], kind: "heading" };
  if (isTitle && records.length < 2) return { records: [], kind: records.length ? "doubtful" : "heading" };
  if (isRemark && records.length < 2 && !namesDisk) {
    const isDoubtful = records.length || isBroken;
    return { records: isBroken || tokens.isRemark ? [] : records, kind: isDoubtful ? "doubtful" : "text" };
  }
  if (records.length) return { records, kind: isBroken ? "broken" : "moves" };
  if (shape === "n" && !words && !isApart && !tokens.speaksOfMove)
    return { records: [tokens.values], kind: "number" };
  if (
    isBroken ||
    (tokens.speaksOfMove && /F.*T|[pq].?[pq]/.test(shape)) ||
    /^(move|bewege) (disk|scheibe)$/.test(line)
  ) {
    return { records: [], kind: "broken" };
  }
  if (line.endsWith(":")) return { records, kind: "heading" };
  return { records, kind: words < 3 || /[pn].?[pn]/.test(shape) ? "junk" : "text" };
}

/** The moves in a shape, and what is left of it. @param {import("./tokens.js").Tokens} tokens @param {boolean} isBare */
function entries({ shape: whole, values }, isBare) {
  // "Onto disk 2" says where a disk lands, not which one moves.
  const kept = whole.includes("Td")
    ? [...whole].flatMap((_, at) => (/Td/.test(whole.slice(Math.max(at - 1, 0), at + 2)) ? [] : at))
    : null;
  const shape = kept ? kept.map((at) => whole[at]).join("") : whole;
  /** @param {number} at */
  const value = (at) => values[kept ? kept[at] : at];
  /** @type {Entry[]} */
  const records = [];
  const pattern = isBare ? ANY_MOVE : WORDED_MOVE;
  const disksTrail = /^[^d]*([pn][>T][pn]|pp|q)n?d/.test(shape.slice(0, 12));
  let [rest, end] = ["", 0];
  pattern.lastIndex = 0;
  for (let found = pattern.exec(shape); found; found = pattern.exec(shape)) {
    const at = /** @type {Record<string, [number, number]>} */ (found.indices?.groups);
    const [from] = at.from ?? at.fromLast ?? at.fromRight ?? at.one ?? at.pair;
    const [to] = at.to ?? at.toFirst ?? at.toLeft ?? at.other ?? at.pair;
    if (shape[from] !== shape[to]) continue; // A letter and a number are no two pegs.
    const [source, target] = at.pair ? value(from) : [value(from), value(to)];
    /** @type {Entry} */
    const entry = { source, target };
    const place = found[0].indexOf("d");
    if (place >= 0) entry.disk = Number(value(found.index + place));
    else if (at.leads[1] > at.leads[0]) entry.lead = Number(value(at.leads[1] - 1));
    rest += shape.slice(end, found.index);
    if (disksTrail && shape[pattern.lastIndex] === "d") entry.disk = Number(value(pattern.lastIndex++));
    end = pattern.lastIndex;
    records.push(entry);
  }
  return { records, rest: rest + shape.slice(end) };
}

/** Numbers belong together while the gaps between them look like the first. @param {import("./tokens.js").Tokens} tokens */
function numberGroups({ values, gaps }) {
  const records = [[values[0]]];
  let inner;
  for (let at = 1; at < values.length; at++) {
    const gap = gaps[at].replace(/[\s"'`*]/g, "");
    if (gap !== ":") inner ??= gap;
    if (gap === ":" || gap === inner) records[records.length - 1].push(values[at]);
    else records.push([values[at]]);
  }
  return { records, rest: "" };
}
