/** The calculator's answer in words and a table. */

import { h, small } from "../dom.js";
import { listing, number, percent, plural, roughly, usd, wholeUsd } from "../format.js";
import { monthsText, NEVER, useText } from "../ownership.js";
import { matchingRent, outlay, paybackMonths, poweredJob, rentedJob } from "./costs.js";

/** @typedef {import("./costs.js").Setup & {name: string, side: string}} Side */

/** @type {(side: Side) => HTMLElement} */
const tag = ({ name, side }) => h("span", { class: `gv-${side}` }, name);

/**
 * Names the inputs that are missing, in place of a figure.
 * @param {Record<string, number | null>} inputs
 */
function needs(inputs) {
  const missing = Object.keys(inputs).filter((name) => inputs[name] === null);
  return [h("span", { class: "gv-faint" }, `Needs ${listing(missing)}`)];
}

/**
 * @param {Side[]} sides
 * @param {{work: string, margin: number, estimated: boolean}} terms
 */
export function verdict(sides, { work, margin, estimated }) {
  const [x, y] = sides.map(rentedJob);
  if (x === null || y === null) {
    return ["Give each side a rent and a run time to see which does the job for less."];
  }
  const [cheaper, dearer] = x <= y ? sides : [sides[1], sides[0]];
  const [low, high] = [Math.min(x, y), Math.max(x, y)];
  if (!high || percent(1 - low / high) === "0%") {
    return [h("strong", {}, "The two cost the same"), `: ${usd(high)} per ${work}.`];
  }
  const match = matchingRent(dearer, low);
  const saving = `${estimated ? "about " : ""}${percent(1 - low / high)}`;
  return [
    "At these prices ",
    h("strong", {}, "the ", tag(cheaper), ` costs ${saving} less`),
    `: ${usd(low)} against ${usd(high)} per ${work}.`,
    high < low * margin ? " That is too close to call without timing your own job." : "",
    match ? ` The ${dearer.name} would match it at ${usd(match)} per GPU-hour.` : "",
  ];
}

/**
 * @param {Side} side
 * @param {number} most The dearer side's cost.
 */
function rented(side, most) {
  const cost = rentedJob(side);
  if (cost === null) return needs({ "a rent": side.usdPerGpuHour, "a run time": side.hours });
  return [
    h("strong", {}, usd(cost)),
    small(`${number(side.hours ?? 0)} h on ${plural(side.cards, "card")}`),
    cost > 0 && h("span", { class: "gv-bar", style: `--w:${Math.round((100 * cost) / most)}` }),
  ];
}

/** @param {Side} side */
function powered(side) {
  const power = poweredJob(side);
  if (power !== null) return [usd(power)];
  return needs({ "the card's power": side.cardWatts, "a run time": side.hours });
}

/** @param {Side} side */
function bought(side) {
  const spent = outlay(side);
  if (spent === null)
    return needs({ "a card price": side.cardUsd, "a server price": side.hostUsd });
  return [wholeUsd(spent), side.hostUsd !== 0 && small(`${plural(side.cards, "card")} and a host`)];
}

/**
 * @param {Side} side
 * @param {number} hoursPerDay
 */
function payback(side, hoursPerDay) {
  const months = paybackMonths(side);
  if (months === null) {
    return needs({
      "a rent": side.usdPerGpuHour,
      "a card price": side.cardUsd,
      "a server price": side.hostUsd,
      "the card's power": side.cardWatts,
      "a run time": side.networkUsdPerJob ? side.hours : 0,
    });
  }
  if (months === NEVER) return ["Never", small(`not in ten years ${useText(hoursPerDay)}`)];
  return [
    h("strong", {}, `After ${roughly(months * side.hoursPerMonth)} hours`),
    small(`${monthsText(months)} ${useText(hoursPerDay)}`),
  ];
}

/**
 * @param {Side[]} sides
 * @param {{work: string, hoursPerDay: number}} terms
 */
export function table(sides, terms) {
  const most = Math.max(...sides.map((side) => rentedJob(side) ?? 0));
  /** @type {[string, (side: Side) => (Node | string | false)[]][]} */
  const lines = [
    [`Rented, per ${terms.work}`, (side) => rented(side, most)],
    [`Owned, power per ${terms.work}`, powered],
    ["Outlay", bought],
    ["Buying pays", (side) => payback(side, terms.hoursPerDay)],
  ];
  const rows = lines.map(([label, cell]) =>
    h("tr", {}, h("td", {}, label), ...sides.map((side) => h("td", {}, ...cell(side)))),
  );
  const head = h("tr", {}, h("th", {}, "Result"), ...sides.map((side) => h("th", {}, tag(side))));
  return h("table", {}, h("thead", {}, head), h("tbody", {}, ...rows));
}
