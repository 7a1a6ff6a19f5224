/** The advisor's form. It shows the controls that the job has, each with its valid choices. */

import { form, numberField, selectField, textField } from "../controls.js";
import { h } from "../dom.js";

/** @import {Data} from "./types.js" */
/** @typedef {ReturnType<typeof import("./question.js").questionState>} State */

/** @type {(records: {id: string, name: string}[]) => Record<string, string>} */
const names = (records) =>
  Object.fromEntries(
    records
      .toSorted((a, b) => a.name.localeCompare(b.name, "en", { numeric: true }))
      .map(({ id, name }) => [id, name]),
  );

/**
 * @param {Data} data
 * @param {State} state
 */
function modelField(data, state) {
  const kinds = { "Language models": names(data.models), "Image models": names(data.imageModels) };
  const held = Object.entries(kinds).map(([label, ids]) => [label, Object.keys(ids)]);
  const groups = Object.fromEntries(held.filter(([, ids]) => ids.length));
  state.controls.model.options = Object.assign({}, ...Object.values(kinds));
  return selectField(state, "model", { groups });
}

/**
 * A list whose choices depend on the other controls. It hides where there is nothing to choose.
 * @param {State} state
 * @param {string} key
 */
function dependentField(state, key) {
  state.controls[key].options = {};
  const field = selectField(state, key);
  const select = /** @type {HTMLSelectElement} */ (field.querySelector("select"));
  let shown = "";
  state.watch(() => {
    const options = Object.entries(state.question.options[key] ?? {});
    field.hidden = options.length < 2;
    if (shown === JSON.stringify(options)) return;
    shown = JSON.stringify(options);
    select.replaceChildren(...options.map(([value, label]) => h("option", { value }, label)));
    select.value = state.values[key];
  });
  return field;
}

/**
 * @param {Data} data
 * @param {State} state
 */
export function advisorForm(data, state) {
  const list = (/** @type {string} */ key) => dependentField(state, key);
  const [batchLabel, budgetLabel] = [h("span"), h("span")];
  const model = modelField(data, state);
  const [setup, task, recipe] = ["setup", "task", "recipe"].map(list);
  const weights = list("weights");
  // A numeric keypad has no k for "32k".
  const context = textField(state, "context", { label: "Context, tokens" });
  const batch = numberField(state, "batch", { label: batchLabel });
  const share = numberField(state, "utilization", { label: "vLLM memory share" });
  const budget = numberField(state, "budget", { label: budgetLabel, placeholder: "No limit" });
  for (const field of [model, setup, recipe]) field.classList.add("gv-advisor-long");
  state.watch(() => {
    const { work, mode } = state.question;
    context.hidden = batch.hidden = !work.job;
    share.hidden = work.job?.engine !== "vllm";
    budget.hidden = !mode;
    task.classList.toggle("gv-advisor-long", Boolean(weights.hidden));
    batchLabel.textContent = work.job?.recipe ? "Batch per card" : "Users at once";
    budgetLabel.textContent = mode === "buy" ? "Budget for cards, $" : "Budget, $ an hour";
  });
  return form(
    "Your job",
    ...[model, setup, task, list("engine"), weights, recipe, list("kv_cache")],
    ...[context, batch, share, list("mode"), budget, list("order"), list("gpu")],
  );
}
