name: LTX-2
kind: video
credit: The parts' sizes are those of the files that ComfyUI lists, or follow from the parameter
  counts in SD.Next's documentation.
note: No peak has been measured with everything on the card, so the working memory is taken to
  fill the smallest card that is said to run it. The denoiser is counted with the VAEs that share
  its file, and the encoder at 4 bits.
default_setup: fp8
working_gib: 7.2
setups:
  fp8:
    name: FP8, ten seconds at 720p
    weights: [fp8]
    parts: {denoiser_gib: 25.24, encoders_gib: 8.8}
    url: https://github.com/Comfy-Org/ComfyUI-Manager/blob/f39cbd56fecae0b27a446c0cd450cd591f3a8bea/model-list.json
  bf16:
    name: 16-bit, ten seconds at 720p
    weights: [bf16, fp16]
    parts: {denoiser_gib: 40.33, encoders_gib: 8.8}
    url: https://github.com/Comfy-Org/ComfyUI-Manager/blob/f39cbd56fecae0b27a446c0cd450cd591f3a8bea/model-list.json
least:
  name: WanGP
  card_gb: 8
  url: https://github.com/deepbeepmeep/Wan2GP/blob/8681e9f777f9f847f74a0bdefd13d5b9a6efe12d/docs/CHANGELOG.md
lora:
  simpletuner-int8-30gb:
    name: SimpleTuner, INT8, 480p, 17 frames, batch of 2
    weights: [int8]
    peak_gib: 30
    ram_gb: 46
    url: https://github.com/bghira/SimpleTuner/blob/bc8e6ab7738ce457a2ed8eb2d26cadd91c6442cb/documentation/quickstart/LTXVIDEO2.md
  simpletuner-13gb:
    name: SimpleTuner, 480p, 17 frames, batch of 2
    peak_gib: 13
    offloads: true
    url: https://github.com/bghira/SimpleTuner/blob/bc8e6ab7738ce457a2ed8eb2d26cadd91c6442cb/documentation/quickstart/LTXVIDEO2.md
  ltx-trainer-int8-32gb:
    name: LTX trainer, INT8
    weights: [int8]
    card_gb: 32
    url: https://github.com/Lightricks/LTX-2/blob/400fd31054597515f47125691032c04b1c3ee24e/packages/ltx-trainer/docs/quick-start.md
  simpletuner-bf16-48gb:
    name: SimpleTuner, BF16, 480p, 17 frames, batch of 2
    weights: [bf16]
    peak_gib: 48
    url: https://github.com/bghira/SimpleTuner/blob/bc8e6ab7738ce457a2ed8eb2d26cadd91c6442cb/documentation/quickstart/LTXVIDEO2.md
  ltx-trainer-80gb:
    name: LTX trainer
    card_gb: 80
    url: https://github.com/Lightricks/LTX-2/blob/400fd31054597515f47125691032c04b1c3ee24e/packages/ltx-trainer/docs/quick-start.md
