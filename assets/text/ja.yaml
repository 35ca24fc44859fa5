# Japanese. This is a machine translation, made by a language model, and no native speaker has
# checked it. To correct it, edit this file and run `warpmag check`; see docs/languages.md.
#
# これは言語モデルによる機械翻訳で、ネイティブの確認は受けていません。
# 修正するには、このファイルを編集して warpmag check を実行します。詳しくは docs/languages.md へ。
#
# Menus are polite, and prompts plain. The Quartermaster, a polite machine, speaks as a shop does.
# A line may break between any two characters; \n in double quotes chooses the place.
# These terms are the same throughout:
#
#   magazine    マガジン                drive       ドライブ
#   pair        ペア                    climb       加速
#   slot        スロット                overdrive   オーバードライブ
#   round       弾頭                    drop out    ワープアウト
#   bullet      敵弾                    chain       チェイン
#   focus       低速                    kill        撃破
#   lodge       設置                    continue    コンティニュー
#   recall      回収                    run         プレイ
#   medal       メダル                  stage       ステージ
#   close fire  接近ショット            phase       フェーズ
#   warp        ワープ                  assisted    アシストあり

language:
  name: 日本語
  notice: 機械翻訳です（ネイティブ未確認）。text/ja.yamlで修正できます。

format:
  version: 2
  thousands: ","
  number: "{number}"
  percent: "{number}%"
  times: ×{number}
  fps: "{number} fps"
  seconds: "{whole}.{fraction}秒"
  clock: "{minutes}:{seconds}"
  date: "{year}/{month}/{day}"
  of: "{number} / {count}"
  ahead: +{number}
  behind: -{number}
  list: "{before}、{item}"

difficulty:
  easy: イージー
  normal: ノーマル
  hard: ハード

keys:
  arrows: 方向キー
  stick: スティック
  none: なし
  mouse: マウス
  left_button: 左クリック
  right_button: 右クリック
  middle_button: 中クリック
  wheel: ホイール

key_name:
  space: スペース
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
  up: 上
  down: 下
  left: 左
  right: 右
  left shift: 左Shift
  right shift: 右Shift
  left ctrl: 左Ctrl
  right ctrl: 右Ctrl
  left alt: 左Alt
  right alt: 右Alt
  left gui: 左Win
  right gui: 右Win
  keypad 0: テンキー0
  keypad 1: テンキー1
  keypad 2: テンキー2
  keypad 3: テンキー3
  keypad 4: テンキー4
  keypad 5: テンキー5
  keypad 6: テンキー6
  keypad 7: テンキー7
  keypad 8: テンキー8
  keypad 9: テンキー9
  keypad enter: テンキーEnter
  d-pad up: 十字キー上
  d-pad down: 十字キー下
  d-pad left: 十字キー左
  d-pad right: 十字キー右
  stick up: スティック上
  stick down: スティック下
  stick left: スティック左
  stick right: スティック右
  stick 2 up: スティック2上
  stick 2 down: スティック2下
  stick 2 left: スティック2左
  stick 2 right: スティック2右
  left shoulder: Lボタン
  right shoulder: Rボタン
  left trigger: Lトリガー
  right trigger: Rトリガー
  left click: スティック押し
  right click: スティック2押し
  minus: マイナス
  plus: プラス

action:
  left: 左
  right: 右
  up: 上
  down: 下
  fire: ショット
  focus: 低速
  warp: 加速
  drop: ワープアウト
  rewind: 巻き戻し
  pause: ポーズ

hud:
  score: スコア
  best: ベスト
  chain: チェイン
  ships: 残機
  drive: ワープドライブ
  warp: ワープ {level}
  climb: "{key}：ワープ{level}へ加速"
  start_overdrive: "{key}：オーバードライブ"
  overdrive: オーバードライブ
  low: 残量低下！接近して撃て
  top_speed: 最高速度
  charging: 接近ショットでチャージ
  drop: "{key}：ワープアウト"
  drop_once: "{key}：ワープアウト（1回）"
  no_drop: ワープアウト使用済み
  stage: ステージ{number}
  boss: ボス
  phase: フェーズ {number}/{count}
  par: 目標 {seconds}
  past_par: 目標超過：メダル{percent}%
  radio: 通信
  controls: 操作
  move: 移動
  fire: ショット
  focus: 低速・設置
  climb_short: 加速
  drop_short: ワープアウト
  magazine: 魚雷マガジン
  player: "{number}P"
  lodge: "{key}長押しで設置、離して回収"
  medals: メダル
  in_flight: 発射中：{count}
  lodge_locked: このミッションは設置禁止
  climb_locked: このミッションは加速禁止
  this_run: 今回のプレイ
  to_beat: ライバル
  you: あなた
  ghost: 自己ベストとの差
  lessons: レッスン
  skip_keys: Enter：スキップ
  skip_pad: "{back}：スキップ"

coach:
  move: 移動しよう
  close: 近づいて撃て
  hold: 両方長押し
  wait: そのまま
  let_go: 離せ！
  press: 押せ！
  call: "{key}：{words}"

measure:
  score: スコア
  kills: 撃破数
  close_kills: 接近撃破
  best_chain: 最大チェイン
  bosses: ボス撃破
  lodges: 設置したペア
  medals: メダル
  recalls: 回収
  full_recalls: フル回収
  best_recall: 回収1回のメダル数
  climbs: 加速
  drops: ワープアウト
  overdrives: オーバードライブ
  distance: 移動距離
  ticks: 生存時間
  top_warp_ticks: 最高ワープ維持時間

goal:
  count: "{what}"
  race: "{what}：{number}を最速で"
  locked: 禁止：{item}
  plain_fire: 通常ショット
  focus: 低速
  climb: 加速
  drop: ワープアウト

points:
  kills: 撃破（{kills}）
  medals: メダル（{medals}）
  bonus: ボーナス
  warp: ワープ（平均{whole}.{fraction}）

grade:
  d: D
  c: C
  b: B
  a: A
  s: S

tip:
  recall: 稼ぎの要はメダル。{focus}を押しながら撃ち、ペアが金色になったら離そう。
  medals: 全ペアが金色になるまで待ち、帰り道に敵弾が多く重なる位置へ動こう。
  close: もっと近づこう。連射が速くなり、ワープドライブもチャージされる。
  climb: ワープが上がるほど得点倍率も上がる。接近ショットでドライブを満たし、{warp}を押そう。
  hold_warp: 高いワープを保とう。ドライブは減っていくので、回収の合間に接近して撃つこと。
  drop: ミスするとワープは1に戻る。被弾の直後でも{drop}で助かる。
  perfect: 速さも稼ぎも文句なし。上の難易度や別の機体にも挑戦しよう。

chart:
  this_run: 今回
  best: これまでのベスト
  death: ミス
  warp: ワープ

rival:
  novice: 初心者（CPU）
  regular: 中級者（CPU）
  ace: エース（CPU）

tag:
  training: 訓練
  rewinding: 巻き戻し中
  autopilot: オートパイロット
  practice: プラクティス
  assisted: アシストあり
  modded: MOD使用
  replay: リプレイ
  replay_assisted: リプレイ（アシスト）

banner:
  stage: ステージ{number}
  last_fight: 最終決戦
  mission: ミッション
  phase: フェーズ{number}
  last_phase: 最終フェーズ
  warning: 警告
  clear: ステージクリア
  escaped: ボス逃走
  medals: メダル
  best_chain: 最大チェイン
  deaths: ミス
  flawless: ノーミスボーナス
  bonus: ボーナス

choice:
  title: 弾頭を選べ
  take: カードに触れて選択
  dock: 試し撃ちして、スロットの上で待つと装填
  slot: スロット{number}
  hint: 接近時は前のスロットほど多く撃つ。威力はダメージとメダルの倍率。

menu:
  back: 戻る
  "on": オン
  "off": オフ
  one: 1P
  two: 2P
  one_player: 1人プレイ
  two_players: 2人プレイ
  hangar: 格納庫
  training: 訓練飛行
  training_help: 自分のペースで学べる約1分のレッスンです。いつでもスキップできます。
  mode: モード
  difficulty: 難易度
  players: 人数
  options: オプション
  how_to_play: 遊び方
  retry: リトライ
  keys: Enter：{action}
  keys_and_back: Enter：{action}      Esc：戻る
  pad: "{a}：{action}"
  pad_and_back: "{a}：{action}      {b}：戻る"
  choose: 決定

title:
  name: Warp Magazine
  play: ゲームスタート
  missions: ミッション
  practice: プラクティス
  scores: ランキング
  replays: リプレイ
  mods: MOD
  credits: クレジット
  quit: 終了

pause:
  title: ポーズ
  resume: 再開
  retry_keys: Rでもリトライできます。
  retry_pad: "{y}でもリトライできます。"
  skip: 訓練をスキップ
  ends_run: プレイを終了します。ここまでの記録は残ります。
  workbench: ワークベンチ
  workbench_help: MOD制作用のツールです（F2）。プラクティス扱いになります。
  close_workbench: ワークベンチを閉じる
  quit: タイトルへ戻る
  quit_help: ここまでのスコアは残ります。

ending:
  time_up: タイムアップ
  all_clear: オールクリア
  game_over: ゲームオーバー
  score: スコア
  complete: ミッション成功
  failed: ミッション失敗
  no_trophy: トロフィー未獲得
  assisted: "{what}（アシストあり）"
  unfinished: 未達成
  caption: "{mode}   {difficulty}   {ship}"
  caption_seed: "{mode}   {difficulty}   {ship}   シード {seed}"
  caption_day: "{mode}   {date}   {difficulty}   {ship}"
  new_best: 自己ベスト更新！
  next: 次の目標：{name}まであと{points}点
  for_bronze: ブロンズの条件：{result}
  for_silver: シルバーの条件：{result}
  for_gold: ゴールドの条件：{result}
  retry_keys: またはR
  retry_pad: または{y}
  next_mission: 次のミッション
  ask_name: ランクイン！名前を入力
  ask_name_help: 入力は初回のみです。以降のスコアは同じ名前で保存されます。
  kills: 撃破数
  continue: コンティニュー
  continue_help: スコアは0に戻ります。このプレイの最高スコアは残ります。
  continues_left: 残り{count}回
  sign: ネームエントリー
  sign_help: スコアは保存済みです。名前だけを変更します。
  rank: "{rank}位：{name}"
  leave: タイトルへ
  your_flight: 飛行記録
  recalls: 回収
  continues: コンティニュー
  skip: Enter：次へ     Esc：スキップ
  skip_pad: "{a}：次へ     {b}：スキップ"

name:
  title: ネームエントリー
  name: 名前
  typed: "{name}_"
  composing: "{name}[{letters}]"
  letters: アイウエオカキクケコサシスセソタチツテトナニヌネノハヒフヘホマミムメモヤユヨラリルレロワヲンガギグゲゴザジズゼゾダヂヅデドバビブベボパピプペポヴァィゥェォッャュョーABCDEFGHIJKLMNOPQRSTUVWXYZ0123456789 .-
  done: 決定
  with_keys: 名前を入力してEnterを押してください。
  with_pad: 上下：文字を選ぶ　右：追加　左：削除

hangar:
  title: 格納庫
  ship: 機体
  one_ship: このモードは専用の機体を使います。
  speed: 速度
  power: 威力
  reach: 射程
  easy: 敵弾が少なく遅く、残機も多め。得点は低くなります。
  normal: 本来のバランスで遊べます。
  hard: 弾幕が濃く速いぶん、メダルも増加。得点は高くなります。
  about_players: 残機とワープドライブは2人で共有。2Pはパッドか、プレイ中に表示されるキーで操作します。
  seed: シード
  seed_help: 同じシードなら同じウェーブになります。数字を入力するか、左右で選びます。
  random_seed: ランダム
  flying: オートパイロットが飛行中…
  new_keys: 初めてならTキー。1分で覚えられます。
  new_pad: 初めてなら{y}。1分で覚えられます。
  launch: 出撃
  go: 出撃

missions:
  title: ミッション
  go: 出撃
  time: 制限時間
  best: ベスト：{result}
  best_assisted: ベスト：{result}（アシスト）

practice:
  title: プラクティス
  stage: ステージ
  step: ウェーブ
  wave: ウェーブ{number}
  phase: ボス・フェーズ{number}
  unbeaten: 未撃破
  slot: マガジン
  slot_help: ここでスロットを選び、下で弾頭を選びます。
  round: スロット{number}の弾頭
  warp: ワープレベル
  lives: 残機
  start: 出撃
  about: ランキングには記録されません。巻き戻しが使えます。
  locked: 本編で到達すると練習できます。

scores:
  title: ランキング
  table: ランキング
  table_help: ゲームのバージョン、MODの組み合わせ、デイリーの日付ごとに集計されます。
  table_number: ランキング {number}/{count}
  this_game: 現バージョン
  first_release: 初版
  earlier_game: 旧バージョン
  with_these_mods: 現在のMOD
  with_mods: MOD：{mods}
  day: "{date}"
  reached: 到達
  date: 日付
  stage: ステージ{stage}
  stage_cleared: ステージ{stage} クリア
  stage_assisted: ステージ{stage}（アシスト）
  stage_both: ステージ{stage} クリア（アシスト）
  go: 再生
  watch_rival: CPUが同じルールで出したスコアです。選ぶとリプレイを再生します。
  watch: スコアを選ぶとリプレイを再生します。

replays:
  title: リプレイ
  last: 前回のプレイ
  mission: このミッションの自己ベスト
  detail: "{date}   {mode}・{difficulty}"
  drop: ほかのリプレイは、ファイルをこのウィンドウにドロップすると再生できます。

watch:
  paused: 一時停止
  keys: Space：一時停止   左右：シーク   上下：速度   , .：コマ送り   Esc：戻る
  pad: "{a}：一時停止   左右：シーク   上下：速度   L/R：コマ送り   {b}：戻る"

mods:
  title: MOD
  "on": オン（{place}）
  by_flag: オン（--mod）
  about: MODは併用できます。同じ箇所を変える場合は、番号の大きい方が優先されます。
  needed: 必須
  order: 左右で順番を変更します。競合時は番号の大きい方が優先されます。
  toggle: オン／オフ
  earlier: 前へ
  later: 後へ
  author: 作者：{value}
  version: バージョン {value}
  licence: ライセンス：{value}
  needs: 前提MOD：{value}
  file: フォルダー／zip：{value}
  conflicts: 競合
  wins: "{mod}より優先：{what}"
  wins_more: "{mod}より優先：{what}ほか{more}件"
  loses: "{mod}が優先：{what}"
  loses_more: "{mod}が優先：{what}ほか{more}件"
  problems: 問題：{number}件
  no_problems: 問題なし
  add_title: MODの追加
  name_taken: 同じ名前のMOD「{mod}」がすでにあります。
  keep_old: 今のものを残す
  keep_both: 両方残す
  keep_both_help: 新しい方の名前に番号が付きます。
  replace: 置き換える
  replace_help: 古い方は完全に削除されます。
  add: MODを追加するには、zipかフォルダーをここにドロップするか、次の場所のmods/に入れます。
  user_folder: ユーザーフォルダー

options:
  title: オプション
  controls: 操作
  display: 画面
  sound: サウンド
  accessibility: アクセシビリティ
  language: 言語
  system: システム（{language}）

controls:
  title: 操作
  bindings: キーコンフィグ
  dead_zone: デッドゾーン
  dead_zone_help: 機体が勝手に動くときは上げてください。
  rumble: 振動
  mouse: マウス操作
  mouse_help: ポインターで移動。左でショット、右で低速、中でワープアウト、ホイールで加速。

bindings:
  title: キーコンフィグ
  player: プレイヤー
  device: デバイス
  keyboard: キーボード
  pad: パッド
  new: 割り当て方法
  new_help: 1つの操作に3つまで設定できます。下で操作を選び、キーかボタンを押します。
  joins: 追加する
  replaces: 置き換える
  conflict: "{player}Pの「{action}」と重複"
  reset: すべて初期設定に戻す
  press_key: キーを押してください。
  press_button: ボタンを押すか、スティックを倒してください。
  cancel: クリックでキャンセルします。

display:
  title: 画面
  fullscreen: フルスクリーン
  fullscreen_help: F11やAlt+Enterでも切り替えられます。F12でスクリーンショット。
  vsync: 垂直同期
  vsync_help: GPU使用時にティアリングを防ぎます。ゲーム速度は変わりません。
  interpolate: フレーム補間
  interpolate_help: どのリフレッシュレートでも滑らかに。オフにすると遅延がわずかに減ります。
  show_fps: フレームレート表示
  rotate: 画面の回転
  rotate_help: 縦置きのモニターに合わせて画面を回転します。
  upright: なし
  clockwise: 右に90°
  anticlockwise: 左に90°

sound:
  title: サウンド
  music: BGM
  effects: 効果音
  mute: ミュート

accessibility:
  title: アクセシビリティ
  game_speed: ゲーム速度
  game_speed_help: 速度を下げたスコアは「アシストあり」として記録されます。
  rewind: 巻き戻しアシスト
  rewind_help: 長押しで最大30秒戻せます。スコアは「アシストあり」になります。
  auto_fire: オートショット
  focus_toggle: 低速を切り替え式に
  flash: フラッシュ
  shake: 画面の揺れ
  streaks: 星の流線
  high_contrast: 敵弾の強調表示
  high_contrast_help: 敵弾を黒く縁取ります。

help:
  title: 遊び方
  idea: 項目
  next: 次へ
  rewind: 巻き戻し（プラクティス）
  overlay: エンジンの内部を見る

credits:
  title: クレジット
  game: プログラム・グラフィック・サウンド
  game_by: Warp Magazineの貢献者たち
  licence: ライセンス
  licence_name: MIT
  engine: エンジンの設計
  engine_by: CCAnimeEngineクラス（Arcade Village Blog）
  magazine: マガジンの設計
  magazine_by: Sprite Magazine Object（Robert Wingate）
  typeface: Playフォント
  typeface_by: Jonas Hecksher（SIL Open Font License）
  fallback: Noto Sans CJKフォント
  fallback_by: Adobe、Google（SIL Open Font License）
  freetype: FreeType
  freetype_by: The FreeType Team（FreeType License）
  sdl: SDL2, SDL2_image, SDL2_mixer, SDL2_ttf
  sdl_by: Sam Lantingaほか（zlibライセンス）
  yaml: LibYAML
  yaml_by: Kirill Simonovほか（MITライセンス）
  expat: Expat
  expat_by: James Clarkほか（MITライセンス）
  zip: libzip
  zip_by: Dieter Baron、Thomas Klausner（BSD）
  zlib: zlib
  zlib_by: Jean-loup Gailly、Mark Adler（zlibライセンス）
  tracker: libxmp
  tracker_by: Claudio Matsuokaほか（GNU LGPL）

workbench:
  title: ワークベンチ（F2）
  tick: "{number}フレーム"
  hit_boxes: 当たり判定と軌道
  invincible: 無敵
  restart: ウェーブをやり直す
  skip: 前／次のウェーブ
  loop: ウェーブをループ
  speed: 速度
  hold: 停止／コマ送り
  autopilot: オートパイロット
  trails: 軌跡
  pattern: 前／次の弾幕
  rank: ランク
  waves: ウェーブに戻る
  range: 弾幕を試す
  bullets: 敵弾{number}発
  "on": オン
  "off": オフ
  full: 等速
  held: 停止中

notice:
  saved: "{path} に保存しました"
  mod_added: MOD「{mod}」を追加しました。
  mod_is_on: MOD「{mod}」はすでにオンです。
  too_many_mods: オンにできません。上限はMOD{mods}個、パス{bytes}バイトです。
  phase_best: 「{phase}」で自己ベスト更新：{result}
  slow: 処理落ちのため、このスコアは「アシストあり」として記録されます。
  more_problems: ほかにもあります。warpmag checkですべて表示できます。

message:
  warning: 警告：{what}
  not_written: 書き込めません：{cause}
  not_read: 読み込めません：{cause}
  no_folder: フォルダーを作成できません：{cause}
  denied: アクセスが拒否されました
  disk_full: ディスクに空きがありません
  read_only: ディスクが読み取り専用です
  nowhere_to_save: 保存先がないため、スコアと設定は残りません。--user-dirでフォルダーを指定してください
  locked: 起動中の別のゲームがこのフォルダーをロックしています。ロックせずに続行します
  newer: 新しいバージョンのファイルです。変更せず、保存も行いません
  unreadable: 読み込めません。変更せず、保存も行いません
  damaged: 破損しており（{cause}）、退避もできないため、保存は行いません
  damaged_restored: 破損していました（{cause}）。{file}として残し、最後の正常なコピーを使います
  damaged_reset: 破損していました（{cause}）。{file}として残し、初期設定を使います
  missing: 見つからないため、最後の正常なコピーを使います。初期化するには{file}も削除してください
  not_a_replay: Warp Magazineのリプレイではありません
  replay_cut: リプレイが途中で切れているか、破損しています
  replay_altered: リプレイが破損しているか、改変されています。チェックサムが一致しません
  replay_lacks_mod: 未導入のMOD「{mod}」で記録されたため、その画像と音がありません。導入するか、--modで指定してください
  silent: デバイスがないため、音は出ません：{cause}
  no_gpu: GPUを使えないため、ソフトウェアで描画します：{cause}
  unknown_pad: ボタン配置が不明なため、このジョイスティックは使えません。ユーザーフォルダーのgamecontrollerdb.txtに追加してください

page:
  play: プレイ
  open: リプレイやMODを開く
  download: リプレイをダウンロード
  fullscreen: フルスクリーン
  saved: リプレイとスクリーンショット
  none_saved: まだありません。プレイが終わるたびにリプレイが残ります。
  close: 閉じる
  thanks: プレイしていただき、ありがとうございました。
  graphics_lost: ブラウザーが描画を停止しました。プレイの記録は保存済みです。
  stopped: ゲームが停止しました：{cause}
  cannot_start: ゲームを開始できません：{cause}。2023年以降のブラウザーが必要です。
  retrying: "{file}を取得できません：{cause}。再試行中…"
  cannot_open: "{file}を開けません：{cause}。"
  server_answered: サーバーの応答は{status}でした
  no_connection: 接続に失敗しました
  too_large: 上限の{size}MiBを超えています
  unexpected: 想定と異なるファイルです。ゲームが更新された場合は、ページを再読み込みしてください
  other_host: リンクで指定できるのは、ゲームと同じホスト上のファイルだけです
  unreadable: "{file}を読み込めません。MODのフォルダーなら、先にzipにしてください。"
  unknown_option: リンクの「{name}」はここでは使えないオプションのため、無視します。
  storage_full: ブラウザーのストレージがいっぱいです。プレイはできますが、設定・スコア・リプレイは保存されません。
  storage_blocked: ブラウザーのストレージがブロックされています。プレイはできますが、設定・スコア・リプレイは保存されません。

# The words in data/, each under its English text.
data:
  # Modes
  Campaign: キャンペーン
  Five stages and five bosses, from the Outer Beacon to the Armoury.:
    外縁ビーコンから兵器廠まで。5つのステージと5体のボス。
  Score attack: スコアアタック
  Two minutes. The faster you clear a wave, the sooner the next one comes.:
    制限時間は2分。ウェーブを早く倒すほど、次が早く出現します。
  Daily run: デイリー
  Endless, with the same waves for everyone today. A new day begins at midnight UTC.:
    今日は全員が同じウェーブで競うエンドレス。UTCの0時（日本時間9時）に更新。
  Endless: エンドレス
  Waves drawn by the seed, a boss after every eight, and always faster.:
    シードで決まるウェーブ。8つごとにボスが現れ、どんどん速くなります。
  Classic: クラシック
  Five stars, four torpedoes, 25 ticks a second. The magazines at their smallest.:
    星5つ、魚雷4発、毎秒25フレーム。最小構成のマガジンです。
  Hangar: 格納庫

  # Ships
  Kestrel: ケストレル
  Four pairs. At home at any range.:
    4ペア。どの距離でも戦える万能機。
  Anvil: アンヴィル
  Two heavy pairs, slow and wide. It fights nose to nose, and its drop-out clears the field.:
    遅く幅広い重量級の2ペア。接近戦向きで、ワープアウトは画面全体の敵弾を消す。
  Wasp: ワスプ
  Six light pairs, fast and far-reaching. Its recall is a wide fan, and its drop-out small.:
    速く遠くへ届く軽量の6ペア。回収は広い扇形だが、ワープアウトの範囲は狭い。

  # Rounds. A name has room for about eight letters, or four Japanese characters.
  Photon: 光子
  The plain round.: 標準の弾頭。
  Cutter: 切断
  Hits hard at short range. Drills three times as fast.:
    短射程で高威力。敵を削る速さは3倍。
  Burst: 爆裂
  Hurts all that is near, even as it drills and cuts.:
    周囲にもダメージ。設置中や回収中も有効。
  Arc: 電撃
  Lightning jumps on to two more enemies.:
    稲妻がさらに2体の敵へ連鎖する。
  Pierce: 貫通
  Passes through two enemies, and lodges far out.:
    敵2体を貫通。遠くに設置される。
  Ricochet: 跳弾
  Bounces from enemy to enemy. Weaves on its way home.:
    敵から敵へ跳ね返り、蛇行しながら戻る。
  Fork: 拡散
  Opens as it flies, and sweeps a wide lane home.:
    飛びながら開き、帰りは広い範囲を一掃。
  Seek: 追尾
  Steers to an enemy, to hit it or to lodge in it.:
    ショットも設置も敵を追尾する。
  Slug: 徹甲
  Hits harder the further it has flown. Sweeps wide.:
    遠くへ飛ぶほど高威力。回収範囲も広い。
  Mine: 機雷
  Blows up as it is recalled, taking the bullets round it.:
    回収時に爆発し、周囲の敵弾を巻き込む。
  Ward: 防壁
  Stops bullets while lodged, and keeps them as medals.:
    設置中は敵弾を防ぎ、メダルとして蓄える。

  # How to play
  How to play: 遊び方
  Fire close: 接近ショット
  A pair of torpedoes is free again as soon as it hits. So the closer you fly, the faster you fire.:
    魚雷のペアは命中するとすぐ次を撃てる。敵に近いほど連射が速くなる。
  Lodge: 設置
  Fire with {focus} held, and your pairs stay out, drilling. You are unarmed while they ripen to gold.:
    "{focus}を押しながら撃つと、ペアがその場に残って敵を削る。金色になるのを待つ間は丸腰だ。"
  Recall: 回収
  Let go of {focus}. Gold pairs turn every bullet on their way home into a medal, worth up to x8.:
    "{focus}を離すと、金色のペアが帰り道の敵弾をメダルに変える。倍率は最大×8。"
  Climb: 加速
  Close fire fills the warp drive. Each level multiplies your points, speeds the enemy up, and leaks.:
    接近ショットでドライブをチャージ。ワープが上がると得点倍率と敵の速さが増し、ドライブは減っていく。
  Drop out: ワープアウト
  Spend a warp level to clear the bullets round you. It even undoes a hit, if you are quick.:
    ワープを1つ消費して周囲の敵弾を消す。被弾の直後なら、ミスも取り消せる。
  Overdrive: オーバードライブ
  At warp 4, climb once more with a full drive. You get twice the pairs, and medals of up to x32.:
    ワープ4でドライブを満たして、もう一度加速。ペアが2倍になり、メダルは最大×32。

  # The training flight
  Training flight: 訓練飛行
  Flight School: 飛行学校
  Nothing can hurt you here.: ここでは被弾しても大丈夫。
  Move: 移動
  Move with {move}: "{move}で移動"
  "Hold {fire} and fly close.\nThe closer, the faster you fire.":
    "{fire}を押したまま接近しよう。\n近いほど連射が速くなる。"
  "Hold {focus} as you fire:\nyour torpedoes lodge.":
    "{focus}を押しながら撃つと\n魚雷を設置できる。"
  "When all four are gold, let go.\nBullets turn into medals!":
    "4つとも金色になったら離そう。\n敵弾がメダルに変わる！"
  "Close fire fills the drive.\nThen {warp} climbs: more points.":
    "接近ショットでドライブを満たし、\n{warp}で加速して得点アップ。"
  "In trouble? {drop} drops out of warp\nand clears the bullets.":
    "ピンチなら{drop}でワープアウト。\n敵弾を消せる。"
  That is all of it. Good hunting!: 訓練は以上だ。健闘を祈る！

  # The radio's voices
  CONTROL: 管制
  QUARTERMASTER: 補給官
  SHRIKE: シュライク
  WEAK SIGNAL: 微弱な信号

  # Stage 1
  Outer Beacon: 外縁ビーコン
  Fly close. Fire fast.: 近づけ。撃ちまくれ。
  "{move}: move      {fire}: fire": "{move}：移動      {fire}：ショット"
  "A hit frees its pair: fly close to fire fast":
    "命中したペアはすぐ戻る。\n近づくほど連射が速い"
  Close kills charge the warp drive:
    接近撃破でワープドライブをチャージ
  "Drive full? {warp}: climb, for speed and score":
    "ドライブが満タンなら{warp}で加速。\n速度も得点もアップ"
  Hold {focus} and fire to lodge. Let go on gold:
    "{focus}を押しながら撃って設置。\n金色になったら離せ"
  Gold pairs cut all that they cross:
    金色のペアは通り道の敵を切り裂く
  Recall through bullets to turn them into medals:
    回収で敵弾を巻き込むとメダルになる
  Green couriers lend a round to your plain slots:
    "緑の輸送機を倒すと\n標準スロットに弾頭を借りられる"
  The drive leaks, and only plain fire charges it:
    "ドライブは減っていく。\nチャージできるのは通常ショットだけ"
  Hold {focus} to slow down. Only the bright dot can be hit:
    "{focus}で低速移動。\n当たり判定は中心の光る点だけ"
  "In trouble? {drop}: drop out, and clear the bullets":
    "ピンチなら{drop}でワープアウト。\n敵弾を消せる"
  Shoot the snuffers off the beacons:
    ビーコンに取りついた敵を撃ち落とせ
  "Drive full at warp 4? {warp}: overdrive":
    "ワープ4で満タンなら\n{warp}でオーバードライブ"
  The Armoury is a weapons factory that nobody switched off. We sent Shrike to do it. Now we're sending you.:
    兵器廠は、誰も止めなかった兵器工場だ。停止にはシュライクを送った。次は君の番だ。
  It put out our beacons last night. Without them, Shrike cannot find the way home.:
    昨夜、ビーコンを消された。あれがないと、シュライクは帰り道がわからない。
  Plain shots will stick in that silk. Lodge your pairs, and tear them out.:
    通常ショットはあの糸に絡め取られる。ペアを設置して、引き抜け。
  "Good morning. Item: one ship, small. Please remain still for collection.":
    おはようございます。品目、小型機1点。集荷まで動かずにお待ちください。
  That is our lighthouse. Get that thing off it.:
    あれはうちの灯台だ。あいつを引きはがせ。
  ...saw a light... is that... keep them lit...:
    ……光が見えた……あれは……消さないで……
  The Gatekeeper: ゲートキーパー
  The Toll: 関所の鐘
  Portcullis: 落とし格子
  Daybreak: 夜明け
  This gate is for deliveries. There is no gate for returns.:
    こちらは搬入口です。返品口はございません。
  The gate is open. We'll leave the lights on for you.:
    ゲートが開いた。明かりはつけたまま待っている。
  Moth: モス
  The Cocoon: コクーン
  The Trawler: トローラー
  The Lighthouse: 灯台

  # Stage 2
  The Rings: 惑星の環
  Everything here breaks into something else.:
    ここでは何もかもが砕けて姿を変える。
  Those rings were twice as wide before the Armoury began to mine them.:
    兵器廠が採掘を始める前、あの環は倍の幅があった。
  "Received: ice, nine billion tonnes. Expected shortly: one small ship.":
    入荷、氷90億トン。近日入荷予定、小型機1点。
  No way round. Lodge in the big ones, and recall to cut a lane.:
    迂回路はない。大きい岩に設置して、回収で道を切り開け。
  Shrike to anyone. It counts things. It has counted m...:
    こちらシュライク、誰か。あれは何でも数える。私のことも数え……
  The Quarry: クオリー
  Core Sample: 試掘
  Cut to Size: 切り出し
  Teeth of the Sun: 太陽の牙
  Unsorted material in the workings. You will be crushed, washed and graded.:
    坑内に未選別の資材を確認。粉砕、洗浄のうえ、等級をお付けします。
  That ore was going somewhere. Follow the carts.:
    あの鉱石には行き先があるはずだ。運搬船を追え。
  Picker: ピッカー
  Borer: ボーラー
  Sawyer: ソーヤー
  Ore Tug: 鉱石タグ
  The Dredger: ドレッジャー
  Claimed Berg: 採掘氷山
  Shepherd Moon: 羊飼い衛星

  # Stage 3
  The Yard: 造船所
  One battleship, almost finished.: 戦艦1隻、完成間近。
  So this is where the rings went. Who is it building them for?:
    環の行き先はここか。いったい誰のために造っている？
  That is not the dock. That is one ship.:
    あれはドックじゃない。あれで1隻の艦だ。
  "Item: one bridge. Crew lost: none. Crew required: none.":
    品目、艦橋1点。乗員の損失、なし。必要な乗員、なし。
  Hooded guns in the trench. Bank your shots off the plates.:
    溝の中に覆い付きの砲台。プレートで反射させて当てろ。
  ...lens. The LENS. Watch the bow!:
    ……レンズ。レンズだ！艦首に気をつけて！
  "Item: one lens, ground for eleven years. Please do not breathe on it.":
    品目、レンズ1点。研磨に11年。息を吹きかけないでください。
  The Prism: プリズム
  Angle of Incidence: 入射角
  Burning Glass: 集光レンズ
  Spectrum: スペクトル
  Crystal Lattice: 結晶格子
  The casing is off. Cut through it while it hangs.:
    外殻が外れた。止まっている間に切り裂け。
  One battleship, written off. It will be added to your account.:
    戦艦1隻、除却。代金はお客様にご請求いたします。
  Rivet: リベット
  Welder: ウェルダー
  Girder Tug: 鉄骨タグ
  Main Battery: 主砲
  Silo: サイロ
  The Bridge: 艦橋
  Casemate: 砲郭
  Turnstile: ターンスタイル

  # Stage 4
  Event Horizon: 事象の地平線
  Nothing here flies straight.: ここでは何もまっすぐ飛ばない。
  A hole bends bullets, and your pairs on their way home:
    "ブラックホールは敵弾も\n回収中のペアも曲げる"
  Hunters behind! Lodge, fly past your pairs, and recall them through the pack:
    "後方にハンター！設置したペアを\n追い越し、群れ越しに回収せよ"
  That spark is the short way to the Armoury. Go round it, not in.:
    あの光点が兵器廠への近道だ。回り込め。入るなよ。
  Contacts astern, closing fast. That lantern was a dinner bell.:
    後方に反応、急速接近。あの提灯は食事の合図だったか。
  "Item: forty ships, mislaid. They are still falling.":
    品目、艦艇40点、紛失。現在も落下中です。
  That is not a wreck. Wrecks do not turn round.:
    あれは残骸じゃない。残骸は振り向かない。
  The Leviathan: リヴァイアサン
  World Serpent: 世界蛇
  Maelstrom: 大渦
  Breach: 急浮上
  Not Even Light: 光さえも
  It is going to dive. Keep out of the marked lane!:
    潜ってくるぞ。警告ラインから離れろ！
  You came out the far side. Nothing comes out the far side.:
    向こう側に抜けたのか。あそこを抜けたものなど、何もないのに。
  Fry: 稚魚
  Medusa: クラゲ
  Gulper Eel: フクロウナギ
  Nautilus: オウムガイ
  Manta: マンタ
  The Angler: アングラー
  Hunter: ハンター
  Lost Wasp: 亡霊ワスプ
  Lost Anvil: 亡霊アンヴィル

  # Stage 5
  The Armoury: 兵器廠
  It has every torpedo ever made, but yours.:
    あらゆる魚雷がここにある。君の魚雷を除いて。
  Break the lock before the door reaches you:
    隔壁が迫る前にロックを壊せ
  "Welcome. Goods inward: one ship, used. Please do not touch the doors.":
    いらっしゃいませ。入荷、中古機1点。扉にはお手を触れないでください。
  Your ship has been graded as scrap. There is no need to thank us.:
    お客様の機体はスクラップと査定されました。お礼には及びません。
  It took my pairs, one by one, and gave me a receipt. Hold on to yours.:
    ペアを1つずつ奪われて、受領書を渡された。君のは手放さないで。
  "Notice to visitors: your ammunition is now our ammunition.":
    ご来場の皆様へ。お客様の弾薬は、ただいまより当方の弾薬です。
  That is no corridor ahead of you. The whole Armoury is a gun.:
    その先は通路じゃない。兵器廠そのものが銃なんだ。
  The Revolver: リボルバー
  Six Chambers: 六連装
  Fan the Hammer: ファニング
  Requisition: 徴発
  Down the Barrel: 銃身の中へ
  Last Round: 最後の一発
  It is loose, and you are both in the barrel. Go!:
    外れたぞ。奴も君も銃身の中だ。行け！
  Final audit. You may keep one.: 最終棚卸しです。1点だけお持ちいただけます。
  "Stock: nil. Correction. One item remains.":
    在庫、ゼロ。訂正。残り1点。
  Blast Door: 防爆隔壁
  Cog: 歯車
  Press: プレス機
  Crucible: るつぼ
  Grab: クレーン
  The Stoker: ボイラーマン
  Feed Belt: 給弾ベルト
  Dreadnought: ドレッドノート

  # The last fight
  The Long Way Home: 遠い家路
  One ship is still out.: 未帰還、あと1機。
  "The Armoury is dark. Come home. Wait: why do I read two of you?":
    兵器廠は沈黙した。帰投せよ。待て、なぜ君の反応が2つある？
  It left a claw in my controls. I cannot let go of the trigger. Shoot it off me.:
    操縦系に爪を残された。トリガーから指が離せない。撃ち落として。
  Four Pairs: 4つのペア
  Lodge and Recall: 設置と回収
  Warp Four: ワープ4
  The Claw: 爪
  I have four pairs, same as you. Count them. Then come in close.:
    こっちも君と同じ4ペア。数えて。撃ち切ったら飛び込んで。
  It watched you fly. You know what the lines mean. Get off them!:
    あれは君の飛び方を見ていた。この線の意味はわかるはず。離れて！
  Shrike is climbing, and headed straight for us. Stay with that ship.:
    シュライクが加速、まっすぐこちらへ向かっている。食らいつけ。
  I can see home from here. The claw is cracking. Do not stop.:
    ここから故郷が見える。爪にひびが入った。止めないで。
  Last item. Not to be removed from the premises.:
    最後の品目です。持ち出しはご遠慮ください。
  It is off. Engines are dead. Is that your pair in my wing? Leave it there.:
    取れた。エンジンは停止。翼に刺さってるのは君のペア？そのままにして。
  Spent Chamber: 空の薬室

  # The endings
  Far behind, the Revolver clicks on an empty chamber.:
    はるか後方で、リボルバーが空の薬室を叩く。
  It had every torpedo ever made. You had a handful.:
    敵にはあらゆる魚雷があった。君にはほんのひと握り。
  But yours came back.: だが、君の魚雷は帰ってきた。
  One by one the beacons light the long way home.:
    ひとつ、またひとつ、ビーコンが遠い家路を照らす。
  But back in the wreck, something is still calling.:
    だが残骸の奥で、何かがまだ呼んでいる。
  It has your ship's voice.: 君の機体と同じ声で。
  A SIGNAL REMAINS: 信号はまだ消えない
  Fly all five stages with no continue, and bring it home.:
    ノーコンティニューで全5ステージを突破し、連れて帰ろう。
  One pair is still out. You do not let go of it.:
    まだ戻らないペアがひとつ。君はそれを離さない。
  "The Quartermaster's last entry reads: one ship, returned.":
    補給官の最後の記録。「機体1点、返却済み」
  On the carrier, they clear the deck for two.:
    母艦では、2機ぶんの甲板が空けられる。
  THE END: 完
  All that we send out comes home.: 送り出したものは、みな帰ってくる。

  # Score attack
  The Drift: 漂流宙域
  Two minutes. Stay close and keep the chain.:
    2分間。張りついてチェインをつなげ。

  # Missions
  Bare Knuckle: 素手の勝負
  Beat the Burr at warp 4, with no lodging and no drop-out. Stay close, or the drive runs dry.:
    設置もワープアウトもなしで、ワープ4のイガグリを倒せ。離れるとドライブが尽きる。
  The Burr: イガグリ
  Thorns: トゲ
  Big Catch: 大漁
  Only your best single recall counts. Lodge, wait for the thick of the ring, and pull through it.:
    最高の回収1回だけが記録になる。設置して、リングが濃くなった瞬間に引き抜け。
  Depth Charge: 爆雷
  Mine blows up as it is recalled, and takes the bullets round it. Lay it where they are thickest.:
    機雷は回収時に爆発し、周囲の敵弾を巻き込む。弾幕の濃い所に仕掛けろ。
  Escape Hatch: 脱出口
  You have four drop-outs and no gun. Each bullet that one clears is points, so press {drop} late.:
    武器はなく、ワープアウトが4回。消した敵弾が得点になる。引きつけてから{drop}を押せ。
  First Catch: 初めての獲物
  "Hold {focus} and fire. When your pairs turn gold, let go: each bullet in their way is a medal.":
    "{focus}を押しながら撃て。ペアが金色になったら離すと、帰り道の敵弾がメダルになる。"
  Full House: フォーカード
  "Only a x8 recall counts: all four pairs gold at once. Let go the moment that the last one turns.":
    4ペアすべてが金色の×8回収だけを数える。最後のペアが光った瞬間に離せ。
  Full Speed: 全速前進
  Reach warp 4. Close fire fills the drive, and {warp} climbs each time that it is full.:
    ワープ4に到達せよ。接近ショットでドライブを満たし、そのたびに{warp}で加速。
  Lightning: 稲妻
  Arc jumps on to two more enemies. Fire into the thick of each swarm.:
    電撃弾はさらに2体の敵へ連鎖する。群れの真ん中を撃て。
  Long Shot: 遠距離射撃
  Slug hits harder the further it has flown. Hang back, and pick off twelve snipers between their beams.:
    徹甲弾は遠くへ飛ぶほど強い。後方からビームの合間を縫い、スナイパー12機を倒せ。
  Looking Glass: 鏡の国
  A mirror answers every hit, unless you are right beneath it. Break as many as you can.:
    ミラーは真下に張りつかない限り撃ち返してくる。できるだけ多く割れ。
  Needle's Eye: 針の穴
  No torpedoes, and no way out. Only the bright dot in your ship can be hit. Last as long as you can.:
    魚雷も逃げ道もない。当たり判定は機体の光る点だけ。できるだけ長く生き残れ。
  The drive is full. Press {warp}, lodge all eight pairs, and recall at x32 before it runs out.:
    ドライブは満タン。{warp}を押して8ペアすべてを設置し、時間切れの前に×32で回収せよ。
  Patience: 忍耐
  Beat the Tollman with no shot fired unfocused. Drill it, and tear out when your pairs are gold.:
    通常ショットなしでトールマンを倒せ。設置で削り、ペアが金色になったら引き抜け。
  The Tollman: トールマン
  Dues: 通行料
  Point Blank: ゼロ距離
  Only kills at close range count. Fly right up under each turret before you finish it.:
    接近撃破だけを数える。砲台の真下まで詰めてから、とどめを刺せ。
  Redline: レッドゾーン
  Stay at warp 4 for as long as you can. The drive leaks, and only close fire tops it up.:
    ワープ4をできるだけ長く保て。減っていくドライブを補えるのは接近ショットだけだ。
  Rockfall: 落石
  Every rock breaks into three. Break them high, and sweep up the pieces.:
    岩は3つに割れる。上の方で割って、破片を一掃せよ。
  Sandbags: 土のう
  Ward stops bullets while it is lodged, and keeps them as medals. Hide behind it, then cash in.:
    防壁は設置中に敵弾を防ぎ、メダルとして蓄える。陰に隠れて、まとめて回収せよ。
  Shield Wall: 盾の壁
  A shield holds each pair that hits it, and a recall cuts straight through. Break twelve.:
    シールドは当たったペアを捕まえるが、回収なら貫ける。12枚壊せ。
  Skewer: 串刺し
  Pierce goes through two enemies and on. Line up under each snake, and take sixty.:
    貫通弾は敵2体を貫いて進む。隊列の真下に軸を合わせ、60機倒せ。
  Target Practice: 射撃訓練
  Shoot down forty darts, as fast as you can. Meet them high up, and your pairs are back sooner.:
    ダート40機を最速で撃ち落とせ。上で迎え撃てば、ペアが早く戻る。
  Two Pairs Only: ツーペア
  The Anvil has two pairs, and a miss leaves it half armed. Bring down eight gunships, nose to nose.:
    アンヴィルは2ペア。1回外せば火力は半分だ。ガンシップ8機を接近戦で落とせ。
  Unbroken: 途切れぬ鎖
  Build the longest chain. It halves after a second and a half with no hit, so leave something to shoot.:
    最長のチェインを狙え。1.5秒命中がないと半減する。撃つ相手を残しておけ。
  Undertow: 引き波
  Wells bend your torpedoes away from the easy prey. Use all that you know, and score.:
    重力井戸が魚雷を獲物からそらす。持てる技をすべて使って稼げ。
  Wide Net: 投網
  The Wasp lodges six pairs, far out, in a wide fan. Stay low and trawl the whole sky.:
    ワスプは6ペアを遠く扇形に設置する。下に構えて、空ごとさらえ。

  # The names of waves, in Practice
  First contact: 初接触
  Fly close: 接近戦
  Charge the drive: ドライブ充填
  First climb: 初加速
  Arrowheads: 矢じり
  First gunship: ガンシップ登場
  Pierce delivery: 貫通弾の配達
  Columns: 縦隊
  Divers: 急降下
  Beacon light: ビーコンの灯
  Picket line: 哨戒線
  Loop the loop: 宙返り
  Ribbons: リボン
  Crossfire: 十字砲火
  Carousel: 回転木馬
  Honour guard: 親衛隊
  Before the gate: 門前
  Loose stones: 浮き石
  Scree: がれ場
  First spinner: 回転刃
  Pierce refill: 貫通弾の補給
  Ore convoy: 鉱石船団
  Minefield: 機雷原
  Prospectors: 山師
  Dredger: ドレッジャー
  Ring gap: 環の隙間
  Hailstorm: ひょうの嵐
  The boulder: 巨岩
  Avalanche: 雪崩
  Shepherd moons: 羊飼い衛星
  Seek delivery: 追尾弾の配達
  Grindstones: 石臼
  Cross stitch: クロスステッチ
  Sluice: 選鉱水路
  Claim jumpers: 鉱区荒らし
  Pit head: 坑口
  Welding sparks: 溶接の火花
  Shield drill: 盾の教練
  Rivet guns: リベットガン
  Tea break: 休憩時間
  Sight lines: 射線
  Phalanx: ファランクス
  Assembly line: 組立ライン
  Dry dock: 乾ドック
  Cat's cradle: あやとり
  Hall of mirrors: 鏡の間
  Conveyor: コンベア
  Bodyguards: 護衛
  Spare parts: 予備部品
  Launch day: 進水式
  The turnstile: ターンスタイル
  Clean room: クリーンルーム
  First well: 最初の重力井戸
  Hatchlings: 幼魚の群れ
  Slingshot: スイングバイ
  Slack water: 潮止まり
  Ouroboros: ウロボロス
  Accretion: 降着円盤
  Tidal race: 急潮
  The orrery: 太陽系儀
  Lagrange point: ラグランジュ点
  The scent: 獲物の匂い
  Binary: 連星
  The pack: 群れ
  Caduceus: 双蛇の杖
  Ghost fleet: 幽霊艦隊
  Last light: 残光
  Redshift: 赤方偏移
  Spaghetti: スパゲッティ
  The nest: 巣
  Something stirs: うごめく影
  Hangar doors: 格納庫の扉
  Scramble: スクランブル
  Gun deck: 砲甲板
  Powder room: 火薬庫
  Proving ground: 試験場
  Sister ships: 姉妹艦
  Sick bay: 医務室
  Ammunition belt: 弾帯
  Firing squad: 銃殺隊
  Slag chute: スラグの滝
  The dreadnought: ドレッドノート
  General quarters: 総員戦闘配置
  Full broadside: 片舷斉射
  The breech: 砲尾
  Wreckage: 残骸
  Overtaken: 追い抜く影
  Starting grid: スタートライン
  Gravel: 砂利道
  Double loop: ダブルループ
  Serpentine: 蛇行
  Shooting gallery: 射的
  Ferris wheel: 観覧車
  Mine harvest: 機雷の収穫
  Hall of glass: ガラスの間
  Big game: 大物狩り
  Cloudburst: 豪雨
  Heavy metal: ヘビーメタル
  Pinwheels: 風車
  Viper pit: 蛇の穴
  Stampede: 大暴走
  Flagships: 旗艦
  Mother lode: 大鉱脈
  Braid: 三つ編み
  Revolving door: 回転ドア
  Switchback: つづら折り
  Clockwork: 時計仕掛け
  Meteor shower: 流星群
  Jackpot: 大当たり
  Photo finish: 写真判定

  # More of the cast, in the closing credits
  Courier: 輸送機
  Dart: ダート
  Ice: 氷塊
  Rock: 岩塊
  Turret: 砲台
  Weaver: ウィーバー

  # Classic
  Five Stars: 5つの星
  Channels 3 to 7. Press F1 and count them.:
    チャンネル3〜7。F1で数えてみよう。
  A twin that misses flies on, and keeps its channel:
    "外れた片方は飛び続け、\nチャンネルを使ったままになる"
  "Close kills fill the drive.\n{warp}: climb      {drop}: drop out":
    "接近撃破でドライブをチャージ。\n{warp}：加速      {drop}：ワープアウト"
  Four Torpedoes: 4発の魚雷
  Two pairs. Make both twins count.:
    2ペアだけ。左右どちらも当てろ。
  Five stars made the sky, and four torpedoes won the war.:
    5つの星が空をつくり、4発の魚雷が戦いを終わらせた。
  Take a channel, use it, give it back.:
    チャンネルを借りて、使って、返す。
  Single file: 一列縦隊
  Both barrels: 二連装
  Slow march: 並足
  Two step: ツーステップ
  Hawks: 鷹
  Old gunship: 旧式ガンシップ
  Light rain: 小雨
  Quick march: 駆け足
  Old escort: 旧式護衛隊
  Pincers: 挟み撃ち
  Old guard: 古参兵
  Old gate guns: 旧ゲート・砲撃
  Old gate rings: 旧ゲート・輪
  Old gate flower: 旧ゲート・花
  Classic dart: 旧式ダート
  Classic diver: 旧式ダイバー
  Classic gunship: 旧式ガンシップ
  Classic turret: 旧式砲台
  Classic weaver: 旧式ウィーバー

  # The mods that come with the game
  Five stars and four torpedoes at an old arcade pace, in every mode. The Classic mode brings it by itself.:
    全モードを、星5つと魚雷4発の昔のアーケード風にします。クラシックモードでは自動で有効になります。
  Paper: 折り紙
  The ships and the first stage's fleet, folded from paper. It changes no score.:
    自機とステージ1の敵を折り紙にします。スコアには影響しません。
  The Warden: 看守
  A new enemy, boss and stage, in a mode of their own.:
    新しい敵、ボス、ステージを専用モードで追加します。
  Warp & Weft: Warp & Weft
  Moths are in the quilt. Stitch them with your needles, then pull the thread. It is a mode in the hangar.:
    キルトに蛾がわいた。針で縫いとめて、糸を引こう。格納庫で選べるモードです（英語）。
