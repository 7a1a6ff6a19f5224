/** Turns what a link or a form asks for into the nearest possible job, and says what it moved. */

import { min, sorted } from "../analysis/order.js";
import { planFor } from "../analysis/plan.js";
import { number } from "../format.js";
import { normalised, quoted } from "../text.js";
import { CACHES, TASKS } from "./words.js";

/** @import {Data, ImageModel, ImagePlan, Job, Model, Plan} from "../analysis/types.js" */
/** @typedef {Record<string, Record<string, string>>} Options Labels by control and value. */

/** The fields of a language job that are numbers, and that any value suits. */
const AMOUNTS = ["batch", "utilization"];
const TARGETS = ["min_tokens_per_s", "max_ttft_s"];

/** @type {(ids: string[], name: string) => string | undefined} */
const among = (ids, name) =>
  ids.find((id) => id === name) ?? ids.find((id) => normalised(id) === normalised(name));

/** @type {(records: [string, {name: string}][]) => Record<string, string>} */
const labelled = (records) => Object.fromEntries(records.map(([id, { name }]) => [id, name]));

/** Builds a job a choice at a time, so that each narrows the next. */
class Settling {
  /** @type {string[]} */
  notes = [];
  /** @type {Options} */
  options = {};

  /**
   * @param {Data} data
   * @param {Record<string, any>} asked By URL parameter. What is open is null or "".
   */
  constructor(data, asked) {
    const models = [...data.models, ...data.imageModels];
    const name = normalised(asked.model ?? "");
    const named =
      models.find(({ id }) => id === asked.model) ??
      models.find((one) => [one.id, one.name, ...one.aliases].map(normalised).includes(name));
    this.data = data;
    this.asked = asked;
    this.model = named ?? models.find(({ id }) => id === data.usual.model) ?? models[0];
    if (asked.model && !named) {
      this.notes.push(`This site has no model ${quoted(asked.model)}. Showing ${this.model.name}.`);
    }
    /** @type {Partial<Job>} */
    this.job = { model: this.model.id, context: 1 };
  }

  get plan() {
    return /** @type {Plan | ImagePlan} */ (planFor(this.data, this.job));
  }

  /** @param {Partial<Job>} changes */
  allows(changes) {
    return planFor(this.data, { ...this.job, ...changes }) !== null;
  }

  /**
   * Offers those of `labels` that are possible, and takes the one that was asked for.
   * @param {keyof Job} field
   * @param {Record<string, string>} labels
   * @param {string} noun
   * @param {{key?: string, size?: (id: string) => number}} [how] `key` is the parameter. An
   *   impossible choice gives way to the nearest in `size`, or else to the usual one.
   */
  choose(field, labels, noun, { key = field, size } = {}) {
    const ids = Object.keys(labels).filter((id) => this.allows({ [field]: id }));
    this.options[key] = Object.fromEntries(ids.map((id) => [id, labels[id]]));
    const given = this.asked[key];
    if (!given) return;
    const known = among(Object.keys(labels), given);
    const near = known && size && min(ids, (id) => Math.abs(size(id) - size(known)));
    const taken = known && ids.includes(known) ? known : near;
    if (taken) this.job = { ...this.job, [field]: taken };
    if (taken && taken === known) return;
    const instead = labels[this.plan.job[field] ?? ""];
    const fault = known
      ? `This job cannot take ${labels[known]} as its ${noun}`
      : `There is no ${noun} ${quoted(given)}`;
    this.notes.push(`${fault}.${instead ? ` Using ${instead}.` : ""}`);
  }

  /** @param {ImageModel} model */
  image(model) {
    const { asked } = this;
    this.choose("task", { inference: "Generation", lora: TASKS.lora }, "task");
    const choices = this.job.task === "lora" ? model.lora : model.setups;
    const key = asked.setup || !asked.recipe ? "setup" : "recipe";
    this.choose("recipe", labelled(choices.map((one) => [one.id, one])), "set-up", { key });
    this.options = { task: this.options.task, setup: this.options[key] };
    if (!asked.weights) return;
    if (this.allows({ weights: asked.weights })) this.job.weights = asked.weights;
    else this.notes.push(`This set-up has no weights ${quoted(asked.weights)}.`);
  }

  /** @param {Model} model */
  language(model) {
    const { data, asked } = this;
    const formats = sorted(Object.entries(data.formats), ([, { order }]) => order);
    const bytes = data.constants.job.KV_BYTES_PER_VALUE;
    this.choose("task", TASKS, "task");
    const trains = this.plan.job.recipe !== null;
    const context = trains ? data.constants.plan.TRAINING_CONTEXT : data.usual.context;
    // A request with one length and no context is half prompt, as is one with no lengths.
    const [input, output] = trains ? [] : [asked.input_tokens, asked.output_tokens];
    const request = (input ?? output) + (output ?? input) || null;
    const wanted = asked.context ?? request;
    if (wanted > model.maxContext) {
      this.notes.push(
        `${model.name} takes at most ${number(model.maxContext)} tokens. Using that.`,
      );
    }
    this.job.context = Math.min(wanted ?? context, model.maxContext);
    if (request) this.#lengths(input, output, asked.context !== null);
    for (const key of trains ? [] : TARGETS) this.job = { ...this.job, [key]: asked[key] ?? null };
    for (const key of AMOUNTS) if (asked[key]) this.job = { ...this.job, [key]: asked[key] };
    this.choose("engine", labelled(Object.entries(data.engines)), "engine");
    this.choose("weights", labelled(formats), "weights", { size: (id) => data.formats[id].bits });
    this.choose("recipe", labelled(Object.entries(data.recipes)), "recipe");
    for (const key of ["gpu_layers", "cpu_moe_layers"].filter((each) => asked[each] !== null)) {
      if (this.allows({ [key]: asked[key] })) this.job = { ...this.job, [key]: asked[key] };
      else this.notes.push(`This job cannot take ${key}, so it is ignored.`);
    }
    this.choose("kv_cache", CACHES, "cache", { size: (id) => bytes[id] });
  }

  /** @type {(input: number | null, output: number | null, inContext: boolean) => void} */
  #lengths(input, output, inContext) {
    const lengths = inContext
      ? { input_tokens: input, output_tokens: output }
      : { input_tokens: input ?? output, output_tokens: output ?? input };
    if (this.allows(lengths)) this.job = { ...this.job, ...lengths };
    else this.notes.push("The context does not hold such a request, so its lengths are ignored.");
  }
}

/**
 * @param {Data} data It must hold a model.
 * @param {Record<string, any>} asked
 * @returns {{plan: Plan | ImagePlan, options: Options, notes: string[]}} `options` are the valid
 *   choices.
 */
export function settle(data, asked) {
  const settling = new Settling(data, asked);
  const { model } = settling;
  if ("setups" in model) settling.image(model);
  else settling.language(model);
  return { plan: settling.plan, options: settling.options, notes: settling.notes };
}
