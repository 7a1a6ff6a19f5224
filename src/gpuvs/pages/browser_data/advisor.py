from gpuvs.pages.contents import Contents


def payload(site: Contents) -> dict[str, object]:
    return {}
