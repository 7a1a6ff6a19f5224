"""The line that starts a job states what its estimate assumes."""

import shlex
from dataclasses import replace

import pytest

from gpuvs import Job
from gpuvs.analysis.sizing.engines import language_engine
from gpuvs.analysis.sizing.engines.base import shell_line
from gpuvs.analysis.sizing.engines.mlx import Mlx
from gpuvs.analysis.sizing.setup import Layout
from gpuvs.catalogue.plan import plan_for

H100 = "h100-sxm5-80gb"


def command(catalogue, model, gpu=H100, split=1, stages=1, **options):
    engine = language_engine(plan_for(catalogue, Job(model, **options)))
    return engine.command(catalogue.gpus[gpu], Layout(split, stages))


def test_vllm_is_given_every_setting_of_the_job(bundled):
    job = {"context": 4096, "batch": 16, "kv_cache": "fp8", "utilization": 0.85}
    assert command(bundled, "llama-3.1-8b", split=4, stages=2, **job) == (
        "vllm serve meta-llama/Llama-3.1-8B-Instruct --max-model-len 4096 --max-num-seqs 16"
        " --max-num-batched-tokens 8192 --tensor-parallel-size 4 --pipeline-parallel-size 2"
        " --gpu-memory-utilization 0.85 --dtype bfloat16 --kv-cache-dtype fp8"
    )


def test_llama_server_gets_one_slot_and_one_context_for_each_user(bundled):
    job = {"engine": "llama.cpp", "context": 4096, "batch": 3, "kv_cache": "q8_0"}
    assert command(bundled, "llama-3.1-8b", stages=2, **job) == (
        "llama-server --model YOUR_Q4_K_M_WEIGHTS.gguf --ctx-size 12288 --parallel 3"
        " --n-gpu-layers all --split-mode layer --flash-attn on --cache-type-k q8_0"
        " --cache-type-v q8_0 --ubatch-size 512"
    )


@pytest.mark.parametrize(
    ("model", "options", "part"),
    [
        ("llama-3.1-8b", {"gpu": "t4"}, "--dtype float16"),
        ("llama-3.1-8b", {"weights": "fp16"}, "serve meta-llama/Llama-3.1-8B-Instruct "),
        ("llama-3.1-8b", {"weights": "gptq8"}, "serve YOUR_GPTQ8_WEIGHTS "),
        ("llama-3.1-8b", {"gpu": "l4", "batch": 3000}, "--max-num-batched-tokens 3000"),
        ("gemma-3-12b", {"gpu": "quadro-rtx-8000"}, "--dtype float32"),
        ("gemma-3-12b", {}, "--language-model-only"),
        ("gemma-4-31b", {"engine": "llama.cpp"}, "--parallel 1 "),
        ("llama-3.1-8b", {"engine": "llama.cpp", "batch": 300}, "--parallel 256 "),
        # Its MXFP4 repository holds safetensors.
        ("gpt-oss-20b", {"engine": "llama.cpp"}, "--model YOUR_MXFP4_WEIGHTS.gguf"),
    ],
)
def test_the_command_follows_the_model_and_the_card(bundled, model, options, part):
    assert part in command(bundled, model, **options)


def test_llama_server_fetches_a_known_gguf_without_its_vision_tower(bundled):
    plan = plan_for(bundled, Job("gemma-3-12b", engine="llama.cpp"))
    model = plan.model.model_copy(update={"repositories": {"q4_k_m": "lab/gemma-GGUF"}})
    line = language_engine(replace(plan, model=model)).command(bundled.gpus[H100], Layout())
    assert line.startswith("llama-server --hf-repo lab/gemma-GGUF:Q4_K_M --no-mmproj --ctx-size")


def test_mlx_keeps_no_cache_beyond_those_of_its_users(bundled):
    engine = Mlx(plan_for(bundled, Job("llama-3.1-8b", batch=2)))
    assert engine.command(bundled.gpus[H100], Layout()) == (
        "mlx_lm.server --model meta-llama/Llama-3.1-8B-Instruct --decode-concurrency 2"
        " --prompt-concurrency 1 --prefill-step-size 2048 --prompt-cache-size 0"
    )


@pytest.mark.parametrize("options", [{"engine": "transformers"}, {"task": "lora"}])
def test_transformers_and_training_have_no_command(bundled, options):
    assert command(bundled, "llama-3.1-8b", **options) is None


def test_text_stays_one_word_in_the_shell():
    text = "a b; $(c) 'd'"
    assert shlex.split(shell_line(["run"], {"--model": text})) == ["run", "--model", text]
