/** A card for each GPU: where it leads the others here, and what it cannot do. */

import { h } from "../dom.js";
import { listing } from "../format.js";
import { pageUrl } from "../site.js";
import { figureOf } from "./sides.js";

/**
 * @typedef {import("./sides.js").Data} Data
 * @typedef {import("./sides.js").Side} Side
 */

/**
 * Whether a side beats every other by the site's margin. Against an unknown, nothing does.
 * @param {Data} data
 * @param {number | undefined} ours
 * @param {(number | undefined)[]} theirs
 */
function clearlyAbove(data, ours, theirs) {
  return !!ours && theirs.every((other) => other !== undefined && ours > other * data.tooClose);
}

/**
 * Whether the first of a workload's tests that holds both, which decides on a pair's page, fails
 * to put `side` clearly ahead.
 * @type {(data: Data, tests: string[], side: Side, other: Side) => boolean}
 */
function isDisputed(data, tests, side, other) {
  const first = tests.find((id) => id in side.results && id in other.results);
  const test = data.series.find(({ id }) => id === first);
  if (!test) return false;
  const ratio = side.results[test.id] / other.results[test.id];
  return (test.better === "higher" ? ratio : 1 / ratio) <= data.tooClose;
}

/**
 * Workloads in which its whole range lies above the ranges of the others that can do the work.
 * @param {Data} data
 * @param {Side} side
 * @param {Side[]} others
 */
export function fastestFor(data, side, others) {
  return data.workloads.filter(({ estimatesDecide, tests }, at) => {
    if (others.some((other) => isDisputed(data, tests, side, other))) return false;
    const ours = side.standings[at];
    const rivals = others.map((other) => other.standings[at]).filter((one) => !one.obstacle);
    const oneTest = ours.series && rivals.every((rival) => rival.series === ours.series);
    const highs = rivals.map((rival) => rival.speed?.[2]);
    const comparable = rivals.length > 0 && !ours.unconfirmed && (oneTest || estimatesDecide);
    return comparable && clearlyAbove(data, ours.speed?.[0], highs);
  });
}

/** @type {(data: Data, side: Side, others: Side[]) => string[]} */
function leads(data, side, others) {
  /** @type {(read: (gpu: Side) => number | undefined) => boolean} */
  const leadsIn = (read) => clearlyAbove(data, read(side), others.map(read));
  const figures = data.specs
    .filter(({ key, better }) => data.headline.includes(key) && better === "higher")
    .filter(({ key }) => leadsIn((gpu) => figureOf(data, gpu, key)))
    .map(({ label }) => (/^.[a-z]/.test(label) ? label.toLowerCase() : label));
  const cheapest = [
    leadsIn(({ rent }) => (rent && !rent.standIn ? 1 / rent.median : undefined)) && "per hour",
    leadsIn(({ purchase: p }) => (p && !p.standIn ? 1 / p.usd : undefined)) && "to buy",
  ].filter((text) => text !== false);
  const fastest = fastestFor(data, side, others).map(({ phrase }) => phrase);
  return [
    figures.length ? `Leads in ${listing(figures)}.` : "",
    fastest.length ? `${others.length > 1 ? "Fastest" : "Faster"} for ${listing(fastest)}.` : "",
    cheapest.length ? `${others.length > 1 ? "Cheapest" : "Cheaper"} ${listing(cheapest)}.` : "",
  ].filter(Boolean);
}

/** @type {(data: Data, side: Side, others: Side[]) => HTMLElement} */
function card(data, side, others) {
  const barred = data.workloads.filter((_, at) => side.standings[at].obstacle);
  const lines = others.length ? leads(data, side, others) : [];
  if (others.length && !lines.length) lines.push("No clear lead over the others here.");
  if (barred.length) {
    lines.push(
      `Cannot do the reference job for ${listing(
        barred.map(({ phrase }) => phrase),
        "or",
      )}.`,
    );
  }
  const link = h("a", { href: pageUrl(`gpus/${side.id}`), class: `gv-${side.colour}` }, side.name);
  return h(
    "div",
    { class: `gv-card gv-side-${side.colour}` },
    h("p", {}, h("strong", {}, link), h("small", {}, side.about)),
    ...lines.map((line) => h("p", {}, line)),
  );
}

/** @type {(data: Data, side: Side) => HTMLElement | false} */
function warning(data, side) {
  const last = side.software
    .map(([whole]) => data.supports[whole])
    .filter(({ status }) => status === "legacy")
    .map(({ software, last }) => `${software} ${last}`);
  const lead = h("strong", {}, `The ${side.name} is at the end of its software support.`);
  const text = h("p", {}, lead, ` The last releases that work on it are ${listing(last)}.`);
  return last.length > 0 && h("div", { class: "gv-warning" }, text);
}

/** @type {(data: Data, sides: Side[]) => HTMLElement} */
export function summary(data, sides) {
  const cards = sides.map((side) =>
    card(
      data,
      side,
      sides.filter((other) => other !== side),
    ),
  );
  const warnings = sides.map((side) => warning(data, side));
  return h("div", {}, ...warnings, h("div", { class: "gv-choose" }, ...cards));
}
