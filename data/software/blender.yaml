name: Blender
