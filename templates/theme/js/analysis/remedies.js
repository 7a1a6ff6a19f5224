/** remedies.py: for a job that does not run, the nearest change of each kind that does. */

import { assess, assessJob } from "./assessor.js";
import { weightBytes } from "./footprint.js";
import { ramToFitGb, setupOf } from "./memory.js";
import { range, sorted } from "./order.js";
import { familyOf } from "./plan.js";
import { sizesOf } from "./search.js";

/** @import {Assessment, Data, ImagePlan, Job, Named, Plan, Setup} from "./types.js" */
/** @typedef {[Partial<Job>, Setup]} Candidate */
/** @typedef {{change: string, job: Job, estimate: Assessment}} Remedy */

/** @type {Record<string, string[]>} */
const LIGHTER_TASKS = { full: ["full", "lora", "qlora"], lora: ["lora", "qlora"] };

/** @type {(data: Data, found: Assessment) => Remedy[]} */
export function remedies(data, found) {
  if (!found.obstacle) return [];
  const { plan, setup } = found;
  const { job } = plan;
  const sizes = sizesOf(data, setup.gpu);
  const most = Math.max(data.constants.setup.HOST_CARDS, 4 * setup.count);
  /** @type {Record<string, Candidate[]>} */
  const options = {
    ...(plan.image ? imageJobs(data, plan, setup) : languageJobs(data, plan, found)),
    memory: sizes.slice(sizes.indexOf(setup.gpu) + 1).map((gpu) => [job, { ...setup, gpu }]),
    count: range(setup.count + 1, most).map((count) => [job, { ...setup, count }]),
    model: smallerModels(plan.image ? data.imageModels : data.models, plan.model).map(({ id }) => [
      { ...job, model: id, recipe: plan.image ? null : job.recipe },
      setup,
    ]),
  };
  return Object.entries(options).flatMap(([change, candidates]) => {
    for (const candidate of candidates) {
      const estimate = assessJob(data, ...candidate);
      if (estimate && works(estimate, found)) return { change, job: estimate.plan.job, estimate };
    }
    return [];
  });
}

/** @type {(result: Assessment, refused: Assessment) => boolean} */
function works({ obstacle, support, caveats }, refused) {
  const worse = refused.support.status === "supported" && caveats.includes("partial-support");
  return !(obstacle || support.status === "unknown" || worse);
}

/** @type {(data: Data, plan: ImagePlan, setup: Setup) => Record<string, Candidate[]>} */
function imageJobs(data, plan, setup) {
  const largestFirst = sorted(plan.trains ? plan.model.lora : plan.model.setups, (image) => {
    const { memory } = assess(data, { ...plan, image }, setupOf(setup.gpu));
    return -(memory.totalGib + memory.hostGib);
  });
  return {
    recipe: largestFirst.map(({ id }) => [{ ...plan.job, recipe: id }, setup]),
    offload: setup.host ? withRam(data, plan.job, setup) : [],
  };
}

/** @type {(data: Data, plan: Plan, found: Assessment) => Record<string, Candidate[]>} */
function languageJobs(data, plan, { engine, setup }) {
  const { job } = plan;
  /** @type {(changes: Partial<Job>) => Candidate} */
  const changed = (changes) => [{ ...job, ...changes }, setup];
  const [longest, batch] = [engine.longestContext?.(setup) ?? 0, engine.mostUsers?.(setup) ?? 0];
  const context = 2 ** Math.floor(Math.log2(longest));
  const shorter = longest >= data.constants.remedies.SHORTEST_CONTEXT && context < job.context;
  const loaded = Object.values(data.formats).filter(({ engines }) => plan.engine.id in engines);
  const formats = sorted(loaded, (format) => {
    const gain = weightBytes({ ...plan, format }) - weightBytes(plan);
    return [gain > 0, Math.abs(gain)];
  });
  const recipes = (job.recipe ? (LIGHTER_TASKS[job.task] ?? [job.task]) : []).flatMap((task) =>
    Object.keys(data.recipes).map((recipe) =>
      changed({ task, recipe, weights: task === job.task ? job.weights : null }),
    ),
  );
  return {
    cache: plan.engine.kvCaches.map((kv_cache) => changed({ kv_cache })),
    context: shorter ? [changed({ context })] : [],
    batch: batch > 0 && batch < job.batch ? [changed({ batch })] : [],
    weights: formats.map(({ id }) => changed({ weights: id })),
    recipe: recipes,
    offload: withRam(data, { ...job, gpu_layers: null, cpu_moe_layers: null }, setup),
    engine: job.recipe ? [] : otherEngines(data, job, setup),
  };
}

/** @type {(data: Data, job: Job, setup: Setup) => Candidate[]} */
function otherEngines(data, job, setup) {
  const { engine, weights } = job;
  const { kv_cache, utilization, gpu_layers, cpu_moe_layers } = data.usual;
  const plain = { ...job, weights: null, kv_cache, utilization, gpu_layers, cpu_moe_layers };
  const others = Object.values(data.engines).filter(({ id, serves }) => serves && id !== engine);
  const served = others.map(({ id }) => ({ ...plain, engine: id }));
  const jobs = [...served.map((job) => ({ ...job, weights })), ...served];
  return [
    ...jobs.map((job) => /** @type {Candidate} */ ([job, setup])),
    ...served.flatMap((job) => withRam(data, job, setup)),
  ];
}

/** @type {(data: Data, job: Partial<Job>, setup: Setup) => Candidate[]} */
function withRam(data, job, setup) {
  const { RAM_SIZES_GB, USUAL_RAM } = data.constants.host;
  const ramBandwidthGbS = setup.host?.ramBandwidthGbS ?? data.ramKinds[USUAL_RAM];
  const having = (/** @type {number} */ ramGb) => ({ ...setup, host: { ramGb, ramBandwidthGbS } });
  const trial = setup.gpu.isUnified ? null : assessJob(data, job, having(RAM_SIZES_GB.at(-1)));
  if (!trial || trial.obstacle) return [];
  const least = ramToFitGb(data, trial.memory) || RAM_SIZES_GB[0];
  return [[job, having(Math.max(least, setup.host?.ramGb ?? 0))]];
}

/**
 * Of its family: those of its own generation first, and then the largest.
 * @type {(every: Named[], model: Named) => Named[]}
 */
function smallerModels(every, model) {
  const generation = (/** @type {Named} */ { id }) => id.split("-")[0];
  const smaller = every.filter(
    (each) => familyOf(each) === familyOf(model) && each.size < model.size,
  );
  return sorted(smaller, (each) => [generation(each) !== generation(model), -each.size]);
}
