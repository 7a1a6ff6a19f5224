/** What a machine runs, and what an upgrade would add, model by model. */

import { button, form, message, textField, urlProblems } from "../controls.js";
import { h } from "../dom.js";
import { loadNames } from "../names/index.js";
import { loadData } from "../site.js";
import { fineTuning } from "./fine-tuning.js";
import { machineForm, upgradeForm } from "./form.js";
import { modelLists } from "./models.js";
import { outcomesOn } from "./outcomes.js";
import { machineState, namedUpgrade, ownMachine } from "./state.js";
import { suggestions } from "./suggestions.js";
import { summary } from "./summary.js";
import { upgradeCard } from "./upgrade-card.js";
import { weigh, yardstickOf } from "./upgrades.js";

/** @import {Data} from "../analysis/types.js" */
/** @import {Cards} from "./summary.js" */
/** @import {Baseline} from "./upgrades.js" */

/** @param {HTMLElement} element */
export async function mount(element) {
  /** @type {[Data, Cards, import("../names/index.js").Names]} */
  const [data, cards, { gpus }] = await Promise.all([
    loadData("advisor"),
    loadData("machine"),
    loadNames(),
  ]);
  const state = machineState(data);
  const [verdict, named] = [h("div", { role: "status" }), h("div", { role: "status" })];
  const [models, tuning, offers, answer] = [h("div"), h("div"), h("div"), h("div")];
  /** @type {Baseline | undefined} */
  let baseline;

  state.watch((changed) => {
    const { values } = state;
    const only = (/** @type {RegExp} */ keys) => changed.every((key) => keys.test(key));
    if (!only(/^(name|upgrade.*)$/)) {
      const { setup, problem } = ownMachine(data, values);
      baseline = setup && baselineOf(data, setup, values);
      answer.hidden = !baseline;
      const waiting = problem ? message(problem) : h("p", {}, "Choose your card or computer.");
      verdict.replaceChildren(...(baseline ? summary(baseline, cards) : [waiting]));
      tuning.replaceChildren(...(baseline ? fineTuning(baseline) : []));
      offers.replaceChildren(baseline ? suggestions(baseline, cards) : "");
    }
    if (!baseline) {
      for (const part of [models, named]) part.replaceChildren();
      return;
    }
    if (!only(/^(model|upgrade.*)$/)) models.replaceChildren(...modelLists(baseline, values.name));
    if (only(/^name$/)) return;
    const {
      setup,
      problem,
      bought = [],
      keeps = false,
    } = namedUpgrade(data, values, baseline.setup);
    const card = setup && upgradeCard(baseline, cards, weigh(baseline, { setup, bought, keeps }));
    named.replaceChildren(card || (problem ? message(problem) : ""));
  });

  const heading = h("h2", { id: "upgrades", tabindex: "-1" }, "What an upgrade would add");
  const find = form(
    "Models",
    textField(state, "name", { placeholder: "Any model" }),
    button("To the upgrades", () => {
      heading.scrollIntoView();
      heading.focus();
    }),
  );
  find.classList.add("gv-find");
  const upgrades = upgradeForm(data, state, gpus, () => baseline?.yardstick?.id);
  answer.append(
    find,
    models,
    tuning,
    heading,
    upgrades,
    h("div", { "data-price-age": true }),
    named,
    offers,
  );
  element.classList.add("gv-machine");
  element.replaceChildren(
    h("div", { class: "gv-ask" }, machineForm(data, state, gpus)),
    h("div", { class: "gv-advice" }, urlProblems(state), verdict, answer),
  );
  if (location.hash === `#${heading.id}`) heading.scrollIntoView();
}

/** @type {(data: Data, setup: Baseline["setup"], values: Record<string, any>) => Baseline} */
function baselineOf(data, setup, { context, model }) {
  const outcomes = outcomesOn(data, setup, context);
  return { data, setup, context, outcomes, yardstick: yardstickOf(data, outcomes.language, model) };
}
