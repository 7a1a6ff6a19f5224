/** speed/speeds.py and images.py, on the fitted coefficients. */

import { Passes } from "./demand.js";
import { loadOf, scaled, steady, widened } from "./load.js";
import { sum } from "./order.js";

/** @import {Data, Fit, Gpu, ImagePlan, Job, JobSpeeds, Layout, Plan, Speed} from "./types.js" */
/** @import {Demand} from "./demand.js" */

/** @type {(fit: Fit, gpu: Gpu, variant: string, demand: Demand) => number} */
function seconds({ amounts, costs }, { place }, variant, demand) {
  const own = costs[variant]?.[place] ?? costs[""][place];
  return sum(amounts.map((amount, at) => own[at] * (demand[amount] ?? 0)));
}

/** @type {(data: Data, fit: Fit, gpu: Gpu, mid: number, untried?: boolean) => Speed | null} */
function speedOf({ constants }, { spreads, unmeasuredVendors }, { place, vendor }, mid, untried) {
  const [own, added] = [spreads[place], untried ? constants.fit.UNTRIED_JOB : 0];
  if (own === null) return null;
  const speed = widened({ mid }, constants.figure.DEVIATIONS * Math.hypot(own, added));
  return { ...speed, ofUnmeasuredVendor: unmeasuredVendors.includes(vendor) };
}

/** @type {(data: Data, plan: Plan, gpu: Gpu, layout: Layout) => JobSpeeds} */
export function ofJob(data, plan, gpu, layout) {
  const { job } = plan;
  const { context, batch } = job;
  const shards = job.recipe ? layout.devices : layout.tensorParallel;
  const fields = /** @type {(keyof Job)[]} */ (Object.keys(job));
  const decided = data.decided.find((each) => fields.every((key) => each.job[key] === job[key]));
  const fixed = decided?.speeds[`${gpu.id}/${shards}`];
  if (fixed) return fixed;
  if (job.recipe) {
    const fit = data.fits.training;
    const demand = new Passes(data, plan, shards).training(batch, context);
    const mid = (shards * batch * context) / seconds(fit, gpu, job.task, demand);
    const untried = shards > 1 || fit.untried.some((amount) => demand[amount]);
    return { training: speedOf(data, fit, gpu, mid, untried) };
  }
  if (!plan.engine.inference) return {};
  const { step, prompt, chunk, variant } = plan.engine.inference;
  const [stepping, reading, mixes] = [data.fits[step], data.fits[prompt], step === prompt];
  if (!stepping.costs[variant]?.[gpu.place]) return {};
  const { acceleration } = data.onCards[plan.way.cards[gpu.place]];
  const passes = new Passes(data, plan, shards, acceleration);
  const stepTime = (/** @type {Demand} */ demand) => seconds(stepping, gpu, variant, demand);
  const read = (/** @type {number} */ tokens) =>
    seconds(reading, gpu, variant, passes.prompt(tokens, chunk));
  const { input, depth } = loadOf(job);
  const [stepS, aloneS, whole] = [
    stepTime(passes.step(batch, depth)),
    read(input),
    job.input_tokens || context,
  ];
  const decoding = speedOf(data, stepping, gpu, 1 / stepS, !mixes && batch > 1);
  const reads = speedOf(data, reading, gpu, whole / read(whole));
  const addedS = mixes ? stepTime(passes.step(batch, depth, input, input)) - stepS : aloneS;
  return decoding ? steady(data, job, decoding, reads, aloneS, addedS) : {};
}

/** @type {(data: Data, plan: ImagePlan, layout: Layout) => Speed | null} */
export function slowdown(data, { model: { kind } }, { encoders, streamed }) {
  const { TURNS, STREAMING } = data.constants.images;
  if (encoders !== "ram" && !streamed) return null;
  const [low, mid, high] = [0, 1, 2].map(
    (at) => 1 + (encoders === "ram" ? TURNS[kind][at] : 0) + streamed * STREAMING[kind][at],
  );
  return { low, mid, high };
}

/** @type {(data: Data, plan: ImagePlan, gpu: Gpu, slower: Speed | null) => Speed | null} */
export function imageSpeed(data, { model, image, workload }, gpu, slower) {
  const { OTHER_MODEL_SPREAD, DESK_VIDEO_SPREAD } = data.constants.images;
  const usual = workload?.cards[gpu.place].speed;
  if (!usual || !image.scale) return null;
  const [time, spread, basis] = usual;
  /** @type {Speed} */
  let speed = { ...widened({ mid: 1 / time }, spread), basis };
  if (image.scale !== 1) speed = scaled(speed, image.scale);
  if (!model.isReference) speed = widened(speed, OTHER_MODEL_SPREAD);
  if (model.kind === "video" && gpu.audiences.includes("desk")) {
    speed = widened(speed, DESK_VIDEO_SPREAD);
  }
  if (!slower) return speed;
  return widened(scaled(speed, 1 / slower.mid), Math.log(slower.high / slower.low) / 2);
}
