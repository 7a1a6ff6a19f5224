/** How large a model the machine can fine-tune, in a line or two. */

import { TASKS } from "../advisor/words.js";
import { cardsOf } from "../analysis/memory.js";
import { h } from "../dom.js";
import { forImages, imageLora, largestFirst, largestTuned } from "./outcomes.js";
import { advisorLink, joined, text } from "./words.js";

/** @import {Data, Setup} from "../analysis/types.js" */

/** The image models that the line names. Each model's own row has its LoRA. */
const NAMED = 4;

/** @type {(data: Data, setup: Setup) => import("../advisor/words.js").Child[]} */
function upTo(data, setup) {
  return ["qlora", "lora"].flatMap((task, at) => {
    const found = largestTuned(data, setup, task);
    const limit = found ? [" up to ", advisorLink(data, found)] : [" of no model here"];
    return [TASKS[task], ...limit, at ? ". " : "; "];
  });
}

/** @type {(baseline: import("./upgrades.js").Baseline) => Node[]} */
export function fineTuning({ data, setup }) {
  const alone = upTo(data, forImages(setup, 1));
  const sharded = "With a trainer that shards the model, since no link makes them one device: ";
  const language =
    cardsOf(setup).length > 1 ? ["On one card: ", ...alone, sharded, ...upTo(data, setup)] : alone;
  const loras = largestFirst(data.imageModels)
    .flatMap((model) => imageLora(data, model, setup) ?? [])
    .map((run) => h("span", {}, advisorLink(data, run), run.fit === "offloaded" && " (offloaded)"));
  const lines = [
    ...(data.models.length ? [text(...language)] : []),
    ...(loras.length
      ? [text("A documented LoRA run fits for ", ...joined(loras, NAMED), ".")]
      : []),
  ];
  return lines.length ? [h("h2", {}, "Fine-tuning"), ...lines] : [];
}
