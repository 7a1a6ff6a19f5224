/** speed/demand.py: what a job asks of each device. */

import { atDepth, kvReadBytes, readBytesPerToken } from "./footprint.js";

/** @import {Data, Plan} from "./types.js" */
/** @typedef {Record<string, number>} Demand */

/** The passes through a plan's model, on `shards` devices that work at the same time. */
export class Passes {
  /**
   * @param {Data} data
   * @param {Plan} plan
   */
  constructor(data, plan, shards = 1, acceleration = 1) {
    const { params, expertShare, activeParams, lookupParams } = plan.model;
    const experts = 2 * params.experts * expertShare;
    this.data = data;
    this.plan = plan;
    this.shards = shards;
    this.outputFlops = 2 * (params.lm_head || params.embedding);
    const rest = 2 * (activeParams - lookupParams) - experts - this.outputFlops;
    const narrowing = plan.format.covers === "experts" ? 1 : acceleration;
    this.expertFlops = experts / acceleration;
    this.flops = rest / narrowing + this.expertFlops + this.outputFlops;
  }

  /** @type {(users: number, depth: number, prompts?: number, length?: number) => Demand} */
  step(users, depth, prompts = 0, length = 0) {
    const { data, plan, shards, flops } = this;
    return {
      ...this.#passes(1, users, prompts, length / 2),
      cache: users * kvReadBytes(data, plan, depth, shards),
      sequences: users,
      generating: (users * flops) / shards,
      unpacking: /^(q\d_k|iq\d)/.test(plan.format.id) ? flops / 2 / shards : 0,
      attending: (users * atDepth(plan.model.attentionTerms, depth)) / shards,
    };
  }

  /** @type {(tokens: number, chunk: number) => Demand} */
  prompt(tokens, chunk) {
    return this.#passes(Math.ceil(tokens / chunk), 0, tokens, tokens / 2);
  }

  /** @type {(sequences: number, context: number) => Demand} */
  training(sequences, context) {
    const passes = this.data.constants.demand.TRAINING_PASSES;
    const tokens = passes * sequences * context;
    const alone = new Passes(this.data, this.plan).#passes(passes, 0, tokens, context / 2);
    return { ...alone, link: (alone.weights * (this.shards - 1)) / this.shards };
  }

  /** @type {(passes: number, users: number, bulk: number, depth: number) => Demand} */
  #passes(passes, users, bulk, depth) {
    const { plan, shards } = this;
    const { model } = plan;
    const layers = passes * model.layers;
    const values = (users + bulk) * model.layers * model.hidden;
    const weights = (passes * readBytesPerToken(plan, Math.ceil(users || bulk / passes))) / shards;
    return {
      weights,
      narrow_weights: plan.format.bits < this.data.constants.demand._NARROW_BITS ? weights : 0,
      passes,
      activations: (bulk * model.layers * model.passBytes) / shards,
      layers,
      routed_layers: model.expertShare ? layers : 0,
      recurrent_layers: passes * model.recurrentLayers,
      matrices: (bulk * (this.flops - (plan.job.recipe ? 0 : this.outputFlops))) / shards,
      experts: (bulk * this.expertFlops) / shards,
      attention: (bulk * atDepth(model.attentionTerms, depth)) / shards,
      recurrence: (bulk * model.cacheTerms[1][2]) / shards,
      exchanges: shards > 1 ? layers : 0,
      link: (values * this.data.constants.demand.LINK_BYTES_PER_VALUE * (shards - 1)) / shards,
    };
  }
}
