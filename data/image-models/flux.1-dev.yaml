name: FLUX.1-dev
