/** A fold that stays as the reader left it when the answer is drawn again. */

import { h } from "../dom.js";

/** @type {Set<string>} */
const opened = new Set();

/**
 * Filled only while open, so that the warning on price age speaks of the prices in view.
 * @param {string} key
 * @param {string} summary
 * @param {() => Node[]} content
 */
export function fold(key, summary, content) {
  const attributes = { class: "gv-fold", open: opened.has(key), "data-group": key };
  const body = h("div", {}, ...(opened.has(key) ? content() : []));
  const details = h("details", attributes, h("summary", {}, summary), body);
  details.addEventListener("toggle", () => {
    if (details.open === opened.has(key)) return;
    if (details.open) opened.add(key);
    else opened.delete(key);
    body.replaceChildren(...(details.open ? content() : []));
  });
  return details;
}
