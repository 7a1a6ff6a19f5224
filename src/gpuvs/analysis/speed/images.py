"""The speed of an image or video model: its workload's, scaled to the model and to offloading."""

from math import log
from statistics import geometric_mean

from gpuvs.analysis.sizing.setup import Layout
from gpuvs.analysis.speed.figure import Ratio, Speed
from gpuvs.analysis.speed.speeds import Speeds
from gpuvs.analysis.work import Work
from gpuvs.catalogue.catalogue import Catalogue
from gpuvs.catalogue.plan import ImagePlan
from gpuvs.catalogue.records.gpu import Gpu

#: The share of its time that a run gains when its parts take turns on the card. For images,
#: Diffusers measured 0.25 to 0.41, and Visionatrix up to 0.5 in ComfyUI. That is a few seconds,
#: which a clip does not notice.
TURNS = {"image": Ratio(0.05, 0.25, 0.5), "video": Ratio(0, 0.01, 0.05)}
#: The same when all of the denoiser is streamed, which costs in step with the share. DisTorch2
#: measured 0.42 to 0.51 for images on PCIe 4.0 x16 and up to 1.9 on PCIe 3.0 x8. It measured 0.01
#: to 0.04 for large clips, and the high end allows for smaller ones.
STREAMING = {"image": Ratio(0.4, 0.5, 1.9), "video": Ratio(0.01, 0.04, 0.4)}
#: Chosen: the further spread, as a logarithm, of a model that is not the workload's own.
OTHER_MODEL_SPREAD = 0.2
#: Chosen: and of a clip on a desk card, as no series compares such cards.
DESK_VIDEO_SPREAD = 0.45


def slowdown(plan: ImagePlan, layout: Layout) -> Ratio | None:
    """`None` where nothing is offloaded."""
    taking_turns, kind = layout.encoders == "ram", plan.model.kind
    if not (taking_turns or layout.streamed):
        return None
    both = zip(TURNS[kind], STREAMING[kind], strict=True)
    return Ratio(*(1 + taking_turns * turns + layout.streamed * stream for turns, stream in both))


def image_speed(
    catalogue: Catalogue, speeds: Speeds, work: Work, gpu: Gpu, slower: Ratio | None
) -> Speed | None:
    plan, workload = work.plan, work.workload
    assert isinstance(plan, ImagePlan)
    if not (workload and (speed := speeds.in_workload(workload, gpu))):
        return None
    if plan.model.timings or workload.image_model != plan.model.id:
        # Any other set-up without parts is a run of its own, such as a batch, which was not timed.
        timed = plan.parts or plan.setup == plan.model.default_setup
        scales = [
            workload.pace.seconds / timing.seconds / there.mid
            for timing in plan.model.timings
            if workload.pace and timed
            if (there := speeds.in_workload(workload, catalogue.gpus[timing.gpu]))
        ]
        if not scales:
            return None
        speed = speed.scaled(geometric_mean(scales))
    if workload.image_model != plan.model.id:
        speed = speed.widened(OTHER_MODEL_SPREAD)
    if plan.model.kind == "video" and "desk" in gpu.audiences:
        speed = speed.widened(DESK_VIDEO_SPREAD)
    if slower:
        speed = speed.scaled(1 / slower.mid).widened(log(slower.high / slower.low) / 2)
    return speed
