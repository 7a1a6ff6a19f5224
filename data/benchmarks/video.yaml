cosmos-predict2-2b-video:
  title: Cosmos-Predict2 2B, a 480p video clip
  source: cosmos-predict2
  topic: video-generation
  comparability: best-effort
  unit: s/clip
  better: lower
  date: 2025-07
  method: The reference code makes one clip from an image, at 480p and 16 frames a second.
  unknowns: The vendor's own figures, with no software versions.

cosmos-predict2-14b-video:
  title: Cosmos-Predict2 14B, a 720p video clip
  source: cosmos-predict2
  topic: video-generation
  comparability: best-effort
  unit: s/clip
  better: lower
  date: 2025-07
  method: >-
    The reference code makes one clip from an image, at 720p and 16 frames a second, with
    dense attention.
  unknowns: The vendor's own figures, with no software versions.
  on_pair_pages: false

xdit-hunyuan-video:
  title: HunyuanVideo, a 720p video clip
  source: xdit
  topic: video-generation
  comparability: best-effort
  unit: s/clip
  better: lower
  method: xDiT makes 129 frames in 50 steps.
  unknowns: The source gives no date. A card whose variant is not stated is left out.
  on_pair_pages: false
