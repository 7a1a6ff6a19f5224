/** The reader's question: kept in the URL, and always settled to one that can be answered. */

import { amount, choice, quoted, urlState, words } from "../url-state.js";
import { settle } from "./settle.js";

/** @import {Data} from "./types.js" */
/** @import {State} from "../url-state.js" */
/** @import {Options, Work} from "./settle.js" */

/**
 * @typedef {object} Question
 * @property {Work} work
 * @property {"rent" | "buy" | null} mode Null on a site without prices.
 * @property {number | null} budget
 * @property {"value" | "speed"} order
 * @property {string} gpu A card to check, or "".
 * @property {Options} options
 * @property {string[]} notes What had to be changed.
 */

const MODES = { rent: "Rent", buy: "Buy" };
const ORDERS = { value: "Best value", speed: "Fastest" };
const OPEN = {
  ...{ model: "", task: "", engine: "", weights: "", kv_cache: "", recipe: "", setup: "" },
  ...{ context: null, batch: null, utilization: null },
};

/** @param {Data} data */
function controlsFor(data) {
  const whole = { min: 1, whole: true };
  return {
    model: words("Model"),
    task: words("Job"),
    engine: words("Engine"),
    weights: words("Weights"),
    kv_cache: words("KV cache"),
    recipe: words("Recipe"),
    setup: words("Set-up"),
    context: amount("Context", null, { ...whole, kilo: 1024 }),
    batch: amount("Users", null, { ...whole, max: data.constants.MAX_COUNT }),
    utilization: amount("Memory share", null, { positive: true, max: 1 }),
    mode: choice("Rent or buy", MODES, ""),
    budget: amount("Budget", null, { optional: true }),
    order: choice("Rank by", ORDERS, ""),
    gpu: words("Check one card"),
  };
}

/**
 * @param {Data} data
 * @param {Record<string, any>} values
 * @returns {Question}
 */
function questionOf(data, values) {
  const blank = Object.entries(OPEN).every(([key, open]) => values[key] === open);
  const { work, options, notes } = settle(data, blank ? (data.opening ?? {}) : values);
  /** @type {("rent" | "buy")[]} */
  const modes = [];
  if (data.cards.some(({ rent }) => rent && !rent.standIn)) modes.push("rent");
  if (data.cards.some(({ purchase }) => purchase && !purchase.standIn)) modes.push("buy");
  const mode = modes.find((one) => one === values.mode) ?? modes.at(0) ?? null;
  const unpriced = !mode || (values.mode && values.mode !== mode);
  if (unpriced && (values.mode || values.budget !== null || values.order === "value")) {
    const kind = !mode ? "" : values.mode === "buy" ? "purchase " : "rental ";
    notes.push(`This site has no ${kind}prices, so that part of the link was ignored.`);
  }
  const gpu = data.cards.find(({ id }) => id === values.gpu.trim().toLowerCase())?.id ?? "";
  if (values.gpu && !gpu) notes.push(`This site has no card ${quoted(values.gpu)}.`);
  const cards = data.cards.toSorted((a, b) =>
    a.name.localeCompare(b.name, "en", { numeric: true }),
  );
  options.gpu = { "": "No card", ...Object.fromEntries(cards.map(({ id, name }) => [id, name])) };
  if (mode) {
    options.mode = Object.fromEntries(modes.map((one) => [one, MODES[one]]));
    options.order = ORDERS;
  }
  const order = mode ? values.order || "value" : "speed";
  return { work, mode, budget: unpriced ? null : values.budget, order, gpu, options, notes };
}

/**
 * Every control by value, so that a shared link outlives a change of defaults.
 * @param {Question} question
 */
function valuesOf({ work, mode, budget, order, gpu }) {
  const what = work.job
    ? { ...work.job, recipe: work.job.recipe ?? "" }
    : { model: work.image.model.id, setup: work.image.setup.id };
  return { ...OPEN, ...what, mode: mode ?? "", budget, order: mode ? order : "", gpu };
}

/**
 * The choices that lose their meaning with these changes, and so go back to being open.
 * @param {Data} data
 * @param {Question} before
 * @param {Record<string, any>} changes
 */
function reopened(data, { work: { job } }, changes) {
  if ("mode" in changes) return { budget: null };
  if (!job) return "model" in changes ? OPEN : {};
  if (data.imageModels.some(({ id }) => id === changes.model)) return OPEN;
  if ("task" in changes) {
    const staysTraining = job.recipe && changes.task !== data.usual.task;
    const batch = staysTraining ? job.batch : null;
    return { engine: "", weights: "", recipe: "", kv_cache: "", batch };
  }
  // A reader who has not chosen a format gets the usual one for the new model or engine.
  const usual = data.models.find(({ id }) => id === job.model)?.usualWeights[job.engine];
  const follows = !job.recipe && job.weights === usual;
  return follows && ("model" in changes || "engine" in changes) ? { weights: "" } : {};
}

/**
 * A `State` for the shared fields, whose values are the settled ones and not the URL's own.
 * @param {Data} data
 * @returns {State & {question: Question}}
 */
export function questionState(data) {
  const url = /** @type {State} */ (urlState(controlsFor(data)));
  /** @type {string[]} */
  let moved = [];
  const state = {
    ...url,
    question: questionOf(data, url.values),
    /** @param {Record<string, any>} changes */
    set(changes) {
      const asked = { ...state.values, ...reopened(data, state.question, changes), ...changes };
      const settled = questionOf(data, asked);
      moved = settled.notes;
      url.set(valuesOf(settled));
      moved = [];
    },
    /** @param {(changed: string[]) => void} listener */
    watch: (listener) => url.watch(() => listener(Object.keys(url.controls))),
  };
  url.watch(() => {
    state.question = questionOf(data, url.values);
    state.values = valuesOf(state.question);
    state.problems = [...url.problems, ...moved, ...state.question.notes];
  });
  return state;
}
