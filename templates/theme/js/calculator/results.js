/** The calculator's answer in words and a table. */

import { h } from "../dom.js";
import { listing, number, percent, plural, roughly, usd, wholeUsd } from "../format.js";
import { matchingRent, outlay, paybackHours, powerPerHour, rentedJob } from "./costs.js";

/** @typedef {import("./costs.js").Setup & {name: string, side: string}} Side */

/** @type {(side: Side) => HTMLElement} */
const tag = ({ name, side }) => h("span", { class: `gv-${side}` }, name);

/** @type {(text: string) => HTMLElement} */
const small = (text) => h("small", {}, text);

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
  const power = powerPerHour(side);
  if (power !== null && side.hours !== null) return [usd(power * side.hours)];
  return needs({ "the card's power": power, "a run time": side.hours });
}

/** @param {Side} side */
function bought(side) {
  const spent = outlay(side);
  if (spent === null)
    return needs({ "a card price": side.cardUsd, "a server price": side.hostUsd });
  return [wholeUsd(spent), small(`${plural(side.cards, "card")} and a host`)];
}

/**
 * @param {Side} side
 * @param {{hoursPerDay: number, hoursPerMonth: number}} use
 */
function payback(side, { hoursPerDay, hoursPerMonth }) {
  const hours = paybackHours(side);
  if (hours === null) {
    return needs({
      "a rent": side.usdPerGpuHour,
      "a card price": side.cardUsd,
      "a server price": side.hostUsd,
      "the card's power": side.cardWatts,
      "a run time": side.networkUsdPerJob ? side.hours : 0,
    });
  }
  if (!Number.isFinite(hours)) return ["Never", small("power alone costs the rent")];
  const months = roughly(hours / ((hoursPerMonth * hoursPerDay) / 24));
  const pace = hoursPerDay === 24 ? "always on" : `at ${number(hoursPerDay)} h a day`;
  return [
    h("strong", {}, `After ${roughly(hours)} hours`),
    small(`${months} month${months === "1" ? "" : "s"} ${pace}`),
  ];
}

/**
 * @param {Side[]} sides
 * @param {{work: string, hoursPerDay: number, hoursPerMonth: number}} terms
 */
export function table(sides, terms) {
  const most = Math.max(...sides.map((side) => rentedJob(side) ?? 0));
  /** @type {[string, (side: Side) => (Node | string | false)[]][]} */
  const lines = [
    [`Rented, per ${terms.work}`, (side) => rented(side, most)],
    [`Owned, power per ${terms.work}`, powered],
    ["Outlay", bought],
    ["Buying pays", (side) => payback(side, terms)],
  ];
  const rows = lines.map(([label, cell]) =>
    h("tr", {}, h("td", {}, label), ...sides.map((side) => h("td", {}, ...cell(side)))),
  );
  const head = h("tr", {}, h("th", {}, "Result"), ...sides.map((side) => h("th", {}, tag(side))));
  return h("table", {}, h("thead", {}, head), h("tbody", {}, ...rows));
}
