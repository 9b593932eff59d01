/** From a text to its verdicts. Nothing here needs a page. */

import { judge } from "./judge.js";
import { gatherList, readLines, splitLines } from "./list.js";
import { readingsOf, Unreadable } from "./readings.js";

/**
 * @typedef {ReturnType<typeof judge> & {text: string}} Verdict `text` is that of an illegal move's line.
 * @typedef {object} Findings
 * @property {Verdict[]} verdicts None if the text is unreadable, several if it is ambiguous.
 * @property {number} count The moves read.
 * @property {number[]} skipped
 * @property {number} line The unreadable line, or 0.
 * @property {string} text That line.
 */

/** @param {string} text @param {import("../query.js").Given} given @returns {Findings} */
export function check(text, given) {
  const texts = splitLines(text);
  const lines = readLines(texts);
  /** @param {number} line */
  const quote = (line) => texts[line - 1]?.trim().replace(/(?<=^.{120}).+/s, "…") ?? "";

  /** @param {boolean} trustsDoubtful @returns {Findings} */
  function examine(trustsDoubtful) {
    const list = gatherList(texts, lines, trustsDoubtful);
    const { skipped } = list;
    /** @param {number} line */
    const unreadable = (line) => {
      const count = list.lines.filter((before) => before < line).length;
      return { verdicts: [], count, skipped, line, text: quote(line) };
    };
    if (list.unreadable || !list.records.length) return unreadable(list.unreadable);
    try {
      /** Readings that come to the same are one. @type {Map<string, Verdict>} */
      const distinct = new Map();
      for (const reading of readingsOf(list)) {
        const verdict = judge(reading, given, list.disks);
        const key = `${verdict.verdict} ${verdict.count} ${verdict.moves.length}`;
        if (!distinct.has(key)) distinct.set(key, { ...verdict, text: quote(verdict.line) });
      }
      const verdicts = [...distinct.values()];
      return { verdicts, count: verdicts[0].count, skipped, line: 0, text: "" };
    } catch (error) {
      if (error instanceof Unreadable) return unreadable(error.line);
      throw error;
    }
  }

  // "Solution: A → C" is a title, unless the list is nothing without it or solves the puzzle only with it.
  const without = examine(false);
  /** @param {Findings} findings */
  const solves = ({ verdicts }) =>
    verdicts.some(({ verdict }) => verdict === "optimal" || verdict === "solved");
  if (solves(without) || !lines.some((line) => line.kind === "doubtful")) return without;
  const including = examine(true);
  return solves(including) || (!without.count && !without.line) ? including : without;
}

/** Text in any encoding that editors and spreadsheets save. @param {Uint8Array} bytes */
export function decode(bytes) {
  const zeros = [0, 0];
  for (const [at, byte] of bytes.subarray(0, 200).entries()) zeros[at % 2] += Number(!byte);
  if (bytes[0] === 0xff || zeros[1] > zeros[0]) return new TextDecoder("utf-16le").decode(bytes);
  if (bytes[0] === 0xfe || zeros[0]) return new TextDecoder("utf-16be").decode(bytes);
  try {
    return new TextDecoder("utf-8", { fatal: true }).decode(bytes);
  } catch {
    return new TextDecoder("windows-1252").decode(bytes);
  }
}
