"""What readers ask, each answered within three steps of the home page.

A step is a search, a use of the picker, or a click. No assertion depends on what the prices are.
"""

import re

import pytest
from playwright.sync_api import expect


class Reader:
    def __init__(self, page):
        self.page, self.steps = page, 0
        page.goto("")

    def searches(self, query):
        self.page.get_by_role("textbox", name="Search").fill(query)
        self._step(lambda: self.page.keyboard.press("Enter"))

    def compares(self, one, other):
        self.page.get_by_label("First GPU").fill(one)
        self.page.get_by_label("Second GPU").fill(other)
        self._step(lambda: self.page.keyboard.press("Enter"))

    def follows(self, link):
        self._step(self.page.locator("article").get_by_role("link", name=link).first.click)

    def _step(self, act):
        self.steps += 1
        assert self.steps <= 3
        with self.page.expect_navigation():
            act()

    def row(self, heading):
        first_cell = self.page.locator("td:first-child", has_text=re.compile(rf"^{heading}\b"))
        return self.page.locator("article tr").filter(has=first_cell).first

    def answer_to(self, question):
        return self.page.locator(".gv-faq h3", has_text=question).locator("+ p")

    def reads(self, pattern):
        expect(self.page.locator("article").get_by_text(re.compile(pattern)).first).to_be_visible()


@pytest.fixture
def reader(page):
    return Reader(page)


def test_how_fast_is_a_p40_in_vllm(reader):
    reader.searches("p40")
    expect(reader.row("vLLM")).to_contain_text(re.compile(r"vLLM\s*No\b"))
    expect(reader.row("llama.cpp")).to_contain_text("Yes")
    text = reader.page.locator("article").inner_text()
    assert text.index("cannot run vLLM") < text.index("tokens/s")


def test_pytorch_says_that_my_v100_is_too_old(reader):
    reader.searches("v100")
    expect(reader.page.locator(".gv-warning")).to_contain_text(r"CUDA 12.x")
    expect(reader.row("PyTorch")).to_contain_text(re.compile(r"Up to 2\.14.*cu126"))


def test_does_flashattention_2_run_on_an_l4(reader):
    reader.searches("l4")
    expect(reader.row("FlashAttention 2")).to_contain_text("Yes")


def test_why_does_an_l40s_serve_more_slowly_than_an_a100(reader):
    reader.compares("l40s", "a100")
    answer = reader.answer_to("The L40S has more TFLOPS")
    expect(answer).to_contain_text(re.compile(r"2\.4× the bandwidth.*prompt processing"))


def test_why_is_my_h100_no_faster_than_an_a100(reader):
    reader.compares("h100 pcie", "a100")
    reader.reads(r"bandwidth is close \(2,039 against 2,000 GB/s\).*generation speed")


def test_two_rtx_3090s_or_one_rtx_4090(reader):
    reader.searches("3090 or 4090")
    answer = reader.answer_to(re.compile("Two .*RTX 3090.*one RTX 4090"))
    expect(answer).to_contain_text("48 GB against 24 GB")
    expect(answer).to_contain_text("in llama.cpp it adds no generation speed")


def test_do_two_rtx_4090s_hold_an_image_model_of_40_gb(reader):
    reader.searches("flux")
    reader.reads("a second card adds no memory")
    expect(reader.row("RTX 4090").locator("td").last).to_have_text(re.compile("Too big|No"))


def test_what_does_llama_70b_need_at_32k_context(reader):
    reader.searches("llama 70b")
    # 39.6 GiB of weights, and 80 layers × 8 heads × 128 × 2 × 2 bytes × 32,768 = 10 GiB of cache.
    expect(reader.answer_to("at 32k context")).to_contain_text(
        re.compile(r"5[01](\.\d)? GiB.*Q4_K_M")
    )


def test_why_has_an_rtx_a6000_twice_the_16_bit_rate_of_an_rtx_3090(reader):
    reader.compares("a6000", "3090")
    reader.reads("RTX 3090 runs its tensor cores at half rate when they accumulate in FP32")


def test_why_does_blender_crawl_on_a_v100(reader):
    reader.searches("v100")
    rendering = reader.page.locator("article li", has_text="3D rendering").first
    expect(rendering).to_contain_text("no ray-tracing cores")


def test_is_an_rtx_4090_any_good_for_molecular_dynamics(reader):
    reader.searches("4090")
    reader.reads(r"FP64 vector rate: 1\.29 TFLOPS")
    reader.follows("Mixed-precision science")
    reader.reads("Molecular dynamics .* Desktop cards do well here.* not require FP64")


def test_rent_or_buy(reader):
    reader.compares("3090", "4090")
    expect(reader.answer_to("rent or buy")).to_contain_text(re.compile("hours|never|does not pay"))
    reader.answer_to("rent or buy").get_by_role("link", name="RTX 4090").click()
    reader.reads("Owning one RTX 4090")


def test_is_it_cheaper_to_host_this_model_or_to_call_an_api(reader):
    reader.follows("I might buy")
    reader.page.get_by_label("hosted API").select_option("llama-3.1-8b")
    expect(reader.row("Hosted API")).to_contain_text(re.compile("Never|month"))
    reader.reads("keeps it busy")


def test_should_we_buy_a_server_or_rent_for_three_years(reader):
    reader.searches("h100")
    reader.follows("Own, rent or call an API")
    reader.page.get_by_label("How many").fill("8")
    reader.reads("Over 3 years")
    expect(reader.row("Reserved")).to_be_visible()


def test_the_cheapest_way_to_serve_a_32b_model_to_16_users(reader):
    reader.searches("qwen 32b")
    answer = reader.answer_to(re.compile("cheapest way to serve .* to 16 users"))
    expect(answer).to_contain_text(re.compile(r"\$[\d.]+ per million tokens.*16 users"))


def test_the_best_card_under_1000_dollars_for_local_models(reader):
    reader.follows("I have a budget")
    expect(reader.page.locator("h1")).to_contain_text("locally")
    answer = reader.answer_to("best card under $1,000")
    expect(answer).to_contain_text(re.compile(r"tokens/s.*\$(\d{2,3}|1,000) \(.*\d{4}\)"))
