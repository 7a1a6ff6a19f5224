cosmos3-nano-video:
  title: Cosmos3 Nano, a 720p video clip
  source: cosmos3
  topic: video-generation
  comparability: best-effort
  unit: s/clip
  better: lower
  date: 2026-06
  method: >-
    vLLM-Omni makes one clip of 189 frames in BF16, with the same prompt, seed and sampler on every
    card.
  unknowns: The vendor's own figures, on a pre-release engine whose version is not stated.
