/** `gpuvs.estimate` in the browser. tests/browser/test_advisor_equality.py keeps the two equal. */

import { judge, limitsOf } from "./fit.js";
import { speedOf } from "./speed.js";

/** @import {Card, Data, ImageModel, Job, Plan, Speed, Support} from "./types.js" */
/** @import {Fit} from "./fit.js" */
/** @import {Measure} from "./speed.js" */

/**
 * @typedef {object} Estimate
 * @property {Card} card
 * @property {Support} support
 * @property {Fit} fit
 * @property {{longestContext: number, mostUsers: number} | null} limits
 * @property {Partial<Record<Measure, Speed | null>>} speeds
 */

/**
 * @param {Data} data
 * @param {Job} job One that `settle` has made possible.
 * @returns {Plan}
 */
export function planFor(data, job) {
  const model = data.models.find(({ id }) => id === job.model);
  const keys = /** @type {const} */ (["task", "engine", "weights", "recipe"]);
  const way = data.ways.findIndex((one) => keys.every((key) => one[key] === job[key]));
  if (!model || way < 0) throw new Error(`impossible job: ${JSON.stringify(job)}`);
  return { data, job, model, way };
}

/**
 * @param {Plan} plan
 * @param {Card} card
 * @param {Fit} fit
 * @returns {Estimate}
 */
export function estimate(plan, card, fit) {
  const { data, job } = plan;
  const support = data.answers[card.support[plan.way]];
  const works = support.status !== "unsupported" && fit.verdict !== "too-big";
  /** @type {Measure[]} */
  const measures = job.recipe ? ["training"] : ["generation", "throughput", "prompt"];
  // Pipeline stages take turns, so they add memory and no speed.
  const working =
    job.engine === "vllm" ? Math.max(1, Math.floor(fit.count / fit.layout.stages)) : fit.count;
  const speeds = Object.fromEntries(
    works ? measures.map((measure) => [measure, speedOf(measure, plan, card, working)]) : [],
  );
  return { card, support, fit, limits: limitsOf(plan, card, fit), speeds };
}

/**
 * A measured peak against one device, since a second card adds no memory for this work.
 * @param {Data} data
 * @param {ImageModel} model
 * @param {ImageModel["setups"][number]} setup
 * @param {Card} card
 * @returns {Estimate}
 */
export function estimateImage(data, model, setup, card) {
  const weights = setup.weightsGib ?? 0;
  const need = { weights, cache: 0, optimizer: 0, working: setup.peakGib - weights };
  const fit = { ...judge(data, card, need, 1), count: 1, layout: { split: 1, stages: 1 } };
  const support = data.answers[card.imageSupport];
  const found = fit.verdict === "too-big" ? undefined : model.pace?.speeds[card.id];
  if (!found) return { card, support, fit, limits: null, speeds: {} };
  const [low, mid, high, series] = found;
  const generation = { low, mid, high, series, extrapolated: false, fittedVendor: true };
  return { card, support, fit, limits: null, speeds: { generation } };
}
