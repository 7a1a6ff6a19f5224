"""What readers ask, each answered on a phone within three steps of the home page.

A step is a search, a link, an opened fold, or the filling in of one form. No assertion depends on
what the prices are.
"""

import re

import pytest
from playwright.sync_api import expect


class Reader:
    def __init__(self, page):
        self.page, self.steps = page, 0
        self.article = page.locator("article").first
        page.goto("")

    def searches(self, query):
        self.page.locator(".md-header__button[for=__search]").tap()
        self.page.get_by_role("textbox", name="Search").fill(query)
        self._leaves(self.page.locator(".gv-named a").first.tap)

    def compares(self, one, other):
        self.page.get_by_label("First GPU").fill(one)
        self.page.get_by_label("Second GPU").fill(other)
        self._leaves(lambda: self.page.keyboard.press("Enter"))

    def follows(self, link, within=None):
        self._leaves((within or self.page).get_by_role("link", name=link).first.tap)

    def opens(self, fold):
        self._counts()
        self.page.locator("article summary", has_text=fold).first.tap()

    def enters(self, *entries):
        """Each is a field's label and its text."""
        self._counts()
        for label, text in entries:
            field = self.page.get_by_label(re.compile(label)).first
            if field.evaluate("field => field.tagName") == "SELECT":
                field.select_option(text)
            else:
                field.fill(text)
                field.press("Enter")

    def _counts(self):
        self.steps += 1
        assert self.steps <= 3

    def _leaves(self, act):
        self._counts()
        with self.page.expect_navigation():
            act()

    def row(self, heading):
        first_cell = self.page.locator("td:first-child", has_text=re.compile(rf"^{heading}\b"))
        return self.page.locator("article tr").filter(has=first_cell).first

    def answer_to(self, question):
        return self.page.locator(".gv-faq h3", has_text=re.compile(question)).locator("+ p")

    def upgrade(self, title):
        heading = self.page.locator("h4", has_text=re.compile(f"{title}$"))
        return self.page.locator(".gv-upgrade").filter(has=heading).first

    def reads(self, pattern, place=None):
        """The text is on show, and not in a closed fold."""
        pattern = re.compile(pattern, re.DOTALL)
        expect(place or self.article).to_contain_text(pattern, use_inner_text=True)


@pytest.fixture
def reader(phone):
    return Reader(phone)


def test_how_fast_is_a_p40_in_vllm(reader):
    reader.searches("p40")
    reader.reads(r"vLLM\s*No\b", reader.row("vLLM"))
    reader.reads("Yes", reader.row("llama.cpp"))
    text = reader.article.inner_text()
    assert text.index("cannot run vLLM") < text.index("tokens/s")


def test_pytorch_says_that_my_v100_is_too_old(reader):
    reader.searches("v100")
    reader.reads(r"CUDA 12\.x", reader.page.locator(".gv-warning"))
    reader.reads(r"2\.14.*cu126", reader.row("PyTorch"))


def test_does_flashattention_2_run_on_an_l4(reader):
    reader.searches("l4")
    reader.reads("Yes", reader.row("FlashAttention 2"))


def test_why_does_an_l40s_serve_more_slowly_than_an_a100(reader):
    reader.compares("l40s", "a100")
    reader.reads("bandwidth.*864 against 2,039", reader.answer_to("L40S has more TFLOPS"))


def test_why_is_my_h100_no_faster_than_an_a100(reader):
    reader.compares("h100 pcie", "a100")
    answer = reader.answer_to("Why does the H100 PCIe")
    reader.reads("bandwidth.*2,000 against 2,039.*SXM5.*3,350", answer)


def test_two_rtx_3090s_or_one_rtx_4090_for_language_models_and_to_fine_tune(reader):
    reader.searches("3090 or 4090")
    answer = reader.answer_to("Two .*RTX 3090.*one RTX 4090")
    reader.reads("70B.*no generation speed", answer)
    reader.reads("fine-tuning only if the trainer shards.*link does not", answer)


def test_do_two_rtx_4090s_hold_an_image_model_of_40_gb(reader):
    reader.follows("I have a machine")
    reader.enters(("Your card", "4090"), ("How many", "2"), ("Find a model", "flux"))
    reader.reads("one RTX 4090 does the work.*only the encoders")


def test_what_does_llama_70b_need_at_32k_context(reader):
    reader.searches("llama 70b")
    # 39.6 GiB of weights, and 80 layers × 8 heads × 128 × 2 × 2 bytes × 32,768 = 10 GiB of cache.
    reader.reads(r"5[01](\.\d)? GiB.*Q4_K_M", reader.answer_to("at 32k context"))


def test_why_has_an_rtx_a6000_twice_the_16_bit_rate_of_an_rtx_3090(reader):
    reader.compares("a6000", "3090")
    reader.opens("Compute")
    reader.reads("RTX 3090 runs its tensor cores at half rate when they accumulate in FP32")


def test_why_does_blender_crawl_on_a_v100(reader):
    reader.searches("v100")
    reader.reads("lacks ray-tracing cores, so in 3D rendering")


def test_is_an_rtx_4090_any_good_for_molecular_dynamics(reader):
    reader.searches("4090")
    reader.reads(r"1\.29 TFLOPS", reader.row("FP64 vector"))
    reader.follows("Mixed-precision science", reader.page.locator(".gv-aptitudes"))
    reader.reads("Molecular dynamics .* Desktop cards do well here.* not require FP64")


def test_rent_or_buy(reader):
    reader.compares("3090", "4090")
    reader.reads("hours|never", reader.answer_to("rent or buy"))
    reader.follows("RTX 4090", reader.answer_to("rent or buy"))
    reader.reads("Owning one RTX 4090")


def test_the_cheapest_way_to_serve_a_32b_model_to_16_users(reader):
    reader.searches("qwen 32b")
    answer = reader.answer_to("cheapest way to serve .* to 16 users")
    reader.reads(r"\$[\d.]+ per million tokens", answer)


def test_the_best_card_under_1000_dollars_for_local_models(reader):
    reader.follows("I have a budget")
    answer = reader.answer_to(r"best card under \$1,000")
    reader.reads(r"tokens/s.*\$(\d{2,3}|1,000) .*\d{4}\)", answer)


def test_a_strix_halo_or_a_macbook_for_local_models(reader):
    reader.follows("I have a machine")
    reader.enters(("Your card", "m4 max"), ("^Memory", "64"), ("An upgrade", "strix halo"))
    halo = reader.upgrade("395 with 128 GB")
    reader.reads(r"\d+ GiB to use in memory, against 48", halo)
    reader.reads(r"of the speed \(.* tokens/s, from .*\); prompts about", halo)


def test_should_i_replace_two_rtx_3090s_with_two_radeon_r9700s(reader):
    reader.searches("3090")
    reader.follows("what your machine runs")
    reader.enters(("How many", "2"), ("An upgrade", "r9700"), ("How many to buy", "2"))
    radeons = reader.upgrade("2 × Radeon AI PRO R9700")
    reader.reads(r"6\d(\.\d)? GiB .*against 47", radeons)
    reader.reads(r"leave CUDA for ROCm.*Llama 3\.3 70B: about \d+% of the speed", radeons)


def test_add_an_rtx_3090_to_my_p40s_or_another_p40(reader):
    reader.searches("p40")
    reader.follows("what your machine runs")
    reader.enters(("How many", "2"), ("An upgrade", "3090"), ("Replace or add", "add"))
    reader.reads(r"70B: about [\d.]+× as fast.*R580", reader.upgrade("Add one RTX 3090"))
    reader.reads("70B: about the same speed", reader.upgrade("Add one P40"))


def test_can_my_12_gb_card_run_gpt_oss_120b(reader):
    reader.searches("gpt-oss-120b")
    reader.reads(r"Experts in 64 GB of RAM \(\d+–\d+ tokens/s\)", reader.row("12 GB"))


def test_is_16_gb_enough_for_flux_or_for_its_trainer(reader):
    reader.searches("flux")
    reader.reads(r"Offloads.*GB of RAM, about 1\.\d+× the time", reader.row("16 GB"))
    reader.reads(r"Training a LoRA.*Swaps blocks to RAM\.\s+16 GB card")


def test_does_an_8_gb_card_beside_an_rtx_4090_make_a_32_gb_card(reader):
    reader.follows("I have a machine")
    reader.enters(("Your card", "4090"), ("Another card", "3070"))
    reader.reads(
        r"3[01](\.\d)? GiB to use.*language models their memory adds up.*only the encoders"
    )


def test_why_is_an_a100_no_faster_than_an_rtx_4090_at_video(reader):
    reader.compares("a100", "4090")
    reader.opens("other workloads")
    reader.reads(r"[\d.]+× to [\d.]+×", reader.row("Video generation"))


def test_which_gpu_is_in_this_cloud_instance(reader):
    reader.searches("g5.12xlarge")
    reader.reads(r"4× A10G.*\$[\d.]+", reader.article.locator("tr", has_text="g5.12xlarge").first)


def test_is_it_cheaper_to_host_this_model_or_to_call_an_api(reader):
    reader.follows("I might buy")
    reader.enters(("hosted API", "llama-3.1-8b"))
    reader.reads("Never|month", reader.row("Hosted API"))
    reader.reads("keeps it busy")


def test_should_we_buy_a_server_or_rent_for_three_years(reader):
    reader.searches("h100")
    reader.follows("Own, rent or call an API")
    reader.enters(("How many", "8"))
    reader.reads("Over 3 years")
    expect(reader.row("Reserved")).to_be_visible()
