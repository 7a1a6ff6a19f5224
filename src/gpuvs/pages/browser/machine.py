"""What js/machine/ needs besides the advisor's data: each GPU's software and power."""

from gpuvs.analysis.profile import Profile
from gpuvs.catalogue.records.gpu import POWER
from gpuvs.pages.contents import Contents


def payload(site: Contents) -> dict[str, object]:
    return {profile.gpu.id: _card(profile) for profile in site.survey.profiles}


def _card(profile: Profile) -> dict[str, object]:
    """Another maker's own programs, and those with no known answer, are left out."""
    known = [
        each
        for each in profile.software.values()
        if each.software.applies_to(profile.gpu) and each.status != "unknown"
    ]
    return {
        "watts": profile.gpu.numbers.get(POWER),
        "software": {each.software.name: each.status for each in known},
        "lastVersions": {e.software.name: e.last_version for e in known if e.last_version},
        "stack": next((each.software.name for each in known if each.software.vendor), None),
    }
