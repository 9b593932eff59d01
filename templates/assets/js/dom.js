/**
 * The first match, which the page's template guarantees.
 * @template {Element} [Found=HTMLElement]
 * @param {ParentNode} parent @param {string} selector
 * @returns {Found}
 */
export const find = (parent, selector) => /** @type {Found} */ (parent.querySelector(selector));

/**
 * A field or button by its name.
 * @type {(parent: ParentNode, name: string) => HTMLInputElement}
 */
export const control = (parent, name) => find(parent, `[name="${name}"]`);

/** @type {(parent: ParentNode, selector: string) => HTMLElement[]} */
export const findAll = (parent, selector) =>
  /** @type {HTMLElement[]} */ ([...parent.querySelectorAll(selector)]);
