/**
 * queries.py: the entry point of this folder. Nothing here touches the page.
 *
 *     const plan = planFor(data, { model: "qwen3-32b", engine: "llama.cpp" });
 *     rank(data, rowsFor(data, plan, "buy", { audience: "desk" }), "value", 2000).pick;
 *     rowNamed(data, plan, gpuNamed(data, "rtx-3090"), { count: 1, host }, "buy").estimate;
 */

import { assess, divides, smallest } from "./assessor.js";
import { price } from "./cost.js";
import { setupOf } from "./memory.js";
import { options } from "./search.js";

export { planFor } from "./plan.js";
export { rank } from "./rank.js";
export { remedies } from "./remedies.js";

/** @import {Data, Gpu, Host, ImagePlan, Mode, Plan, Row} from "./types.js" */

/**
 * @typedef {object} Machine What a caller says of the set-up, besides its GPU.
 * @property {number | null} [count] Without one, the fewest cards that hold the work.
 * @property {number | null} [replicas]
 * @property {Host | null} [host]
 * @property {Gpu[]} [beside]
 * @property {boolean} [cardsOnly]
 */

/**
 * In its usual size, unless another is given.
 * @type {(data: Data, id: string, memoryGb?: number | null) => Gpu | undefined}
 */
export const gpuNamed = (data, id, memoryGb) =>
  data.gpus.find((gpu) => gpu.id === id && gpu.memoryGb === (memoryGb ?? gpu.usualGb));

/**
 * Null if the work cannot be divided among these cards.
 * @type {(data: Data, plan: Plan | ImagePlan, gpu: Gpu, machine: Machine, mode?: Mode) => Row | null}
 */
export function rowNamed(data, plan, gpu, machine, mode = "rent") {
  const { count, replicas, host = null, beside: others = [], cardsOnly } = machine;
  const beside = others.filter(({ id }) => id !== gpu.id);
  const alike = (count ?? 1) + others.length - beside.length;
  const setup =
    count || replicas || others.length
      ? { gpu, count: alike, beside, host, replicas: replicas ?? 1 }
      : smallest(data, plan, gpu, host);
  return divides(data, plan, setup)
    ? price(data, assess(data, plan, setup), mode, cardsOnly)
    : null;
}

/**
 * The set-ups of each advised GPU; with a count, of those that can use exactly that many cards.
 * @param {Data} data
 * @param {Plan | ImagePlan} plan
 * @param {Mode} mode
 * @param {Machine & {audience?: string | null}} [machine]
 */
export function rowsFor(data, plan, mode, { audience, count, host = null, cardsOnly } = {}) {
  return data.gpus
    .filter((gpu) => gpu.memoryGb === gpu.usualGb && !gpu.announced)
    .filter((gpu) => !audience || gpu.audiences.includes(audience))
    .filter((gpu) => !count || divides(data, plan, setupOf(gpu, count, host)))
    .flatMap((gpu) => options(data, plan, gpu, mode, host, count))
    .map((found) => price(data, found, mode, cardsOnly));
}
