#include "game/draw/card.h"
#include "game/draw/hud_cards.h"
#include "game/stage.h"

enum { KEY_GAP = 6, MOST_LESSONS = 6 };

/* Each action's name, and a key for each player that lights while it is held. */
void draw_controls_card(const View *view, DrawList *list, Box box)
{
    static const char *const ACTIONS[HINT_COUNT] = {"hud.move", "hud.fire", "hud.focus",
                                                    "hud.climb_short", "hud.drop_short"};
    int players = view->game->play.setup.players;
    int split = players > 1 ? 34 : 50;
    Card card = card_open(&view->game->defs->theme, list, box);
    Box owners = card_box(&card, (Part){{split, 100, 22, 15}});
    Box names = card_box(&card, (Part){{0, split - 2, 132, 184}, {0, 100, 23, 20}});
    Box keys = card_box(&card, (Part){{split, 100, 132, 184}, {0, 100, 66, 48}});
    TextStyle style = {int_clamp(names.height, 10, 16), card.theme->dim,
                       card.strip ? ALIGN_CENTRE : ALIGN_LEFT};

    card_text(&card, (Part){{0, split + 8, 22, 15}}, card.theme->dim,
              tr(view->strings, "hud.controls"));
    for (int player = 0; players > 1 && !card.strip && player < players; player++) {
        draw_label(list, box_inset(box_column(owners, player, players, KEY_GAP), 24, 0),
                   (TextStyle){15, card.theme->accent, ALIGN_CENTRE},
                   TR_WITH(view->strings, "hud.player", {"number", .number = player + 1}));
    }
    for (int hint = 0; hint < HINT_COUNT; hint++) {
        Box item = card_item(&card, keys, hint, HINT_COUNT, KEY_GAP + 1);

        draw_label(list, card_item(&card, names, hint, HINT_COUNT, KEY_GAP + 1), style,
                   tr(view->strings, ACTIONS[hint]));
        for (int player = 0; player < players; player++) {
            draw_keycap(list, card.theme,
                        box_column(item, player, players, card.strip ? 2 : KEY_GAP),
                        (player == 0 ? view->hints : view->second_hints)[hint],
                        hint_is_held((Hint)hint, view->game->play.players[player].input));
        }
    }
}

/* The lessons of a training flight, ticked off. */
void draw_lessons_card(const View *view, DrawList *list, Box box)
{
    static const Part LESSONS = {{0, 100, 132, 184}, {0, 100, 66, 44}};
    const Game *game = view->game;
    const StageDef *stage = current_stage(game);
    Card card = card_open(&view->game->defs->theme, list, box);
    Box lessons = card_box(&card, LESSONS);
    int size = card.strip ? 13 : 20;
    int shown = 0;

    card_text(&card, card_heading(38), card.theme->dim, tr(view->strings, "hud.lessons"));
    card_text(&card, card_note(60), card.theme->enemy,
              view->skip_prompt.text[0] ? view->skip_prompt.text
                                        : tr(view->strings, "hud.skip_keys"));
    for (int step = 0; step < stage->waves.count && shown < MOST_LESSONS; step++) {
        const WaveDef *wave = &stage->waves.items[step];
        bool now = step == game->play.director.step;

        if (wave->needs > 0) {
            Box item = card_item(&card, lessons, shown++, MOST_LESSONS, card.strip ? 6 : 0);
            Box mark = box_centred(cut_left(&item, size, card.strip ? 3 : 12), size, size);

            if (step < game->play.director.step) {
                draw_tick_mark(list, mark, game->defs->awards.good);
            } else {
                draw_box(list, mark, card.theme->circle,
                         now ? card.theme->accent : card.theme->dim);
            }
            draw_label(list, item,
                       (TextStyle){size * (now ? 11 : 9) / 10 + card.strip,
                                   now ? card.theme->text : card.theme->dim},
                       tr_data(view->strings, wave->title));
        }
    }
}
