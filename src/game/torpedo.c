#include "game/torpedo.h"

#include "game/damage.h"
#include "game/effect.h"
#include "game/enemy.h"
#include "game/pattern.h"

enum { NOSE = 12, OFFSTAGE = 16, SEEK_RANGE = 320 };

static Torpedo *torpedo_of(Game *game, const Sprite *sprite)
{
    return &game->data[sprite->ref.channel].torpedo;
}

Sprite *torpedo_twin(const Game *game, const Sprite *sprite)
{
    return engine_resolve(&game->engine, game->data[sprite->ref.channel].torpedo.twin);
}

const WarheadDef *torpedo_warhead(const Game *game, const Sprite *sprite)
{
    return &game->defs->warheads.items[game->data[sprite->ref.channel].torpedo.warhead];
}

int torpedoes_fire(Game *game, int player, Vec from)
{
    const TorpedoDef *def = &game->defs->torpedo;
    const Magazine *mag = &game->engine.magazines[MAGAZINE_TORPEDOES + player];
    Sprite *pair = engine_spawn(&game->engine, MAGAZINE_TORPEDOES + player, KIND_TORPEDO, from);

    if (!pair) {
        return 0;
    }
    for (int i = 0; i < MAGAZINE_PAIR; i++) {
        Vec tube = {i == 0 ? -def->spacing / 2 : def->spacing / 2, -FIXED(NOSE)};
        pair[i].pos = pair[i].prev = vec_add(from, tube);
        pair[i].vel = (Vec){0, -def->speed};
        pair[i].heading = ANGLE_UP;
        *torpedo_of(game, &pair[i]) = (Torpedo){
            .warhead = game->play.players[player].warhead,
            .twin = def->tether ? pair[1 - i].ref : (SpriteRef){0},
            .follower = def->tether && i == 1,
        };
        effect_play(game, def->muzzle, pair[i].pos);
    }
    /* Each slot has its own note: close fire is one fast note, far fire an arpeggio. */
    int slot = engine_slot(&game->engine, pair) / MAGAZINE_PAIR;
    effect_sound(game, def->notes.items[slot % def->notes.count], from);

    int pairs_out = (magazine_count(mag) + 1) / MAGAZINE_PAIR;
    return def->cooldown.items[int_min(pairs_out, def->cooldown.count) - 1];
}

Vec torpedo_centre(const Game *game, const Sprite *torpedo)
{
    const Sprite *twin = torpedo_twin(game, torpedo);

    return twin ? vec_lerp(torpedo->pos, twin->pos, FIXED_ONE / 2) : torpedo->pos;
}

Fixed torpedo_reach(const Game *game, const Sprite *torpedo)
{
    return game->defs->torpedo.radius +
           (torpedo_twin(game, torpedo) ? game->defs->torpedo.spacing / 2 : 0);
}

/* Removes a torpedo, and its twin if they are tethered. */
static void spend(Game *game, Sprite *self)
{
    engine_retire(torpedo_twin(game, self));
    engine_retire(self);
}

static void detonate(Game *game, Sprite *self, Sprite *enemy, Vec at)
{
    const WarheadDef *warhead = torpedo_warhead(game, self);
    int player = self->magazine - MAGAZINE_TORPEDOES;
    int damage = warhead->damage * (torpedo_twin(game, self) ? MAGAZINE_PAIR : 1);
    int newest = magazine_count(&game->engine.magazines[MAGAZINE_ENEMIES]);

    effect_play(game, warhead->effect, at);
    enemy_hurt(game, enemy, damage, player);
    if (warhead->burst == 0 || !game_spend_work(game, newest)) {
        return;
    }
    /* Skip the enemies that the victim has just split into. */
    int place = 0;
    for (Sprite *other;
         (other = engine_next(&game->engine, MAGAZINE_ENEMIES, &place)) && place <= newest;) {
        if (other != enemy && enemy_is_vulnerable(game, other) &&
            enemy_within(game, other, at, warhead->burst)) {
            enemy_hurt(game, other, damage, player);
        }
    }
}

void torpedo_hit(Game *game, Sprite *torpedo, Sprite *enemy, Vec at)
{
    const EnemyDef *def = enemy_def(game, enemy);
    Torpedo *state = torpedo_of(game, torpedo);

    state->victim = enemy->ref;
    if (!enemy_is_vulnerable(game, enemy)) {
        effect_play(game, game->defs->torpedo.deflect, at);
        spend(game, torpedo);
    } else if (def->hold > 0) {
        effect_play(game, game->defs->torpedo.caught, at);
        state->held = def->hold;
    } else {
        if (def->reflect) {
            pattern_fire(game, def->reflect, (Muzzle){at, enemy->ref, 1, .volley = enemy->age});
        }
        detonate(game, torpedo, enemy, at);
        if (state->pierced++ >= torpedo_warhead(game, torpedo)->pierce) {
            spend(game, torpedo);
        }
    }
}

/* A caught torpedo rides on the shield, and keeps its channel, until it goes off. */
static void ride_shield(Game *game, Sprite *self)
{
    Torpedo *state = torpedo_of(game, self);
    Sprite *shield = engine_resolve(&game->engine, state->victim);

    if (shield && --state->held > 0) {
        self->vel = shield->vel;
        return;
    }
    if (shield && game->play.result == RESULT_PLAYING) {
        detonate(game, self, shield, torpedo_centre(game, self));
    }
    spend(game, self);
}

/* Gravity wells and a seeking warhead change where it heads, never its speed. */
static void steer(Game *game, Sprite *self)
{
    Angle seek = torpedo_warhead(game, self)->seek;
    Vec centre = torpedo_centre(game, self);
    Vec bend = {0, 0};
    const Sprite *prey = NULL;
    Fixed range = seek > 0 ? FIXED(SEEK_RANGE) : 0;

    FOR_EACH_SPRITE (enemy, &game->engine, MAGAZINE_ENEMIES) {
        const EnemyDef *def = enemy_def(game, enemy);
        if (def->pull != 0 && vec_within(centre, enemy->pos, def->pull_radius)) {
            Vec pull = vec_from_angle(angle_toward(centre, enemy->pos), def->pull);
            bend = vec_limit(vec_add(bend, pull), game->defs->torpedo.speed);
        }
        if (vec_within(centre, enemy->pos, range) && enemy_is_vulnerable(game, enemy)) {
            prey = enemy;
            range = vec_length(vec_sub(enemy->pos, centre));
        }
    }
    if (bend.x != 0 || bend.y != 0) {
        self->heading = angle_of(vec_add(self->vel, bend));
    }
    if (prey) {
        self->heading = angle_approach(self->heading, angle_toward(centre, prey->pos), seek);
    }
    self->vel = vec_from_angle(self->heading, game->defs->torpedo.speed);
}

static void torpedo_think(Tick *tick, Sprite *self)
{
    Game *game = tick->world;
    const Torpedo *state = torpedo_of(game, self);
    const Sprite *leader = state->follower ? torpedo_twin(game, self) : NULL;

    if (leader) {
        self->vel = leader->vel;
        self->heading = leader->heading;
    } else if (state->held > 0) {
        ride_shield(game, self);
    } else if (self->age >= game->defs->torpedo.ticks ||
               !field_holds(torpedo_centre(game, self), FIXED(OFFSTAGE))) {
        spend(game, self);
    } else {
        steer(game, self);
        effect_play(game, game->defs->torpedo.trail, torpedo_centre(game, self));
    }
}

const SpriteClass TORPEDO_CLASS = {.think = torpedo_think};
