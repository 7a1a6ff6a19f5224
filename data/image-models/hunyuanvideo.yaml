name: HunyuanVideo
aliases: [hunyuan video]
kind: video
credit: Peaks in Diffusers, with the VAE working in tiles, measured for the Hugging Face blog.
  The parts' sizes are those of the files that ComfyUI lists, or follow from the parameter counts
  in SD.Next's documentation.
note: The source writes GB without saying which. It is read as GiB, the larger.
default_setup: int8
setups:
  nf4:
    name: 4-bit (NF4), 121 frames at 768 × 512
    weights: [nf4]
    peak_gib: 26.42
    parts: {denoiser_gib: 6.71, encoders_gib: 14.99, other_gib: 0.46}
    url: https://github.com/huggingface/blog/blob/01e2d2133422baf8f567aff4c14422979656a866/video_gen.md
  int8:
    name: 8-bit, 121 frames at 768 × 512
    weights: [int8]
    peak_gib: 36.92
    parts: {denoiser_gib: 11.92, encoders_gib: 14.99, other_gib: 0.46}
    url: https://github.com/huggingface/blog/blob/01e2d2133422baf8f567aff4c14422979656a866/video_gen.md
  bf16:
    name: 16-bit, 121 frames at 768 × 512
    weights: [bf16, fp16]
    peak_gib: 43.58
    parts: {denoiser_gib: 23.84, encoders_gib: 14.99, other_gib: 0.46}
    url: https://github.com/huggingface/blog/blob/01e2d2133422baf8f567aff4c14422979656a866/video_gen.md
least:
  name: A 4-bit GGUF at 512 × 320, spilling into shared memory
  card_gb: 8
  url: https://github.com/newgenai79/newgenai/issues/6
lora:
  musubi-tuner-16-bit-24gb:
    name: musubi-tuner, 16-bit
    card_gb: 24
    url: https://github.com/kohya-ss/musubi-tuner/blob/30c658c4f4b0bf05038b3346eff9670259b10fc7/docs/hunyuan_video.md
  finetrainers-fp8-32gb:
    name: finetrainers, FP8, 768 × 512, 49 frames, rank 128
    weights: [fp8]
    peak_gib: 32
    url: https://github.com/a-r-r-o-w/finetrainers/blob/f476c3717da6cbfb1070505a99ee989426b46d9c/README.md
    note: The training step alone. Caching and validation need more.
