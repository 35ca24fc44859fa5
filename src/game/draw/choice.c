#include "game/draw/choice.h"

#include "game/choice.h"
#include "game/draw/magazine.h"
#include "game/rounds.h"

enum { FADE_TICKS = 15, MIDDLE = FIELD_WIDTH / 2, GAUGE_HEIGHT = 16 };

static Box box_around(Vec centre, int width, int height)
{
    return (Box){fixed_whole(centre.x) - width / 2, fixed_whole(centre.y) - height / 2, width,
                 height};
}

static bool is_held(const Game *game, int offer)
{
    const Chooser *choosers = game->play.choice.choosers;

    return choosers[0].offer == offer + 1 || choosers[1].offer == offer + 1;
}

/* A bar for each slot, as high as the round's power there. */
static void draw_gauge(const Game *game, DrawList *list, const WarheadDef *round, Vec foot,
                       Fixed opacity)
{
    int count = loadable_slots(game);
    int pitch = int_min(110 / count, 24);

    for (int slot = 0; slot < count; slot++) {
        Fixed power = round_power_at(game, round, slot);
        int height = int_clamp(fixed_mul(GAUGE_HEIGHT, power - FIXED_ONE / 2), 2, GAUGE_HEIGHT + 4);
        Box bar = {fixed_whole(foot.x) + (2 * slot - count) * pitch / 2 + 2,
                   fixed_whole(foot.y) - height, pitch - 4, height};
        draw_box(list, bar, 0,
                 colour_fade(round->colour, power > FIXED_ONE ? opacity : opacity * 2 / 5));
    }
}

static void draw_card(const View *view, DrawList *list, int offer, Fixed opacity)
{
    const Game *game = view->game;
    const ThemeDef *theme = &game->defs->theme;
    const WarheadDef *round = choice_offer(game, offer);
    Box box = box_around(choice_card_centre(game, offer), CARD_WIDTH, CARD_HEIGHT);
    Vec top = vec_at(box.x + CARD_WIDTH / 2, box.y);
    bool any_held =
        game->play.choice.choosers[0].offer > 0 || game->play.choice.choosers[1].offer > 0;

    if (is_held(game, offer)) {
        draw_quad(list, (Quad){theme->glow, .centre = choice_card_centre(game, offer),
                               .size = vec_at(2 * CARD_WIDTH, 2 * CARD_HEIGHT),
                               .tint = colour_fade(round->colour, opacity * 2 / 3), .glow = true});
    } else if (any_held) {
        opacity = opacity * 3 / 5;
    }
    draw_box(list, box, game->defs->choice.card,
             colour_fade(game->defs->choice.card ? COLOUR_WHITE : theme->shade, opacity));
    draw_text(list, vec_add(top, vec_at(0, 20)),
              (TextStyle){21, colour_fade(round->colour, opacity), ALIGN_CENTRE, CARD_WIDTH - 24},
              "%s", tr_data(view->strings, round->title));
    draw_round_icon(list, round, vec_add(top, vec_at(0, 72)), FIXED_ONE * 9 / 8, opacity);
    draw_gauge(game, list, round, vec_add(top, vec_at(0, 119)), opacity);
    draw_text(list, vec_add(top, vec_at(0, 139)),
              (TextStyle){14, colour_fade(theme->text, opacity), ALIGN_CENTRE, CARD_WIDTH - 18, 4},
              "%s", tr_data(view->strings, round->about));
}

/* One player's round in a slot, its power, and the power that the card in hand would give it. */
static void draw_slot(const View *view, DrawList *list, int player, int slot, Fixed opacity)
{
    const Game *game = view->game;
    const ThemeDef *theme = &game->defs->theme;
    const Chooser *chooser = &game->play.choice.choosers[player];
    const WarheadDef *held = choice_held(game, player);
    int players = game->play.setup.players;
    Vec centre = choice_dock_centre(game, slot);
    Vec at = vec_add(centre, vec_at(0, players > 1 ? 38 * player - 20 : -2));
    Fixed now = slot_power(game, player, slot);
    Fixed power = held ? slot_power_with(game, player, slot, held) : now;
    Colour colour = power > now ? recall_def(game)->ripe_colour : theme->dim;

    if (chooser->dock == slot + 1) {
        Box bar = box_around(centre, DOCK_WIDTH - 20, DOCK_HEIGHT - 18);
        int height = chooser->done
                         ? bar.height
                         : bar.height * chooser->dock_ticks / game->defs->choice.dock_ticks;
        draw_box(list, (Box){bar.x, bar.y + bar.height - height, bar.width, height}, 0,
                 colour_fade(choice_offer(game, chooser->offer - 1)->colour, opacity * 2 / 5));
    }
    draw_round_icon(list, slot_round(game, player, slot), at,
                    players > 1 ? FIXED_ONE * 3 / 5 : FIXED_ONE, opacity);
    draw_marks(list, theme, vec_add(at, vec_at(0, 32 / players)),
               game->play.builds[player].marks[slot], 10);
    draw_text(list, vec_add(centre, vec_at(0, 66 + 24 * player)),
              (TextStyle){20, colour_fade(colour, opacity), ALIGN_CENTRE, DOCK_WIDTH}, "%s",
              TR_WITH(view->strings, "format.percent",
                      {"number", .number = fixed_whole(100 * power + FIXED_ONE / 2)}));
}

void draw_choice(const View *view, DrawList *list)
{
    const Game *game = view->game;
    const ThemeDef *theme = &game->defs->theme;
    const Choice *choice = &game->play.choice;
    int32_t elapsed = game->play.director.step_ticks;
    Fixed opacity = fixed_ratio(int_min(elapsed, FADE_TICKS), FADE_TICKS);
    bool holding = choice->choosers[0].offer > 0 || choice->choosers[1].offer > 0;
    int left = choice->done_ticks > 0 ? 0 : 300 - 300 * elapsed / game->defs->choice.ticks;

    draw_box(list, (Box){0, 0, FIELD_WIDTH, FIELD_HEIGHT}, 0,
             colour_fade(theme->shade, opacity * 2 / 5));
    draw_text(list, vec_at(MIDDLE, 56),
              (TextStyle){34, colour_fade(theme->accent, opacity), ALIGN_CENTRE, FIELD_WIDTH - 40},
              "%s", tr(view->strings, "choice.title"));
    draw_text(list, vec_at(MIDDLE, 96),
              (TextStyle){19, colour_fade(theme->text, opacity), ALIGN_CENTRE, FIELD_WIDTH - 40},
              "%s", tr(view->strings, holding ? "choice.dock" : "choice.take"));
    draw_box(list, (Box){MIDDLE - left / 2, 120, left, 3}, 0, colour_fade(theme->accent, opacity));
    for (int offer = 0; offer < choice->offer_count; offer++) {
        draw_card(view, list, offer, opacity);
    }
    for (int slot = 0; slot < loadable_slots(game); slot++) {
        Vec centre = choice_dock_centre(game, slot);
        draw_box(list, box_around(centre, DOCK_WIDTH, DOCK_HEIGHT), game->defs->choice.dock,
                 colour_fade(game->defs->choice.dock ? COLOUR_WHITE : theme->shade, opacity));
        draw_text(list, vec_sub(centre, vec_at(0, 62)),
                  (TextStyle){15, colour_fade(theme->dim, opacity), ALIGN_CENTRE, DOCK_WIDTH}, "%s",
                  TR_WITH(view->strings, "choice.slot", {"number", .number = slot + 1}));
        for (int player = 0; player < game->play.setup.players; player++) {
            draw_slot(view, list, player, slot, opacity);
        }
    }
    draw_text(list, vec_at(MIDDLE, 690),
              (TextStyle){15, colour_fade(theme->dim, opacity), ALIGN_CENTRE, FIELD_WIDTH - 40},
              "%s", tr(view->strings, "choice.hint"));
}
