/** What one job costs on one side. Null is a figure that is not known. */

import { breakEvenMonths, powerUsd } from "../ownership.js";

/**
 * @typedef {object} Setup
 * @property {number} cards
 * @property {number | null} hours For one job.
 * @property {number} hoursPerMonth In use.
 * @property {number | null} usdPerGpuHour
 * @property {number} storageUsdPerMonth Paid for the whole month, and shared among its jobs.
 * @property {number} networkUsdPerJob
 * @property {number | null} cardUsd
 * @property {number | null} cardWatts
 * @property {number | null} hostUsd
 * @property {number} usdPerKwh
 */

/** @type {(setup: Setup, hours: number) => number} */
const extrasUsd = ({ storageUsdPerMonth, hoursPerMonth, networkUsdPerJob }, hours) =>
  (storageUsdPerMonth * hours) / hoursPerMonth + networkUsdPerJob;

/** @param {Setup} setup */
export function rentedJob(setup) {
  const { cards, hours, usdPerGpuHour } = setup;
  if (hours === null || usdPerGpuHour === null) return null;
  return usdPerGpuHour * cards * hours + extrasUsd(setup, hours);
}

/**
 * The rent per GPU-hour at which the job would cost `usd`; null if the extras alone cost that.
 * @param {Setup} setup
 * @param {number} usd
 */
export function matchingRent(setup, usd) {
  const { cards, hours } = setup;
  const rent = hours && (usd - extrasUsd(setup, hours)) / (hours * cards);
  return rent && rent > 0 ? rent : null;
}

/** @param {Setup} setup */
export function poweredJob({ cards, cardWatts, hours, usdPerKwh }) {
  if (cardWatts === null || hours === null) return null;
  return powerUsd(cards * cardWatts, hours, usdPerKwh);
}

/** @param {Setup} setup */
export function outlay({ cards, cardUsd, hostUsd }) {
  return cardUsd === null || hostUsd === null ? null : cards * cardUsd + hostUsd;
}

/** @param {Setup} setup */
export function paybackMonths(setup) {
  // Only a charge for each job makes the job's length matter.
  const job = { ...setup, hours: setup.hours ?? (setup.networkUsdPerJob ? null : 1) };
  const [spent, rented, powered] = [outlay(job), rentedJob(job), poweredJob(job)];
  if (spent === null || rented === null || powered === null || !job.hours) return null;
  return breakEvenMonths(spent, ((rented - powered) * job.hoursPerMonth) / job.hours);
}
