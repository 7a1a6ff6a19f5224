/** The shape of advisor.json, which pages/browser_data/advisor/ writes. */

/**
 * @typedef {object} Job `gpuvs.Job`, with nothing left open.
 * @property {string} model
 * @property {string} task
 * @property {string} engine
 * @property {string} weights
 * @property {string} kv_cache
 * @property {number} context
 * @property {number} batch
 * @property {number} utilization
 * @property {string | null} recipe
 */

/**
 * @typedef {object} Model
 * @property {string} id
 * @property {string} name
 * @property {string[]} aliases
 * @property {number} maxContext
 * @property {string} nativeFormat
 * @property {Record<string, string>} usualWeights By engine.
 * @property {number} layers
 * @property {number} fullLayers
 * @property {number} slidingLayers
 * @property {number} window
 * @property {number} vocab
 * @property {number} activeParams
 * @property {number | null} idleExpertShare For one token; null without experts.
 * @property {Record<number, [full: number, sliding: number, stateBytes: number]>} cache
 *   By the number of devices that share each layer.
 * @property {number | null} expandedValues
 * @property {number} passBytes
 * @property {number} gatheredBytes
 * @property {number} matrixFlops
 * @property {number} attentionFlops
 * @property {number} linkBytes
 * @property {Record<string, [bytes: number, shared: number, experts: number, splits: number[]]>}
 *   loads By `engine/weights`, for those that the model allows.
 * @property {Record<string, [tokenBytes: number, optimizer: number, gradients: number]>} training
 *   By `task/recipe`.
 */

/**
 * @typedef {object} ImageModel
 * @property {string} id
 * @property {string} name
 * @property {string[]} aliases
 * @property {string} usualSetup
 * @property {{id: string, name: string, peakGib: number, weightsGib: number | null}[]} setups
 * @property {{label: string, workLabel: string, hoursAtUnitSpeed: number, reference: string | null,
 *   speeds: Record<string, [number, number, number, series: string | null]>} | null} pace
 */

/**
 * @typedef {object} Rent
 * @property {number} usd The median, per GPU-hour.
 * @property {Record<string, number>} byProvider
 * @property {boolean} broad
 * @property {string} date
 * @property {string} newest
 * @property {string | null} standIn `family`, or a billing kind. Such a price decides nothing.
 */

/**
 * @typedef {object} Card
 * @property {string} id
 * @property {string} name
 * @property {string} vendor
 * @property {string} architecture
 * @property {number} sizeGb
 * @property {number | null} bandwidth
 * @property {number | null} tensor
 * @property {boolean | null} bf16
 * @property {string[]} narrowFormats
 * @property {boolean} linked It has a link that joins a whole server's cards.
 * @property {boolean} driverEnded
 * @property {number} usableGib Of one device.
 * @property {number} devices
 * @property {boolean} unified
 * @property {number} sequences
 * @property {number} parallelOtherGib
 * @property {number[]} support A place in `answers` for each of `ways`.
 * @property {number} imageSupport
 * @property {Record<string, [costs: number[], spread: number, outside: boolean, fitted: boolean]>}
 *   fits
 * @property {Rent | null} rent
 * @property {{usd: number, date: string, period: string, standIn: boolean} | null} purchase
 */

/**
 * @typedef {object} Support
 * @property {"supported" | "partial" | "legacy" | "unknown" | "unsupported"} status
 * @property {string} software
 * @property {string | null} feature
 * @property {string | null} lastVersion
 * @property {string | null} note
 */

/**
 * @typedef {{task: string, engine: string, weights: string, recipe: string | null,
 *   tensorFormat: string | null}} Way
 */

/**
 * @typedef {object} Data
 * @property {Record<string, number>} constants Named as in Python.
 * @property {Record<string, number>} thresholds
 * @property {Job} usual
 * @property {Job | null} opening
 * @property {Record<string, number>} kvBytes
 * @property {Record<string, {name: string, release: string, kvCaches: string[]}>} engines
 * @property {Record<string, {name: string, bits: number, engine: string}>} formats
 * @property {Record<string, {name: string, summary: string}>} recipes
 * @property {Way[]} ways
 * @property {Support[]} answers
 * @property {Card[]} cards
 * @property {Model[]} models
 * @property {ImageModel[]} imageModels
 * @property {Record<string, Record<string, [value: number, series: string]>>} measured
 * @property {number | null} trainingScaling
 * @property {string} trainingFit
 * @property {Record<string, string>} inferenceFits By `engine/measure`.
 * @property {Record<string, {shape: string, factors: Record<string, number>, scope: {
 *   context: number, batch: number, least_params: number, experts: boolean}}>} fits
 */

/** @typedef {{data: Data, job: Job, model: Model, way: number}} Plan A possible job. */

/**
 * @typedef {object} Speed
 * @property {number} low
 * @property {number} mid
 * @property {number} high
 * @property {string | null} series Set for a measurement, and only then.
 * @property {boolean} extrapolated
 * @property {boolean} fittedVendor
 */

export {};
