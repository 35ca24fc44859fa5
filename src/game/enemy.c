#include "game/enemy.h"

#include "game/effect.h"
#include "game/flight.h"
#include "game/gun.h"
#include "game/pickup.h"
#include "game/score.h"
#include "game/ship.h"
#include "game/view.h"
#include "game/warp.h"

enum { OFFSTAGE = 40, FLASH_TICKS = 2, TRAIL_SPEED = 16 };

static Enemy *enemy_of(Game *game, const Sprite *sprite)
{
    return &game->enemies[sprite->ref.channel];
}

static Vec socket_of(const PartDef *part, const Enemy *enemy)
{
    return offset_mirror(vec_rotate(part->at, enemy->orbit), enemy->flight.side);
}

static void spawn_parts(Game *game, const Sprite *parent)
{
    const EnemyDef *def = enemy_def(game, parent);
    int32_t side = enemy_of(game, parent)->flight.side;

    for (int i = 0; i < def->parts.count; i++) {
        const PartDef *part = &def->parts.items[i];
        for (int n = 0; n < part->count; n++) {
            Angle orbit = part->trail > 0 ? 0 : n * ANGLE_TURN / part->count;
            Vec socket = offset_mirror(vec_rotate(part->at, orbit), side);
            const Sprite *sprite =
                enemy_spawn(game, part->enemy, vec_add(parent->pos, socket), side, NULL);
            if (!sprite) {
                return;
            }
            enemy_of(game, sprite)->parent = parent->ref;
            enemy_of(game, sprite)->part = i;
            enemy_of(game, sprite)->orbit = orbit;
        }
    }
}

Sprite *enemy_spawn(Game *game, const EnemyDef *def, Vec at, int32_t side, const PathDef *path)
{
    const Defs *defs = game->defs;
    Sprite *sprite = engine_spawn(&game->engine, MAGAZINE_ENEMIES, KIND_ENEMY,
                                  field_clamp(at, FIXED(FIELD_REACH)));

    if (sprite) {
        int32_t health = int_max(fixed_mul(def->health, game_difficulty(game)->health), 1);
        *enemy_of(game, sprite) = (Enemy){
            .def = INDEX_OF(defs->enemies, def),
            .drop = INDEX_OF(defs->pickups, def->drop),
            .health = health,
            .full_health = health,
            .flight = flight_start(defs, path ? path : def->path, side),
            .hit_at = -FLASH_TICKS - 1,
            .guarded_until = def->parts.count > 0 ? game->engine.tick + 1 : -1,
        };
        spawn_parts(game, sprite);
    }
    return sprite;
}

static bool is_shielded(const Game *game, const Sprite *sprite)
{
    const Enemy *enemy = &game->enemies[sprite->ref.channel];
    const LegDef *leg = flight_leg(game->defs, &enemy->flight);

    return (leg && leg->shielded) ||
           (enemy_def(game, sprite)->guarded && enemy->guarded_until >= game->engine.tick);
}

bool enemy_is_vulnerable(const Game *game, const Sprite *enemy)
{
    return field_holds(
               box_nearest(enemy->pos, enemy_def(game, enemy)->hit_box, field_clamp(enemy->pos, 0)),
               0) &&
           !is_shielded(game, enemy);
}

bool enemy_within(const Game *game, const Sprite *enemy, Vec point, Fixed distance)
{
    return vec_within(box_nearest(enemy->pos, enemy_def(game, enemy)->hit_box, point), point,
                      distance);
}

void enemy_scuttle(Game *game, Sprite *enemy)
{
    effect_wreck(game, enemy_def(game, enemy), enemy->pos);
    engine_retire(enemy);
}

static void enemy_die(Game *game, Sprite *self, bool close)
{
    const EnemyDef *def = enemy_def(game, self);
    const Enemy *enemy = enemy_of(game, self);

    enemy_scuttle(game, self);
    score_kill(game, def, self->pos, close);
    if (close) {
        effect_play(game, game->defs->warp.charged, self->pos);
        warp_charge(game, def->charge);
    }
    game->play.hit_stop = int_max(game->play.hit_stop, def->hit_stop);
    pickup_spawn(game, ENTRY_AT(game->defs->pickups, enemy->drop), self->pos);
    if (def->on_death) {
        pattern_fire(game, def->on_death, (Muzzle){.at = self->pos, .side = enemy->flight.side});
    }
    if (game->news.kill_count < NEWS_KILLS) {
        game->news.kills[game->news.kill_count++] = enemy->def;
    }
}

void enemy_hurt(Game *game, Sprite *enemy, int damage, int player)
{
    Enemy *state = enemy_of(game, enemy);
    const Sprite *ship = ship_of(game, player);
    bool close = ship && enemy_within(game, enemy, ship->pos, game->defs->warp.close);

    state->health -= damage;
    state->hit_at = game->engine.tick;
    if (state->health <= 0) {
        enemy_die(game, enemy, close);
        return;
    }
    score_hit(game);
    if (close) {
        warp_charge(game, game->defs->warp.hit_charge);
    }
}

/* A part keeps to its socket, or trails on a rope behind the part before it. Its
 * parent is older, so the parent has already chosen this tick's velocity. */
static void ride(Game *game, Sprite *self, const Sprite *parent)
{
    Enemy *enemy = enemy_of(game, self);
    Enemy *host = enemy_of(game, parent);
    const PartDef *part = &enemy_def(game, parent)->parts.items[enemy->part];
    const Sprite *leader = part->trail > 0 ? engine_resolve(&game->engine, host->tail_end) : NULL;

    host->guarded_until = game->engine.tick + 1;
    if (leader) {
        Vec rope = vec_sub(vec_add(leader->pos, leader->vel), self->pos);
        self->vel = vec_limit(vec_sub(rope, vec_limit(rope, part->trail)), FIXED(TRAIL_SPEED));
        self->heading = angle_of(rope);
        host->tail_end = self->ref;
    } else {
        enemy->orbit = angle_wrap(enemy->orbit + part->orbit);
        Vec socket = socket_of(part, enemy);
        self->vel = vec_sub(vec_add(vec_add(parent->pos, parent->vel), socket), self->pos);
        self->heading = angle_of(socket);
    }
}

static bool has_left(Game *game, const Sprite *self)
{
    const EnemyDef *def = enemy_def(game, self);
    Enemy *enemy = enemy_of(game, self);
    Fixed margin = int_max(def->hit_box.x, def->hit_box.y) + FIXED(OFFSTAGE);

    for (int i = 0; i < def->parts.count; i++) { /* A tail has to follow it out. */
        margin = int_min(margin + def->parts.items[i].trail * def->parts.items[i].count,
                         FIXED(FIELD_REACH));
    }
    enemy->seen = enemy->seen || field_holds(self->pos, 0);
    return !field_holds(self->pos, enemy->seen ? margin : FIXED(FIELD_REACH));
}

static void enemy_think(Tick *tick, Sprite *self)
{
    Game *game = tick->world;
    const EnemyDef *def = enemy_def(game, self);
    Enemy *enemy = enemy_of(game, self);
    const Sprite *parent = engine_resolve(&game->engine, enemy->parent);
    const LegDef *leg = flight_leg(game->defs, &enemy->flight);
    bool is_part = enemy->parent.channel != CHANNEL_NONE;

    if (is_part ? !parent || !field_holds(self->pos, FIXED(FIELD_REACH))
                : self->age >= def->ticks) {
        enemy_scuttle(game, self);
        return;
    }
    if (!is_part && has_left(game, self)) {
        engine_retire(self);
        return;
    }
    if (leg && enemy->flight.leg_age == 0) {
        effect_play(game, leg->effect, self->pos);
    }
    enemy->tail_end = self->ref;
    self->vel = flight_step(game, &enemy->flight, self->pos);
    self->heading = enemy->flight.heading;
    if (parent) {
        ride(game, self, parent);
    }
    if (!(leg && leg->quiet)) {
        guns_think(game, self, def, enemy->flight.side);
    }
}

static void draw_hull(const Frame *frame, const Sprite *self)
{
    const View *view = frame->world;
    const EnemyDef *def = enemy_def(view->game, self);
    const Enemy *enemy = &view->game->enemies[self->ref.channel];
    Angle heading = def->watch ? ship_bearing(view->game, self->pos) : self->heading;
    Quad hull = look_quad(&def->look, frame_position(frame, self), heading, self->age);

    if (def->shielded_image && is_shielded(view->game, self)) {
        hull.image = def->shielded_image;
    }
    draw_quad(frame->list, hull);
    if (frame->engine->tick - enemy->hit_at <= FLASH_TICKS) {
        /* Big hulls are hit many times a second, so they only glimmer. */
        Fixed strength =
            int_min(fixed_ratio(FIXED(60), int_max(hull.size.x, FIXED_ONE)), FIXED_ONE);
        hull.glow = true;
        hull.tint = colour_fade(COLOUR_WHITE, fixed_mul(strength, view->flash));
        draw_quad(frame->list, hull);
    }
}

/* The last part of an enemy's tail, or the enemy itself if it has none. */
static const Sprite *tail_end_of(const Game *game, const Sprite *enemy)
{
    const Sprite *end = engine_resolve(&game->engine, game->enemies[enemy->ref.channel].tail_end);

    return end ? end : enemy;
}

/* Older sprites draw first, but a head belongs above its tail, so the tail's end draws it. */
static void enemy_draw(const Frame *frame, const Sprite *self)
{
    const Game *game = view_game(frame);
    const Sprite *parent = engine_resolve(&game->engine, game->enemies[self->ref.channel].parent);

    if (tail_end_of(game, self) == self) {
        draw_hull(frame, self);
    }
    if (parent && tail_end_of(game, parent) == self) {
        draw_hull(frame, parent);
    }
}

const SpriteClass ENEMY_CLASS = {.think = enemy_think, .draw = enemy_draw};
