# Russian. This is a machine translation, made by a language model, and no native speaker has
# checked it. To correct it, edit this file and run `warpmag check`; see docs/languages.md.
#
# Это машинный перевод: его сделала языковая модель, и носитель языка его не проверял.
# Чтобы исправить, измените этот файл и запустите «warpmag check»; подробнее в docs/languages.md.
#
# The game and the Quartermaster, a polite machine, say "вы". Control and Shrike say "ты".
# In double quotes, \_ is a space at which a line never breaks.
# These terms are the same throughout:
#
#   magazine    обойма                  drive       привод
#   pair        пара                    climb       разгон
#   slot        слот                    overdrive   форсаж
#   round       снаряд                  drop out    сброс
#   bullet      пуля                    chain       серия
#   focus       фокус                   kill        сбито
#   lodge       вонзить                 continue    продолжение
#   recall      вернуть, возврат        run         вылет
#   medal       медаль                  stage       этап
#   close fire  огонь в упор            phase       фаза
#   warp        варп                    assisted    с поддержкой

language:
  name: Русский
  notice: Машинный перевод, носителем не проверен. Его можно исправить в text/ru.yaml.

plural:
  one: "*1 not *11"
  few: "*2 *3 *4 not *12 *13 *14"

format:
  version: 2
  thousands: "\_"
  number: "{number}"
  percent: "{number}%"
  times: ×{number}
  fps: "{number}\_к/с"
  seconds: "{whole},{fraction}\_с"
  clock: "{minutes}:{seconds}"
  date: "{day}.{month}.{year}"
  of: "{number} / {count}"
  ahead: +{number}
  behind: -{number}
  list: "{before}, {item}"

difficulty:
  easy: Легко
  normal: Средне
  hard: Трудно

keys:
  arrows: Стрелки
  stick: Стик
  none: нет
  mouse: Мышь
  left_button: ЛКМ
  right_button: ПКМ
  middle_button: СКМ
  wheel: Колесо

key_name:
  space: Пробел
  return: Enter
  escape: Esc
  tab: Tab
  backspace: Backspace
  delete: Delete
  insert: Insert
  home: Home
  end: End
  pageup: PageUp
  pagedown: PageDown
  capslock: CapsLock
  up: Вверх
  down: Вниз
  left: Влево
  right: Вправо
  left shift: L-Shift
  right shift: R-Shift
  left ctrl: L-Ctrl
  right ctrl: R-Ctrl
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
  d-pad up: D-pad вверх
  d-pad down: D-pad вниз
  d-pad left: D-pad влево
  d-pad right: D-pad вправо
  stick up: Стик вверх
  stick down: Стик вниз
  stick left: Стик влево
  stick right: Стик вправо
  stick 2 up: Стик 2 вверх
  stick 2 down: Стик 2 вниз
  stick 2 left: Стик 2 влево
  stick 2 right: Стик 2 вправо
  left shoulder: Бампер L
  right shoulder: Бампер R
  left trigger: Курок L
  right trigger: Курок R
  left click: Нажать стик
  right click: Нажать стик 2
  minus: Минус
  plus: Плюс

action:
  left: Влево
  right: Вправо
  up: Вверх
  down: Вниз
  fire: Огонь
  focus: Фокус
  warp: Разгон
  drop: Сброс
  rewind: Перемотка
  pause: Пауза

hud:
  score: СЧЁТ
  best: РЕКОРД
  chain: СЕРИЯ
  ships: КОРАБЛИ
  drive: ВАРП-ПРИВОД
  warp: ВАРП {level}
  climb: "{key}: разгон до варпа {level}"
  start_overdrive: "{key}: ФОРСАЖ"
  overdrive: ФОРСАЖ
  low: "Утечка: бейте в упор!"
  top_speed: Предельная скорость
  charging: Заряжается огнём в упор
  drop: "{key}: сброс"
  drop_once: "{key}: сброс (один раз)"
  no_drop: Сбросов не осталось
  stage: Этап {number}
  boss: БОСС
  phase: Фаза {number} из {count}
  par: Норма {seconds}
  past_par: "Сверх нормы: медали {percent}%"
  radio: СВЯЗЬ
  controls: УПРАВЛЕНИЕ
  move: Полёт
  fire: Огонь
  focus: Фокус
  climb_short: Разгон
  drop_short: Сброс
  magazine: ОБОЙМА ТОРПЕД
  player: И{number}
  lodge: "{key}: вонзить. Отпустить: возврат."
  medals: Медали
  in_flight: "В полёте: {count}"
  lodge_locked: В этой миссии вонзать нельзя.
  climb_locked: В этой миссии нет разгона
  this_run: ЭТОТ ВЫЛЕТ
  to_beat: СОПЕРНИКИ
  you: Вы
  ghost: Против рекорда
  lessons: УРОКИ
  skip_keys: "Enter: пропустить"
  skip_pad: "{back}: пропустить"

coach:
  move: Летите
  close: Бейте в упор
  hold: Держите обе
  wait: Не отпускайте
  let_go: Отпускайте!
  press: Жмите!
  call: "{key}: {words}"

measure:
  score: Счёт
  kills: Сбито
  close_kills: Сбито в упор
  best_chain: Макс. серия
  bosses: Боссы
  lodges: Вонзено пар
  medals: Медали
  recalls: Возвраты
  full_recalls: Полные возвраты
  best_recall: Медали за один возврат
  climbs: Разгоны
  drops: Сбросы
  overdrives: Форсажи
  distance: Дистанция
  ticks: Время жизни
  top_warp_ticks: Время на высшем варпе

goal:
  count: "{what}"
  race: "{what}: {number}, на время"
  locked: "Запрещено: {item}"
  plain_fire: огонь без фокуса
  focus: фокус
  climb: разгон
  drop: сброс

points:
  kills: Сбито ({kills})
  medals: Медали ({medals})
  bonus: Бонусы
  warp: Варп (в среднем {whole},{fraction})

grade:
  d: D
  c: C
  b: B
  a: A
  s: S

tip:
  recall: Больше всего очков приносят медали. Держите {focus}, стреляйте и отпустите, когда пары станут золотыми.
  medals: Дождитесь, пока все пары станут золотыми, и встаньте так, чтобы на их пути было больше пуль.
  close: "Подлетайте ближе: так вы стреляете чаще и заряжаете варп-привод."
  climb: Каждый уровень варпа умножает очки. Зарядите привод огнём в упор и нажмите {warp}.
  hold_warp: "Держите варп выше: привод теряет заряд, так что между возвратами бейте в упор."
  drop: С кораблём теряется весь варп. {drop} спасёт его даже сразу после попадания.
  perfect: Чисто, быстро и прибыльно. Попробуйте сложность повыше или другой корабль.

chart:
  this_run: Этот вылет
  best: Прежний рекорд
  death: Потеря
  warp: Варп

rival:
  novice: Новичок (бот)
  regular: Бывалый (бот)
  ace: Ас (бот)

tag:
  training: ОБУЧЕНИЕ
  rewinding: ПЕРЕМОТКА
  autopilot: АВТОПИЛОТ
  practice: ТРЕНИРОВКА
  assisted: С ПОДДЕРЖКОЙ
  modded: С МОДАМИ
  replay: ПОВТОР
  replay_assisted: ПОВТОР, ПОДДЕРЖ.

banner:
  stage: ЭТАП {number}
  last_fight: ПОСЛЕДНИЙ БОЙ
  mission: МИССИЯ
  phase: ФАЗА {number}
  last_phase: ПОСЛЕДНЯЯ ФАЗА
  warning: ТРЕВОГА
  clear: ЭТАП ПРОЙДЕН
  escaped: БОСС УШЁЛ
  medals: Медали
  best_chain: Макс. серия
  deaths: Потери
  flawless: Бонус без потерь
  bonus: Бонус

choice:
  title: ВЫБЕРИТЕ СНАРЯД
  take: Влетите в карточку
  dock: Испытайте и зависните над слотом, чтобы зарядить
  slot: Слот {number}
  hint: В упор чаще бьют первые слоты. Мощь умножает урон и медали.

menu:
  back: Назад
  "on": Вкл.
  "off": Выкл.
  one: Первый
  two: Второй
  one_player: 1 игрок
  two_players: 2 игрока
  hangar: Ангар
  training: Учебный полёт
  training_help: Минута уроков в вашем темпе. Можно пропустить в любой момент.
  mode: Режим
  difficulty: Сложность
  players: Игроки
  options: Настройки
  how_to_play: Как играть
  retry: Заново
  keys: "Enter: {action}"
  keys_and_back: "Enter: {action}      Esc: назад"
  pad: "{a}: {action}"
  pad_and_back: "{a}: {action}      {b}: назад"
  choose: выбрать

title:
  name: Warp Magazine
  play: Играть
  missions: Миссии
  practice: Тренировка
  scores: Рекорды
  replays: Повторы
  mods: Моды
  credits: Авторы
  quit: Выход

pause:
  title: ПАУЗА
  resume: Продолжить
  retry_keys: То же делает R.
  retry_pad: То же делает {y}.
  skip: Пропустить обучение
  ends_run: Вылет закончится. Всё заработанное сохранится.
  workbench: Мастерская
  workbench_help: Инструменты для создания модов (F2). Вылет станет тренировкой.
  close_workbench: Закрыть мастерскую
  quit: В главное меню
  quit_help: Набранный счёт сохранится.

ending:
  time_up: ВРЕМЯ ВЫШЛО
  all_clear: ИГРА ПРОЙДЕНА
  game_over: ИГРА ОКОНЧЕНА
  score: Счёт
  complete: МИССИЯ ВЫПОЛНЕНА
  failed: МИССИЯ ПРОВАЛЕНА
  no_trophy: ПОКА БЕЗ НАГРАДЫ
  assisted: "{what} (с поддержкой)"
  unfinished: Не завершено
  caption: "{mode}   {difficulty}   {ship}"
  caption_seed: "{mode}   {difficulty}   {ship}   Сид {seed}"
  caption_day: "{mode}   {date}   {difficulty}   {ship}"
  new_best: Новый рекорд!
  next:
    one: "{name} впереди на {points} очко"
    few: "{name} впереди на {points} очка"
    other: "{name} впереди на {points} очков"
  for_bronze: "Для бронзы нужно: {result}"
  for_silver: "Для серебра нужно: {result}"
  for_gold: "Для золота нужно: {result}"
  retry_keys: или R
  retry_pad: или {y}
  next_mission: Следующая миссия
  ask_name: Рекорд! Ваше имя?
  ask_name_help: Имя спрашивают один раз. Новые рекорды сохранятся под ним же.
  kills: Сбито
  continue: Продолжить
  continue_help: Счёт обнулится; лучший результат вылета сохранится.
  continues_left:
    one: ещё {count} раз
    few: ещё {count} раза
    other: ещё {count} раз
  sign: Подписать рекорд
  sign_help: Он уже сохранён; изменится только имя.
  rank: "{rank}-е место: {name}"
  leave: Главное меню
  your_flight: ВАШ ВЫЛЕТ
  recalls: Возвраты
  continues: Продолжения
  skip: "Enter: далее     Esc: пропустить"
  skip_pad: "{a}: далее     {b}: пропустить"

name:
  title: ВАШЕ ИМЯ
  name: Имя
  typed: "{name}_"
  composing: "{name}[{letters}]"
  letters: АБВГДЕЁЖЗИЙКЛМНОПРСТУФХЦЧШЩЪЫЬЭЮЯабвгдеёжзийклмнопрстуфхцчшщъыьэюяABCDEFGHIJKLMNOPQRSTUVWXYZ0123456789 .-
  done: Готово
  with_keys: Введите имя и нажмите Enter.
  with_pad: "Вверх, вниз: буква. Вправо: добавить. Влево: стереть."

hangar:
  title: АНГАР
  ship: Корабль
  one_ship: У этого режима свой корабль.
  speed: Скорость
  power: Мощь
  reach: Дальность
  easy: Пули реже и медленнее, кораблей больше. Очков меньше.
  normal: Игра, какой она задумана.
  hard: Огонь плотнее и быстрее, а значит, больше медалей. Очков больше.
  about_players: Корабли и варп-привод общие. Второй игрок берёт геймпад или клавиши, показанные в игре.
  seed: Сид
  seed_help: Тот же сид даёт те же волны. Введите число или выберите стрелками.
  random_seed: Случайный
  flying: Автопилоты ещё в полёте…
  new_keys: Впервые? Нажмите T. Всего минута.
  new_pad: Впервые? Нажмите {y}. Всего минута.
  launch: ВЗЛЁТ
  go: взлёт

missions:
  title: МИССИИ
  go: в бой
  time: Время
  best: "Рекорд: {result}"
  best_assisted: "Рекорд: {result}, с поддержкой"

practice:
  title: ТРЕНИРОВКА
  stage: Этап
  step: Волна
  wave: ВОЛНА {number}
  phase: БОСС, ФАЗА {number}
  unbeaten: Ещё не пройдено
  slot: Обойма
  slot_help: Здесь выберите слот, а ниже — его снаряд.
  round: Снаряд в слоте {number}
  warp: Уровень варпа
  lives: Корабли
  start: В БОЙ
  about: Тренировка не идёт в рекорды, зато есть перемотка.
  locked: Дойдите сюда в игре, чтобы открыть тренировку.

scores:
  title: РЕКОРДЫ
  table: Таблица
  table_help: У каждой версии игры, набора модов и вылета дня своя таблица.
  table_number: Таблица {number} из {count}
  this_game: Эта версия
  first_release: Первая версия
  earlier_game: Прежняя версия
  with_these_mods: С этими модами
  with_mods: "С модами: {mods}"
  day: "{date}"
  reached: Прогресс
  date: Дата
  stage: Этап {stage}
  stage_cleared: Этап {stage}, пройден
  stage_assisted: Этап {stage}, с поддержкой
  stage_both: Этап {stage}, пройден, поддержка
  go: смотреть
  watch_rival: Этот счёт набрал автопилот по тем же правилам, что и вы. Выберите, чтобы посмотреть.
  watch: Выберите рекорд, чтобы посмотреть вылет.

replays:
  title: ПОВТОРЫ
  last: Последний вылет
  mission: Ваш рекорд в этой миссии
  detail: "{date}   {mode}, {difficulty}"
  drop: Чтобы посмотреть другой повтор, перетащите его файл в это окно.

watch:
  paused: Пауза
  keys: "Пробел: пауза   Влево, вправо: перемотка   Вверх, вниз: скорость   , .: шаг   Esc: назад"
  pad: "{a}: пауза   Влево, вправо: перемотка   Вверх, вниз: скорость   Бамперы: шаг   {b}: назад"

mods:
  title: МОДЫ
  "on": Вкл. ({place})
  by_flag: Вкл. через --mod
  about: "Моды складываются: если два меняют одно и то же, побеждает больший номер."
  needed: Нужен
  order: Влево и вправо меняют порядок. При конфликте побеждает больший номер.
  toggle: вкл. или выкл.
  earlier: Раньше
  later: Позже
  author: "Автор: {value}"
  version: Версия {value}
  licence: "Лицензия: {value}"
  needs: "Требует: {value}"
  file: "Папка или zip: {value}"
  conflicts: КОНФЛИКТЫ
  wins: "Перекрывает мод {mod}: {what}"
  wins_more: "Перекрывает мод {mod}: {what} и ещё {more}"
  loses: "Уступает моду {mod}: {what}"
  loses_more: "Уступает моду {mod}: {what} и ещё {more}"
  problems: "ПРОБЛЕМЫ: {number}"
  no_problems: ПРОБЛЕМ НЕ НАЙДЕНО
  add_title: ДОБАВИТЬ МОД
  name_taken: Другой мод с именем {mod} уже установлен.
  keep_old: Оставить прежний
  keep_both: Оставить оба
  keep_both_help: К имени нового добавится номер.
  replace: Заменить
  replace_help: Прежний будет удалён навсегда.
  add: "Чтобы добавить мод, перетащите его zip или папку в это окно или положите в mods/ здесь:"
  user_folder: папка пользователя

options:
  title: НАСТРОЙКИ
  controls: Управление
  display: Экран
  sound: Звук
  accessibility: Доступность
  language: Язык
  system: Система ({language})

controls:
  title: УПРАВЛЕНИЕ
  bindings: Клавиши и кнопки
  dead_zone: Мёртвая зона
  dead_zone_help: Увеличьте, если корабль движется сам по себе.
  rumble: Вибрация
  mouse: Управление мышью
  mouse_help: Корабль летит за курсором. ЛКМ — огонь, ПКМ — фокус, СКМ — сброс, колесо — разгон.

bindings:
  title: КЛАВИШИ И КНОПКИ
  player: Игрок
  device: Устройство
  keyboard: Клавиатура
  pad: Геймпад
  new: При назначении
  new_help: До трёх на действие. Выберите действие ниже и нажмите клавишу или кнопку.
  joins: Добавить к прежним
  replaces: Заменить прежние
  conflict: "Занято: «{action}» игрока {player}"
  reset: Вернуть всё по умолчанию
  press_key: Нажмите клавишу.
  press_button: Нажмите кнопку или отклоните стик.
  cancel: Щелчок мышью — отмена.

display:
  title: ЭКРАН
  fullscreen: Полный экран
  fullscreen_help: То же делают F11 и Alt+Enter. F12 — снимок экрана.
  vsync: Верт. синхронизация
  vsync_help: Убирает разрывы кадра, если есть видеокарта. На скорость не влияет.
  interpolate: Плавное движение
  interpolate_help: Плавно при любой частоте экрана. Без этого задержка чуть меньше.
  show_fps: Частота кадров
  rotate: Поворот
  rotate_help: Поворачивает картинку для монитора, стоящего на боку.
  upright: Нет
  clockwise: 90° вправо
  anticlockwise: 90° влево

sound:
  title: ЗВУК
  music: Музыка
  effects: Эффекты
  mute: Без звука

accessibility:
  title: ДОСТУПНОСТЬ
  game_speed: Скорость игры
  game_speed_help: Счёт замедленной игры сохранится с пометкой «с поддержкой».
  rewind: Перемотка
  rewind_help: Держите перемотку, чтобы вернуться назад до 30 секунд. Счёт получит пометку.
  auto_fire: Автоогонь
  focus_toggle: Фокус без удержания
  flash: Вспышки
  shake: Тряска
  streaks: Шлейфы звёзд
  high_contrast: Контрастные пули
  high_contrast_help: Каждая на чёрной подложке.

help:
  title: КАК ИГРАТЬ
  idea: Тема
  next: далее
  rewind: Перемотка в тренировке
  overlay: Заглянуть в движок

credits:
  title: АВТОРЫ
  game: Код, графика, музыка и звук
  game_by: Участники проекта Warp Magazine
  licence: Лицензия
  licence_name: MIT
  engine: Устройство движка
  engine_by: Класс CCAnimeEngine, Arcade Village Blog
  magazine: Устройство обоймы
  magazine_by: Sprite Magazine Object, Robert Wingate
  typeface: Шрифт Play
  typeface_by: Jonas Hecksher, SIL Open Font License
  fallback: Шрифт Noto Sans CJK
  fallback_by: Adobe и Google, SIL Open Font License
  freetype: FreeType
  freetype_by: The FreeType Team, FreeType License
  sdl: SDL2, SDL2_image, SDL2_mixer, SDL2_ttf
  sdl_by: Sam Lantinga и другие, лицензия zlib
  yaml: LibYAML
  yaml_by: Kirill Simonov и другие, лицензия MIT
  expat: Expat
  expat_by: James Clark и другие, лицензия MIT
  zip: libzip
  zip_by: Dieter Baron и Thomas Klausner, лицензия BSD
  zlib: zlib
  zlib_by: Jean-loup Gailly и Mark Adler, лицензия zlib
  tracker: libxmp
  tracker_by: Claudio Matsuoka и другие, GNU LGPL

workbench:
  title: МАСТЕРСКАЯ (F2)
  tick: такт {number}
  hit_boxes: Хитбоксы и пути
  invincible: Неуязвимость
  restart: Волну заново
  skip: Сменить волну
  loop: Зациклить волну
  speed: Скорость
  hold: Стоп, один такт
  autopilot: Автопилот
  trails: Следы
  pattern: Сменить узор
  rank: Ранг
  waves: Назад к волнам
  range: Испытать узор
  bullets:
    one: "{number} пуля"
    few: "{number} пули"
    other: "{number} пуль"
  "on": вкл.
  "off": выкл.
  full: ×1
  held: стоп

notice:
  saved: "Сохранено: {path}"
  mod_added: Мод {mod} добавлен.
  mod_is_on: Мод {mod} уже включён.
  too_many_mods: "Включить нельзя. Предел числа модов: {mods}, длины пути в байтах: {bytes}."
  phase_best: "Новый рекорд в фазе «{phase}»: {result}"
  slow: Игра идёт медленно, поэтому счёт получит пометку «с поддержкой».
  more_problems: Есть и другие; warpmag check покажет все.

message:
  warning: "предупреждение: {what}"
  not_written: "не удаётся записать: {cause}"
  not_read: "не удаётся прочитать: {cause}"
  no_folder: "не удаётся создать папку: {cause}"
  denied: нет доступа
  disk_full: на диске нет места
  read_only: диск доступен только для чтения
  nowhere_to_save: нет папки для сохранения, поэтому рекорды и настройки не сохранятся; укажите её через --user-dir
  locked: эту папку заблокировала другая копия игры; работа продолжится без блокировки
  newer: файл из более новой версии; он останется как есть, и в него ничего не запишется
  unreadable: файл не читается; он останется как есть, и в него ничего не запишется
  damaged: файл повреждён ({cause}), и отложить его не удалось, поэтому он не будет сохраняться
  damaged_restored: файл был повреждён ({cause}); он сохранён как {file}, используется последняя целая копия
  damaged_reset: файл был повреждён ({cause}); он сохранён как {file}, используются значения по умолчанию
  missing: файла не было, поэтому используется последняя целая копия; чтобы начать заново, удалите и {file}
  not_a_replay: это не повтор Warp Magazine
  replay_cut: "повтор обрезан или повреждён: он кончается слишком рано"
  replay_altered: "повтор повреждён или изменён: контрольная сумма не совпадает"
  replay_lacks_mod: записан с модом «{mod}», который не установлен, поэтому нет его картинок и звуков; установите его или укажите через --mod
  silent: "нет устройства, поэтому игра идёт без звука: {cause}"
  no_gpu: "отрисовка программная, так как видеокарта недоступна: {cause}"
  unknown_pad: раскладка этого джойстика неизвестна, и он не используется; добавьте его в gamecontrollerdb.txt в папке пользователя

page:
  play: Играть
  open: Открыть повтор или мод
  download: Скачать повтор
  fullscreen: Полный экран
  saved: Ваши повторы и снимки экрана
  none_saved: Пока ничего нет. После каждого вылета остаётся повтор.
  close: Закрыть
  thanks: Спасибо за игру.
  graphics_lost: Браузер отключил графику. Ваш вылет сохранён.
  stopped: "Игра остановилась: {cause}"
  cannot_start: "Игра не запускается: {cause}. Нужен браузер 2023 года или новее."
  retrying: "Не удалось загрузить {file}: {cause}. Пробуем снова…"
  cannot_open: "Не удаётся открыть {file}: {cause}."
  server_answered: сервер ответил {status}
  no_connection: сбой соединения
  too_large: "файл больше предела в {size}\_МиБ"
  unexpected: это не тот файл, что ожидался; если игра обновилась, перезагрузите страницу
  other_host: ссылка может указывать только на файл с того же сервера, что и игра
  unreadable: Не удаётся прочитать {file}. Если это папка мода, сначала упакуйте её в zip.
  unknown_option: Параметра «{name}» из ссылки здесь нет, поэтому он пропущен.
  storage_full: Хранилище браузера заполнено. Играть можно, но настройки, рекорды и повторы не сохранятся.
  storage_blocked: Хранилище браузера заблокировано. Играть можно, но настройки, рекорды и повторы не сохранятся.

# The words in data/, each under its English text.
data:
  # Modes
  Campaign: Кампания
  Five stages and five bosses, from the Outer Beacon to the Armoury.:
    Пять этапов и пять боссов, от Дальнего маяка до Арсенала.
  Score attack: Охота за очками
  Two minutes. The faster you clear a wave, the sooner the next one comes.:
    Две минуты. Чем быстрее разбита волна, тем раньше придёт следующая.
  Daily run: Вылет дня
  Endless, with the same waves for everyone today. A new day begins at midnight UTC.:
    Бесконечный режим, волны сегодня у всех одни. День меняется в полночь UTC.
  Endless: Без конца
  Waves drawn by the seed, a boss after every eight, and always faster.:
    Волны зависят от сида, после каждых восьми — босс, и всё быстрее.
  Classic: Классика
  Five stars, four torpedoes, 25 ticks a second. The magazines at their smallest.:
    Пять звёзд, четыре торпеды, 25 тактов в секунду. Обоймы — меньше некуда.
  Hangar: Ангар

  # Ships
  Kestrel: Кречет
  Four pairs. At home at any range.:
    Четыре пары. Хорош на любой дистанции.
  Anvil: Наковальня
  Two heavy pairs, slow and wide. It fights nose to nose, and its drop-out clears the field.:
    Две тяжёлые пары, медленные и широкие. Бьётся лоб в лоб, а сброс очищает всё поле.
  Wasp: Оса
  Six light pairs, fast and far-reaching. Its recall is a wide fan, and its drop-out small.:
    Шесть лёгких пар, быстрых и дальнобойных. Возврат широким веером, но сброс слабый.

  # Rounds. A name has room for about eight letters, or four Japanese characters.
  Photon: Фотон
  The plain round.: Обычный снаряд.
  Cutter: Резак
  Hits hard at short range. Drills three times as fast.:
    Силён вблизи. Сверлит втрое быстрее.
  Burst: Фугас
  Hurts all that is near, even as it drills and cuts.:
    Ранит всех рядом, даже когда сверлит и режет.
  Arc: Дуга
  Lightning jumps on to two more enemies.:
    Молния бьёт ещё двух врагов.
  Pierce: Копьё
  Passes through two enemies, and lodges far out.:
    Пробивает двух врагов и вонзается вдали.
  Ricochet: Рикошет
  Bounces from enemy to enemy. Weaves on its way home.:
    Скачет от врага к врагу. Назад летит змейкой.
  Fork: Вилка
  Opens as it flies, and sweeps a wide lane home.:
    Расходится в полёте и метёт широкую полосу.
  Seek: Ищейка
  Steers to an enemy, to hit it or to lodge in it.:
    Сама находит врага, чтобы ударить или вонзиться.
  Slug: Ядро
  Hits harder the further it has flown. Sweeps wide.:
    Чем дальше летит, тем сильнее бьёт. Широкий охват.
  Mine: Мина
  Blows up as it is recalled, taking the bullets round it.:
    Взрывается при возврате и забирает пули вокруг.
  Ward: Заслон
  Stops bullets while lodged, and keeps them as medals.:
    Вонзившись, ловит пули и копит их как медали.

  # How to play
  How to play: Как играть
  Fire close: Огонь в упор
  A pair of torpedoes is free again as soon as it hits. So the closer you fly, the faster you fire.:
    Пара торпед снова готова, как только попадёт. Чем ближе вы к врагу, тем чаще стреляете.
  Lodge: Вонзить
  Fire with {focus} held, and your pairs stay out, drilling. You are unarmed while they ripen to gold.:
    "Стреляйте, держа {focus}: пары вонзятся и начнут сверлить. Пока они наливаются золотом, вы безоружны."
  Recall: Возврат
  Let go of {focus}. Gold pairs turn every bullet on their way home into a medal, worth up to x8.:
    Отпустите {focus}. Золотые пары превратят все пули на обратном пути в медали ценой до ×8.
  Climb: Разгон
  Close fire fills the warp drive. Each level multiplies your points, speeds the enemy up, and leaks.:
    Огонь в упор заряжает варп-привод. Каждый уровень умножает очки, ускоряет врагов и тратит заряд.
  Drop out: Сброс
  Spend a warp level to clear the bullets round you. It even undoes a hit, if you are quick.:
    Потратьте уровень варпа, чтобы убрать пули вокруг. Если успеть, это даже отменит попадание.
  Overdrive: Форсаж
  At warp 4, climb once more with a full drive. You get twice the pairs, and medals of up to x32.:
    "На варпе\_4 с полным приводом разгонитесь ещё раз. Пар станет вдвое больше, а медали — до ×32."

  # The training flight
  Training flight: Учебный полёт
  Flight School: Лётная школа
  Nothing can hurt you here.: Здесь вам ничто не грозит.
  Move: Полёт
  Move with {move}: "{move}: полёт"
  "Hold {fire} and fly close.\nThe closer, the faster you fire.":
    "Держите {fire} и подлетайте.\nЧем ближе, тем чаще огонь."
  "Hold {focus} as you fire:\nyour torpedoes lodge.":
    "Стреляйте, держа {focus}:\nторпеды вонзятся."
  "When all four are gold, let go.\nBullets turn into medals!":
    "Все четыре золотые? Отпустите.\nПули станут медалями!"
  "Close fire fills the drive.\nThen {warp} climbs: more points.":
    "Огонь в упор заряжает привод.\nЗатем {warp}: разгон и больше очков."
  "In trouble? {drop} drops out of warp\nand clears the bullets.":
    "Прижали? {drop} сбросит варп\nи уберёт пули."
  That is all of it. Good hunting!: Вот и всё. Удачной охоты!

  # The radio's voices
  CONTROL: ЦЕНТР
  QUARTERMASTER: ИНТЕНДАНТ
  SHRIKE: ШРАЙК
  WEAK SIGNAL: ПОМЕХИ

  # Stage 1
  Outer Beacon: Дальний маяк
  Fly close. Fire fast.: Ближе к цели — чаще огонь.
  "{move}: move      {fire}: fire": "{move}: полёт      {fire}: огонь"
  "A hit frees its pair: fly close to fire fast":
    "Попадание освобождает пару: чем ближе, тем чаще огонь"
  Close kills charge the warp drive:
    Сбивайте в упор, чтобы зарядить варп-привод
  "Drive full? {warp}: climb, for speed and score":
    "Привод полон? {warp}: разгон ради скорости и очков"
  Hold {focus} and fire to lodge. Let go on gold:
    Стреляйте, держа {focus}, чтобы вонзить. На золоте отпустите
  Gold pairs cut all that they cross:
    Золотые пары режут всё на своём пути
  Recall through bullets to turn them into medals:
    Верните пары сквозь пули, и те станут медалями
  Green couriers lend a round to your plain slots:
    Зелёные курьеры дают снаряды для обычных слотов
  The drive leaks, and only plain fire charges it:
    Привод теряет заряд, а заряжает его лишь обычный огонь
  Hold {focus} to slow down. Only the bright dot can be hit:
    Держите {focus}, чтобы замедлиться. Уязвима лишь яркая точка
  "In trouble? {drop}: drop out, and clear the bullets":
    "Прижали? {drop}: сброс уберёт пули"
  Shoot the snuffers off the beacons:
    Сбейте гасильщиков с маяков
  "Drive full at warp 4? {warp}: overdrive":
    "Привод полон на варпе\_4? {warp}: форсаж"
  The Armoury is a weapons factory that nobody switched off. We sent Shrike to do it. Now we're sending you.:
    Арсенал — оружейный завод, который забыли выключить. Мы послали туда Шрайка. Теперь твой черёд.
  It put out our beacons last night. Without them, Shrike cannot find the way home.:
    Ночью он погасил наши маяки. Без них Шрайку не найти дорогу домой.
  Plain shots will stick in that silk. Lodge your pairs, and tear them out.:
    Обычные выстрелы увязнут в этом шёлке. Вонзи пары и выдерни их.
  "Good morning. Item: one ship, small. Please remain still for collection.":
    "Доброе утро. Позиция: корабль малый, одна штука. Просьба не двигаться до изъятия."
  That is our lighthouse. Get that thing off it.:
    Это наш маяк. Сними с него эту дрянь.
  ...saw a light... is that... keep them lit...:
    …вижу свет… это же… не дайте им погаснуть…
  The Gatekeeper: Привратник
  The Toll: Набат
  Portcullis: Решётка
  Daybreak: Рассвет
  This gate is for deliveries. There is no gate for returns.:
    Эти ворота для поставок. Ворот для возврата не предусмотрено.
  The gate is open. We'll leave the lights on for you.:
    Ворота открыты. Мы оставим для тебя свет.
  Moth: Мотылёк
  The Cocoon: Кокон
  The Trawler: Траулер
  The Lighthouse: Маяк

  # Stage 2
  The Rings: Кольца
  Everything here breaks into something else.:
    Здесь всё дробится на что-то ещё.
  Those rings were twice as wide before the Armoury began to mine them.:
    Эти кольца были вдвое шире, пока Арсенал не начал их разрабатывать.
  "Received: ice, nine billion tonnes. Expected shortly: one small ship.":
    "Принято: лёд, девять миллиардов тонн. Ожидается: один малый корабль."
  No way round. Lodge in the big ones, and recall to cut a lane.:
    Не обойти. Вонзай в крупные и возвратом прорубай проход.
  Shrike to anyone. It counts things. It has counted m...:
    Шрайк — всем, кто слышит. Он всё считает. Он сосчитал и м…
  The Quarry: Камнедробилка
  Core Sample: Проба грунта
  Cut to Size: Резка в размер
  Teeth of the Sun: Зубья солнца
  Unsorted material in the workings. You will be crushed, washed and graded.:
    В забое несортированный материал. Вас раздробят, промоют и отсортируют.
  That ore was going somewhere. Follow the carts.:
    Эту руду куда-то везли. Следуй за вагонетками.
  Picker: Сборщик
  Borer: Бур
  Sawyer: Пильщик
  Ore Tug: Рудовоз
  The Dredger: Драга
  Claimed Berg: Меченый айсберг
  Shepherd Moon: Спутник-пастух

  # Stage 3
  The Yard: Верфь
  One battleship, almost finished.: Один линкор, почти готовый.
  So this is where the rings went. Who is it building them for?:
    Так вот куда ушли кольца. Для кого он всё это строит?
  That is not the dock. That is one ship.:
    Это не док. Это один корабль.
  "Item: one bridge. Crew lost: none. Crew required: none.":
    "Позиция: мостик, одна штука. Потери экипажа: нет. Потребность в экипаже: нет."
  Hooded guns in the trench. Bank your shots off the plates.:
    В траншее орудия под козырьками. Бей рикошетом от плит.
  ...lens. The LENS. Watch the bow!:
    …линза. ЛИНЗА. Берегись, она на носу линкора!
  "Item: one lens, ground for eleven years. Please do not breathe on it.":
    "Позиция: линза, одиннадцать лет шлифовки. Просьба на неё не дышать."
  The Prism: Призма
  Angle of Incidence: Угол падения
  Burning Glass: Жгучее стекло
  Spectrum: Спектр
  Crystal Lattice: Решётка кристалла
  The casing is off. Cut through it while it hangs.:
    Кожух сорван. Режь, пока она висит.
  One battleship, written off. It will be added to your account.:
    Один линкор списан. Стоимость будет включена в ваш счёт.
  Rivet: Заклёпка
  Welder: Сварщик
  Girder Tug: Балковоз
  Main Battery: Главный калибр
  Silo: Шахта
  The Bridge: Мостик
  Casemate: Каземат
  Turnstile: Турникет

  # Stage 4
  Event Horizon: Горизонт событий
  Nothing here flies straight.: Здесь ничто не летит прямо.
  A hole bends bullets, and your pairs on their way home:
    Чёрная дыра отклоняет пули и ваши пары при возврате
  Hunters behind! Lodge, fly past your pairs, and recall them through the pack:
    Охотники сзади! Вонзите пары, обгоните их и верните сквозь стаю
  That spark is the short way to the Armoury. Go round it, not in.:
    Эта искра — короткий путь к Арсеналу. Иди в обход, а не внутрь.
  Contacts astern, closing fast. That lantern was a dinner bell.:
    Цели за кормой, быстро сближаются. Этот фонарь звал к обеду.
  "Item: forty ships, mislaid. They are still falling.":
    "Позиция: сорок кораблей, утеряны. Падают до сих пор."
  That is not a wreck. Wrecks do not turn round.:
    Это не обломки. Обломки не оборачиваются.
  The Leviathan: Левиафан
  World Serpent: Мировой змей
  Maelstrom: Водоворот
  Breach: Бросок из бездны
  Not Even Light: Даже свет
  It is going to dive. Keep out of the marked lane!:
    Сейчас нырнёт. Уйди с отмеченной полосы!
  You came out the far side. Nothing comes out the far side.:
    Ты на той стороне. Оттуда ещё ничто не выходило.
  Fry: Малёк
  Medusa: Медуза
  Gulper Eel: Большерот
  Nautilus: Наутилус
  Manta: Манта
  The Angler: Удильщик
  Hunter: Охотник
  Lost Wasp: Пропавшая «Оса»
  Lost Anvil: Пропавшая «Наковальня»

  # Stage 5
  The Armoury: Арсенал
  It has every torpedo ever made, but yours.:
    Здесь все торпеды на свете, кроме ваших.
  Break the lock before the door reaches you:
    Разбейте замок, пока дверь не дошла до вас
  "Welcome. Goods inward: one ship, used. Please do not touch the doors.":
    "Добро пожаловать. Приход: один корабль, б/у. Просьба не прислоняться к дверям."
  Your ship has been graded as scrap. There is no need to thank us.:
    Ваш корабль признан металлоломом. Благодарить не нужно.
  It took my pairs, one by one, and gave me a receipt. Hold on to yours.:
    Он забрал мои пары, одну за другой, и выдал квитанцию. Береги свои.
  "Notice to visitors: your ammunition is now our ammunition.":
    "К сведению посетителей: ваши боеприпасы теперь наши боеприпасы."
  That is no corridor ahead of you. The whole Armoury is a gun.:
    Впереди не коридор. Весь Арсенал — это пушка.
  The Revolver: Револьвер
  Six Chambers: Шесть камор
  Fan the Hammer: Веером от бедра
  Requisition: Реквизиция
  Down the Barrel: По стволу
  Last Round: Последний патрон
  It is loose, and you are both in the barrel. Go!:
    Он сорвался, и вы оба в стволе. Вперёд!
  Final audit. You may keep one.: Итоговая ревизия. Одну можете оставить себе.
  "Stock: nil. Correction. One item remains.":
    "Остаток: ноль. Поправка. Осталась одна позиция."
  Blast Door: Бронедверь
  Cog: Шестерня
  Press: Пресс
  Crucible: Тигель
  Grab: Захват
  The Stoker: Кочегар
  Feed Belt: Патронная лента
  Dreadnought: Дредноут

  # The last fight
  The Long Way Home: Долгий путь домой
  One ship is still out.: Один корабль ещё не вернулся.
  "The Armoury is dark. Come home. Wait: why do I read two of you?":
    "Арсенал погас. Возвращайся. Стоп: почему у меня две твои отметки?"
  It left a claw in my controls. I cannot let go of the trigger. Shoot it off me.:
    Он оставил коготь в моём штурвале. Не могу отпустить гашетку. Сбей его с меня.
  Four Pairs: Четыре пары
  Lodge and Recall: Вонзить и вернуть
  Warp Four: Варп четыре
  The Claw: Коготь
  I have four pairs, same as you. Count them. Then come in close.:
    У меня четыре пары, как у тебя. Считай их. Потом подходи вплотную.
  It watched you fly. You know what the lines mean. Get off them!:
    Он видел, как ты летаешь. Ты знаешь, что это за линии. Уйди с них!
  Shrike is climbing, and headed straight for us. Stay with that ship.:
    Шрайк разгоняется и идёт прямо на нас. Не отставай.
  I can see home from here. The claw is cracking. Do not stop.:
    Отсюда уже видно дом. Коготь трещит. Не останавливайся.
  Last item. Not to be removed from the premises.:
    Последняя позиция. Вынос с территории запрещён.
  It is off. Engines are dead. Is that your pair in my wing? Leave it there.:
    Отцепился. Двигатели мертвы. Это твоя пара у меня в крыле? Не вынимай.
  Spent Chamber: Пустая камора

  # The endings
  Far behind, the Revolver clicks on an empty chamber.:
    Далеко позади Револьвер щёлкает вхолостую.
  It had every torpedo ever made. You had a handful.:
    У него были все торпеды на свете. У вас — горстка.
  But yours came back.: Но ваши возвращались.
  One by one the beacons light the long way home.:
    Один за другим маяки освещают долгий путь домой.
  But back in the wreck, something is still calling.:
    Но там, среди обломков, что-то всё ещё зовёт.
  It has your ship's voice.: Голосом вашего корабля.
  A SIGNAL REMAINS: СИГНАЛ НЕ УМОЛК
  Fly all five stages with no continue, and bring it home.:
    Пройдите все пять этапов без продолжений и верните его домой.
  One pair is still out. You do not let go of it.:
    Одна пара ещё не вернулась. Вы её не отпускаете.
  "The Quartermaster's last entry reads: one ship, returned.":
    "Последняя запись Интенданта: «Один корабль, возвращён»."
  On the carrier, they clear the deck for two.:
    На авианосце готовят палубу для двоих.
  THE END: КОНЕЦ
  All that we send out comes home.: Всё, что мы отпускаем, возвращается домой.

  # Score attack
  The Drift: Дрейф
  Two minutes. Stay close and keep the chain.:
    Две минуты. Держитесь ближе и не рвите серию.

  # Missions
  Bare Knuckle: Голыми руками
  Beat the Burr at warp 4, with no lodging and no drop-out. Stay close, or the drive runs dry.:
    "Победите Репей на варпе\_4, не вонзая пар и без сброса. Держитесь рядом, иначе привод иссякнет."
  The Burr: Репей
  Thorns: Колючки
  Big Catch: Большой улов
  Only your best single recall counts. Lodge, wait for the thick of the ring, and pull through it.:
    В зачёт идёт лишь лучший возврат. Вонзите пары, дождитесь гущи кольца и тяните сквозь неё.
  Depth Charge: Глубинная бомба
  Mine blows up as it is recalled, and takes the bullets round it. Lay it where they are thickest.:
    Мина взрывается при возврате и забирает пули вокруг. Ставьте её в самую гущу.
  Escape Hatch: Аварийный люк
  You have four drop-outs and no gun. Each bullet that one clears is points, so press {drop} late.:
    У вас четыре сброса и нет оружия. Каждая убранная пуля даёт очки, так что жмите {drop} попозже.
  First Catch: Первый улов
  "Hold {focus} and fire. When your pairs turn gold, let go: each bullet in their way is a medal.":
    "Стреляйте, держа {focus}. Когда пары станут золотыми, отпустите: каждая пуля на их пути — медаль."
  Full House: Каре
  "Only a x8 recall counts: all four pairs gold at once. Let go the moment that the last one turns.":
    "В зачёт идёт лишь возврат ×8: все четыре пары золотые. Отпускайте, как только созреет последняя."
  Full Speed: Полный вперёд
  Reach warp 4. Close fire fills the drive, and {warp} climbs each time that it is full.:
    "Достигните варпа\_4. Огонь в упор заряжает привод; как только он полон, жмите {warp}."
  Lightning: Молния
  Arc jumps on to two more enemies. Fire into the thick of each swarm.:
    Дуга перескакивает ещё на двух врагов. Бейте в гущу каждого роя.
  Long Shot: Дальний выстрел
  Slug hits harder the further it has flown. Hang back, and pick off twelve snipers between their beams.:
    Чем дальше летит Ядро, тем сильнее бьёт. Держитесь позади и снимите двенадцать снайперов меж их лучей.
  Looking Glass: Зазеркалье
  A mirror answers every hit, unless you are right beneath it. Break as many as you can.:
    Зеркало отвечает на каждое попадание, если вы не прямо под ним. Разбейте как можно больше.
  Needle's Eye: Игольное ушко
  No torpedoes, and no way out. Only the bright dot in your ship can be hit. Last as long as you can.:
    Ни торпед, ни выхода. Уязвима лишь яркая точка на корабле. Продержитесь как можно дольше.
  The drive is full. Press {warp}, lodge all eight pairs, and recall at x32 before it runs out.:
    Привод полон. Нажмите {warp}, вонзите все восемь пар и верните их с ×32, пока идёт форсаж.
  Patience: Терпение
  Beat the Tollman with no shot fired unfocused. Drill it, and tear out when your pairs are gold.:
    Победите Мытаря, стреляя только с фокусом. Сверлите его и выдёргивайте пары, когда они золотые.
  The Tollman: Мытарь
  Dues: Пошлина
  Point Blank: В упор
  Only kills at close range count. Fly right up under each turret before you finish it.:
    В зачёт идут лишь сбитые в упор. Подлетайте под самую турель, прежде чем добить её.
  Redline: На пределе
  Stay at warp 4 for as long as you can. The drive leaks, and only close fire tops it up.:
    "Удержите варп\_4 как можно дольше. Привод теряет заряд, и пополняет его лишь огонь в упор."
  Rockfall: Камнепад
  Every rock breaks into three. Break them high, and sweep up the pieces.:
    Каждый камень колется на три. Разбивайте их повыше и сметайте осколки.
  Sandbags: Бруствер
  Ward stops bullets while it is lodged, and keeps them as medals. Hide behind it, then cash in.:
    Вонзившись, Заслон ловит пули и копит их как медали. Укройтесь за ним, а потом заберите своё.
  Shield Wall: Стена щитов
  A shield holds each pair that hits it, and a recall cuts straight through. Break twelve.:
    Щит держит каждую попавшую в него пару, а возврат режет насквозь. Разбейте двенадцать.
  Skewer: Шампур
  Pierce goes through two enemies and on. Line up under each snake, and take sixty.:
    Копьё пробивает двух врагов и летит дальше. Вставайте под каждую змею и сбейте шестьдесят целей.
  Target Practice: Стрельбище
  Shoot down forty darts, as fast as you can. Meet them high up, and your pairs are back sooner.:
    Сбейте сорок дротиков как можно быстрее. Встречайте их повыше, и пары вернутся раньше.
  Two Pairs Only: Всего две пары
  The Anvil has two pairs, and a miss leaves it half armed. Bring down eight gunships, nose to nose.:
    У «Наковальни» две пары, и промах отнимает половину оружия. Сбейте восемь канонерок лоб в лоб.
  Unbroken: Без обрыва
  Build the longest chain. It halves after a second and a half with no hit, so leave something to shoot.:
    Наберите самую длинную серию. Полторы секунды без попаданий делят её пополам, так что берегите цели.
  Undertow: Омут
  Wells bend your torpedoes away from the easy prey. Use all that you know, and score.:
    Воронки уводят торпеды от лёгкой добычи. Примените всё, что умеете, и набирайте очки.
  Wide Net: Широкий невод
  The Wasp lodges six pairs, far out, in a wide fan. Stay low and trawl the whole sky.:
    «Оса» вонзает шесть пар далеко и широким веером. Держитесь внизу и тральте всё небо.

  # The names of waves, in Practice
  First contact: Первый контакт
  Fly close: На сближение
  Charge the drive: Зарядка привода
  First climb: Первый разгон
  Arrowheads: Наконечники
  First gunship: Первая канонерка
  Pierce delivery: Доставка Копий
  Columns: Колонны
  Divers: Пикировщики
  Beacon light: Свет маяка
  Picket line: Дозор
  Loop the loop: Мёртвая петля
  Ribbons: Ленты
  Crossfire: Перекрёстный огонь
  Carousel: Карусель
  Honour guard: Почётный караул
  Before the gate: У ворот
  Loose stones: Россыпь
  Scree: Осыпь
  First spinner: Первый волчок
  Pierce refill: Запас Копий
  Ore convoy: Караван с рудой
  Minefield: Минное поле
  Prospectors: Старатели
  Dredger: Драга
  Ring gap: Щель в кольцах
  Hailstorm: Град
  The boulder: Глыба
  Avalanche: Лавина
  Shepherd moons: Спутники-пастухи
  Seek delivery: Доставка Ищеек
  Grindstones: Жернова
  Cross stitch: Вышивка крестом
  Sluice: Промывка
  Claim jumpers: Захватчики
  Pit head: Устье шахты
  Welding sparks: Искры сварки
  Shield drill: Учения со щитами
  Rivet guns: Клепальщики
  Tea break: Перерыв на чай
  Sight lines: Линии прицела
  Phalanx: Фаланга
  Assembly line: Сборочная линия
  Dry dock: Сухой док
  Cat's cradle: Игра в верёвочку
  Hall of mirrors: Зеркальный зал
  Conveyor: Конвейер
  Bodyguards: Телохранители
  Spare parts: Запчасти
  Launch day: Спуск со стапеля
  The turnstile: Турникет
  Clean room: Чистая комната
  First well: Первая воронка
  Hatchlings: Выводок
  Slingshot: Праща
  Slack water: Затишье
  Ouroboros: Уроборос
  Accretion: Аккреция
  Tidal race: Прилив
  The orrery: Планетарий
  Lagrange point: Точка Лагранжа
  The scent: След
  Binary: Двойная звезда
  The pack: Стая
  Caduceus: Кадуцей
  Ghost fleet: Флот-призрак
  Last light: Последний свет
  Redshift: Красное смещение
  Spaghetti: Спагетти
  The nest: Гнездо
  Something stirs: Что-то шевелится
  Hangar doors: Ворота ангара
  Scramble: Взлёт по тревоге
  Gun deck: Орудийная палуба
  Powder room: Пороховой погреб
  Proving ground: Полигон
  Sister ships: Корабли-близнецы
  Sick bay: Лазарет
  Ammunition belt: Патронная лента
  Firing squad: Расстрельный взвод
  Slag chute: Шлакосброс
  The dreadnought: Дредноут
  General quarters: Боевая тревога
  Full broadside: Бортовой залп
  The breech: Казённик
  Wreckage: Обломки
  Overtaken: Обгон
  Starting grid: На старт
  Gravel: Гравий
  Double loop: Двойная петля
  Serpentine: Серпантин
  Shooting gallery: Тир
  Ferris wheel: Колесо обозрения
  Mine harvest: Урожай мин
  Hall of glass: Стеклянный зал
  Big game: Крупная дичь
  Cloudburst: Ливень
  Heavy metal: Тяжёлый металл
  Pinwheels: Вертушки
  Viper pit: Змеиная яма
  Stampede: Табун
  Flagships: Флагманы
  Mother lode: Золотая жила
  Braid: Коса
  Revolving door: Дверь-вертушка
  Switchback: Зигзаг
  Clockwork: Часовой механизм
  Meteor shower: Звездопад
  Jackpot: Джекпот
  Photo finish: Фотофиниш

  # More of the cast, in the closing credits
  Courier: Курьер
  Dart: Дротик
  Ice: Лёд
  Rock: Камень
  Turret: Турель
  Weaver: Ткач

  # Classic
  Five Stars: Пять звёзд
  Channels 3 to 7. Press F1 and count them.:
    Каналы с 3-го по 7-й. Нажмите F1 и сосчитайте.
  A twin that misses flies on, and keeps its channel:
    Промахнувшаяся торпеда летит дальше и занимает свой канал
  "Close kills fill the drive.\n{warp}: climb      {drop}: drop out":
    "Сбивайте в упор ради заряда.\n{warp}: разгон      {drop}: сброс"
  Four Torpedoes: Четыре торпеды
  Two pairs. Make both twins count.:
    Две пары. Попадайте обеими торпедами.
  Five stars made the sky, and four torpedoes won the war.:
    Пять звёзд составили небо, а четыре торпеды выиграли войну.
  Take a channel, use it, give it back.:
    Возьми канал, используй, верни.
  Single file: Гуськом
  Both barrels: Дуплет
  Slow march: Тихий шаг
  Two step: Тустеп
  Hawks: Ястребы
  Old gunship: Старая канонерка
  Light rain: Морось
  Quick march: Скорый шаг
  Old escort: Старый эскорт
  Pincers: Клещи
  Old guard: Старая гвардия
  Old gate guns: "Старые ворота: пушки"
  Old gate rings: "Старые ворота: кольца"
  Old gate flower: "Старые ворота: цветок"
  Classic dart: Старый дротик
  Classic diver: Старый пикировщик
  Classic gunship: Старая канонерка
  Classic turret: Старая турель
  Classic weaver: Старый ткач

  # The mods that come with the game
  Five stars and four torpedoes at an old arcade pace, in every mode. The Classic mode brings it by itself.:
    Пять звёзд и четыре торпеды в темпе старых автоматов, во всех режимах. Режим «Классика» включает этот мод сам.
  Paper: Бумага
  The ships and the first stage's fleet, folded from paper. It changes no score.:
    Корабли и флот первого этапа, сложенные из бумаги. На счёт не влияет.
  The Warden: Надзиратель
  A new enemy, boss and stage, in a mode of their own.:
    Новые враг, босс и этап в отдельном режиме.
  Warp & Weft: Warp & Weft
  Moths are in the quilt. Stitch them with your needles, then pull the thread. It is a mode in the hangar.:
    В одеяле завелась моль. Прошейте её иглами и потяните за нить. Это режим в ангаре, на английском.
