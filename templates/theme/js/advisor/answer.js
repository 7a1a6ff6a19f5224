/** The answer in a few sentences: on the reader's own card, and then the pick. */

import { paceOf } from "../analysis/cost.js";
import { range } from "../analysis/order.js";
import { rank, rowNamed } from "../analysis/queries.js";
import { h, paragraph } from "../dom.js";
import { number, plural, usd, wholeUsd } from "../format.js";
import { pageUrl } from "../site.js";
import { ORDERS } from "./question.js";
import {
  bestChange,
  cardsAlone,
  enoughOf,
  forBudget,
  forSetup,
  forTarget,
  offerList,
  offerOf,
  smallerWeights,
} from "./remedies.js";
import { BETTER, setupCard } from "./setup.js";
import {
  caveatsText,
  jobText,
  money,
  obstacleText,
  pickLabel,
  priceDate,
  setupName,
  speedText,
} from "./words.js";

/** @import {Ranking, Row} from "../analysis/types.js" */
/** @import {Question} from "./question.js" */
/** @import {State} from "./state.js" */
/** @import {Child} from "../dom.js" */

/** @type {(caveats: string, ...content: Child[]) => HTMLElement} */
const headline = (caveats, ...content) =>
  h(
    "p",
    {},
    h("strong", {}, ...content),
    caveats && h("span", { class: "gv-catch" }, ` (${caveats})`),
  );

/** @type {(kind: string, ...content: Child[]) => HTMLElement} */
const box = (kind, ...content) => h("div", { class: `gv-verdict ${kind}` }, ...content);

/** @param {Question} question */
function job({ data, plan, host }) {
  const model = h("a", { href: pageUrl(`models/${plan.model.id}`) }, plan.model.name);
  const timed = plan.image?.scale && plan.model.timed && ` Speeds are for ${plan.model.timed}.`;
  const ram = host && ` The computer has ${number(host.ramGb)} GB of RAM.`;
  return h("p", { class: "gv-job" }, model, jobText(data, plan), ram, timed || null);
}

/**
 * Whether the reader's own cards run the job. Neither a price nor the budget comes into it.
 * @param {State} state
 */
export function onCheckedCard(state) {
  const { question } = state;
  const { data, plan, checked, host, mode, cardsOnly } = question;
  if (!checked) return null;
  const priced = rowNamed(data, plan, checked.gpu, { ...checked, host, cardsOnly }, mode);
  const setup = priced?.estimate.setup ?? { ...checked, host };
  const alone = setup.count * setup.replicas === 1 && !setup.beside.length && !setup.gpu.isComputer;
  const named = [alone && "one ", setupName(setup)];
  if (!priced) {
    const counts = range(1, data.constants.setup.HOST_CARDS).filter((count) =>
      rowNamed(data, plan, checked.gpu, { count }),
    );
    const offers = counts.map((count) => ({
      label: `Check ${plural(count, "card")}`,
      outcome: "",
      changes: { count, beside: [] },
    }));
    const title = headline("", "No: this job cannot be divided among ", ...named);
    return box("gv-checked", title, job(question), offerList(state, offers));
  }
  const found = priced.estimate;
  const enough = enoughOf(state, found);
  if (!found.obstacle) {
    const misses = found.caveats.includes("misses-target");
    const row = { ...priced, caveats: found.caveats.filter((name) => name !== "misses-target") };
    const lead = misses ? "No: it misses the target on " : "Yes: it runs on ";
    const title = headline(caveatsText(row), lead, ...named);
    const offers = misses || found.runningUsers ? offerList(state, enough) : null;
    return box("gv-checked", title, job(question), offers, setupCard(question, row));
  }
  const changes = forSetup(state, found);
  const offers = offerList(state, [...enough, ...changes]);
  // A reader who chose no engine or weights asked about the model, not about our defaults.
  const open = !plan.image && !question.values.engine && !question.values.weights;
  const otherwise = open && changes.some(({ kind }) => kind === "engine" || kind === "weights");
  const fails = found.obstacle === "memory" ? "does not fit on" : "does not run on";
  return box(
    "gv-checked",
    otherwise
      ? headline(
          `not as ${plan.format.name} in ${plan.engine.name}`,
          "With a change, it runs on ",
          ...named,
        )
      : headline("", `No: it ${fails} `, ...named),
    job(question),
    paragraph(
      obstacleText(found),
      offers ? " Any one of these works:" : " No single change mends that.",
    ),
    offers,
  );
}

/** @type {(state: State, ranking: Ranking, rows: Row[]) => HTMLElement} */
export function answer(state, ranking, rows) {
  const { question } = state;
  const { data, budget, mode, checked } = question;
  const { pick, passedOver, by } = ranking;
  const stated = !checked && job(question);
  if (!pick) {
    const [title, reason, offers] = noPick(state, ranking);
    return box("gv-pick", headline("", title), stated, reason, offerList(state, offers));
  }
  const within = budget === null ? "" : `, within ${money(mode, budget)}`;
  const others = (question.priced ? ORDERS : []).flatMap((order) => {
    const other = rank(data, rows, order, budget).pick;
    return other && other !== pick ? offerOf(pickLabel(order), { order }, other) : [];
  });
  const alone = cardsAlone(state, pick);
  return box(
    "gv-pick",
    headline(caveatsText(pick), `${pickLabel(by)}${within}: `, setupName(pick.estimate.setup)),
    stated,
    paragraph(
      ...figures(question, pick),
      ...(passedOver ? [" ", setupName(passedOver.estimate.setup)] : []),
      passedOver &&
        ` is ${BETTER[by]}, with a catch: ${caveatsText(passedOver, passedOver.caveats)}.`,
    ),
    alone.length > 0 &&
      paragraph(
        `The budget includes ${wholeUsd(data.thresholds.host_usd)} for a computer around any card. `,
        "If you have one, it buys a better set-up.",
      ),
    offerList(state, [...alone, ...others, ...smallerWeights(state)]),
  );
}

/** @type {(question: Question, row: Row) => Child[]} */
function figures({ cardsOnly, priced }, row) {
  const { estimate: found, mode, usdPerWork } = row;
  const pace = speedText(found) ? `${speedText(found)}.` : "Its speed is unknown.";
  if (row.usd === null) return [pace, priced && ` There is no known price to ${mode} it.`];
  const around = cardsOnly ? " without the computer" : " with a computer around it";
  const scope = mode === "buy" && !row.gpu.isComputer && around;
  const work = mode === "rent" && usdPerWork !== null;
  return [
    ...[`${pace} ${money(mode, row.usd)}`, scope, " (", priceDate(row), ")"],
    work ? `, or about ${usd(usdPerWork)} per ${paceOf(found.plan)?.work}.` : ".",
  ];
}

/** @type {(state: State, ranking: Ranking) => [string, Child, import("./remedies.js").Offer[]]} */
function noPick(state, ranking) {
  const { budget, mode, audience, priced } = state.question;
  const { rows, overBudget, offTarget, ruledOut } = ranking;
  const elsewhere = audience ? bestChange(state, [["Look at every GPU", { audience: "" }]]) : [];
  const other = mode === "buy" ? "rent" : "buy";
  const switched = { mode: other, budget: null };
  const otherwise = () =>
    other in state.question.options.mode
      ? bestChange(state, [[other === "buy" ? "Buy instead" : "Rent instead", switched]])
      : [];
  const orders = () =>
    (priced ? ORDERS : []).flatMap((order) => bestChange(state, [[pickLabel(order), { order }]]));
  if (rows.length) {
    const unpriced = priced && rows.every((row) => row.usd === null);
    const unknown = unpriced ? `a price to ${mode}` : "a known speed";
    const title = `It runs on ${plural(rows.length, "set-up")}, but none has ${unknown}.`;
    return [title, null, [...orders(), ...(unpriced ? otherwise() : []), ...elsewhere]];
  }
  if (overBudget.length) {
    const title = `Nothing that runs this job is within ${money(mode, budget ?? 0)}.`;
    const rest = overBudget[0].usd ? [] : otherwise();
    return [title, null, [...forBudget(state, ranking), ...rest, ...elsewhere]];
  }
  if (offTarget.length) {
    const [{ estimate: found }] = offTarget;
    const reason = found.speed
      ? paragraph("The nearest is ", setupName(found.setup), `, at ${speedText(found)}.`)
      : paragraph("No speed can be estimated for this job.");
    return ["Nothing meets that target.", reason, [...forTarget(state, found), ...elsewhere]];
  }
  const [nearest] = ruledOut.toSorted((a, b) => distance(a) - distance(b));
  if (!nearest) return ["This site has no such GPUs.", null, elsewhere];
  const { estimate: found } = nearest;
  const title = `Nothing here ${found.obstacle === "memory" ? "holds" : "runs"} this job.`;
  const reason = paragraph("The nearest is ", setupName(found.setup), ". ", obstacleText(found));
  return [title, reason, [...forSetup(state, found), ...elsewhere]];
}

/** @param {Row} row */
const distance = ({ estimate: { obstacle, memory } }) =>
  obstacle === "memory" ? memory.load : Number.MAX_VALUE;
