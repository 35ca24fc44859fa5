#include <string.h>

#include "game/draw/card.h"
#include "game/draw/hud_cards.h"
#include "game/stage.h"

enum { KEY_GAP = 4, MOST_LESSONS = 6, MARK_SIZE = 20 };

/* Each player has a key, but a strip has room only for one that names both. */
static void draw_keys(const View *view, const Card *card, Box box, Hint hint)
{
    const Player *players = view->game->play.players;
    const char *first = view->hints[hint];
    const char *second = view->second_hints[hint];
    bool held[] = {hint_is_held(hint, players[0].input), hint_is_held(hint, players[1].input)};

    if (view->game->play.setup.players == 1) {
        draw_keycap(card->list, card->theme, box, first, held[0]);
    } else if (card->strip) {
        Text both = text_fill(strcmp(first, second) == 0 ? "{first}" : "{first} / {second}",
                              (const TextArg[]){{"first", first}, {"second", second}, {0}});

        draw_keycap(card->list, card->theme, box, both.text, held[0] || held[1]);
    } else {
        draw_keycap(card->list, card->theme, box_column(box, 0, 2, KEY_GAP), first, held[0]);
        draw_keycap(card->list, card->theme, box_column(box, 1, 2, KEY_GAP), second, held[1]);
    }
}

/* Each action's name, and its key, which lights while it is held. */
void draw_controls_card(const View *view, DrawList *list, Box box)
{
    static const char *const ACTIONS[HINT_COUNT] = {"hud.move", "hud.fire", "hud.focus",
                                                    "hud.climb_short", "hud.drop_short"};
    static const Part HEADING = {{0, 46, 22, 15}};
    static const Part OWNERS[] = {{{47, 57, 22, 15, ALIGN_CENTRE}},
                                  {{80, 90, 22, 15, ALIGN_CENTRE}}};
    int players = view->game->play.setup.players;
    int split = players > 1 ? 36 : 50;
    Card card = card_open(&view->game->defs->theme, list, box);
    Box names = card_box(&card, (Part){{0, split - 1, 132, 184}, {0, 100, 23, 20}});
    Box keys = card_box(&card, (Part){{split, 100, 132, 184}, {0, 100, 66, 48}});
    TextStyle style = {int_clamp(names.height, SMALLEST_STRIP_TEXT, 16), card.theme->dim,
                       card.strip ? ALIGN_CENTRE : ALIGN_LEFT};

    card_text(&card, HEADING, card.theme->dim, tr(view->strings, "hud.controls"));
    for (int player = 0; players > 1 && player < players; player++) {
        card_text(&card, OWNERS[player], card.theme->accent,
                  TR_WITH(view->strings, "hud.player", {"number", .number = player + 1}));
    }
    for (int hint = 0; hint < HINT_COUNT; hint++) {
        draw_label(list, card_item(&card, names, hint, HINT_COUNT, KEY_GAP), style,
                   tr(view->strings, ACTIONS[hint]));
        draw_keys(view, &card, card_item(&card, keys, hint, HINT_COUNT, KEY_GAP), (Hint)hint);
    }
}

static void draw_lesson(const View *view, const Card *card, Box box, int step)
{
    const Game *game = view->game;
    bool now = step == game->play.director.step;
    int side = int_min(box.height, MARK_SIZE);
    Box mark = box_centred(cut_left(&box, MARK_SIZE, 12), side, side);

    if (step < game->play.director.step) {
        draw_tick_mark(card->list, mark, game->defs->awards.good);
    } else {
        draw_box(card->list, mark, card->theme->circle,
                 now ? card->theme->accent : card->theme->dim);
    }
    if (box.width > 0) {
        draw_label(
            card->list, box,
            (TextStyle){side * (now ? 11 : 9) / 10, now ? card->theme->text : card->theme->dim},
            tr_data(view->strings, current_stage(game)->waves.items[step].title));
    }
}

/* The lessons of a training flight, ticked off. A strip names only the present one. */
void draw_lessons_card(const View *view, DrawList *list, Box box)
{
    static const Part LESSONS = {{0, 100, 132, 184}, {0, 100, 66, 44}};
    const StageDef *stage = current_stage(view->game);
    Card card = card_open(&view->game->defs->theme, list, box);
    Box lessons = card_box(&card, LESSONS);
    int shown = 0;

    card_text(&card, card_heading(38), card.theme->dim, tr(view->strings, "hud.lessons"));
    card_text(&card, card_note(60), card.theme->enemy,
              view->skip_prompt.text[0] ? view->skip_prompt.text
                                        : tr(view->strings, "hud.skip_keys"));
    for (int step = 0; step < stage->waves.count && shown < MOST_LESSONS; step++) {
        int width = step == view->game->play.director.step ? 220 : MARK_SIZE;

        if (stage->waves.items[step].needs > 0) {
            draw_lesson(view, &card,
                        card.strip ? cut_left(&lessons, width, 16)
                                   : box_row(lessons, shown, MOST_LESSONS, 0),
                        step);
            shown++;
        }
    }
}
