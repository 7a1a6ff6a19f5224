/** sizing/engines/: an object for each engine. */

import { Diffusers, LoraTrainer } from "./diffusers.js";
import { LanguageEngine, placeholder, repository, shellLine } from "./engine.js";
import { bytesPerValue, GIB, kvBytes, textBytes, weightBytes } from "./footprint.js";
import { LlamaCpp } from "./llama-cpp.js";
import { layoutOf, on } from "./memory.js";
import { bisect } from "./order.js";

/** @import {Data, Gpu, ImagePlan, Layout, Memory, Need, Plan} from "./types.js" */

/** @type {(data: Data, plan: Plan | ImagePlan) => import("./engine.js").Engine} */
export function engineFor(data, plan) {
  if (plan.image) return new (plan.trains ? LoraTrainer : Diffusers)(data, plan);
  /** @type {Record<string, typeof LanguageEngine>} */
  const inference = { vllm: Vllm, "llama.cpp": LlamaCpp, mlx: Mlx, transformers: Transformers };
  return new (plan.job.recipe ? Trainer : inference[plan.engine.id])(data, plan);
}

class Vllm extends LanguageEngine {
  takesTurns = false;

  /** @type {(gpu: Gpu, layout: Layout) => Memory} */
  memory(gpu, layout) {
    const { context, batch, input_tokens, output_tokens } = this.plan.job;
    const request = (input_tokens ?? 0) + (output_tokens ?? 0) || context;
    const pool = this.#holding(gpu, layout, request, batch);
    const longest = request < context ? this.#holding(gpu, layout, context, 1) : pool;
    return longest.totalGib > pool.totalGib ? longest : pool;
  }

  /** @type {(gpu: Gpu, layout: Layout, depth: number) => number} */
  runningUsers(gpu, layout, depth) {
    const { context, batch } = this.plan.job;
    if (this.#holding(gpu, layout, context, 1).load > 1) return 0;
    return bisect(batch, (at) => this.#holding(gpu, layout, Math.floor(depth), at + 1).load > 1);
  }

  /** @type {(gpu: Gpu, layout: Layout, context: number, batch: number) => Memory} */
  #holding(gpu, layout, context, batch) {
    const { marginGib } = gpu.vllm;
    const most = marginGib ? 1 - marginGib / Math.max(gpu.usableGib, marginGib) : 1;
    return on(
      this.need(gpu, layout, context, batch),
      gpu,
      Math.min(this.plan.job.utilization, most),
    );
  }

  /** @type {(gpu: Gpu, batch: number) => number} */
  batchedTokens(gpu, batch) {
    return Math.max(gpu.vllm.batchedTokens || this.data.constants.vllm.BATCHED_TOKENS, batch);
  }

  /** @param {Gpu} gpu */
  dtype(gpu) {
    return this.data.onCards[this.plan.way.cards[gpu.place]].dtype;
  }

  /** @type {(gpu: Gpu, layout: Layout, context?: number, batch?: number) => Need} */
  need(gpu, { tensorParallel, stages, devices }, context = 1, batch = 1) {
    const { model } = this.plan;
    const { SAMPLER_BYTES, SEQUENCES, OTHER_GIB, GRAPHS_GIB } = this.data.constants.vllm;
    const [chunk, widening] = [
      this.batchedTokens(gpu, batch),
      this.dtype(gpu) === "float32" ? 2 : 1,
    ];
    const [full, sliding, state] = model.cacheTerms[tensorParallel];
    const held = Math.min(context * batch, model.window * batch + (stages + 1) * chunk);
    const values = full * context * batch + sliding * held;
    const cache = values * bytesPerValue(this.data, this.plan) * widening + state * batch;
    const sampler = SAMPLER_BYTES * Math.max(gpu.vllm.sequences || SEQUENCES, batch) * model.vocab;
    const trial = Math.max(sampler, (chunk * model.passBytes * widening) / tensorParallel);
    return {
      weightsGib: (this.loadedBytes * widening) / devices / GIB,
      kvCacheGib: cache / stages / GIB,
      workingGib: trial / GIB + (devices > 1 ? gpu.vllm.parallelOtherGib : OTHER_GIB) + GRAPHS_GIB,
    };
  }

  /** @param {number} devices */
  divide(devices) {
    const sizes = this.plan.model.tensorParallelSizes[this.plan.format.groupSize];
    const size = sizes.includes(devices) ? devices : sizes[sizes.length - 1];
    return devices % size ? null : layoutOf(size, devices / size);
  }

  /** @type {(gpu: Gpu, layout: Layout) => string} */
  command(gpu, layout) {
    const { plan } = this;
    const { job } = plan;
    const gguf = plan.format.covers === "text";
    const weights = gguf ? placeholder(plan, ".gguf") : (repository(plan) ?? placeholder(plan));
    return shellLine(["vllm", "serve", weights], {
      "--max-model-len": job.context,
      "--max-num-seqs": job.batch,
      "--max-num-batched-tokens": this.batchedTokens(gpu, job.batch),
      "--tensor-parallel-size": layout.tensorParallel,
      "--pipeline-parallel-size": layout.stages > 1 && layout.stages,
      "--gpu-memory-utilization": job.utilization === 1 ? "1.0" : job.utilization,
      "--dtype": this.dtype(gpu),
      "--kv-cache-dtype": job.kv_cache === "fp16" ? "auto" : job.kv_cache,
      "--language-model-only": plan.model.params.vision > 0,
    });
  }
}

class Mlx extends LanguageEngine {
  need() {
    const { data, plan } = this;
    const { model, job } = plan;
    const chunk = Math.min(job.context, data.constants.mlx.PREFILL_TOKENS);
    const expanded = model.limits.mlx.includes("expanded-cache") && model.expandedValues;
    const cache = expanded
      ? expanded * job.context * bytesPerValue(data, plan)
      : kvBytes(data, plan, chunk);
    return {
      weightsGib: this.loadedBytes / GIB,
      kvCacheGib: (cache * job.batch) / GIB,
      workingGib: (chunk * model.passBytes) / GIB + data.constants.base.RUNTIME_GIB,
    };
  }

  divide() {
    return null;
  }

  command() {
    return shellLine(["mlx_lm.server"], {
      "--model": repository(this.plan) ?? placeholder(this.plan),
      "--decode-concurrency": this.plan.job.batch,
      "--prompt-concurrency": 1,
      "--prefill-step-size": this.data.constants.mlx.PREFILL_TOKENS,
      "--prompt-cache-size": 0,
    });
  }
}

class Transformers extends LanguageEngine {
  get loadedBytes() {
    const { plan } = this;
    const unquantised = 2 * plan.model.params.experts - textBytes(plan).experts;
    return weightBytes(plan) + (plan.way.skipsExperts ? unquantised : 0);
  }

  /** @type {(gpu: Gpu, layout: Layout) => Need} */
  need(_gpu, { stages }) {
    const { data, plan } = this;
    const { context, batch } = plan.job;
    return {
      weightsGib: this.loadedBytes / stages / GIB,
      kvCacheGib: (kvBytes(data, plan, 0) * batch) / stages / GIB,
      workingGib: (context * batch * plan.model.passBytes) / GIB + data.constants.base.RUNTIME_GIB,
    };
  }
}

class Trainer extends Transformers {
  takesTurns = false;

  /** @type {(gpu: Gpu, layout: Layout) => Need} */
  need(_gpu, { devices }) {
    const { model, job } = this.plan;
    const { trainer } = this.data.constants;
    const [state, gradients, activations] = model.training[`${job.task}/${job.recipe}`];
    const gathered = devices > 1 ? trainer.GATHERED_LAYERS * model.layerBytes : 0;
    const working = Math.max(job.context * job.batch * activations, gradients / devices) + gathered;
    const [weightsGib, optimizerGib] = [this.loadedBytes / devices / GIB, state / devices / GIB];
    const workingGib = working / GIB + trainer.STEP_RUNTIME_GIB;
    const resident = weightsGib + optimizerGib;
    const lowGib = resident + workingGib * trainer.LOW_WORKING;
    const highGib = resident * trainer.HIGH_RESIDENT + workingGib * trainer.HIGH_WORKING;
    return { weightsGib, optimizerGib, workingGib, lowGib, highGib };
  }
}
