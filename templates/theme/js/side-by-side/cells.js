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
import { supportSubject } from "../text.js";
import { having } from "./pick.js";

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
 * @property {string} [basis] How a figure was reached, unless it was published.
 * @property {number} [bar]
 * @property {(Node | string | false | undefined)[]} [notes]
 */

/** @type {(text?: string) => Cell} */
export const unknown = (text = "Unknown") => ({ text, status: "unknown" });

/** @type {Record<string, string>} */
const WORDS = { supported: "Yes", partial: "Partly", unsupported: "No", unknown: "Unknown" };

/**
 * @param {Data} data
 * @param {Profile} gpu
 * @param {number} at The specification's place.
 * @returns {Cell}
 */
export function figure(data, gpu, at) {
  const found = gpu.figures[at];
  if (!found) return unknown();
  const { value, source, basis, note } = found;
  const { key, unit } = data.specs[at];
  const cited = { source, basis, notes: [note] };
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

/** @type {(data: Data, names?: string[]) => string[]} */
const caveats = (data, names = []) => names.map((name) => data.caveats[name]);

/** @type {(data: Data, names: string[], last?: string) => string} */
const traits = (data, names, last) =>
  listing(
    names.map((name) => data.traits[name] ?? name.toUpperCase()),
    last,
  );

/** @type {(data: Data, place: import("./sides.js").Placement) => Cell} */
export function placement(data, { obstacle, count, sizeGb, isComputer, ...place }) {
  if (obstacle === "memory") {
    return {
      text: "Too big",
      status: "unsupported",
      notes: [count > 1 && `on up to ${count} cards`],
    };
  }
  if (obstacle) {
    const lack = place.support
      ? supportSubject(place.support)
      : traits(data, place.lacks ?? [], "or");
    return { text: "Cannot run it", status: "unsupported", notes: [`no ${lack}`] };
  }
  return {
    text: sizeGb ? `With ${number(sizeGb)} GB` : isComputer ? "Fits" : plural(count, "card"),
    status: count === 1 ? "supported" : "several",
    notes: caveats(data, place.caveats),
  };
}

/** The set-up, unless it is simply one card. @param {Standing} standing */
const setUp = ({ count, sizeGb }) => [
  count > 1 && `on ${count} cards`,
  sizeGb !== undefined && `with ${number(sizeGb)} GB`,
];

/** The count says it. @type {(data: Data, names?: string[]) => string[]} */
const otherCaveats = (data, names = []) =>
  caveats(
    data,
    names.filter((name) => name !== "several-cards"),
  );

/** @type {(data: Data, standing: Standing) => Cell} */
function features(data, standing) {
  const [has, lacks, open] = [true, false, null].map((state) => having(standing, state));
  if (lacks.length) return { text: `Lacks ${traits(data, lacks)}`, status: "partial" };
  if (open.length) return unknown(`Not confirmed to have ${traits(data, open, "or")}`);
  return { text: `Has ${traits(data, has)}`, status: "supported" };
}

/** @type {(data: Data, standing: Standing, unit?: string) => Cell} */
export function speed(data, standing, unit) {
  if (standing.obstacle) return placement(data, standing);
  if (standing.traits) return features(data, standing);
  const notes = [...setUp(standing), ...otherCaveats(data, standing.caveats)];
  if (!standing.speed) return { ...unknown("Speed unknown"), notes };
  const { low, mid, high, series } = standing.speed;
  if (!unit) return { text: "Runs", bar: mid, notes };
  const measured = series && h("a", { href: pageUrl(`benchmarks/${series}`) }, "measured");
  const text = series ? number(mid) : `${roughly(low)}–\u200b${roughly(high)}`;
  return { text: `${text} ${unit}`, bar: mid, notes: [measured, ...notes] };
}

/**
 * @param {Data} data
 * @param {import("./pick.js").Row} row
 * @param {number | undefined} paid By the hour, or for the machine.
 * @param {string} [work]
 * @returns {Cell}
 */
export function cost(data, row, paid, work) {
  if (row.obstacle || !paid) return unknown(row.obstacle ? "–" : "No price");
  const { usdPerWork, caveats: names } = row[row.mode];
  const notes = [...setUp(row), ...otherCaveats(data, names)];
  if (row.mode === "buy") return { text: `${wholeUsd(paid)} a machine`, notes };
  if (!usdPerWork) return { text: `${usd(paid)} an hour`, notes };
  return { text: `${usd(usdPerWork)} per ${work}`, bar: usdPerWork, notes };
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
  const bar = rent.standIn ? undefined : amount(rent);
  return { text: print(amount(rent)), bar, notes: [rent.terms] };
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
  const dated = h("span", { "data-price-date": oldest, "data-price-newest": newest }, dates);
  return { ...cell, notes: [...(cell.notes ?? []), assumption, dated] };
}

/**
 * @param {Profile} gpu
 * @returns {Cell}
 */
export function purchase({ purchase }) {
  if (!purchase) return unknown("No price");
  const { usd: price, terms, standIn } = purchase;
  return { text: wholeUsd(price), bar: standIn ? undefined : price, notes: [terms] };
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
