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
        (other("gemma4", num_kv_shared_layers=1), "num_kv_shared_layers"),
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


@pytest.mark.parametrize("source", ["{}", "{hub}/{}", "{hub}/{}/blob/main/config.json"])
def test_a_repository_is_fetched_from_the_hub(imp, server, source):
    server.answers = [(200, json.dumps(TINY))]
    assert imp("model", source.format("maker/Tiny-1.5B", hub=server.url)).ok
    path = "/maker/Tiny-1.5B/resolve/main/config.json"
    assert [asked for asked, _ in server.requests] == [path]
    assert gpuvs.load().models["tiny-1.5b"].source_url == server.url + path


def test_the_token_goes_only_to_the_hub(imp, server, monkeypatch):
    monkeypatch.setenv("HF_TOKEN", "made-up")
    monkeypatch.setenv("HF_ENDPOINT", f"{server.url}/hub")
    server.answers = [(200, json.dumps(TINY))]
    imp("model", "maker/gated")
    imp("model", f"{server.url}/elsewhere/tiny.json")
    assert [headers["Authorization"] for _, headers in server.requests] == ["Bearer made-up", None]


def test_a_missing_file_is_not_taken_for_a_repository(imp, server):
    assert "No such file" in imp("model", "configs/tiny.json").text
    assert server.requests == []
