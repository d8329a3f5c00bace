format: 1
language: it
quality: medium
width: 1280
height: 720
full_screen: false
vsync: true
frame_cap: 144
volume: 0.35
music_volume: 0.7
effects_volume: 1
camera_speed: 1
invert_turn: false
invert_tilt: true
text_scale: 1.2
reduced_shake: false
reduced_flash: true
slow_arcade: false
bindings:
  hint: [letter J, none, button y]
