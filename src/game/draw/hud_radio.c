#include "game/draw/card.h"
#include "game/draw/hud_cards.h"
#include "game/radio.h"

enum { OPEN_TICKS = 8, VOICE_PITCH = 6, SLICES = 8 };

/* From 0 to 1, and the same whenever this tick is drawn. */
static Fixed flicker(int32_t tick, int index)
{
    Random random = {(uint64_t)tick * 64 + (uint64_t)index};

    return random_between(&random, 0, FIXED_ONE);
}

/* Noise tears the picture into slices, and pushes them sideways. */
static void draw_portrait(DrawList *list, const SpeakerDef *speaker, Box box, int32_t age)
{
    Quad face = look_quad(&speaker->portrait, vec_at(0, box.y + box.height / 2), ANGLE_DOWN, age);
    int slices = speaker->noise > 0 ? SLICES : 1;

    face.size = vec_at(box.width, box.width);
    for (int i = 0; i < slices; i++) {
        Fixed tear = flicker(age / 5, i) * 2 - FIXED_ONE;
        int top = box.height * i / slices;

        tear = fixed_mul(fixed_mul(tear, tear), fixed_mul(tear, speaker->noise));
        face.centre.x = FIXED(box.x + box.width / 2) + box.width / 8 * tear;
        draw_clip(list, (Box){box.x, box.y + top, box.width, box.height * (i + 1) / slices - top});
        draw_quad(list, face);
    }
    draw_unclip(list);
}

static void draw_voice(DrawList *list, Box box, Colour colour, int32_t age)
{
    int bars = box.width / VOICE_PITCH;

    for (int i = 0; i < bars; i++) {
        Fixed swell = angle_sin((2 * i + 1) * (ANGLE_UP / (2 * bars)));
        Fixed level = age > 0 ? fixed_mul(swell, flicker(age / 4, i)) : 0;
        int half = 1 + fixed_mul(box.height / 2, level);

        draw_box(list, (Box){box.x + i * VOICE_PITCH, box.y + box.height / 2 - half, 3, 2 * half},
                 0, colour);
    }
}

void draw_radio_card(const View *view, DrawList *list, Box box)
{
    static const Part PORTRAIT = {{0, 100, 72, 112}, {0, 100, 50, 84}};
    static const Part HEADING = {{47, 100, 26, 15}};
    static const Part SPEAKER = {{47, 100, 54, 22}, {0, 100, 30, 24}};
    static const Part VOICE = {{47, 100, 100, 44}, {0, 100, 68, 34}};
    static const Part WORDS = {{0, 100, 182, 88}, {0, 100, 50, 82}};
    const RadioLineDef *line = radio_line(view->game);
    const SpeakerDef *speaker = line->speaker;
    int32_t age = view->game->staging.air_ticks;
    int32_t talk_age = age < radio_ticks(line) * 3 / 5 ? age : 0; /* It then falls silent. */
    Fixed open =
        fixed_ratio(int_clamp(int_min(age, radio_ticks(line) - age), 0, OPEN_TICKS), OPEN_TICKS);
    Colour colour = colour_fade(speaker->colour, open);
    Card card = card_open(&view->game->defs->theme, list, box);
    Box screen = card_box(&card, PORTRAIT);
    Card beside = card;

    screen.width = screen.height;
    if (card.strip) { /* The portrait, the name and the words stand in a row. */
        cut_left(&card.inside, screen.width, 8);
        beside.inside = cut_left(&card.inside, 90, 6);
    }
    screen = box_centred(screen, screen.width, fixed_mul(screen.height, open));
    draw_box(list, box_inset(screen, -1, -1), 0, speaker->colour);
    draw_box(list, screen, 0, card.theme->shade);
    draw_portrait(list, speaker, screen, speaker->noise > 0 ? age : talk_age);
    card_text(&beside, HEADING, card.theme->dim, tr(view->strings, "hud.radio"));
    card_text(&beside, SPEAKER, colour, tr_data(view->strings, speaker->title));
    draw_voice(list, card_box(&beside, VOICE), colour, talk_age);
    card_paragraph(&card, WORDS, card.strip ? 16 : 18, colour_fade(card.theme->text, open),
                   tr_data(view->strings, line->text));
}
