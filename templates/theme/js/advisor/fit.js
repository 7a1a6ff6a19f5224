/** Sets a need against what cards offer, as in analysis/memory/{layout,fits}.py. */

import { load } from "./footprint.js";
import { needOf, totalOf } from "./need.js";

/** @import {Card, Data, Plan} from "./types.js" */
/** @import {Layout, Need} from "./need.js" */
/** @typedef {Need & {total: number, usable: number, budget: number}} Memory */
/**
 * @typedef {{verdict: "fits" | "tight" | "too-big", count: number, layout: Layout,
 *   memory: Memory}} Fit
 */

/**
 * @param {Plan} plan
 * @param {Card} card
 * @param {number} count
 * @returns {Layout | null} Null if the job cannot use that many cards.
 */
function layoutOn(plan, card, count) {
  if (count > 1 && card.unified) return null;
  const devices = count * card.devices;
  if (plan.job.recipe) return { split: 1, stages: devices };
  let split = 1;
  if (plan.job.engine === "vllm") {
    const { splits } = load(plan);
    split = splits.includes(devices) ? devices : Math.max(...splits);
  }
  const stages = devices / split;
  return Number.isInteger(stages) && stages <= plan.model.layers ? { split, stages } : null;
}

/**
 * @param {Data} data
 * @param {Card} card
 * @param {Need} need
 * @param {number} share Of the card's memory, which the job may take.
 * @returns {Pick<Fit, "verdict" | "memory">}
 */
export function judge(data, card, need, share) {
  const [total, budget] = [totalOf(need), card.usableGib * share];
  const roomy = total <= budget * (1 - data.constants.TIGHT_HEADROOM) && (need.high ?? 0) <= budget;
  return {
    verdict: total > budget ? "too-big" : roomy ? "fits" : "tight",
    memory: { ...need, total, budget, usable: card.usableGib },
  };
}

/**
 * @param {Plan} plan
 * @param {Card} card
 * @param {number} count
 * @returns {Fit | null} Null if the job cannot be divided among that many cards.
 */
export function fitOn(plan, card, count) {
  const { data, job } = plan;
  // One card can always be used, if only one of its dies.
  const layout = layoutOn(plan, card, count) ?? (count === 1 && { split: 1, stages: 1 });
  if (!layout) return null;
  const need = needOf(plan, card, layout, job.context, job.batch);
  return { ...judge(data, card, need, job.engine === "vllm" ? job.utilization : 1), count, layout };
}

/**
 * The fewest cards that hold the job or, where none do, the most that it can use.
 * @param {Plan} plan
 * @param {Card} card
 */
export function smallestFit(plan, card) {
  let found = /** @type {Fit} */ (fitOn(plan, card, 1));
  for (let count = 2; count <= plan.data.constants.HOST_CARDS; count++) {
    if (found.verdict === "too-big") found = fitOn(plan, card, count) ?? found;
  }
  return found;
}

/**
 * The longest context at the job's batch, and the largest batch at its context.
 * @param {Plan} plan
 * @param {Card} card
 * @param {Fit} fit
 */
export function limitsOf(plan, card, { layout, memory }) {
  const { data, job, model } = plan;
  /** @type {(context: number, batch: number) => boolean} */
  const holds = (context, batch) =>
    totalOf(needOf(plan, card, layout, context, batch)) <= memory.budget;
  return {
    longestContext: largest(model.maxContext, (context) => holds(context, job.batch)),
    mostUsers: largest(data.constants.MAX_COUNT, (batch) => holds(job.context, batch)),
  };
}

/**
 * @param {number} limit
 * @param {(value: number) => boolean} holds
 */
function largest(limit, holds) {
  let [low, high] = [0, limit];
  while (low < high) {
    const middle = Math.ceil((low + high) / 2);
    if (holds(middle)) low = middle;
    else high = middle - 1;
  }
  return low;
}
