/**
 * Keeps games in the browser, each under a key of its own, so that no tab writes over another's. Storage that is
 * blocked, full or damaged only means a new game.
 */

import { Game } from "../puzzle/game.js";

/** Holds a copy of the game that was played last. All other keys begin with it. */
const LATEST = "hanoi-game";
const MOST_PUZZLES = 10;
const MOST_OF_A_PUZZLE = 3;

/** @template Result @param {() => Result} work */
function tried(work) {
  try {
    return work();
  } catch {
    return null;
  }
}

/** @param {Game | null} one @param {Game | null} other */
export const areSame = (one, other) => JSON.stringify(one) === JSON.stringify(other);

/** When a key was written, which is in its name. Without a time, it is the latest or the oldest. @param {string} key */
const timeOf = (key) => (key === LATEST ? Number.POSITIVE_INFINITY : Number(key.split(":")[1] ?? 0));

/** The latest first. */
function entries() {
  const keys = tried(() => Object.keys(localStorage).filter((key) => key.startsWith(LATEST))) ?? [];
  return keys
    .sort((one, other) => timeOf(other) - timeOf(one))
    .flatMap((key) => {
      const game = tried(() => Game.parse(`${localStorage.getItem(key)}`));
      return game ? [{ key, game }] : [];
    });
}

/** Each once, the latest first. */
export const savedGames = () => [
  ...new Map(entries().map(({ game }) => [JSON.stringify(game), game])).values(),
];

/** @param {Game} game @param {Game} before What it was before its last change. If another tab has changed that since, both stay. */
export function saveGame(game, before) {
  const all = entries();
  let time = Math.max(Date.now(), ...all.map(({ key }) => timeOf(key)).filter(Number.isFinite));
  /** @param {Game} kept */
  const add = (kept) => localStorage.setItem(`${LATEST}:${++time}:${Math.random()}`, JSON.stringify(kept));
  tried(() => {
    const [latest, ...own] = all[0]?.key === LATEST ? all : [undefined, ...all];
    // Earlier releases gave the latest game no key of its own.
    if (
      latest &&
      !areSame(latest.game, before) &&
      !own.some((entry) => areSame(entry?.game ?? null, latest.game))
    )
      add(latest.game);
    add(game);
    localStorage.setItem(LATEST, JSON.stringify(game));
    for (const entry of own)
      if (entry && (areSame(entry.game, before) || areSame(entry.game, game)))
        localStorage.removeItem(entry.key);
    forgetOldest();
  });
}

function forgetOldest() {
  /** @type {Game[][]} */
  const puzzles = [];
  for (const { key, game } of entries().filter(({ key }) => key !== LATEST)) {
    const games = puzzles.find(([first]) => first.isFor(game)) ?? puzzles[puzzles.push([]) - 1];
    if (games.push(game) > MOST_OF_A_PUZZLE || puzzles.indexOf(games) >= MOST_PUZZLES)
      localStorage.removeItem(key);
  }
}

/** What this tab shows, even before a move, so that a reload changes nothing. @param {Game} game */
export const keepInTab = (game) => tried(() => sessionStorage.setItem(LATEST, JSON.stringify(game)));

export const gameOfTab = () => tried(() => Game.parse(`${sessionStorage.getItem(LATEST)}`));

/** The game as another tab has played it on, if one has. @param {Game} game */
export function continued(game) {
  const saved = game.made ? savedGames() : [];
  const goesOn = (/** @type {Game} */ other) =>
    other.isFor(game) && game.moves.every((move, at) => other.moves[at] === move);
  return saved.some((other) => areSame(other, game)) ? game : (saved.find(goesOn) ?? game);
}

/** @param {() => void} changed Called when another tab saves. */
export function watchGames(changed) {
  addEventListener("storage", ({ key }) => key?.startsWith(LATEST) && changed());
}
