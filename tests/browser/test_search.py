import gzip
import json

import pytest
from playwright.sync_api import expect

RESULTS = ".md-search-result__item > a:first-child"
A100_VS_4090 = "compare/a100-sxm4-80gb-vs-rtx-4090/"
RTX_PAIR = "compare/rtx-3090-vs-rtx-4090/"

FIRST = {
    "4090 vs a100": A100_VS_4090,
    "a100 v 4090": A100_VS_4090,
    "Compare RTX 4090 and NVIDIA A100?": A100_VS_4090,
    "rtx-4090-vs-a100": A100_VS_4090,
    "4090 a100": A100_VS_4090,
    "4090vsa100": A100_VS_4090,
    "h100 or h200": "compare/h100-sxm5-80gb-vs-h200-sxm-141gb/",
    "t4 vs l4": "compare/?gpus=t4,l4",
    "a100 pcie vs sxm": "compare/?gpus=a100-pcie-80gb,a100-sxm4-80gb",
    "3090 vs 4090 vs 5090": "compare/?gpus=rtx-3090,rtx-4090,rtx-5090",
    "4090 vs rtx 4090": "gpus/rtx-4090/",
    "4090 vs": "gpus/rtx-4090/",
    "rtx4090": "gpus/rtx-4090/",
    "a100": "gpus/a100-sxm4-80gb/",
    "a100 80gb": "gpus/a100-sxm4-80gb/",
    "a100 40gb": "gpus/a100-sxm4-40gb/",
    "A10": "gpus/a10/",
    "l40": "gpus/l40/",
    "3090": "gpus/rtx-3090/",
    "3090ti": "gpus/rtx-3090-ti/",
    "llama 70b": "models/llama-3.3-70b/",
    "meta-llama/Llama-3.1-8B-Instruct": "models/llama-3.1-8b/",
    "flux": "models/flux.1-dev/",
    # One letter wrong, missing, extra or out of place.
    "rtz 4090": "gpus/rtx-4090/",
    "rtx 409o": "gpus/rtx-4090/",
    "lama 70b": "models/llama-3.3-70b/",
    "h100 pciee": "gpus/h100-pcie-80gb/",
    "rxt 3090": "gpus/rtx-3090/",
    "4090 vs a10o": A100_VS_4090,
    "4090 bs a100": A100_VS_4090,
    # Two names anywhere give their pair, and the other words its section.
    "is the 4090 better than the 3090": RTX_PAIR,
    "upgrade 3090 to 4090": RTX_PAIR,
    "dual 3090s or one 4090?": RTX_PAIR,
    "RTX4090とRTX3090": RTX_PAIR,
    "4090 vs 3090 for llm": f"{RTX_PAIR}#decision-matrix",
    "4090 vs 3090 for llama 70b": f"{RTX_PAIR}#what-fits",
    "pytorch on 3090 or 4090": f"{RTX_PAIR}#software-support",
    "a100 v/s 4090 price": f"{A100_VS_4090}#cost",
    "2x 3090 vs a6000": "compare/rtx-3090-vs-rtx-a6000/",
    "a100 40 vs 80": "compare/?gpus=a100-sxm4-40gb,a100-sxm4-80gb",
    "m4 pro vs max": "compare/?gpus=apple-m4-pro-20c,apple-m4-max-40c",
    "5060 vs 5060 ti": "compare/?gpus=rtx-5060,rtx-5060-ti-16gb",
    "7900xtx 4080 super": "compare/?gpus=rx-7900-xtx,rtx-4080-super",
    "h100 h200 b200": "compare/?gpus=h100-sxm5-80gb,h200-sxm-141gb,b200-sxm-180gb",
    "g5.xlarge vs g6.xlarge": "compare/?gpus=a10g,l4",
    # A GPU with something else.
    "can a 3090 run llama 8b": "advisor/?model=llama-3.1-8b&gpu=rtx-3090",
    "4090 with 64gb ram gpt-oss-120b": "advisor/?model=gpt-oss-120b&gpu=rtx-4090",
    "fine-tune llama 8b on a 4090": "advisor/?model=llama-3.1-8b&gpu=rtx-4090&task=qlora",
    "flash attention t4": "gpus/t4/#software-support",
    "does a p40 support vllm": "gpus/p40/#software-support",
    "h100 server price": "gpus/h100-sxm5-80gb/#prices",
    # Instances and everyday words.
    "p4d": "instances/aws-p4d/",
    "Standard_NC24ads_A100_v4": "instances/azure-nc-a100-v4/",
    "a2": "gpus/a2/",
    "gcp a2": "instances/gcp-a2-highgpu/",
    "best gpu for stable diffusion": "workloads/image-generation/",
    "pascal": "gpus/gtx-1080-ti/",
    "ollama": "workloads/small-local-llm/",
    "vram": "advisor/",
    "24gb gpu under $1,500": "gpus/?memory=24&buy=1500",
    "how much vram for 70b": "models/llama-3.3-70b/",
}


@pytest.fixture(autouse=True)
def whole_catalogue(page, site, all_names):
    page.route(f"{site.url}**/names.json", lambda route: route.fulfill(body=all_names))


def search(page, query):
    """The addresses and texts of the results found by name."""
    box = page.get_by_role("textbox", name="Search")
    box.fill("")
    expect(page.locator(".gv-named a")).to_have_count(0)
    box.fill(query)
    expect(page.locator(".gv-named a").first).to_be_visible()
    return page.locator(RESULTS).evaluate_all("all => all.map(a => [a.href, a.innerText])")


def resolved(page, site, queries):
    """For each query, its notice and its first address."""
    page.goto("guides/")
    found = page.evaluate(
        """async (queries) => {
          const { loadNames } = await import("../assets/gpuvs/js/names/index.js");
          const { resolve } = await import("../assets/gpuvs/js/search/resolve.js");
          const names = await loadNames();
          return queries.map((query) => resolve(names, query));
        }""",
        list(queries),
    )
    return {
        query: (
            each["notice"],
            each["hits"][0]["url"].removeprefix(site.url) if each["hits"] else None,
        )
        for query, each in zip(queries, found, strict=True)
    }


def test_a_question_puts_its_answer_first(page, site):
    assert resolved(page, site, FIRST) == {query: ("", url) for query, url in FIRST.items()}


def test_every_gpu_is_found_inside_a_sentence(page, site, bundled):
    wanted = {f"should I get the {gpu.name} now": gpu.id for gpu in bundled.gpus.values()}
    assert resolved(page, site, wanted) == {q: ("", f"gpus/{gpu}/") for q, gpu in wanted.items()}


def test_a_name_that_we_lack_is_said_and_its_own_number_offered_first(page, site):
    lacking = {
        "3080 20gb vs 3090": ("3080 20gb", "compare/?gpus=rtx-3080-10gb,rtx-3090"),
        "b100 vs t4": ("b100", "compare/b200-sxm-180gb-vs-t4/"),
        "rx 7600 for llm": ("rx 7600", "gpus/rx-7600-xt/#what-it-is-good-and-bad-for"),
        "4090 ti": ("4090 ti", "gpus/rtx-4090/"),
        "mi300": ("mi300", "gpus/mi300x/"),
        "llama 3 400b": ("llama 3 400b", "models/llama-3.1-405b/"),
    }
    assert resolved(page, site, lacking) == {
        query: (f"We do not list “{name}”. The nearest:", url)
        for query, (name, url) in lacking.items()
    }


def test_a_computer_without_its_chip_leads_to_a_choice(page, site):
    choices = {
        "Mac mini": ("mac mini", "gpus/apple-m5-pro-20c/"),
        "mac studio 512gb": ("mac studio 512gb", "gpus/apple-m5-ultra-80c/"),
        "mac studio vs 5090": ("mac studio", "compare/?gpus=apple-m5-ultra-80c,rtx-5090"),
        "best macbook": ("macbook", "gpus/apple-m5-max-40c/"),
    }
    assert resolved(page, site, [*choices, "mac mini m4"]) == {
        "mac mini m4": ("", "gpus/apple-m4-10c/"),
        **{
            query: (f"“{name}” comes with several chips. Choose one, or name it:", url)
            for query, (name, url) in choices.items()
        },
    }


def test_every_family_of_a_product_is_in_the_catalogue(all_names, bundled):
    named = {name for each in json.loads(all_names)["products"] for name in each["families"]}
    assert named
    assert named <= bundled.families.keys()


def test_a_query_that_finds_nothing_says_so_and_offers_a_start(page, site):
    page.goto("guides/")
    box = page.get_by_role("textbox", name="Search")
    for query in ("alphafold", "jetson server"):
        box.clear()
        box.press_sequentially(query)
        expect(page.locator(".gv-notice")).to_contain_text(f"We do not list “{query}”")
        expect(page.locator(".gv-named h1")).to_have_text(["Workloads", "GPU advisor"])
    box.clear()
    box.press_sequentially("server")
    expect(page.locator(".gv-named + ol > li").first).to_be_visible()
    expect(page.locator(".gv-named > li")).to_have_count(0)


def test_enter_never_opens_a_stand_in(page, site):
    page.goto("guides/")
    search(page, "b100 vs t4")
    expect(page.locator(".gv-notice")).to_contain_text("We do not list “b100”")
    page.keyboard.press("Enter")
    expect(page.locator(".gv-named a").first).to_be_focused()
    assert page.url == f"{site.url}guides/"


def test_every_everyday_word_leads_to_a_page_and_sections_that_exist(site):
    topics = json.loads((site.folder / "assets/gpuvs/data/names.json").read_bytes())["topics"]
    assert {"break even", "calculator", "rent or buy"} < {w for t in topics for w in t["words"]}
    places = {topic["page"] for topic in topics}
    places |= {f"{RTX_PAIR}index.md#{topic['pair']}" for topic in topics if "pair" in topic}
    places |= {f"gpus/rtx-4090.md#{topic['gpu']}" for topic in topics if "gpu" in topic}
    for place in places:
        file, _, section = place.partition("#")
        folder = site.folder / file.removesuffix(".md").removesuffix("index")
        text = (folder / "index.html").read_text("utf-8")
        assert not section or f'id="{section}"' in text, place


def test_a_page_that_is_only_read_fetches_nothing_for_search(new_page):
    page, asked = new_page(), []
    page.on("request", lambda request: asked.append(request.url))
    page.goto(RTX_PAIR, wait_until="networkidle")
    assert not [url for url in asked if "names" in url or "search_index" in url]
    page.get_by_role("textbox", name="Search").press_sequentially("bandwidth")
    expect(page.locator(".gv-named + ol > li").first).to_be_visible()


def test_other_variants_come_next_and_a_guess_says_that_it_is_one(page, site):
    page.goto("guides/")

    def paths(query):
        return [url.removeprefix(site.url) for url, _ in search(page, query)]

    assert paths("a100 80gb")[:5] == [
        "gpus/a100-sxm4-80gb/",
        "gpus/a100-pcie-80gb/",
        "gpus/a100-sxm4-40gb/",
        "gpus/a100-pcie-40gb/",
        "families/a100/",
    ]
    assert paths("A10")[:2] == ["gpus/a10/", "gpus/a10g/"]
    assert paths("3090")[1] == "gpus/rtx-3090-ti/"
    assert paths("llama 70b")[1] == "models/llama-3.1-70b/"
    assert "compare/?gpus=rtx-4090,a100-pcie-80gb" in paths("4090 vs a100")[1:4]
    assert "“a100” is taken to mean the A100 SXM4 80GB" in search(page, "4090 vs a100")[0][1]
    assert "“" not in search(page, "rtx4090")[0][1]


def test_plain_words_and_numbers_name_no_page(page, site):
    queries = ["server", "spare", "an", "2025", "4096", "1440p", "<b>", "a" * 999]
    assert set(resolved(page, site, queries).values()) == {("", None)}


def test_enter_opens_the_first_result_even_before_the_names_arrive(page, site):
    held = []
    page.route("**/names.json", lambda route: held.append(route))
    page.goto("guides/")
    with page.expect_request("**/names.json"):
        page.get_by_role("textbox", name="Search").click()
    page.keyboard.type("4090 vs a100")
    page.keyboard.press("Enter")
    held[0].continue_()
    expect(page).to_have_url(site.url + A100_VS_4090)


def test_full_text_follows_without_repeats_and_arrows_reach_both(page, site):
    page.goto("guides/?q=l40s")
    expect(page.locator(".gv-named + ol > li").first).to_be_visible()
    urls = page.locator(RESULTS).evaluate_all("all => all.map(a => a.href)")
    assert urls[0] == f"{site.url}gpus/l40s/"
    assert len(urls) == len(set(urls)) > 1
    page.keyboard.press("ArrowDown")
    expect(page.locator(RESULTS).first).to_be_focused()
    page.keyboard.press("ArrowDown")
    expect(page.locator(RESULTS).nth(1)).to_be_focused()


def test_search_works_by_thumb(phone, site):
    phone.goto("guides/")
    phone.locator(".md-header__button[for=__search]").tap()
    phone.keyboard.insert_text("3090ti")
    phone.locator(RESULTS).first.tap()
    expect(phone).to_have_url(f"{site.url}gpus/rtx-3090-ti/")


def test_a_host_site_finds_its_own_pages_and_ours(page, host_site):
    page.goto(host_site.url)
    assert search(page, "4090")[0][0] == f"{host_site.url}gpus/gpus/rtx-4090/"
    box = page.get_by_role("textbox", name="Search")
    box.clear()
    box.press_sequentially("fortnightly")
    expect(page.locator(RESULTS).first).to_contain_text("Billing")
    box.press("Enter")
    expect(page).to_have_url(f"{host_site.url}billing/")


def test_a_five_card_site_knows_no_other_names(host_site):
    text = (host_site.folder / "gpus/assets/gpuvs/data/names.json").read_text("utf-8")
    assert len(json.loads(text)["gpus"]) == 5
    assert "a100-pcie" not in text


def test_search_data_is_small_and_keeps_headings_and_prose(site):
    index = (site.folder / "search/search_index.json").read_bytes()
    names = (site.folder / "assets/gpuvs/data/names.json").read_bytes()
    assert len(gzip.compress(index, 6)) + len(gzip.compress(names, 6)) < 150_000
    entries = {entry["location"]: entry for entry in json.loads(index)["docs"]}
    assert not [location for location in entries if "-vs-" in location.partition("#")[0]]
    assert "gpus/p40/" not in entries
    assert entries["guides/choosing-a-gpu/#does-the-job-fit"]["text"]
    assert any(e["title"].startswith("FlashAttention") for e in entries.values())


@pytest.mark.parametrize("kind", ["gpus", "models"])
def test_the_browser_reads_names_as_python_does(page, bundled, kind):
    if kind == "gpus":
        records = [*bundled.gpus.values(), *bundled.families.values()]
    else:
        records = [*bundled.models.values(), *bundled.image_models.values()]
    names = sorted(
        {
            spelling
            for record in records
            for name in (record.id, record.name, *record.aliases)
            for spelling in spellings(name)
        }
    )
    page.goto("guides/")
    found = page.evaluate(
        """async ([kind, names]) => {
          const { loadNames } = await import("../assets/gpuvs/js/names/index.js");
          const index = (await loadNames())[kind];
          return JSON.stringify(names.map((name) => index.match(name).map(({ id }) => id)));
        }""",
        [kind, names],
    )
    read = [(ids[0], set(ids)) if ids else None for ids in json.loads(found)]
    if kind == "gpus":
        matches = map(bundled.names.match, names)
        wanted = [m and (m.likeliest.id, {gpu.id for gpu in m.candidates}) for m in matches]
    else:
        wanted = [m and (m.id, {m.id}) for m in map(bundled.model_names.match, names)]
    assert dict(zip(names, read, strict=True)) == dict(zip(names, wanted, strict=True))
    assert len(names) / 10 < wanted.count(None) < len(names) * 0.9


def spellings(name):
    words = name.replace("-", " ").split()
    yield from (name, name.upper(), name[:-1], f"{name}0", "".join(words), "_".join(words))
    yield " ".join(reversed(words))
    yield from (" ".join(words[:at] + words[at + 1 :]) for at in range(len(words)))
    yield from (f"{name} {end}" for end in ("laptop", "80 GB", "16g", "24GiB", "PCI-E", "SXM 5"))
    yield from (f"{name}{end}" for end in (" graphics card", "-Instruct", " é", "(TM)"))
    yield from (f"{name}{end}" for end in ("M", " (RADV NAVI31)", " Mac Studio 64GB"))
    yield from (f"{start}{name}" for start in ("NVIDIA GeForce ", "Tesla ", "RTX ", "owner/"))
