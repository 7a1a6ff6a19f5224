/** What a job needs on one device, in GiB, as in analysis/memory/{inference,training}.py. */

import { cacheBytes, expandedCacheBytes, load } from "./footprint.js";

/** @import {Card, Plan} from "./types.js" */
/** @typedef {{split: number, stages: number}} Layout */
/**
 * @typedef {{weights: number, cache: number, optimizer: number, working: number,
 *   low?: number, high?: number}} Need
 */
/** @typedef {(plan: Plan, card: Card, layout: Layout, context: number, batch: number) => Need} Formula */

/** @type {Formula} */
function vllm(plan, card, { split, stages }, context, batch) {
  const { model } = plan;
  const k = plan.data.constants;
  const chunk = k.VLLM_PREFILL_TOKENS;
  const sampler = k.VLLM_SAMPLER_BYTES * Math.max(card.sequences, batch) * model.vocab;
  const trial = Math.max(sampler, (chunk * model.passBytes) / split);
  const other = split * stages > 1 ? card.parallelOtherGib : k.VLLM_OTHER_GIB;
  return {
    weights: load(plan).bytes / (split * stages) / k.GIB,
    cache: (cacheBytes(plan, context, { chunk, split }) * batch) / stages / k.GIB,
    optimizer: 0,
    working: trial / k.GIB + other + k.VLLM_GRAPHS_GIB,
  };
}

/** @type {Formula} */
function llamaCpp(plan, _card, { stages }, context, batch) {
  const k = plan.data.constants;
  const chunk = k.LLAMA_CPP_PREFILL_TOKENS;
  const buffer = k.LLAMA_CPP_BUFFER_BYTES * chunk * Math.max(plan.model.vocab, context);
  return {
    weights: load(plan).bytes / stages / k.GIB,
    cache: (cacheBytes(plan, context, { chunk }) * batch) / stages / k.GIB,
    optimizer: 0,
    working: buffer / k.GIB + k.RUNTIME_GIB,
  };
}

/** @type {Formula} */
function transformers(plan, _card, { stages }, context, batch) {
  const k = plan.data.constants;
  return {
    weights: load(plan).bytes / stages / k.GIB,
    cache: (expandedCacheBytes(plan, context) * batch) / stages / k.GIB,
    optimizer: 0,
    working: (context * batch * plan.model.passBytes) / k.GIB + k.RUNTIME_GIB,
  };
}

/** @type {Formula} */
function training(plan, _card, { stages }, context, batch) {
  const { job, model } = plan;
  const k = plan.data.constants;
  const [tokenBytes, optimizerBytes, gradients] = model.training[`${job.task}/${job.recipe}`];
  const weights = load(plan).bytes / stages / k.GIB;
  const optimizer = optimizerBytes / stages / k.GIB;
  const peak = Math.max(context * batch * tokenBytes, gradients / stages);
  const working = (peak + (stages > 1 ? model.gatheredBytes : 0)) / k.GIB + k.TRAINING_RUNTIME_GIB;
  return {
    weights,
    cache: 0,
    optimizer,
    working,
    low: weights + optimizer + working * k.TRAINING_LOW_WORKING,
    high: (weights + optimizer) * k.TRAINING_HIGH_RESIDENT + working * k.TRAINING_HIGH_WORKING,
  };
}

/** @type {Record<string, Formula>} */
const ENGINES = { vllm, "llama.cpp": llamaCpp, transformers };

/** @type {Formula} */
export function needOf(plan, ...rest) {
  return (plan.job.recipe ? training : ENGINES[plan.job.engine])(plan, ...rest);
}

/** @param {Need} need */
export function totalOf(need) {
  return need.weights + need.cache + need.optimizer + need.working;
}
