#include "game/draw/card.h"
#include "game/draw/hud_cards.h"
#include "game/stage.h"

void draw_score_card(const View *view, DrawList *list, Box box)
{
    static const Part HEADING = {{0, 38, 22, 15}, {0, 22, 23, 20}};
    static const Part TAG = {{40, 100, 22, 15, ALIGN_RIGHT}, {23, 71, 23, 20}};
    static const Part SCORE = {{0, 100, 66, 46, ALIGN_RIGHT}, {0, 63, 64, 56}};
    static const Part BEST_LABEL = {{0, 36, 114, 15}, {72, 100, 23, 20, ALIGN_RIGHT}};
    static const Part BEST = {{38, 100, 114, 22, ALIGN_RIGHT}, {66, 100, 68, 34, ALIGN_RIGHT}};
    int64_t score = view->game->play.score;
    int64_t best = score > view->best_score ? score : view->best_score;
    Card card = card_open(&view->game->defs->theme, list, box);

    card_text(&card, HEADING, card.theme->dim, tr(view->strings, "hud.score"));
    card_text(&card, TAG, card.theme->enemy, view->tag ? view->tag : "");
    card_text(&card, SCORE, card.theme->text, score_text(view->strings, score).text);
    if (game_mode(view->game)->kind == MODE_RUN) {
        card_text(&card, BEST_LABEL, card.theme->dim, tr(view->strings, "hud.best"));
        card_text(&card, BEST, card.theme->accent, score_text(view->strings, best).text);
    }
}

void draw_chain_card(const View *view, DrawList *list, Box box)
{
    static const Part CHAIN = {{52, 100, 48, 46, ALIGN_RIGHT}, {0, 100, 56, 44, ALIGN_RIGHT}};
    static const Part TIME_LEFT = {{0, 100, 87, 6}, {0, 100, 83, 6}};
    const PlayState *play = &view->game->play;
    Card card = card_open(&view->game->defs->theme, list, box);
    Fixed left =
        play->chain > 0 ? fixed_ratio(play->chain_ticks, view->game->defs->scoring.chain_ticks) : 0;

    card_text(&card, card_heading(card.strip ? 100 : 50), card.theme->dim,
              tr(view->strings, "hud.chain"));
    card_text(&card, CHAIN, play->chain > 0 ? card.theme->enemy : card.theme->dim,
              score_text(view->strings, play->chain).text);
    draw_bar(list, card_box(&card, TIME_LEFT), left, card.theme->enemy);
}

/* An icon for each ship, or if they do not fit, one and a number. */
void draw_lives_card(const View *view, DrawList *list, Box box)
{
    static const Part ICONS = {{0, 100, 68, 52}, {0, 100, 64, 56}};
    static const Part NUMBER = {{20, 100, 68, 30}, {30, 100, 64, 40}};
    const Game *game = view->game;
    Card card = card_open(&view->game->defs->theme, list, box);
    Box row = card_box(&card, ICONS);
    int pitch = row.height * 7 / 8;
    int icons = game->play.lives > row.width / pitch ? 1 : game->play.lives;

    card_text(&card, card_heading(100), card.theme->dim, tr(view->strings, "hud.ships"));
    for (int i = 0; i < icons; i++) {
        draw_look_in(list, &ship_def(game)->look, cut_left(&row, pitch, 0), FIXED_ONE);
    }
    if (icons < game->play.lives) {
        card_text(&card, NUMBER, card.theme->text,
                  TR_WITH(view->strings, "format.times", {"number", .number = game->play.lives}));
    }
}
