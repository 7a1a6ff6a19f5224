/** The machine in a few sentences: its memory, its software and what its cards do together. */

import { cardsOf, kindsOf, usableRamGib } from "../analysis/memory.js";
import { min } from "../analysis/order.js";
import { h, paragraph } from "../dom.js";
import { number } from "../format.js";
import { pageUrl } from "../site.js";
import { forImages, NO, WHOLE } from "./outcomes.js";
import { usableGib } from "./upgrades.js";
import { machineName, onCards, ramKindOf, sentence } from "./words.js";

/** @import {Data, Setup} from "../analysis/types.js" */
/** @import {Baseline} from "./upgrades.js" */

/**
 * From pages/browser/machine.py, by GPU. Programs go by name, and `stack` is the maker's own.
 * @typedef {Record<string, {watts: number | null, software: Record<string, string>,
 *   lastVersions: Record<string, string>, stack: string | null}>} Cards
 */

/**
 * Each program's status on the card that supports it least.
 * @type {(data: Data, cards: Cards, setup: Setup) => Map<string, string>}
 */
export function softwareOn(data, cards, setup) {
  const each = kindsOf(setup).map(({ id }) => cards[id].software);
  const weakest = (/** @type {string} */ name) =>
    min(
      each.map((statuses) => statuses[name] ?? "unknown"),
      (status) => -data.constants.support.STATUSES.indexOf(status),
    );
  return new Map(each.flatMap(Object.keys).map((name) => [name, weakest(name)]));
}

/** @type {(software: Map<string, string>, ...statuses: string[]) => string[]} */
export const having = (software, ...statuses) =>
  [...software].flatMap(([name, status]) => (statuses.includes(status) ? name : []));

/**
 * For each card whose support is ending, as macros/support.jinja words it.
 * @type {(cards: Cards, setup: Setup) => HTMLElement[]}
 */
export function endings(cards, setup) {
  return kindsOf(setup).flatMap(({ id, name }) => {
    const { software, lastVersions } = cards[id];
    const legacy = having(new Map(Object.entries(software)), "legacy");
    const releases = legacy.map((program) => `${program} ${lastVersions[program]}`);
    if (!releases.length) return [];
    const title = h("strong", {}, `The ${name} is at the end of its software support. `);
    return paragraph(title, sentence("The last releases that work on it are ", releases));
  });
}

/**
 * What unlike cards need of their driver. Empty for like ones.
 * @type {(data: Data, setup: Setup) => string}
 */
export function driverText(data, setup) {
  const kinds = kindsOf(setup);
  if (kinds.length < 2) return "";
  if (kinds.some(({ vendor }) => vendor !== setup.gpu.vendor)) {
    return (
      "Cards of several makers each need their own driver, and work together only in a build of " +
      "llama.cpp that drives them all, such as the Vulkan one."
    );
  }
  const drivers = kinds.flatMap(({ driver }) => (driver === null ? [] : data.supports[driver]));
  const old = drivers.find(({ status }) => status === "legacy");
  if (old) return `They share one driver, so all must stay on ${old.software} ${old.lastVersion}.`;
  const areCurrent = drivers.length && drivers.every(({ status }) => status === "supported");
  return areCurrent ? `The current ${drivers[0].software} covers them all.` : "";
}

/** @type {(data: Data, setup: Setup) => HTMLElement | false} */
function together(data, setup) {
  return (
    cardsOf(setup).length > 1 &&
    paragraph(
      "For language models their memory adds up. In llama.cpp they take turns, so their ",
      "generation speeds do not. For images and video, one ",
      `${forImages(setup).gpu.name} does the work, and a second card can take only the encoders. `,
      driverText(data, setup),
    )
  );
}

/** @type {(baseline: Baseline, cards: Cards) => (HTMLElement | "")[]} */
export function summary({ data, setup, outcomes: { language, images } }, cards) {
  const warnings = endings(cards, setup);
  const software = softwareOn(data, cards, setup);
  const { host } = setup;
  const ram =
    host && `${number(usableRamGib(data, host.ramGb))} GiB to its ${number(host.ramGb)} GB`;
  const running = (/** @type {typeof images} */ all) =>
    `${all.filter(({ level }) => level !== NO).length} of ${all.length}`;
  const whole = language.filter(({ level }) => level === WHOLE).length;
  const counts = [
    language.length &&
      `${running(language)} language models${host ? ` (${whole} wholly ${onCards(setup)})` : ""}`,
    images.length && `${running(images)} image and video models`,
  ].flatMap((count) => count || []);
  const [runs, fails] = setup.beside.length
    ? ["Runs on every card", "Not on every card"]
    : ["Runs", "Cannot run"];
  return [
    warnings.length ? h("div", { class: "gv-warning" }, ...warnings) : "",
    h(
      "div",
      { class: "gv-verdict" },
      paragraph(
        h(
          "strong",
          {},
          machineName(setup),
          `: ${number(usableGib(setup))} GiB to use ${onCards(setup)}`,
        ),
      ),
      paragraph(
        ram && `It can offload ${ram} of ${ramKindOf(data, setup)}. `,
        sentence("It runs ", counts),
      ),
      together(data, setup),
      h(
        "p",
        { class: "gv-small gv-software" },
        sentence(`${fails}: `, having(software, "unsupported")),
        sentence(`${runs}: `, having(software, "supported")),
        sentence("In part: ", having(software, "partial")),
        sentence("In old releases: ", having(software, "legacy")),
        h("a", { href: `${pageUrl(`gpus/${setup.gpu.id}`)}#software-support` }, "More on software"),
      ),
    ),
  ];
}
