/**
 * Reduces a line to its shape: one letter for each token that can be part of a move.
 *
 *   p peg letter   q two peg letters   n number   d numbered disk   x something that is almost a peg
 *   F "from"       T "to"              > arrow    < arrow pointing back
 *
 * Other words are only counted, so the wording around a move does not matter.
 */

const WORDS = {
  F: "from von vom",
  T: "to onto into on nach auf zu zum zur",
  // These two name a direction as a key or a column, and a peg's role in a sentence.
  source: "source src origin quelle",
  target: "target destination dest dst",
  disk: "disk disc ring plate scheibe",
  peg: "peg rod pole post pin needle stack stab stange stapel pfosten säule platz position",
  tower: "tower turm",
  step: "move step no nr zug schritt",
  // What speaks of the whole puzzle is no move, even if it names two pegs.
  whole: `disks discs rings scheiben pegs rods towers stäbe türme hanoi all alle everything total insgesamt
    initial state zustand ausgangsstellung endzustand task aufgabe format minimum solution lösung`,
  // Usual in a remark, but possible in a move.
  aside: "moves steps züge zügen schritte is are ist sind liegt liegen steht start goal ziel note",
};

const KINDS = new Map(
  Object.entries(WORDS).flatMap(([kind, words]) => words.split(/\s+/).map((word) => [word, kind])),
);
for (const one of "abcdefghijklmnopqrstuvwxyz") {
  const isPeg = one <= "c";
  KINDS.set(one, isPeg ? "p" : "x");
  for (const peg of "abc") for (const pair of [one + peg, peg + one]) KINDS.set(pair, isPeg ? "q" : "x");
}

const TOKEN = /(\d+)|(>+|[→⇒⟶⟹➔➜➝➞➡↦⮕►▶]|\\(?:to|[a-z]{0,4}rightarrow)\b)|(<[-=]+|[←⇐⟵])|[\p{L}\p{M}]+/gu;

/** A word's usual part in a move. @param {string} word In lower case. */
export const kindOf = (word) => KINDS.get(word) ?? "word";

/**
 * @typedef {object} Tokens
 * @property {string} shape
 * @property {string[]} values The text of each letter of the shape.
 * @property {string[]} gaps What stands before each of them.
 * @property {Record<string, number>} counts How many tokens of each kind are not in the shape.
 */

/** @param {string} line In lower case. @returns {Tokens} */
export function tokenize(line) {
  const shape = [];
  /** @type {Omit<Tokens, "shape">} */
  const { values, gaps, counts } = { values: [], gaps: [], counts: { word: 0 } };
  let [previous, last, end, nextStep] = ["", "", 0, -1];
  TOKEN.lastIndex = 0;
  for (let found = TOKEN.exec(line); found; found = TOKEN.exec(line)) {
    const text = found[0];
    const after = line.slice(TOKEN.lastIndex, TOKEN.lastIndex + 12);
    let kind = found[2] ? ">" : found[3] ? "<" : "n";
    if (kind === "n" && !found[1]) {
      kind = wordKind(text, after, previous, last);
    } else if (kind === "n" && previous === "disk") {
      kind = "d";
    } else if (kind === "n" && !isDirection(last) && line[found.index - 1] !== "(") {
      // "Step 3:" anywhere; "3." or "3)" where a line begins, or where it goes on counting.
      const isExpected = !previous || (previous !== "count" && Number(text) === nextStep) || text === "999";
      if (
        previous === "step" ? /^\**\s*([:.)–—-](?!>)|$)/.test(after) : isExpected && /^[.)](?!\d)/.test(after)
      ) {
        kind = "count";
        nextStep = Number(text) + 1;
      }
    }

    if (kind.length === 1) {
      shape.push(kind);
      values.push(text);
      gaps.push(line.slice(end, found.index));
      last = kind;
      end = TOKEN.lastIndex;
    } else {
      counts[kind] = (counts[kind] ?? 0) + 1;
    }
    if (previous !== "disk" || kind !== "step") previous = kind; // "Scheibe Nr. 2" still numbers a disk.
  }
  return { shape: shape.join(""), values, gaps, counts };
}

/** @param {string} kind */
const isDirection = (kind) => kind === "F" || kind === "T" || kind === ">" || kind === "<";

/**
 * A word's part where it stands.
 * @param {string} word @param {string} after The text that follows.
 * @param {string} previous The kind of the token before. @param {string} last The shape's last letter.
 */
function wordKind(word, after, previous, last) {
  const kind = kindOf(word);
  if (word === "a" && previous !== "peg" && last !== "p" && !isDirection(last)) {
    const next = after.match(/^ (\p{L}{3,})/u)?.[1];
    return next && !isDirection(kindOf(next)) ? "word" : kind; // The article.
  }
  if (kind === "x" && /^[dpt]\d/.test(word + after)) return word === "d" ? "disk" : "peg";
  if (kind === "tower") return /^\W*(\d|[abc]\b)/.test(after) ? "peg" : "whole";
  if (kind === "source" || kind === "target") {
    if (!/^(_\w+)?["']?\s*[:=]/.test(after)) return "peg";
    return kind === "source" ? "F" : "T";
  }
  return kind;
}
