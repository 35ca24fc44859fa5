#include "game/draw/card.h"
#include "game/draw/goal.h"
#include "game/draw/hud_cards.h"
#include "game/stage.h"

enum { HURRY_SECONDS = 10 };

static void draw_clock(const View *view, const Card *card, int32_t ticks)
{
    static const Part CLOCK = {{74, 100, 24, 22, ALIGN_RIGHT}, {66, 100, 25, 30, ALIGN_RIGHT}};
    const Defs *defs = view->game->defs;
    bool hurry = ticks < fixed_mul(HURRY_SECONDS, defs->tick_rate);

    card_text(card, CLOCK, hurry ? card->theme->danger : card->theme->text,
              clock_text(view->strings, defs, int_max(ticks, 0)).text);
}

void draw_stage_card(const View *view, DrawList *list, Box box)
{
    static const Part MODE = {{0, 72, 22, 15}};
    static const Part TITLE = {{0, 100, 60, 30}, {0, 100, 57, 30}};
    static const Part REMARK = {{0, 100, 102, 40}};
    static const Part NUMBER = {{0, 55, 96, 16}, {0, 64, 23, 20}};
    static const Part DIFFICULTY = {{57, 100, 96, 16, ALIGN_RIGHT}};
    static const Part PROGRESS = {{0, 100, 117, 6}, {0, 100, 83, 6}};
    const Game *game = view->game;
    const Strings *strings = view->strings;
    const Director *director = &game->play.director;
    const ModeDef *mode = game_mode(game);
    const StageDef *stage = current_stage(game);
    int32_t waves = mode->shuffle > 0 ? mode->shuffle : stage->waves.count;
    Card card = card_open(&view->game->defs->theme, list, box);

    if (mode->time_limit > 0) {
        draw_clock(view, &card, mode->time_limit - game->engine.tick);
    }
    card_text(&card, TITLE, card.theme->text, tr_data(strings, stage->title));
    if (mode->kind != MODE_RUN) {
        card_text(&card, card_heading(64), card.theme->dim, view_stage_caption(view).text);
        card_paragraph(&card, REMARK, 16, card.theme->enemy,
                       mode->locked.count > 0 ? locks_text(strings, mode).text
                                              : tr_data(strings, stage->subtitle));
        return;
    }
    card_text(&card, MODE, card.theme->dim, tr_data(strings, mode->title));
    card_text(&card, NUMBER, card.theme->accent,
              TR_WITH(strings, "hud.stage", {"number", .number = director->stage + 1}));
    card_text(&card, DIFFICULTY, card.theme->dim,
              tr(strings, difficulty_key(game->play.setup.difficulty)));
    draw_bar(list, card_box(&card, PROGRESS), fixed_ratio(director->waves_flown, waves),
             card.theme->accent);
}

/* Its health and its time are in the field. */
void draw_boss_card(const View *view, DrawList *list, Box box)
{
    static const Part PHASE = {{42, 100, 22, 15, ALIGN_RIGHT}, {26, 70, 23, 20, ALIGN_RIGHT}};
    static const Part TITLE = {{0, 100, 56, 28}, {0, 70, 64, 44}};
    static const Part PORTRAIT = {{9, 91, 132, 110}, {73, 100, 50, 84}};
    static const Part PHASE_TITLE = {{0, 100, 208, 19, ALIGN_CENTRE}};
    const Strings *strings = view->strings;
    const StageDef *stage = current_stage(view->game);
    const BossDef *boss = stage->boss;
    int number = view->game->play.director.step - stage->waves.count;
    const PhaseDef *phase = &boss->phases.items[number];
    Card card = card_open(&view->game->defs->theme, list, box);

    card_text(&card, card_heading(24), card.theme->dim, tr(strings, "hud.boss"));
    card_text(&card, PHASE, card.theme->dim,
              TR_WITH(strings, "hud.phase", {"number", .number = number + 1},
                      {"count", .number = boss->phases.count}));
    card_text(&card, TITLE, card.theme->enemy, tr_data(strings, boss->title));
    draw_look_in(list, &phase->enemy->look, card_box(&card, PORTRAIT), FIXED_ONE);
    card_text(&card, PHASE_TITLE, card.theme->text, tr_data(strings, phase->title));
}
