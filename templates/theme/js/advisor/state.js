/** The reader's choices, kept in the URL as they were made. What is left open stays open. */

import { amount, choice, flag, urlState, words } from "../url-state.js";
import { questionOf } from "./question.js";
import { AUDIENCES, MODES, SORTS } from "./words.js";

/** @import {Data} from "../analysis/types.js" */
/** @import {Question} from "./question.js" */
/**
 * @typedef {object} Asking
 * @property {Question} question
 * @property {(changes: Record<string, unknown>) => Question} after What `set` would make of it.
 * @typedef {import("../url-state.js").State & Asking} State
 */

/**
 * Choices that mean something only within a scope. They are put aside when the reader leaves it,
 * and come back with the reader. Each scope may depend on the choices above it.
 * @type {[keys: string[], scope: (question: Question) => unknown][]}
 */
const SCOPED = [
  [["task"], ({ plan }) => Boolean(plan.image)],
  [
    ["engine", "weights", "recipe", "setup"],
    ({ plan }) => [plan.image && plan.model.id, plan.job.task],
  ],
  [
    [
      "context",
      "batch",
      "input_tokens",
      "output_tokens",
      "min_tokens_per_s",
      "max_ttft_s",
      "replicas",
    ],
    ({ plan }) => (plan.image ? "image" : Boolean(plan.job.recipe)),
  ],
  [["kv_cache", "utilization", "gpu_layers", "cpu_moe_layers"], ({ plan }) => plan.job.engine],
  [["budget"], ({ mode }) => mode],
  [["memory_gb"], ({ checked }) => checked?.gpu.id],
];

/** @param {Data} data */
function controlsFor(data) {
  const { MAX_COUNT } = data.constants.plan;
  const { HOST_CARDS, MAX_CARDS } = data.constants.setup;
  const whole = { min: 1, whole: true };
  const selves = (/** @type {string[]} */ keys) => Object.fromEntries(keys.map((k) => [k, k]));
  return {
    model: words("Model"),
    task: words("Job"),
    engine: words("Engine"),
    weights: words("Weights"),
    kv_cache: words("KV cache"),
    recipe: words("Recipe"),
    setup: words("Set-up"),
    context: amount("Context", null, { ...whole, unit: "tokens", kilo: 1024 }),
    batch: amount("Users", null, { ...whole, unit: "count", max: MAX_COUNT }),
    input_tokens: amount("Prompt", null, { ...whole, unit: "tokens", max: 1e7 }),
    output_tokens: amount("Answer", null, { ...whole, unit: "tokens", max: 1e7 }),
    min_tokens_per_s: amount("Speed for each user", null, { unit: "tokens/s", positive: true }),
    max_ttft_s: amount("First token", null, { unit: "seconds", positive: true }),
    utilization: amount("vLLM's memory share", null, { unit: "share", positive: true, max: 1 }),
    gpu_layers: amount("GPU layers", null, { whole: true, max: MAX_COUNT }),
    cpu_moe_layers: amount("CPU MoE layers", null, { whole: true, max: MAX_COUNT }),
    audience: choice("Where", AUDIENCES),
    mode: choice("Rent or buy", MODES, ""),
    budget: amount("Budget", null, { unit: "usd", positive: true }),
    cards_only: flag("Cards only: I have the computer"),
    order: choice("Rank by", SORTS, ""),
    ram_gb: amount("System RAM", null, { unit: "gb", min: 1, max: 65535 }),
    ram: choice("Kind of RAM", selves(Object.keys(data.ramKinds)), data.constants.host.USUAL_RAM),
    ram_bandwidth_gb_s: amount("RAM, GB/s", null, { unit: "gb/s", positive: true, max: 4999 }),
    gpu: words("Check one card"),
    count: amount("How many", null, { ...whole, unit: "count", max: MAX_CARDS }),
    replicas: amount("Replicas", null, { ...whole, unit: "count", max: MAX_COUNT }),
    memory_gb: amount("Memory", null, { unit: "gb", positive: true }),
    // A card may be named twice, which `several` would drop.
    beside: {
      label: "Beside it",
      usual: /** @type {string[]} */ ([]),
      write: (/** @type {string[]} */ ids) => ids.join(","),
      read(/** @type {string} */ text) {
        const value = text.split(",").filter(Boolean);
        const problem = `A machine holds up to ${HOST_CARDS} cards.`;
        return value.length < HOST_CARDS ? { value } : { problem };
      },
    },
  };
}

/** @type {(data: Data) => State} */
export function advisorState(data) {
  const controls = controlsFor(data);
  // Typed as a rent, "1.800" is 1.8. Anywhere else it could be 1800.
  const once = controls.budget;
  const hourly = amount("Budget", null, { unit: "usd/h", positive: true });
  controls.budget = {
    ...once,
    read: (text, linked) =>
      (linked || state.question.mode === "buy" ? once : hourly).read(text, linked),
  };
  const state = /** @type {State} */ (urlState(controls));
  /** @type {Map<string, Record<string, unknown>>} */
  const aside = new Map();
  /** @param {Record<string, unknown>} changes */
  function inScope(changes) {
    const moved = { ...changes };
    for (const [keys, scope] of SCOPED) {
      const next = questionOf(data, { ...state.values, ...moved });
      const [from, to] = [state.question, next].map((question) => `${keys}${scope(question)}`);
      aside.set(from, state.values);
      for (const key of from === to ? [] : keys.filter((each) => !(each in changes))) {
        moved[key] = aside.get(to)?.[key] ?? state.controls[key].usual;
      }
    }
    return moved;
  }
  const { set } = state;
  state.set = (changes) => set(inScope(changes));
  state.after = (changes) => questionOf(data, { ...state.values, ...inScope(changes) });
  state.watch(() => {
    state.question = questionOf(data, state.values);
    state.problems.push(...state.question.notes);
  });
  return state;
}
