/** speed/load.py and figure.py: a server under steady load, and speeds with their ranges. */

/** @import {Data, Job, JobSpeeds, Speed} from "./types.js" */

/** @type {(speed: Speed, factor: number) => Speed} */
export const scaled = ({ low, mid, high, ofUnmeasuredVendor }, factor) => ({
  ofUnmeasuredVendor,
  low: low * factor,
  mid: mid * factor,
  high: high * factor,
});

/** @type {(speed: {mid: number, high?: number}, spread: number) => Speed} */
export function widened({ mid, high = mid }, spread) {
  const width = Math.exp(Math.hypot(Math.log(high / mid), spread));
  return { low: mid / width, mid, high: mid * width };
}

/** @param {Job} job */
export function loadOf({ context, batch, input_tokens, output_tokens }) {
  const [input, output] = [input_tokens || context / 2, output_tokens || context / 2];
  const full = batch === 1 && !input_tokens;
  return { users: batch, input, output, depth: full ? context : input + output / 2 };
}

/** @type {(data: Data, seconds: number) => Speed} */
const wait = (data, mid) => widened({ mid }, Math.log(data.constants.load.WAIT_WIDTH));

/** @type {(data: Data, job: Job, decoding: Speed, prompt: Speed | null, aloneS: number, addedS: number) => JobSpeeds} */
export function steady(data, job, decoding, prompt, aloneS, addedS) {
  const { REQUEST_S, STEPS_AHEAD, BUNCHING, BUNCHING_POWER } = data.constants.load;
  const { users, output } = loadOf(job);
  const [stepS, others] = [1 / decoding.mid, users - 1];
  const tokenS = stepS + (others * addedS) / output;
  const aheadS = others && STEPS_AHEAD * stepS + BUNCHING * others ** BUNCHING_POWER * addedS;
  const firstS = REQUEST_S + aheadS + aloneS;
  return {
    generation: scaled(decoding, stepS / tokenS),
    throughput: scaled(decoding, (stepS * users * output) / (firstS + (output - 1) * tokenS)),
    prompt,
    decoding,
    ttft: prompt && wait(data, firstS),
  };
}

/** @type {(data: Data, speeds: JobSpeeds, waiting: number, output: number) => JobSpeeds} */
export function withQueue(data, speeds, waiting, output) {
  if (!speeds.ttft || !speeds.throughput) return speeds;
  const queueS = (waiting * output) / speeds.throughput.mid;
  return { ...speeds, ttft: wait(data, speeds.ttft.mid + queueS) };
}

/**
 * How many times too slow it is for the job's targets: at most 1 where it meets them.
 * @type {(job: Job, speeds: JobSpeeds) => number}
 */
export function shortfall({ min_tokens_per_s: least, max_ttft_s: most }, { generation, ttft }) {
  const slow = least ? least / (generation?.mid ?? 0) : 0;
  return Math.max(slow, most ? (ttft?.mid ?? Infinity) / most : 0);
}
