/** Offers the saved games. */

import say from "#phrases/play";
import sayRules from "#phrases/rules";
import { append, part } from "../lib/dom.js";
import { towerPeg } from "../puzzle/rules.js";
import { areSame, savedGames } from "./saved-game.js";

/** @param {HTMLElement} section @param {import("../puzzle/game.js").Game} shown @param {(game: typeof shown) => void} open */
export function showShelf(section, shown, open) {
  const games = savedGames().filter((game) => game.moves.length && !areSame(game, shown));
  section.hidden = !games.length;
  const list = part(section, "ul");
  list.replaceChildren();
  for (const game of games) {
    const { start, goal, variant, made, rest } = game;
    const [source, target] = [start, goal].map((position) => towerPeg(position) || position);
    const button = append(
      append(list, "li"),
      "button",
      say("puzzle", { count: start.length, source, target }),
    );
    append(
      button,
      "small",
      `${sayRules(variant.name)} · ${say(rest.length ? "under_way" : "over", { count: made })}`,
    );
    button.onclick = () => open(game);
  }
}
