/** The site's own words for ours, as in pages/jinja/wording.py. */

import { SITE } from "./settings.js";

const CHOICES = Object.keys(SITE.phrases)
  .sort((one, other) => other.length - one.length)
  .map((phrase) => phrase.replace(/[$()*+.?[\\\]^{|}]/g, "\\$&"));
const PHRASE = new RegExp(`(?<![\\w"/#=-])(?:${CHOICES.join("|")})(?![\\w/=-])`, "gi");
/** A dollar sign that names the unit of a label, as in "Budget, $ an hour". */
const UNIT = /(?<= )\$(?![\d.])/g;

/** @param {string} text */
export function worded(text) {
  const priced = text.replace(UNIT, () => SITE.symbol);
  if (!CHOICES.length) return priced;
  return priced.replace(PHRASE, (found) => {
    const phrase = SITE.phrases[found.toLowerCase()];
    return /^[A-Z][a-z]/.test(found) ? phrase.charAt(0).toUpperCase() + phrase.slice(1) : phrase;
  });
}
