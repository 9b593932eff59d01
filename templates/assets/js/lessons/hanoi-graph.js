/** <hanoi-graph>: the shortest way between two chosen positions, in the triangle and on a board. */

import say from "#phrases/graph";
import { parameters, setQuery } from "../lib/address.js";
import { control, find, findAll, write } from "../lib/dom.js";
import { writeQuery } from "../lib/links.js";
import { attempt, readGiven, withDefaults } from "../lib/query.js";
import { playerIn } from "../player/hanoi-player.js";
import { solutionOf } from "../player/linked.js";
import { Solution } from "../puzzle/solution.js";

/** One of the triangles that the build drew, with its point for each position. @param {Element} svg */
const adopt = (svg) => ({
  svg,
  title: `${svg.getAttribute("aria-label")}`.split(": ")[0],
  nodes: new Map(findAll(svg, "g").map((node) => [`${node.dataset.code}`, node])),
});

class Graph extends HTMLElement {
  #player = playerIn(this);
  #drawings = findAll(this, ".graph").map(adopt);
  /** What the next tap on a point chooses. @type {"start" | "goal"} */
  #choosing = "start";

  connectedCallback() {
    const player = this.#player;
    const { cursor } = player;
    /** @param {Partial<import("../puzzle/solution.js").Puzzle>} change @param {"start" | "goal"} next */
    const choose = (change, next = "start") => {
      this.#choosing = next;
      this.#showWay({ ...solutionOf(player), ...change });
      player.announce();
    };
    find(this, ".graphs").onclick = (event) =>
      choose({ [this.#choosing]: this.#nearest(event) }, this.#choosing === "start" ? "goal" : "start");
    for (const side of ["start", "goal"])
      control(this, side).oninput = () => choose({ [side]: control(this, side).value });
    control(this, "disks").oninput = () => {
      const disks = +control(this, "disks").value;
      choose({ start: "A".repeat(disks), goal: "C".repeat(disks) });
    };
    control(this, "twice").onclick = () => {
      const smaller = Math.max(cursor.position.length, 3) - 1;
      choose({ start: `${"C".repeat(smaller)}A`, goal: `${"A".repeat(smaller)}C` });
    };
    cursor.watch(() => {
      for (const [code, node] of this.#drawing.nodes)
        node.classList.toggle("current", code === cursor.position);
    });

    this.#showWay(solutionOf(player));
    attempt(find(player, "[role=alert]"), () => {
      const given = readGiven(parameters, this.#drawings.length);
      if (!given.disks || given.rules) return;
      this.#showWay(withDefaults(given));
      player.jumpToTyped(parameters.get("step") || "0");
    });
    cursor.watch(() => setQuery(writeQuery(solutionOf(player), cursor.step)));
  }

  get #drawing() {
    return this.#drawings[this.#player.cursor.position.length - 1];
  }

  /** The nearest point counts, since the points of five disks are far smaller than a finger. @param {MouseEvent} tap */
  #nearest({ clientX, clientY }) {
    const { nodes } = this.#drawing;
    const distances = [...nodes.values()].map((node) => {
      const { x, y, width, height } = node.getBoundingClientRect();
      return Math.hypot(x + width / 2 - clientX, y + height / 2 - clientY);
    });
    return [...nodes.keys()][distances.indexOf(Math.min(...distances))];
  }

  /** @param {{start: string, goal: string}} puzzle */
  #showWay({ start, goal }) {
    const solution = new Solution(start, goal);
    this.#player.cursor.goTo(0n, solution);
    const { svg, title, nodes } = this.#drawing;
    for (const other of this.#drawings)
      other.svg.setAttribute("display", other.svg === svg ? "block" : "none");
    control(this, "disks").value = `${start.length}`;
    for (const [side, chosen] of Object.entries({ start, goal })) {
      const field = control(this, side);
      if (field.children.length !== nodes.size)
        field.replaceChildren(...[...nodes.keys()].map((code) => new Option(code)));
      field.value = chosen;
    }

    const way = Array.from({ length: Number(solution.length) + 1 }, (_, k) => solution.positionAt(BigInt(k)));
    const points = way.map((code) =>
      nodes.get(code)?.getAttribute("transform")?.slice("translate(".length, -1),
    );
    find(svg, "polyline").setAttribute("points", points.join(" "));
    for (const [code, node] of nodes) {
      node.classList.toggle("on-way", way.includes(code));
      node.classList.toggle("end", code === start || code === goal);
    }
    svg.setAttribute("aria-label", `${title}: ${way.join(", ")}`);
    write(this, "[role=status]", say(this.#choosing));
    for (const link of this.querySelectorAll("a")) link.search = writeQuery(solution);
  }
}

customElements.define("hanoi-graph", Graph);
