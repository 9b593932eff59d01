/** Keeps the address, the history entry and the links to other languages describing the page. */

import { findAll } from "./dom.js";

/** The query that the page was opened with. */
export const parameters = new URLSearchParams(location.search);

let { search } = location;
/** What has no place in the address. @type {Record<string, object>} */
let state = history.state;
/** @type {string | undefined} */
let pendingHash;
/** Whether any of these is yet to be written. */
let isPending = false;
/** Safari refuses more than 100 history writes in 30 seconds, so after a short burst there are three a second. */
const BURST = 6;
let writesLeft = BURST;
/** The anchor that goes. A move's would contradict the query; a section's stays. */
const MOVE = /^#move-.*/;

export function pointLinks(hash = location.hash) {
  for (const link of findAll(document, "[data-keeps-query]")) Object.assign(link, { search, hash });
}

/** @param {string} query */
export function setQuery(query) {
  search = query && `?${query}`;
  pointLinks(location.hash.replace(MOVE, ""));
  isPending = true;
  // Writing history makes the browser lay out the page, which a step should not wait for.
  if (query.includes("step=")) setTimeout(flush);
  else flush();
}

/** @param {string} anchor With its #, or empty. */
export function setHash(anchor) {
  pendingHash = anchor;
  pointLinks(anchor);
  isPending = true;
  flush();
}

/** @param {HTMLElement} tool */
const keyOf = (tool) => tool.tagName + findAll(document, tool.tagName).indexOf(tool);

/** Keeps what has no place in the address, for Back and Reload. @param {HTMLElement} tool @param {object} value */
export function remember(tool, value) {
  state = { ...state, [keyOf(tool)]: value };
  isPending = true;
  flush();
}

/** @param {HTMLElement} tool */
export const recall = (tool) => history.state?.[keyOf(tool)];

function flush() {
  if (!isPending || !writesLeft) return;
  isPending = false;
  const rest = search + (pendingHash ?? location.hash.replace(MOVE, ""));
  pendingHash = undefined;
  if (!state && rest === location.search + location.hash) return;
  history.replaceState(state, "", location.pathname + rest);
  writesLeft--;
  setTimeout(
    () => {
      writesLeft++;
      flush();
    },
    (BURST * 1000) / 3,
  );
}

/** For a reader who is about to leave, and must find the latest state on coming back. */
export function flushNow() {
  if (!isPending) return;
  writesLeft++;
  flush();
  setTimeout(() => writesLeft--, 1000);
}

addEventListener("click", ({ target }) => {
  if (/** @type {Element} */ (target).closest("a:not([href^='#'])")) flushNow();
});
