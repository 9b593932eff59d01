/** Move lists as files, in the same bytes as downloads.py writes. Loaded on first use. */

import { language, say } from "./words.js";

const CHUNK_BYTES = 1 << 20;
const ZERO = 48;
const NINE = 57;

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
  /** Each of the few different moves is spelt once. @type {Uint8Array[]} */
  const tails = [];
  const digits = [...encoder.encode(`${after}`)];
  let chunk = new Uint8Array(CHUNK_BYTES);
  let used = 0;
  let left = Number(count);
  for (const move of solution.moves(after)) {
    if (!left--) break;
    const key = move.disk * 9 + (move.source.charCodeAt(0) - 65) * 3 + move.target.charCodeAt(0) - 65;
    tails[key] ??= encoder.encode(tail(move));
    countOn(digits);
    if (used + digits.length + tails[key].length > CHUNK_BYTES) {
      chunks.push(chunk.subarray(0, used));
      chunk = new Uint8Array(CHUNK_BYTES);
      used = 0;
      await takeTurns();
    }
    for (const byte of digits) chunk[used++] = byte;
    chunk.set(tails[key], used);
    used += tails[key].length;
  }
  return new Blob([...chunks, chunk.subarray(0, used)], { type });
}

/** Adds one to a number held as ASCII digits: several times faster than printing a million BigInts. @param {number[]} digits */
function countOn(digits) {
  let place = digits.length - 1;
  for (; place >= 0 && digits[place] === NINE; place--) digits[place] = ZERO;
  if (place < 0) digits.unshift(ZERO + 1);
  else digits[place]++;
}

/** @param {Blob} file @param {string} name */
export function save(file, name) {
  const href = URL.createObjectURL(file);
  Object.assign(document.createElement("a"), { href, download: name }).click();
  setTimeout(() => URL.revokeObjectURL(href), 60000);
}
