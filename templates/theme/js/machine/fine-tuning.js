/** How large a model the machine can fine-tune, in a line or two. */

import { TASKS } from "../advisor/words.js";
import { cardsOf } from "../analysis/memory.js";
import { h, paragraph } from "../dom.js";
import { forImages, imageLora, largestFirst, largestTuned } from "./outcomes.js";
import { advisorLink, joined } from "./words.js";

/** @import {Assessment, Data} from "../analysis/types.js" */

/** The image models that the line names. Each model's own row has its LoRA. */
const NAMED = 4;

const ADAPTERS = ["qlora", "lora"];

/** @type {(data: Data, largest: (Assessment | undefined)[]) => import("../dom.js").Child[]} */
const upTo = (data, largest) =>
  largest.flatMap((found, at) => [
    TASKS[ADAPTERS[at]],
    ...(found ? [" up to ", advisorLink(data, found)] : [" of no model here"]),
    at < largest.length - 1 ? "; " : ". ",
  ]);

/** @type {(baseline: import("./upgrades.js").Baseline) => Node[]} */
export function fineTuning({ data, setup }) {
  const [alone, together] = [forImages(setup, 1), setup].map((cards) =>
    ADAPTERS.map((task) => largestTuned(data, cards, task)),
  );
  const size = (/** @type {Assessment | undefined} */ found) => found?.plan.model.size ?? 0;
  // Unlike cards take even shares, so together they may hold less than the larger one.
  const helps = together.some((found, at) => size(found) > size(alone[at]));
  const sharded = "With a trainer that shards the model, since no link makes them one device: ";
  const language = [
    cardsOf(setup).length > 1 && "On one card: ",
    ...upTo(data, alone),
    ...(helps ? [sharded, ...upTo(data, together)] : []),
  ];
  const loras = largestFirst(data.imageModels)
    .flatMap((model) => imageLora(data, model, setup) ?? [])
    .map((run) => h("span", {}, advisorLink(data, run), run.fit === "offloaded" && " (offloaded)"));
  const lines = [
    ...(data.models.length ? [paragraph(...language)] : []),
    ...(loras.length
      ? [paragraph("A documented LoRA run fits for ", ...joined(loras, NAMED), ".")]
      : []),
  ];
  return lines.length ? [h("h2", {}, "Fine-tuning"), ...lines] : [];
}
