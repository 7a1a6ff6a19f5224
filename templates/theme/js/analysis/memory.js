/** sizing/memory.py, setup.py and host.py. */

/** @import {Assessment, Data, Gpu, Host, Layout, Memory, Need, Setup} from "./types.js" */

/** @type {(gpu: Gpu, count?: number, host?: Host | null) => Setup} */
export const setupOf = (gpu, count = 1, host = null) => ({
  gpu,
  count,
  beside: [],
  host,
  replicas: 1,
});

/** @type {(setup: Setup) => Gpu[]} */
export const cardsOf = ({ gpu, count, beside }) => [...Array(count).fill(gpu), ...beside];

/** @type {(setup: Setup) => Gpu[]} */
export const kindsOf = ({ gpu, beside }) => [...new Set([gpu, ...beside])];

/** @param {Setup} setup */
export function isPossible({ gpu, count, beside }) {
  const mixesComputers = beside.length > 0 && [gpu, ...beside].some((each) => each.isComputer);
  return count <= (gpu.isComputer ? 1 : gpu.maxPerJob || count) && !mixesComputers;
}

/** @type {(tensorParallel?: number, stages?: number) => Layout} */
export const layoutOf = (tensorParallel = 1, stages = 1) => ({
  ...{ tensorParallel, stages, devices: tensorParallel * stages },
  ...{ parts: [], hostLayers: 0, cpuMoeLayers: 0, encoders: "card", streamed: 0 },
});

/** @type {(need: Need, gpu: Gpu, share?: number) => Memory} */
export function on(need, { usableGib }, share = 1) {
  const { weightsGib, kvCacheGib = 0, optimizerGib = 0, workingGib } = need;
  const totalGib = weightsGib + kvCacheGib + optimizerGib + workingGib;
  const budgetGib = usableGib * share;
  const load = totalGib / budgetGib;
  return { ...need, totalGib, usableGib, budgetGib, load, hostGib: 0, lacksRam: false };
}

/** @type {(data: Data, ramGb: number) => number} */
export const usableRamGib = (data, ramGb) => Math.max(0, ramGb - data.constants.host.RESERVED_GIB);

/** @type {(data: Data, memory: Memory, hostGib: number, ramGb?: number) => Memory} */
export function beside(data, memory, hostGib, ramGb) {
  return { ...memory, hostGib, lacksRam: !!ramGb && hostGib > usableRamGib(data, ramGb) };
}

/** @type {(data: Data, memory: Memory) => Assessment["fit"]} */
export function fitOf(data, { totalGib, budgetGib, highGib = 0, hostGib, lacksRam }) {
  if (totalGib > budgetGib || lacksRam) return "too-big";
  if (hostGib) return "offloaded";
  const roomy = totalGib <= budgetGib * (1 - data.constants.memory.TIGHT_HEADROOM);
  return roomy && highGib <= budgetGib ? "fits" : "tight";
}

/**
 * The smallest usual size of RAM that holds what is offloaded; 0 where nothing is.
 * @type {(data: Data, memory: Memory) => number}
 */
export function ramToFitGb(data, { hostGib }) {
  /** @type {Record<string, any> & {RAM_SIZES_GB?: number[]}} */
  const { RESERVED_GIB, RAM_SIZES_GB = [] } = data.constants.host;
  const needed = hostGib + RESERVED_GIB;
  return hostGib && (RAM_SIZES_GB.find((size) => needed <= size) ?? Math.ceil(needed));
}
