/** A job's speeds from each card's coefficients, as in analysis/speed/{jobs,demand}.py. */

import { cacheBytes, readBytes } from "./footprint.js";

/** @import {Card, Model, Plan, Speed} from "./types.js" */
/** @typedef {"generation" | "throughput" | "prompt" | "training"} Measure */

/**
 * A measurement of this very job if there is one, or else the estimate.
 * @param {Measure} measure
 * @param {Plan} plan
 * @param {Card} card
 * @param {number} count
 * @returns {Speed | null}
 */
export function speedOf(measure, plan, card, count) {
  const { job } = plan;
  const how = job.recipe ? [] : [job.engine, job.weights, job.kv_cache];
  const run = [measure, job.model, job.task, ...how, job.context, job.batch].join("/");
  const measured = plan.data.measured[run]?.[`${card.id}/${count}`];
  if (!measured) return estimated(measure, plan, card, count);
  const [mid, series] = measured;
  return { low: mid, mid, high: mid, series, extrapolated: false, fittedVendor: true };
}

/** @type {typeof speedOf} */
function estimated(measure, plan, card, count) {
  const { data, job, model } = plan;
  const trains = measure === "training";
  const name = trains ? data.trainingFit : data.inferenceFits[`${job.engine}/${measure}`];
  if (!card.fits[name]) return null;
  const [costs, spread, outside, fittedVendor] = card.fits[name];
  const { shape, factors, scope } = data.fits[name];
  const unseenExperts = model.idleExpertShare !== null && !scope.experts;
  if (unseenExperts && shape === "power-law") return null;
  const mid = trains
    ? trainingSpeed(plan, count, costs, factors[job.task])
    : inferenceSpeed(measure, plan, card, count, costs, factors[""]);
  if (mid === null) return null;
  const unusual =
    unseenExperts ||
    job.context > scope.context ||
    job.batch > scope.batch ||
    model.activeParams < scope.least_params ||
    (trains && count > 1);
  const width = Math.exp(spread * (unusual ? data.constants.WIDER_OUTSIDE_FIT : 1));
  const extrapolated = outside || unusual;
  return { low: mid / width, mid, high: mid * width, series: null, extrapolated, fittedVendor };
}

/**
 * For one token with `depth` tokens before it.
 * @param {Model} model
 * @param {number} depth
 */
function attentionFlops(model, depth) {
  const seen = model.fullLayers * depth + model.slidingLayers * Math.min(depth, model.window);
  return model.attentionFlops * seen;
}

/**
 * @param {Plan} plan
 * @param {number} count
 * @param {number[]} costs
 * @param {number | undefined} factor
 */
function trainingSpeed({ data, job, model }, count, [, , perFlop], factor) {
  const scaling = count > 1 ? data.trainingScaling : 1;
  if (factor === undefined || scaling === null) return null;
  const flops = model.matrixFlops + attentionFlops(model, job.context / 2);
  return count ** scaling / (flops * perFlop * factor);
}

/**
 * @param {Measure} measure
 * @param {Plan} plan
 * @param {Card} card
 * @param {number} count
 * @param {number[]} costs
 * @param {number} factor
 * @returns {number | null}
 */
function inferenceSpeed(measure, plan, card, count, costs, factor) {
  const { context, batch: users, engine } = plan.job;
  const { step, prompt } = timings(plan, card, count, costs);
  if (measure === "prompt") return context / (prompt() * factor);
  if (measure === "generation") return 1 / step(context);
  // A request is half prompt, so each token generated brings one of prompt with it.
  const promptLength = context / 2;
  const meanDepth = (promptLength + context) / 2;
  if (engine === "vllm") return users / step(meanDepth, users, promptLength);
  const half = { ...plan, job: { ...plan.job, context: Math.ceil(promptLength) } };
  const reading = estimated("prompt", half, card, count);
  return reading && users / (step(meanDepth) + users / reading.mid);
}

/**
 * The seconds that one pass through the model takes.
 * @param {Plan} plan
 * @param {Card} card
 * @param {number} count
 * @param {number[]} costs
 */
function timings(plan, card, count, [perByte, perLayer, perFlop, perLinkByte]) {
  const { data, job, model } = plan;
  const split = job.engine === "vllm" ? count : 1;
  const accelerated = card.narrowFormats.includes(data.ways[plan.way].tensorFormat ?? "");
  const matrices = model.matrixFlops / (accelerated ? data.constants.ACCELERATION : 1);
  const flopsAt = (/** @type {number} */ depth) => matrices + attentionFlops(model, depth);
  /** @type {(routed: number, cache: number, flops: number, tokens: number) => number} */
  const pass = (routed, cache, flops, tokens) =>
    (readBytes(plan, routed) / split + cache) * perByte +
    model.layers * perLayer +
    (flops / split) * perFlop +
    ((tokens * model.linkBytes * (split - 1)) / split) * perLinkByte;
  return {
    prompt: () => pass(job.context, 0, job.context * flopsAt(job.context / 2), job.context),
    /** @param {number} depth */
    step(depth, promptTokens = 0, promptLength = 0) {
      const cache = job.batch * cacheBytes(plan, Math.trunc(depth), { split });
      const flops = job.batch * flopsAt(depth) + promptTokens * flopsAt(promptLength / 2);
      return pass(job.batch, cache, flops, job.batch + promptTokens);
    },
  };
}
