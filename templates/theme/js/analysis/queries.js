/**
 * The twin's door, as queries.py and survey.py are Python's. Nothing in this folder touches the page.
 *
 *     const plan = planFor(data, { model: "qwen3-32b", engine: "llama.cpp" });
 *     rank(data, rowsFor(data, plan, "buy", { audience: "desk" }), "value", 2000).pick;
 *     rowNamed(data, plan, gpuNamed(data, "rtx-3090"), { count: 1, host }, "buy").estimate;
 */

import { assess, divides, smallest } from "./assessor.js";
import { price } from "./cost.js";
import { setupOf } from "./memory.js";
import { min } from "./order.js";

export { planFor } from "./plan.js";
export { rank } from "./rank.js";
export { remedies } from "./remedies.js";

/** @import {Assessment, Data, Gpu, Host, ImagePlan, Mode, Plan, Row} from "./types.js" */

/**
 * @typedef {object} Machine What a caller says of the set-up, besides its GPU.
 * @property {number | null} [count] Without one, the fewest cards that hold the work.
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
  const { count, host = null, beside: others = [], cardsOnly } = machine;
  const beside = others.filter(({ id }) => id !== gpu.id);
  const setup =
    count || others.length
      ? { gpu, count: (count ?? 1) + others.length - beside.length, beside, host }
      : smallest(data, plan, gpu, host);
  return divides(data, plan, setup)
    ? price(data, assess(data, plan, setup), mode, cardsOnly)
    : null;
}

/**
 * Each advised GPU's smallest set-up or, with a count, those that can use exactly that many cards.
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
    .map((gpu) =>
      count ? assess(data, plan, setupOf(gpu, count, host)) : advised(data, plan, gpu, host),
    )
    .map((found) => price(data, found, mode, cardsOnly));
}

/** @type {(data: Data, plan: Plan | ImagePlan, gpu: Gpu, host: Host | null) => Assessment} */
function advised(data, plan, gpu, host) {
  const found = assessSmallest(data, plan, gpu, host);
  if (found.fit !== "offloaded" || !found.caveats.includes("too-slow")) return found;
  const whole = assessSmallest(data, plan, gpu, null);
  const holds = !whole.obstacle && whole.setup.count <= data.thresholds.max_cards_to_buy;
  return holds ? assess(data, plan, { ...whole.setup, host }) : found;
}

/** @type {typeof advised} */
function assessSmallest(data, plan, { id }, host) {
  const options = data.gpus
    .filter((gpu) => gpu.id === id)
    .map((gpu) => assess(data, plan, smallest(data, plan, gpu, host)));
  const best = min(options, ({ fit, setup }) => [
    fit === "too-big",
    !setup.gpu.purchase,
    fit !== "fits",
  ]);
  return best.fit === "too-big" ? options[options.length - 1] : best;
}
