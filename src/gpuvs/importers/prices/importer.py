"""`gpuvs import prices`: tells a feed from a sheet by its content."""

from dataclasses import dataclass, field
from datetime import timedelta

from gpuvs.errors import GpuvsError
from gpuvs.files.sheets import SheetLayout
from gpuvs.importers.document import Address, InputDocument
from gpuvs.importers.plan import ImportPlan
from gpuvs.importers.prices import google_cloud, gpu_price_feed, gpurentalprices, litellm
from gpuvs.importers.prices.feed import plan_feed
from gpuvs.importers.prices.sheet import plan_sheet
from gpuvs.importers.prices.snapshot import FeedAdapter
from gpuvs.importers.project import ProjectData

#: The first is fetched when no source is named.
ADAPTERS: tuple[FeedAdapter, ...] = (gpurentalprices, gpu_price_feed)


@dataclass(frozen=True)
class PriceImporter:
    name: str | None = None
    """For a sheet, its file's name in `data/prices/`."""
    usd_rate: float | None = None
    layout: SheetLayout = field(default_factory=SheetLayout)
    force: bool = False

    def locate(self, source: str | None, project: ProjectData) -> Address:
        wanted = source or ADAPTERS[0].FEED
        feed = project.catalogue.feeds.get(wanted)
        if feed and feed.url:
            # A month's file does not exist until the feed's first run in that month.
            month = f"{project.today - timedelta(days=1):%Y-%m}"
            return Address(feed.url.replace("{month}", month))
        if source is None:
            raise GpuvsError(f"data/feeds/{wanted}.yaml gives no `url`; add it, or name a source")
        return Address(source)

    def plan(self, document: InputDocument, project: ProjectData) -> ImportPlan:
        if litellm.recognises(document):
            return litellm.plan(document, project, self.force)
        if document.json is None:
            if google_cloud.recognises(document):
                return google_cloud.plan(document, project, self.force)
            return plan_sheet(document, project, self.name, self.usd_rate, self.layout)
        for adapter in ADAPTERS:
            if adapter.recognises(document.json):
                return plan_feed(adapter.read(document.json, document.name), project, self.force)
        feeds = ", ".join(adapter.FEED for adapter in ADAPTERS) + f" or {litellm.FEED}"
        raise GpuvsError(
            f"{document.name}: JSON, but not a snapshot of the {feeds} feed; "
            "give one, or a sheet with the columns provider, gpu, price and date"
        )
