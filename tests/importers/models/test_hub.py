import json
import socket

import pytest
from huggingface_hub import constants

import gpuvs

CONFIG = json.dumps(
    {
        "model_type": "llama",
        "hidden_size": 8,
        "intermediate_size": 16,
        "num_hidden_layers": 1,
        "num_attention_heads": 2,
        "vocab_size": 10,
        "max_position_embeddings": 64,
    }
)
FOUND = (200, CONFIG, {"X-Repo-Commit": "a" * 40, "ETag": '"1"'})


@pytest.fixture(autouse=True)
def hub(server, monkeypatch, tmp_path):
    """Keeps the library on the local server, and away from the developer's log-in."""
    resolve = socket.getaddrinfo

    def only_the_server(host, port, *more, **named):
        assert (host, port) == server.server_address
        return resolve(host, port, *more, **named)

    monkeypatch.setattr(socket, "getaddrinfo", only_the_server)
    monkeypatch.setattr(constants, "HF_TOKEN_PATH", str(tmp_path / "token"))
    monkeypatch.setattr(constants, "HF_HUB_DISABLE_TELEMETRY", True)
    server.answers = [FOUND]


@pytest.mark.parametrize(
    ("source", "revision"),
    [
        ("maker/Tiny-1.5B", "main"),
        ("{hub}/maker/Tiny-1.5B/", "main"),
        ("{hub}/maker/Tiny-1.5B/tree/main", "main"),
        ("{hub}/maker/Tiny-1.5B/blob/main/config.json", "main"),
        ("{hub}/maker/Tiny-1.5B/resolve/v2/config.json?download=true", "v2"),
        ("maker/Tiny-1.5B@v2", "v2"),
    ],
)
def test_a_repository_is_fetched_with_the_token(imp, server, monkeypatch, source, revision):
    monkeypatch.setenv("HF_TOKEN", "made-up")
    assert imp("model", source.format(hub=server.url)).ok
    path = f"/maker/Tiny-1.5B/resolve/{revision}/config.json"
    asked = {(asked, headers["Authorization"]) for asked, headers in server.requests}
    assert asked == {(path, "Bearer made-up")}
    model = gpuvs.load().models["tiny-1.5b"]
    assert model.source_url == server.url + path
    assert model.repositories == ({"bf16": "maker/Tiny-1.5B"} if revision == "main" else {})


def test_the_token_goes_only_to_the_hub(imp, server, monkeypatch):
    monkeypatch.setenv("HF_TOKEN", "made-up")
    monkeypatch.setenv("HF_ENDPOINT", f"http://localhost:{server.server_port}")
    assert imp("model", f"{server.url}/maker/tiny/resolve/main/config.json").ok
    assert [headers["Authorization"] for _, headers in server.requests] == [None]
    assert gpuvs.load().models["tiny"].repositories == {}


@pytest.mark.parametrize(
    ("answer", "reason"),
    [
        ((401, "", {"X-Error-Code": "GatedRepo"}), "HF_TOKEN"),
        ((404, "", {"X-Error-Code": "EntryNotFound"}), "HTTP 404; check the name"),
        ((200, CONFIG), "cannot be fetched from the hub"),
        ((200, "", {"Content-Length": 10**12}), "more than"),
    ],
)
def test_a_failure_says_what_to_do(imp, server, data, answer, reason):
    server.answers = [answer]
    outcome = imp("model", "maker/gated")
    assert not outcome.ok
    assert reason in outcome.text
    assert data() == {}


def test_a_missing_file_is_not_taken_for_a_repository(imp, server):
    assert "No such file" in imp("model", "configs/tiny.json").text
    assert server.requests == []
