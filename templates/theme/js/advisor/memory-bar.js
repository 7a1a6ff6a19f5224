/** What a job takes of one device, against what that device offers. */

import { ramToFitGb } from "../analysis/memory.js";
import { h } from "../dom.js";
import { number, plural, roughly, times } from "../format.js";
import { perDevice } from "./words.js";

/** @import {Assessment, Data} from "../analysis/types.js" */

/** A slowdown below this is lost in the noise. macros/support.jinja has the same. */
const HARDLY_SLOWER = 1.05;

/** @type {(data: Data, found: Assessment) => import("../dom.js").Child[]} */
export function memoryBar(data, found) {
  const { memory } = found;
  const { weightsGib, totalGib, budgetGib, usableGib, lowGib = 0, highGib } = memory;
  /** @type {[string, string, number | undefined][]} */
  const every = [
    ["weights", "Weights", weightsGib],
    ["cache", "Cache", memory.kvCacheGib],
    ["cache", "Optimiser", memory.optimizerGib],
    ["reserve", !weightsGib ? "Peak" : highGib ? "Activations" : "Working", memory.workingGib],
  ];
  const parts = every.flatMap(([kind, label, gib]) => (gib ? { kind, label, gib } : []));
  const notes = [
    budgetGib < usableGib && `vLLM's share of ${number(usableGib)} GiB`,
    highGib && `Peak ${roughly(lowGib)}–${roughly(highGib)} GiB`,
    ...placement(data, found),
  ];
  return [
    h("b", {}, `${number(totalGib)} of ${number(budgetGib)} GiB`),
    perDevice(found.setup),
    h(
      "span",
      { class: "gv-memory", "aria-hidden": "true" },
      ...parts.map(({ kind, gib }) =>
        h("span", { class: `gv-${kind}`, style: `width:${(100 * gib) / budgetGib}%` }),
      ),
    ),
    h(
      "small",
      { class: "gv-memory-key" },
      ...parts.map(({ kind, label, gib }) =>
        h("span", { class: `gv-${kind}` }, `${label} ${number(gib, 2)} `),
      ),
    ),
    ...notes.map((note) => (note ? h("small", {}, note) : null)),
  ];
}

/** @type {(data: Data, found: Assessment) => (string | false | null)[]} */
export function placement(data, { layout, memory, slowdown, setup }) {
  const inRam = [
    layout.hostLayers > 0 && plural(layout.hostLayers, "layer"),
    layout.cpuMoeLayers > 0 && `the experts of ${plural(layout.cpuMoeLayers, "layer")}`,
  ].filter(Boolean);
  const what = inRam.length ? ` (${inRam.join(" and ")})` : "";
  const where = setup.gpu.isUnified
    ? "of the machine's memory, from which the parts take turns on the GPU"
    : `in RAM${what}, so fit ${number(ramToFitGb(data, memory))} GB or more`;
  const shares = layout.parts.map(({ gpu, layers }) => `${layers} on the ${gpu.name}`);
  return [
    setup.beside.length > 0 && shares.length > 0 && `Layers: ${shares.join(", ")}`,
    layout.encoders === "second-card" && "The second card holds only the encoders and the VAE",
    memory.hostGib > 0 && `${number(memory.hostGib)} GiB ${where}`,
    slowdown &&
      (slowdown.mid < HARDLY_SLOWER
        ? "Offloading hardly slows it"
        : `Offloading takes about ${times(slowdown.mid)} the time`),
  ];
}
