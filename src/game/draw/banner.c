#include "game/draw/banner.h"

#include <string.h>

#include "game/score.h"
#include "game/stage.h"

enum { CENTRE = FIELD_WIDTH / 2, ROOM = FIELD_WIDTH - 40, FADE_TICKS = 15, TITLE_SECONDS = 3 };

/* Fades in at the start of a span of time, and out at its end. */
static Fixed presence(int32_t elapsed, int32_t span)
{
    return fixed_ratio(int_clamp(int_min(elapsed, span - elapsed), 0, FADE_TICKS), FADE_TICKS);
}

static void draw_line_of_text(DrawList *list, int y, int size, Colour colour, Fixed shown,
                              const char *text)
{
    draw_text(list, vec_at(CENTRE, y),
              (TextStyle){size, colour_fade(colour, shown), ALIGN_CENTRE, ROOM}, "%s", text);
}

static void draw_title(const Game *game, DrawList *list)
{
    const ThemeDef *theme = &game->defs->theme;
    const StageDef *stage = current_stage(game);
    Fixed shown =
        presence(game->play.director.stage_ticks, fixed_mul(TITLE_SECONDS, game->defs->tick_rate));

    if (shown > 0) {
        draw_text(list, vec_at(CENTRE, 250),
                  (TextStyle){18, colour_fade(theme->accent, shown), ALIGN_CENTRE}, "STAGE %d",
                  game->play.director.stage + 1);
        draw_line_of_text(list, 292, 46, theme->text, shown, stage->title);
        draw_box(list, (Box){CENTRE - 150, 326, 300, 1}, 0, colour_fade(theme->accent, shown));
        draw_line_of_text(list, 348, 18, theme->dim, shown, stage->subtitle);
    }
}

/* Copies a prompt, with the player's own key in place of each {fire} and the like. */
static void fill_in_hints(const View *view, const char *prompt, char *out, size_t size)
{
    static const char *const HINT_NAMES[HINT_COUNT] = {"{move}", "{fire}", "{focus}", "{warp}",
                                                       "{drop}"};
    size_t used = 0;

    while (*prompt && used + NAME_SIZE < size) {
        int hint = 0;
        while (hint < HINT_COUNT &&
               strncmp(prompt, HINT_NAMES[hint], strlen(HINT_NAMES[hint])) != 0) {
            hint++;
        }
        size_t length = hint < HINT_COUNT ? strlen(view->hints[hint]) : 1;
        memcpy(out + used, hint < HINT_COUNT ? view->hints[hint] : prompt, length);
        used += length;
        prompt += hint < HINT_COUNT ? strlen(HINT_NAMES[hint]) : 1;
    }
    out[used] = '\0';
}

static void draw_prompt(const View *view, DrawList *list, const WaveDef *wave)
{
    const ThemeDef *theme = &view->game->defs->theme;
    Fixed shown = presence(view->game->play.director.step_ticks, INT32_MAX);
    char text[2 * SENTENCE_SIZE];

    if (wave->prompt[0] && game_mode(view->game)->shuffle == 0) {
        fill_in_hints(view, wave->prompt, text, sizeof text);
        draw_box(list, (Box){0, 0, FIELD_WIDTH, 38}, 0, colour_fade(theme->shade, shown * 3 / 5));
        draw_line_of_text(list, 19, 19, theme->text, shown, text);
    }
}

static void draw_warning(const Game *game, DrawList *list)
{
    const ThemeDef *theme = &game->defs->theme;
    int32_t elapsed = game->play.director.step_ticks;
    Fixed shown = presence(elapsed, game->defs->pacing.warning);
    Fixed pulse = FIXED_ONE * 4 / 5 + angle_sin(elapsed % 48 * (ANGLE_TURN / 48)) / 5;

    draw_box(list, (Box){0, 250, FIELD_WIDTH, 110}, theme->warning,
             colour_fade(COLOUR_WHITE, shown));
    draw_line_of_text(list, 305, 56, theme->text, fixed_mul(shown, pulse), "WARNING");
    draw_line_of_text(list, 386, 24, theme->enemy, shown, current_stage(game)->boss->title);
}

static void draw_results(const Game *game, DrawList *list)
{
    enum { PAUSE_TICKS = 80 }; /* The boss's end gets a moment to itself. */
    const ThemeDef *theme = &game->defs->theme;
    const Tally *tally = &game->play.stage_tally;
    const struct {
        const char *label;
        int32_t value;
    } rows[] = {
        {"Kills", tally->kills},
        {"Close kills", tally->close_kills},
        {"Best chain", tally->best_chain},
        {"Ships lost", tally->deaths},
        {tally->deaths == 0 ? "Flawless bonus" : "Bonus", game->play.stage_bonus},
    };
    int32_t elapsed =
        game->play.director.step_ticks - int_min(PAUSE_TICKS, game->defs->pacing.results / 4);
    Fixed shown =
        presence(elapsed, game->defs->pacing.results - game->play.director.step_ticks + elapsed);

    draw_box(list, (Box){70, 180, 400, 310}, theme->dialog, colour_fade(COLOUR_WHITE, shown));
    draw_line_of_text(list, 228, 36, theme->accent, shown,
                      game->play.director.boss_escaped ? "IT ESCAPED" : "STAGE CLEAR");
    for (int i = 0; i < COUNT_OF(rows); i++) {
        Fixed row_shown = fixed_mul(shown, presence(elapsed - 6 * i, INT32_MAX / 2));
        int y = 288 + 38 * i;
        draw_text(list, vec_at(110, y), (TextStyle){20, colour_fade(theme->dim, row_shown)}, "%s",
                  rows[i].label);
        draw_text(list, vec_at(430, y),
                  (TextStyle){22, colour_fade(theme->text, row_shown), ALIGN_RIGHT}, "%s",
                  score_text(rows[i].value).text);
    }
}

void draw_banner(const View *view, DrawList *list)
{
    const Game *game = view->game;

    if (game->play.result != RESULT_PLAYING) {
        return;
    }
    if (game->play.director.act == ACT_WAVES) {
        if (game->play.director.stage > game->play.setup.stage || game->play.setup.step == 0) {
            draw_title(game, list);
        }
        draw_prompt(view, list, current_wave(game));
    } else if (game->play.director.act == ACT_WARNING) {
        draw_warning(game, list);
    } else if (game->play.director.act == ACT_RESULTS) {
        draw_results(game, list);
    }
}
