name: 3D rendering
aliases: [rendering, render, 3D, Blender, ray tracing]
phrase: 3D rendering
activity: rendering in Blender
audience: desk
order: 90
summary: >-
  Path tracing in Blender Cycles. Ray-tracing cores matter more than anything else, so a dear
  data-centre card without them can lose to a cheap desktop one.
reference: Blender 4.5's three benchmark scenes
software: [blender]
favours: ray-tracing
series: [blender-4.5]
limits: [vector_tflops.fp32]
pace:
  unit: samples
  per: min
  series: blender-4.5
  inputs: [fp32, ray-tracing, bandwidth]
  work: 1000000
  work_label: million samples
verify: That your largest scene fits in one card's memory.
