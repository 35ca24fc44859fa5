#include "game/draw/boss_bar.h"

#include "game/draw/announcement.h"
#include "game/enemy.h"
#include "game/score.h"
#include "game/stage.h"
#include "game/wave.h"

enum {
    MARGIN = 12,
    WIDTH = FIELD_WIDTH - 2 * MARGIN,
    TOP = 8,
    TEXT_Y = 26,
    HEIGHT = 40,
    FILL_TICKS = 40
};

static void draw_shadowed(const View *view, DrawList *list, Vec at, TextStyle style,
                          const char *text)
{
    TextStyle shadow = style;

    shadow.colour = view->game->defs->theme.shade;
    draw_text(list, vec_add(at, vec_at(1, 1)), shadow, "%s", text);
    draw_text(list, at, style, "%s", text);
}

static void draw_gauge(const View *view, DrawList *list, int x, int width, Fixed filled,
                       Colour colour)
{
    int lit = fixed_mul(width, int_clamp(filled, 0, FIXED_ONE));

    draw_box(list, (Box){x - 1, TOP - 1, width + 2, 8}, 0,
             colour_fade(view->game->defs->theme.shade, FIXED_ONE * 3 / 4));
    draw_box(list, (Box){x, TOP, width, 6}, 0, colour_fade(colour, FIXED_ONE / 5));
    draw_box(list, (Box){x, TOP, lit, 6}, 0, colour);
    draw_box(list, (Box){x, TOP, lit, 2}, 0, colour_fade(COLOUR_WHITE, FIXED_ONE / 2));
}

/* It fills as the enemy arrives, and is grey while the enemy cannot be hurt. */
static void draw_health(const View *view, DrawList *list, int x, int width, const Sprite *enemy,
                        Fixed health)
{
    const ThemeDef *theme = &view->game->defs->theme;

    draw_gauge(view, list, x, width,
               int_min(health, fixed_ratio(int_min(enemy->age, FILL_TICKS), FILL_TICKS)),
               enemy_is_shielded(view->game, enemy) ? theme->dim : theme->enemy);
}

static void draw_labels(const View *view, DrawList *list, const char *title, int32_t ticks_left)
{
    const ThemeDef *theme = &view->game->defs->theme;
    int64_t seconds = (int64_t)ticks_left * FIXED_ONE / view->game->defs->tick_rate;

    draw_shadowed(view, list, vec_at(MARGIN, TEXT_Y),
                  (TextStyle){15, theme->text, ALIGN_LEFT, WIDTH / 2},
                  tr_data(view->strings, title));
    if (ticks_left > 0) {
        draw_shadowed(view, list, vec_at(MARGIN + WIDTH, TEXT_Y + 1),
                      (TextStyle){20, seconds < 10 ? theme->danger : theme->text, ALIGN_RIGHT},
                      TR_WITH(view->strings, "format.number", {"number", .number = seconds}));
    }
}

/* Counts down to par, and then shows what medals still pay. */
static void draw_par(const View *view, DrawList *list)
{
    const Game *game = view->game;
    const ThemeDef *theme = &game->defs->theme;
    int32_t left = score_par(game) - game->play.director.step_ticks;
    Text text = text_fill(
        tr(view->strings, left > 0 ? "hud.par" : "hud.past_par"),
        (const TextArg[]){{"seconds", .number = (int64_t)left * FIXED_ONE / game->defs->tick_rate},
                          {"percent", .number = fixed_mul(20, score_share(game)) * INT64_C(5)},
                          {0}});

    draw_shadowed(view, list, vec_at(MARGIN + WIDTH - 44, TEXT_Y),
                  (TextStyle){14, left > 0 ? theme->dim : theme->danger, ALIGN_RIGHT, WIDTH / 3},
                  text.text);
}

/* The phases to come are short, full gauges to the left of this one's. */
static void draw_phase(const View *view, DrawList *list, const PhaseDef *phase)
{
    const Game *game = view->game;
    const Director *director = &game->play.director;
    const BossDef *def = current_stage(game)->boss;
    const Sprite *boss = engine_resolve(&game->engine, director->boss);
    const Enemy *state = &game->data[director->boss.channel].enemy;
    int pitch = int_min(26, WIDTH / 3 / def->phases.count);
    int taken = pitch * (def->phases.count - 1 - INDEX_OF(def->phases, phase));

    for (int x = 0; x < taken; x += pitch) {
        draw_gauge(view, list, MARGIN + x, pitch - 4, FIXED_ONE, game->defs->theme.danger);
    }
    if (boss) {
        draw_health(view, list, MARGIN + taken, WIDTH - taken, boss,
                    fixed_ratio(state->health, state->full_health));
    } else {
        draw_gauge(view, list, MARGIN + taken, WIDTH - taken, 0, game->defs->theme.enemy);
    }
    draw_labels(view, list, phase->title[0] ? phase->title : def->title,
                phase->ticks - director->step_ticks);
    if (score_par(game) > 0 && score_par(game) < phase->ticks) {
        draw_par(view, list);
    }
}

/* A group of mid-bosses shares one gauge. */
static void draw_mid_boss(const View *view, DrawList *list, const Sprite *first)
{
    const Game *game = view->game;
    const Enemy *state = &game->data[first->ref.channel].enemy;
    int place = state->mid_boss - 1;
    const SpawnDef *group =
        &current_stage(game)->waves.items[place / WAVE_SPAWN_LIMIT].spawns.items[place %
                                                                                 WAVE_SPAWN_LIMIT];
    const WaveDef *wave = current_wave(game);
    bool timed = wave && !wave->prompt[0]; /* No clock hurries someone who is being taught. */
    Fixed health = 0;

    FOR_EACH_SPRITE (enemy, &game->engine, MAGAZINE_ENEMIES) {
        const Enemy *member = &game->data[enemy->ref.channel].enemy;
        health += member->mid_boss == state->mid_boss
                      ? fixed_ratio(member->health, member->full_health)
                      : 0;
    }
    draw_health(view, list, MARGIN, WIDTH, first, health / (group->count * (group->twin ? 2 : 1)));
    draw_labels(view, list, group->title, timed ? wave->wait - game->play.director.step_ticks : 0);
}

int draw_boss_bar(const View *view, DrawList *list)
{
    const PhaseDef *phase = current_phase(view->game);
    const Sprite *mid_boss = wave_mid_boss(view->game);

    if (phase) {
        draw_phase(view, list, phase);
        draw_phase_title(view, list, phase, HEIGHT);
    } else if (mid_boss) {
        draw_mid_boss(view, list, mid_boss);
    }
    return phase || mid_boss ? HEIGHT : 0;
}
