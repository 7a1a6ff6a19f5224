name: 3D rendering
phrase: 3D rendering
order: 90
summary: >-
  Path tracing in Blender Cycles. Ray-tracing cores matter more than anything else, so a dear
  data-centre card without them can lose to a cheap desktop one.
software: [blender]
favours: ray-tracing
limits: [vector_tflops.fp32]
pace: {unit: samples, per: min, work: 1000000, work_label: million samples}
verify: That your largest scene fits in one card's memory.
