#include "game/draw/card.h"
#include "game/draw/hud_cards.h"
#include "game/draw/magazine.h"
#include "game/mission.h"
#include "game/recall.h"
#include "game/rounds.h"
#include "game/stage.h"
#include "game/torpedo.h"

enum { MOST_TUBES = 32, WIDEST_DOCK = 100 };

/* With two players, each card is half the size. */
typedef struct {
    Part heading, player;
    Part docks, names, advice, medals_label, medals; /* With recall. */
    Part warhead, tubes, in_flight;                  /* Without. */
} MagazineParts;

static const MagazineParts ALONE = {
    .heading = {{0, 100, 22, 15}},
    .docks = {{0, 100, 96, 104}, {0, 78, 40, 68}},
    .names = {{0, 100, 161, 14}, {0, 78, 85, 14}},
    .advice = {{0, 100, 198, 16}},
    .medals_label = {{0, 60, 222, 16}, {80, 100, 30, 14, ALIGN_RIGHT}},
    .medals = {{62, 100, 222, 20, ALIGN_RIGHT}, {80, 100, 56, 26, ALIGN_RIGHT}},
    .warhead = {{0, 100, 62, 28}, {62, 100, 34, 26, ALIGN_RIGHT}},
    .tubes = {{0, 100, 144, 96}, {0, 60, 50, 80}},
    .in_flight = {{0, 100, 222, 16}, {62, 100, 68, 15, ALIGN_RIGHT}},
};

static const MagazineParts SHARED = {
    .heading = {{0, 84, 18, 15}},
    .player = {{86, 100, 18, 15, ALIGN_RIGHT}, {0, 20, 14, 14}},
    .docks = {{0, 100, 62, 62}, {0, 100, 50, 52}},
    .names = {{0, 100, 104, 14}, {0, 100, 86, 12}},
    .warhead = {{0, 100, 40, 18}, {22, 100, 14, 14, ALIGN_RIGHT}},
    .tubes = {{0, 100, 84, 58}, {0, 100, 60, 64}},
};

/* The tubes are the magazine's real channels: a lit one is a free one. */
static void draw_tubes(const Card *card, const Magazine *mag, Box area)
{
    int slots = int_min(magazine_size(mag), MOST_TUBES);
    int pitch = int_min(area.width / (slots / MAGAZINE_PAIR), 68);
    int width = pitch * 3 / 8;
    int left = area.x + (area.width - pitch * (slots / MAGAZINE_PAIR) + pitch / 4) / 2;

    for (int slot = 0; slot < slots; slot++) {
        bool out = magazine_is_busy(mag, mag->first + slot);
        Box tube = {left + slot / MAGAZINE_PAIR * pitch + slot % MAGAZINE_PAIR * width, area.y,
                    width, area.height};
        draw_box(card->list, tube, out ? card->theme->slot_empty : card->theme->slot_full,
                 COLOUR_WHITE);
    }
}

/* The slot's round is bright while its pair is in hand. Lodged and ripe show as at the ship. */
static void draw_dock(const Game *game, const Card *card, Box dock, int player, int slot)
{
    const Sprite *pair = slot_pair(game, (MagazineId)(MAGAZINE_TORPEDOES + player), slot);
    const WarheadDef *round = slot_round(game, player, slot);
    Fixed scale = int_min(fixed_ratio(dock.width, 64), fixed_ratio(dock.height, 76));
    Vec middle = vec_sub(box_middle(dock), vec_at(0, dock.height / 24));

    draw_box(card->list, dock, game->defs->choice.dock,
             colour_fade(game->defs->choice.dock ? COLOUR_WHITE : card->theme->shade, FIXED_ONE));
    draw_round_icon(card->list, round, middle, scale, pair ? FIXED_ONE / 5 : FIXED_ONE);
    if (pair) {
        draw_lodged_pair(card->list, game, pair, round, middle, 2 * scale);
    }
    draw_marks(card->list, card->theme, vec_add(box_middle(dock), vec_at(0, dock.height / 3)),
               game->play.builds[player].marks[slot], int_min(dock.width / 5, 10));
}

/* Slots side by side that hold the same round share its name, if there is room to read it. */
static void draw_names(const View *view, const Card *card, Box row, int player)
{
    const Game *game = view->game;
    int slots = loadable_slots(game);
    int pitch = row.width / slots;

    for (int slot = 0, count = 1; slot < slots; slot += count) {
        const WarheadDef *round = slot_round(game, player, slot);
        const char *name = tr_data(view->strings, round->title);

        for (count = 1; slot + count < slots && slot_round(game, player, slot + count) == round;) {
            count++;
        }
        Box box = box_inset(cut_left(&row, count * pitch, 0), 1, 0);

        if (text_width_guess(name, card->strip ? SMALLEST_STRIP_TEXT : 11) <= box.width) {
            draw_label(
                card->list, box,
                (TextStyle){int_max(row.height, SMALLEST_STRIP_TEXT), round->colour, ALIGN_CENTRE},
                name);
        }
    }
}

static void draw_docks(const View *view, const Card *card, const MagazineParts *parts, int player)
{
    int slots = loadable_slots(view->game);
    Box docks = card_box(card, parts->docks);
    Box names = card_box(card, parts->names);
    int pitch = int_min(docks.width / slots, int_min(docks.height * 3 / 2, WIDEST_DOCK));

    docks = box_centred(docks, slots * pitch, docks.height);
    for (int slot = 0; slot < slots; slot++) {
        draw_dock(view->game, card, box_inset(cut_left(&docks, pitch, 0), 1, 0), player, slot);
    }
    draw_names(view, card, box_centred(names, slots * pitch, names.height), player);
}

void draw_magazine_card(const View *view, DrawList *list, Box box, int player)
{
    const Game *game = view->game;
    const Strings *strings = view->strings;
    const MagazineParts *parts = game->play.setup.players == 1 ? &ALONE : &SHARED;
    const Magazine *mag = &game->engine.magazines[MAGAZINE_TORPEDOES + player];
    const WarheadDef *warhead = &game->defs->warheads.items[game->play.players[player].warhead];
    bool locked = mode_locks(game_mode(game), LOCK_FOCUS);
    Card card = card_open(&view->game->defs->theme, list, box);

    card_text(&card, parts->heading, card.theme->dim, tr(strings, "hud.magazine"));
    card_text(&card, parts->player, card.theme->accent,
              TR_WITH(strings, "hud.player", {"number", .number = player + 1}));
    if (recall_is_on(game)) {
        draw_docks(view, &card, parts, player);
        card_text(&card, parts->advice, card.theme->dim,
                  TR_WITH(strings, locked ? "hud.lodge_locked" : "hud.lodge",
                          {"key", view->hints[HINT_FOCUS]}));
        card_text(&card, parts->medals_label, card.theme->dim, tr(strings, "hud.medals"));
        card_text(&card, parts->medals, recall_def(game)->ripe_colour,
                  score_text(strings, game->play.run_tally.medals).text);
    } else {
        card_text(&card, parts->warhead, card.theme->text, tr_data(strings, warhead->title));
        draw_tubes(&card, mag, card_box(&card, parts->tubes));
        card_text(&card, parts->in_flight, card.theme->dim,
                  TR_WITH(strings, "hud.in_flight", {"count", .number = magazine_count(mag)}));
    }
}
