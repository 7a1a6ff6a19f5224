/** The cost of owning one set-up over a term, against renting it and against a hosted API. */

import { button, form, numberField, results, selectField, urlProblems, wide } from "../controls.js";
import { h } from "../dom.js";
import { exactly, number } from "../format.js";
import { LIFETIME_MONTHS } from "../ownership.js";
import { SITE } from "../settings.js";
import { loadData } from "../site.js";
import { SEGMENTS } from "../text.js";
import { amount, choice, urlState } from "../url-state.js";
import { doubts, key, obstacle, table, tokensText, verdict } from "./answer.js";
import { chart } from "./chart.js";
import { alternatives, owning } from "./costs.js";
import { proposals, soldCount } from "./proposals.js";

/** @import {State} from "../url-state.js" */
/** @import {Choice, Data} from "./proposals.js" */

/** Chosen: far above the rent of any GPU. */
const MOST_RENT = 1000 * SITE.perDollar;
const MOST_TOKENS = 1e15;

/** Each is empty until the reader types it, so that it follows the set-up. */
const FIGURES = {
  Owning: {
    price: amount("To buy, $ in all", null, { unit: "usd" }),
    host: amount("Host or server, $", null, { unit: "usd" }),
    watts: amount("Power, W a GPU", null, { unit: "watts" }),
    "host-watts": amount("Host's power, W", null, { unit: "watts" }),
    tariff: amount("Tariff, $ per kWh", null, { unit: "usd/kwh", max: 10 * SITE.perDollar }),
    hosting: amount("Hosting, $ a month", null, { unit: "usd/month" }),
    resale: amount("Resale, % of the outlay", null, { unit: "percent", max: 100 }),
  },
  Renting: {
    rent: amount("On demand, $/GPU-hour", null, { unit: "usd/h", max: MOST_RENT }),
    reserved: amount("Reserved, $/GPU-hour", null, { unit: "usd/h", max: MOST_RENT }),
  },
  "Serving the model": {
    "api-input": amount("API input, $ a million", null, { unit: "usd/mtok" }),
    "api-output": amount("API output, $ a million", null, { unit: "usd/mtok" }),
    prefill: amount("Input speed, tokens/s", null, { unit: "tokens/s", positive: true }),
    throughput: amount("Output speed, tokens/s", null, { unit: "tokens/s", positive: true }),
    idle: amount("Idle power, %", null, { unit: "percent", max: 100 }),
  },
};
const VOLUME = {
  input: amount("Input tokens a month", null, { unit: "tokens", max: MOST_TOKENS }),
  output: amount("Output tokens a month", null, { unit: "tokens", max: MOST_TOKENS }),
};
const OF_HARDWARE = ["price", "host", "watts", "host-watts", "hosting"];
const OF_MODEL = Object.keys({ ...VOLUME, ...FIGURES["Serving the model"] });

/**
 * A figure that was typed for one set-up or model says nothing of another.
 * @type {Record<string, string[]>}
 */
const OUTDATES = {
  gpu: ["memory", ...OF_HARDWARE, "rent", "reserved", "throughput", "prefill"],
  memory: ["price"],
  count: ["price", "throughput", "prefill"],
  model: ["api-input", "api-output", "throughput", "prefill"],
};

/** @param {Data} data */
function controlsFor({ gpus, models, opening, assumed }) {
  /** @type {(records: {id: string, name: string}[]) => Record<string, string>} */
  const names = (records) => Object.fromEntries(records.map(({ id, name }) => [id, name]));
  const counted = { min: 1, whole: true };
  return {
    gpu: choice("GPU", names(gpus), opening),
    memory: amount("Memory", null, { unit: "gb" }),
    count: amount("How many", null, { ...counted, max: 100_000 }),
    term: amount("Months", assumed.termMonths, {
      ...counted,
      unit: "months",
      max: LIFETIME_MONTHS,
    }),
    use: amount("Hours a day", 24, { unit: "hours", positive: true, max: 24 }),
    model: choice("Against a hosted API for", { "": "No model", ...names(models) }, ""),
    ...VOLUME,
    ...Object.assign({}, ...Object.values(FIGURES)),
  };
}

/**
 * @param {Data} data
 * @param {Record<string, any>} values
 * @returns {Choice}
 */
function chosen({ gpus, models }, values) {
  const gpu = gpus.find(({ id }) => id === values.gpu) ?? gpus[0];
  /** @type {(wanted: number) => Choice["size"] | undefined} */
  const sized = (wanted) => gpu.sizes.find(({ gb }) => gb === wanted);
  const size = sized(values.memory) ?? sized(gpu.usualGb) ?? gpu.sizes[0];
  const model = models.find(({ id }) => id === values.model);
  const count = values.count ?? soldCount(gpu, size);
  return { gpu, size, model, count, term: values.term };
}

/**
 * Its choices follow the GPU, and it is hidden where there is only one.
 * @param {State} state
 * @param {Data} data
 */
function memoryField(state, data) {
  const select = h("select", { id: "gv-memory", name: "memory" });
  const problem = h("small", { class: "gv-message" });
  const label = h("label", { for: select.id }, "Memory");
  const field = h("div", { class: "gv-field" }, label, select, problem);
  select.addEventListener("change", () => state.set({ memory: Number(select.value) }));
  state.watch(() => {
    const { gpu, size } = chosen(data, state.values);
    const wanted = state.values.memory ?? size.gb;
    select.replaceChildren(
      ...gpu.sizes.map(({ gb }) => h("option", { value: `${gb}` }, `${gb} GB`)),
    );
    select.value = `${size.gb}`;
    problem.textContent = wanted === size.gb ? "" : `It is not sold with ${number(wanted)} GB.`;
    field.hidden = gpu.sizes.length < 2 && wanted === size.gb;
  });
  return field;
}

/**
 * @param {State} state
 * @param {Data} data
 * @param {Record<string, HTMLElement>} fields Those of the figures, by parameter.
 */
function forms(state, data, fields) {
  /** @type {Record<string, string[]>} */
  const groups = {};
  for (const { id, segment } of data.gpus) {
    const label = SEGMENTS[segment ?? ""] ?? "Other";
    groups[label] = [...(groups[label] ?? []), id];
  }
  for (const name of Object.keys(VOLUME)) fields[name].classList.add("gv-half");
  const setup = form(
    "Set-up and use",
    wide(selectField(state, "gpu", { groups })),
    memoryField(state, data),
    ...["count", "term", "use"].map((name) => numberField(state, name)),
    data.models.length > 0 && wide(selectField(state, "model")),
    ...Object.keys(VOLUME).map((name) => fields[name]),
  );
  const sets = Object.entries(FIGURES).map(([legend, controls]) =>
    h(
      "fieldset",
      { class: "gv-wide gv-figures" },
      h("legend", {}, legend),
      ...Object.keys(controls).map((name) => fields[name]),
    ),
  );
  const reset = button("Reset", () => state.reset());
  return [setup, form("Prices and assumptions", ...sets, reset)];
}

/**
 * Shows what stands in for an empty field, and where it comes from.
 * @param {HTMLElement} field
 * @param {import("./proposals.js").Proposal} proposal
 * @param {number | null} typed As it was understood.
 * @param {(value: number) => string} print
 */
function explain(field, { value, why }, typed, print) {
  field.querySelector("input")?.setAttribute("placeholder", value === null ? "" : print(value));
  const ours = value === null ? "" : `, in place of ${print(value)}`;
  const said = typed === null ? why : [h("b", {}, "Your figure"), `: ${print(typed)}${ours}`];
  field.querySelector("small")?.replaceChildren(...said);
}

/** @param {HTMLElement} element */
export async function mount(element) {
  /** @type {Data} */
  const data = await loadData("own-or-rent");
  /** @type {State} */
  const state = urlState(controlsFor(data));
  const fields = Object.fromEntries(
    [VOLUME, ...Object.values(FIGURES)]
      .flatMap(Object.keys)
      .map((name) => [name, numberField(state, name, { hint: " " })]),
  );
  const [setup, assumptions] = forms(state, data, fields);
  const answer = h("div", { role: "status", class: "gv-break-even" });
  const [plot, totals] = [
    h("div", { class: "gv-chart" }),
    h("div", { class: "gv-table gv-facts" }),
  ];
  // On a phone the answer is off the screen while an assumption is changed.
  const recap = h("p", { class: "gv-recap", "aria-hidden": "true" });
  element.replaceChildren(
    urlProblems(state),
    results(state, answer),
    h(
      "div",
      { class: "gv-ownership" },
      setup,
      h("div", { class: "gv-outcome" }, plot, totals),
      h("div", {}, assumptions, recap),
    ),
  );

  function draw() {
    const { values } = state;
    const picked = chosen(data, values);
    setup.querySelector("[name=count]")?.setAttribute("placeholder", `${picked.count}`);
    /** @type {any} */
    const figures = { ...values, count: picked.count };
    for (const [name, proposal] of Object.entries(proposals(picked, data.assumed, values))) {
      figures[name] ??= proposal.value;
      explain(fields[name], proposal, values[name], name in VOLUME ? tokensText : exactly);
      fields[name].hidden = !picked.model && OF_MODEL.includes(name) && !state.unread.has(name);
    }
    const stopped = obstacle(values, figures, picked);
    const [headline, ...more] = stopped ?? [
      ...verdict(values, figures, picked),
      ...doubts(values, figures, picked),
    ];
    answer.replaceChildren(h("p", {}, h("strong", {}, headline)), h("p", {}, more.join(" ")));
    recap.textContent = state.unread.size ? "No result until every field can be read." : headline;

    const [own, others] = [owning(figures), alternatives(figures)];
    plot.replaceChildren();
    totals.replaceChildren();
    if (stopped || state.unread.size || !(own || others.length)) return;
    const keys = [own && key("own"), ...others.map(({ kind }) => key(kind))];
    plot.append(
      h("p", {}, h("b", {}, "Cost so far"), ...keys),
      chart(own, others, figures.term, plot.clientWidth),
    );
    totals.append(table(figures, own, others));
  }

  let before = state.values;
  state.watch((changed) => {
    const [name] = changed;
    const moved =
      changed.length === 1 && !state.unread.has(name) && before[name] !== state.values[name];
    const outdated = moved ? OUTDATES[name] : undefined;
    before = {
      ...state.values,
      ...Object.fromEntries([...state.unread].map((each) => [each, before[each]])),
    };
    if (outdated) state.set(Object.fromEntries(outdated.map((each) => [each, null])));
    else draw();
  });
  addEventListener("resize", draw);
}
