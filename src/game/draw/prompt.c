#include "game/draw/prompt.h"

#include "game/draw/widgets.h"
#include "game/lesson.h"
#include "game/players.h"
#include "game/recall.h"
#include "game/rounds.h"
#include "game/stage.h"
#include "game/warp.h"

enum { FADE_TICKS = 15, KEY_HEIGHT = 38, KEY_GAP = 8, BLINK_TICKS = 50 };

/* What to do just now. */
typedef struct {
    const char *words; /* A key of the strings, or NULL for nothing. */
    Hint keys[2];
    int key_count;
    bool held, urgent;
} Advice;

static Advice advise_recall(const View *view, Measure taught)
{
    const Game *game = view->game;
    bool focused = game->play.players[0].input.buttons & BUTTON_FOCUS;

    if (taught != MEASURE_LODGES && recall_ripe_count(game, 0) >= slot_count(game)) {
        return (Advice){
            view->focus_toggles ? "coach.press" : "coach.let_go", {HINT_FOCUS}, 1, .urgent = true};
    }
    if (recall_lodged_count(game, 0) >= slot_count(game)) {
        return (Advice){"coach.wait", {HINT_FOCUS}, 1, .held = true};
    }
    return (Advice){"coach.hold", {HINT_FOCUS, HINT_FIRE}, 2, .held = focused};
}

static Advice advise(const View *view, Measure taught)
{
    const Game *game = view->game;
    const Advice close = {"coach.close", {HINT_FIRE}, 1, .held = true};

    switch (taught) {
    case MEASURE_DISTANCE:
        return (Advice){"coach.move", {HINT_MOVE}, 1};
    case MEASURE_CLOSE_KILLS:
        return close;
    case MEASURE_LODGES:
    case MEASURE_MEDALS:
    case MEASURE_RECALLS:
    case MEASURE_FULL_RECALLS:
        return recall_is_on(game) ? advise_recall(view, taught) : (Advice){0};
    case MEASURE_DROPS:
        return warp_can_drop(game) ? (Advice){"coach.press", {HINT_DROP}, 1}
                                   : advise(view, MEASURE_CLIMBS);
    case MEASURE_CLIMBS:
        return warp_can_climb(game) ? (Advice){"coach.press", {HINT_WARP}, 1, .urgent = true}
                                    : close;
    default:
        return (Advice){0};
    }
}

/* It keeps beside the ship, where the player is looking, and out of the line of fire.
 * The keys stand one over another, so that it fits on one side wherever the ship is. */
static void draw_advice(const View *view, DrawList *list, const Sprite *ship, Advice advice)
{
    enum { CLEARANCE = 84, WORDS_HEIGHT = 28, WIDTH = 4 * KEY_HEIGHT + 2 * KEY_GAP };
    const Game *game = view->game;
    const ThemeDef *theme = &game->defs->theme;
    bool blink = game->engine.tick % BLINK_TICKS < BLINK_TICKS / 2;
    Colour colour = advice.urgent ? recall_def(game)->ripe_colour : theme->text;
    Box plate = {fixed_whole(ship->pos.x) + CLEARANCE, fixed_whole(ship->pos.y) - KEY_HEIGHT, WIDTH,
                 WORDS_HEIGHT + advice.key_count * (KEY_HEIGHT + KEY_GAP) + KEY_GAP};

    plate.x -= plate.x + plate.width > FIELD_WIDTH ? 2 * CLEARANCE + plate.width : 0;
    plate.y = int_clamp(plate.y, 0, FIELD_HEIGHT - plate.height);
    draw_box(list, plate, 0, colour_fade(theme->shade, FIXED_ONE * 3 / 5));
    draw_outline(list, plate, advice.urgent ? 2 : 1, advice.urgent ? colour : theme->dim);

    Box rest = box_inset(plate, KEY_GAP, KEY_GAP);
    draw_label(list, cut_top(&rest, WORDS_HEIGHT - 4, 4), (TextStyle){22, colour, ALIGN_CENTRE},
               tr(view->strings, advice.words));
    for (int i = 0; i < advice.key_count; i++) {
        const char *label = view->hints[advice.keys[i]];
        Box key = box_centred(cut_top(&rest, KEY_HEIGHT, KEY_GAP), keycap_width(label, KEY_HEIGHT),
                              KEY_HEIGHT);

        draw_keycap(list, theme, key, label, advice.held || blink);
    }
}

/* A plate by the ship would hide bullets, so it is only for a ship that cannot be hit. */
static void draw_coach(const View *view, DrawList *list, const WaveDef *wave)
{
    const Game *game = view->game;
    const Sprite *ship = ship_of(game, 0);
    Advice advice = advise(view, (Measure)wave->teaches);
    Fixed across = 2 * warp_def(game)->close;

    if (!ship || !advice.words || !game->play.setup.invincible) {
        return;
    }
    if (advice.keys[0] == HINT_FIRE) { /* How close is close. */
        draw_quad(list,
                  (Quad){game->defs->theme.circle, .centre = ship->pos, .size = {across, across},
                         .tint = colour_fade(game->defs->theme.warp, FIXED_ONE / 4)});
    }
    draw_advice(view, list, ship, advice);
}

static void draw_lesson(const View *view, DrawList *list, const WaveDef *wave, Box below)
{
    const Game *game = view->game;
    Colour good = game->defs->awards.good;
    Box badge = box_centred((Box){0, 0, FIELD_WIDTH, FIELD_HEIGHT}, 96, 96);

    draw_bar(list, below, share_of(lesson_progress(game), wave->needs), good);
    if (lesson_progress(game) < wave->needs) {
        draw_coach(view, list, wave);
        return;
    }
    good = colour_fade(good, share_of(game->play.lesson.done_ticks, FADE_TICKS));
    draw_quad(list,
              (Quad){game->defs->theme.glow, .centre = box_middle(badge), .size = vec_at(260, 260),
                     .tint = colour_fade(good, FIXED_ONE / 3), .glow = true});
    draw_box(list, badge, game->defs->theme.circle, good);
    draw_tick_mark(list, box_inset(badge, 20, 22), good);
}

/* Outside a lesson the moment to let go is still called, in a word that hides little. */
static void draw_call(const View *view, DrawList *list, const WaveDef *wave)
{
    const Sprite *ship = ship_of(view->game, 0);
    Advice advice = advise(view, (Measure)wave->teaches);

    if (ship && advice.urgent) {
        draw_text(list, field_clamp(vec_sub(ship->pos, vec_at(0, 62)), -FIXED(70)),
                  (TextStyle){22, recall_def(view->game)->ripe_colour, ALIGN_CENTRE, 220}, "%s",
                  TR_WITH(view->strings, "coach.call", {"words", tr(view->strings, advice.words)},
                          {"key", view->hints[advice.keys[0]]}));
    }
}

static bool has_prompt(const View *view, const WaveDef *wave)
{
    bool learnt = wave->needs == 0 && (view->learnt >> wave->teaches & 1);

    return wave->prompt[0] && !learnt && game_mode(view->game)->shuffle == 0;
}

/* A lesson's band hangs from `edge`, and any other stands on it and dims once it is read. */
static Box draw_band(const View *view, DrawList *list, const WaveDef *wave, int edge)
{
    enum { MARGIN = 10, READING_TICKS = 210 };
    const ThemeDef *theme = &view->game->defs->theme;
    int32_t elapsed = view->game->play.director.step_ticks;
    Fixed read = wave->needs > 0 ? 0 : share_of(elapsed - READING_TICKS, FADE_TICKS);
    Fixed shown = share_of(elapsed, FADE_TICKS) - read * 3 / 5;
    TextStyle style = {wave->needs > 0 ? 28 : 24, colour_fade(theme->text, shown), ALIGN_CENTRE,
                       FIELD_WIDTH - 4 * MARGIN, .lines = 3};
    Text prompt = view_fill_keys(view, tr_data(view->strings, wave->prompt));
    int height = draw_text_lines(list, style, prompt.text) * draw_text_pitch(style) + 2 * MARGIN;
    Box band = {0, wave->needs > 0 ? edge : edge - height, FIELD_WIDTH, height};

    draw_box(list, band, 0, colour_fade(theme->shade, shown * 3 / 5));
    draw_label(list, box_inset(band, 2 * MARGIN, MARGIN), style, prompt.text);
    return band;
}

void draw_prompt(const View *view, DrawList *list, int top)
{
    const WaveDef *wave = current_wave(view->game);

    if (has_prompt(view, wave) && wave->needs > 0) {
        Box band = draw_band(view, list, wave, top);
        draw_lesson(view, list, wave, (Box){0, top + band.height, FIELD_WIDTH, 8});
    } else if (has_prompt(view, wave)) {
        draw_call(view, list, wave);
    }
}

void draw_passing_prompt(const View *view, DrawList *list)
{
    enum { SHIP_ROOM = 164 }; /* For a ship near the foot, and the call above it. */
    const WaveDef *wave = current_wave(view->game);

    if (has_prompt(view, wave) && wave->needs == 0) {
        draw_band(view, list, wave, FIELD_HEIGHT - SHIP_ROOM);
    }
}
