import json

import pytest

import gpuvs

TINY = {
    "model_type": "llama",
    "architectures": ["LlamaForCausalLM"],
    "hidden_size": 8,
    "intermediate_size": 16,
    "num_hidden_layers": 2,
    "num_attention_heads": 4,
    "num_key_value_heads": 2,
    "vocab_size": 100,
    "max_position_embeddings": 64,
}


@pytest.fixture
def bring(imp, write):
    def bring(config, *flags):
        return imp("model", write("Tiny 1B.json", json.dumps(config)), *flags)

    return bring


def other(model_type, **changes):
    return TINY | {"model_type": model_type, "architectures": None} | changes


def test_parameters_are_counted_by_part(bring):
    assert bring(TINY).ok
    model = gpuvs.load().models["tiny-1b"]
    # A layer has q and o of 8 × 8, k and v of 8 × 4, three of 8 × 16, and two norms of 8.
    assert model.params.model_dump(exclude_defaults=True) == {
        "embedding": 800,
        "lm_head": 800,
        "attention": 2 * 192,
        "dense_mlp": 2 * 384,
        "other": 2 * 16 + 8,
    }
    assert "Nothing to change" in bring(TINY).text


def test_only_the_chosen_experts_are_active(bring):
    config = other("mixtral", num_local_experts=4, num_experts_per_tok=1)
    [model] = bring(config, "--json").json["models"]
    assert model["total_params"] == 1600 + 384 + 2 * 4 * 384 + 40 + 2 * 4 * 8
    assert model["active_params"] == model["total_params"] - 2 * 3 * 384


@pytest.mark.parametrize(
    ("config", "sliding"),
    [
        (other("mistral", sliding_window=16), 2),
        (other("mistral", sliding_window=None), None),
        (other("phi3", sliding_window=64), None),
        (other("qwen2", sliding_window=16, use_sliding_window=False), None),
        (other("qwen2", sliding_window=16, use_sliding_window=True, max_window_layers=1), 1),
        (other("gemma3_text", num_hidden_layers=13), 11),
    ],
)
def test_a_window_counts_only_where_it_slides(bring, config, sliding):
    [model] = bring(config, "--dry-run", "--json").json["models"]
    assert model["attention"].get("sliding", {}).get("layers") == sliding


@pytest.mark.parametrize(
    ("config", "reason"),
    [
        (other("mamba"), "'mamba' is not understood"),
        (TINY | {"architectures": ["LlamaForSequenceClassification"]}, "not understood"),
        (TINY | {"num_local_experts": 8}, "num_local_experts: not understood"),
        (TINY | {"layer_types": ["full_attention", "mamba"]}, "'mamba' is not understood"),
        (TINY | {"num_kv_shared_layers": 1}, "num_kv_shared_layers"),
        (TINY | {"index_topk": 8}, "index_topk: not understood"),
        (other("mistral3", text_config={"model_type": "new"}), "'new' is not understood"),
        (other("nemotron_h", hybrid_override_pattern="MX"), "hybrid_override_pattern"),
        (other(None), "model_type: missing"),
        (TINY | {"hidden_size": None}, "hidden_size: missing"),
        (other("mistral", num_key_value_heads=None), "num_key_value_heads: missing"),
        (TINY | {"num_attention_heads": 0}, "num_attention_heads: found 0"),
        (TINY | {"num_hidden_layers": 10**7}, "num_hidden_layers: more than"),
        ([], "not a model's configuration"),
    ],
)
def test_what_is_not_understood_is_refused(bring, data, config, reason):
    outcome = bring(config)
    assert not outcome.ok
    assert reason in outcome.text
    assert data() == {}


def test_another_model_is_replaced_only_by_force(bring):
    bring(TINY)
    assert "--force" in bring(TINY | {"vocab_size": 200}).text
    assert bring(TINY | {"vocab_size": 200}, "--force").ok
    assert gpuvs.load().models["tiny-1b"].vocab == 200


def test_an_id_cannot_leave_the_folder(bring, data):
    assert bring(TINY, "--id", "../../gpus/A40").ok
    assert list(data()) == ["models/gpus-a40.yaml"]


def test_a_checkpoints_folder_names_its_model(imp, write):
    write("My-Tune/config.json", json.dumps(TINY))
    assert imp("model", "My-Tune", "--json").json["models"][0]["id"] == "my-tune"


def test_a_config_in_the_folder_above_is_named_after_that_folder(imp, write, monkeypatch):
    write("My-Tune/config.json", json.dumps(TINY))
    monkeypatch.chdir(write("My-Tune/site/.keep", "").parent)
    assert imp("model", "../config.json", "--json").json["models"][0]["id"] == "my-tune"


GEMMA_4 = other(
    "gemma4_text",
    num_hidden_layers=12,
    layer_types=(["sliding_attention"] * 5 + ["full_attention"]) * 2,
    sliding_window=16,
    head_dim=2,
    attention_k_eq_v=True,
)
FULL_LAYER = {"head_dim": 4, "num_key_value_heads": 1}


def test_full_layers_are_the_same_however_transformers_saved_them(bring):
    def read(**keys):
        return bring(GEMMA_4 | keys, "--dry-run", "--json").json["models"][0]

    saved = read(per_layer_config={"05": FULL_LAYER, "11": FULL_LAYER})
    assert saved == read(global_head_dim=4, num_global_key_value_heads=1)
    assert (saved["attention"]["full_head_dim"], saved["attention"]["full_kv_heads"]) == (4, 1)


@pytest.mark.parametrize(
    "layers",
    [
        {"05": FULL_LAYER},
        {"04": FULL_LAYER, "05": FULL_LAYER, "11": FULL_LAYER},
        {"05": {"intermediate_size": 1}, "11": {"intermediate_size": 1}},
    ],
)
def test_other_differences_between_layers_are_refused(bring, layers):
    assert "per_layer_config: only" in bring(GEMMA_4 | {"per_layer_config": layers}).text


@pytest.mark.parametrize(
    "layers",
    [
        {"num_hidden_layers": 3, "hybrid_override_pattern": "M-*"},
        {"num_hidden_layers": None, "layers_block_type": ["mamba", "mlp", "full_attention"]},
    ],
)
def test_a_mamba_hybrids_layers_are_each_of_one_kind(bring, layers):
    mamba = {"mamba_num_heads": 2, "mamba_head_dim": 3, "ssm_state_size": 5, "n_groups": 1}
    assert bring(other("nemotron_h", conv_kernel=4, **mamba, **layers)).ok
    model = gpuvs.load().models["tiny-1b"]
    assert (model.layers, model.full_layers, model.kernels) == (3, 1, ("mamba2",))
    assert model.attention.linear.state_bytes == 4 * (6 * 5 + (6 + 2 * 5) * 3)
    assert model.params.dense_mlp == 2 * 8 * 16


def scheme(bits, kind, group=None, targets=("Linear",)):
    return {"weights": {"num_bits": bits, "type": kind, "group_size": group}, "targets": targets}


def packed(*groups, **more):
    named = {f"group_{index}": group for index, group in enumerate(groups)}
    return {"quant_method": "compressed-tensors", "config_groups": named, **more}


@pytest.mark.parametrize(
    ("stated", "fmt", "bits"),
    [
        ({"quant_method": "modelopt", "quant_algo": "NVFP4"}, "nvfp4", None),
        ({"quant_method": "fp8", "modules_to_not_convert": ["mlp.gate", "lm_head"]}, "fp8", None),
        ({"quant_method": "awq", "bits": 4, "group_size": 128}, "awq4", None),
        ({"quant_method": "gptq", "bits": 8, "group_size": -1}, "gptq8", None),
        ({"quant_method": "bitsandbytes", "load_in_4bit": True}, "nf4", None),
        (packed(scheme(4, "int", 128), ignore=["re:vision_tower.*self_attn.*"]), "int4", None),
        (packed(scheme(4, "int", 32)), "int4", {"attention": 4.5, "dense_mlp": 4.5}),
        (packed(scheme(8, "float"), ignore=["re:.*self_attn.*"]), "fp8", {"attention": 16}),
        # One layer of two is left at 16 bits.
        (packed(scheme(8, "int"), ignore=["model.layers.0.mlp*"]), "int8", {"dense_mlp": 12}),
        (
            packed(scheme(8, "float", targets=["re:.*self_attn.*"]), scheme(4, "float", 16)),
            "nvfp4",
            {"attention": 8},
        ),
    ],
)
def test_a_quantised_build_keeps_its_format(bring, write, stated, fmt, bits):
    widths = {"nvfp4": 4.5, "awq4": 4.156, "gptq8": 8.19, "nf4": 4.127, "int4": 4.125}
    for name in ("fp8", fmt):
        record = f"name: F, summary: It., bits_per_weight: {widths.get(name, 8)}, covers: linear"
        write(f"data/formats/{name}.yaml", f"{{{record}, engines: {{vllm: {{}}}}}}")
    [model] = bring(TINY | {"quantization_config": stated}, "--json").json["models"]
    assert (model["native_format"], model.get("native_bits")) == (fmt, bits)


@pytest.mark.parametrize(
    "stated", [{"quant_method": "aqlm"}, {"quant_method": "gptq", "bits": 3}, {"bits": 5}]
)
def test_an_unknown_quantisation_waits_for_its_format(bring, data, stated):
    config = TINY | {"quantization_config": stated}
    assert "give --weights" in bring(config).text
    assert "did you mean bf16" in bring(config, "--weights", "bf17").text
    assert data() == {}
    assert bring(config, "--weights", "BF16").ok
