/** One GPU's answer in one row, worded as the generated pages word it. */

import { h } from "../dom.js";
import {
  day,
  exactly,
  listing,
  number,
  plural,
  roughly,
  usDollars,
  usd,
  wholeUsd,
} from "../format.js";
import { pageUrl } from "../site.js";

/**
 * @typedef {import("./sides.js").Data} Data
 * @typedef {import("./sides.js").Profile} Profile
 * @typedef {import("./sides.js").Standing} Standing
 * @typedef {import("./sides.js").Support} Support
 * @typedef {object} Cell
 * @property {string} text
 * @property {string} [status] Colours it.
 * @property {string} [href]
 * @property {string} [source] An id on the sources page.
 * @property {number} [bar]
 * @property {(Node | string | false | undefined)[]} [notes]
 */

/** @type {(text?: string) => Cell} */
export const unknown = (text = "Unknown") => ({ text, status: "unknown" });

/** @type {Record<string, string>} */
const WORDS = { supported: "Yes", partial: "Partly", unsupported: "No", unknown: "Unknown" };
/** @type {Record<string, string>} */
const BASES = {
  asking: "lowest asking prices",
  "asking-mean": "mean asking price",
  "asking-median": "median asking price",
  retail: "one shop listing",
};

/** @param {Support} support */
export const subject = ({ feature, software }) =>
  feature ? `${feature} in ${software}` : software;

/**
 * @param {Data} data
 * @param {Profile} gpu
 * @param {number} at The specification's place.
 * @returns {Cell}
 */
export function figure(data, gpu, at) {
  if (!gpu.figures[at]) return unknown();
  const [value, citation] = gpu.figures[at];
  const { key, unit } = data.specs[at];
  const { source, basis, note } = data.citations[citation];
  const cited = { source, notes: [basis, note] };
  if (typeof value === "boolean") return { ...cited, text: value ? "Yes" : "No" };
  if (value === "unsupported") return { ...cited, text: "Not supported" };
  if (typeof value === "string")
    return { ...cited, text: key === "release.date" ? day(value) : value };
  const text = unit === "USD" ? usDollars(value) : `${exactly(value)} ${unit ?? ""}`.trim();
  return { ...cited, text, bar: value };
}

/**
 * @param {Support} found
 * @returns {Cell}
 */
export function support({ status, last, note, source }) {
  return { text: WORDS[status] ?? `Up to ${last}`, status, source, notes: [note] };
}

/**
 * @param {Data} data
 * @param {Standing} place
 */
function caveat(data, { support: at, ending, unconfirmed }) {
  const found = data.supports[at ?? -1];
  if (found?.status === "legacy") return `only up to ${found.software} ${found.last}`;
  if (found?.status === "unknown" || unconfirmed) return "support unconfirmed";
  return ending && "support is ending";
}

/**
 * @param {Data} data
 * @param {import("./sides.js").Placement} place
 * @returns {Cell}
 */
export function placement(data, place) {
  const found = data.supports[place.support ?? -1];
  if (found?.status === "unsupported") {
    return { text: "Does not run", status: "unsupported", notes: [`no ${subject(found)}`] };
  }
  if (!place.cards) return { text: "Too big", status: "unsupported" };
  const text = plural(place.cards, "card") + (place.tight ? ", tight" : "");
  return {
    text,
    status: place.cards === 1 ? "supported" : "several",
    notes: [caveat(data, place)],
  };
}

/**
 * What keeps a card from a workload, if anything does.
 * @param {Data} data
 * @param {Standing} standing
 * @returns {Cell | undefined}
 */
export function obstacle(data, standing) {
  if (standing.obstacle !== "feature") return standing.obstacle && placement(data, standing);
  const lacks = (standing.lacks ?? []).map((feature) => feature.toUpperCase());
  return { text: "Does not run", status: "unsupported", notes: [`no ${listing(lacks, "or")}`] };
}

/**
 * @param {Data} data
 * @param {Standing} standing
 * @returns {Cell}
 */
export function speed(data, standing) {
  const { speed, series, cards = 1, speedCards = cards } = standing;
  const notes = [
    speedCards !== cards
      ? `per card; takes ${cards}`
      : cards > 1 && `${speed ? "on" : "takes"} ${cards} cards`,
    standing.tight && "a tight fit",
    caveat(data, standing),
  ];
  if (!speed) return { ...unknown("Speed unknown"), notes };
  const [low, mid, high] = speed;
  const basis = series
    ? h("a", { href: pageUrl(`benchmarks/${series}`) }, "measured")
    : "estimated";
  const text = series ? number(mid) : `${roughly(low)}–\u200b${roughly(high)}`;
  return { text, bar: mid, notes: [basis, ...notes] };
}

/**
 * @param {Profile} gpu
 * @param {Standing} standing
 * @returns {Cell}
 */
export function cost({ rent }, standing) {
  if (!standing.usd) return unknown(standing.obstacle ? "–" : "Unknown");
  const thin = rent && !rent.broad && plural(rent.providers, "provider");
  return {
    text: usd(standing.usd),
    bar: standing.usd,
    notes: [!standing.series && "estimated", thin],
  };
}

/**
 * A stand-in says what it is, and gets no bar.
 * @param {Profile} gpu
 * @param {(rent: NonNullable<Profile["rent"]>) => number} amount
 * @param {(usd: number) => string} [print]
 * @returns {Cell}
 */
export function rent({ rent }, amount, print = usd) {
  if (!rent) return unknown("No offer");
  const text = print(amount(rent));
  if (!rent.standIn) return { text, bar: amount(rent) };
  const kind = `${rent.billing} price; no on-demand offer`;
  return { text, notes: [rent.family ? `any ${rent.family}, variant not stated` : kind] };
}

/**
 * @param {Profile} gpu
 * @returns {Cell}
 */
export function medianRent(gpu) {
  const cell = rent(gpu, (found) => found.median);
  if (!gpu.rent) return cell;
  const { oldest, newest, assumption } = gpu.rent;
  const dates = oldest === newest ? day(newest) : `${day(oldest)} to ${day(newest)}`;
  const dated = h("span", { "data-price-date": oldest }, dates);
  return { ...cell, notes: [...(cell.notes ?? []), assumption, dated] };
}

/**
 * @param {Profile} gpu
 * @returns {Cell}
 */
export function purchase({ purchase }) {
  if (!purchase) return unknown("No price");
  const { usd: price, basis, date, family, standIn } = purchase;
  const notes = [
    `${BASES[basis]}, ${day(date)}`,
    family ? "variant not stated" : standIn && "a stand-in",
  ];
  return { text: wholeUsd(price), bar: standIn ? undefined : price, notes };
}

/**
 * @param {Data} data
 * @param {Profile} gpu
 * @returns {Cell}
 */
export function payback(data, { payback }) {
  if (!payback) return unknown("Needs both prices");
  if (!payback.hours) return { text: "Never", notes: ["not in ten years always on"] };
  const months = roughly(payback.hours / data.hoursPerMonth);
  const always = `${months} month${months === "1" ? "" : "s"} always on`;
  return { text: `After ${roughly(payback.hours)} hours`, notes: [always] };
}
