/** assessor.py: does a set-up run the work, does it fit, and how fast is it. No prices. */

import { engineFor } from "./engines.js";
import { loadOf, scaled, shortfall, withQueue } from "./load.js";
import { cardsOf, fitOf, kindsOf, setupOf } from "./memory.js";
import { placedSpeeds } from "./offload.js";
import { min, range, sorted } from "./order.js";
import { planFor, withJob } from "./plan.js";
import { imageSpeed, ofJob, slowdown } from "./speeds.js";
import { supportOf } from "./support.js";

/** @import {Assessment, Data, Gpu, Host, ImagePlan, Job, JobSpeeds, Plan, Setup} from "./types.js" */

/** @type {(data: Data, plan: Plan | ImagePlan, setup: Setup) => boolean} */
export const divides = (data, plan, setup) => engineFor(data, plan).layout(setup) !== null;

/**
 * The numbers of cards that the work can be divided among, from one.
 * @type {(data: Data, plan: Plan | ImagePlan, gpu: Gpu) => number[]}
 */
export const counts = (data, plan, gpu) =>
  range(1, plan.image ? 1 : data.constants.setup.HOST_CARDS).filter((count) =>
    divides(data, plan, setupOf(gpu, count)),
  );

/**
 * The fewest cards that hold the work, even tightly; failing that, the most allowed.
 * @type {(data: Data, plan: Plan | ImagePlan, gpu: Gpu, host: Host | null) => Setup}
 */
export function smallest(data, plan, gpu, host) {
  const engine = engineFor(data, plan);
  const setups = counts(data, plan, gpu).map((count) => setupOf(gpu, count, host));
  const holding = setups.find((setup) => fitOf(data, engine.place(setup)[1]) !== "too-big");
  return holding ?? setups[setups.length - 1];
}

/**
 * The set-up is one that `divides` the work.
 * @type {(data: Data, plan: Plan | ImagePlan, setup: Setup) => Assessment}
 */
export function assess(data, plan, setup) {
  const engine = engineFor(data, plan.image ? plan : shareOf(plan, setup));
  const [layout, memory] = engine.place(setup);
  /** @type {Assessment} */
  const found = {
    ...{ plan, setup, engine, layout, memory, fit: fitOf(data, memory) },
    support: supportOf(data, plan, setup, engine.mixesVendors),
    lacks: (plan.image && plan.workload?.cards[setup.gpu.place].lacks) || [],
    ...{ obstacle: null, speeds: {}, speed: null, slowdown: null, runningUsers: 0, caveats: [] },
  };
  if (!plan.image && found.fit === "too-big") Object.assign(found, queued(data, plan, found));
  const physical = found.lacks.length ? "feature" : found.fit === "too-big" ? "memory" : null;
  found.obstacle = found.support.status === "unsupported" ? "software" : physical;
  if (found.obstacle) return found;
  if (plan.image) {
    const denoising = min(kindsOf(setup), (gpu) => -gpu.usableGib);
    found.slowdown = slowdown(data, plan, layout);
    found.speed = imageSpeed(data, plan, denoising, found.slowdown);
  } else {
    found.speeds = jobSpeeds(data, plan, found);
    const { training, generation, throughput } = found.speeds;
    found.speed = training ?? (plan.job.batch === 1 ? generation : throughput) ?? null;
  }
  return { ...found, caveats: gravestFirst(data, caveatsOf(data, found)) };
}

/**
 * Null if the job is impossible, or cannot be divided among these cards.
 * @type {(data: Data, job: Partial<Job>, setup: Setup) => Assessment | null}
 */
export function assessJob(data, job, setup) {
  const plan = planFor(data, job);
  return plan && divides(data, plan, setup) ? assess(data, plan, setup) : null;
}

/**
 * What a search needs to know of a set-up.
 * @type {(data: Data, plan: Plan, setup: Setup) => {fit: string, shortfall: number, isEasy: boolean}}
 */
export function outlook(data, plan, setup) {
  const share = shareOf(plan, setup);
  const [layout, memory] = engineFor(data, share).place(setup);
  const fit = fitOf(data, memory);
  if (fit === "too-big") return { fit, shortfall: Infinity, isEasy: false };
  const speeds = speedsOf(data, share, setup, layout);
  const isEasy = fit !== "tight" && !isTooSlow(data, plan.job, speeds);
  return { fit, shortfall: shortfall(plan.job, speeds), isEasy };
}

/** @type {(plan: Plan, setup: Setup) => Plan} */
const shareOf = (plan, { replicas }) =>
  withJob(plan, { batch: Math.ceil(plan.job.batch / replicas) });

/** @type {typeof placedSpeeds} */
const speedsOf = (data, plan, setup, layout) =>
  layout.parts.length || setup.beside.length
    ? placedSpeeds(data, plan, setup, layout)
    : ofJob(data, plan, setup.gpu, layout);

/** @type {(data: Data, job: Job, speeds: JobSpeeds) => boolean} */
const isTooSlow = (data, job, { generation }) =>
  !job.min_tokens_per_s && !!generation && generation.mid < data.thresholds.usable_tokens_per_s;

/** @type {(data: Data, plan: Plan, found: Assessment) => Partial<Assessment>} */
function queued(data, plan, { engine, setup, layout }) {
  if (!plan.job.input_tokens) return {};
  const { depth } = loadOf(plan.job);
  const each = kindsOf(setup).map((gpu) => engine.runningUsers?.(gpu, layout, depth) ?? 0);
  const runningUsers = Math.min(...each);
  if (!runningUsers) return {};
  const held = engineFor(data, withJob(plan, { batch: engine.mostUsers?.(setup) }));
  return { memory: held.place(setup)[1], fit: "tight", runningUsers };
}

/** @type {(data: Data, plan: Plan, found: Assessment) => JobSpeeds} */
function jobSpeeds(data, plan, { setup, layout, runningUsers }) {
  const users = shareOf(plan, setup).job.batch;
  const running = runningUsers || users;
  let speeds = speedsOf(data, withJob(plan, { batch: running }), setup, layout);
  if (running < users) speeds = withQueue(data, speeds, users - running, loadOf(plan.job).output);
  if (setup.replicas === 1 || !speeds.throughput) return speeds;
  return { ...speeds, throughput: scaled(speeds.throughput, plan.job.batch / users) };
}

/** @type {(data: Data, caveats: string[]) => string[]} */
export const gravestFirst = (data, caveats) => sorted(caveats, (each) => -data.caveats[each].tier);

/** @type {(data: Data, found: Assessment) => string[]} */
function caveatsOf(data, { plan, setup, engine, fit, support, speeds, speed, runningUsers }) {
  const { gpu } = setup;
  const ofWorkload = (plan.image && plan.workload?.cards[gpu.place].caveats) || [];
  const few = cardsOf(setup).length <= data.constants.setup.MAX_UNLINKED_CARDS;
  const isWellLinked = few || (!setup.beside.length && gpu.hasSwitchedLink);
  const applies = {
    "tight-fit": fit === "tight" && !engine.spills,
    offloaded: fit === "offloaded",
    unmeasured: speed && ofWorkload.includes("unmeasured"),
    "unmeasured-vendor":
      speed && (speed.ofUnmeasuredVendor || ofWorkload.includes("unmeasured-vendor")),
    "no-fast-link": !engine.takesTurns && !isWellLinked,
    "too-slow": isTooSlow(data, plan.job, speeds),
    queued: runningUsers,
    "misses-target": shortfall(plan.job, speeds) > 1 || (runningUsers && plan.job.min_tokens_per_s),
    "partial-support": support.status === "partial" && support.accelerated !== false,
    "support-ending": support.status === "legacy" || gpu.driverEnded,
    "unconfirmed-support":
      support.status === "unknown" || ofWorkload.includes("unconfirmed-support"),
    "unconfirmed-feature": ofWorkload.includes("unconfirmed-feature"),
    "missing-feature": ofWorkload.includes("missing-feature"),
  };
  return Object.entries(applies).flatMap(([caveat, holds]) => (holds ? caveat : []));
}
