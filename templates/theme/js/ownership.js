/** The sums of analysis/market/ownership.py, for the pair's calculator and `own-or-rent/`. */

import { number, roughly } from "./format.js";

export const HOURS_PER_MONTH = 730;
export const LIFETIME_MONTHS = 120;
export const NEVER = Number.POSITIVE_INFINITY;

/** @param {number} hoursPerDay */
export const monthlyHours = (hoursPerDay) => (HOURS_PER_MONTH * hoursPerDay) / 24;

/** @type {(watts: number, hours: number, usdPerKwh: number) => number} */
export const powerUsd = (watts, hours, usdPerKwh) => (watts / 1000) * hours * usdPerKwh;

/**
 * Months until the savings have repaid the outlay; `NEVER` if that outlasts the hardware.
 * @param {number} outlayUsd
 * @param {number} savedUsdPerMonth
 */
export function breakEvenMonths(outlayUsd, savedUsdPerMonth) {
  const pays = savedUsdPerMonth > 0 && outlayUsd <= savedUsdPerMonth * LIFETIME_MONTHS;
  return pays ? outlayUsd / savedUsdPerMonth : NEVER;
}

/**
 * A break-even, to two digits.
 * @param {number} months
 */
export function monthsText(months) {
  if (months < 1) return "less than a month";
  return `${roughly(months)} month${roughly(months) === "1" ? "" : "s"}`;
}

/** @param {number} hoursPerDay */
export function useText(hoursPerDay) {
  return hoursPerDay === 24 ? "always on" : `at ${number(hoursPerDay)} h a day`;
}
