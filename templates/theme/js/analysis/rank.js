/** rankings/rank.py: the one order of set-ups. */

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
const size = ({ count, gpu }) => [count, -gpu.memoryGb, -gpu.bandwidth, gpu.id];

/** @type {(data: Data, all: Row[], by: Order, budget?: number | null) => Ranking} */
export function rank(data, all, by, budget = null) {
  const able = all.filter((row) => !row.estimate.obstacle);
  const isDear = (/** @type {Row} */ row) => budget !== null && (row.usd || Infinity) > budget;
  const rows = sorted(
    able.filter((row) => !isDear(row)),
    (row) => {
      const [value, tier] = [figure(row, by), gravity(data, row.caveats, by)];
      return [value === Infinity, tier, value, figure(row, "speed"), ...size(row)];
    },
  );
  const ruledOut = sorted(
    all.filter((row) => row.estimate.obstacle),
    (row) => [row.estimate.obstacle !== "memory", ...size(row)],
  );
  const overBudget = sorted(able.filter(isDear), (row) => [row.usd || Infinity, ...size(row)]);
  const best = min(rows, (row) => figure(row, by));
  const pick = best && figure(rows[0], by) < Infinity ? rows[0] : null;
  return { by, rows, ruledOut, overBudget, pick, passedOver: best === rows[0] ? null : best };
}
