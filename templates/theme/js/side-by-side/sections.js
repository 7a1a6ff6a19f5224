/** The rows of the comparison, under their headings. */

import { listing, number, usd, wholeUsd } from "../format.js";
import { SITE } from "../settings.js";
import { pageUrl } from "../site.js";
import * as cells from "./cells.js";

/**
 * @typedef {import("./sides.js").Data} Data
 * @typedef {import("./sides.js").Side} Side
 * @typedef {import("./cells.js").Cell} Cell
 * @typedef {{label: string, href?: string, detail?: string, cells: Cell[]}} Row
 * @typedef {{title: string, rows: Row[], note?: string}} Section
 */

/** @type {Record<string, string>} */
const TRAITS = {
  "datacenter-licence": "licence for data centres",
  "current-driver": "current driver",
  link: "GPU-to-GPU link",
  "ray-tracing": "ray tracing",
};

/** @type {(data: Data, sides: Side[], at: number) => Row} */
function specRow(data, sides, at) {
  const { label, explanation: detail } = data.specs[at];
  return { label, detail, cells: sides.map((side) => cells.figure(data, side, at)) };
}

/** @type {(traits: Record<string, boolean | null>) => Cell} */
function traitsCell(traits) {
  const named = (/** @type {boolean | null} */ has) =>
    Object.keys(traits)
      .filter((trait) => traits[trait] === has)
      .map((trait) => TRAITS[trait] ?? trait.toUpperCase());
  const [lacks, open] = [named(false), named(null)];
  const notes = [open.length > 0 && `not known: ${listing(open)}`];
  if (lacks.length) return { text: `No ${listing(lacks, "or")}`, status: "partial", notes };
  if (open.length) return { ...cells.unknown(), notes };
  return { text: "Equipped", status: "supported", notes: [listing(named(true))] };
}

/**
 * Speed where there is one; otherwise the features, or the figure that limits the work.
 * @type {(data: Data, sides: Side[]) => Row[]}
 */
function workloadRows(data, sides) {
  return data.workloads.map(({ id, name, unit, limit }, at) => {
    const timed = sides.some((side) => side.standings[at].speed);
    const spec = timed ? -1 : data.specs.findIndex(({ key }) => key === limit);
    const answers = sides.map((side) => {
      const standing = side.standings[at];
      const barred = cells.obstacle(data, standing);
      if (barred) return barred;
      if (standing.traits) return traitsCell(standing.traits);
      const speed = cells.speed(data, standing);
      return spec < 0
        ? speed
        : { ...cells.figure(data, side, spec), source: undefined, notes: speed.notes };
    });
    const detail = spec < 0 ? unit : `on paper: ${data.specs[spec].label}`;
    return { label: name, href: pageUrl(`workloads/${id}`), detail, cells: answers };
  });
}

/** @type {(data: Data, sides: Side[]) => Row[]} */
function costRows(data, sides) {
  return data.workloads.flatMap(({ name, work }, at) => {
    if (!sides.some((side) => side.standings[at].usd)) return [];
    const costs = sides.map((side) => cells.cost(side, side.standings[at]));
    return { label: name, detail: `per ${work}`, cells: costs };
  });
}

/** @type {(data: Data, sides: Side[]) => Row[]} */
function priceRows(data, sides) {
  /** @type {(side: Side) => Cell} */
  const providers = ({ id, rent }) => ({
    text: String(rent?.providers ?? 0),
    href: rent && `${pageUrl(`gpus/${id}`)}#prices`,
    notes: [rent && !rent.broad && "too few for a market rate"],
  });
  /** @type {(side: Side) => Cell} */
  const month = (side) => cells.rent(side, (rent) => rent.median * data.hoursPerMonth, wholeUsd);
  /** @type {["rent" | "market" | "purchase" | "payback", string, (side: Side) => Cell][]} */
  const lines = [
    ["rent", "Median rent per hour", cells.medianRent],
    ["market", "Lowest rent per hour", (side) => cells.rent(side, (rent) => rent.lowest)],
    ["market", "Providers", providers],
    ["rent", "A month, always on", month],
    ["purchase", "To buy", cells.purchase],
    ["payback", "Buying beats renting", (side) => cells.payback(data, side)],
  ];
  return lines
    .filter(([needed]) => needed !== "market" || !SITE.soleProvider)
    .filter(([needed]) => sides.some((side) => side[needed === "market" ? "rent" : needed]))
    .map(([, label, cell]) => ({ label, cells: sides.map(cell) }));
}

/** @type {(data: Data, sides: Side[]) => Row[]} */
function resultRows(data, sides) {
  return data.series
    .filter(({ id }) => sides.filter((side) => id in side.results).length > 1)
    .map(({ id, title, unit, better }) => ({
      label: title,
      href: pageUrl(`benchmarks/${id}`),
      detail: better === "lower" ? `${unit}, lower is better` : unit,
      cells: sides.map(({ results: { [id]: value } }) =>
        value ? { text: number(value, 4), bar: value } : cells.unknown("Not tested"),
      ),
    }));
}

/**
 * Each program that concerns any of the GPUs, and the features in which they are known to differ.
 * @type {(data: Data, sides: Side[]) => Row[]}
 */
function softwareRows(data, sides) {
  return sides[0].software.flatMap((parts, program) =>
    parts.flatMap((_, part) => {
      const answers = sides.map((side) => data.supports[side.software[program][part]]);
      const telling = answers.filter(
        ({ status }, at) =>
          status !== "unknown" &&
          data.supports[sides[at].software[program][0]].status !== "unsupported",
      );
      const shown = part
        ? new Set(telling.map(({ status }) => status)).size > 1
        : answers.some(({ source, status }) => source || status !== "unsupported");
      // A feature that fails because its program does need not repeat the program's note.
      const worded = answers.map((answer) =>
        cells.support(part && !telling.includes(answer) ? { ...answer, note: undefined } : answer),
      );
      return shown ? { label: cells.subject(answers[0]), cells: worded } : [];
    }),
  );
}

/**
 * Whether a row says the same of every GPU. Where a figure comes from is no difference, but a
 * card count or a caveat is.
 * @param {Row} row
 */
export function isAlike(row) {
  const said = row.cells.map(({ text, source, notes = [] }) =>
    [text, ...notes.filter((note) => !source && typeof note === "string")].join(),
  );
  return new Set(said).size === 1;
}

/** @type {(data: Data, sides: Side[]) => Section[]} */
export function sections(data, sides) {
  const known = [...data.specs.keys()].filter((at) => sides.some((side) => side.figures[at]));
  const groups = [...new Set(known.map((at) => data.specs[at].group))];
  const headline = data.headline.flatMap((key) => known.filter((at) => data.specs[at].key === key));
  const buying = ` Buying counts a ${wholeUsd(data.hostUsd)} host and full power at ${usd(data.usdPerKwh)} per kWh.`;
  return [
    { title: "At a glance", rows: headline.map((at) => specRow(data, sides, at)) },
    {
      title: "Prices",
      rows: priceRows(data, sides),
      note:
        "Rents are US dollars per GPU-hour, on demand unless marked." +
        (sides.some((side) => side.payback) ? buying : ""),
    },
    {
      title: "Workloads",
      rows: workloadRows(data, sides),
      note: "Each workload's reference job, on one card unless marked. Where ranges overlap, either card may be the faster. Other tests can disagree: see the measured results.",
    },
    {
      title: "Cost of the work",
      rows: costRows(data, sides),
      note: "At median on-demand rents, for all the cards needed. A shorter bar is cheaper.",
    },
    {
      title: "What fits",
      rows: data.examples.map(({ name, detail, model }, at) => ({
        label: name[0].toUpperCase() + name.slice(1),
        href: pageUrl(`models/${model}`),
        detail,
        cells: sides.map((side) => cells.placement(data, side.placements[at])),
      })),
      note: "The fewest cards that hold each job, estimated. Image models must fit on one card.",
    },
    { title: "Software support", rows: softwareRows(data, sides) },
    {
      title: "Measured results",
      rows: resultRows(data, sides),
      note: "Tests on one card that hold at least two of these GPUs. Each test's page gives its method and source.",
    },
    ...groups.map((title) => ({
      title,
      rows: known
        .filter((at) => data.specs[at].group === title)
        .map((at) => specRow(data, sides, at)),
    })),
  ].filter(({ rows }) => rows.length);
}
