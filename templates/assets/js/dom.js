/**
 * The first match, which the page's template guarantees.
 * @template {Element} [Found=HTMLElement]
 * @param {ParentNode} parent @param {string} selector
 * @returns {Found}
 */
export const find = (parent, selector) => /** @type {Found} */ (parent.querySelector(selector));

/** @type {Map<ParentNode, Record<string, HTMLInputElement>>} */
const controls = new Map();

/**
 * A field or button by its name. These never change, so each is searched for once and not at every move.
 * @param {ParentNode} parent @param {string} name
 */
export function control(parent, name) {
  const known = controls.get(parent) ?? {};
  controls.set(parent, known);
  known[name] ??= find(parent, `[name="${name}"]`);
  return known[name];
}

/** @type {(parent: ParentNode, selector: string) => HTMLElement[]} */
export const findAll = (parent, selector) =>
  /** @type {HTMLElement[]} */ ([...parent.querySelectorAll(selector)]);
