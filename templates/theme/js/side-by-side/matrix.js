/** The decision matrix for two or more GPUs: in each row, the pick between the two that lead. */

import { h } from "../dom.js";
import { plural, times } from "../format.js";
import { betterValue, bySpeeds, faster, winner } from "./pick.js";

/**
 * @typedef {import("./sides.js").Data} Data
 * @typedef {import("./sides.js").Side} Side
 * @typedef {import("./pick.js").Pick} Pick
 * @typedef {import("./pick.js").Row} Row
 * @typedef {{workload: import("./sides.js").Workload, rows: Row[], faster?: Pick, prompt?: Pick,
 *   value?: Pick}} Decision
 */

/**
 * As `buyer_of` in `analysis/pairs/matrix.py`.
 * @param {Side[]} sides
 * @returns {{audience: string, mode: import("./sides.js").Mode}}
 */
export function buyerOf(sides) {
  const rented = sides.every(({ rent }) => rent && !rent.standIn);
  const bought = sides.every(({ purchase }) => purchase && !purchase.standIn);
  const alike = sides.every(({ audience }) => audience === sides[0].audience);
  const audience = alike ? sides[0].audience : rented ? "datacenter" : "desk";
  const buys = audience === "desk" ? bought || !rented : bought && !rented;
  return { audience, mode: buys ? "buy" : "rent" };
}

/** @type {(rows: Row[], pick: (a: Row, b: Row) => Pick | undefined) => Pick | undefined} */
function amongLeaders(rows, pick) {
  if (rows.length < 2) return undefined;
  /** @param {Row[]} among */
  const best = (among) => among.reduce((a, b) => pick(a, b)?.ahead ?? a);
  const first = best(rows);
  return pick(first, best(rows.filter((row) => row !== first)));
}

/**
 * The buyer's own workloads come first.
 * @type {(data: Data, sides: Side[]) => Decision[]}
 */
export function decide(data, sides) {
  const { audience, mode } = buyerOf(sides);
  const decisions = data.workloads.map((workload, at) => {
    const rows = sides.map((gpu) => ({ ...gpu.standings[at], gpu, mode }));
    const priced = rows.filter((row) => row.speed && row[mode].usd);
    const prompted = rows.filter((row) => row.prompt);
    // One without a speed would stop the others from being told apart.
    const timed = rows.filter((row) => row.speed && !row.obstacle);
    return {
      workload,
      rows,
      faster: amongLeaders(timed.length > 1 ? timed : rows, (a, b) => faster(data, a, b)),
      prompt: amongLeaders(prompted, (a, b) => bySpeeds(data, a, b, "prompt")),
      value: amongLeaders(priced, (a, b) => betterValue(data, a, b)),
    };
  });
  const remote = (/** @type {Decision} */ { workload }) => !workload.audiences.includes(audience);
  return decisions.sort((a, b) => Number(remote(a)) - Number(remote(b)));
}

/** @param {Row} row */
const tag = ({ gpu }) => h("strong", { class: `gv-side-${gpu.colour}` }, gpu.name);

/**
 * The one phrase for each outcome, as in `macros/picks.jinja`.
 * @param {Pick} pick
 * @param {boolean} many There are more than the two sides.
 */
function outcome(pick, many) {
  const { outcome, ahead } = pick;
  if (winner(pick)) return [outcome === "probable" ? "Probably " : "", tag(ahead)];
  if (outcome === "same") return ["About the same"];
  if (outcome === "unknown") return ["Unknown"];
  return [`${many ? "None" : "Neither"} ${ahead.obstacle ? "can run it" : "has it all"}`];
}

/**
 * @param {Pick | undefined} pick
 * @param {Decision} decision
 * @param {string} [label]
 */
export function pickLine(pick, { rows }, label = "") {
  if (!pick) return undefined;
  const { ahead, behind, ratio } = pick;
  const many = rows.length > 2;
  const won = winner(pick);
  const notes = [
    ratio && `${won ? "" : `${ahead.gpu.name} `}${times(ratio.low)} to ${times(ratio.high)}`,
    ratio && many && `against the ${behind.gpu.name}`,
    ratio &&
      ahead.count !== behind.count &&
      `on ${plural(ahead.count, "card")} against ${behind.count}`,
    ratio && ahead.count === behind.count && ahead.count > 1 && `on ${ahead.count} cards each`,
    pick.outcome === "only" && `The ${many ? "others" : behind.gpu.name} cannot run it`,
  ];
  return h(
    "span",
    { class: "gv-row-pick" },
    label,
    ...outcome(pick, many),
    won && ratio && ` ${times(ratio.mid)}`,
    h("small", {}, notes.filter(Boolean).join(" ")),
  );
}
