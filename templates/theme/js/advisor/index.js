/** The advisor: a model, a job and a budget in; the rows of `gpuvs.rank` out. */

import { statesLoad } from "../analysis/plan.js";
import { message, results, urlProblems } from "../controls.js";
import { h } from "../dom.js";
import { plural } from "../format.js";
import { loadData, pageUrl } from "../site.js";
import { answer, onCheckedCard } from "./answer.js";
import { priceOfSpeed } from "./chart.js";
import { fold } from "./fold.js";
import { jobForm, loadForm, machineForm, mainForm } from "./form.js";
import { rankingOf, rowsOf } from "./question.js";
import { ruledOut } from "./ruled-out.js";
import { setupCard } from "./setup.js";
import { advisorState } from "./state.js";

/** As many as a reader compares at once; the rest are a tap away. */
const SHOWN = 5;
/** From here the form stands beside the answer, as in advisor.css. */
const WIDE = "(min-width: 60em)";

/** @param {HTMLElement} element */
export async function mount(element) {
  /** @type {import("../analysis/types.js").Data} */
  const data = await loadData("advisor");
  if (!data.models.length && !data.imageModels.length) {
    element.replaceChildren(message("This site lists no models to advise on."));
    return;
  }
  const state = advisorState(data);
  const [verdicts, lists] = [h("div", { role: "status" }), h("div")];
  // On a phone the open fold pushes the answer out of sight, so its headline stays in view.
  const recap = h("p", { class: "gv-recap", "aria-hidden": "true" });
  state.watch(() => {
    const rows = rowsOf(state.question);
    const ranking = rankingOf(state.question, rows);
    verdicts.replaceChildren(onCheckedCard(state) ?? "", answer(state, ranking, rows));
    const { pick } = ranking;
    const { job } = state.question.plan;
    const serves = pick?.estimate.speeds.generation && (job.batch > 1 || statesLoad(data, job));
    const chart = serves ? priceOfSpeed(state, pick) : "";
    lists.replaceChildren(...ranked(state.question, ranking), chart, ...ruledOut(ranking));
    recap.textContent = state.unread.size ? "" : (verdicts.querySelector("p")?.textContent ?? "");
  });
  const more = h(
    "details",
    { class: "gv-fold gv-options", open: matchMedia(WIDE).matches },
    h("summary", {}, "Weights, targets, your machine"),
    ...[jobForm(state), loadForm(state), machineForm(data, state), recap],
  );
  element.classList.add("gv-advisor");
  element.replaceChildren(
    h("div", { class: "gv-ask" }, mainForm(data, state), more),
    h(
      "div",
      { class: "gv-advice", tabindex: "-1" },
      urlProblems(state),
      results(state, verdicts, h("div", { "data-price-age": true }), lists),
    ),
  );
}

/**
 * @param {import("./question.js").Question} question
 * @param {import("../analysis/types.js").Ranking} ranking
 */
function ranked(question, ranking) {
  const { rows } = ranking;
  const { plan } = question;
  if (!rows.length) return [];
  const cards = (/** @type {typeof rows} */ some) =>
    some.map((row) => setupCard(question, row, ranking));
  const rest = rows.slice(SHOWN);
  const method = h(
    "p",
    { class: "gv-small" },
    statesLoad(question.data, plan.job)
      ? "Each GPU is in its best set-up for the load, "
      : "Each GPU is on the fewest cards that hold the job, ",
    "and one with a graver caveat comes later. ",
    !plan.image &&
      `Assumes ${question.data.recipes[plan.job.recipe ?? ""]?.release ?? plan.engine.release}. `,
    h("a", { href: `${pageUrl("method/")}#memory` }, "How this is worked out"),
    ".",
  );
  const more = rest.length
    ? [fold("ranked", plural(rest.length, "more set-up"), () => cards(rest))]
    : [];
  return [h("h2", {}, "Ranked set-ups"), method, ...cards(rows.slice(0, SHOWN)), ...more];
}
