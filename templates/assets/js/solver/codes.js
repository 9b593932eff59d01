/** The two fields for positions. What is typed is a draft until it is whole, so nothing half-typed is solved. */

import say from "#phrases/solver";
import { control, find } from "../lib/dom.js";
import { attempt, cleanCode, readGiven } from "../lib/query.js";
import { towerPeg } from "../puzzle/rules.js";
import { CLASSIC } from "../puzzle/solution.js";

export const SIDES = /** @type {const} */ (["start", "goal"]);

export class CodeFields {
  #shown = { start: "", goal: "", variant: CLASSIC };
  #fields;
  #alert;
  #enter;

  /** @param {Element} editor @param {(puzzle: import("../puzzle/solution.js").Puzzle) => void} enter */
  constructor(editor, enter) {
    this.#fields = [control(editor, "pos"), control(editor, "goal")];
    this.#alert = find(editor, "[role=alert]");
    this.#enter = enter;
    for (const field of this.#fields) {
      field.oninput = () => this.#checkLetters();
      field.onchange = () => this.submit(false);
      field.onkeydown = ({ key }) => {
        if (key === "Enter") this.submit(true);
      };
    }
  }

  /**
   * A draft stays, unless the reader has just set that side in another way. It may fit the puzzle now.
   * @param {import("../puzzle/solution.js").Puzzle} puzzle @param {readonly string[]} replaced
   */
  show({ start, goal, variant }, replaced = SIDES) {
    const before = this.#shown;
    this.#shown = { start, goal, variant };
    const drafts = SIDES.filter((side, at) => {
      const typed = cleanCode(this.#fields[at].value);
      const isDraft = typed && typed !== before[side] && !replaced.includes(side);
      if (!isDraft) this.#fields[at].value = this.#shown[side];
      return isDraft;
    });
    if (drafts.length) this.submit(false);
    else this.#checkLetters();
  }

  /** Offers a code for mending. @param {"pos" | "goal"} name @param {string} text */
  draft(name, text) {
    this.#fields[+(name === "goal")].value = text;
  }

  /**
   * Whether the fields and the board now agree.
   * @param {boolean} isMeant After Enter, a code may also change the number of disks of a tower beside it.
   */
  submit(isMeant) {
    const { start: oldStart, goal: oldGoal, variant } = this.#shown;
    const [typedStart, typedGoal] = this.#fields.map(({ value }) => cleanCode(value));
    if (!this.#checkLetters() || !(isMeant || (typedStart && typedGoal))) return false;
    let [start, goal] = [
      typedStart || towerPeg(oldStart) || "A",
      typedGoal || towerPeg(oldGoal) || `${variant.pegs.at(-1)}`,
    ];
    // An empty field, or an untouched tower, takes the size of the other code.
    const fits = {
      start: !typedStart || (start === oldStart && towerPeg(start)),
      goal: !typedGoal || (goal === oldGoal && towerPeg(goal)),
    };
    if (!typedStart && !typedGoal) [start, goal] = [oldStart, oldGoal];
    else if (isMeant && fits.goal && typedStart) goal = goal[0].repeat(start.length);
    else if (isMeant && fits.start) start = start[0].repeat(goal.length);
    if (start.length !== goal.length) {
      const phrase = fits.start || fits.goal ? "confirm_size" : "two_sizes";
      const disks = fits.goal ? start.length : goal.length;
      this.#alert.textContent = say(phrase, { start: start.length, goal: goal.length, count: disks });
      this.#alert.scrollIntoView({ block: "nearest" });
      return false;
    }
    if (start !== oldStart || goal !== oldGoal) this.#enter({ start, goal, variant });
    else this.show(this.#shown);
    return true;
  }

  #checkLetters() {
    for (const field of this.#fields) field.ariaInvalid = null;
    const isRead = this.#fields.every((field) => {
      field.ariaInvalid = `${!attempt(this.#alert, () => readGiven({ pos: field.value, rules: this.#shown.variant.name }))}`;
      return field.ariaInvalid === "false";
    });
    if (!isRead) this.#alert.scrollIntoView({ block: "nearest" });
    return isRead;
  }
}
