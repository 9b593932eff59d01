/** Reads the address, and keeps it and the links to other languages describing the page. */

import { findAll } from "./dom.js";

export const parameters = new URLSearchParams(location.search);

let latest = "";
let timer = 0;

/** @param {string} query */
function pointLinksAt(query) {
  for (const link of findAll(document, "[data-keeps-query]")) {
    /** @type {HTMLAnchorElement} */ (link).search = query;
  }
}

/** At most twice a second, since browsers refuse more during playback. @param {string} query */
export function setQuery(query) {
  pointLinksAt(query);
  latest = query && `?${query}`;
  if (!timer) flush();
}

function flush() {
  timer = 0;
  if (latest !== location.search) {
    history.replaceState(null, "", location.pathname + latest);
    timer = setTimeout(flush, 500);
  }
}

pointLinksAt(location.search);
