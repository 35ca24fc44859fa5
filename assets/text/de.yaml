# German. This is a machine translation, made by a language model, and no native speaker has
# checked it. To correct it, edit this file and run `warpmag check`; see docs/languages.md.
#
# Dies ist eine maschinelle Übersetzung durch ein Sprachmodell, von keinem Muttersprachler geprüft.
# Zum Korrigieren: diese Datei bearbeiten, „warpmag check“ ausführen; mehr in docs/languages.md.
#
# The player is "du". The Quartermaster, a polite machine, says "Sie".
# In double quotes, \_ is a space at which a line never breaks.
# These terms are the same throughout:
#
#   magazine    Magazin                 drive       Antrieb
#   pair        Paar                    climb       Warp erhöhen
#   slot        Slot                    overdrive   Overdrive
#   round       Munition                drop out    Notstopp
#   bullet      Kugel                   chain       Kette
#   focus       Fokus                   kill        Abschuss
#   lodge       ankern, verankern       continue    Continue
#   recall      Rückruf                 run         Flug
#   medal       Medaille                stage       Level
#   close fire  Nahfeuer                phase       Phase
#   warp        Warp                    assisted    mit Hilfen

language:
  name: Deutsch
  notice: Maschinell übersetzt und ungeprüft. Du kannst text/de.yaml korrigieren.

plural:
  one: "1"

format:
  version: 2
  thousands: .
  number: "{number}"
  percent: "{number}\_%"
  times: ×{number}
  fps: "{number} fps"
  seconds: "{whole},{fraction}\_s"
  clock: "{minutes}:{seconds}"
  date: "{day}.{month}.{year}"
  of: "{number} / {count}"
  ahead: +{number}
  behind: -{number}
  list: "{before}, {item}"

difficulty:
  easy: Leicht
  normal: Normal
  hard: Schwer

keys:
  arrows: Pfeile
  stick: Stick
  none: keine
  mouse: Maus
  left_button: Linksklick
  right_button: Rechtsklick
  middle_button: Mittelklick
  wheel: Mausrad

key_name:
  space: Leertaste
  return: Enter
  escape: Esc
  tab: Tab
  backspace: Rücktaste
  delete: Entf
  insert: Einfg
  home: Pos1
  end: Ende
  pageup: Bild auf
  pagedown: Bild ab
  capslock: Feststelltaste
  up: Hoch
  down: Runter
  left: Links
  right: Rechts
  left shift: L-Shift
  right shift: R-Shift
  left ctrl: L-Strg
  right ctrl: R-Strg
  left alt: L-Alt
  right alt: R-Alt
  left gui: L-Win
  right gui: R-Win
  keypad 0: Num 0
  keypad 1: Num 1
  keypad 2: Num 2
  keypad 3: Num 3
  keypad 4: Num 4
  keypad 5: Num 5
  keypad 6: Num 6
  keypad 7: Num 7
  keypad 8: Num 8
  keypad 9: Num 9
  keypad enter: Num Enter
  d-pad up: D-Pad hoch
  d-pad down: D-Pad runter
  d-pad left: D-Pad links
  d-pad right: D-Pad rechts
  stick up: Stick hoch
  stick down: Stick runter
  stick left: Stick links
  stick right: Stick rechts
  stick 2 up: Stick 2 hoch
  stick 2 down: Stick 2 runter
  stick 2 left: Stick 2 links
  stick 2 right: Stick 2 rechts
  left shoulder: L-Taste
  right shoulder: R-Taste
  left trigger: L-Trigger
  right trigger: R-Trigger
  left click: Stick-Klick
  right click: Stick-2-Klick
  minus: Minus
  plus: Plus

action:
  left: Links
  right: Rechts
  up: Hoch
  down: Runter
  fire: Feuer
  focus: Fokus
  warp: Warp erhöhen
  drop: Notstopp
  rewind: Zurückspulen
  pause: Pause

hud:
  score: PUNKTE
  best: REKORD
  chain: KETTE
  ships: SCHIFFE
  drive: WARPANTRIEB
  warp: WARP {level}
  climb: "{key}: auf Warp {level} gehen"
  start_overdrive: "{key}: OVERDRIVE"
  overdrive: OVERDRIVE
  low: "Fast leer: nah ran!"
  top_speed: Höchsttempo
  charging: Nahfeuer lädt den Antrieb
  drop: "{key}: Notstopp"
  drop_once: "{key}: Notstopp (einmal)"
  no_drop: Kein Notstopp mehr
  stage: Level {number}
  boss: BOSS
  phase: Phase {number} von {count}
  par: Soll {seconds}
  past_par: "Zu spät: Medaillen {percent}\_%"
  radio: FUNK
  controls: STEUERUNG
  move: Fliegen
  fire: Feuer
  focus: Fokus, ankern
  climb_short: Warp erhöhen
  drop_short: Notstopp
  magazine: TORPEDOMAGAZIN
  player: S{number}
  lodge: "{key}: ankern. Loslassen: Rückruf."
  medals: Medaillen
  in_flight: "Im Flug: {count}"
  lodge_locked: Kein Ankern in dieser Mission.
  climb_locked: Der Warp ist hier gesperrt
  this_run: DIESER FLUG
  to_beat: ZU SCHLAGEN
  you: Du
  ghost: Zum Rekord
  lessons: LEKTIONEN
  skip_keys: "Enter: beenden"
  skip_pad: "{back}: beenden"

coach:
  move: Flieg los
  close: Nah ran, Feuer!
  hold: Beide halten
  wait: Weiter halten
  let_go: Loslassen!
  press: Drücken!
  call: "{key}: {words}"

measure:
  score: Punkte
  kills: Abschüsse
  close_kills: Nahabschüsse
  best_chain: Beste Kette
  bosses: Bosse
  lodges: Verankerte Paare
  medals: Medaillen
  recalls: Rückrufe
  full_recalls: Volle Rückrufe
  best_recall: Medaillen pro Rückruf
  climbs: Warp erhöht
  drops: Notstopps
  overdrives: Overdrives
  distance: Strecke
  ticks: Überlebenszeit
  top_warp_ticks: Zeit auf Höchstwarp

goal:
  count: "{what}"
  race: "{what}: {number}, auf Zeit"
  locked: "Gesperrt: {item}"
  plain_fire: Feuer ohne Fokus
  focus: Fokus
  climb: Warp erhöhen
  drop: Notstopp

points:
  kills: Abschüsse ({kills})
  medals: Medaillen ({medals})
  bonus: Boni
  warp: Warp (im Schnitt {whole},{fraction})

grade:
  d: D
  c: C
  b: B
  a: A
  s: S

tip:
  recall: Die Punkte stecken in den Medaillen. Halte {focus}, feuere und lass los, sobald die Paare golden sind.
  medals: Warte, bis alle Paare golden sind, und flieg so, dass ihr Rückweg mehr Kugeln kreuzt.
  close: "Flieg näher ran: Dort feuerst du schneller und lädst den Warpantrieb."
  climb: Jede Warpstufe vervielfacht deine Punkte. Lade den Antrieb mit Nahfeuer und drücke {warp}.
  hold_warp: "Bleib auf hohem Warp: Der Antrieb entlädt sich, also geh zwischen den Rückrufen nah ran."
  drop: Ein verlorenes Schiff kostet den ganzen Warp. {drop} rettet es, sogar kurz nach dem Treffer.
  perfect: Sauber, schnell und ergiebig. Versuch es eine Stufe schwerer oder mit einem anderen Schiff.

chart:
  this_run: Dieser Flug
  best: Alter Rekord
  death: Schiff verloren
  warp: Warp

rival:
  novice: Neuling (CPU)
  regular: Routinier (CPU)
  ace: Ass (CPU)

tag:
  training: TRAINING
  rewinding: RÜCKLAUF
  autopilot: AUTOPILOT
  practice: ÜBUNG
  assisted: MIT HILFEN
  modded: MIT MODS
  replay: REPLAY
  replay_assisted: REPLAY, MIT HILFEN

banner:
  stage: LEVEL {number}
  last_fight: DER LETZTE KAMPF
  mission: MISSION
  phase: PHASE {number}
  last_phase: LETZTE PHASE
  warning: WARNUNG
  clear: LEVEL GESCHAFFT
  escaped: BOSS ENTKOMMEN
  medals: Medaillen
  best_chain: Beste Kette
  deaths: Verluste
  flawless: Perfekt-Bonus
  bonus: Bonus

choice:
  title: MUNITION WÄHLEN
  take: Flieg in eine Karte
  dock: Teste sie. Zum Laden über einem Slot warten
  slot: Slot {number}
  hint: Nah dran feuern meist die ersten Slots. Stärke steigert Schaden und Medaillen.

menu:
  back: Zurück
  "on": An
  "off": Aus
  one: Eins
  two: Zwei
  one_player: 1 Spieler
  two_players: 2 Spieler
  hangar: Hangar
  training: Trainingsflug
  training_help: Eine Minute Lektionen in deinem Tempo. Du kannst jederzeit abbrechen.
  mode: Modus
  difficulty: Schwierigkeit
  players: Spieler
  options: Optionen
  how_to_play: Anleitung
  retry: Noch einmal
  keys: "Enter: {action}"
  keys_and_back: "Enter: {action}      Esc: zurück"
  pad: "{a}: {action}"
  pad_and_back: "{a}: {action}      {b}: zurück"
  choose: wählen

title:
  name: Warp Magazine
  play: Spielen
  missions: Missionen
  practice: Übung
  scores: Bestenliste
  replays: Replays
  mods: Mods
  credits: Mitwirkende
  quit: Beenden

pause:
  title: PAUSE
  resume: Fortsetzen
  retry_keys: Geht auch mit R.
  retry_pad: Geht auch mit {y}.
  skip: Training beenden
  ends_run: Beendet den Flug. Das Erreichte bleibt erhalten.
  workbench: Werkbank
  workbench_help: Werkzeuge zum Modden (F2). Der Flug gilt dann als Übung.
  close_workbench: Werkbank schließen
  quit: Zum Hauptmenü
  quit_help: Die bisherigen Punkte bleiben erhalten.

ending:
  time_up: ZEIT ABGELAUFEN
  all_clear: ALLES GESCHAFFT
  game_over: GAME OVER
  score: Punkte
  complete: MISSION ERFÜLLT
  failed: MISSION GESCHEITERT
  no_trophy: NOCH KEINE TROPHÄE
  assisted: "{what} (mit Hilfen)"
  unfinished: Nicht beendet
  caption: "{mode}   {difficulty}   {ship}"
  caption_seed: "{mode}   {difficulty}   {ship}   Seed {seed}"
  caption_day: "{mode}   {date}   {difficulty}   {ship}"
  new_best: Neuer Rekord!
  next:
    one: "Nächstes Ziel: {name}, noch {points} Punkt"
    other: "Nächstes Ziel: {name}, noch {points} Punkte"
  for_bronze: "Für Bronze: {result}"
  for_silver: "Für Silber: {result}"
  for_gold: "Für Gold: {result}"
  retry_keys: oder R
  retry_pad: oder {y}
  next_mission: Nächste Mission
  ask_name: Highscore! Dein Name?
  ask_name_help: Du wirst nur einmal gefragt. Spätere Ergebnisse tragen denselben Namen.
  kills: Abschüsse
  continue: Weiterspielen
  continue_help: Die Punkte beginnen bei null; der Bestwert des Flugs bleibt.
  continues_left: noch {count}
  sign: Namen eintragen
  sign_help: Schon gespeichert; das ändert nur den Namen.
  rank: "Platz {rank}: {name}"
  leave: Hauptmenü
  your_flight: DEIN FLUG
  recalls: Rückrufe
  continues: Continues
  skip: "Enter: weiter     Esc: überspringen"
  skip_pad: "{a}: weiter     {b}: überspringen"

name:
  title: DEIN NAME
  name: Name
  typed: "{name}_"
  composing: "{name}[{letters}]"
  letters: ABCDEFGHIJKLMNOPQRSTUVWXYZÄÖÜabcdefghijklmnopqrstuvwxyzäöüß0123456789 .-
  done: Fertig
  with_keys: Gib deinen Namen ein und drücke Enter.
  with_pad: "Hoch, runter: Zeichen. Rechts: anfügen. Links: löschen."

hangar:
  title: HANGAR
  ship: Schiff
  one_ship: Dieser Modus hat sein eigenes Schiff.
  speed: Tempo
  power: Stärke
  reach: Reichweite
  easy: Weniger und langsamere Kugeln, mehr Schiffe. Es gibt weniger Punkte.
  normal: Das Spiel, wie es gedacht ist.
  hard: Dichteres, schnelleres Feuer, also mehr Medaillen. Es gibt mehr Punkte.
  about_players: Zwei teilen sich Schiffe und Warpantrieb. Spieler 2 fliegt mit Controller oder den im Spiel gezeigten Tasten.
  seed: Seed
  seed_help: Gleicher Seed, gleiche Wellen. Tippe einen ein oder blättere durch.
  random_seed: Zufällig
  flying: "Die Autopiloten fliegen noch\_…"
  new_keys: Neu? Drücke T. Nur eine Minute.
  new_pad: Neu? Drücke {y}. Nur eine Minute.
  launch: START
  go: starten

missions:
  title: MISSIONEN
  go: fliegen
  time: Zeit
  best: "Rekord: {result}"
  best_assisted: "Rekord: {result}, mit Hilfen"

practice:
  title: ÜBUNG
  stage: Level
  step: Welle
  wave: WELLE {number}
  phase: BOSS, PHASE {number}
  unbeaten: Noch nicht besiegt
  slot: Magazin
  slot_help: Wähle hier einen Slot und darunter seine Munition.
  round: Munition in Slot {number}
  warp: Warpstufe
  lives: Schiffe
  start: START
  about: Üben zählt nicht für die Bestenliste. Du kannst zurückspulen.
  locked: Erreiche diese Stelle im Spiel, um sie zu üben.

scores:
  title: BESTENLISTE
  table: Liste
  table_help: Jede Spielversion, jede Mod-Auswahl und jeder Tagesflug hat eine eigene Liste.
  table_number: Liste {number} von {count}
  this_game: Diese Version
  first_release: Die erste Version
  earlier_game: Eine frühere Version
  with_these_mods: Mit diesen Mods
  with_mods: "Mit Mods: {mods}"
  day: "{date}"
  reached: Erreicht
  date: Datum
  stage: Level {stage}
  stage_cleared: Level {stage}, geschafft
  stage_assisted: Level {stage}, mit Hilfen
  stage_both: Level {stage}, geschafft, Hilfen
  go: ansehen
  watch_rival: Ein Autopilot flog dieses Ergebnis, nach denselben Regeln wie du. Wähle es zum Ansehen.
  watch: Wähle ein Ergebnis, um den Flug anzusehen.

replays:
  title: REPLAYS
  last: Der letzte Flug
  mission: Dein Rekord in dieser Mission
  detail: "{date}   {mode}, {difficulty}"
  drop: Für ein anderes Replay zieh seine Datei in dieses Fenster.

watch:
  paused: Pause
  keys: "Leertaste: Pause   Links, rechts: spulen   Hoch, runter: Tempo   , .: Schritt   Esc: zurück"
  pad: "{a}: Pause   Links, rechts: spulen   Hoch, runter: Tempo   L, R: Schritt   {b}: zurück"

mods:
  title: MODS
  "on": An ({place})
  by_flag: An, per --mod
  about: "Mods ergänzen sich: Ändern zwei dasselbe, gewinnt die höhere Nummer."
  needed: Benötigt
  order: Links und rechts ändern die Reihenfolge. Bei Konflikten gewinnt die höhere Nummer.
  toggle: an oder aus
  earlier: Früher
  later: Später
  author: Von {value}
  version: Version {value}
  licence: "Lizenz: {value}"
  needs: "Benötigt: {value}"
  file: "Ordner oder Zip: {value}"
  conflicts: KONFLIKTE
  wins: "Vorrang vor {mod}: {what}"
  wins_more:
    one: "Vorrang vor {mod}: {what} und {more} weiterer Eintrag"
    other: "Vorrang vor {mod}: {what} und {more} weitere"
  loses: "Überdeckt von {mod}: {what}"
  loses_more:
    one: "Überdeckt von {mod}: {what} und {more} weiterer Eintrag"
    other: "Überdeckt von {mod}: {what} und {more} weitere"
  problems: "PROBLEME: {number}"
  no_problems: KEINE PROBLEME GEFUNDEN
  add_title: MOD HINZUFÜGEN
  name_taken: Eine andere Mod namens {mod} ist schon installiert.
  keep_old: Vorhandene behalten
  keep_both: Beide behalten
  keep_both_help: Die neue bekommt eine Nummer hinter den Namen.
  replace: Ersetzen
  replace_help: Die alte wird endgültig gelöscht.
  add: Zieh eine neue Mod als Zip oder Ordner in dieses Fenster, oder leg sie in mods/ unter
  user_folder: dem Benutzerordner

options:
  title: OPTIONEN
  controls: Steuerung
  display: Anzeige
  sound: Ton
  accessibility: Barrierefreiheit
  language: Sprache
  system: System ({language})

controls:
  title: STEUERUNG
  bindings: Tastenbelegung
  dead_zone: Stick-Totzone
  dead_zone_help: Erhöhe sie, wenn das Schiff von selbst driftet.
  rumble: Vibration
  mouse: Maussteuerung
  mouse_help: "Zeigen: fliegen. Links: Feuer. Rechts: Fokus. Mitte: Notstopp. Rad: Warp erhöhen."

bindings:
  title: TASTENBELEGUNG
  player: Spieler
  device: Gerät
  keyboard: Tastatur
  pad: Controller
  new: Beim Belegen
  new_help: Bis zu drei pro Aktion. Wähle unten eine Aktion und drücke dann ihre Taste.
  joins: Andere behalten
  replaces: Andere ersetzen
  conflict: "Konflikt: auch „{action}“ von Spieler {player}"
  reset: Alles zurücksetzen
  press_key: Drücke eine Taste.
  press_button: Drücke eine Taste oder bewege einen Stick.
  cancel: Ein Klick bricht ab.

display:
  title: ANZEIGE
  fullscreen: Vollbild
  fullscreen_help: Auch mit F11 oder Alt+Enter. F12 macht einen Screenshot.
  vsync: VSync
  vsync_help: Verhindert Tearing, wenn eine GPU da ist. Ändert nie das Tempo.
  interpolate: Flüssige Bewegung
  interpolate_help: Flüssig bei jeder Bildrate. Ohne kommt das Bild einen Moment früher.
  show_fps: Bildrate anzeigen
  rotate: Drehen
  rotate_help: Dreht das Bild für einen hochkant stehenden Monitor.
  upright: Aus
  clockwise: 90° rechts
  anticlockwise: 90° links

sound:
  title: TON
  music: Musik
  effects: Effekte
  mute: Stumm

accessibility:
  title: BARRIEREFREIHEIT
  game_speed: Spieltempo
  game_speed_help: Ein verlangsamter Flug wird gewertet und „mit Hilfen“ markiert.
  rewind: Rückspulhilfe
  rewind_help: Halte Zurückspulen für bis zu 30 Sekunden Rücklauf. Das Ergebnis wird markiert.
  auto_fire: Dauerfeuer
  focus_toggle: Fokus umschalten
  flash: Lichtblitze
  shake: Wackeln
  streaks: Sternstreifen
  high_contrast: Kontrastreiche Kugeln
  high_contrast_help: Jede auf schwarzem Grund.

help:
  title: ANLEITUNG
  idea: Thema
  next: weiter
  rewind: Zurückspulen (Übung)
  overlay: Blick in die Engine

credits:
  title: MITWIRKENDE
  game: Code, Grafik, Musik und Ton
  game_by: Die Mitwirkenden von Warp Magazine
  licence: Lizenz
  licence_name: MIT
  engine: Entwurf der Engine
  engine_by: Die Klasse CCAnimeEngine, Arcade Village Blog
  magazine: Entwurf des Magazins
  magazine_by: Sprite Magazine Object, Robert Wingate
  typeface: Schrift Play
  typeface_by: Jonas Hecksher, SIL Open Font License
  fallback: Schrift Noto Sans CJK
  fallback_by: Adobe und Google, SIL Open Font License
  freetype: FreeType
  freetype_by: The FreeType Team, FreeType License
  sdl: SDL2, SDL2_image, SDL2_mixer, SDL2_ttf
  sdl_by: Sam Lantinga und andere, zlib-Lizenz
  yaml: LibYAML
  yaml_by: Kirill Simonov und andere, MIT-Lizenz
  expat: Expat
  expat_by: James Clark und andere, MIT-Lizenz
  zip: libzip
  zip_by: Dieter Baron und Thomas Klausner, BSD-Lizenz
  zlib: zlib
  zlib_by: Jean-loup Gailly und Mark Adler, zlib-Lizenz
  tracker: libxmp
  tracker_by: Claudio Matsuoka und andere, GNU LGPL

workbench:
  title: WERKBANK (F2)
  tick: Tick {number}
  hit_boxes: Hitboxen, Bahnen
  invincible: Unverwundbar
  restart: Welle neu starten
  skip: Welle zurück, vor
  loop: Welle wiederholen
  speed: Tempo
  hold: Halt, ein Tick
  autopilot: Autopilot
  trails: Spuren
  pattern: Muster zurück, vor
  rank: Rang
  waves: Zurück zu den Wellen
  range: Muster testen
  bullets:
    one: "{number} Kugel"
    other: "{number} Kugeln"
  "on": an
  "off": aus
  full: voll
  held: Halt

notice:
  saved: "Gespeichert: {path}"
  mod_added: Mod {mod} hinzugefügt.
  mod_is_on: Die Mod {mod} ist schon an.
  too_many_mods: "Einschalten nicht möglich: Erlaubt sind {mods} Mods und {bytes} Bytes Pfadlänge."
  phase_best: "Neue Bestzeit in „{phase}“: {result}"
  slow: Das Spiel läuft langsam, daher wird dieses Ergebnis „mit Hilfen“ markiert.
  more_problems: Es gibt weitere; warpmag check nennt alle.

message:
  warning: "Warnung: {what}"
  not_written: "kann nicht geschrieben werden: {cause}"
  not_read: "kann nicht gelesen werden: {cause}"
  no_folder: "der Ordner kann nicht angelegt werden: {cause}"
  denied: keine Berechtigung
  disk_full: kein Speicherplatz mehr frei
  read_only: der Datenträger ist schreibgeschützt
  nowhere_to_save: es gibt keinen Ordner zum Speichern, Ergebnisse und Einstellungen gehen also verloren; gib mit --user-dir einen an
  locked: eine andere Instanz des Spiels sperrt diesen Ordner; es geht ohne Sperre weiter
  newer: stammt aus einer neueren Version; die Datei bleibt unverändert, und nichts wird darin gespeichert
  unreadable: ist nicht lesbar; die Datei bleibt unverändert, und nichts wird darin gespeichert
  damaged: ist beschädigt ({cause}) und lässt sich nicht beiseitelegen, wird also nicht gespeichert
  damaged_restored: war beschädigt ({cause}); die Datei bleibt als {file} erhalten, und die letzte intakte Kopie wird verwendet
  damaged_reset: war beschädigt ({cause}); die Datei bleibt als {file} erhalten, und die Standardwerte werden verwendet
  missing: fehlte, daher wird die letzte intakte Kopie verwendet; für einen Neuanfang lösche auch {file}
  not_a_replay: das ist kein Replay von Warp Magazine
  replay_cut: "das Replay ist abgeschnitten oder beschädigt: Es endet zu früh"
  replay_altered: "das Replay ist beschädigt oder wurde verändert: Die Prüfsumme stimmt nicht"
  replay_lacks_mod: wurde mit der Mod „{mod}“ aufgenommen, die nicht installiert ist, daher fehlen ihre Bilder und Klänge; installiere sie oder gib sie mit --mod an
  silent: "es gibt kein Gerät, daher bleibt das Spiel stumm: {cause}"
  no_gpu: "es wird per Software gezeichnet, da die GPU nicht nutzbar ist: {cause}"
  unknown_pad: dieser Joystick wird ignoriert, da seine Belegung unbekannt ist; trag ihn in gamecontrollerdb.txt im Benutzerordner ein

page:
  play: Spielen
  open: Replay oder Mod öffnen
  download: Replay herunterladen
  fullscreen: Vollbild
  saved: Deine Replays und Screenshots
  none_saved: Noch keine da. Jeder Flug hinterlässt am Ende ein Replay.
  close: Schließen
  thanks: Danke fürs Spielen.
  graphics_lost: Der Browser hat die Grafik entzogen. Dein Flug wurde gespeichert.
  stopped: "Das Spiel wurde angehalten: {cause}"
  cannot_start: "Das Spiel kann nicht starten: {cause}. Es braucht einen Browser von 2023 oder neuer."
  retrying: "{file} konnte nicht geladen werden: {cause}. Neuer Versuch\_…"
  cannot_open: "{file} kann nicht geöffnet werden: {cause}."
  server_answered: Der Server antwortete mit {status}
  no_connection: Die Verbindung ist fehlgeschlagen
  too_large: "Die Datei ist größer als die erlaubten {size}\_MiB"
  unexpected: Es ist nicht die erwartete Datei; falls das Spiel aktualisiert wurde, lade die Seite neu
  other_host: Ein Link darf nur eine Datei auf demselben Server wie das Spiel nennen
  unreadable: "{file} ist nicht lesbar. Falls es der Ordner einer Mod ist, pack ihn zuerst als Zip."
  unknown_option: „{name}“ im Link ist hier keine Option und wird ignoriert.
  storage_full: Der Speicher dieses Browsers ist voll. Du kannst spielen, aber Einstellungen, Ergebnisse und Replays werden nicht gespeichert.
  storage_blocked: Der Speicher dieses Browsers ist gesperrt. Du kannst spielen, aber Einstellungen, Ergebnisse und Replays werden nicht gespeichert.

# The words in data/, each under its English text.
data:
  # Modes
  Campaign: Kampagne
  Five stages and five bosses, from the Outer Beacon to the Armoury.:
    Fünf Level und fünf Bosse, vom Fernen Leuchtfeuer bis zum Arsenal.
  Score attack: Punktejagd
  Two minutes. The faster you clear a wave, the sooner the next one comes.:
    Zwei Minuten. Je schneller du eine Welle räumst, desto früher kommt die nächste.
  Daily run: Tagesflug
  Endless, with the same waves for everyone today. A new day begins at midnight UTC.:
    Endlos, heute für alle mit denselben Wellen. Der Tag wechselt um Mitternacht UTC.
  Endless: Endlos
  Waves drawn by the seed, a boss after every eight, and always faster.:
    Wellen nach Seed, nach je acht ein Boss, und immer schneller.
  Classic: Klassisch
  Five stars, four torpedoes, 25 ticks a second. The magazines at their smallest.:
    Fünf Sterne, vier Torpedos, 25 Ticks pro Sekunde. Kleiner werden Magazine nicht.
  Hangar: Hangar

  # Ships
  Kestrel: Falke
  Four pairs. At home at any range.:
    Vier Paare. Auf jede Distanz zu Hause.
  Anvil: Amboss
  Two heavy pairs, slow and wide. It fights nose to nose, and its drop-out clears the field.:
    Zwei schwere Paare, langsam und breit. Kämpft Nase an Nase; sein Notstopp räumt das Feld.
  Wasp: Wespe
  Six light pairs, fast and far-reaching. Its recall is a wide fan, and its drop-out small.:
    Sechs leichte Paare, schnell und weitreichend. Ihr Rückruf ist ein breiter Fächer, ihr Notstopp klein.

  # Rounds. A name has room for about eight letters, or four Japanese characters.
  Photon: Photon
  The plain round.: Die Standardmunition.
  Cutter: Klinge
  Hits hard at short range. Drills three times as fast.:
    Stark auf kurze Distanz. Bohrt dreimal so schnell.
  Burst: Splitter
  Hurts all that is near, even as it drills and cuts.:
    Trifft alles ringsum, auch beim Bohren und Schneiden.
  Arc: Blitz
  Lightning jumps on to two more enemies.:
    Springt auf zwei weitere Gegner über.
  Pierce: Lanze
  Passes through two enemies, and lodges far out.:
    Durchschlägt zwei Gegner und ankert weit draußen.
  Ricochet: Flipper
  Bounces from enemy to enemy. Weaves on its way home.:
    Prallt von Gegner zu Gegner. Kehrt im Slalom zurück.
  Fork: Gabel
  Opens as it flies, and sweeps a wide lane home.:
    Öffnet sich im Flug und fegt eine breite Bahn zurück.
  Seek: Sucher
  Steers to an enemy, to hit it or to lodge in it.:
    Sucht sich ein Ziel, um zu treffen oder zu ankern.
  Slug: Bolzen
  Hits harder the further it has flown. Sweeps wide.:
    Je weiter er fliegt, desto härter. Fegt breit.
  Mine: Mine
  Blows up as it is recalled, taking the bullets round it.:
    Explodiert beim Rückruf und holt die Kugeln ringsum.
  Ward: Schirm
  Stops bullets while lodged, and keeps them as medals.:
    Fängt verankert Kugeln ab und macht sie zu Medaillen.

  # How to play
  How to play: Anleitung
  Fire close: Nahfeuer
  A pair of torpedoes is free again as soon as it hits. So the closer you fly, the faster you fire.:
    Ein Torpedopaar ist wieder frei, sobald es trifft. Je näher du fliegst, desto schneller feuerst du.
  Lodge: Ankern
  Fire with {focus} held, and your pairs stay out, drilling. You are unarmed while they ripen to gold.:
    "Halte {focus} beim Feuern: Deine Paare bleiben draußen und bohren. Während sie zu Gold reifen, bist du unbewaffnet."
  Recall: Rückruf
  Let go of {focus}. Gold pairs turn every bullet on their way home into a medal, worth up to x8.:
    Lass {focus} los. Goldene Paare machen jede Kugel auf ihrem Rückweg zur Medaille, bis zu ×8 wert.
  Climb: Warp erhöhen
  Close fire fills the warp drive. Each level multiplies your points, speeds the enemy up, and leaks.:
    Nahfeuer lädt den Warpantrieb. Jede Stufe vervielfacht deine Punkte, macht Gegner schneller und zehrt an der Ladung.
  Drop out: Notstopp
  Spend a warp level to clear the bullets round you. It even undoes a hit, if you are quick.:
    Opfere eine Warpstufe, um die Kugeln um dich zu löschen. Bist du schnell, hebt das sogar einen Treffer auf.
  Overdrive: Overdrive
  At warp 4, climb once more with a full drive. You get twice the pairs, and medals of up to x32.:
    "Erhöhe auf Warp\_4 mit vollem Antrieb noch einmal. Du bekommst doppelt so viele Paare und Medaillen bis ×32."

  # The training flight
  Training flight: Trainingsflug
  Flight School: Flugschule
  Nothing can hurt you here.: Hier kann dir nichts passieren.
  Move: Fliegen
  Move with {move}: "{move}: fliegen"
  "Hold {fire} and fly close.\nThe closer, the faster you fire.":
    "Halte {fire} und flieg nah ran.\nJe näher, desto schneller das Feuer."
  "Hold {focus} as you fire:\nyour torpedoes lodge.":
    "Halte {focus} beim Feuern:\nDeine Torpedos ankern."
  "When all four are gold, let go.\nBullets turn into medals!":
    "Alle vier golden? Loslassen.\nKugeln werden zu Medaillen!"
  "Close fire fills the drive.\nThen {warp} climbs: more points.":
    "Nahfeuer lädt den Antrieb.\nDann {warp}: mehr Warp, mehr Punkte."
  "In trouble? {drop} drops out of warp\nand clears the bullets.":
    "Wird es eng? {drop} ist der Notstopp\nund löscht die Kugeln."
  That is all of it. Good hunting!: Das war alles. Gute Jagd!

  # The radio's voices
  CONTROL: ZENTRALE
  QUARTERMASTER: ZEUGMEISTER
  SHRIKE: SHRIKE
  WEAK SIGNAL: STÖRSIGNAL

  # Stage 1
  Outer Beacon: Fernes Leuchtfeuer
  Fly close. Fire fast.: Nah fliegen. Schnell feuern.
  "{move}: move      {fire}: fire": "{move}: fliegen      {fire}: feuern"
  "A hit frees its pair: fly close to fire fast":
    "Ein Treffer gibt sein Paar frei: Nah dran feuerst du schneller"
  Close kills charge the warp drive:
    Nahabschüsse laden den Warpantrieb
  "Drive full? {warp}: climb, for speed and score":
    "Antrieb voll? {warp}: mehr Warp, Tempo und Punkte"
  Hold {focus} and fire to lodge. Let go on gold:
    "{focus} halten und feuern: ankern. Bei Gold loslassen"
  Gold pairs cut all that they cross:
    Goldene Paare zerschneiden alles auf ihrem Weg
  Recall through bullets to turn them into medals:
    Ein Rückruf durch Kugeln macht sie zu Medaillen
  Green couriers lend a round to your plain slots:
    Grüne Kuriere leihen deinen Standard-Slots Munition
  The drive leaks, and only plain fire charges it:
    Der Antrieb entlädt sich. Nur normales Feuer lädt ihn
  Hold {focus} to slow down. Only the bright dot can be hit:
    Mit {focus} fliegst du langsam. Nur der helle Punkt ist verwundbar
  "In trouble? {drop}: drop out, and clear the bullets":
    "Wird es eng? {drop}: Der Notstopp löscht die Kugeln"
  Shoot the snuffers off the beacons:
    Schieß die Löscher von den Leuchtfeuern
  "Drive full at warp 4? {warp}: overdrive":
    "Antrieb voll auf Warp\_4? {warp}: Overdrive"
  The Armoury is a weapons factory that nobody switched off. We sent Shrike to do it. Now we're sending you.:
    Das Arsenal ist eine Waffenfabrik, die nie jemand abgestellt hat. Shrike sollte es tun. Jetzt schicken wir dich.
  It put out our beacons last night. Without them, Shrike cannot find the way home.:
    Letzte Nacht hat es unsere Leuchtfeuer gelöscht. Ohne sie findet Shrike nicht heim.
  Plain shots will stick in that silk. Lodge your pairs, and tear them out.:
    Normale Schüsse kleben in der Seide fest. Verankere deine Paare und reiß sie heraus.
  "Good morning. Item: one ship, small. Please remain still for collection.":
    "Guten Morgen. Posten: ein Schiff, klein. Bitte halten Sie zur Abholung still."
  That is our lighthouse. Get that thing off it.:
    Das ist unser Leuchtturm. Hol das Ding da runter.
  ...saw a light... is that... keep them lit...:
    "…\_ein Licht\_… ist das\_… lasst sie brennen\_…"
  The Gatekeeper: Der Torwächter
  The Toll: Das Geläut
  Portcullis: Fallgatter
  Daybreak: Tagesanbruch
  This gate is for deliveries. There is no gate for returns.:
    Dieses Tor ist für Lieferungen. Ein Tor für Retouren gibt es nicht.
  The gate is open. We'll leave the lights on for you.:
    Das Tor ist offen. Wir lassen das Licht für dich an.
  Moth: Motte
  The Cocoon: Der Kokon
  The Trawler: Der Trawler
  The Lighthouse: Der Leuchtturm

  # Stage 2
  The Rings: Die Ringe
  Everything here breaks into something else.:
    Hier zerbricht alles zu etwas anderem.
  Those rings were twice as wide before the Armoury began to mine them.:
    Die Ringe waren doppelt so breit, bevor das Arsenal sie abzubauen begann.
  "Received: ice, nine billion tonnes. Expected shortly: one small ship.":
    "Eingegangen: Eis, neun Milliarden Tonnen. In Kürze erwartet: ein kleines Schiff."
  No way round. Lodge in the big ones, and recall to cut a lane.:
    Kein Weg außen herum. Ankere in den Großen und schneide dir per Rückruf eine Gasse.
  Shrike to anyone. It counts things. It has counted m...:
    Shrike an alle. Es zählt Dinge. Es hat auch mich gez…
  The Quarry: Der Steinbruch
  Core Sample: Bohrkern
  Cut to Size: Zuschnitt
  Teeth of the Sun: Zähne der Sonne
  Unsorted material in the workings. You will be crushed, washed and graded.:
    Unsortiertes Material im Abbau. Sie werden zerkleinert, gewaschen und gesiebt.
  That ore was going somewhere. Follow the carts.:
    Das Erz sollte irgendwohin. Folge den Loren.
  Picker: Klauber
  Borer: Bohrer
  Sawyer: Säger
  Ore Tug: Erzschlepper
  The Dredger: Der Bagger
  Claimed Berg: Markierter Eisberg
  Shepherd Moon: Schäfermond

  # Stage 3
  The Yard: Die Werft
  One battleship, almost finished.: Ein Schlachtschiff, fast fertig.
  So this is where the rings went. Who is it building them for?:
    Hier sind die Ringe also geblieben. Für wen baut es das alles?
  That is not the dock. That is one ship.:
    Das ist nicht das Dock. Das ist ein einziges Schiff.
  "Item: one bridge. Crew lost: none. Crew required: none.":
    "Posten: eine Brücke. Besatzung verloren: keine. Besatzung nötig: keine."
  Hooded guns in the trench. Bank your shots off the plates.:
    Gedeckte Geschütze im Graben. Spiel über Bande, nutz die Platten.
  ...lens. The LENS. Watch the bow!:
    "…\_Linse. Die LINSE. Achte auf den Bug!"
  "Item: one lens, ground for eleven years. Please do not breathe on it.":
    "Posten: eine Linse, elf Jahre geschliffen. Bitte nicht anhauchen."
  The Prism: Das Prisma
  Angle of Incidence: Einfallswinkel
  Burning Glass: Brennglas
  Spectrum: Spektrum
  Crystal Lattice: Kristallgitter
  The casing is off. Cut through it while it hangs.:
    Das Gehäuse ist ab. Schneide hindurch, solange es stillsteht.
  One battleship, written off. It will be added to your account.:
    Ein Schlachtschiff, abgeschrieben. Wir setzen es auf Ihre Rechnung.
  Rivet: Niete
  Welder: Schweißer
  Girder Tug: Trägerschlepper
  Main Battery: Hauptbatterie
  Silo: Silo
  The Bridge: Die Brücke
  Casemate: Kasematte
  Turnstile: Drehkreuz

  # Stage 4
  Event Horizon: Ereignishorizont
  Nothing here flies straight.: Hier fliegt nichts geradeaus.
  A hole bends bullets, and your pairs on their way home:
    Ein Schwarzes Loch lenkt Kugeln ab, und deine Paare beim Rückruf
  Hunters behind! Lodge, fly past your pairs, and recall them through the pack:
    Jäger von hinten! Ankere, flieg an den Paaren vorbei und ruf sie durchs Rudel zurück
  That spark is the short way to the Armoury. Go round it, not in.:
    Der Funke da ist die Abkürzung zum Arsenal. Flieg drum herum, nicht hinein.
  Contacts astern, closing fast. That lantern was a dinner bell.:
    Kontakte achtern, kommen schnell näher. Die Laterne hat zum Essen gerufen.
  "Item: forty ships, mislaid. They are still falling.":
    "Posten: vierzig Schiffe, verlegt. Sie fallen noch immer."
  That is not a wreck. Wrecks do not turn round.:
    Das ist kein Wrack. Wracks drehen sich nicht um.
  The Leviathan: Der Leviathan
  World Serpent: Weltenschlange
  Maelstrom: Mahlstrom
  Breach: Durchbruch
  Not Even Light: Nicht einmal Licht
  It is going to dive. Keep out of the marked lane!:
    Er taucht gleich. Raus aus der markierten Bahn!
  You came out the far side. Nothing comes out the far side.:
    Du bist drüben herausgekommen. Nichts kommt drüben heraus.
  Fry: Brut
  Medusa: Qualle
  Gulper Eel: Pelikanaal
  Nautilus: Nautilus
  Manta: Manta
  The Angler: Der Anglerfisch
  Hunter: Jäger
  Lost Wasp: Verlorene Wespe
  Lost Anvil: Verlorener Amboss

  # Stage 5
  The Armoury: Das Arsenal
  It has every torpedo ever made, but yours.:
    Es hat jeden je gebauten Torpedo. Nur deine nicht.
  Break the lock before the door reaches you:
    Zerstöre das Schloss, bevor das Tor dich erreicht
  "Welcome. Goods inward: one ship, used. Please do not touch the doors.":
    "Willkommen. Wareneingang: ein Schiff, gebraucht. Bitte die Tore nicht berühren."
  Your ship has been graded as scrap. There is no need to thank us.:
    Ihr Schiff wurde als Schrott eingestuft. Nichts zu danken.
  It took my pairs, one by one, and gave me a receipt. Hold on to yours.:
    Es nahm mir die Paare, eins nach dem anderen, und gab mir eine Quittung. Halt deine fest.
  "Notice to visitors: your ammunition is now our ammunition.":
    "Hinweis für Besucher: Ihre Munition ist jetzt unsere Munition."
  That is no corridor ahead of you. The whole Armoury is a gun.:
    Das vor dir ist kein Korridor. Das ganze Arsenal ist eine Kanone.
  The Revolver: Der Revolver
  Six Chambers: Sechs Kammern
  Fan the Hammer: Aus der Hüfte
  Requisition: Beschlagnahme
  Down the Barrel: Durch den Lauf
  Last Round: Letzte Patrone
  It is loose, and you are both in the barrel. Go!:
    Er ist los, und ihr steckt beide im Lauf. Flieg!
  Final audit. You may keep one.: Schlussinventur. Eines dürfen Sie behalten.
  "Stock: nil. Correction. One item remains.":
    "Bestand: null. Korrektur. Ein Posten verbleibt."
  Blast Door: Panzertor
  Cog: Zahnrad
  Press: Presse
  Crucible: Tiegel
  Grab: Greifer
  The Stoker: Der Heizer
  Feed Belt: Munitionsgurt
  Dreadnought: Dreadnought

  # The last fight
  The Long Way Home: Der lange Heimweg
  One ship is still out.: Ein Schiff ist noch draußen.
  "The Armoury is dark. Come home. Wait: why do I read two of you?":
    "Das Arsenal ist dunkel. Komm heim. Moment: Warum sehe ich dich doppelt?"
  It left a claw in my controls. I cannot let go of the trigger. Shoot it off me.:
    In meiner Steuerung steckt eine Klaue. Ich kann den Abzug nicht loslassen. Schieß sie weg.
  Four Pairs: Vier Paare
  Lodge and Recall: Anker und Rückruf
  Warp Four: Warp vier
  The Claw: Die Klaue
  I have four pairs, same as you. Count them. Then come in close.:
    Ich habe vier Paare, genau wie du. Zähl mit. Dann komm nah ran.
  It watched you fly. You know what the lines mean. Get off them!:
    Es hat dich fliegen sehen. Du weißt, was die Linien bedeuten. Weg da!
  Shrike is climbing, and headed straight for us. Stay with that ship.:
    Shrike erhöht den Warp und hält direkt auf uns zu. Bleib dran.
  I can see home from here. The claw is cracking. Do not stop.:
    Ich kann die Heimat sehen. Die Klaue bricht. Hör nicht auf.
  Last item. Not to be removed from the premises.:
    Letzter Posten. Darf das Gelände nicht verlassen.
  It is off. Engines are dead. Is that your pair in my wing? Leave it there.:
    Sie ist ab. Triebwerke tot. Ist das dein Paar in meinem Flügel? Lass es stecken.
  Spent Chamber: Leere Kammer

  # The endings
  Far behind, the Revolver clicks on an empty chamber.:
    Weit hinter dir klickt der Revolver auf eine leere Kammer.
  It had every torpedo ever made. You had a handful.:
    Er hatte jeden je gebauten Torpedo. Du hattest eine Handvoll.
  But yours came back.: Aber deine kamen zurück.
  One by one the beacons light the long way home.:
    Eins ums andere erhellen die Leuchtfeuer den langen Heimweg.
  But back in the wreck, something is still calling.:
    Doch hinten im Wrack ruft noch immer etwas.
  It has your ship's voice.: Es hat die Stimme deines Schiffs.
  A SIGNAL REMAINS: EIN SIGNAL BLEIBT
  Fly all five stages with no continue, and bring it home.:
    Flieg alle fünf Level ohne Continue und hol es heim.
  One pair is still out. You do not let go of it.:
    Ein Paar ist noch draußen. Du lässt es nicht los.
  "The Quartermaster's last entry reads: one ship, returned.":
    "Der letzte Eintrag des Zeugmeisters lautet: ein Schiff, retourniert."
  On the carrier, they clear the deck for two.:
    Auf dem Träger räumen sie das Deck für zwei.
  THE END: ENDE
  All that we send out comes home.: Alles, was wir aussenden, kehrt heim.

  # Score attack
  The Drift: Die Drift
  Two minutes. Stay close and keep the chain.:
    Zwei Minuten. Bleib nah dran und halte die Kette.

  # Missions
  Bare Knuckle: Faustkampf
  Beat the Burr at warp 4, with no lodging and no drop-out. Stay close, or the drive runs dry.:
    "Besiege die Klette auf Warp\_4, ohne Ankern und Notstopp. Bleib nah dran, sonst läuft der Antrieb leer."
  The Burr: Die Klette
  Thorns: Dornen
  Big Catch: Großer Fang
  Only your best single recall counts. Lodge, wait for the thick of the ring, and pull through it.:
    Nur dein bester Rückruf zählt. Ankere, warte auf den dichtesten Teil des Rings und zieh hindurch.
  Depth Charge: Wasserbombe
  Mine blows up as it is recalled, and takes the bullets round it. Lay it where they are thickest.:
    Die Mine explodiert beim Rückruf und holt die Kugeln ringsum. Leg sie ins dichteste Feuer.
  Escape Hatch: Notausstieg
  You have four drop-outs and no gun. Each bullet that one clears is points, so press {drop} late.:
    Du hast vier Notstopps und keine Waffe. Jede gelöschte Kugel bringt Punkte, also drücke {drop} spät.
  First Catch: Erster Fang
  "Hold {focus} and fire. When your pairs turn gold, let go: each bullet in their way is a medal.":
    "Halte {focus} und feuere. Sind deine Paare golden, lass los: Jede Kugel auf ihrem Weg ist eine Medaille."
  Full House: Vierling
  "Only a x8 recall counts: all four pairs gold at once. Let go the moment that the last one turns.":
    "Nur ein ×8-Rückruf zählt: alle vier Paare zugleich golden. Lass los, sobald das letzte so weit ist."
  Full Speed: Volle Kraft
  Reach warp 4. Close fire fills the drive, and {warp} climbs each time that it is full.:
    "Erreiche Warp\_4. Nahfeuer lädt den Antrieb; ist er voll, erhöhst du mit {warp}."
  Lightning: Gewitter
  Arc jumps on to two more enemies. Fire into the thick of each swarm.:
    Der Blitz springt auf zwei weitere Gegner über. Feuere mitten in jeden Schwarm.
  Long Shot: Weitschuss
  Slug hits harder the further it has flown. Hang back, and pick off twelve snipers between their beams.:
    Der Bolzen trifft umso härter, je weiter er fliegt. Bleib hinten und erledige zwölf Scharfschützen zwischen ihren Strahlen.
  Looking Glass: Spieglein
  A mirror answers every hit, unless you are right beneath it. Break as many as you can.:
    Ein Spiegel erwidert jeden Treffer, außer du bist direkt darunter. Zerbrich so viele wie möglich.
  Needle's Eye: Nadelöhr
  No torpedoes, and no way out. Only the bright dot in your ship can be hit. Last as long as you can.:
    Keine Torpedos, kein Ausweg. Nur der helle Punkt in deinem Schiff ist verwundbar. Halte durch, so lange es geht.
  The drive is full. Press {warp}, lodge all eight pairs, and recall at x32 before it runs out.:
    Der Antrieb ist voll. Drücke {warp}, verankere alle acht Paare und ruf sie mit ×32 zurück, ehe er leer ist.
  Patience: Geduld
  Beat the Tollman with no shot fired unfocused. Drill it, and tear out when your pairs are gold.:
    Besiege den Zöllner ohne einen Schuss ohne Fokus. Bohr ihn an und reiß die Paare heraus, wenn sie golden sind.
  The Tollman: Der Zöllner
  Dues: Wegzoll
  Point Blank: Hautnah
  Only kills at close range count. Fly right up under each turret before you finish it.:
    Nur Nahabschüsse zählen. Flieg dicht unter jeden Turm, bevor du ihn erledigst.
  Redline: Roter Bereich
  Stay at warp 4 for as long as you can. The drive leaks, and only close fire tops it up.:
    "Bleib so lange wie möglich auf Warp\_4. Der Antrieb entlädt sich, und nur Nahfeuer füllt ihn nach."
  Rockfall: Steinschlag
  Every rock breaks into three. Break them high, and sweep up the pieces.:
    Jeder Fels zerbricht in drei. Knack sie weit oben und feg die Stücke auf.
  Sandbags: Sandsäcke
  Ward stops bullets while it is lodged, and keeps them as medals. Hide behind it, then cash in.:
    Der Schirm fängt verankert Kugeln ab und macht sie zu Medaillen. Geh dahinter in Deckung, dann kassiere.
  Shield Wall: Schildwall
  A shield holds each pair that hits it, and a recall cuts straight through. Break twelve.:
    Ein Schild hält jedes Paar fest, das ihn trifft; ein Rückruf schneidet glatt hindurch. Zerbrich zwölf.
  Skewer: Am Spieß
  Pierce goes through two enemies and on. Line up under each snake, and take sixty.:
    Die Lanze durchschlägt zwei Gegner und fliegt weiter. Stell dich unter jede Schlange und hol dir sechzig.
  Target Practice: Zielübung
  Shoot down forty darts, as fast as you can. Meet them high up, and your pairs are back sooner.:
    Schieß vierzig Pfeile ab, so schnell du kannst. Fang sie oben ab, dann sind deine Paare früher zurück.
  Two Pairs Only: Nur zwei Paare
  The Anvil has two pairs, and a miss leaves it half armed. Bring down eight gunships, nose to nose.:
    Der Amboss hat zwei Paare; ein Fehlschuss entwaffnet ihn halb. Hol acht Kanonenboote herunter, Nase an Nase.
  Unbroken: Lückenlos
  Build the longest chain. It halves after a second and a half with no hit, so leave something to shoot.:
    Bau die längste Kette. Nach anderthalb Sekunden ohne Treffer halbiert sie sich, also lass dir Ziele übrig.
  Undertow: Sog
  Wells bend your torpedoes away from the easy prey. Use all that you know, and score.:
    Gravitationstrichter lenken deine Torpedos von leichter Beute ab. Zeig, was du kannst, und punkte.
  Wide Net: Weites Netz
  The Wasp lodges six pairs, far out, in a wide fan. Stay low and trawl the whole sky.:
    Die Wespe verankert sechs Paare, weit draußen, im breiten Fächer. Bleib unten und fisch den ganzen Himmel ab.

  # The names of waves, in Practice
  First contact: Erstkontakt
  Fly close: Nah ran
  Charge the drive: Antrieb laden
  First climb: Erster Schub
  Arrowheads: Pfeilspitzen
  First gunship: Erstes Kanonenboot
  Pierce delivery: Lanzenlieferung
  Columns: Kolonnen
  Divers: Sturzflieger
  Beacon light: Leuchtfeuer
  Picket line: Vorpostenkette
  Loop the loop: Looping
  Ribbons: Bänder
  Crossfire: Kreuzfeuer
  Carousel: Karussell
  Honour guard: Ehrengarde
  Before the gate: Vor dem Tor
  Loose stones: Lose Steine
  Scree: Geröll
  First spinner: Erster Kreisel
  Pierce refill: Lanzennachschub
  Ore convoy: Erzkonvoi
  Minefield: Minenfeld
  Prospectors: Schürfer
  Dredger: Bagger
  Ring gap: Ringlücke
  Hailstorm: Hagelsturm
  The boulder: Der Brocken
  Avalanche: Lawine
  Shepherd moons: Schäfermonde
  Seek delivery: Sucherlieferung
  Grindstones: Mahlsteine
  Cross stitch: Kreuzstich
  Sluice: Waschrinne
  Claim jumpers: Claimräuber
  Pit head: Schachtkopf
  Welding sparks: Schweißfunken
  Shield drill: Schilddrill
  Rivet guns: Nietpistolen
  Tea break: Kaffeepause
  Sight lines: Schusslinien
  Phalanx: Phalanx
  Assembly line: Montagelinie
  Dry dock: Trockendock
  Cat's cradle: Fadenspiel
  Hall of mirrors: Spiegelsaal
  Conveyor: Fließband
  Bodyguards: Leibwächter
  Spare parts: Ersatzteile
  Launch day: Stapellauf
  The turnstile: Das Drehkreuz
  Clean room: Reinraum
  First well: Erster Trichter
  Hatchlings: Schlüpflinge
  Slingshot: Schleuder
  Slack water: Stillwasser
  Ouroboros: Ouroboros
  Accretion: Akkretion
  Tidal race: Gezeitenstrom
  The orrery: Das Planetarium
  Lagrange point: Lagrange-Punkt
  The scent: Die Witterung
  Binary: Doppelstern
  The pack: Das Rudel
  Caduceus: Hermesstab
  Ghost fleet: Geisterflotte
  Last light: Letztes Licht
  Redshift: Rotverschiebung
  Spaghetti: Spaghetti
  The nest: Das Nest
  Something stirs: Etwas regt sich
  Hangar doors: Hangartore
  Scramble: Alarmstart
  Gun deck: Geschützdeck
  Powder room: Pulverkammer
  Proving ground: Testgelände
  Sister ships: Schwesterschiffe
  Sick bay: Lazarett
  Ammunition belt: Munitionsgurt
  Firing squad: Schützenreihe
  Slag chute: Schlackenrutsche
  The dreadnought: Die Dreadnought
  General quarters: Gefechtsalarm
  Full broadside: Volle Breitseite
  The breech: Der Verschluss
  Wreckage: Trümmer
  Overtaken: Überholt
  Starting grid: Startaufstellung
  Gravel: Kies
  Double loop: Doppellooping
  Serpentine: Serpentine
  Shooting gallery: Schießbude
  Ferris wheel: Riesenrad
  Mine harvest: Minenernte
  Hall of glass: Glaspalast
  Big game: Großwild
  Cloudburst: Wolkenbruch
  Heavy metal: Schwermetall
  Pinwheels: Windräder
  Viper pit: Schlangengrube
  Stampede: Stampede
  Flagships: Flaggschiffe
  Mother lode: Goldader
  Braid: Zopf
  Revolving door: Drehtür
  Switchback: Spitzkehre
  Clockwork: Uhrwerk
  Meteor shower: Meteorschauer
  Jackpot: Jackpot
  Photo finish: Fotofinish

  # More of the cast, in the closing credits
  Courier: Kurier
  Dart: Pfeil
  Ice: Eis
  Rock: Fels
  Turret: Geschützturm
  Weaver: Weber

  # Classic
  Five Stars: Fünf Sterne
  Channels 3 to 7. Press F1 and count them.:
    Kanäle 3 bis 7. Drücke F1 und zähl nach.
  A twin that misses flies on, and keeps its channel:
    Ein Zwilling, der danebengeht, fliegt weiter und belegt seinen Kanal
  "Close kills fill the drive.\n{warp}: climb      {drop}: drop out":
    "Nahabschüsse laden den Antrieb.\n{warp}: Warp erhöhen      {drop}: Notstopp"
  Four Torpedoes: Vier Torpedos
  Two pairs. Make both twins count.:
    Zwei Paare. Triff mit beiden Zwillingen.
  Five stars made the sky, and four torpedoes won the war.:
    Fünf Sterne machten den Himmel, und vier Torpedos gewannen den Krieg.
  Take a channel, use it, give it back.:
    Nimm einen Kanal, nutze ihn, gib ihn zurück.
  Single file: Gänsemarsch
  Both barrels: Beide Rohre
  Slow march: Langsamer Marsch
  Two step: Wechselschritt
  Hawks: Habichte
  Old gunship: Altes Kanonenboot
  Light rain: Nieselregen
  Quick march: Eilmarsch
  Old escort: Alte Eskorte
  Pincers: Zange
  Old guard: Alte Garde
  Old gate guns: "Altes Tor: Geschütze"
  Old gate rings: "Altes Tor: Ringe"
  Old gate flower: "Altes Tor: Blume"
  Classic dart: Alter Pfeil
  Classic diver: Alter Sturzflieger
  Classic gunship: Altes Kanonenboot
  Classic turret: Alter Geschützturm
  Classic weaver: Alter Weber

  # The mods that come with the game
  Five stars and four torpedoes at an old arcade pace, in every mode. The Classic mode brings it by itself.:
    Fünf Sterne und vier Torpedos im Tempo alter Automaten, in jedem Modus. Der Modus „Klassisch“ lädt diese Mod von selbst.
  Paper: Papier
  The ships and the first stage's fleet, folded from paper. It changes no score.:
    Die Schiffe und die Flotte des ersten Levels, aus Papier gefaltet. Ändert nichts an den Punkten.
  The Warden: Der Aufseher
  A new enemy, boss and stage, in a mode of their own.:
    Ein neuer Gegner, Boss und Level in einem eigenen Modus.
  Warp & Weft: Warp & Weft
  Moths are in the quilt. Stitch them with your needles, then pull the thread. It is a mode in the hangar.:
    Motten sind in der Steppdecke. Näh sie fest und zieh am Faden. Ein Modus im Hangar, auf Englisch.
