/** Tables whose header says which column is which. */

import { kindOf } from "./tokens.js";

const COLUMNS = [["disk"], ["F", "source", "start"], ["T", "target", "ziel"]];

/**
 * For a header, a function that rewrites the rows below it so that they can be read like any line.
 * @param {string} header @returns {((row: string) => string) | null}
 */
export function rowRewriter(header) {
  const gap = header.length < 300 && header.match(/[|\t;,]/)?.[0];
  if (!gap || /\d/.test(header)) return null;
  const titles = header
    .toLowerCase()
    .split(gap)
    .map((cell) => [...(cell.match(/\p{L}+/gu) ?? [])]);
  const [disk, from, to] = COLUMNS.map((names) =>
    titles.findIndex(
      (words) =>
        words.length < 3 && words.some((word) => names.includes(word) || names.includes(kindOf(word))),
    ),
  );
  const isStack = titles.map((words) => words.length < 3 && kindOf(words.at(-1) ?? "") === "p");

  /** @param {(cells: string[]) => string} rewrite @returns {(row: string) => string} */
  const forRows = (rewrite) => (row) =>
    row.split(gap).length === titles.length ? rewrite(row.split(gap)) : row;
  if (from >= 0 && to >= 0 && from !== to && !isStack[from] && !isStack[to]) {
    return forRows((cells) =>
      /\w/.test(cells[from] + cells[to])
        ? `${disk < 0 ? "" : `disk ${cells[disk]}`} from ${cells[from]} to ${cells[to]}`
        : cells.join(gap),
    );
  }
  // Columns A, B and C show the board after each move.
  const showsBoard =
    isStack.filter(Boolean).length === 3 && titles.flat().some((word) => kindOf(word) === "step");
  return showsBoard ? forRows((cells) => cells.filter((_, at) => !isStack[at]).join(gap)) : null;
}
