/** speed/offload.py: the speed of a job on unlike cards, or partly in the host's RAM. */

import { kvReadBytes, readBytesPerToken, textBytes } from "./footprint.js";
import { loadOf, steady, widened } from "./load.js";
import { kindsOf, layoutOf } from "./memory.js";
import { min } from "./order.js";
import { ofJob } from "./speeds.js";

/** @import {Data, JobSpeeds, Layout, Plan, Setup, Speed} from "./types.js" */
/** @typedef {"generation" | "prompt"} Phase */

/** @type {(data: Data, plan: Plan, setup: Setup, layout: Layout) => JobSpeeds} */
export function placedSpeeds(data, plan, setup, layout) {
  if (!layout.parts.length) return atTheSlowest(data, plan, setup, layout);
  const generation = speedIn(data, "generation", plan, setup, layout);
  const prompt = speedIn(data, "prompt", plan, setup, layout);
  if (!generation || !prompt) return { generation, prompt, decoding: generation };
  const readingS = loadOf(plan.job).input / prompt.mid;
  return steady(data, plan.job, generation, prompt, readingS, readingS);
}

/** @type {(data: Data, phase: Phase, plan: Plan, setup: Setup, layout: Layout) => Speed | null} */
function speedIn(data, phase, plan, setup, layout) {
  const { RAM_SPREAD, UNLIKE_HOST_SPREAD, UNLIKE_CARDS_SPREAD } = data.constants.offload;
  const { model, job } = plan;
  const [every, generating] = [model.layers + 1, phase === "generation"];
  const { shared, experts } = textBytes(plan);
  const expertsRead = readBytesPerToken(plan, job.batch) - shared;
  let [cards, spread] = [0, 0];
  for (const [at, { gpu, layers, layersWithoutExperts }] of layout.parts.entries()) {
    const alone = ofJob(data, plan, gpu, layoutOf())[generating ? "decoding" : "prompt"];
    if (!alone) return null;
    cards += (layers + (generating || at ? 0 : layout.hostLayers)) / every / alone.mid;
    const unread = generating ? (expertsRead * layersWithoutExperts) / every : 0;
    cards -= (unread * gpu.devices) / gpu.bandwidth / 1e9;
    spread = Math.max(spread, Math.log(alone.high / alone.mid));
  }
  spread = Math.hypot(spread, setup.beside.length ? UNLIKE_CARDS_SPREAD[phase] : 0);
  const whole = layout.hostLayers / every;
  const routed = model.expertShare ? Math.max(whole, layout.cpuMoeLayers / model.layers) : 0;
  let [ram, ramSpread] = [0, RAM_SPREAD[phase]];
  if (setup.host && (whole || routed)) {
    const [costs, bandwidth] = [data.ram.costs[phase], setup.host.ramBandwidthGbS];
    if (!costs) return null;
    if (generating) {
      const cache = job.batch * kvReadBytes(data, plan, job.context);
      const readGb = (whole * (shared + cache) + routed * expertsRead) / 1e9;
      const gaps = data.ram.measuredBandwidths.map((each) => Math.abs(Math.log(bandwidth / each)));
      ram = (readGb / bandwidth) * costs[0] + routed * model.layers * costs[1];
      ramSpread += UNLIKE_HOST_SPREAD * ((min(gaps, Number) ?? 1) + Math.log(job.batch));
    } else {
      const copies = Math.ceil(job.context / data.constants.llama_cpp.PREFILL_TOKENS) / job.context;
      ram = ((whole * shared * costs[0] + routed * experts * costs[1]) * copies) / 1e9;
    }
  }
  const mid = 1 / (cards + ram);
  return widened({ mid }, mid * (cards * spread + ram * ramSpread));
}

/** @type {(data: Data, plan: Plan, setup: Setup, layout: Layout) => JobSpeeds} */
function atTheSlowest(data, plan, setup, layout) {
  const each = kindsOf(setup).map((gpu) => ofJob(data, plan, gpu, layout));
  const names = /** @type {(keyof JobSpeeds)[]} */ (Object.keys(each[0]));
  const slowest = names.map((name) => {
    const found = each.flatMap((speeds) => speeds[name] ?? []);
    if (found.length < each.length) return [name, null];
    if (name === "ttft") return [name, min(found, ({ mid }) => -mid)];
    const speed = min(found, ({ mid }) => mid);
    return [name, widened(speed, data.constants.offload.UNLIKE_CARDS_SPREAD.generation)];
  });
  return Object.fromEntries(slowest);
}
