/** The phrases and links that the page's parts share. */

import { cardsOf, kindsOf } from "../analysis/memory.js";
import { h } from "../dom.js";
import { listing, number } from "../format.js";
import { pageUrl } from "../site.js";

/** @import {Assessment, Data, Setup} from "../analysis/types.js" */

/** @param {Setup} setup */
export function onCards({ gpu, count, beside }) {
  if (gpu.isUnified) return "in memory";
  return count + beside.length > 1 ? "on the cards" : "on the card";
}

/**
 * Links, with commas and an "and" between them.
 * @param {Node[]} items
 * @param {number} [most] The rest are only counted.
 */
export function joined(items, most = items.length) {
  const all =
    items.length > most + 1 ? [...items.slice(0, most), `${items.length - most} more`] : items;
  return all.flatMap((item, at) => [at > 0 && (at < all.length - 1 ? ", " : " and "), item]);
}

/** @type {(data: Data, setup: Setup) => string | undefined} */
export const ramKindOf = (data, { host }) =>
  Object.keys(data.ramKinds).find((kind) => data.ramKinds[kind] === host?.ramBandwidthGbS);

/**
 * The advisor's view of this very job on this very machine, which has the command.
 * @type {(data: Data, found: Assessment, label?: string) => HTMLElement}
 */
export function advisorLink(data, { plan, setup }, label = plan.model.name) {
  const { gpu, count, beside, host } = setup;
  const { task, engine, weights, context, kv_cache } = plan.job;
  const kind = ramKindOf(data, setup);
  const query = {
    model: plan.model.id,
    task: task !== data.usual.task && task,
    ...(plan.image ? { setup: plan.image.id } : { engine, weights, context }),
    kv_cache: kv_cache !== data.usual.kv_cache && kv_cache,
    audience: gpu.audiences.includes("desk") && "desk",
    gpu: gpu.id,
    count: count > 1 && count,
    memory_gb: gpu.memoryOptions.length > 1 && gpu.memoryGb,
    beside: beside.map(({ id }) => id).join(","),
    ram_gb: host?.ramGb,
    ram: kind !== data.constants.host.USUAL_RAM && kind,
  };
  const given = Object.entries(query).flatMap(([key, value]) => (value ? [[key, `${value}`]] : []));
  return h("a", { href: pageUrl("advisor/", Object.fromEntries(given)) }, label);
}

/**
 * As the advisor names a set-up, but counting the cards beside the first too.
 * @param {Setup} setup
 */
export function machineName(setup) {
  const cards = cardsOf(setup);
  const kinds = kindsOf(setup).map((kind) => {
    const many = cards.filter((card) => card === kind).length;
    const size = kind.memoryOptions.length > 1 && ` with ${number(kind.memoryGb)} GB`;
    const link = h("a", { href: pageUrl(`gpus/${kind.id}`) }, kind.name);
    return h("span", {}, many > 1 && `${many} × `, link, size);
  });
  return h("span", {}, ...kinds.flatMap((kind, at) => [at > 0 && " + ", kind]));
}

/** @type {(opening: string, names: string[], last?: string) => string} */
export const sentence = (opening, names, last = "and") =>
  names.length ? `${opening}${listing(names, last)}. ` : "";
