/** The advisor: a model, a job and a budget in; ranked set-ups out. */

import { message, urlProblems } from "../controls.js";
import { h } from "../dom.js";
import { plural } from "../format.js";
import { loadData } from "../site.js";
import { advise } from "./advice.js";
import { answer, assumptions } from "./answer.js";
import { advisorForm } from "./form.js";
import { questionState } from "./question.js";
import { ruledOutGroups, verdictOn } from "./ruled-out.js";
import { setupCard } from "./setup.js";

/** @import {Advice, Setup} from "./advice.js" */

/** As many as a reader compares at once; the rest are a tap away. */
const SHOWN = 5;

/** @param {HTMLElement} element */
export async function mount(element) {
  /** @type {import("./types.js").Data} */
  const data = await loadData("advisor");
  if (!data.models.length && !data.imageModels.length) {
    element.replaceChildren(message("This site lists no models to advise on."));
    return;
  }
  const state = questionState(data);
  const verdict = h("div", { class: "gv-verdict", role: "status" });
  const results = h("div");
  /** @type {Set<string>} */
  const opened = new Set();
  state.watch(() => {
    const advice = advise(data, state.question);
    verdict.replaceChildren(...checked(advice), answer(advice));
    results.replaceChildren(assumptions(advice), ...lists(advice, opened));
  });
  element.classList.add("gv-advisor");
  element.replaceChildren(
    advisorForm(data, state),
    h("div", { class: "gv-advice" }, urlProblems(state), verdict, results),
  );
}

/**
 * The card that the reader asked about, which goes before all else.
 * @param {Advice} advice
 */
function checked(advice) {
  const { ranked, unranked, ruledOut, question } = advice;
  const setup = [...ranked, ...unranked, ...ruledOut].find(({ card }) => card.id === question.gpu);
  if (!setup) return [];
  return [h("h2", {}, "Your card"), (setup.obstacle ? verdictOn : setupCard)(advice, setup)];
}

/**
 * @param {Advice} advice
 * @param {Set<string>} opened The folds that the reader has opened, which outlive a redraw.
 */
function lists(advice, opened) {
  const { ranked, unranked } = advice;
  const cards = (/** @type {Setup[]} */ setups) => setups.map((one) => setupCard(advice, one));
  /** @type {(key: string, title: string, setups: Setup[], shown: number) => Node[]} */
  const section = (key, title, setups, shown) => {
    const rest = setups.slice(shown);
    const summary = plural(rest.length, shown ? "more set-up" : "set-up");
    const more = rest.length ? [fold(opened, { key, summary, content: () => cards(rest) })] : [];
    return setups.length ? [h("h2", {}, title), ...cards(setups.slice(0, shown)), ...more] : [];
  };
  const reasons = ruledOutGroups(advice).map((group) => fold(opened, group));
  return [
    ...section("ranked", "Ranked set-ups", ranked, SHOWN),
    ...section("unranked", "Able to run it, with a caveat", unranked, ranked.length ? 0 : SHOWN),
    ...(reasons.length ? [h("h2", {}, "Ruled out"), ...reasons] : []),
  ];
}

/**
 * Filled only while open, so that the warning on price age speaks of the prices in view.
 * @param {Set<string>} opened
 * @param {{key: string, summary: string, content: () => Node[]}} group
 */
function fold(opened, { key, summary, content }) {
  const attributes = { class: "gv-fold", open: opened.has(key), "data-group": key };
  const body = h("div", {}, ...(opened.has(key) ? content() : []));
  const details = h("details", attributes, h("summary", {}, summary), body);
  details.addEventListener("toggle", () => {
    if (details.open === opened.has(key)) return;
    if (details.open) opened.add(key);
    else opened.delete(key);
    body.replaceChildren(...(details.open ? content() : []));
  });
  return details;
}
