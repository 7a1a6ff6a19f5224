"""Every constant of the memory formulas. "Fitted" means on the rows of data/validation/."""

#: Chosen: with less of the memory to spare, a change of version can tip a job over.
TIGHT_HEADROOM = 0.15
#: The most cards that one server holds, and so the most that a job is offered on.
HOST_CARDS = 8

# What a card offers, where its record does not say. Each errs low on the cards that do say.

#: CUDA's total is this much under nvidia-smi's: seen from 0.25 GiB on small cards to 0.71.
DRIVER_BASE_GIB = 0.3
DRIVER_SHARE = 0.006
DRIVER_MAX_GIB = 0.75
#: nvidia-smi shows 99.5% of the label or more, read as GiB, unless ECC takes its share.
LABEL_SHARE = 0.99
#: Data-centre cards without HBM keep their ECC bits in a sixteenth of the memory.
LABEL_SHARE_INLINE_ECC = 0.937
#: Assumed: what the operating system and the host's processes keep of unified memory.
UNIFIED_HOST_GIB = 8.0

#: Assumed: the CUDA context and its libraries, which the allocators' own figures leave out.
RUNTIME_GIB = 0.3

# vLLM

VLLM_TENSOR_PARALLEL_SIZES = (1, 2, 4, 8)
#: Assumed for --max-num-batched-tokens.
VLLM_PREFILL_TOKENS = 2048
#: The default --max-num-seqs, which the logs show to be larger on large cards after Ampere.
VLLM_SEQUENCES = 256
VLLM_SEQUENCES_LARGE_CARD = 1024
VLLM_LARGE_CARD_GIB = 70
VLLM_LARGE_CARD_EXCEPT_CAPABILITY = "8.0"
#: Fitted: the sampler's bytes for each sequence and vocabulary entry.
VLLM_SAMPLER_BYTES = 15.3
VLLM_OLD_SAMPLER_BYTES = 39.0
VLLM_NEW_SAMPLER_FROM = (0, 17)
#: Fitted: memory outside PyTorch's allocator. Fast links get large NCCL buffers.
VLLM_OTHER_GIB = 0.25
VLLM_OTHER_PCIE_GIB = 0.35
VLLM_OTHER_LINKED_GIB = 2.1
#: Chosen: between the two-card bridges and the switched links on which that was measured.
VLLM_FAST_LINK_GB_S = 400
#: Logs show 0.5 to 1.9 GiB of CUDA graphs. Older releases kept them outside the budget.
VLLM_GRAPHS_GIB = 1.0
VLLM_GRAPHS_IN_BUDGET_FROM = (0, 21)

# llama.cpp

#: The default --ubatch-size.
LLAMA_CPP_PREFILL_TOKENS = 512
#: Its working buffer holds FP32 values.
LLAMA_CPP_BUFFER_BYTES = 4

# Training

#: Bytes of optimiser state for each trained parameter. Mixed precision adds an FP32 copy.
OPTIMIZER_BYTES = {"adamw-mixed": 12, "adamw-bf16": 4, "adamw-8bit": 2}
#: An adapter's weight, gradient and state. The first two are FP32, or BF16 with an FP32 copy.
ADAPTER_BYTES = {"adamw-mixed": 16, "adamw-bf16": 8, "adamw-8bit": 10}
#: Bytes for each token and vocabulary entry. A plain loss holds FP32 logits and their gradient.
LOSS_BYTES = {"plain": 10, "chunked": 2, "fused": 0}
#: Fitted: 16-bit values that one layer keeps for a token, with flash attention.
KEPT_PER_MLP_WIDTH = 4
KEPT_PER_HIDDEN_WIDTH = 10
#: Fitted.
TRAINING_RUNTIME_GIB = 0.5
#: Sharded training gathers the layer in use, and the next one ahead of time.
GATHERED_LAYERS = 2
#: Chosen, so that the range holds about 80% of the measured peaks. Weights and optimiser state
#: are nearly exact, but quantised builds differ; the rest varies with the trainer.
TRAINING_LOW_WORKING = 0.6
TRAINING_HIGH_WORKING = 1.6
TRAINING_HIGH_RESIDENT = 1.15
