/** Move lists as files, in the same bytes as downloads.py writes. Loaded on first use. */

import { language, say } from "./words.js";

const ROWS_PER_TURN = 16384;

/** Lets the page draw and react. A timer would do, but hidden tabs slow timers down. */
function takeTurns() {
  const { port1, port2 } = new MessageChannel();
  return new Promise((resume) => {
    port1.onmessage = resume;
    port2.postMessage(null);
  });
}

/** @typedef {{head: string, tail: (move: import("./puzzle/solution.js").Move) => string, type: string}} Format */

/** @param {number} disks @returns {Format} */
function txt(disks) {
  const names = Array.from({ length: disks + 1 }, (_, disk) =>
    say("file.name", { disk }).trim().replace(/\s+/g, " "),
  );
  return {
    head: "",
    tail: ({ disk, source, target }) => `. ${names[disk]}: ${source} → ${target}\n`,
    type: "text/plain",
  };
}

/** @returns {Format} */
function csv() {
  const gap = language.csv;
  const titles = ["move", "disk", "from", "to"]
    .map((column) => say(`file.${column}`))
    .map((title) =>
      title.includes(gap) || /["\r\n]/.test(title) ? `"${title.replaceAll('"', '""')}"` : title,
    );
  return {
    head: `\ufeff${titles.join(gap)}\r\n`,
    tail: ({ disk, source, target }) => `${gap}${disk}${gap}${source}${gap}${target}\r\n`,
    type: "text/csv",
  };
}

/**
 * @param {import("./puzzle/solution.js").Solution} solution
 * @param {string} kind txt or csv
 * @param {{after: bigint, count: bigint}} part
 */
export async function moveFile(solution, kind, { after, count }) {
  const { head, tail, type } = kind === "csv" ? csv() : txt(solution.start.length);
  const encoder = new TextEncoder();
  const chunks = [encoder.encode(head)];
  /** Each of the few different moves is spelt once. @type {string[]} */
  const tails = [];
  let rows = [];
  let number = after;
  const last = after + count;
  for (const move of solution.moves(after)) {
    if (++number > last) break;
    const key = move.disk * 9 + (move.source.charCodeAt(0) - 65) * 3 + move.target.charCodeAt(0) - 65;
    tails[key] ??= tail(move);
    if (rows.push(number + tails[key]) === ROWS_PER_TURN) {
      chunks.push(encoder.encode(rows.join("")));
      rows = [];
      await takeTurns();
    }
  }
  return new Blob([...chunks, rows.join("")], { type });
}

/** @param {Blob} file @param {string} name */
export function save(file, name) {
  const href = URL.createObjectURL(file);
  Object.assign(document.createElement("a"), { href, download: name }).click();
  setTimeout(() => URL.revokeObjectURL(href), 60000);
}
