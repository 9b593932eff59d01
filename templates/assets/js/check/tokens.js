/**
 * Reduces a line to its shape: one letter for each token that can be part of a move.
 *
 *   p peg letter   q two peg letters   n number   d numbered disk   x something that is almost a peg
 *   F "from"       T "to"              > arrow    < arrow pointing back
 *
 * Other words are only counted, so the wording around a move does not matter.
 */

const WORDS = {
  F: "from von vom src source",
  T: "to onto into on nach auf zu zum zur dst dest target",
  disk: "disk disc ring plate scheibe diskus",
  peg: "peg rod pole post pin needle stack stab stange stapel pfosten säule platz position",
  tower: "tower turm",
  step: "move step no nr zug schritt",
  // Words of titles and closing remarks, which may name pegs without being a move.
  remark: `disks discs rings scheiben moves steps züge zügen schritte pegs rods towers stäbe türme hanoi solution lösung
    all alle everything total insgesamt is are ist sind liegt liegen steht initial final state start goal ziel zustand
    ausgangsstellung endzustand task aufgabe format`,
};

const KINDS = new Map(
  Object.entries(WORDS).flatMap(([kind, words]) => words.split(/\s+/).map((word) => [word, kind])),
);
const TOKEN =
  /(\d+)|(\\(?:long)?(?:to|rightarrow)\b|[-=–—]*>+|[→⇒⟶⟹➔➜➝➞➡↦⮕►▶])|(<[-=]+|[←⇐⟵])|[\p{L}\p{M}]+/gu;

/** The word's part in a move, if it has one. @param {string} word In lower case. */
export const kindOf = (word) => KINDS.get(word);

/**
 * @typedef {object} Tokens
 * @property {string} shape
 * @property {string[]} values The text of each letter of the shape.
 * @property {string[]} gaps What stands before each of them.
 * @property {number} words How many words have no part in a move.
 * @property {boolean} isRemark Whether a word of titles and remarks occurs.
 * @property {boolean} speaksOfMove Whether it says "disk" or "move".
 */

/** @param {string} line In lower case. @returns {Tokens} */
export function tokenize(line) {
  /** @type {string[]} */
  const shape = [];
  const tokens = {
    values: /** @type {string[]} */ ([]),
    gaps: /** @type {string[]} */ ([]),
    words: 0,
    isRemark: false,
    speaksOfMove: false,
  };
  let [previous, end, nextStep] = ["", 0, -1];
  for (const { 0: text, 1: digits, 2: arrow, 3: backArrow, index } of line.matchAll(TOKEN)) {
    const after = line.slice(index + text.length, index + text.length + 16);
    const last = shape.at(-1) ?? "";
    const followsDirection = /[FT><]/.test(last);
    let kind = arrow
      ? ">"
      : backArrow
        ? "<"
        : digits
          ? "n"
          : (kindOf(text) ?? wordKind(text, after, last, previous));
    if (kind === "n" && previous === "disk") kind = "d";
    else if (kind === "n" && !followsDirection) {
      // "Step 3:" anywhere; "3." or "3)" where a line begins, or where it goes on counting.
      const counts =
        (!previous && !/[[(]/.test(line.slice(0, index))) || Number(text) === nextStep || text === "999";
      if (
        previous === "step"
          ? /^\**\s*[:.)–—-](?!>)/.test(after) && line[index - 1] !== "("
          : counts && /^[.)](?!\d)/.test(after)
      ) {
        kind = "count";
        nextStep = Number(text) + 1;
      }
    } else if (kind === "tower") kind = /^\W*(\d|[abc]\b)/.test(after) ? "peg" : "remark";

    if (kind.length === 1) {
      shape.push(kind);
      tokens.values.push(text);
      tokens.gaps.push(line.slice(end, index));
      end = index + text.length;
    }
    tokens.words += Number(kind === "word");
    tokens.isRemark ||= kind === "remark";
    tokens.speaksOfMove ||= kind === "disk" || kind === "step";
    if (previous !== "disk" || kind !== "step") previous = kind; // "Scheibe Nr. 2" still numbers a disk.
  }
  return { ...tokens, shape: shape.join("") };
}

/** @param {string} word @param {string} after @param {string} last The shape so far ends in this. @param {string} previous */
function wordKind(word, after, last, previous) {
  if (word === "a" && previous !== "peg" && !/[FT><p]/.test(last)) {
    const next = after.match(/^ (\p{L}{3,})/u)?.[1];
    if (next && !/^[FT]$/.test(kindOf(next) ?? "")) return "word"; // The article.
  }
  if (/^[abc]$/.test(word)) return "p";
  if (/^[abc]{2}$/.test(word)) return "q";
  if (/^[dpt]$/.test(word) && /^\d/.test(after)) return word === "d" ? "disk" : "peg";
  return /^[a-z]$|^[abc][a-z]$|^[a-z][abc]$|^[abc]{3}$/.test(word) ? "x" : "word";
}
