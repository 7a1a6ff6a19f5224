/** sizing/engines/diffusers.py: image and video pipelines, and the training of their LoRAs. */

import { beside, cardsOf, isPossible, layoutOf, on, usableRamGib } from "./memory.js";
import { sorted } from "./order.js";

/** @import {Data, ImagePlan, Layout, Memory, Setup} from "./types.js" */

export class Diffusers {
  takesTurns = true;

  /**
   * @param {Data} data
   * @param {ImagePlan} plan
   */
  constructor(data, plan) {
    this.data = data;
    this.plan = plan;
    this.spills = Boolean(plan.image.parts);
  }

  /** @param {Setup} setup */
  layout(setup) {
    const most = this.plan.trains ? 1 : 2;
    return isPossible(setup) && cardsOf(setup).length <= most ? layoutOf() : null;
  }

  /** @type {(setup: Setup) => [Layout, Memory]} */
  place(setup) {
    const [gpu, ...others] = sorted(cardsOf(setup), (each) => -each.usableGib);
    const { loadedGib = 0, peakGib, parts } = this.plan.image;
    const whole = on({ weightsGib: loadedGib, workingGib: peakGib - loadedGib }, gpu);
    if (whole.totalGib <= whole.budgetGib || !parts) return [layoutOf(), whole];
    const { denoiserGib, totalGib } = parts;
    const moved = others.some((each) => totalGib - denoiserGib <= each.usableGib);
    const least = Math.min(whole.workingGib, this.plan.model.leastGib ?? Infinity);
    const room = whole.budgetGib - least;
    const weightsGib = Math.min(denoiserGib, Math.max(0, room));
    const workingGib = room > 0 && room < denoiserGib ? whole.budgetGib - weightsGib : least;
    const memory = on({ weightsGib, workingGib }, gpu);
    const streamed = 1 - weightsGib / denoiserGib;
    /** @type {Layout} */
    const layout = { ...layoutOf(), encoders: moved ? "second-card" : "ram", streamed };
    if (moved && !streamed) return [layout, memory];
    const hostGib = (moved ? denoiserGib : totalGib) * this.data.constants.diffusers.RAM_PER_WEIGHT;
    const ramGb = gpu.isUnified ? gpu.memoryGb : setup.host?.ramGb;
    return [layout, beside(this.data, memory, hostGib, ramGb)];
  }
}

export class LoraTrainer extends Diffusers {
  /** @type {(setup: Setup) => [Layout, Memory]} */
  place({ gpu, host }) {
    const { data } = this;
    const { model, image: run } = this.plan;
    const memory = on({ weightsGib: 0, workingGib: run.peakGib }, gpu);
    if (!run.offloads) return [layoutOf(), memory];
    const parts = model.setups.find(({ id }) => id === model.defaultSetup)?.parts;
    const swapped = parts
      ? parts.denoiserGib * data.constants.diffusers.RAM_PER_WEIGHT
      : run.peakGib;
    const hostGib = run.ramGb ? usableRamGib(data, run.ramGb) : swapped;
    return [layoutOf(), beside(data, memory, hostGib, host?.ramGb)];
  }
}
