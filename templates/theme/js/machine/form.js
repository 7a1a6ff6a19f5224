/** The page's fields. Each shows only where it applies. */

import { inGb, ramKind } from "../advisor/words.js";
import { range } from "../analysis/order.js";
import { form, listField, wide } from "../controls.js";
import { number } from "../format.js";
import { GpuInput, gpuField } from "../picker/gpu-input.js";
import { usualGpu } from "./state.js";

/** @import {Data} from "../analysis/types.js" */
/** @import {Choices} from "../controls.js" */
/** @import {GpuNames} from "../names/gpus.js" */
/** @import {State} from "../url-state.js" */

const CONTEXTS = [4096, 8192, 16_384, 32_768, 65_536, 131_072];
/** Below the sizes that are worth fitting, but many a laptop has it. */
const LEAST_RAM_GB = 8;

/**
 * A list that shows its control's value, or `standIn` for none.
 * @type {(state: State, key: string, choices: () => Choices, standIn?: () => unknown) => HTMLElement}
 */
const list = (state, key, choices, standIn) =>
  listField(state, key, () => [choices(), state.values[key] || standIn?.()]);

/**
 * Text that names no GPU is kept as it is, so that the page can say so.
 * @param {State} state
 * @param {GpuNames} names
 * @param {string} key
 * @param {(id: string) => Record<string, unknown>} following What else changes with the GPU.
 */
function gpuControl(state, names, key, following) {
  const choose = (/** @type {string} */ id) => {
    if (id !== state.values[key]) state.set({ [key]: id, ...following(id) });
  };
  const { label } = state.controls[key];
  const field = new GpuInput(names, gpuField(label), (gpu) => choose(gpu?.id ?? ""));
  field.input.placeholder = "Type or choose a GPU";
  field.input.addEventListener("focus", () => field.input.select());
  field.input.addEventListener("change", () => field.gpu || choose(field.input.value.trim()));
  state.watch((changed) => {
    if (!changed.includes(key)) return;
    field.gpu = names.byId.get(state.values[key].trim().toLowerCase());
    field.input.value ||= state.values[key];
  });
  return wide(field.element);
}

/** @type {(data: Data, state: State, key: string) => () => Choices} */
const counts = (data, state, key) => () =>
  usualGpu(data, state.values[key])?.isComputer === false
    ? range(1, data.constants.setup.HOST_CARDS).map((count) => [`${count}`, `${count}`])
    : [];

/** @type {(data: Data, state: State, gpuKey: string, key: string) => HTMLElement} */
function sizeField(data, state, gpuKey, key) {
  const gpu = () => usualGpu(data, state.values[gpuKey]);
  const sizes = () => inGb([...(gpu()?.memoryOptions ?? []), state.values[key]]);
  return list(state, key, sizes, () => gpu()?.usualGb);
}

/** @type {(data: Data, state: State, names: GpuNames) => HTMLElement} */
export function machineForm(data, state, names) {
  const gpu = () => usualGpu(data, state.values.gpu);
  const beside = gpuControl(state, names, "beside", () => ({}));
  beside.querySelector("input")?.setAttribute("placeholder", "None");
  state.watch(() => {
    beside.hidden = gpu()?.isComputer !== false && !state.values.beside;
  });
  const ramSizes = () => [LEAST_RAM_GB, ...data.constants.host.RAM_SIZES_GB, state.values.ram_gb];
  const contexts = () => [...new Set([...CONTEXTS, state.values.context])].sort((a, b) => a - b);
  return form(
    "Your machine",
    gpuControl(state, names, "gpu", (id) => ({
      memory_gb: null,
      ...(usualGpu(data, id)?.isComputer && { count: 1, beside: "", beside_count: 1 }),
    })),
    list(state, "count", counts(data, state, "gpu")),
    sizeField(data, state, "gpu", "memory_gb"),
    list(state, "context", () => contexts().map((tokens) => [`${tokens}`, number(tokens)])),
    list(state, "ram_gb", () => (gpu()?.isUnified ? [] : inGb(ramSizes()))),
    list(state, "ram", () => (gpu()?.isUnified ? [] : Object.keys(data.ramKinds).map(ramKind))),
    beside,
    list(state, "beside_count", counts(data, state, "beside")),
  );
}

/** @type {(data: Data, state: State, names: GpuNames, yardstick: () => string | undefined) => HTMLElement} */
export function upgradeForm(data, state, names, yardstick) {
  const areCards = (/** @type {string[]} */ ...ids) =>
    ids.every((id) => usualGpu(data, id)?.isComputer === false);
  const ways = () => {
    const { gpu, upgrade, upgrade_as } = state.values;
    const { options, usual } = state.controls.upgrade_as;
    return areCards(gpu, upgrade) || upgrade_as !== usual ? Object.entries(options) : [];
  };
  /** @type {Choices} */
  const models = Object.entries(state.controls.model.options);
  models.sort(([, a], [, b]) => a.localeCompare(b, "en", { numeric: true }));
  return form(
    "Upgrades",
    gpuControl(state, names, "upgrade", (id) => ({
      upgrade_memory_gb: null,
      ...(!areCards(id) && { upgrade_as: "replace", upgrade_count: 1 }),
    })),
    list(state, "upgrade_as", ways),
    list(state, "upgrade_count", counts(data, state, "upgrade")),
    sizeField(data, state, "upgrade", "upgrade_memory_gb"),
    wide(list(state, "model", () => models, yardstick)),
  );
}
