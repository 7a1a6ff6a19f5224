/** The lists of models: those that the cards hold, those that need RAM and those that do not run. */

import { fold } from "../advisor/fold.js";
import { memoryBar, placement } from "../advisor/memory-bar.js";
import { remedyLabel } from "../advisor/remedies.js";
import { caveatsText, obstacleText, speedText } from "../advisor/words.js";
import { price } from "../analysis/cost.js";
import { sorted } from "../analysis/order.js";
import { familyOf } from "../analysis/plan.js";
import { remedies } from "../analysis/queries.js";
import { h, paragraph, small } from "../dom.js";
import { number, plural } from "../format.js";
import { capitalised, normalised, quoted } from "../text.js";
import { fasterEngine, forImages, imageLora, NO, OFFLOADED, WHOLE } from "./outcomes.js";
import { advisorLink, onCards } from "./words.js";

/** @import {Assessment, Data} from "../analysis/types.js" */
/** @import {Child} from "../dom.js" */
/** @import {Outcome} from "./outcomes.js" */
/** @import {Baseline} from "./upgrades.js" */

/** The rows of each level that stand outside its fold: together, a few screens of a phone. */
const SHOWN = { [WHOLE]: 4, [OFFLOADED]: 3, [NO]: 1 };
/** The remedies that keep the model and the engine, in the order in which a reader would try them. */
const WAYS_OUT = ["offload", "context", "weights", "recipe", "memory", "count"];
/** The heading or the warning above says these. */
const SAID = ["offloaded", "support-ending"];

/** @param {Assessment} found */
const formatName = ({ plan }) => (plan.image ? plan.image.name : plan.format.name);

/** @type {(parts: (string | false | null)[]) => string} */
const clauses = (parts) => parts.filter(Boolean).join("; ");

/** @type {(data: Data, found: Assessment) => string} */
function caveats(data, found) {
  const names = found.caveats.filter((name) => !SAID.includes(name));
  return caveatsText(price(data, found, "buy"), names);
}

/** @param {Assessment} found */
function longestContext({ engine, setup, fit }) {
  const spills = fit === "offloaded";
  const tokens = engine.longestContext?.(spills ? setup : { ...setup, host: null });
  return tokens ? `context up to ${number(tokens)}${spills ? " with more in RAM" : ""}` : null;
}

/**
 * Another way to run the model, with what it comes to.
 * @type {(data: Data, found: Assessment, label: string, ...more: (string | false | null)[]) => HTMLElement}
 */
function otherWay(data, found, label, ...more) {
  const outcome = clauses([speedText(found), ...more]);
  return small(advisorLink(data, found, label), outcome && `: ${outcome}`);
}

/** @type {(data: Data, found: Assessment) => HTMLElement[]} */
function waysOut(data, found) {
  const ways = remedies(data, found).filter(({ change }) => WAYS_OUT.includes(change));
  return sorted(ways, ({ change }) => WAYS_OUT.indexOf(change))
    .slice(0, 2)
    .map((way) =>
      otherWay(data, way.estimate, remedyLabel(data, way, found), caveats(data, way.estimate)),
    );
}

/**
 * What a reader who asks for the model by name is told besides.
 * @type {(data: Data, outcome: Outcome) => Child[]}
 */
function details(data, { model, best }) {
  const { prompt } = best.speeds;
  const lora = "lora" in model && imageLora(data, model, best.setup);
  return [
    h("div", {}, ...memoryBar(data, best)),
    prompt && small(`Reads a prompt at ${speedText({ ...best, speed: prompt })}`),
    best.speed && "timed" in model && model.timed && small(`Timed for ${model.timed}`),
    lora && otherWay(data, lora, "Train a LoRA", formatName(lora), ...placement(data, lora)),
  ];
}

/** @type {(data: Data, outcome: Outcome, inDetail: boolean) => HTMLElement} */
function row(data, outcome, inDetail) {
  const { model, best, usual, level } = outcome;
  const item = (/** @type {string} */ figure, /** @type {Child[]} */ ...content) =>
    h(
      "li",
      { "data-model": model.id },
      paragraph(advisorLink(data, best), " ", h("b", {}, figure)),
      ...content,
    );
  if (level === NO) {
    return item("", small(`${formatName(best)}. ${obstacleText(best)}`), ...waysOut(data, best));
  }
  const warning = caveats(data, best);
  // Which card has which layers is a detail.
  const inRam = placement(data, { ...best, layout: { ...best.layout, parts: [] } });
  const offloads = usual !== best && usual.fit === "offloaded" && !usual.obstacle;
  const faster = fasterEngine(data, usual);
  const engine = data.engines[faster?.plan.job.engine ?? ""];
  return item(
    speedText(best) || "Speed unknown",
    small(
      clauses([
        formatName(best),
        longestContext(best),
        best.speed?.basis === "measured" && "measured",
      ]),
    ),
    warning && h("small", { class: "gv-caveat" }, capitalised(warning)),
    ...(inDetail ? details(data, outcome) : inRam.map((note) => note && small(note))),
    offloads &&
      otherWay(
        data,
        usual,
        `Or offloaded, as ${formatName(usual)}`,
        ...(inDetail ? placement(data, usual) : []),
      ),
    faster && otherWay(data, faster, `Faster in ${engine.name}, as ${formatName(faster)}`),
  );
}

/**
 * The largest of each family first, so that a short list is not all one family. A workload's own
 * model leads, those too slow to use come last, and of those that do not run the smallest is nearest.
 * @type {(outcomes: Outcome[], level: number) => [Outcome[], Outcome[]]}
 */
function leadAndRest(outcomes, level) {
  const all =
    level === NO
      ? outcomes.toReversed()
      : sorted(outcomes, ({ best, model }) => [
          best.caveats.includes("too-slow"),
          !("isReference" in model && model.isReference),
        ]);
  const isFirst = (/** @type {Outcome} */ one) =>
    one === all.find(({ model }) => familyOf(model) === familyOf(one.model));
  const lead = all.length > SHOWN[level] + 1 ? all.filter(isFirst).slice(0, SHOWN[level]) : all;
  return [lead, all.filter((one) => !lead.includes(one))];
}

/** @type {(baseline: Baseline, kind: string, outcomes: Outcome[], inDetail: boolean) => Node[]} */
function groups({ data, setup }, kind, outcomes, inDetail) {
  const titles = {
    [WHOLE]: `Wholly ${onCards(kind === "language" ? setup : forImages(setup))}`,
    [OFFLOADED]: kind === "language" ? "With experts or layers in RAM" : "With offloading",
    [NO]: "Does not run",
  };
  const list = (/** @type {Outcome[]} */ some) =>
    h("ul", { class: "gv-runs" }, ...some.map((one) => row(data, one, inDetail)));
  return [WHOLE, OFFLOADED, NO].flatMap((level) => {
    const all = outcomes.filter((one) => one.level === level);
    if (!all.length) return [];
    const [lead, rest] = leadAndRest(all, level);
    return h(
      "section",
      { "data-kind": kind, "data-level": ["no", "offloaded", "whole"][level] },
      h("h3", {}, titles[level], " ", small(`${all.length}`)),
      list(lead),
      rest.length > 0 &&
        fold(`${kind}-${level}`, plural(rest.length, "more model"), () => [list(rest)]),
    );
  });
}

/** @type {(baseline: Baseline, query: string) => Node[]} */
export function modelLists(baseline, query) {
  const { outcomes, context } = baseline;
  const wanted = query.split(/\s+/).map(normalised);
  const matches = (/** @type {Outcome} */ { model }) =>
    [model.id, model.name, ...model.aliases].some((name) =>
      wanted.every((word) => normalised(name).includes(word)),
    );
  const [language, images] = [outcomes.language.filter(matches), outcomes.images.filter(matches)];
  if (!language.length && !images.length) {
    return [
      paragraph(query ? `No model here is called ${quoted(query)}.` : "This site lists no models."),
    ];
  }
  const inDetail = Boolean(query.trim());
  /** @type {(title: string, kind: string, some: Outcome[], note: string) => Node[]} */
  const section = (title, kind, some, note) =>
    some.length
      ? [
          h("h2", {}, title),
          h("p", { class: "gv-small" }, note),
          ...groups(baseline, kind, some, inDetail),
        ]
      : [];
  return [
    ...section(
      "Language models",
      "language",
      language,
      `The largest first and the slow last, each in the best format that fits, in llama.cpp at ${number(context)} tokens. ` +
        "A range is an estimate. A name leads to the details and the command.",
    ),
    ...section(
      "Images and video",
      "images",
      images,
      "One at a time, each at its own usual size, so speeds do not compare across models.",
    ),
  ];
}
