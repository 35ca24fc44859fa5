#include "game/draw/announcement.h"

#include "game/draw/prompt.h"
#include "game/stage.h"

enum { CENTRE = FIELD_WIDTH / 2, SLIDE_TICKS = 18, STAGE_SECONDS = 3, PHASE_SECONDS = 2 };

static const Colour SHADOW = 0x00000090;

/* Rises to 1 at the start of a span of time, quickly and then slowly, and falls at its end. */
static Fixed presence(int32_t elapsed, int32_t span)
{
    Fixed away =
        FIXED_ONE -
        fixed_ratio(int_clamp(int_min(elapsed, span - elapsed), 0, SLIDE_TICKS), SLIDE_TICKS);

    return FIXED_ONE - fixed_mul(away, away);
}

/* It slides in from the left edge. */
static void draw_stage_title(const View *view, DrawList *list)
{
    enum { TOP = 84, ROOM = 340 };
    const Game *game = view->game;
    const ThemeDef *theme = &game->defs->theme;
    const StageDef *stage = current_stage(game);
    Fixed shown =
        presence(game->play.director.stage_ticks, fixed_mul(STAGE_SECONDS, game->defs->tick_rate));
    int x = 26 - fixed_mul(60, FIXED_ONE - shown);

    if (shown == 0) {
        return;
    }
    draw_box(list, (Box){x - 30, TOP, 440, 92}, game->defs->pacing.title_plate,
             colour_fade(game->defs->pacing.title_plate ? theme->accent : theme->shade, shown));
    draw_text(list, vec_at(x, TOP + 18),
              (TextStyle){14, colour_fade(theme->accent, shown), ALIGN_LEFT, ROOM}, "%s",
              view_stage_caption(view).text);
    draw_text(list, vec_at(x, TOP + 45),
              (TextStyle){32, colour_fade(theme->text, shown), ALIGN_LEFT, ROOM}, "%s",
              tr_data(view->strings, stage->title));
    draw_text(list, vec_at(x, TOP + 73),
              (TextStyle){15, colour_fade(theme->text, shown * 4 / 5), ALIGN_LEFT, ROOM}, "%s",
              tr_data(view->strings, stage->subtitle));
}

/* It sweeps in from the right, and creeps on while it is read. */
void draw_phase_title(const View *view, DrawList *list, const PhaseDef *phase, int top)
{
    enum { WIDTH = 340, HEIGHT = 46, ROOM = 250 };
    const Game *game = view->game;
    const ThemeDef *theme = &game->defs->theme;
    const BossDef *boss = current_stage(game)->boss;
    int number = INDEX_OF(boss->phases, phase) + 1;
    int32_t elapsed = game->play.director.step_ticks;
    Fixed shown = presence(elapsed, fixed_mul(PHASE_SECONDS, game->defs->tick_rate));
    int slide = fixed_mul(160, FIXED_ONE - shown);
    int x = FIELD_WIDTH - 12 + slide - elapsed / 10;
    ImageId plate = game->defs->pacing.title_plate;

    if (shown == 0 || !phase->title[0]) {
        return;
    }
    draw_quad(list,
              (Quad){plate, .centre = vec_at(FIELD_WIDTH + 4 - WIDTH / 2 + slide, top + HEIGHT / 2),
                     .size = vec_at(WIDTH, HEIGHT), .heading = ANGLE_UP,
                     .tint = colour_fade(plate ? theme->enemy : theme->shade, shown)});
    draw_text(list, vec_at(x, top + 12),
              (TextStyle){12, colour_fade(theme->enemy, shown), ALIGN_RIGHT, ROOM}, "%s",
              TR_WITH(view->strings,
                      number == boss->phases.count ? "banner.last_phase" : "banner.phase",
                      {"number", .number = number}));
    draw_text(list, vec_at(x, top + 30),
              (TextStyle){22, colour_fade(theme->text, shown), ALIGN_RIGHT, ROOM}, "%s",
              tr_data(view->strings, phase->title));
}

/* The boss passes overhead, up the field, to where it will come in. */
static void draw_boss_shadow(const Game *game, DrawList *list)
{
    const BossDef *boss = current_stage(game)->boss;
    int32_t elapsed = game->play.director.step_ticks;
    Fixed along = fixed_ratio(elapsed, int_max(game->defs->pacing.warning, 1));
    Quad shadow = look_as(&boss->phases.items[0].enemy->look, FIELD_MIDDLE, FIXED(2), SHADOW, 0);

    shadow.centre.y =
        fixed_lerp(FIXED(FIELD_HEIGHT) + shadow.size.y / 2, -shadow.size.y / 2, along);
    shadow.glow = false;
    draw_quad(list, shadow);
}

/* The band opens from a line. */
static void draw_warning(const View *view, DrawList *list)
{
    enum { MIDDLE = 170, ROOM = 320 };
    const Game *game = view->game;
    const ThemeDef *theme = &game->defs->theme;
    int32_t elapsed = game->play.director.step_ticks;
    Fixed shown = presence(elapsed, game->defs->pacing.warning);
    Fixed words = presence(elapsed - SLIDE_TICKS / 2, game->defs->pacing.warning - SLIDE_TICKS);
    Fixed pulse = FIXED_ONE * 4 / 5 + angle_sin(elapsed % 48 * (ANGLE_TURN / 48)) / 5;

    draw_quad(list, (Quad){theme->warning, .centre = vec_at(CENTRE, MIDDLE),
                           .size = {FIXED(FIELD_WIDTH), 100 * shown},
                           .tint = colour_fade(COLOUR_WHITE, shown), .fluid = shown < FIXED_ONE});
    draw_text(
        list, vec_at(CENTRE, MIDDLE - 9),
        (TextStyle){30, colour_fade(theme->text, fixed_mul(words, pulse)), ALIGN_CENTRE, ROOM},
        "%s", tr(view->strings, "banner.warning"));
    draw_text(list, vec_at(CENTRE, MIDDLE + 15),
              (TextStyle){17, colour_fade(theme->enemy, words), ALIGN_CENTRE, ROOM}, "%s",
              tr_data(view->strings, current_stage(game)->boss->title));
}

void draw_announcement(const View *view, DrawList *list)
{
    const PlayState *play = &view->game->play;
    const Director *director = &play->director;

    if (!view->banners || play->result != RESULT_PLAYING || !view->game->defs->start.waves) {
        return;
    }
    if (director->act == ACT_WAVES) {
        draw_passing_prompt(view, list);
    }
    if (director->act == ACT_WAVES && current_wave(view->game)->needs == 0 &&
        (director->stage > play->setup.stage || play->setup.step == 0)) {
        draw_stage_title(view, list);
    } else if (director->act == ACT_WARNING) {
        draw_boss_shadow(view->game, list);
        draw_warning(view, list);
    }
}
