/** Builds elements. Strings become text nodes, so data can never become markup. */

import { isHidden } from "./site.js";
import { worded } from "./wording.js";

/** @typedef {Node | string | false | null | undefined} Child */

/**
 * @template {keyof HTMLElementTagNameMap} Tag
 * @param {Tag} tag
 * @param {Record<string, string | boolean | undefined>} [attributes] `false` leaves one out, as
 *   does an `href` to a page that the site has switched off.
 * @param {...Child} children Empty ones are skipped.
 * @returns {HTMLElementTagNameMap[Tag]}
 */
export function h(tag, attributes = {}, ...children) {
  const element = document.createElement(tag);
  for (const [name, value] of Object.entries(attributes)) {
    if (name === "href" && isHidden(String(value))) continue;
    if (value !== false && value !== undefined) {
      element.setAttribute(name, value === true ? "" : value);
    }
  }
  for (const child of children) {
    if (child) element.append(typeof child === "string" ? worded(child) : child);
  }
  return element;
}

/** @param {...Child} content */
export const paragraph = (...content) => h("p", {}, ...content);

/** @param {...Child} content */
export const small = (...content) => h("small", {}, ...content);

/**
 * @param {string} tag
 * @param {Record<string, string | number>} attributes
 * @param {...(Node | string)} children
 */
export function svg(tag, attributes, ...children) {
  const element = document.createElementNS("http://www.w3.org/2000/svg", tag);
  for (const [name, value] of Object.entries(attributes)) element.setAttribute(name, `${value}`);
  element.append(...children);
  return element;
}

/** @type {(x: number, y: number, anchor: "middle" | "end", text: string) => Element} */
export const svgText = (x, y, anchor, text) => svg("text", { x, y, "text-anchor": anchor }, text);
