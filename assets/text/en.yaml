# The words of the menus and the HUD. A mod's text/en.yaml changes only those that it names.
# {name} is filled in by the game; quote a line that starts with one, or that has ": " in it.
# KEY_help shows under a menu while the row KEY is chosen.
# The titles of stages, bosses, modes and missions, their help and the prompts, are in data/.
# docs/languages.md says how to translate all of them.
language:
  name: English
  notice: The other languages are machine translations. Their files in text/ can be corrected.

# The counts that take each plural form. The rest take `other`.
plural:
  one: "1"

format:
  version: 2
  thousands: " "
  number: "{number}"
  percent: "{number}%"
  times: x{number}
  fps: "{number} fps"
  seconds: "{whole}.{fraction} s"
  clock: "{minutes}:{seconds}"
  date: "{year}-{month}-{day}"
  of: "{number} / {count}"
  ahead: +{number}
  behind: -{number}
  list: "{before}, {item}"

difficulty:
  easy: Easy
  normal: Normal
  hard: Hard

keys:
  arrows: Arrows
  stick: Stick
  none: none
  mouse: Mouse
  left_button: Left button
  right_button: Right button
  middle_button: Middle button
  wheel: Wheel

# By the label that the system gives. Any other may be added.
key_name:
  space: Space
  return: Return
  escape: Escape
  tab: Tab
  backspace: Backspace
  delete: Delete
  insert: Insert
  home: Home
  end: End
  pageup: PageUp
  pagedown: PageDown
  capslock: CapsLock
  up: Up
  down: Down
  left: Left
  right: Right
  left shift: Left Shift
  right shift: Right Shift
  left ctrl: Left Ctrl
  right ctrl: Right Ctrl
  left alt: Left Alt
  right alt: Right Alt
  left gui: Left GUI
  right gui: Right GUI
  keypad 0: Keypad 0
  keypad 1: Keypad 1
  keypad 2: Keypad 2
  keypad 3: Keypad 3
  keypad 4: Keypad 4
  keypad 5: Keypad 5
  keypad 6: Keypad 6
  keypad 7: Keypad 7
  keypad 8: Keypad 8
  keypad 9: Keypad 9
  keypad enter: Keypad Enter
  d-pad up: D-pad Up
  d-pad down: D-pad Down
  d-pad left: D-pad Left
  d-pad right: D-pad Right
  stick up: Stick Up
  stick down: Stick Down
  stick left: Stick Left
  stick right: Stick Right
  stick 2 up: Stick 2 Up
  stick 2 down: Stick 2 Down
  stick 2 left: Stick 2 Left
  stick 2 right: Stick 2 Right
  left shoulder: Left Shoulder
  right shoulder: Right Shoulder
  left trigger: Left Trigger
  right trigger: Right Trigger
  left click: Left Click
  right click: Right Click
  minus: Minus
  plus: Plus

action:
  left: Left
  right: Right
  up: Up
  down: Down
  fire: Fire
  focus: Focus
  warp: Climb a warp level
  drop: Drop out
  rewind: Rewind
  pause: Pause

hud:
  score: SCORE
  best: BEST
  chain: CHAIN
  ships: SHIPS
  drive: WARP DRIVE
  warp: WARP {level}
  climb: "{key}: climb to warp {level}"
  start_overdrive: "{key}: OVERDRIVE"
  overdrive: OVERDRIVE
  low: "Leaking: fire close!"
  top_speed: Top speed
  charging: Close fire charges it
  drop: "{key}: drop out"
  drop_once: "{key}: drop out (once)"
  no_drop: No drop-out left
  stage: Stage {number}
  boss: BOSS
  phase: Phase {number} of {count}
  par: Par {seconds}
  past_par: "Past par: medals pay {percent}%"
  radio: RADIO
  controls: CONTROLS
  move: Move
  fire: Fire
  focus: Focus, lodge
  climb_short: Climb
  drop_short: Drop out
  magazine: TORPEDO MAGAZINE
  player: P{number}
  lodge: "Hold {key}: lodge. Let go: recall."
  medals: Medals
  in_flight: "In flight: {count}"
  lodge_locked: No lodging in this mission.
  climb_locked: No climbing in this mission
  this_run: THIS RUN
  to_beat: TO BEAT
  you: You
  ghost: Against your best
  lessons: LESSONS
  skip_keys: "Enter: skip"
  skip_pad: "{back}: skip"

# Beside the ship, with the key to press.
coach:
  move: Move
  close: Fire close
  hold: Hold both
  wait: Keep holding
  let_go: Let go!
  press: Press!
  call: "{key}: {words}"

measure:
  score: Score
  kills: Kills
  close_kills: Close kills
  best_chain: Best chain
  bosses: Bosses
  lodges: Pairs lodged
  medals: Medals
  recalls: Recalls
  full_recalls: Full recalls
  best_recall: Medals in one recall
  climbs: Climbs
  drops: Drop-outs
  overdrives: Overdrives
  distance: Distance
  ticks: Time alive
  top_warp_ticks: Time at top warp

goal:
  count: "{what}"
  race: "{what}: {number}, on the clock"
  locked: "Locked: {item}"
  plain_fire: unfocused fire
  focus: focus
  climb: climbing
  drop: drop-out

points:
  kills: Kills ({kills})
  medals: Medals ({medals})
  bonus: Bonuses
  warp: Warp ({whole}.{fraction} on average)

grade:
  d: D
  c: C
  b: B
  a: A
  s: S

tip:
  recall: Medals are where the points are. Hold {focus} and fire, then let go when your pairs turn gold.
  medals: Wait until every pair is gold, and move so that their way home crosses more bullets.
  close: "Fly closer: you fire faster there, and charge the warp drive."
  climb: Each warp level multiplies your points. Fire close to fill the drive, then press {warp}.
  hold_warp: "Stay at a higher warp: the drive leaks, so fire close between your recalls."
  drop: A lost ship costs all your warp. {drop} saves it, even just after a hit.
  perfect: Clean, fast and rich. Try it on a harder setting, or with another ship.

chart:
  this_run: This run
  best: Your best before
  death: Ship lost
  warp: Warp

rival:
  novice: Novice (autopilot)
  regular: Regular (autopilot)
  ace: Ace (autopilot)

tag:
  training: TRAINING
  rewinding: REWINDING
  autopilot: AUTOPILOT
  practice: PRACTICE
  assisted: ASSISTED
  modded: MODDED
  replay: REPLAY
  replay_assisted: REPLAY, ASSISTED

banner:
  stage: STAGE {number}
  last_fight: THE LAST FIGHT
  mission: MISSION
  phase: PHASE {number}
  last_phase: LAST PHASE
  warning: WARNING
  clear: STAGE CLEAR
  escaped: BOSS ESCAPED
  medals: Medals
  best_chain: Best chain
  deaths: Ships lost
  flawless: Flawless bonus
  bonus: Bonus

choice:
  title: CHOOSE A ROUND
  take: Fly into a card
  dock: Try it, then wait over a slot to load it
  slot: Slot {number}
  hint: Up close, the first slots fire most. Power multiplies damage and medals.

menu:
  back: Back
  "on": "On"
  "off": "Off"
  one: One
  two: Two
  one_player: One player
  two_players: Two players
  hangar: Hangar
  training: Training flight
  training_help: A minute of lessons that wait for you. You can skip it at any time.
  mode: Mode
  difficulty: Difficulty
  players: Players
  options: Options
  how_to_play: How to play
  retry: Retry
  keys: "Enter: {action}"
  keys_and_back: "Enter: {action}      Esc: back"
  pad: "{a}: {action}"
  pad_and_back: "{a}: {action}      {b}: back"
  choose: choose

title:
  name: Warp Magazine
  play: Play
  missions: Missions
  practice: Practice
  scores: Scores
  replays: Replays
  mods: Mods
  credits: Credits
  quit: Quit

pause:
  title: PAUSED
  resume: Resume
  retry_keys: R does the same.
  retry_pad: "{y} does the same."
  skip: Skip the training
  ends_run: This ends the run. What it has earned is kept.
  workbench: Workbench
  workbench_help: Tools for making mods (F2). The run is then practice.
  close_workbench: Close the workbench
  quit: Quit to the title
  quit_help: The score so far is kept.

ending:
  time_up: TIME UP
  all_clear: ALL CLEAR
  game_over: GAME OVER
  score: Score
  complete: MISSION COMPLETE
  failed: MISSION FAILED
  no_trophy: NO TROPHY YET
  assisted: "{what} (assisted)"
  unfinished: Not finished
  caption: "{mode}   {difficulty}   {ship}"
  caption_seed: "{mode}   {difficulty}   {ship}   Seed {seed}"
  caption_day: "{mode}   {date}   {difficulty}   {ship}"
  new_best: New best!
  next:
    one: "Next to beat: {name}, {points} ahead"
    other: "Next to beat: {name}, {points} ahead"
  for_bronze: Bronze takes {result}
  for_silver: Silver takes {result}
  for_gold: Gold takes {result}
  retry_keys: or press R
  retry_pad: or press {y}
  next_mission: Next mission
  ask_name: High score! Your name?
  ask_name_help: You are asked only once. Later scores are saved under the same name.
  kills: Kills
  continue: Continue
  continue_help: The score starts again; the run's best is kept.
  continues_left:
    one: "{count} left"
    other: "{count} left"
  sign: Sign your score
  sign_help: It is saved already; this changes its name.
  rank: "No. {rank}: {name}"
  leave: Title
  your_flight: YOUR FLIGHT
  recalls: Recalls
  continues: Continues
  skip: "Enter: next     Escape: skip"
  skip_pad: "{a}: next     {b}: skip"

name:
  title: YOUR NAME
  name: Name
  typed: "{name}_"
  composing: "{name}[{letters}]"
  # What a pad steps through.
  letters: "ABCDEFGHIJKLMNOPQRSTUVWXYZabcdefghijklmnopqrstuvwxyz0123456789 .-"
  done: Done
  with_keys: Type your name, then press Enter.
  with_pad: "Up and down: letter. Right: add. Left: erase."

hangar:
  title: HANGAR
  ship: Ship
  one_ship: This mode has a ship of its own.
  speed: Speed
  power: Power
  reach: Reach
  easy: Fewer, slower bullets and more ships. Points are worth less.
  normal: The game as it is meant to be met.
  hard: Thicker, faster fire, and so more medals. Points are worth more.
  about_players: Two share the ships and the warp drive. The second flies with a pad, or with the keys shown in play.
  seed: Seed
  seed_help: The same seed gives the same waves. Type one, or step through them.
  random_seed: Random
  flying: The autopilots are still flying their runs...
  new_keys: New here? Press T. It takes a minute.
  new_pad: New here? Press {y}. It takes a minute.
  launch: LAUNCH
  go: launch

missions:
  title: MISSIONS
  go: fly
  time: Time
  best: "Best: {result}"
  best_assisted: "Best: {result}, assisted"

practice:
  title: PRACTICE
  stage: Stage
  step: Wave
  wave: WAVE {number}
  phase: BOSS, PHASE {number}
  unbeaten: Not beaten yet
  slot: Magazine
  slot_help: Choose a slot here, and its round below.
  round: Round in slot {number}
  warp: Warp level
  lives: Ships
  start: FLY
  about: Practice enters no score table, and you can rewind.
  locked: Reach this in play to practise it here.

scores:
  title: SCORES
  table: Table
  table_help: Each version of the game, each set of mods and each daily run has a table of its own.
  table_number: Table {number} of {count}
  this_game: This version
  first_release: The first release
  earlier_game: An earlier version
  with_these_mods: With these mods
  with_mods: "With mods: {mods}"
  day: "{date}"
  reached: Reached
  date: Date
  stage: Stage {stage}
  stage_cleared: Stage {stage}, cleared
  stage_assisted: Stage {stage}, assisted
  stage_both: Stage {stage}, cleared, assisted
  go: watch
  watch_rival: A computer pilot flew this score, by the same rules as you. Choose it to watch.
  watch: Choose a score to watch its run.

replays:
  title: REPLAYS
  last: The last run
  mission: Your best at this mission
  detail: "{date}   {mode}, {difficulty}"
  drop: To watch any other replay, drop its file on this window.

watch:
  paused: Paused
  keys: "Space: pause   Left, right: seek   Up, down: speed   , .: step   Esc: back"
  pad: "{a}: pause   Left, right: seek   Up, down: speed   Shoulders: step   {b}: back"

mods:
  title: MODS
  "on": On ({place})
  by_flag: On, by --mod
  about: "Mods stack: where two change the same thing, the higher number wins."
  needed: Needed
  order: Left and right change its place. Where mods clash, the higher number wins.
  toggle: on or off
  earlier: Earlier
  later: Later
  author: By {value}
  version: Version {value}
  licence: "Licence: {value}"
  needs: "Needs: {value}"
  file: "Folder or zip: {value}"
  conflicts: CONFLICTS
  wins: "Wins over {mod}: {what}"
  wins_more:
    one: "Wins over {mod}: {what} and {more} more"
    other: "Wins over {mod}: {what} and {more} more"
  loses: "Loses to {mod}: {what}"
  loses_more:
    one: "Loses to {mod}: {what} and {more} more"
    other: "Loses to {mod}: {what} and {more} more"
  problems: "PROBLEMS: {number}"
  no_problems: NO PROBLEMS FOUND
  add_title: ADD A MOD
  name_taken: Another mod named {mod} is installed.
  keep_old: Keep the one I have
  keep_both: Keep both
  keep_both_help: The new one gets a number after its name.
  replace: Replace it
  replace_help: The old one is gone for good.
  add: To add a mod, drop its zip or folder on this window, or put it in mods/ under
  user_folder: the user's folder

options:
  title: OPTIONS
  controls: Controls
  display: Display
  sound: Sound
  accessibility: Accessibility
  language: Language
  system: System ({language})

controls:
  title: CONTROLS
  bindings: Keys and buttons
  dead_zone: Stick dead zone
  dead_zone_help: Raise it if the ship drifts by itself.
  rumble: Rumble
  mouse: Mouse steering
  mouse_help: Point to fly. Left fires, right focuses, middle drops out, the wheel climbs.

bindings:
  title: KEYS AND BUTTONS
  player: Player
  device: Device
  keyboard: Keyboard
  pad: Pad
  new: When you set a key or button
  new_help: An action can have up to three. Choose an action below, then press the key or button for it.
  joins: Keep the others too
  replaces: Replace the others
  conflict: "Conflict: also player {player}'s {action}"
  reset: Reset all to the defaults
  press_key: Press a key.
  press_button: Press a button, or push a stick.
  cancel: A click cancels.

display:
  title: DISPLAY
  fullscreen: Fullscreen
  fullscreen_help: F11 and Alt+Enter do the same. F12 takes a screenshot.
  vsync: Vsync
  vsync_help: Stops tearing, where there is a GPU. It never changes the speed.
  interpolate: Smooth motion
  interpolate_help: Smooth at any refresh rate. Off, the picture is a moment sooner.
  show_fps: Show frame rate
  rotate: Rotate
  rotate_help: Turns the picture, for a monitor that stands on its side.
  upright: "Off"
  clockwise: 90° right
  anticlockwise: 90° left

sound:
  title: SOUND
  music: Music
  effects: Effects
  mute: Mute

accessibility:
  title: ACCESSIBILITY
  game_speed: Game speed
  game_speed_help: A slowed run's score is kept, and marked as assisted.
  rewind: Rewind assist
  rewind_help: Hold rewind to go back up to 30 seconds. The score is marked.
  auto_fire: Auto-fire
  focus_toggle: Focus is a toggle
  flash: Flashes
  shake: Shake
  streaks: Star streaks
  high_contrast: High-contrast bullets
  high_contrast_help: Each in a pool of black.

help:
  title: HOW TO PLAY
  idea: Idea
  next: next
  rewind: Rewind, in practice
  overlay: Look inside the engine

credits:
  title: CREDITS
  game: Code, art, music and sound
  game_by: The Warp Magazine contributors
  licence: Licence
  licence_name: MIT
  engine: The engine's design
  engine_by: The CCAnimeEngine class, Arcade Village Blog
  magazine: The magazine's design
  magazine_by: Sprite Magazine Object, Robert Wingate
  typeface: The Play typeface
  typeface_by: Jonas Hecksher, SIL Open Font License
  fallback: The Noto Sans CJK typeface
  fallback_by: Adobe and Google, SIL Open Font License
  freetype: FreeType
  freetype_by: The FreeType Team, FreeType License
  sdl: SDL2, SDL2_image, SDL2_mixer, SDL2_ttf
  sdl_by: Sam Lantinga and contributors, zlib licence
  yaml: LibYAML
  yaml_by: Kirill Simonov and contributors, MIT licence
  expat: Expat
  expat_by: James Clark and contributors, MIT licence
  zip: libzip
  zip_by: Dieter Baron and Thomas Klausner, BSD licence
  zlib: zlib
  zlib_by: Jean-loup Gailly and Mark Adler, zlib licence
  tracker: libxmp
  tracker_by: Claudio Matsuoka and contributors, GNU LGPL

workbench:
  title: WORKBENCH (F2)
  tick: tick {number}
  hit_boxes: Hit boxes and paths
  invincible: Invincible
  restart: Restart the wave
  skip: Wave before, next
  loop: Loop the wave
  speed: Speed
  hold: Hold, step a tick
  autopilot: Autopilot
  trails: Trails
  pattern: Previous, next pattern
  rank: Rank
  waves: Back to the waves
  range: Try a pattern
  bullets:
    one: "{number} bullet"
    other: "{number} bullets"
  "on": "on"
  "off": "off"
  full: full
  held: held

notice:
  saved: Saved {path}
  mod_added: Added the mod {mod}.
  mod_is_on: The mod {mod} is on already.
  too_many_mods: "It cannot be turned on: the limits are {mods} mods, and {bytes} bytes of path."
  phase_best: "A new best at {phase}: {result}"
  slow: The game is running slowly, so this run's score will be marked as assisted.
  more_problems: There are more; warpmag check lists them all.

# What the game says of files and devices. It knows each message by these English words.
message:
  warning: "warning: {what}"
  not_written: "cannot be written: {cause}"
  not_read: "cannot be read: {cause}"
  no_folder: "the folder cannot be made: {cause}"
  denied: Permission denied
  disk_full: No space left on device
  read_only: Read-only file system
  nowhere_to_save: there is no folder to save in, so scores and settings will not be kept; name one with --user-dir
  locked: another copy of the game keeps this folder locked; going on without the lock
  newer: is from a newer release; it is left as it is, and nothing will be saved to it
  unreadable: cannot be read; it is left as it is, and nothing will be saved to it
  damaged: is damaged ({cause}) and cannot be set aside, so it will not be saved
  damaged_restored: was damaged ({cause}); it is kept as {file}, and its last good copy is in use
  damaged_reset: was damaged ({cause}); it is kept as {file}, and the defaults are in use
  missing: was missing, so its last good copy is in use; to start afresh, delete {file} too
  not_a_replay: this is not a Warp Magazine replay
  replay_cut: "the replay is truncated or damaged: it ends too soon"
  replay_altered: "the replay is damaged or was altered: it does not match its checksum"
  replay_lacks_mod: was recorded with the mod '{mod}', which is not installed, so its pictures and sounds are missing; install it, or give it with --mod
  silent: "there is no device, so the game is silent: {cause}"
  no_gpu: "drawing in software, as the GPU cannot be used: {cause}"
  unknown_pad: this joystick is ignored, as its layout is unknown; add it to gamecontrollerdb.txt in the user's folder

# Around the game, in a browser.
page:
  play: Play
  open: Open a replay or a mod
  download: Download a replay
  fullscreen: Fullscreen
  saved: Your replays and screenshots
  none_saved: There are none yet. Each run leaves a replay when it ends.
  close: Close
  thanks: Thank you for playing.
  graphics_lost: The browser took the graphics away. Your run has been saved.
  stopped: "The game has stopped: {cause}"
  cannot_start: "The game cannot start: {cause}. It needs a browser from 2023 or later."
  retrying: "{file} could not be fetched: {cause}. Trying again…"
  cannot_open: "{file} cannot be opened: {cause}."
  server_answered: the server answered {status}
  no_connection: the connection failed
  too_large: it is over the limit of {size} MiB
  unexpected: it is not the file that was expected; if the game has been updated, reload the page
  other_host: a link can only name a file on the same host as the game
  unreadable: "{file} cannot be read. If it is a mod's folder, zip it first."
  unknown_option: The link's "{name}" is not an option here, so it is ignored.
  storage_full: This browser's storage is full. You can play, but settings, scores and replays will not be saved.
  storage_blocked: This browser's storage is blocked. You can play, but settings, scores and replays will not be saved.
