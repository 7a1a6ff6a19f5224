/** sizing/engines/base.py: what every engine can say of the job that it was made for. */

import { weightBytes } from "./footprint.js";
import { cardsOf, fitOf, isPossible, kindsOf, layoutOf, on } from "./memory.js";
import { bisect, min, sum } from "./order.js";
import { withJob } from "./plan.js";

/** @import {Data, Gpu, Layout, Memory, Need, Plan, Setup} from "./types.js" */

/**
 * @typedef {object} Engine
 * @property {boolean} takesTurns
 * @property {boolean} [mixesVendors]
 * @property {boolean} [spills]
 * @property {(setup: Setup) => Layout | null} layout
 * @property {(setup: Setup) => [Layout, Memory]} place
 * @property {(gpu: Gpu, layout: Layout) => string | null} [command]
 * @property {(setup: Setup) => number} [longestContext]
 * @property {(setup: Setup) => number} [mostUsers]
 * @property {(gpu: Gpu, layout: Layout, depth: number) => number} [runningUsers]
 */

export class LanguageEngine {
  takesTurns = true;

  /**
   * @param {Data} data
   * @param {Plan} plan
   */
  constructor(data, plan) {
    this.data = data;
    this.plan = plan;
  }

  get loadedBytes() {
    return weightBytes(this.plan);
  }

  /** @type {(gpu: Gpu, layout: Layout) => Memory} */
  memory(gpu, layout) {
    return on(this.need(gpu, layout), gpu);
  }

  /** @type {(gpu: Gpu, layout: Layout) => Need} */
  need(_gpu, _layout) {
    throw new Error("Each engine has its own need.");
  }

  /** @type {(devices: number) => Layout | null} */
  divide(devices) {
    return layoutOf(1, devices);
  }

  /** @param {Setup} setup */
  layout(setup) {
    const cards = cardsOf(setup);
    if (!isPossible(setup)) return null;
    const found = this.divide(sum(cards.map((gpu) => gpu.devices)));
    if (found && found.stages <= this.plan.model.layers) return found;
    return cards.length === 1 ? layoutOf() : null;
  }

  /** @type {(setup: Setup) => [Layout, Memory]} */
  place(setup) {
    const layout = /** @type {Layout} */ (this.layout(setup));
    const each = kindsOf(setup).map((gpu) => this.memory(gpu, layout));
    return [layout, min(each, ({ load }) => -load)];
  }

  /** @param {Setup} setup */
  longestContext(setup) {
    return this.#largest(setup, "context", this.plan.model.maxContext);
  }

  /** @param {Setup} setup */
  mostUsers(setup) {
    return this.#largest(setup, "batch", this.data.constants.plan.MAX_COUNT);
  }

  /** @type {(setup: Setup, field: string, limit: number) => number} */
  #largest(setup, field, limit) {
    const Same = /** @type {typeof LanguageEngine} */ (this.constructor);
    return bisect(limit, (at) => {
      const plan = withJob(this.plan, { [field]: at + 1 });
      return fitOf(this.data, new Same(this.data, plan).place(setup)[1]) === "too-big";
    });
  }
}

/** @type {(plan: Plan) => string | undefined} */
export const repository = ({ model: { repositories }, format: { id } }) =>
  repositories[id] ?? (id === "fp16" ? repositories.bf16 : undefined);

/** @type {(plan: Plan, suffix?: string) => string} */
export const placeholder = ({ format }, suffix = "") =>
  `YOUR_${format.id.toUpperCase()}_WEIGHTS${suffix}`;

/**
 * A flag that is true takes no value, and one that is false or missing is left out.
 * @param {string[]} words
 * @param {Record<string, unknown>} flags
 */
export function shellLine(words, flags) {
  const given = Object.entries(flags).filter(([, value]) => (value ?? false) !== false);
  return [...words, ...given.flatMap(([flag, value]) => (value === true ? flag : [flag, value]))]
    .map(String)
    .map((word) => (/^[\w@%+=:,./-]+$/.test(word) ? word : `'${word.replaceAll("'", `'"'"'`)}'`))
    .join(" ");
}
