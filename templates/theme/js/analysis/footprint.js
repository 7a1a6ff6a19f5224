/** sizing/footprint.py: the bytes that a model's weights and cache take. */

import { sum } from "./order.js";

/** @import {Data, Format, Model, Plan, Terms} from "./types.js" */
/** @typedef {{model: Model, format: Format, engine: {id: string}}} Load */

export const GIB = 2 ** 30;

/** @param {Load} load */
export function textBytes({ model, format, engine }) {
  const { params } = model;
  const rest = format.covers === "text" ? format.bits : format.engines[engine.id].restBits;
  const linear = format.covers === "experts" ? rest : format.bits;
  const stored = format.id === model.nativeFormat ? model.nativeBits : {};
  const output = (params.lm_head || params.embedding) * (format.outputBits || rest);
  const shared =
    output +
    params.attention * (stored.attention ?? linear) +
    params.dense_mlp * (stored.dense_mlp ?? linear) +
    params.other * rest;
  return {
    lookup: (model.lookupParams * rest) / 8,
    shared: shared / 8,
    experts: (params.experts * (stored.experts ?? format.bits)) / 8,
    output: output / 8,
  };
}

/** @param {Load} load */
export function weightBytes(load) {
  const { model, format, engine } = load;
  const { restBits, overhead } = format.engines[engine.id];
  const { lookup, shared, experts } = textBytes(load);
  const textOnly = format.covers === "text" || ["llama.cpp", "mlx"].includes(engine.id);
  const vision = textOnly ? 0 : (model.params.vision * restBits) / 8;
  return (lookup + shared + experts + vision) * overhead;
}

/** @type {(plan: Plan, batch: number) => number} */
export function readBytesPerToken(plan, batch) {
  const { shared, experts } = textBytes(plan);
  return shared + experts * (1 - (1 - plan.model.expertShare) ** batch);
}

/** @type {(data: Data, plan: Plan) => number} */
export const bytesPerValue = (data, { job }) => data.constants.job.KV_BYTES_PER_VALUE[job.kv_cache];

/** @type {(data: Data, plan: Plan, prefillChunk: number) => number} */
export function kvBytes(data, plan, prefillChunk) {
  const { model, job } = plan;
  const [full, sliding, state] = model.cacheTerms[1];
  const values = full * job.context + sliding * Math.min(job.context, model.window + prefillChunk);
  return values * bytesPerValue(data, plan) + state;
}

/** @type {(terms: Terms, depth: number) => number} */
export const atDepth = (terms, depth) =>
  sum(terms.map(([each, reach]) => each * Math.min(depth, reach || depth)));

/** @type {(data: Data, plan: Plan, depth: number, shards?: number) => number} */
export function kvReadBytes(data, plan, depth, shards = 1) {
  const { readTerms, cacheTerms } = plan.model;
  return atDepth(readTerms[shards], depth) * bytesPerValue(data, plan) + cacheTerms[shards][2];
}
