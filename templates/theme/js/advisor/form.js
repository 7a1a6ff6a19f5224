/** The advisor's form. It shows the controls that the job has, each with its valid choices. */

import { loadOf } from "../analysis/load.js";
import { checkboxField, form, listField, numberField, selectField, wide } from "../controls.js";
import { h } from "../dom.js";
import { number } from "../format.js";
import { AUDIENCES, inGb, ramKind } from "./words.js";

/** @import {Data} from "../analysis/types.js" */
/** @import {Question} from "./question.js" */
/** @import {State} from "./state.js" */
/** @import {Choices} from "../controls.js" */

/** @type {(records: {id: string, name: string}[]) => Choices} */
const byName = (records) =>
  records
    .toSorted((a, b) => a.name.localeCompare(b.name, "en", { numeric: true }))
    .map(({ id, name }) => [id, name]);

/** @type {(state: State, key: string, offer: (question: Question) => [Choices, unknown]) => HTMLElement} */
const list = (state, key, offer) => listField(state, key, () => offer(state.question));

/**
 * An empty one shows, in grey, the value that stands in.
 * @param {State} state
 * @param {string} key
 * @param {(question: Question) => [label: string, standIn: string | number] | false} wording
 *   False hides it, unless the reader has something there to correct or remove.
 */
function amountField(state, key, wording) {
  const label = h("span", {}, state.controls[key].label);
  const field = numberField(state, key, { label });
  const input = /** @type {HTMLInputElement} */ (field.querySelector("input"));
  state.watch(() => {
    const words = wording(state.question);
    field.hidden = !words && state.values[key] === null && !state.unread.has(key);
    if (!words) return;
    label.replaceChildren(h("span", {}, words[0]));
    input.placeholder = typeof words[1] === "number" ? number(words[1]) : words[1];
  });
  return field;
}

/** @type {(data: Data, state: State) => HTMLElement} */
function modelField(data, state) {
  const making = (/** @type {string} */ kind) => data.imageModels.filter((m) => m.kind === kind);
  const kinds = Object.entries({
    "Language models": byName(data.models),
    "Image models": byName(making("image")),
    "Video models": byName(making("video")),
  }).filter(([, models]) => models.length);
  state.controls.model.options = Object.fromEntries(kinds.flatMap(([, models]) => models));
  const groups = Object.fromEntries(kinds.map(([kind, all]) => [kind, all.map(([id]) => id)]));
  const field = selectField(state, "model", { groups });
  const select = /** @type {HTMLSelectElement} */ (field.querySelector("select"));
  state.watch(() => {
    select.value = state.question.plan.model.id;
  });
  return wide(field);
}

/** @type {(state: State, key: string, chosen: (question: Question) => unknown) => HTMLElement} */
const offered = (state, key, chosen) =>
  list(state, key, (question) => [Object.entries(question.options[key] ?? {}), chosen(question)]);

/**
 * The few controls that every question needs.
 * @type {(data: Data, state: State) => HTMLElement}
 */
export function mainForm(data, state) {
  const present = Object.entries(AUDIENCES).filter(([id]) =>
    data.gpus.some(({ audiences }) => !audiences.includes(id)),
  );
  return form(
    "Your job",
    modelField(data, state),
    offered(state, "task", ({ plan }) => plan.job.task),
    amountField(state, "batch", ({ plan: { image, job } }) =>
      image ? false : [job.recipe ? "Batch per card" : "Users at once", job.batch],
    ),
    list(state, "audience", ({ audience }) => [
      present.length > 2 || audience ? Object.entries(AUDIENCES) : [],
      audience,
    ]),
    offered(state, "mode", ({ mode }) => mode),
    amountField(state, "budget", ({ priced, mode }) =>
      priced ? [mode === "buy" ? "Budget, $" : "Budget, $ an hour", "No limit"] : false,
    ),
    offered(state, "order", ({ order }) => order),
  );
}

/** @type {(state: State) => HTMLElement} */
export function jobForm(state) {
  /** @type {(key: "engine" | "weights") => HTMLElement} */
  const automatic = (key) =>
    list(state, key, ({ options, plan, values }) => {
      const [choices, settled] = [Object.entries(options[key] ?? {}), plan.job[key] ?? ""];
      const label = values[key] ? "Auto" : `Auto: ${options[key]?.[settled]}`;
      return [choices[1] ? [["", label], ...choices] : [], values[key] && settled];
    });
  /** @type {(question: Question) => boolean} */
  const splits = ({ plan, host }) => plan.job.engine === "llama.cpp" && host !== null;
  return form(
    "How it runs",
    wide(offered(state, "setup", ({ plan }) => plan.job.recipe)),
    automatic("engine"),
    automatic("weights"),
    amountField(
      state,
      "context",
      ({ plan }) => !plan.image && ["Context, tokens", plan.job.context],
    ),
    offered(state, "kv_cache", ({ plan }) => plan.job.kv_cache),
    wide(offered(state, "recipe", ({ plan }) => plan.job.recipe)),
    amountField(state, "utilization", ({ plan: { job } }) =>
      job.engine === "vllm" ? ["vLLM's memory share", job.utilization] : false,
    ),
    amountField(state, "gpu_layers", (question) => splits(question) && ["GPU layers", "Auto"]),
    amountField(state, "cpu_moe_layers", (question) => {
      const { plan } = question;
      const routed = !plan.image && plan.model.expertShare > 0;
      return routed && splits(question) && ["CPU MoE layers", "Auto"];
    }),
  );
}

/** @type {(question: Question) => boolean} */
const serves = ({ plan }) => !plan.image && !plan.job.recipe;

/** @type {(state: State) => HTMLElement} */
export function loadForm(state) {
  return form(
    "Each request",
    amountField(
      state,
      "input_tokens",
      (q) => serves(q) && ["Prompt, tokens", loadOf(q.plan.job).input],
    ),
    amountField(
      state,
      "output_tokens",
      (q) => serves(q) && ["Answer, tokens", loadOf(q.plan.job).output],
    ),
    amountField(state, "min_tokens_per_s", (q) => serves(q) && ["Tokens/s, at least", "No target"]),
    amountField(state, "max_ttft_s", (q) => serves(q) && ["First token by, s", "No target"]),
  );
}

/** @type {(data: Data, state: State) => HTMLElement} */
export function machineForm(data, state) {
  const gpus = data.gpus.filter((gpu) => gpu.memoryGb === gpu.usualGb);
  const [every, cards] = [byName(gpus), byName(gpus.filter((gpu) => !gpu.isComputer))];
  /** @type {(question: Question) => boolean} */
  const isCard = ({ checked }) => checked !== null && !checked.gpu.isComputer;
  const cardsOnly = wide(checkboxField(state, "cards_only"));
  state.watch(() => {
    cardsOnly.hidden = state.question.mode !== "buy";
  });
  return form(
    "Your machine",
    wide(list(state, "gpu", ({ checked }) => [[["", "No card"], ...every], checked?.gpu.id])),
    list(state, "memory_gb", ({ checked }) => [
      inGb(checked?.gpu.memoryOptions ?? []),
      checked?.gpu.memoryGb,
    ]),
    amountField(state, "count", (question) => isCard(question) && ["How many", 1]),
    amountField(
      state,
      "replicas",
      (q) => !!q.checked && serves(q) && q.plan.job.batch > 1 && ["Replicas", 1],
    ),
    list(state, "beside", (question) => {
      const beside = question.checked?.beside ?? [];
      const chosen = beside.map(({ id }) => id).join(",");
      /** @type {Choices} */
      const linked = beside[1] ? [[chosen, beside.map(({ name }) => name).join(" + ")]] : [];
      return [isCard(question) ? [["", "None"], ...linked, ...cards] : [], chosen];
    }),
    list(state, "ram_gb", ({ values: { ram_gb } }) => [
      [["", "Not counted"], ...inGb([...data.constants.host.RAM_SIZES_GB, ram_gb])],
      ram_gb,
    ]),
    list(state, "ram", ({ host, values }) => [
      host && !values.ram_bandwidth_gb_s ? Object.keys(data.ramKinds).map(ramKind) : [],
      values.ram,
    ]),
    amountField(state, "ram_bandwidth_gb_s", () => false),
    cardsOnly,
  );
}
