# Spanish. This is a machine translation, made by a language model, and no native speaker has
# checked it. To correct it, edit this file and run `warpmag check`; see docs/languages.md.
#
# Es una traducción automática, hecha por un modelo de lenguaje y sin revisar por un hablante
# nativo. Para corregirla, edita este archivo, ejecuta «warpmag check» y mira docs/languages.md.
#
# The player is "tú". The Quartermaster, a polite machine, says "usted".
# In double quotes, \_ is a space at which a line never breaks.
# These terms are the same throughout:
#
#   magazine    cargador                drive       motor
#   pair        par                     climb       subir
#   slot        ranura                  overdrive   sobrecarga
#   round       munición                drop out    frenazo
#   bullet      bala                    chain       cadena
#   focus       precisión               kill        derribo
#   lodge       clavar                  continue    continuar
#   recall      recoger, recogida       run         partida
#   medal       medalla                 stage       etapa
#   close fire  disparar de cerca       phase       fase
#   warp        warp                    assisted    con ayudas

language:
  name: Español
  notice: Traducción automática, sin revisión nativa. Puedes corregirla en text/es.yaml.

plural:
  one: "1"

format:
  version: 2
  thousands: "\_"
  number: "{number}"
  percent: "{number}\_%"
  times: ×{number}
  fps: "{number} fps"
  seconds: "{whole},{fraction}\_s"
  clock: "{minutes}:{seconds}"
  date: "{day}/{month}/{year}"
  of: "{number} / {count}"
  ahead: +{number}
  behind: -{number}
  list: "{before}, {item}"

difficulty:
  easy: Fácil
  normal: Normal
  hard: Difícil

keys:
  arrows: Flechas
  stick: Stick
  none: nada
  mouse: Ratón
  left_button: Clic izquierdo
  right_button: Clic derecho
  middle_button: Clic central
  wheel: Rueda

key_name:
  space: Espacio
  return: Intro
  escape: Esc
  tab: Tab
  backspace: Retroceso
  delete: Supr
  insert: Insert
  home: Inicio
  end: Fin
  pageup: Re Pág
  pagedown: Av Pág
  capslock: Bloq Mayús
  up: Arriba
  down: Abajo
  left: Izquierda
  right: Derecha
  left shift: Mayús izq
  right shift: Mayús der
  left ctrl: Ctrl izq
  right ctrl: Ctrl der
  left alt: Alt izq
  right alt: Alt der
  left gui: Win izq
  right gui: Win der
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
  keypad enter: Intro num.
  d-pad up: Cruceta arriba
  d-pad down: Cruceta abajo
  d-pad left: Cruceta izq.
  d-pad right: Cruceta der.
  stick up: Stick arriba
  stick down: Stick abajo
  stick left: Stick izq.
  stick right: Stick der.
  stick 2 up: Stick 2 arriba
  stick 2 down: Stick 2 abajo
  stick 2 left: Stick 2 izq.
  stick 2 right: Stick 2 der.
  left shoulder: Botón L
  right shoulder: Botón R
  left trigger: Gatillo L
  right trigger: Gatillo R
  left click: Pulsar stick
  right click: Pulsar stick 2
  minus: Menos
  plus: Más

action:
  left: Izquierda
  right: Derecha
  up: Arriba
  down: Abajo
  fire: Disparar
  focus: Precisión
  warp: Subir de warp
  drop: Frenazo
  rewind: Rebobinar
  pause: Pausa

hud:
  score: PUNTOS
  best: RÉCORD
  chain: CADENA
  ships: NAVES
  drive: MOTOR WARP
  warp: WARP {level}
  climb: "{key}: subir a warp {level}"
  start_overdrive: "{key}: SOBRECARGA"
  overdrive: SOBRECARGA
  low: ¡Fuga! Dispara de cerca
  top_speed: Velocidad máxima
  charging: Dispara de cerca para cargar
  drop: "{key}: frenazo"
  drop_once: "{key}: frenazo (solo uno)"
  no_drop: No quedan frenazos
  stage: Etapa {number}
  boss: JEFE
  phase: Fase {number} de {count}
  par: Meta {seconds}
  past_par: "Tarde: medallas al {percent}\_%"
  radio: RADIO
  controls: CONTROLES
  move: Moverse
  fire: Disparar
  focus: Precisión
  climb_short: Subir
  drop_short: Frenazo
  magazine: CARGADOR
  player: J{number}
  lodge: "{key}: clavar. Suelta: recoger."
  medals: Medallas
  in_flight: "En vuelo: {count}"
  lodge_locked: Aquí no se puede clavar.
  climb_locked: Aquí no se puede subir
  this_run: ESTA PARTIDA
  to_beat: POR BATIR
  you: Tú
  ghost: Frente a tu récord
  lessons: LECCIONES
  skip_keys: "Intro: saltar"
  skip_pad: "{back}: saltar"

coach:
  move: Muévete
  close: Dispara de cerca
  hold: Mantén ambos
  wait: No sueltes
  let_go: ¡Suelta!
  press: ¡Pulsa!
  call: "{key}: {words}"

measure:
  score: Puntos
  kills: Derribos
  close_kills: Derribos de cerca
  best_chain: Mejor cadena
  bosses: Jefes
  lodges: Pares clavados
  medals: Medallas
  recalls: Recogidas
  full_recalls: Recogidas completas
  best_recall: Medallas en una recogida
  climbs: Subidas
  drops: Frenazos
  overdrives: Sobrecargas
  distance: Distancia
  ticks: Tiempo con vida
  top_warp_ticks: Tiempo a warp máximo

goal:
  count: "{what}"
  race: "{what}: {number}, contrarreloj"
  locked: "Prohibido: {item}"
  plain_fire: disparo normal
  focus: precisión
  climb: subir de warp
  drop: frenazo

points:
  kills: Derribos ({kills})
  medals: Medallas ({medals})
  bonus: Bonificaciones
  warp: Warp ({whole},{fraction} de media)

grade:
  d: D
  c: C
  b: B
  a: A
  s: S

tip:
  recall: Los puntos están en las medallas. Mantén {focus}, dispara y suelta cuando tus pares se doren.
  medals: Espera a que se doren todos los pares y colócate para que crucen más balas al volver.
  close: "Acércate: dispararás más rápido y cargarás el motor warp."
  climb: Cada nivel de warp multiplica tus puntos. Llena el motor disparando de cerca y pulsa {warp}.
  hold_warp: "Mantén un warp más alto: el motor pierde carga, así que dispara de cerca entre recogidas."
  drop: Perder una nave te cuesta todo el warp. {drop} la salva, incluso justo tras un impacto.
  perfect: Limpio, rápido y rentable. Prueba con más dificultad o con otra nave.

chart:
  this_run: Esta partida
  best: Récord anterior
  death: Nave perdida
  warp: Warp

rival:
  novice: Novato (CPU)
  regular: Veterano (CPU)
  ace: As (CPU)

tag:
  training: INSTRUCCIÓN
  rewinding: REBOBINANDO
  autopilot: PILOTO AUTOMÁTICO
  practice: PRÁCTICA
  assisted: CON AYUDAS
  modded: CON MODS
  replay: REPETICIÓN
  replay_assisted: REPETICIÓN, AYUDAS

banner:
  stage: ETAPA {number}
  last_fight: EL ÚLTIMO COMBATE
  mission: MISIÓN
  phase: FASE {number}
  last_phase: FASE FINAL
  warning: PELIGRO
  clear: ETAPA SUPERADA
  escaped: EL JEFE HA HUIDO
  medals: Medallas
  best_chain: Mejor cadena
  deaths: Bajas
  flawless: Bonus sin bajas
  bonus: Bonus

choice:
  title: ELIGE MUNICIÓN
  take: Vuela hasta una carta
  dock: Pruébala y párate sobre una ranura para cargarla
  slot: Ranura {number}
  hint: De cerca disparan más las primeras. La potencia multiplica daño y medallas.

menu:
  back: Volver
  "on": Sí
  "off": "No"
  one: Uno
  two: Dos
  one_player: 1 jugador
  two_players: 2 jugadores
  hangar: Hangar
  training: Vuelo de instrucción
  training_help: Un minuto de lecciones a tu ritmo. Puedes saltarlo cuando quieras.
  mode: Modo
  difficulty: Dificultad
  players: Jugadores
  options: Opciones
  how_to_play: Cómo jugar
  retry: Reintentar
  keys: "Intro: {action}"
  keys_and_back: "Intro: {action}      Esc: volver"
  pad: "{a}: {action}"
  pad_and_back: "{a}: {action}      {b}: volver"
  choose: elegir

title:
  name: Warp Magazine
  play: Jugar
  missions: Misiones
  practice: Práctica
  scores: Récords
  replays: Repeticiones
  mods: Mods
  credits: Créditos
  quit: Salir

pause:
  title: PAUSA
  resume: Reanudar
  retry_keys: También con R.
  retry_pad: También con {y}.
  skip: Saltar la instrucción
  ends_run: Termina la partida. Conservas lo ganado.
  workbench: Taller
  workbench_help: Herramientas para crear mods (F2). La partida pasa a ser de práctica.
  close_workbench: Cerrar el taller
  quit: Salir al menú
  quit_help: Se guardan los puntos que llevas.

ending:
  time_up: TIEMPO AGOTADO
  all_clear: ¡COMPLETADO!
  game_over: FIN DE LA PARTIDA
  score: Puntos
  complete: MISIÓN CUMPLIDA
  failed: MISIÓN FALLIDA
  no_trophy: AÚN SIN TROFEO
  assisted: "{what} (con ayudas)"
  unfinished: Sin terminar
  caption: "{mode}   {difficulty}   {ship}"
  caption_seed: "{mode}   {difficulty}   {ship}   Semilla {seed}"
  caption_day: "{mode}   {date}   {difficulty}   {ship}"
  new_best: ¡Nuevo récord!
  next:
    one: "Próximo rival: {name}, a {points} punto"
    other: "Próximo rival: {name}, a {points} puntos"
  for_bronze: "Para el bronce: {result}"
  for_silver: "Para la plata: {result}"
  for_gold: "Para el oro: {result}"
  retry_keys: o pulsa R
  retry_pad: o pulsa {y}
  next_mission: Siguiente misión
  ask_name: ¡Récord! ¿Tu nombre?
  ask_name_help: Solo se pregunta una vez. Los próximos récords llevarán el mismo nombre.
  kills: Derribos
  continue: Continuar
  continue_help: Los puntos vuelven a cero; se guarda la mejor marca de la partida.
  continues_left:
    one: queda {count}
    other: quedan {count}
  sign: Firmar el récord
  sign_help: Ya está guardado; esto cambia el nombre.
  rank: "N.º\_{rank}: {name}"
  leave: Menú principal
  your_flight: TU VUELO
  recalls: Recogidas
  continues: Continuaciones
  skip: "Intro: seguir     Esc: saltar"
  skip_pad: "{a}: seguir     {b}: saltar"

name:
  title: TU NOMBRE
  name: Nombre
  typed: "{name}_"
  composing: "{name}[{letters}]"
  letters: ABCDEFGHIJKLMNÑOPQRSTUVWXYZÁÉÍÓÚÜabcdefghijklmnñopqrstuvwxyzáéíóúü0123456789 .-
  done: Listo
  with_keys: Escribe tu nombre y pulsa Intro.
  with_pad: "Arriba y abajo: letra. Derecha: añadir. Izquierda: borrar."

hangar:
  title: HANGAR
  ship: Nave
  one_ship: Este modo tiene su propia nave.
  speed: Velocidad
  power: Potencia
  reach: Alcance
  easy: Menos balas, más lentas, y más naves. Da menos puntos.
  normal: El juego tal como se pensó.
  hard: Fuego más denso y rápido, y por eso más medallas. Da más puntos.
  about_players: Los dos comparten naves y motor warp. El segundo usa un mando o las teclas que se ven al jugar.
  seed: Semilla
  seed_help: La misma semilla da las mismas oleadas. Escribe una o ve pasándolas.
  random_seed: Al azar
  flying: Los pilotos automáticos siguen volando…
  new_keys: ¿Primera vez? Pulsa T. Es un minuto.
  new_pad: ¿Primera vez? Pulsa {y}. Es un minuto.
  launch: DESPEGAR
  go: despegar

missions:
  title: MISIONES
  go: volar
  time: Tiempo
  best: "Récord: {result}"
  best_assisted: "Récord: {result}, con ayudas"

practice:
  title: PRÁCTICA
  stage: Etapa
  step: Oleada
  wave: OLEADA {number}
  phase: JEFE, FASE {number}
  unbeaten: Aún sin superar
  slot: Cargador
  slot_help: Elige aquí una ranura, y debajo su munición.
  round: Munición de la ranura {number}
  warp: Nivel de warp
  lives: Naves
  start: VOLAR
  about: La práctica no cuenta para los récords, y puedes rebobinar.
  locked: Llega hasta aquí en una partida para practicarlo.

scores:
  title: RÉCORDS
  table: Tabla
  table_help: Cada versión del juego, cada conjunto de mods y cada reto diario tiene su propia tabla.
  table_number: Tabla {number} de {count}
  this_game: Esta versión
  first_release: La primera versión
  earlier_game: Una versión anterior
  with_these_mods: Con estos mods
  with_mods: "Con mods: {mods}"
  day: "{date}"
  reached: Progreso
  date: Fecha
  stage: Etapa {stage}
  stage_cleared: Etapa {stage}, superada
  stage_assisted: Etapa {stage}, con ayudas
  stage_both: Etapa {stage}, superada, ayudas
  go: ver
  watch_rival: Un piloto automático logró esta marca con tus mismas reglas. Elígela para verla.
  watch: Elige un récord para ver su partida.

replays:
  title: REPETICIONES
  last: La última partida
  mission: Tu récord en esta misión
  detail: "{date}   {mode}, {difficulty}"
  drop: Para ver otra repetición, arrastra su archivo a esta ventana.

watch:
  paused: En pausa
  keys: "Espacio: pausa   Izq., der.: buscar   Arriba, abajo: velocidad   , .: paso   Esc: volver"
  pad: "{a}: pausa   Izq., der.: buscar   Arriba, abajo: velocidad   L, R: paso   {b}: volver"

mods:
  title: MODS
  "on": Sí ({place})
  by_flag: Sí, por --mod
  about: "Los mods se suman: si dos cambian lo mismo, gana el número más alto."
  needed: Necesario
  order: Izquierda y derecha cambian el orden. Si hay conflicto, gana el número más alto.
  toggle: activar o desactivar
  earlier: Antes
  later: Después
  author: De {value}
  version: Versión {value}
  licence: "Licencia: {value}"
  needs: "Requiere: {value}"
  file: "Carpeta o zip: {value}"
  conflicts: CONFLICTOS
  wins: "Gana a {mod}: {what}"
  wins_more: "Gana a {mod}: {what} y {more} más"
  loses: "Cede ante {mod}: {what}"
  loses_more: "Cede ante {mod}: {what} y {more} más"
  problems: "PROBLEMAS: {number}"
  no_problems: SIN PROBLEMAS
  add_title: AÑADIR UN MOD
  name_taken: Ya hay otro mod llamado {mod}.
  keep_old: Conservar el que tengo
  keep_both: Conservar ambos
  keep_both_help: El nuevo llevará un número tras el nombre.
  replace: Reemplazarlo
  replace_help: El antiguo se borra para siempre.
  add: Para añadir un mod, arrastra su zip o carpeta a esta ventana, o ponlo en mods/ dentro de
  user_folder: la carpeta del usuario

options:
  title: OPCIONES
  controls: Controles
  display: Pantalla
  sound: Sonido
  accessibility: Accesibilidad
  language: Idioma
  system: Sistema ({language})

controls:
  title: CONTROLES
  bindings: Teclas y botones
  dead_zone: Zona muerta
  dead_zone_help: Auméntala si la nave se mueve sola.
  rumble: Vibración
  mouse: Control con ratón
  mouse_help: "Apunta para volar. Izquierdo: disparar. Derecho: precisión. Central: frenazo. Rueda: subir."

bindings:
  title: TECLAS Y BOTONES
  player: Jugador
  device: Dispositivo
  keyboard: Teclado
  pad: Mando
  new: Al asignar
  new_help: Cada acción admite hasta tres. Elige una abajo y pulsa su tecla o botón.
  joins: Añadir a las demás
  replaces: Sustituir las demás
  conflict: Choca con «{action}» de J{player}
  reset: Restablecer todo
  press_key: Pulsa una tecla.
  press_button: Pulsa un botón o mueve un stick.
  cancel: Haz clic para cancelar.

display:
  title: PANTALLA
  fullscreen: Pantalla completa
  fullscreen_help: También con F11 o Alt+Intro. F12 hace una captura.
  vsync: Sincronía vertical
  vsync_help: Evita cortes en la imagen, si hay GPU. Nunca cambia la velocidad.
  interpolate: Movimiento suave
  interpolate_help: Fluido a cualquier frecuencia. Sin él, la imagen llega un instante antes.
  show_fps: Mostrar FPS
  rotate: Girar
  rotate_help: Gira la imagen, para un monitor puesto en vertical.
  upright: "No"
  clockwise: 90° derecha
  anticlockwise: 90° izquierda

sound:
  title: SONIDO
  music: Música
  effects: Efectos
  mute: Silencio

accessibility:
  title: ACCESIBILIDAD
  game_speed: Velocidad del juego
  game_speed_help: Los puntos de una partida ralentizada se guardan con la marca «con ayudas».
  rewind: Rebobinado
  rewind_help: Mantén Rebobinar para retroceder hasta 30 segundos. La puntuación queda marcada.
  auto_fire: Disparo automático
  focus_toggle: Alternar precisión
  flash: Destellos
  shake: Temblor
  streaks: Estelas de estrellas
  high_contrast: Balas de alto contraste
  high_contrast_help: Cada una sobre un fondo negro.

help:
  title: CÓMO JUGAR
  idea: Tema
  next: siguiente
  rewind: Rebobinar, en práctica
  overlay: Ver el juego por dentro

credits:
  title: CRÉDITOS
  game: Código, arte, música y sonido
  game_by: Los colaboradores de Warp Magazine
  licence: Licencia
  licence_name: MIT
  engine: Diseño del motor de juego
  engine_by: La clase CCAnimeEngine, Arcade Village Blog
  magazine: Diseño del cargador
  magazine_by: Sprite Magazine Object, Robert Wingate
  typeface: Tipografía Play
  typeface_by: Jonas Hecksher, SIL Open Font License
  fallback: Tipografía Noto Sans CJK
  fallback_by: Adobe y Google, SIL Open Font License
  freetype: FreeType
  freetype_by: The FreeType Team, FreeType License
  sdl: SDL2, SDL2_image, SDL2_mixer, SDL2_ttf
  sdl_by: Sam Lantinga y colaboradores, licencia zlib
  yaml: LibYAML
  yaml_by: Kirill Simonov y colaboradores, licencia MIT
  expat: Expat
  expat_by: James Clark y colaboradores, licencia MIT
  zip: libzip
  zip_by: Dieter Baron y Thomas Klausner, licencia BSD
  zlib: zlib
  zlib_by: Jean-loup Gailly y Mark Adler, licencia zlib
  tracker: libxmp
  tracker_by: Claudio Matsuoka y colaboradores, GNU LGPL

workbench:
  title: TALLER (F2)
  tick: tic {number}
  hit_boxes: Colisiones y rutas
  invincible: Invencible
  restart: Reiniciar la oleada
  skip: Cambiar de oleada
  loop: Repetir la oleada
  speed: Velocidad
  hold: Parar, un tic
  autopilot: Piloto automático
  trails: Estelas
  pattern: Cambiar de patrón
  rank: Rango
  waves: Volver a las oleadas
  range: Probar un patrón
  bullets:
    one: "{number} bala"
    other: "{number} balas"
  "on": sí
  "off": "no"
  full: ×1
  held: parado

notice:
  saved: Guardado en {path}
  mod_added: Se ha añadido el mod {mod}.
  mod_is_on: El mod {mod} ya está activado.
  too_many_mods: "No se puede activar: el límite es de {mods} mods y {bytes} bytes de ruta."
  phase_best: "Nuevo récord en «{phase}»: {result}"
  slow: El juego va lento, así que esta partida se marcará como «con ayudas».
  more_problems: Hay más; warpmag check los muestra todos.

message:
  warning: "aviso: {what}"
  not_written: "no se puede escribir: {cause}"
  not_read: "no se puede leer: {cause}"
  no_folder: "no se puede crear la carpeta: {cause}"
  denied: permiso denegado
  disk_full: no queda espacio en el disco
  read_only: el disco es de solo lectura
  nowhere_to_save: no hay carpeta donde guardar, así que se perderán los récords y los ajustes; indica una con --user-dir
  locked: otra copia del juego tiene bloqueada esta carpeta; se sigue sin el bloqueo
  newer: es de una versión más reciente; se deja como está y no se guardará nada en él
  unreadable: no se puede leer; se deja como está y no se guardará nada en él
  damaged: está dañado ({cause}) y no se puede apartar, así que no se guardará
  damaged_restored: estaba dañado ({cause}); se conserva como {file} y se usa su última copia buena
  damaged_reset: estaba dañado ({cause}); se conserva como {file} y se usan los valores iniciales
  missing: faltaba, así que se usa su última copia buena; para empezar de cero, borra también {file}
  not_a_replay: esto no es una repetición de Warp Magazine
  replay_cut: "la repetición está cortada o dañada: acaba antes de tiempo"
  replay_altered: "la repetición está dañada o alterada: no coincide con su suma de control"
  replay_lacks_mod: se grabó con el mod «{mod}», que no está instalado, así que faltan sus imágenes y sonidos; instálalo o indícalo con --mod
  silent: "no hay dispositivo, así que el juego no tiene sonido: {cause}"
  no_gpu: "se dibuja por software, porque no se puede usar la GPU: {cause}"
  unknown_pad: se ignora este mando porque no se conocen sus botones; añádelo a gamecontrollerdb.txt, en la carpeta del usuario

page:
  play: Jugar
  open: Abrir una repetición o un mod
  download: Descargar una repetición
  fullscreen: Pantalla completa
  saved: Tus repeticiones y capturas
  none_saved: Aún no hay nada. Cada partida deja una repetición al terminar.
  close: Cerrar
  thanks: Gracias por jugar.
  graphics_lost: El navegador ha retirado los gráficos. Tu partida se ha guardado.
  stopped: "El juego se ha detenido: {cause}"
  cannot_start: "El juego no puede arrancar: {cause}. Necesita un navegador de 2023 o posterior."
  retrying: "No se pudo descargar {file}: {cause}. Reintentando…"
  cannot_open: "No se puede abrir {file}: {cause}."
  server_answered: el servidor respondió {status}
  no_connection: falló la conexión
  too_large: "supera el límite de {size}\_MiB"
  unexpected: no es el archivo esperado; si el juego se ha actualizado, recarga la página
  other_host: un enlace solo puede indicar un archivo del mismo servidor que el juego
  unreadable: No se puede leer {file}. Si es la carpeta de un mod, comprímela antes en un zip.
  unknown_option: «{name}», en el enlace, no es una opción válida aquí y se ignora.
  storage_full: El almacenamiento del navegador está lleno. Puedes jugar, pero no se guardarán ajustes, récords ni repeticiones.
  storage_blocked: El almacenamiento del navegador está bloqueado. Puedes jugar, pero no se guardarán ajustes, récords ni repeticiones.

# The words in data/, each under its English text.
data:
  # Modes
  Campaign: Campaña
  Five stages and five bosses, from the Outer Beacon to the Armoury.:
    Cinco etapas y cinco jefes, de la Baliza Exterior al Arsenal.
  Score attack: Caza de puntos
  Two minutes. The faster you clear a wave, the sooner the next one comes.:
    Dos minutos. Cuanto antes acabes con una oleada, antes llega la siguiente.
  Daily run: Reto diario
  Endless, with the same waves for everyone today. A new day begins at midnight UTC.:
    Sin fin, con las mismas oleadas para todos hoy. El día cambia a medianoche UTC.
  Endless: Sin fin
  Waves drawn by the seed, a boss after every eight, and always faster.:
    Oleadas según la semilla, un jefe cada ocho, y cada vez más rápido.
  Classic: Clásico
  Five stars, four torpedoes, 25 ticks a second. The magazines at their smallest.:
    Cinco estrellas, cuatro torpedos, 25 tics por segundo. Los cargadores al mínimo.
  Hangar: Hangar

  # Ships
  Kestrel: Halcón
  Four pairs. At home at any range.:
    Cuatro pares. Cómodo a cualquier distancia.
  Anvil: Yunque
  Two heavy pairs, slow and wide. It fights nose to nose, and its drop-out clears the field.:
    Dos pares pesados, lentos y anchos. Lucha cara a cara y su frenazo limpia la pantalla.
  Wasp: Avispa
  Six light pairs, fast and far-reaching. Its recall is a wide fan, and its drop-out small.:
    Seis pares ligeros, rápidos y de gran alcance. Recoge en un amplio abanico; su frenazo es pequeño.

  # Rounds. A name has room for about eight letters, or four Japanese characters.
  Photon: Fotón
  The plain round.: La munición normal.
  Cutter: Sierra
  Hits hard at short range. Drills three times as fast.:
    Pega fuerte de cerca. Taladra el triple de rápido.
  Burst: Metralla
  Hurts all that is near, even as it drills and cuts.:
    Daña todo lo cercano, incluso al taladrar y cortar.
  Arc: Rayo
  Lightning jumps on to two more enemies.:
    El rayo salta a otros dos enemigos.
  Pierce: Lanza
  Passes through two enemies, and lodges far out.:
    Atraviesa a dos enemigos y se clava lejos.
  Ricochet: Rebote
  Bounces from enemy to enemy. Weaves on its way home.:
    Rebota de enemigo en enemigo. Vuelve en zigzag.
  Fork: Tijera
  Opens as it flies, and sweeps a wide lane home.:
    Se abre al volar y barre una franja ancha al volver.
  Seek: Sabueso
  Steers to an enemy, to hit it or to lodge in it.:
    Persigue a un enemigo para darle o clavarse en él.
  Slug: Obús
  Hits harder the further it has flown. Sweeps wide.:
    Cuanto más vuela, más daña. Barrido ancho.
  Mine: Mina
  Blows up as it is recalled, taking the bullets round it.:
    Estalla al recogerla y se lleva las balas cercanas.
  Ward: Égida
  Stops bullets while lodged, and keeps them as medals.:
    Clavada, detiene balas y las guarda como medallas.

  # How to play
  How to play: Cómo jugar
  Fire close: De cerca
  A pair of torpedoes is free again as soon as it hits. So the closer you fly, the faster you fire.:
    Un par de torpedos queda libre en cuanto impacta. Cuanto más cerca vueles, más rápido disparas.
  Lodge: Clavar
  Fire with {focus} held, and your pairs stay out, drilling. You are unarmed while they ripen to gold.:
    Dispara manteniendo {focus} y tus pares se quedan fuera, taladrando. Mientras se doran, no tienes armas.
  Recall: Recoger
  Let go of {focus}. Gold pairs turn every bullet on their way home into a medal, worth up to x8.:
    Suelta {focus}. Al volver, los pares dorados convierten cada bala que cruzan en una medalla, de hasta ×8.
  Climb: Subir
  Close fire fills the warp drive. Each level multiplies your points, speeds the enemy up, and leaks.:
    Disparar de cerca llena el motor warp. Cada nivel multiplica tus puntos, acelera al enemigo y pierde carga.
  Drop out: Frenazo
  Spend a warp level to clear the bullets round you. It even undoes a hit, if you are quick.:
    Gasta un nivel de warp para borrar las balas cercanas. Si reaccionas rápido, hasta anula un impacto.
  Overdrive: Sobrecarga
  At warp 4, climb once more with a full drive. You get twice the pairs, and medals of up to x32.:
    "En warp\_4, sube otra vez con el motor lleno. Tendrás el doble de pares y medallas de hasta ×32."

  # The training flight
  Training flight: Vuelo de instrucción
  Flight School: Escuela de vuelo
  Nothing can hurt you here.: Aquí nada puede hacerte daño.
  Move: Moverse
  Move with {move}: "{move}: moverse"
  "Hold {fire} and fly close.\nThe closer, the faster you fire.":
    "Mantén {fire} y acércate.\nMás cerca, más rápido disparas."
  "Hold {focus} as you fire:\nyour torpedoes lodge.":
    "Mantén {focus} al disparar:\ntus torpedos se clavan."
  "When all four are gold, let go.\nBullets turn into medals!":
    "Con los cuatro dorados, suelta.\n¡Las balas se vuelven medallas!"
  "Close fire fills the drive.\nThen {warp} climbs: more points.":
    "Dispara de cerca y llena el motor.\nSube con {warp}: más puntos."
  "In trouble? {drop} drops out of warp\nand clears the bullets.":
    "¿En apuros? {drop} da un frenazo\ny borra las balas."
  That is all of it. Good hunting!: Eso es todo. ¡Buena caza!

  # The radio's voices
  CONTROL: CONTROL
  QUARTERMASTER: INTENDENTE
  SHRIKE: ALCAUDÓN
  WEAK SIGNAL: SEÑAL DÉBIL

  # Stage 1
  Outer Beacon: Baliza Exterior
  Fly close. Fire fast.: Vuela cerca. Dispara rápido.
  "{move}: move      {fire}: fire": "{move}: moverse      {fire}: disparar"
  "A hit frees its pair: fly close to fire fast":
    "Cada impacto libera su par: acércate y dispararás más rápido"
  Close kills charge the warp drive:
    Los derribos de cerca cargan el motor warp
  "Drive full? {warp}: climb, for speed and score":
    "¿Motor lleno? {warp}: más velocidad y más puntos"
  Hold {focus} and fire to lodge. Let go on gold:
    Mantén {focus} y dispara para clavar. Suelta cuando se doren
  Gold pairs cut all that they cross:
    Los pares dorados cortan todo lo que cruzan
  Recall through bullets to turn them into medals:
    Recoge a través de las balas para volverlas medallas
  Green couriers lend a round to your plain slots:
    Los correos verdes prestan munición a tus ranuras normales
  The drive leaks, and only plain fire charges it:
    El motor pierde carga, y solo el disparo normal lo llena
  Hold {focus} to slow down. Only the bright dot can be hit:
    Mantén {focus} para ir despacio. Solo el punto brillante es vulnerable
  "In trouble? {drop}: drop out, and clear the bullets":
    "¿En apuros? {drop}: un frenazo borra las balas"
  Shoot the snuffers off the beacons:
    Quita a tiros los apagavelas de las balizas
  "Drive full at warp 4? {warp}: overdrive":
    "¿Motor lleno en warp\_4? {warp}: sobrecarga"
  The Armoury is a weapons factory that nobody switched off. We sent Shrike to do it. Now we're sending you.:
    El Arsenal es una fábrica de armas que nadie apagó. Enviamos a Alcaudón a hacerlo. Ahora te toca a ti.
  It put out our beacons last night. Without them, Shrike cannot find the way home.:
    Anoche apagó nuestras balizas. Sin ellas, Alcaudón no encontrará el camino a casa.
  Plain shots will stick in that silk. Lodge your pairs, and tear them out.:
    Los disparos normales se pegan a esa seda. Clava tus pares y arráncalos.
  "Good morning. Item: one ship, small. Please remain still for collection.":
    "Buenos días. Artículo: una nave, pequeña. No se mueva hasta su retirada, por favor."
  That is our lighthouse. Get that thing off it.:
    Ese faro es nuestro. Quítale esa cosa de encima.
  ...saw a light... is that... keep them lit...:
    …vi una luz… ¿eso es…? …que no se apaguen…
  The Gatekeeper: El Guardián
  The Toll: El tañido
  Portcullis: Rastrillo
  Daybreak: Amanecer
  This gate is for deliveries. There is no gate for returns.:
    Esta puerta es para entregas. No hay puerta para devoluciones.
  The gate is open. We'll leave the lights on for you.:
    La puerta está abierta. Te dejaremos las luces encendidas.
  Moth: Polilla
  The Cocoon: El Capullo de Seda
  The Trawler: El Arrastrero
  The Lighthouse: El Faro

  # Stage 2
  The Rings: Los Anillos
  Everything here breaks into something else.:
    Aquí todo se rompe en otra cosa.
  Those rings were twice as wide before the Armoury began to mine them.:
    Esos anillos eran el doble de anchos antes de que el Arsenal los explotara.
  "Received: ice, nine billion tonnes. Expected shortly: one small ship.":
    "Recibido: hielo, nueve mil millones de toneladas. Próxima entrega: una nave pequeña."
  No way round. Lodge in the big ones, and recall to cut a lane.:
    No hay rodeo posible. Clava en las grandes y recoge para abrirte paso.
  Shrike to anyone. It counts things. It has counted m...:
    Aquí Alcaudón, a quien me oiga. Lo cuenta todo. Ya me ha cont…
  The Quarry: La Cantera
  Core Sample: Sondeo
  Cut to Size: Corte a medida
  Teeth of the Sun: Dientes del sol
  Unsorted material in the workings. You will be crushed, washed and graded.:
    Material sin clasificar en la mina. Será usted triturado, lavado y cribado.
  That ore was going somewhere. Follow the carts.:
    Ese mineral iba a alguna parte. Sigue las vagonetas.
  Picker: Recolector
  Borer: Barrena
  Sawyer: Aserrador
  Ore Tug: Remolcador minero
  The Dredger: La Draga
  Claimed Berg: Témpano marcado
  Shepherd Moon: Luna pastora

  # Stage 3
  The Yard: El Astillero
  One battleship, almost finished.: Un acorazado, casi terminado.
  So this is where the rings went. Who is it building them for?:
    Así que aquí acabaron los anillos. ¿Para quién construye todo esto?
  That is not the dock. That is one ship.:
    Eso no es el muelle. Es una sola nave.
  "Item: one bridge. Crew lost: none. Crew required: none.":
    "Artículo: un puente de mando. Tripulación perdida: ninguna. Tripulación necesaria: ninguna."
  Hooded guns in the trench. Bank your shots off the plates.:
    Cañones cubiertos en la zanja. Haz rebotar tus disparos en las placas.
  ...lens. The LENS. Watch the bow!:
    …lente. La LENTE. ¡Ojo con la proa!
  "Item: one lens, ground for eleven years. Please do not breathe on it.":
    "Artículo: una lente, pulida durante once años. No le eche el aliento, por favor."
  The Prism: El Prisma
  Angle of Incidence: Ángulo de incidencia
  Burning Glass: Lente ardiente
  Spectrum: Espectro
  Crystal Lattice: Red cristalina
  The casing is off. Cut through it while it hangs.:
    Ya no tiene carcasa. Córtalo mientras esté quieto.
  One battleship, written off. It will be added to your account.:
    Un acorazado, dado de baja. Se cargará en su cuenta.
  Rivet: Remache
  Welder: Soldador
  Girder Tug: Portavigas
  Main Battery: Batería principal
  Silo: Silo
  The Bridge: El Puente
  Casemate: Casamata
  Turnstile: Torniquete

  # Stage 4
  Event Horizon: Horizonte de Sucesos
  Nothing here flies straight.: Aquí nada vuela recto.
  A hole bends bullets, and your pairs on their way home:
    Un agujero negro curva las balas, y tus pares al volver
  Hunters behind! Lodge, fly past your pairs, and recall them through the pack:
    ¡Cazadores detrás! Clava, adelanta a tus pares y recoge a través de la jauría
  That spark is the short way to the Armoury. Go round it, not in.:
    Esa chispa es el atajo al Arsenal. Rodéala, no entres.
  Contacts astern, closing fast. That lantern was a dinner bell.:
    Contactos a popa, y se acercan rápido. Ese farol era la llamada a cenar.
  "Item: forty ships, mislaid. They are still falling.":
    "Artículo: cuarenta naves, extraviadas. Aún siguen cayendo."
  That is not a wreck. Wrecks do not turn round.:
    Eso no son restos. Los restos no se dan la vuelta.
  The Leviathan: El Leviatán
  World Serpent: Serpiente del mundo
  Maelstrom: Vorágine
  Breach: Embestida
  Not Even Light: Ni siquiera la luz
  It is going to dive. Keep out of the marked lane!:
    Va a zambullirse. ¡Sal de la franja marcada!
  You came out the far side. Nothing comes out the far side.:
    Has salido por el otro lado. Nada sale por el otro lado.
  Fry: Alevín
  Medusa: Medusa
  Gulper Eel: Pez pelícano
  Nautilus: Nautilo
  Manta: Manta
  The Angler: El Pez Linterna
  Hunter: Cazador
  Lost Wasp: Avispa perdida
  Lost Anvil: Yunque perdido

  # Stage 5
  The Armoury: El Arsenal
  It has every torpedo ever made, but yours.:
    Tiene todos los torpedos del mundo, menos los tuyos.
  Break the lock before the door reaches you:
    Rompe el cerrojo antes de que te alcance la puerta
  "Welcome. Goods inward: one ship, used. Please do not touch the doors.":
    "Le damos la bienvenida. Entrada: una nave, usada. No toque las puertas, por favor."
  Your ship has been graded as scrap. There is no need to thank us.:
    Su nave ha sido clasificada como chatarra. No hace falta que nos dé las gracias.
  It took my pairs, one by one, and gave me a receipt. Hold on to yours.:
    Me quitó los pares, uno a uno, y me dio un recibo. No sueltes los tuyos.
  "Notice to visitors: your ammunition is now our ammunition.":
    "Aviso a los visitantes: su munición es ahora nuestra munición."
  That is no corridor ahead of you. The whole Armoury is a gun.:
    Eso de delante no es un pasillo. El Arsenal entero es un cañón.
  The Revolver: El Revólver
  Six Chambers: Seis recámaras
  Fan the Hammer: Tiro en abanico
  Requisition: Requisa
  Down the Barrel: Cañón adentro
  Last Round: La última bala
  It is loose, and you are both in the barrel. Go!:
    Se ha soltado, y tú también estás en el cañón. ¡Corre!
  Final audit. You may keep one.: Inventario final. Puede quedarse con uno.
  "Stock: nil. Correction. One item remains.":
    "Existencias: cero. Corrección. Queda un artículo."
  Blast Door: Puerta blindada
  Cog: Engranaje
  Press: Prensa
  Crucible: Crisol
  Grab: Pinza
  The Stoker: El Fogonero
  Feed Belt: Canana
  Dreadnought: Acorazado

  # The last fight
  The Long Way Home: El largo regreso
  One ship is still out.: Aún falta una nave.
  "The Armoury is dark. Come home. Wait: why do I read two of you?":
    "El Arsenal se ha apagado. Vuelve a casa. Espera: ¿por qué te veo dos veces?"
  It left a claw in my controls. I cannot let go of the trigger. Shoot it off me.:
    Me dejó una garra en los mandos. No puedo soltar el gatillo. Quítamela a tiros.
  Four Pairs: Cuatro pares
  Lodge and Recall: Clavar y recoger
  Warp Four: Warp cuatro
  The Claw: La Garra
  I have four pairs, same as you. Count them. Then come in close.:
    Tengo cuatro pares, igual que tú. Cuéntalos. Y luego acércate.
  It watched you fly. You know what the lines mean. Get off them!:
    Te ha visto volar. Ya sabes qué son esas líneas. ¡Apártate!
  Shrike is climbing, and headed straight for us. Stay with that ship.:
    Alcaudón sube de warp y viene directo hacia nosotros. No pierdas esa nave.
  I can see home from here. The claw is cracking. Do not stop.:
    Ya veo nuestra casa. La garra se agrieta. No pares.
  Last item. Not to be removed from the premises.:
    Último artículo. Prohibido sacarlo del recinto.
  It is off. Engines are dead. Is that your pair in my wing? Leave it there.:
    Se ha soltado. No tengo motores. ¿Ese par en mi ala es tuyo? Déjalo ahí.
  Spent Chamber: Recámara vacía

  # The endings
  Far behind, the Revolver clicks on an empty chamber.:
    Muy atrás, el Revólver percute en una recámara vacía.
  It had every torpedo ever made. You had a handful.:
    Tenía todos los torpedos del mundo. Tú, un puñado.
  But yours came back.: Pero los tuyos volvían.
  One by one the beacons light the long way home.:
    Una a una, las balizas alumbran el largo regreso.
  But back in the wreck, something is still calling.:
    Pero allá, entre los restos, algo sigue llamando.
  It has your ship's voice.: Tiene la voz de tu nave.
  A SIGNAL REMAINS: QUEDA UNA SEÑAL
  Fly all five stages with no continue, and bring it home.:
    Supera las cinco etapas sin continuar y tráela a casa.
  One pair is still out. You do not let go of it.:
    Aún queda un par fuera. No lo sueltas.
  "The Quartermaster's last entry reads: one ship, returned.":
    "El último apunte del Intendente dice: una nave, devuelta."
  On the carrier, they clear the deck for two.:
    En el portanaves despejan la cubierta para dos.
  THE END: FIN
  All that we send out comes home.: Todo lo que enviamos vuelve a casa.

  # Score attack
  The Drift: La Deriva
  Two minutes. Stay close and keep the chain.:
    Dos minutos. No te alejes y mantén la cadena.

  # Missions
  Bare Knuckle: A puño limpio
  Beat the Burr at warp 4, with no lodging and no drop-out. Stay close, or the drive runs dry.:
    "Vence al Abrojo en warp\_4, sin clavar y sin frenazos. No te alejes o el motor se vaciará."
  The Burr: El Abrojo
  Thorns: Espinas
  Big Catch: Pesca mayor
  Only your best single recall counts. Lodge, wait for the thick of the ring, and pull through it.:
    Solo cuenta tu mejor recogida. Clava, espera a lo más denso del anillo y tira a través de él.
  Depth Charge: Carga de fondo
  Mine blows up as it is recalled, and takes the bullets round it. Lay it where they are thickest.:
    La Mina estalla al recogerla y se lleva las balas cercanas. Ponla donde haya más.
  Escape Hatch: Vía de escape
  You have four drop-outs and no gun. Each bullet that one clears is points, so press {drop} late.:
    Tienes cuatro frenazos y ningún arma. Cada bala borrada da puntos, así que apura antes de pulsar {drop}.
  First Catch: Primera captura
  "Hold {focus} and fire. When your pairs turn gold, let go: each bullet in their way is a medal.":
    "Mantén {focus} y dispara. Cuando tus pares se doren, suelta: cada bala en su camino es una medalla."
  Full House: Póquer
  "Only a x8 recall counts: all four pairs gold at once. Let go the moment that the last one turns.":
    "Solo cuentan las recogidas ×8: los cuatro pares dorados a la vez. Suelta en cuanto se dore el último."
  Full Speed: A toda máquina
  Reach warp 4. Close fire fills the drive, and {warp} climbs each time that it is full.:
    "Llega a warp\_4. Disparar de cerca llena el motor; cada vez que se llene, sube con {warp}."
  Lightning: Relámpago
  Arc jumps on to two more enemies. Fire into the thick of each swarm.:
    El Rayo salta a otros dos enemigos. Dispara al centro de cada enjambre.
  Long Shot: Tiro lejano
  Slug hits harder the further it has flown. Hang back, and pick off twelve snipers between their beams.:
    Cuanto más vuela el Obús, más daña. Quédate atrás y abate a doce francotiradores entre sus rayos.
  Looking Glass: El espejo
  A mirror answers every hit, unless you are right beneath it. Break as many as you can.:
    Un espejo responde a cada impacto, salvo que estés justo debajo. Rompe todos los que puedas.
  Needle's Eye: Ojo de aguja
  No torpedoes, and no way out. Only the bright dot in your ship can be hit. Last as long as you can.:
    Sin torpedos y sin salida. Solo el punto brillante de tu nave es vulnerable. Aguanta cuanto puedas.
  The drive is full. Press {warp}, lodge all eight pairs, and recall at x32 before it runs out.:
    El motor está lleno. Pulsa {warp}, clava los ocho pares y recoge a ×32 antes de que se agote.
  Patience: Paciencia
  Beat the Tollman with no shot fired unfocused. Drill it, and tear out when your pairs are gold.:
    Vence al Cobrador sin un solo disparo normal. Taládralo y arranca tus pares cuando se doren.
  The Tollman: El Cobrador
  Dues: Peaje
  Point Blank: A quemarropa
  Only kills at close range count. Fly right up under each turret before you finish it.:
    Solo cuentan los derribos de cerca. Ponte justo debajo de cada torreta antes de rematarla.
  Redline: Zona roja
  Stay at warp 4 for as long as you can. The drive leaks, and only close fire tops it up.:
    "Aguanta en warp\_4 cuanto puedas. El motor pierde carga y solo se rellena disparando de cerca."
  Rockfall: Derrumbe
  Every rock breaks into three. Break them high, and sweep up the pieces.:
    Cada roca se parte en tres. Rómpelas arriba y barre los pedazos.
  Sandbags: Parapeto
  Ward stops bullets while it is lodged, and keeps them as medals. Hide behind it, then cash in.:
    Clavada, la Égida detiene balas y las guarda como medallas. Cúbrete tras ella y luego cobra.
  Shield Wall: Muro de escudos
  A shield holds each pair that hits it, and a recall cuts straight through. Break twelve.:
    Un escudo retiene cada par que lo golpea, pero una recogida lo atraviesa. Rompe doce.
  Skewer: Brocheta
  Pierce goes through two enemies and on. Line up under each snake, and take sixty.:
    La Lanza atraviesa a dos enemigos y sigue. Alinéate bajo cada serpiente y derriba sesenta.
  Target Practice: Tiro al blanco
  Shoot down forty darts, as fast as you can. Meet them high up, and your pairs are back sooner.:
    Derriba cuarenta dardos lo antes posible. Sal a su encuentro y tus pares volverán antes.
  Two Pairs Only: Solo dos pares
  The Anvil has two pairs, and a miss leaves it half armed. Bring down eight gunships, nose to nose.:
    El Yunque tiene dos pares, y un fallo lo deja a medio armar. Derriba ocho cañoneras, cara a cara.
  Unbroken: Sin pausa
  Build the longest chain. It halves after a second and a half with no hit, so leave something to shoot.:
    Logra la cadena más larga. Baja a la mitad tras segundo y medio sin acertar, así que deja algún blanco.
  Undertow: Resaca
  Wells bend your torpedoes away from the easy prey. Use all that you know, and score.:
    Los pozos desvían tus torpedos de las presas fáciles. Usa todo lo que sabes y puntúa.
  Wide Net: Red barredera
  The Wasp lodges six pairs, far out, in a wide fan. Stay low and trawl the whole sky.:
    La Avispa clava seis pares, lejos y en abanico. Quédate abajo y barre todo el cielo.

  # The names of waves, in Practice
  First contact: Primer contacto
  Fly close: Acércate
  Charge the drive: Carga el motor
  First climb: Primera subida
  Arrowheads: Puntas de flecha
  First gunship: Primera cañonera
  Pierce delivery: Entrega de Lanzas
  Columns: Columnas
  Divers: En picado
  Beacon light: Luz de baliza
  Picket line: Línea de vigías
  Loop the loop: Rizar el rizo
  Ribbons: Cintas
  Crossfire: Fuego cruzado
  Carousel: Carrusel
  Honour guard: Guardia de honor
  Before the gate: Ante la puerta
  Loose stones: Piedras sueltas
  Scree: Pedregal
  First spinner: Primera peonza
  Pierce refill: Más Lanzas
  Ore convoy: Convoy minero
  Minefield: Campo de minas
  Prospectors: Buscadores
  Dredger: Draga
  Ring gap: Hueco del anillo
  Hailstorm: Granizada
  The boulder: El peñasco
  Avalanche: Avalancha
  Shepherd moons: Lunas pastoras
  Seek delivery: Entrega de Sabuesos
  Grindstones: Muelas
  Cross stitch: Punto de cruz
  Sluice: Esclusa
  Claim jumpers: Usurpadores
  Pit head: Bocamina
  Welding sparks: Chispas
  Shield drill: Ensayo de escudos
  Rivet guns: Remachadoras
  Tea break: Hora del café
  Sight lines: Líneas de tiro
  Phalanx: Falange
  Assembly line: Línea de montaje
  Dry dock: Dique seco
  Cat's cradle: Juego de cordel
  Hall of mirrors: Sala de espejos
  Conveyor: Cinta sin fin
  Bodyguards: Escoltas
  Spare parts: Repuestos
  Launch day: Botadura
  The turnstile: El torniquete
  Clean room: Sala limpia
  First well: Primer pozo
  Hatchlings: Crías
  Slingshot: Honda
  Slack water: Aguas quietas
  Ouroboros: Uróboros
  Accretion: Acreción
  Tidal race: Marea viva
  The orrery: El planetario
  Lagrange point: Punto de Lagrange
  The scent: El rastro
  Binary: Estrella doble
  The pack: La jauría
  Caduceus: Caduceo
  Ghost fleet: Flota fantasma
  Last light: Última luz
  Redshift: Corrimiento al rojo
  Spaghetti: Espaguetis
  The nest: El nido
  Something stirs: Algo se mueve
  Hangar doors: Puertas del hangar
  Scramble: Despegue urgente
  Gun deck: Cubierta artillada
  Powder room: Santabárbara
  Proving ground: Campo de pruebas
  Sister ships: Naves gemelas
  Sick bay: Enfermería
  Ammunition belt: Cinta de munición
  Firing squad: Pelotón de tiro
  Slag chute: Tolva de escoria
  The dreadnought: El acorazado
  General quarters: Zafarrancho
  Full broadside: Andanada
  The breech: La culata
  Wreckage: Restos
  Overtaken: Adelantamiento
  Starting grid: Parrilla de salida
  Gravel: Grava
  Double loop: Doble rizo
  Serpentine: Serpentina
  Shooting gallery: Caseta de tiro
  Ferris wheel: Noria
  Mine harvest: Cosecha de minas
  Hall of glass: Sala de cristal
  Big game: Caza mayor
  Cloudburst: Aguacero
  Heavy metal: Metal pesado
  Pinwheels: Molinillos
  Viper pit: Nido de víboras
  Stampede: Estampida
  Flagships: Naves insignia
  Mother lode: Veta madre
  Braid: Trenza
  Revolving door: Puerta giratoria
  Switchback: Zigzag
  Clockwork: Relojería
  Meteor shower: Lluvia de meteoros
  Jackpot: Premio gordo
  Photo finish: Foto de llegada

  # More of the cast, in the closing credits
  Courier: Correo
  Dart: Dardo
  Ice: Hielo
  Rock: Roca
  Turret: Torreta
  Weaver: Tejedor

  # Classic
  Five Stars: Cinco Estrellas
  Channels 3 to 7. Press F1 and count them.:
    Canales del 3 al 7. Pulsa F1 y cuéntalos.
  A twin that misses flies on, and keeps its channel:
    El gemelo que falla sigue volando y ocupa su canal
  "Close kills fill the drive.\n{warp}: climb      {drop}: drop out":
    "Derriba de cerca y llena el motor.\n{warp}: subir      {drop}: frenazo"
  Four Torpedoes: Cuatro Torpedos
  Two pairs. Make both twins count.:
    Dos pares. Que acierten ambos gemelos.
  Five stars made the sky, and four torpedoes won the war.:
    Cinco estrellas hicieron el cielo, y cuatro torpedos ganaron la guerra.
  Take a channel, use it, give it back.:
    Toma un canal, úsalo, devuélvelo.
  Single file: En fila india
  Both barrels: Dos cañones
  Slow march: Paso lento
  Two step: Pasodoble
  Hawks: Gavilanes
  Old gunship: Vieja cañonera
  Light rain: Llovizna
  Quick march: Paso ligero
  Old escort: Vieja escolta
  Pincers: Tenaza
  Old guard: Vieja guardia
  Old gate guns: "Vieja puerta: cañones"
  Old gate rings: "Vieja puerta: anillos"
  Old gate flower: "Vieja puerta: flor"
  Classic dart: Dardo clásico
  Classic diver: Bombardero clásico
  Classic gunship: Cañonera clásica
  Classic turret: Torreta clásica
  Classic weaver: Tejedor clásico

  # The mods that come with the game
  Five stars and four torpedoes at an old arcade pace, in every mode. The Classic mode brings it by itself.:
    Cinco estrellas y cuatro torpedos a ritmo de vieja recreativa, en todos los modos. El modo Clásico lo activa por sí solo.
  Paper: Papel
  The ships and the first stage's fleet, folded from paper. It changes no score.:
    Las naves y la flota de la primera etapa, en papiroflexia. No cambia los puntos.
  The Warden: El Alcaide
  A new enemy, boss and stage, in a mode of their own.:
    Un enemigo, un jefe y una etapa nuevos, en un modo propio.
  Warp & Weft: Warp & Weft
  Moths are in the quilt. Stitch them with your needles, then pull the thread. It is a mode in the hangar.:
    Hay polillas en la colcha. Cóselas con tus agujas y tira del hilo. Es un modo del hangar, en inglés.
