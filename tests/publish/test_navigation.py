from gpuvs.publish import navigation

OURS = [{"Home": "index.md"}, {"Cards": ["cards/index.md"]}, {"Guides": ["guides/a.md"]}]
INSIDE = navigation.prefixed(OURS, "hw/")
SECTION = ["hw/index.md", {"Cards": ["hw/cards/index.md"]}, {"Guides": ["hw/guides/a.md"]}]


def test_a_publishers_pages_follow_ours_or_join_the_section_of_their_folder():
    own = ["about.md", "guides/a.md", "guides/mine.md", "how-to/x.md"]
    assert navigation.automatic(OURS, own, "") == [
        *OURS[:2],
        {"Guides": ["guides/a.md", "guides/mine.md"]},
        "about.md",
        {"How to": ["how-to/x.md"]},
    ]


def test_an_index_becomes_a_section_when_a_publisher_adds_to_its_folder():
    assert navigation.automatic([{"Guides": "guides/index.md"}], ["guides/mine.md"], "") == [
        {"Guides": ["guides/index.md", "guides/mine.md"]}
    ]


def test_an_automatic_nav_gains_one_section():
    assert navigation.automatic(INSIDE, ["index.md", "hw/rack.md", "use/x.md"], "hw/") == [
        "index.md",
        {"Use": ["use/x.md"]},
        {"GPUs": [*SECTION, "hw/rack.md"]},
    ]


def test_an_explicit_nav_gains_one_section_at_its_end():
    own = [{"Start": "index.md"}, {"Status": "https://status.example"}]
    assert navigation.explicit(INSIDE, own, "hw/") == [*own, {"GPUs": SECTION}]


def test_naming_our_home_page_places_and_titles_the_section():
    own = [{"Hardware": [{"Accelerators": "hw/index.md"}, "disks.md"]}, "last.md"]
    assert navigation.explicit(INSIDE, own, "hw/") == [
        {"Hardware": [{"Accelerators": SECTION}, "disks.md"]},
        "last.md",
    ]


def test_a_page_that_the_site_places_itself_is_not_listed_twice():
    own = [{"Start": "index.md"}, {"Read me": "guides/a.md"}]
    assert navigation.explicit(OURS, own, "") == [own[0], OURS[1], own[1]]
