/** The rows of the comparison, under their headings. */

import { number, usd, wholeUsd } from "../format.js";
import { SITE } from "../settings.js";
import { pageUrl } from "../site.js";
import { capitalised, supportSubject } from "../text.js";
import * as cells from "./cells.js";
import { buyerOf, pickLine } from "./matrix.js";
import { costs } from "./pick.js";

/**
 * @typedef {import("./sides.js").Data} Data
 * @typedef {import("./sides.js").Side} Side
 * @typedef {import("./cells.js").Cell} Cell
 * @typedef {import("./matrix.js").Decision} Decision
 * @typedef {{label: string, href?: string, detail?: string, picks?: (Node | undefined)[],
 *   cells: Cell[]}} Row
 * @typedef {{title: string, id?: string, rows: Row[], note?: string}} Section Its id is that of
 *   the same section on a pair's page.
 */

/** @type {(data: Data, sides: Side[], at: number) => Row} */
function specRow(data, sides, at) {
  const { label, explanation: detail } = data.specs[at];
  return { label, detail, cells: sides.map((side) => cells.figure(data, side, at)) };
}

/** @param {Decision} decision */
const job = ({ workload: { id, name, activity } }) => ({
  label: name,
  href: pageUrl(`workloads/${id}`),
  detail: activity && capitalised(activity),
});

/** @type {(data: Data, decision: Decision) => Row} */
function speedRow(data, decision) {
  const { faster, prompt, rows, workload } = decision;
  return {
    ...job(decision),
    picks: [pickLine(faster, decision), faster?.ratio && pickLine(prompt, decision, "Prompts: ")],
    cells: rows.map((row) => cells.speed(data, row, workload.unit)),
  };
}

/** @type {(data: Data, decision: Decision) => Row[]} */
function valueRows(data, decision) {
  const { value, rows, workload } = decision;
  if (!rows.some((row) => row.speed && row[row.mode].usd)) return [];
  const answers = rows.map((row) => {
    const rival = row === value?.ahead ? value.behind : (value?.ahead ?? row);
    const paid = rival === row ? row[row.mode].usd : costs(row, rival)[0];
    return cells.cost(data, row, paid, workload.work);
  });
  return [{ ...job(decision), picks: [pickLine(value, decision)], cells: answers }];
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
 * @type {(sides: Side[]) => Row[]}
 */
function softwareRows(sides) {
  return sides[0].software.flatMap((parts, program) =>
    parts.flatMap((_, part) => {
      const answers = sides.map((side) => side.software[program][part]);
      const telling = answers.filter(
        ({ status }, at) =>
          status !== "unknown" && sides[at].software[program][0].status !== "unsupported",
      );
      const shown = part
        ? new Set(telling.map(({ status }) => status)).size > 1
        : answers.some(({ source, status }) => source || status !== "unsupported");
      // A feature that fails because its program does need not repeat the program's note.
      const worded = answers.map((answer) =>
        cells.support(part && !telling.includes(answer) ? { ...answer, note: undefined } : answer),
      );
      return shown ? { label: supportSubject(answers[0]), cells: worded } : [];
    }),
  );
}

/**
 * Whether a row says the same of every GPU. Where a figure comes from is no difference, but a
 * note is.
 * @param {Row} row
 */
export function isAlike(row) {
  const said = row.cells.map(({ text, notes = [] }) =>
    [text, ...notes.filter((note) => typeof note === "string")].join(),
  );
  return new Set(said).size === 1;
}

/** @type {(data: Data, sides: Side[], matrix: Decision[]) => Section[]} */
export function sections(data, sides, matrix) {
  const { mode } = buyerOf(sides);
  const known = [...data.specs.keys()].filter((at) => sides.some((side) => side.figures[at]));
  const groups = [...new Set(known.map((at) => data.specs[at].group))];
  const headline = data.headline.flatMap((key) => known.filter((at) => data.specs[at].key === key));
  const buying = ` Buying counts a ${wholeUsd(data.hostUsd)} host for a card alone, and full power at ${usd(data.usdPerKwh)} per kWh.`;
  return [
    {
      title: "At a glance",
      id: "at-a-glance",
      rows: headline.map((at) => specRow(data, sides, at)),
    },
    {
      title: "Decision matrix",
      id: "decision-matrix",
      rows: matrix.map((decision) => speedRow(data, decision)),
      note: "Which is faster, with the range of its lead. Each job is on one card unless marked, and a speed given as a range is estimated.",
    },
    {
      title: "Prices",
      id: "cost",
      rows: priceRows(data, sides),
      note:
        `Rents are ${SITE.name} per GPU-hour, on demand unless marked.` +
        (sides.some((side) => side.payback) ? buying : ""),
    },
    {
      title: `Better value to ${mode}`,
      rows: matrix.flatMap((decision) => valueRows(data, decision)),
      note:
        mode === "rent"
          ? "At median rents, for all the cards needed. A shorter bar is cheaper."
          : `Speed for the price of the whole machine, with cards in a ${wholeUsd(data.hostUsd)} computer.`,
    },
    {
      title: "What fits",
      id: "what-fits",
      rows: data.examples.map(({ name, detail, model }, at) => ({
        label: capitalised(name),
        href: pageUrl(`models/${model}`),
        detail,
        cells: sides.map((side) => cells.placement(data, side.placements[at])),
      })),
      note: "The fewest cards that hold each job, estimated. Image models must fit on one card.",
    },
    { title: "Software support", id: "software-support", rows: softwareRows(sides) },
    {
      title: "Measured results",
      id: "measured-results",
      rows: resultRows(data, sides),
      note: "Tests on one card that hold at least two of these GPUs. Each test's page gives its method and source.",
    },
    ...groups.map((title, place) => ({
      title,
      id: place ? undefined : "full-specifications",
      rows: known
        .filter((at) => data.specs[at].group === title)
        .map((at) => specRow(data, sides, at)),
    })),
  ].filter(({ rows }) => rows.length);
}
