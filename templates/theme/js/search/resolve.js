/** The pages that answer a query, from what it names. */

import { wholeUsd } from "../format.js";
import { MAX_NAME_LENGTH } from "../names/gpus.js";
import { holding } from "../names/guessing.js";
import { atSection, fileUrl, MOST_COMPARED, pageUrl } from "../site.js";
import { quoted } from "../text.js";
import { readQuestion } from "./question.js";

/**
 * @typedef {import("../names/index.js").Names} Names
 * @typedef {import("../names/gpus.js").Gpu} Gpu
 * @typedef {import("./question.js").Question} Question
 * @typedef {import("./question.js").Mention<Gpu>} Side
 * @typedef {{url: string, title: string, detail: string, note?: string}} Hit
 */

const MOST_HITS = 6;

/**
 * With a `notice`, the query names something that the site lacks or leaves a choice open, and the
 * hits are only offers.
 * @param {Names} names
 * @param {string} query
 * @returns {{hits: Hit[], notice: string}}
 */
export function resolve(names, query) {
  if (query.length > MAX_NAME_LENGTH) return { hits: [], notice: "" };
  const question = readQuestion(names, query);
  const sides = question.gpus.filter(({ found }) => found.length);
  const compared = comparisonHits(names, sides, question);
  const all = [
    ...compared,
    ...(compared.length ? [] : advisorHits(sides[0], question)),
    ...instanceHits(names, question),
    ...(sides.length && !compared.length ? gpuHits(names, sides[0], question) : []),
    ...modelHits(names, question),
    ...topicHits(names, question),
  ];
  const found = all.length ? all : begunHits(names, query.trim());
  const hits = found.filter((hit, at) => found.findIndex(({ url }) => url === hit.url) === at);
  return { hits, notice: noticeOn(question, hits.length > 0) };
}

/** @type {(question: Question, offers: boolean) => string} */
function noticeOn({ gpus, models }, offers) {
  const lacking = [...gpus, ...models].filter(({ listed }) => !listed);
  const names = lacking.map(({ text }) => `“${text}”`).join(" or ");
  if (names) return `We do not list ${names}.${offers ? " The nearest:" : ""}`;
  const product = gpus.find(({ open }) => open);
  return product ? `“${product.text}” comes with several chips. Choose one, or name it:` : "";
}

/**
 * For a query that neither the names nor the full text can answer.
 * @type {(names: Names, query: string) => ReturnType<typeof resolve>}
 */
export function fallback({ phrases }, query) {
  const hits = phrases.all.filter((topic) => topic.fallback).map(topicHit);
  return { hits, notice: `We do not list ${quoted(query)}.${hits.length ? " Try these:" : ""}` };
}

/** @type {(topic: import("../names/phrases.js").Topic) => Hit} */
const topicHit = ({ page, title, detail }) => ({ url: fileUrl(page), title, detail });

/**
 * Says how a name was read, unless it can mean nothing else.
 * @param {import("./question.js").Mention<{name: string}>} mention
 * @param {{name: string}} taken
 */
function noteOn({ text, found, listed, open }, taken = found[0]) {
  return listed && !open && found.length > 1 ? `“${text}” is taken to mean the ${taken.name}.` : "";
}

/**
 * What a name means, then the cards that are easily taken for it.
 * @type {(names: Names, side: Side) => Gpu[]}
 */
function choices({ gpus }, { text, found, listed }) {
  const kin = listed ? [...gpus.variantsOf(found[0]), ...holding(gpus, text, "whole")] : [];
  return [...new Set([...found, ...kin])].slice(0, MOST_HITS);
}

/** @type {(names: Names, named: Side[], question: Question) => Hit[]} */
function comparisonHits(names, named, { topics, models }) {
  // One card named twice is that card, not a comparison with its namesake.
  const sides = named.filter(
    (side, at) =>
      !named.slice(0, at).some(({ text, found, listed }) => {
        const certain = listed && side.listed && found.length + side.found.length === 2;
        return text === side.text || (certain && found[0] === side.found[0]);
      }),
  );
  const leftOut = sides.splice(MOST_COMPARED).length > 0;
  if (sides.length < 2) return [];
  const section = models.length ? "what-fits" : topics.find(({ pair }) => pair)?.pair;
  const options = sides.map((side) => choices(names, side));
  const likeliest = options.map(([gpu]) => gpu);
  // One side varies at a time, so that the nearest alternatives come first.
  const varied = Array.from({ length: MOST_HITS }, (_, rank) =>
    options.flatMap((gpus, at) => (gpus[rank] ? [likeliest.with(at, gpus[rank])] : [])),
  ).flat();
  const key = (/** @type {Gpu[]} */ gpus) => String(gpus.map(({ id }) => id).sort());
  return varied
    .filter((gpus, at) => varied.findIndex((other) => key(other) === key(gpus)) === at)
    .filter((gpus) => new Set(gpus).size === gpus.length)
    .slice(0, MOST_HITS)
    .map((gpus, rank) => {
      const notes = sides.map((side, at) => noteOn(side, gpus[at]));
      if (leftOut) notes.push(`At most ${MOST_COMPARED} GPUs fit side by side.`);
      return {
        url: atSection(names.urlOf(gpus), section),
        title: gpus.map((gpu) => gpu.name).join(" vs "),
        detail: names.havePage(gpus) ? "Verdict, results and cost" : "Side by side",
        note: rank ? "" : notes.join(" ").trim(),
      };
    });
}

/** @type {(side: Side | undefined, question: Question) => Hit[]} */
function advisorHits(side, { models: [mention], topics }) {
  if (!side || !mention) return [];
  const [gpu] = side.found;
  const task = topics.find(({ task }) => task && task !== "inference")?.task;
  return mention.found.slice(0, MOST_HITS / 2).map((model, rank) => ({
    url: pageUrl("advisor/", { model: model.id, gpu: gpu.id, ...(task && { task }) }),
    title: `${model.name} on the ${gpu.name}`,
    detail: "Whether it fits, and how fast it runs",
    note: rank ? "" : `${noteOn(mention)} ${noteOn(side)}`.trim(),
  }));
}

/** @type {(names: Names, side: Side, question: Question) => Hit[]} */
function gpuHits(names, side, { topics }) {
  const topic = topics.find(({ isProgram }) => isProgram) ?? topics.find(({ gpu }) => gpu);
  const hits = choices(names, side).map((gpu, rank) => ({
    url: atSection(names.urlOf([gpu]), topic?.gpu),
    title: gpu.name,
    detail: topic?.isProgram ? `Whether it runs ${topic.title}` : gpu.summary,
    note: rank ? "" : noteOn(side),
  }));
  const family = names.gpus.familyOf(side.found[0]);
  if (side.open || !family || family.variants.length < 2) return hits;
  const url = pageUrl(`families/${family.id}`);
  return [...hits, { url, title: `${family.name} variants`, detail: "How they differ" }];
}

/** @type {(model: import("../names/models.js").Model) => Hit} */
const modelHit = ({ id, name }) => ({
  url: pageUrl(`models/${id}`),
  title: name,
  detail: "The memory that it needs, and the GPUs that run it",
});

/** @type {(names: Names, question: Question) => Hit[]} */
function modelHits({ models }, question) {
  return question.models.flatMap((mention) =>
    [...new Set([...mention.found, ...holding(models, mention.text, "whole")])]
      .slice(0, MOST_HITS)
      .map((model, rank) => ({ ...modelHit(model), note: rank ? "" : noteOn(mention) })),
  );
}

/** @type {(names: Names, question: Question) => Hit[]} */
function instanceHits({ gpus }, { instances }) {
  return instances.map(({ family, gpu }) => ({
    url: pageUrl(`instances/${family.id}`),
    title: `${family.providers[0]} ${family.name}`,
    detail: `Instances with the ${gpus.match(gpu)[0]?.name ?? gpu}: sizes and prices`,
  }));
}

/** @type {(names: Names, question: Question) => Hit[]} */
function topicHits({ phrases }, { topics, memoryGb, budgetUsd }) {
  const hits = phrases.all.filter((topic) => topics.includes(topic)).map(topicHit);
  if (!memoryGb && !budgetUsd) return hits;
  const url = pageUrl("gpus/", {
    ...(memoryGb && { memory: memoryGb }),
    ...(budgetUsd && { buy: budgetUsd }),
  });
  const limits = [
    memoryGb && `with ${memoryGb} GB or more`,
    budgetUsd && `up to ${wholeUsd(Number(budgetUsd))}`,
  ];
  const title = `GPUs ${limits.filter(Boolean).join(", ")}`;
  // A workload's own page ranks them, where the catalogue only lists them.
  const at = hits.findLastIndex((hit) => hit.url.includes("/workloads/")) + 1;
  return hits.toSpliced(at, 0, { url, title, detail: "In the catalogue" });
}

/**
 * Names that the reader may still be typing, and an architecture's cards. A plain word from the
 * middle of a name, such as "server", is left to the full text.
 * @type {(names: Names, text: string) => Hit[]}
 */
function begunHits(names, text) {
  if (text.length < 3) return [];
  const start = text.toLowerCase().split(/[\s-]/)[0];
  const begins = (/** @type {{name: string}} */ { name }) =>
    /\d/.test(text) || name.toLowerCase().startsWith(start);
  const gpus = [
    ...holding(names.gpus, text, "begun").filter(begins),
    ...names.gpus.all.filter(
      ({ summary }) => summary.toLowerCase().split(" ")[0] === text.toLowerCase(),
    ),
  ];
  return [
    ...gpus.map((gpu) => ({ url: names.urlOf([gpu]), title: gpu.name, detail: gpu.summary })),
    ...holding(names.models, text, "begun").filter(begins).map(modelHit),
  ].slice(0, MOST_HITS);
}
