/** The sums of analysis/cost.py, on a reader's own figures. Null is a figure that is not known. */

/**
 * @typedef {object} Setup
 * @property {number} cards
 * @property {number | null} hours For one job.
 * @property {number | null} usdPerGpuHour
 * @property {number} storageUsdPerHour
 * @property {number} networkUsdPerJob
 * @property {number | null} cardUsd
 * @property {number | null} cardWatts
 * @property {number | null} hostUsd
 * @property {number} usdPerKwh
 */

/** @param {Setup} setup */
export function rentedJob({ cards, hours, usdPerGpuHour, storageUsdPerHour, networkUsdPerJob }) {
  if (hours === null || usdPerGpuHour === null) return null;
  return (usdPerGpuHour * cards + storageUsdPerHour) * hours + networkUsdPerJob;
}

/**
 * The rent per GPU-hour at which the job would cost `usd`; null if the extras alone cost that.
 * @param {Setup} setup
 * @param {number} usd
 */
export function matchingRent({ cards, hours, storageUsdPerHour, networkUsdPerJob }, usd) {
  const rent = hours && ((usd - networkUsdPerJob) / hours - storageUsdPerHour) / cards;
  return rent && rent > 0 ? rent : null;
}

/** @param {Setup} setup */
export function powerPerHour({ cards, cardWatts, usdPerKwh }) {
  return cardWatts === null ? null : ((cards * cardWatts) / 1000) * usdPerKwh;
}

/** @param {Setup} setup */
export function outlay({ cards, cardUsd, hostUsd }) {
  return cardUsd === null || hostUsd === null ? null : cards * cardUsd + hostUsd;
}

/**
 * Hours of use after which buying is cheaper; infinite if the power alone costs the rent.
 * @param {Setup} setup
 */
export function paybackHours(setup) {
  const { cards, hours, usdPerGpuHour, storageUsdPerHour, networkUsdPerJob } = setup;
  const [spent, power] = [outlay(setup), powerPerHour(setup)];
  if (spent === null || power === null || usdPerGpuHour === null) return null;
  if (networkUsdPerJob && !hours) return null;
  const network = hours ? networkUsdPerJob / hours : 0;
  const saving = usdPerGpuHour * cards + storageUsdPerHour + network - power;
  return saving > 0 ? spent / saving : Number.POSITIVE_INFINITY;
}
