/** sizing/engines/llama_cpp.py and layer_split.py. */

import { LanguageEngine, placeholder, repository, shellLine } from "./engine.js";
import { GIB, kvBytes, textBytes, weightBytes } from "./footprint.js";
import { beside, cardsOf, fitOf, layoutOf, on } from "./memory.js";
import { bisect, min, sorted, sum } from "./order.js";
import { splitOf } from "./plan.js";

/** @import {Gpu, Layout, Memory, Part, Setup} from "./types.js" */

export class LlamaCpp extends LanguageEngine {
  mixesVendors = true;

  get loadedBytes() {
    return weightBytes(this.plan) - textBytes(this.plan).lookup;
  }

  /** @type {(gpu: Gpu, layout: Layout) => {weightsGib: number, kvCacheGib: number, workingGib: number}} */
  need(_gpu, { stages }) {
    const { data, plan } = this;
    const { PREFILL_TOKENS, BUFFER_BYTES } = data.constants.llama_cpp;
    const buffer = BUFFER_BYTES * PREFILL_TOKENS * Math.max(plan.model.vocab, plan.job.context);
    return {
      weightsGib: this.loadedBytes / stages / GIB,
      kvCacheGib: (kvBytes(data, plan, PREFILL_TOKENS) * plan.job.batch) / stages / GIB,
      workingGib: buffer / GIB + data.constants.base.RUNTIME_GIB,
    };
  }

  /** @type {(setup: Setup) => [Layout, Memory]} */
  place(setup) {
    const [even, asked, mixed] = [super.place(setup), splitOf(this.plan), setup.beside.length > 0];
    const spills = asked || mixed || fitOf(this.data, even[1]) === "too-big";
    const offloads = setup.host && !setup.gpu.isUnified && spills;
    if (!offloads && !mixed) return even;
    const layers = new Layers(this, setup);
    const [whole, experts] = offloads ? (asked ?? layers.best()) : [0, 0];
    return whole || experts || mixed ? layers.place(whole, experts) : even;
  }

  /** @type {(gpu: Gpu, layout: Layout) => string} */
  command(_gpu, layout) {
    const { job, format, model } = this.plan;
    const { PREFILL_TOKENS, MAX_SLOTS } = this.data.constants.llama_cpp;
    const gguf = format.covers === "text" && repository(this.plan);
    const cache = job.kv_cache === "fp16" ? "f16" : job.kv_cache;
    const slots = Math.min(job.batch, MAX_SLOTS);
    const shares = layout.parts.map((part) => part.layers);
    return shellLine(["llama-server"], {
      "--hf-repo": gguf && `${gguf}:${format.id.toUpperCase()}`,
      "--model": !gguf && placeholder(this.plan, ".gguf"),
      "--no-mmproj": Boolean(gguf && model.params.vision),
      "--ctx-size": job.context * slots,
      "--parallel": slots,
      "--n-gpu-layers": layout.hostLayers ? sum(shares) : "all",
      "--n-cpu-moe": layout.cpuMoeLayers || null,
      "--split-mode": layout.devices > 1 ? "layer" : "none",
      "--tensor-split": shares.length > 1 && shares.join(","),
      "--flash-attn": "on",
      "--cache-type-k": cache,
      "--cache-type-v": cache,
      "--ubatch-size": PREFILL_TOKENS,
    });
  }
}

/** A job in GiB, on one set-up. `shared`, `experts` and `cache` are those of one layer. */
class Layers {
  /**
   * @param {LlamaCpp} engine
   * @param {Setup} setup
   */
  constructor(engine, setup) {
    const [need, bytes] = [engine.need(setup.gpu, layoutOf()), textBytes(engine.plan)];
    this.data = engine.data;
    this.host = setup.host;
    this.count = engine.plan.model.layers;
    this.output = bytes.output / GIB;
    this.lookup = bytes.lookup / GIB;
    this.shared = (need.weightsGib - bytes.experts / GIB - this.output) / this.count;
    this.experts = bytes.experts / GIB / this.count;
    this.cache = need.kvCacheGib / this.count;
    this.working = need.workingGib;
    const cards = sorted(cardsOf(setup), (gpu) => [-gpu.bandwidth, gpu.id]);
    /** @type {Gpu[]} */
    this.devices = cards.flatMap((gpu) => Array(gpu.devices).fill(gpu));
  }

  best() {
    const most = this.experts ? this.count : 0;
    /** @type {(step: number) => [number, number]} */
    const split = (step) => [Math.max(0, step - most), Math.min(step, most)];
    return split(bisect(most + this.count + 1, (step) => this.#fill(...split(step), 1).holds));
  }

  /** @type {(whole: number, experts: number) => [Layout, Memory]} */
  place(whole, experts) {
    /** @type {number[]} */
    const levels = this.data.constants.layer_split.FILL_LEVELS;
    const level = levels.find((each) => this.#fill(whole, experts, each).holds) ?? 1;
    const { parts, memories } = this.#fill(whole, experts, level);
    const layout = {
      ...layoutOf(1, parts.length),
      parts,
      hostLayers: whole,
      cpuMoeLayers: experts,
    };
    const fullest = min(memories, ({ load }) => -load);
    if (!whole && !experts) return [layout, fullest];
    const end = this.count + 1;
    const hostGib = sum(this.#span(0, end, 0)) - sum(this.#span(whole, end, experts)) + this.lookup;
    return [layout, beside(this.data, fullest, hostGib, this.host?.ramGb)];
  }

  /** @type {(start: number, stop: number, expertsInRam: number) => number[]} */
  #span(start, stop, expertsInRam) {
    const end = Math.min(stop, this.count);
    const layers = Math.max(0, end - start);
    const withExperts = Math.max(0, end - Math.max(start, expertsInRam));
    const output = start <= this.count && this.count < stop ? this.output : 0;
    return [layers * this.shared + withExperts * this.experts + output, layers * this.cache];
  }

  /** @type {(whole: number, experts: number, level: number) => {parts: Part[], memories: Memory[], holds: boolean}} */
  #fill(whole, experts, level) {
    const staged = this.data.constants.layer_split.STAGED_SHARE * (this.shared + this.experts);
    const workingGib = this.working + (whole || experts ? staged : 0);
    const parts = [];
    const memories = [];
    let start = whole;
    for (const [at, gpu] of this.devices.entries()) {
      const [left, room] = [this.count + 1 - start, gpu.usableGib * level - workingGib];
      const overflows = (/** @type {number} */ more) =>
        sum(this.#span(start, start + more + 1, experts)) > room;
      const layers = at === this.devices.length - 1 ? left : bisect(left, overflows);
      const [weightsGib, kvCacheGib] = this.#span(start, start + layers, experts);
      const memory = on({ weightsGib, kvCacheGib, workingGib }, gpu);
      const layersWithoutExperts = Math.max(0, Math.min(start + layers, experts) - start);
      parts.push({ gpu, layers, layersWithoutExperts, totalGib: memory.totalGib });
      memories.push(memory);
      start += layers;
    }
    return { parts, memories, holds: memories.every(({ load }) => load <= level) };
  }
}
