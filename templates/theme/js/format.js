/** Numbers, money and dates exactly as pages/jinja/formatting.py prints them. Halves round up. */

import { SITE } from "./settings.js";

/** @type {Map<number, Intl.NumberFormat>} */
const BY_PLACES = new Map();

/**
 * @param {number} value
 * @param {number} places Negative to round to tens, hundreds and so on.
 */
function fixed(value, places) {
  if (!Number.isFinite(value)) return "unknown";
  // Twelve digits drop binary noise first: the mean of 1.79 and 1.80 must count as 1.795.
  // Moving the exponent in the text scales it without adding more.
  const [digits, exponent] = Math.abs(value).toExponential(11).split("e");
  const units = Math.round(Number(`${digits}e${Number(exponent) + places}`));
  const shown = Math.min(20, Math.max(0, places));
  const format =
    BY_PLACES.get(shown) ?? new Intl.NumberFormat("en-US", { minimumFractionDigits: shown });
  BY_PLACES.set(shown, format);
  return `${value < 0 ? "-" : ""}${format.format(units / 10 ** places)}`;
}

/** @type {(value: number, digits: number) => number} */
const placesFor = (value, digits) =>
  value ? digits - 1 - Math.floor(Math.log10(Math.abs(value))) : 0;

/** @type {(text: string) => string} */
const trimmed = (text) => (text.includes(".") ? text.replace(/\.?0*$/, "") : text);

/**
 * At least `digits` significant digits, and every digit before the point.
 * @param {number} value
 */
export function number(value, digits = 3) {
  return trimmed(fixed(value, Math.max(0, placesFor(value, digits))));
}

/**
 * Two significant digits, for estimates.
 * @param {number} value
 */
export function roughly(value) {
  return trimmed(fixed(value, placesFor(value, 2)));
}

/**
 * As a datasheet would print it.
 * @param {number} value
 */
export function exactly(value) {
  return number(value, value >= 10 ? 6 : 4);
}

/**
 * A printed number as money in the site's unit, which all amounts are in.
 * @param {string} digits
 */
export function inUnit(digits) {
  return SITE.isWord ? `${digits.replace(/\.00$/, "")} ${SITE.symbol}` : SITE.symbol + digits;
}

/**
 * Cents under $100, with two significant digits under 10 cents.
 * @param {number} value
 */
export function usd(value) {
  return inUnit(fixed(value, value >= 99.995 ? 0 : Math.max(2, placesFor(value, 2))));
}

/** @param {number} value */
export function wholeUsd(value) {
  return value >= 10 ? inUnit(fixed(value, 0)) : usd(value);
}

/**
 * For a chart's axis: $500, $20k, $1.5M.
 * @param {number} value
 */
export function shortUsd(value) {
  if (value >= 1e6) return inUnit(`${number(value / 1e6)}M`);
  return inUnit(value >= 1e3 ? `${number(value / 1e3)}k` : number(value));
}

/**
 * For a figure that is stated in dollars, whatever the site's unit.
 * @param {number} value
 */
export function usDollars(value) {
  return `${SITE.symbol === "$" ? "" : "US"}$${fixed(value, 0)}`;
}

/**
 * 2.1×. Small leads keep a second decimal, so that 1.14 is not told as 1.1.
 * @param {number} ratio
 */
export function times(ratio) {
  return `${fixed(ratio, ratio >= 9.95 ? 0 : ratio >= 1.495 ? 1 : 2)}×`;
}

/** @param {number} share */
export function percent(share) {
  return `${fixed(share * 100, 0)}%`;
}

/**
 * @param {number} count
 * @param {string} noun
 */
export function plural(count, noun) {
  return `${fixed(count, 0)} ${noun}${count === 1 ? "" : "s"}`;
}

const MONTH = new Intl.DateTimeFormat("en-US", { month: "long", timeZone: "UTC" });

/**
 * A date, or a month or year where the source gives no more.
 * @param {string} when 2026-03-09, 2026-03 or 2026.
 */
export function day(when) {
  const [year, month, date] = when.split("-").map(Number);
  const name = month && MONTH.format(Date.UTC(2000, month - 1));
  return [date, name, year].filter(Boolean).join(" ");
}

/**
 * a, b and c. A comma keeps items apart that hold the same conjunction themselves.
 * @param {string[]} items
 */
export function listing(items, last = "and") {
  if (items.length < 2) return items.join("");
  const comma = items.some((item) => item.includes(` ${last} `)) ? "," : "";
  return `${items.slice(0, -1).join(", ")}${comma} ${last} ${items.at(-1)}`;
}
