/** catalogue/plan.py, for jobs that name things by their ids. */

/** @import {Data, ImageModel, ImagePlan, Job, Model, Plan} from "./types.js" */

/**
 * The job with nothing left open, and the records that it names. Null if it is impossible.
 * @param {Data} data
 * @param {Partial<Job>} asked
 * @returns {Plan | ImagePlan | null}
 */
export function planFor(data, asked) {
  const { input_tokens: input, output_tokens: output } = asked;
  const job = { ...data.usual, ...(input && output ? { context: input + output } : {}), ...asked };
  const image = data.imageModels.find(({ id }) => id === job.model);
  const model = data.models.find(({ id }) => id === job.model);
  return image ? imagePlan(data, image, job) : model ? languagePlan(data, model, job) : null;
}

/** @type {(data: Data, model: ImageModel, job: Job) => ImagePlan | null} */
function imagePlan(data, model, { task, recipe, weights }) {
  const trains = task === "lora";
  if (!trains && task !== data.usual.task) return null;
  const wanted = recipe ?? (weights || trains ? null : model.defaultSetup);
  const image = (trains ? model.lora : model.setups).find(
    ({ id, weights: names }) =>
      (!wanted || id === wanted) && (!weights || (names.length ? names : [id]).includes(weights)),
  );
  if (!image) return null;
  const workload = !trains && model.workload ? data.workloads[model.workload] : null;
  const job = { ...data.usual, model: model.id, task, recipe: image.id };
  return { job, model, image, trains, workload };
}

/** @type {(data: Data, model: Model, job: Job) => Plan | null} */
function languagePlan(data, model, job) {
  const { TRAINER, TRAINED_FORMATS } = data.constants.plan;
  const splits = job.gpu_layers !== null || job.cpu_moe_layers !== null;
  let { engine, weights, recipe } = job;
  if (job.task === data.usual.task) {
    if (splits && !weights) engine ??= "llama.cpp";
    if (!engine && !weights && statesLoad(data, job) && job.batch > 1) {
      [engine, weights] = ["vllm", model.servedWeights];
    }
    weights ??= engine ? model.usualWeights[engine] : model.nativeFormat;
    engine ??= Object.keys(data.formats[weights]?.engines ?? {})[0];
  } else {
    engine ??= /** @type {string} */ (TRAINER);
    weights ??= /** @type {string} */ (TRAINED_FORMATS[job.task]?.[0]);
    recipe ??= job.task;
  }
  const key = [job.task, engine, weights, recipe, ...(model.limits[engine] ?? [])].join("/");
  const [way, format] = [data.ways[key], data.formats[weights]];
  const { input_tokens: input, output_tokens: output } = job;
  const stated = input || output;
  const possible =
    way &&
    job.context <= model.maxContext &&
    !(recipe && statesLoad(data, job)) &&
    (!stated || (input || 1) + (output || 1) <= job.context) &&
    data.engines[engine].kvCaches.includes(job.kv_cache) &&
    (!splits || engine === "llama.cpp") &&
    (model.expertShare || !(format.covers === "experts" || job.cpu_moe_layers));
  const filled = { ...job, engine, weights, recipe };
  if (stated) filled.input_tokens = input ?? job.context - stated;
  if (stated) filled.output_tokens = output ?? job.context - stated;
  return possible ? { job: filled, model, engine: data.engines[engine], format, way } : null;
}

/**
 * The whole layers, and the layers' experts, that the job keeps in RAM, if it says.
 * @param {Plan} plan
 */
export function splitOf({ job, model: { layers } }) {
  if (job.gpu_layers === null && job.cpu_moe_layers === null) return null;
  const whole = job.gpu_layers === null ? 0 : Math.max(0, layers + 1 - job.gpu_layers);
  return [whole, Math.min(job.cpu_moe_layers ?? 0, layers)];
}

/**
 * It is a service to be sized: it gives its requests' lengths, or a target.
 * @type {(data: Data, job: Job) => boolean}
 */
export const statesLoad = (data, job) =>
  data.constants.job.LOAD_FIELDS.some((/** @type {keyof Job} */ field) => job[field] !== null);

/** @type {(plan: Plan, changes: Partial<Job>) => Plan} */
export const withJob = (plan, changes) => ({ ...plan, job: { ...plan.job, ...changes } });

/**
 * The letters that a model's id starts with, such as "llama".
 * @param {{id: string}} model
 */
export const familyOf = ({ id }) => id.split(/[^a-z]/)[0];
