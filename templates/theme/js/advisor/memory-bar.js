/** What a job takes of one device, against what that device offers. */

import { h } from "../dom.js";
import { number, roughly } from "../format.js";

/** @import {Setup} from "./advice.js" */

/** @param {Setup} setup */
export function perDevice({ card, fit }) {
  return card.devices > 1 ? " per die" : fit.count > 1 ? " per card" : "";
}

/** @param {Setup} setup */
export function memoryBar(setup) {
  const { memory, verdict } = setup.fit;
  /** @type {[string, string, number][]} */
  const every = [
    ["weights", "Weights", memory.weights],
    ["cache", "Cache", memory.cache],
    ["cache", "Optimiser", memory.optimizer],
    ["reserve", !memory.weights ? "Peak" : memory.high ? "Activations" : "Reserve", memory.working],
  ];
  const parts = every.filter(([, , gib]) => gib > 0);
  const share =
    memory.budget < memory.usable && `vLLM's share of the ${number(memory.usable)} GiB on offer`;
  const peak = memory.high && `Peak ${roughly(memory.low ?? 0)}–${roughly(memory.high)} GiB`;
  return [
    h("b", {}, `${number(memory.total)} of ${number(memory.budget)} GiB`),
    perDevice(setup),
    verdict === "tight" && h("span", { class: "gv-status gv-partial" }, " tight"),
    h(
      "span",
      { class: "gv-memory", "aria-hidden": "true" },
      ...parts.map(([kind, , gib]) =>
        h("span", { class: `gv-${kind}`, style: `width:${(100 * gib) / memory.budget}%` }),
      ),
    ),
    h(
      "small",
      { class: "gv-memory-key" },
      ...parts.map(([kind, label, gib]) =>
        h("span", { class: `gv-${kind}` }, `${label} ${number(gib, 2)} `),
      ),
    ),
    share && h("small", {}, `Against ${share}`),
    peak ? h("small", {}, peak) : null,
  ];
}
