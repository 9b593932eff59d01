/** Tables for a spreadsheet. */

import { language } from "./words.js";

/** With the separator that the language's spreadsheets expect. @param {string[]} cells */
export function csvRow(cells) {
  const quoted = cells.map((cell) =>
    cell.includes(language.csv) || /["\r\n]/.test(cell) ? `"${cell.replaceAll('"', '""')}"` : cell,
  );
  return `${quoted.join(language.csv)}\r\n`;
}
