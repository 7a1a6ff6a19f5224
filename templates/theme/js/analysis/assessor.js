/** assessor.py: does a set-up run the work, does it fit, and how fast is it. No prices. */

import { engineFor } from "./engines.js";
import { cardsOf, fitOf, kindsOf, setupOf } from "./memory.js";
import { placedSpeeds } from "./offload.js";
import { min, range, sorted } from "./order.js";
import { imageSpeed, ofJob, slowdown } from "./speeds.js";
import { supportOf } from "./support.js";

/** @import {Assessment, Data, Gpu, Host, ImagePlan, Plan, Setup} from "./types.js" */

/** @type {(data: Data, plan: Plan | ImagePlan, setup: Setup) => boolean} */
export const divides = (data, plan, setup) => engineFor(data, plan).layout(setup) !== null;

/**
 * The fewest cards that hold the work, even tightly; failing that, the most allowed.
 * @type {(data: Data, plan: Plan | ImagePlan, gpu: Gpu, host: Host | null) => Setup}
 */
export function smallest(data, plan, gpu, host) {
  const engine = engineFor(data, plan);
  const setups = range(1, plan.image ? 1 : data.constants.setup.HOST_CARDS)
    .map((count) => setupOf(gpu, count, host))
    .filter((setup) => engine.layout(setup));
  const holding = setups.find((setup) => fitOf(data, engine.place(setup)[1]) !== "too-big");
  return holding ?? setups[setups.length - 1];
}

/**
 * The set-up is one that `divides` the work.
 * @type {(data: Data, plan: Plan | ImagePlan, setup: Setup) => Assessment}
 */
export function assess(data, plan, setup) {
  const engine = engineFor(data, plan);
  const [layout, memory] = engine.place(setup);
  const [fit, support] = [fitOf(data, memory), supportOf(data, plan, setup, engine.mixesVendors)];
  const lacks = (plan.image && plan.workload?.cards[setup.gpu.place].lacks) || [];
  const physical = lacks.length ? "feature" : fit === "too-big" ? "memory" : null;
  /** @type {Assessment} */
  const found = {
    ...{ plan, setup, engine, layout, memory, fit, support, lacks },
    obstacle: support.status === "unsupported" ? "software" : physical,
    ...{ speeds: {}, speed: null, slowdown: null, caveats: [] },
  };
  if (found.obstacle) return found;
  if (plan.image) {
    const denoising = min(kindsOf(setup), (gpu) => -gpu.usableGib);
    found.slowdown = slowdown(data, plan, layout);
    found.speed = imageSpeed(data, plan, denoising, found.slowdown);
  } else {
    const placed = layout.parts.length || setup.beside.length;
    found.speeds = placed
      ? placedSpeeds(data, plan, setup, layout)
      : ofJob(data, plan, setup.gpu, layout);
    const { training, generation, throughput } = found.speeds;
    found.speed = training ?? (plan.job.batch === 1 ? generation : throughput) ?? null;
  }
  return { ...found, caveats: gravestFirst(data, caveatsOf(data, found)) };
}

/** @type {(data: Data, caveats: string[]) => string[]} */
export const gravestFirst = (data, caveats) => sorted(caveats, (each) => -data.caveats[each].tier);

/** @type {(data: Data, found: Assessment) => string[]} */
function caveatsOf(data, { plan, setup, engine, fit, support, speeds, speed }) {
  const { gpu } = setup;
  const ofWorkload = (plan.image && plan.workload?.cards[gpu.place].caveats) || [];
  const few = cardsOf(setup).length <= data.constants.setup.MAX_UNLINKED_CARDS;
  const isWellLinked = few || (!setup.beside.length && gpu.hasSwitchedLink);
  const applies = {
    "tight-fit": fit === "tight" && !engine.spills,
    offloaded: fit === "offloaded",
    unmeasured: speed && ofWorkload.includes("unmeasured"),
    "no-fast-link": !engine.takesTurns && !isWellLinked,
    "too-slow": speeds.generation && speeds.generation.mid < data.thresholds.usable_tokens_per_s,
    "partial-support": support.status === "partial" && support.accelerated !== false,
    "support-ending": support.status === "legacy" || gpu.driverEnded,
    "unconfirmed-support":
      support.status === "unknown" || ofWorkload.includes("unconfirmed-support"),
    "unconfirmed-feature": ofWorkload.includes("unconfirmed-feature"),
    "missing-feature": ofWorkload.includes("missing-feature"),
  };
  return Object.entries(applies).flatMap(([caveat, holds]) => (holds ? caveat : []));
}
