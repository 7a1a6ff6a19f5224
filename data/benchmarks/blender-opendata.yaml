blender-4.5:
  title: Blender 4.5 Cycles
  source: blender-opendata
  topic: rendering
  comparability: best-effort
  unit: samples/min
  date: 2026-10-28
  method: >-
    The median of users' submissions to Blender Open Data, each the sum over the Monster, Junkshop
    and Classroom scenes.
  unknowns: >-
    Community results from many hosts and drivers, model-transcribed at second hand from a saved
    query. Each vendor has its own back end. A name that covers several memory sizes is left out.
