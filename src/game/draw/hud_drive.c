#include "game/draw/card.h"
#include "game/draw/hud_cards.h"
#include "game/mission.h"
#include "game/stage.h"
#include "game/warp.h"

static const Part HEADING = {{0, 100, 22, 15}};
static const Part LEVEL = {{0, 78, 64, 40}, {0, 43, 21, 25}};
static const Part MULTIPLIER = {{80, 100, 64, 30, ALIGN_RIGHT}};
static const Part CHEVRONS = {{0, 100, 118, 40}, {46, 100, 21, 22}};
static const Part CHARGE = {{0, 100, 157, 10}, {0, 100, 43, 9}};
static const Part STATE = {{0, 100, 190, 16}, {0, 100, 63, 15}};
static const Part URGENT_STATE = {{0, 100, 190, 20}, {0, 100, 63, 17}};
static const Part DROP = {{0, 100, 222, 16}, {0, 100, 82, 15}};

static void draw_state(const View *view, const Card *card)
{
    const Game *game = view->game;
    const WarpLevelDef *level = warp_level(game);
    Fixed pulse = FIXED_ONE * 3 / 4 + angle_sin(game->engine.tick % 40 * (ANGLE_TURN / 40)) / 4;
    const char *key = warp_is_at_top(game) ? "hud.start_overdrive" : "hud.climb";
    Colour colour = card->theme->text;
    bool urgent = true;

    if (mode_locks(game_mode(game), LOCK_CLIMB) && !warp_is_low(game)) {
        key = "hud.climb_locked";
        urgent = false;
    } else if (game->play.overdrive > 0) {
        key = "hud.overdrive";
    } else if (warp_is_low(game)) {
        key = "hud.low";
        colour = card->theme->danger;
    } else if (!warp_can_climb(game)) {
        key = warp_is_at_top(game) && level->overdrive == 0 && level->leak == 0 ? "hud.top_speed"
                                                                                : "hud.charging";
        urgent = false;
    }
    card_text(card, urgent ? URGENT_STATE : STATE,
              urgent ? colour_fade(colour, pulse) : card->theme->dim,
              TR_WITH(view->strings, key, {"key", view->hints[HINT_WARP]},
                      {"level", .number = game->play.warp + 1}));
}

void draw_drive_card(const View *view, DrawList *list, Box box)
{
    const Game *game = view->game;
    int warp = game->play.warp;
    int levels = warp_def(game)->levels.count;
    Card card = card_open(&view->game->defs->theme, list, box);
    const ThemeDef *theme = card.theme;
    Box chevrons = card_box(&card, CHEVRONS);
    int pitch = int_min(chevrons.width / levels, chevrons.height * 17 / 10);
    int gap = pitch / 20;

    card_text(&card, HEADING, theme->dim, tr(view->strings, "hud.drive"));
    card_text(&card, LEVEL, theme->text,
              TR_WITH(view->strings, "hud.warp", {"level", .number = warp}));
    card_text(&card, MULTIPLIER, theme->warp,
              TR_WITH(view->strings, "format.times", {"number", .number = warp}));
    for (int i = 0; i < levels; i++) {
        draw_box(list, cut_left(&chevrons, pitch - gap, gap),
                 i < warp ? theme->warp_full : theme->warp_empty, COLOUR_WHITE);
    }
    draw_bar(list, card_box(&card, CHARGE), warp_fullness(game),
             warp_is_low(game) ? theme->danger : theme->warp);
    draw_state(view, &card);
    if (warp_can_drop(game) && !mode_locks(game_mode(game), LOCK_DROP)) {
        card_text(&card, DROP, theme->accent,
                  TR_WITH(view->strings, warp > 1 ? "hud.drop" : "hud.drop_once",
                          {"key", view->hints[HINT_DROP]}));
    } else {
        card_text(&card, DROP, theme->danger, tr(view->strings, "hud.no_drop"));
    }
}
