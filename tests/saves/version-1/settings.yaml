name: Zoë "%s"
difficulty: hard
mods: [paper]
window_width: 1600
window_height: 900
fullscreen: true
vsync: false
interpolate: false
show_fps: true
music_volume: 60
effects_volume: 70
mute: true
game_speed: 85
flash: 40
shake: 0
streaks: 50
auto_fire: true
focus_toggle: true
high_contrast: true
rewind_assist: true
dead_zone: 30
rumble: false
mouse_steering: true
keys:
  left: [Left, A]
  right: [Right, D]
  up: [Up, W]
  down: [Down, S]
  fire: [Q, Return]
  focus: [Left Shift, Right Shift]
  warp: [C]
  drop: [X]
  rewind: [Backspace]
  pause: [Escape, P]
pad:
  left: [Stick Left, D-pad Left]
  right: [Stick Right, D-pad Right]
  up: [Stick Up, D-pad Up]
  down: [Stick Down, D-pad Down]
  fire: [A, Right Trigger]
  focus: [Right Shoulder, Left Trigger]
  warp: [X]
  drop: [B]
  rewind: [Left Shoulder]
  pause: [Start]
keys2:
  left: [J, Keypad 4]
  right: [L, Keypad 6]
  up: [I, Keypad 8]
  down: [K, Keypad 5]
  fire: [N, Keypad 0]
  focus: [B, Keypad 1]
  warp: [H, Keypad 7]
  drop: [M, Keypad 9]
  rewind: []
  pause: []
pad2:
  left: [Stick Left, D-pad Left]
  right: [Stick Right, D-pad Right]
  up: [Stick Up, D-pad Up]
  down: [Stick Down, D-pad Down]
  fire: [A, Right Trigger]
  focus: [Right Shoulder, Left Trigger]
  warp: [X]
  drop: [Y]
  rewind: [Left Shoulder]
  pause: [Start]
version: 1
