/** Turns what a link or a form asks for into the nearest possible job, and says what it moved. */

import { number } from "../format.js";
import { quoted } from "../url-state.js";
import { CACHES, TASKS } from "./words.js";

/** @import {Data, ImageModel, Job, Model} from "./types.js" */
/** @typedef {{[Key in keyof Job]?: Job[Key] | null} & {setup?: string}} Asked Empty is open. */
/** @typedef {Record<string, Record<string, string>>} Options Labels by control and value. */
/**
 * @typedef {{job: Job, image?: undefined}
 *   | {job?: undefined, image: {model: ImageModel, setup: ImageModel["setups"][number]}}} Work
 */

/** Spellings differ in case and punctuation: llama.cpp, llama-cpp, LlamaCpp. */
const plain = (/** @type {string} */ name) => name.toLowerCase().replace(/[^\p{L}\p{N}]/gu, "");

/** @type {(ids: string[], name: string) => string | undefined} */
const among = (ids, name) =>
  ids.find((id) => id === name) ?? ids.find((id) => plain(id) === plain(name));

/**
 * @param {Data} data It must hold a model.
 * @param {Asked} asked
 * @returns {{work: Work, options: Options, notes: string[]}} `options` are the valid choices.
 */
export function settle(data, asked) {
  /** @type {string[]} */
  const notes = [];
  /** @type {Options} */
  const options = {};
  const models = [...data.models, ...data.imageModels];
  const name = asked.model ?? "";
  const named =
    models.find(({ id }) => id === name) ??
    models.find((one) => [one.id, one.name, ...one.aliases].map(plain).includes(plain(name)));
  const model = named ?? models.find(({ id }) => id === data.opening?.model) ?? models[0];
  if (name && !named) notes.push(`This site has no model ${quoted(name)}. Showing ${model.name}.`);

  /** @type {Choose} */
  function choose(key, labels, usual, fault) {
    options[key] = labels;
    const given = asked[key];
    const found = given ? among(Object.keys(labels), given) : usual;
    if (given && !found) notes.push(`${fault(quoted(given))}. Using ${labels[usual]}.`);
    return found ?? usual;
  }

  if ("setups" in model) {
    const labels = Object.fromEntries(model.setups.map(({ id, name }) => [id, name]));
    const id = choose("setup", labels, model.usualSetup, (it) => `There is no set-up ${it}`);
    if (asked.task && asked.task !== data.usual.task) {
      notes.push(`${model.name} is an image model, for which only generation is covered.`);
    }
    const setup = model.setups.find((one) => one.id === id) ?? model.setups[0];
    return { work: { image: { model, setup } }, options, notes };
  }
  const context = asked.context ?? Math.min(data.usual.context, model.maxContext);
  if (context > model.maxContext) {
    notes.push(`${model.name} takes at most ${number(model.maxContext)} tokens. Using that.`);
  }
  const job = {
    model: model.id,
    ...settleWay(data, model, asked, choose),
    context: Math.min(context, model.maxContext),
    batch: asked.batch ?? data.usual.batch,
    utilization: asked.utilization ?? data.usual.utilization,
  };
  if (asked.recipe && !job.recipe) notes.push("Only training has a recipe, so it is ignored.");
  return { work: { job }, options, notes };
}

/**
 * Offers `labels`, and gives the one asked for if it is among them.
 * @callback Choose
 * @param {"task" | "engine" | "weights" | "kv_cache" | "recipe" | "setup"} key
 * @param {Record<string, string>} labels
 * @param {string} usual
 * @param {(given: string) => string} fault
 * @returns {string}
 */

/**
 * Each choice narrows the next. What is left open gets the value that catalogue/plan.py gives it.
 * @param {Data} data
 * @param {Model} model
 * @param {Asked} asked
 * @param {Choose} choose
 */
function settleWay(data, model, asked, choose) {
  let ways = data.ways.filter(({ engine, weights }) => `${engine}/${weights}` in model.loads);
  /** @type {(key: "task" | "engine" | "weights" | "recipe", label: (id: string) => string, usual: string | undefined, fault: (given: string) => string) => string} */
  const narrow = (key, label, usual, fault) => {
    const ids = ways.map((way) => way[key] ?? "");
    const labels = Object.fromEntries(ids.map((id) => [id, label(id)]));
    const chosen = choose(key, labels, usual && ids.includes(usual) ? usual : ids[0], fault);
    ways = ways.filter((way) => way[key] === chosen);
    return chosen;
  };
  const task = narrow(
    "task",
    (id) => TASKS[id],
    data.usual.task,
    (it) => `There is no job ${it}`,
  );
  const trains = ways[0].recipe !== null;
  const wanted = among(Object.keys(data.formats), asked.weights ?? "");
  const engine = narrow(
    "engine",
    (id) => data.engines[id].name,
    data.formats[wanted ?? model.nativeFormat].engine,
    (it) => `${TASKS[task]} has no engine ${it}`,
  );
  const { name, kvCaches } = data.engines[engine];
  const usualWeights = trains ? undefined : model.usualWeights[engine];
  const distance = (/** @type {{weights: string}} */ { weights }) =>
    wanted ? Math.abs(data.formats[weights].bits - data.formats[wanted].bits) : 0;
  const weights = narrow(
    "weights",
    (id) => data.formats[id].name,
    wanted ? ways.reduce((a, b) => (distance(b) < distance(a) ? b : a)).weights : usualWeights,
    (it) => {
      if (!wanted) return `There is no weight format ${it}`;
      const format = data.formats[wanted].name;
      return `${trains ? TASKS[task] : name} does not take ${model.name} as ${format}`;
    },
  );
  const recipe = trains
    ? narrow(
        "recipe",
        (id) => data.recipes[id].name,
        task,
        (it) => `${TASKS[task]} has no recipe ${it}`,
      )
    : null;
  const cache = among(Object.keys(data.kvBytes), asked.kv_cache ?? "") ?? data.usual.kv_cache;
  const gap = (/** @type {string} */ id) => Math.abs(data.kvBytes[id] - data.kvBytes[cache]);
  const kv_cache = choose(
    "kv_cache",
    Object.fromEntries(kvCaches.map((id) => [id, CACHES[id] ?? id])),
    kvCaches.reduce((a, b) => (gap(b) < gap(a) ? b : a)),
    (it) => `${name} has no cache format ${it}`,
  );
  return { task, engine, weights, recipe, kv_cache };
}
