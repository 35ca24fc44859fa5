/* The gameplay hash. Replays store it, so what goes in, and in which order, is
 * part of the replay format. A new field may join only when it is not zero.
 *
 * It takes named fields rather than raw memory, and no channel numbers, so that
 * neither a compiler's padding nor a larger star magazine can change it. */
#include "game/bullet.h"
#include "game/enemy.h"
#include "game/game.h"
#include "game/torpedo.h"

#define HASH_FIELDS(hash, ...) \
    hash_fields(hash, (const int64_t[]){__VA_ARGS__}, COUNT_OF(((const int64_t[]){__VA_ARGS__})))

static Hash hash_fields(Hash hash, const int64_t *fields, int count)
{
    for (int i = 0; i < count; i++) {
        hash = hash_number(hash, fields[i]);
    }
    return hash;
}

/* For state that came after the first release. A zero changes nothing, so that a replay from
 * before has the same hash. */
#define HASH_LATER_FIELDS(hash, ...)                        \
    hash_later_fields(hash, (const int64_t[]){__VA_ARGS__}, \
                      COUNT_OF(((const int64_t[]){__VA_ARGS__})))

static Hash hash_later_fields(Hash hash, const int64_t *fields, int count)
{
    for (int i = 0; i < count; i++) {
        hash = fields[i] != 0 ? HASH_FIELDS(hash, i, fields[i]) : hash;
    }
    return hash;
}

static Hash hash_rounds(Hash hash, const PlayState *play)
{
    const Choice *choice = &play->choice;

    hash = HASH_LATER_FIELDS(hash, choice->offers[0], choice->offers[1], choice->offers[2],
                             choice->offer_count, choice->done_ticks);
    for (int i = 0; i < play->setup.players; i++) {
        const Chooser *chooser = &choice->choosers[i];
        hash = HASH_LATER_FIELDS(hash, chooser->offer, chooser->dock, chooser->dock_ticks,
                                 chooser->done);
        for (int slot = 0; slot < SLOT_LIMIT; slot++) {
            int64_t place = i * SLOT_LIMIT + slot + 1;
            hash = HASH_LATER_FIELDS(hash, play->builds[i].rounds[slot] * place,
                                     play->builds[i].marks[slot] * place);
        }
    }
    return hash;
}

static Hash hash_play(Hash hash, const PlayState *play)
{
    const Director *director = &play->director;

    hash =
        HASH_FIELDS(hash, (int64_t)(play->random.state >> 1), play->result, play->score,
                    play->lives, play->extra_lives_won, play->continues_used, play->chain,
                    play->chain_ticks, play->warp, play->charge, play->last_resort, play->hit_stop);
    hash = HASH_FIELDS(hash, director->stage, director->act, director->step, director->waves_flown,
                       director->step_ticks, director->idle_ticks, director->clock);
    for (int i = 0; i < WAVE_SPAWN_LIMIT; i++) {
        hash = hash_number(hash, director->spawned[i]);
    }
    for (int i = 0; i < play->setup.players; i++) {
        const Player *player = &play->players[i];
        hash = HASH_FIELDS(hash, player->input.buttons, player->pressed, player->warhead,
                           player->cooldown, player->grace, player->respawn, player->safe);
    }
    return hash_rounds(HASH_LATER_FIELDS(hash, play->leaked, play->drive_ready, play->overdrive,
                                         play->lesson.count_before, play->lesson.done_ticks),
                       play);
}

static Hash hash_sprite(Hash hash, const Game *game, const Sprite *sprite)
{
    const Enemy *enemy = enemy_of(game, sprite);
    const Bullet *bullet = bullet_of(game, sprite);
    const Torpedo *torpedo = torpedo_of(game, sprite);

    hash =
        HASH_FIELDS(hash, sprite->pos.x, sprite->pos.y, sprite->vel.x, sprite->vel.y, sprite->age);
    switch (sprite->kind) {
    case KIND_ENEMY:
        hash = HASH_LATER_FIELDS(hash, enemy->drift.x, enemy->drift.y, enemy->shielded,
                                 enemy->mid_boss);
        return HASH_FIELDS(hash, enemy->def, enemy->drop, enemy->health, enemy->flight.path,
                           enemy->flight.leg, enemy->flight.leg_age, enemy->flight.side,
                           enemy->flight.heading, enemy->flight.speed, enemy->orbit);
    case KIND_BULLET:
    case KIND_BEAM:
        hash = HASH_LATER_FIELDS(hash, bullet->drift.x, bullet->drift.y);
        return HASH_FIELDS(hash, bullet->def, bullet->side, bullet->speed, sprite->heading);
    case KIND_TORPEDO:
        hash = HASH_FIELDS(hash, torpedo->warhead, torpedo->pierced, torpedo->held);
        return HASH_LATER_FIELDS(hash, torpedo->state, torpedo->bonus, torpedo->widened,
                                 torpedo->flown, torpedo->timer, torpedo->medals,
                                 torpedo->multiplier);
    case KIND_PICKUP:
        return hash_number(hash, game->data[sprite->ref.channel].pickup);
    default:
        return hash;
    }
}

static Hash hash_actor(Hash hash, const Scripts *scripts, const Actor *actor)
{
    hash = HASH_FIELDS(hash, actor->place.x, actor->place.y);
    for (int part = 0; part < COURSE_COUNT; part++) {
        hash = HASH_FIELDS(hash, actor->course[part], actor->changes[part].left);
    }
    for (int32_t i = actor->first_task; i; i = scripts->tasks[i].next) {
        const Task *task = &scripts->tasks[i];
        hash = HASH_FIELDS(hash, task->wake - scripts->clock, task->last_heading, task->last_speed);
    }
    return hash;
}

/* Places in the code and slots are left out: they depend on how scripts are compiled. */
static Hash hash_scripts(Hash hash, const Game *game)
{
    for (int i = 1; i <= game->scripts.highest_actor; i++) {
        if (game->scripts.actors[i].kind != ACTOR_FREE) {
            hash = hash_actor(hash, &game->scripts, &game->scripts.actors[i]);
        }
    }
    return hash;
}

Hash game_hash(const Game *game)
{
    static const int IN_PLAY[] = {MAGAZINE_SHIPS,   MAGAZINE_TORPEDOES, MAGAZINE_TORPEDOES_2,
                                  MAGAZINE_ENEMIES, MAGAZINE_BULLETS,   MAGAZINE_PICKUPS};
    Hash hash = hash_play(hash_number(HASH_START, game->engine.tick), &game->play);

    for (int i = 0; i < COUNT_OF(IN_PLAY); i++) {
        hash = hash_number(hash, i);
        FOR_EACH_SPRITE (sprite, &game->engine, IN_PLAY[i]) {
            hash = hash_sprite(hash, game, sprite);
        }
    }
    for (int magazine = MAGAZINE_OVERDRIVE; magazine <= MAGAZINE_OVERDRIVE_2; magazine++) {
        FOR_EACH_SPRITE (sprite, &game->engine, magazine) {
            hash = hash_sprite(hash_number(hash, magazine - MAGAZINE_OVERDRIVE), game, sprite);
        }
    }
    return hash_scripts(hash, game);
}
