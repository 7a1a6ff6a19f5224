/** rankings/rank.py: the one order of set-ups. */

import { shortfall } from "./load.js";
import { min, sorted } from "./order.js";

/** @import {Data, Order, Ranking, Row} from "./types.js" */

/**
 * The tier of the gravest caveat that counts in this order; 0 if none does.
 * @type {(data: Data, caveats: string[], by: Order) => number}
 */
export function gravity(data, caveats, by) {
  const counted = caveats.map((each) => data.caveats[each]).filter((c) => c.moves.includes(by));
  return Math.max(0, ...counted.map(({ tier }) => tier));
}

/**
 * Lower is better, and what is unknown is infinite.
 * @type {(row: Row, by: Order) => number}
 */
export function figure({ usd, estimate: { speed } }, by) {
  if (by === "speed") return speed ? -speed.mid : Infinity;
  return (by === "price" ? usd : usd && speed && usd / speed.mid) || Infinity;
}

/** @param {Row} row */
const size = ({ count, gpu, estimate }) => [
  count * estimate.setup.replicas,
  -gpu.memoryGb,
  -gpu.bandwidth,
  gpu.id,
];

/** @type {(row: Row, budget: number | null) => "out" | "slow" | "dear" | "able"} */
function groupOf({ estimate, caveats, usd }, budget) {
  if (estimate.obstacle) return "out";
  if (caveats.includes("misses-target")) return "slow";
  return budget !== null && (usd || Infinity) > budget ? "dear" : "able";
}

/**
 * Each GPU's best row.
 * @type {(data: Data, all: Row[], by: Order, budget?: number | null) => Ranking}
 */
export function rank(data, all, by, budget = null) {
  /** @type {(name: string, key: (row: Row) => (number | boolean)[]) => Row[]} */
  const group = (name, key) =>
    sorted(
      all.filter((row) => groupOf(row, budget) === name),
      (row) => [...key(row), ...size(row)],
    );
  const placed = new Set();
  const isFirst = (/** @type {Row} */ { gpu }) => !placed.has(gpu.id) && placed.add(gpu.id);
  const rows = group("able", (row) => {
    const value = figure(row, by);
    return [value === Infinity, gravity(data, row.caveats, by), value, figure(row, "speed")];
  }).filter(isFirst);
  const overBudget = group("dear", ({ usd }) => [usd || Infinity]).filter(isFirst);
  const ruledOut = group("out", ({ estimate }) => [estimate.obstacle !== "memory"]);
  const offTarget = group("slow", ({ usd, estimate: { plan, speeds } }) => [
    usd === null,
    shortfall(plan.job, speeds),
  ]);
  const hasOneCatch = (/** @type {Row} */ { caveats }) =>
    caveats.filter((each) => data.caveats[each].moves.includes(by)).length === 1;
  const near = rows.filter((row, place) => !place || hasOneCatch(row));
  const best = min(near, (row) => figure(row, by));
  const pick = best && figure(rows[0], by) < Infinity ? rows[0] : null;
  return {
    by,
    rows,
    ruledOut,
    overBudget,
    offTarget,
    pick,
    passedOver: best === rows[0] ? null : best,
  };
}
