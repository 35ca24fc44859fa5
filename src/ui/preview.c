#include "ui/preview.h"

#include <stdlib.h>
#include <string.h>

#include "game/draw/inset.h"
#include "game/draw/widgets.h"
#include "run/actions.h"

enum { WAIT_TICKS = 8, FADE_TICKS = 14 };

static Hash hash_text(Hash hash, const char *text)
{
    return hash_bytes(hash, text, strlen(text) + 1);
}

static Hash hash_request(const RunRequest *request, int version)
{
    const int64_t numbers[] = {version, request->difficulty, request->stage, request->seed,
                               request->warp};
    Hash hash = HASH_START;

    for (int i = 0; i < COUNT_OF(numbers); i++) {
        hash = hash_number(hash, numbers[i]);
    }
    hash = hash_text(hash_text(hash_text(hash, request->mode), request->wave), request->ship);
    for (int slot = 0; slot < request->rounds.count; slot++) {
        hash = hash_text(hash, request->rounds.items[slot]);
    }
    return hash;
}

static void start(Preview *preview, const Defs *defs, const RunRequest *request, int seconds)
{
    Problems ignored = {0};
    Setup setup;

    if (!setup_resolve(defs, request, &setup, "warpmag", &ignored)) {
        problems_clear(&ignored);
        preview_free(preview);
        return;
    }
    if (!preview->game) {
        preview->game = memory_new(1, sizeof(Game));
        preview->autopilot = memory_new(1, sizeof(Autopilot));
    }
    setup.invincible = true;
    game_start(preview->game, defs, setup);

    const ModeDef *mode = game_mode(preview->game);

    autopilot_start(preview->autopilot, mode->moves.count > 0 ? PILOT_NONE : PILOT_ACE, setup.seed);
    preview->ticks_left = mode->moves.count > 0 ? 0 : fixed_mul(seconds, defs->tick_rate);
    for (int i = 0; i < mode->moves.count; i++) {
        preview->ticks_left += mode->moves.items[i].ticks;
    }
}

static Input move_at(const ModeDef *mode, int32_t tick)
{
    for (int i = 0; i < mode->moves.count; i++) {
        tick -= mode->moves.items[i].ticks;
        if (tick < 0) {
            return move_input(&mode->moves.items[i]);
        }
    }
    return (Input){0};
}

bool preview_tick(Preview *preview, const LiveContent *live, const RunRequest *request, int seconds)
{
    Hash wanted = hash_request(request, live->version);
    bool fresh = wanted != preview->showing;

    if (fresh || (preview->game && preview->ticks_left == 0)) {
        start(preview, &live_content_shown(live)->defs, request, seconds);
        preview->showing = wanted;
        preview->version = live->version;
        preview->wait = fresh ? WAIT_TICKS : 0;
    }
    Game *game = preview->game;

    if (!game || preview->wait > 0) {
        preview->wait = int_max(preview->wait - 1, 0);
        return false;
    }
    Input inputs[PLAYER_MAX] = {move_at(game_mode(game), game->engine.tick)};

    autopilot_fly(preview->autopilot, game, inputs);
    game_tick(game, inputs);
    game->report.cues.count = 0;
    if (game->play.result != RESULT_PLAYING || game->play.director.act == ACT_RESULTS) {
        preview->ticks_left = int_min(preview->ticks_left, FADE_TICKS);
    }
    return --preview->ticks_left == 0;
}

const Game *preview_game(const Preview *preview, const LiveContent *live)
{
    return preview->version == live->version ? preview->game : NULL;
}

void preview_draw(const Preview *preview, View view, DrawList *list, Fixed blend, Box box,
                  Fixed scale)
{
    Colour shade = view.game->defs->theme.shade;
    Fixed shown = share_of(int_min(view.game->engine.tick, preview->ticks_left), FADE_TICKS);
    Vec focus = {FIXED(FIELD_WIDTH / 2),
                 FIXED(FIELD_HEIGHT) - fixed_ratio(FIXED(box.height / 2), scale)};

    view.banners = view.magazines = false;
    view.shake = 0;
    draw_box(list, box, 0, shade);
    if (shown > 0) {
        draw_inset(&view, list, blend, box, focus, scale);
        draw_box(list, box, 0, colour_fade(shade, FIXED_ONE - shown));
    }
}

void preview_free(Preview *preview)
{
    free(preview->game);
    free(preview->autopilot);
    memset(preview, 0, sizeof *preview);
}
