/**
 * The data that pages/browser/advisor/ writes, and the values that the twin passes around. Each
 * mirrors the Python of the same name. A column holds one entry for each card, at its `place`.
 *
 * @typedef {object} Data
 * @property {Record<string, Record<string, any>>} constants By Python module.
 * @property {Record<string, number>} thresholds
 * @property {Record<string, {tier: number, moves: string[]}>} caveats
 * @property {Job} usual A job's defaults, with the model to open on.
 * @property {Record<string, Mode>} usualModes By audience.
 * @property {Record<string, number>} ramKinds The GB/s of each.
 * @property {number} pricedRamGb
 * @property {Record<string, EngineRelease>} engines
 * @property {Record<string, Format>} formats
 * @property {Record<string, {name: string, summary: string, release: string | null}>} recipes
 * @property {Model[]} models
 * @property {ImageModel[]} imageModels
 * @property {Gpu[]} gpus One for each size of each GPU, the smallest first.
 * @property {Record<string, Way>} ways By task/engine/weights/recipe/limits.
 * @property {Record<string, Record<string, number[]>>} features Columns of places in `supports`,
 *   by software and feature.
 * @property {Support[]} supports
 * @property {{support: number, acceleration: number, dtype: string | null}[]} onCards
 * @property {Record<string, Workload>} workloads Those of image models.
 * @property {Record<string, Fit>} fits By formula.
 * @property {{costs: Record<string, number[] | null>, measuredBandwidths: number[]}} ram
 * @property {{job: Job, speeds: Record<string, JobSpeeds>}[]} decided
 *
 * @typedef {object} Job
 * @property {string} model
 * @property {string} task
 * @property {string | null} engine
 * @property {string | null} weights
 * @property {string} kv_cache
 * @property {number} context
 * @property {number} batch
 * @property {number} utilization
 * @property {string | null} recipe
 * @property {number | null} gpu_layers
 * @property {number | null} cpu_moe_layers
 * @property {number | null} input_tokens
 * @property {number | null} output_tokens
 * @property {number | null} min_tokens_per_s
 * @property {number | null} max_ttft_s
 *
 * @typedef {object} EngineRelease
 * @property {string} id
 * @property {string} name
 * @property {string} release
 * @property {string[]} kvCaches
 * @property {boolean} serves
 * @property {{step: string, prompt: string, chunk: number, variant: string} | null} inference
 *
 * @typedef {object} Format
 * @property {string} id
 * @property {string} name
 * @property {number} order
 * @property {number} bits
 * @property {number | null} outputBits
 * @property {string} covers
 * @property {number} groupSize
 * @property {Record<string, {restBits: number, overhead: number}>} engines The usual one first.
 *
 * @typedef {{id: string, name: string, aliases: string[], size: number}} Named
 * @typedef {[each: number, reach: number | null][]} Terms
 *
 * @typedef {object} Dimensions
 * @property {number} maxContext
 * @property {number} layers
 * @property {number} hidden
 * @property {number} vocab
 * @property {Record<string, number>} params
 * @property {number} lookupParams
 * @property {number} activeParams
 * @property {number} expertShare Of the experts, that a token uses. 0 in a dense model.
 * @property {string} nativeFormat
 * @property {Record<string, number>} nativeBits
 * @property {Record<string, string>} usualWeights By engine.
 * @property {string} servedWeights
 * @property {Record<string, string>} repositories By format.
 * @property {string[]} kernels
 * @property {Record<string, string[]>} limits By engine.
 * @property {number} window
 * @property {number} recurrentLayers
 * @property {Record<number, number[]>} cacheTerms By tensor-parallel size.
 * @property {Record<number, Terms>} readTerms The same.
 * @property {Terms} attentionTerms
 * @property {number | null} expandedValues
 * @property {number} passBytes
 * @property {number} layerBytes
 * @property {Record<number, number[]>} tensorParallelSizes By the format's group size.
 * @property {Record<string, number[]>} training By task/recipe.
 * @typedef {Named & Dimensions} Model
 *
 * @typedef {object} ImageChoice A set-up or, with the last two, a LoRA run.
 * @property {string} id
 * @property {string} name
 * @property {string[]} weights
 * @property {number} peakGib
 * @property {number} [loadedGib]
 * @property {{denoiserGib: number, totalGib: number} | null} [parts]
 * @property {number | null} [scale] Its speed over its workload's.
 * @property {boolean} [offloads]
 * @property {number | null} [ramGb]
 *
 * @typedef {object} Pipeline
 * @property {"image" | "video"} kind
 * @property {string} defaultSetup
 * @property {number | null} leastGib
 * @property {string | null} workload
 * @property {boolean} isReference It is that workload's own model.
 * @property {string | null} timed What its speed is for.
 * @property {ImageChoice[]} setups
 * @property {ImageChoice[]} lora
 * @typedef {Named & Pipeline} ImageModel
 *
 * @typedef {object} Gpu
 * @property {string} id
 * @property {number} place
 * @property {string} name
 * @property {string} vendor
 * @property {string[]} audiences
 * @property {boolean} announced
 * @property {boolean} isComputer
 * @property {boolean} isUnified
 * @property {boolean} hasSwitchedLink
 * @property {number | null} maxPerJob
 * @property {number} devices
 * @property {boolean} driverEnded
 * @property {number} forImages A place in `supports`.
 * @property {number | null} driver The same, for NVIDIA's driver.
 * @property {{batchedTokens: number | null, sequences: number | null, marginGib: number | null,
 *   parallelOtherGib: number}} vllm
 * @property {number[]} memoryOptions
 * @property {number} usualGb
 * @property {number} memoryGb
 * @property {number} usableGib
 * @property {number} bandwidth
 * @property {Rent | null} rent
 * @property {[limit: number, Rent | null][]} beyond The rent of a job with more cards than that.
 * @property {{usd: number, condition: string, date: string, firstDay: string} | null} purchase
 *
 * @typedef {{usd: number, minGpus: number, provider: string, instance: string | null}} Offer
 * @typedef {{median: number, kind: string, broad: boolean, providers: number, offers: Offer[],
 *   ofInstances: boolean, partition: string | null, note: string | null, oldest: string,
 *   newest: string}} Rent
 *
 * @typedef {object} Support
 * @property {string} status
 * @property {string} software
 * @property {string | null} feature
 * @property {string | null} [lastVersion]
 * @property {string | null} note
 * @property {boolean | null} [accelerated]
 *
 * @typedef {{software: string, skipsExperts: boolean, cards: number[]}} Way Its column holds
 *   places in `onCards`.
 * @typedef {{label: string, work: string, hours: number}} Pace `hours` are those of the priced
 *   work, at a speed of 1.
 * @typedef {{pace: Pace | null, cards: {support: number | null, lacks: string[],
 *   caveats: string[], speed: [time: number, spread: number, basis: string] | null}[]}} Workload
 * @typedef {{amounts: string[], untried: string[], spreads: (number | null)[],
 *   unmeasuredVendors: string[], costs: Record<string, number[][]>}} Fit `costs` are columns, by variant.
 *
 * @typedef {{job: Job, model: Model, engine: EngineRelease, format: Format, way: Way,
 *   image?: undefined}} Plan
 * @typedef {{job: Job, model: ImageModel, image: ImageChoice, trains: boolean,
 *   workload: Workload | null}} ImagePlan
 *
 * @typedef {{ramGb: number, ramBandwidthGbS: number}} Host
 * @typedef {{gpu: Gpu, count: number, beside: Gpu[], host: Host | null, replicas: number}} Setup
 * @typedef {{gpu: Gpu, layers: number, layersWithoutExperts: number, totalGib: number}} Part
 *
 * @typedef {object} Layout
 * @property {number} tensorParallel
 * @property {number} stages
 * @property {number} devices
 * @property {Part[]} parts
 * @property {number} hostLayers
 * @property {number} cpuMoeLayers
 * @property {"card" | "second-card" | "ram"} encoders
 * @property {number} streamed
 *
 * @typedef {{weightsGib: number, kvCacheGib?: number, optimizerGib?: number, workingGib: number,
 *   lowGib?: number, highGib?: number}} Need
 * @typedef {Need & {totalGib: number, usableGib: number, budgetGib: number, load: number,
 *   hostGib: number, lacksRam: boolean}} Memory
 *
 * @typedef {{low: number, mid: number, high: number, basis?: string,
 *   ofUnmeasuredVendor?: boolean}} Speed
 * @typedef {Partial<Record<"generation" | "throughput" | "prompt" | "training" | "decoding" | "ttft",
 *   Speed | null>>} JobSpeeds
 *
 * @typedef {object} Assessment
 * @property {Plan | ImagePlan} plan
 * @property {Setup} setup
 * @property {import("./engine.js").Engine} engine It gives the command and the limits.
 * @property {Layout} layout
 * @property {Memory} memory
 * @property {"fits" | "tight" | "offloaded" | "too-big"} fit
 * @property {Support} support
 * @property {string[]} lacks
 * @property {"software" | "feature" | "memory" | null} obstacle
 * @property {JobSpeeds} speeds
 * @property {Speed | null} speed
 * @property {Speed | null} slowdown
 * @property {number} runningUsers 0 unless some users wait for room in the cache.
 * @property {string[]} caveats
 *
 * @typedef {"rent" | "buy"} Mode
 * @typedef {"value" | "price" | "speed"} Order
 *
 * @typedef {object} Row
 * @property {Assessment} estimate
 * @property {Gpu} gpu
 * @property {number} count
 * @property {Mode} mode
 * @property {Rent | null} rent For this many cards.
 * @property {Offer | null} offer
 * @property {number | null} usdPerHour
 * @property {number | null} outlayUsd
 * @property {number | null} usd
 * @property {number | null} usdPerWork
 * @property {string[]} caveats
 *
 * @typedef {object} Ranking
 * @property {Order} by
 * @property {Row[]} rows
 * @property {Row[]} ruledOut
 * @property {Row[]} overBudget
 * @property {Row[]} offTarget
 * @property {Row | null} pick
 * @property {Row | null} passedOver
 */

export {};
