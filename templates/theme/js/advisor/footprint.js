/** The bytes of a job's weights and cache, as in analysis/footprint.py. */

/** @import {Plan} from "./types.js" */

/** @param {Plan} plan */
export function load({ job, model }) {
  const [bytes, shared, experts, splits] = model.loads[`${job.engine}/${job.weights}`];
  return { bytes, shared, experts, splits };
}

/**
 * The cache of one sequence, on one of the `split` devices that share each layer.
 * @param {Plan} plan
 * @param {number} context
 */
export function cacheBytes({ data, job, model }, context, { chunk = 0, split = 1 } = {}) {
  const [full, sliding, stateBytes] = model.cache[split];
  const values = full * context + sliding * Math.min(context, model.window + chunk);
  return values * data.kvBytes[job.kv_cache] + stateBytes;
}

/**
 * The same in an engine that caches each head's keys and values, not the latent vector.
 * @param {Plan} plan
 * @param {number} context
 */
export function expandedCacheBytes(plan, context) {
  const values = plan.model.expandedValues;
  if (values === null) return cacheBytes(plan, context);
  return values * context * plan.data.kvBytes[plan.job.kv_cache];
}

/**
 * The weights that one pass reads for this many tokens.
 * @param {Plan} plan
 * @param {number} tokens
 */
export function readBytes(plan, tokens) {
  const { shared, experts } = load(plan);
  const idle = plan.model.idleExpertShare;
  return idle === null ? shared : shared + experts * (1 - idle ** tokens);
}
