#include "run/facts.h"

#include <inttypes.h>

#include "game/bullet.h"
#include "game/enemy.h"
#include "game/mission.h"
#include "game/players.h"
#include "game/radio.h"
#include "game/recall.h"
#include "game/rounds.h"
#include "game/stage.h"
#include "game/torpedo.h"
#include "io/text.h"

static const char *const ACT_NAMES[] = {"waves",  "warning", "boss",   "results", "jump",
                                        "choice", "dying",   "escape", NULL};
static const char *const TORPEDO_STATES[] = {"flying",    "lodging", "lodged",
                                             "returning", "stolen",  NULL};

typedef struct {
    Arena *arena;
    const Run *run;
    const Game *game;
    bool outline, detail;
} Gatherer;

static Fact *add(const Gatherer *gatherer, Fact *parent, FactType type, const char *key)
{
    Fact *fact = arena_alloc(gatherer->arena, 1, sizeof(Fact));

    *fact = (Fact){type, key};
    *(parent->last ? &parent->last->next : &parent->first) = fact;
    parent->last = fact;
    parent->count++;
    return fact;
}

static void add_whole(const Gatherer *gatherer, Fact *parent, const char *key, int64_t value)
{
    add(gatherer, parent, FACT_NUMBER, key)->number = value * FIXED_ONE;
}

static void add_decimal(const Gatherer *gatherer, Fact *parent, const char *key, Fixed value)
{
    Fact *fact = add(gatherer, parent, FACT_NUMBER, key);

    fact->number = value;
    fact->decimal = true;
}

static Fact *add_word(const Gatherer *gatherer, Fact *parent, const char *key, const char *word)
{
    Fact *fact = add(gatherer, parent, FACT_WORD, key);

    fact->word = word;
    return fact;
}

static Fact *add_choice(const Gatherer *gatherer, Fact *parent, const char *key,
                        const char *const *choices, int index)
{
    Fact *fact = add_word(gatherer, parent, key, choices[index]);

    for (int i = 0; gatherer->outline && choices[i]; i++) {
        names_add(gatherer->arena, &fact->words, choices[i]);
    }
    return fact;
}

static void add_flag(const Gatherer *gatherer, Fact *parent, const char *key, bool value)
{
    add_choice(gatherer, parent, key, (const char *const[]){"false", "true", NULL}, value)->type =
        FACT_FLAG;
}

/* The name of an entry of one of the data's tables. */
static void add_name(const Gatherer *gatherer, Fact *parent, const char *key, const char *table,
                     int index)
{
    const Node *entries = node_get(gatherer->run->content->data, table);
    Fact *fact =
        add_word(gatherer, parent, key, gatherer->outline ? "" : entries->items[index].key);

    for (int i = 0; gatherer->outline && entries && i < entries->count; i++) {
        names_add(gatherer->arena, &fact->words, entries->items[i].key);
    }
}

static void add_ship(const Gatherer *gatherer, Fact *root, const char *key, int player)
{
    const Game *game = gatherer->game;
    const ShipType *type = game_ship_type(game);
    const Player *state = &game->play.players[player];
    Vec pos = gatherer->game->engine.sprites[state->ship.channel].pos; /* Where it is, or was. */
    Fact *ship = add(gatherer, root, FACT_GROUP, key);

    add_decimal(gatherer, ship, "x", pos.x);
    add_decimal(gatherer, ship, "y", pos.y);
    add_flag(gatherer, ship, "alive", ship_of(gatherer->game, player) != NULL);
    add_whole(gatherer, ship, "safe", state->safe);
    add_name(gatherer, ship, "warhead", "warheads", state->warhead);
    if (type) {
        add_name(gatherer, ship, "name", "ships", INDEX_OF(game->defs->ships, type));
    } else {
        add_word(gatherer, ship, "name", "ship");
    }
    Fact *rounds = add(gatherer, ship, FACT_LIST, "rounds");
    Fact *power = add(gatherer, ship, FACT_LIST, "power");

    for (int slot = 0; slot < slot_count(game); slot++) {
        add_name(gatherer, rounds, NULL, "warheads",
                 INDEX_OF(game->defs->warheads, slot_round(game, player, slot)));
        add_decimal(gatherer, power, NULL, slot_power(game, player, slot));
    }
    add_whole(gatherer, ship, "lodged", recall_lodged_count(game, player));
    add_whole(gatherer, ship, "ripe", recall_ripe_count(game, player));
}

static void add_magazine(const Gatherer *gatherer, Fact *magazines, int index)
{
    const Magazine *mag = &gatherer->game->engine.magazines[index];
    Fact *group = add(gatherer, magazines, FACT_GROUP, MAGAZINE_NAMES[index]);
    int *channels = arena_alloc(gatherer->arena, (size_t)magazine_count(mag) + 1, sizeof(int));
    int count = gatherer->outline ? 1 : magazine_in_use(mag, channels);

    add_whole(gatherer, group, "first", mag->first);
    add_whole(gatherer, group, "final", mag->final);
    add_flag(gatherer, group, "pair", mag->mode == MAGAZINE_PAIR);
    Fact *in_use = add(gatherer, group, FACT_LIST, "in_use");
    for (int i = 0; i < count; i++) {
        add_whole(gatherer, in_use, NULL, channels[i]);
    }
    add_whole(gatherer, group, "taken", mag->taken);
    add_whole(gatherer, group, "refused", mag->refused);
}

static void add_heading(const Gatherer *gatherer, Fact *parent, Angle heading)
{
    add_decimal(gatherer, parent, "heading", angle_wrap(heading) * 360);
    parent->last->angle = true;
}

static void add_sprite(const Gatherer *gatherer, Fact *list, const Sprite *sprite,
                       const char *table)
{
    const Game *game = gatherer->game;
    int channel = sprite->ref.channel;
    Fact *group = add(gatherer, list, FACT_GROUP, NULL);
    const int32_t defs[MAGAZINE_COUNT] = {
        [MAGAZINE_PICKUPS] = game->data[channel].pickup,
        [MAGAZINE_ENEMIES] = game->data[channel].enemy.def,
        [MAGAZINE_TORPEDOES] = game->data[channel].torpedo.warhead,
        [MAGAZINE_OVERDRIVE] = game->data[channel].torpedo.warhead,
        [MAGAZINE_BULLETS] = game->data[channel].bullet.def,
    };

    add_name(gatherer, group, "name", table, defs[sprite->magazine]);
    add_decimal(gatherer, group, "x", sprite->pos.x);
    add_decimal(gatherer, group, "y", sprite->pos.y);
    add_decimal(gatherer, group, "vx", sprite->vel.x);
    add_decimal(gatherer, group, "vy", sprite->vel.y);
    if (gatherer->detail) {
        add_decimal(gatherer, group, "speed", vec_length(sprite->vel));
    }
    if (sprite->magazine == MAGAZINE_ENEMIES) {
        Vec hit_box = gatherer->outline ? (Vec){0} : enemy_def(game, sprite)->hit_box;
        add_whole(gatherer, group, "health", game->data[channel].enemy.health);
        add_decimal(gatherer, group, "width", hit_box.x);
        add_decimal(gatherer, group, "height", hit_box.y);
    }
    /* Bullets are most of a state, and its reader's time, so they get only what is needed. */
    if (sprite->magazine == MAGAZINE_BULLETS && (gatherer->detail || sprite->kind == KIND_BEAM)) {
        add_heading(gatherer, group, sprite->heading);
        add_decimal(gatherer, group, "radius",
                    gatherer->outline ? 0 : bullet_def(game, sprite)->radius);
        add_flag(gatherer, group, "beam", sprite->kind == KIND_BEAM);
    }
    if (sprite->magazine == MAGAZINE_TORPEDOES || sprite->magazine == MAGAZINE_OVERDRIVE) {
        const Sprite *leader = !gatherer->outline && torpedo_of(game, sprite)->follower
                                   ? torpedo_twin(game, sprite)
                                   : sprite;
        add_choice(gatherer, group, "state", TORPEDO_STATES,
                   gatherer->outline || !leader ? 0 : torpedo_of(game, leader)->state);
    }
}

static void add_sprites(const Gatherer *gatherer, Fact *root, MagazineId magazine,
                        const char *table)
{
    Fact *list = add(gatherer, root, FACT_LIST, MAGAZINE_NAMES[magazine]);

    if (gatherer->outline) {
        add_sprite(gatherer, list, &(Sprite){.magazine = (uint8_t)magazine}, table);
        return;
    }
    FOR_EACH_SPRITE (sprite, &gatherer->game->engine, (int)magazine) {
        add_sprite(gatherer, list, sprite, table);
    }
    if (magazine == MAGAZINE_TORPEDOES) {
        FOR_EACH_SPRITE (sprite, &gatherer->game->engine, MAGAZINE_OVERDRIVE) {
            add_sprite(gatherer, list, sprite, table);
        }
    }
}

static void add_report(const Gatherer *gatherer, Fact *root)
{
    const TickReport *report = &gatherer->game->report;
    Names sound_names = gatherer->run->content->media.names[ASSET_SOUND];
    Fact *killed = add(gatherer, root, FACT_LIST, "killed");
    Fact *sounds = add(gatherer, root, FACT_LIST, "sound");

    for (int i = 0; i < (gatherer->outline ? 1 : report->kill_count); i++) {
        add_name(gatherer, killed, NULL, "enemies", report->kills[i]);
    }
    for (int i = 0; i < (gatherer->outline ? 1 : report->cues.count); i++) {
        add_word(gatherer, sounds, NULL, sound_names.items[report->cues.items[i].sound])->words =
            sound_names;
    }
}

static void add_music(const Gatherer *gatherer, Fact *root)
{
    Names tracks = gatherer->run->content->media.names[ASSET_MUSIC];
    MusicId playing = game_music(gatherer->game);
    Fact *music = add_word(gatherer, root, "music", playing ? tracks.items[playing] : "none");

    for (int i = 0; gatherer->outline && i < tracks.count; i++) {
        names_add(gatherer->arena, &music->words, i > 0 ? tracks.items[i] : "none");
    }
}

static void add_mission(const Gatherer *gatherer, Fact *root)
{
    int64_t result = mission_result(gatherer->game);
    Fact *mission = add(gatherer, root, FACT_GROUP, "mission");

    add_whole(gatherer, mission, "result", result);
    add_choice(gatherer, mission, "trophy", TROPHY_NAMES,
               (int)goal_trophy(&game_mode(gatherer->game)->goal, result));
}

static void add_wave(const Gatherer *gatherer, Fact *root)
{
    const Game *game = gatherer->game;
    const ModeDef *mode = game_mode(game);
    Fact *wave = add_word(gatherer, root, "wave",
                          stage_step_name(current_stage(game), game->play.director.step));

    for (int i = 0; gatherer->outline && i < mode_stage_count(mode); i++) {
        for (int step = 0; step < stage_step_count(mode_stage(mode, i)); step++) {
            names_add(gatherer->arena, &wave->words, stage_step_name(mode_stage(mode, i), step));
        }
    }
}

const Fact *facts_gather(Arena *arena, const Run *run, FactLevel level)
{
    const Gatherer *gatherer =
        &(Gatherer){arena, run, run->game, level == FACTS_OUTLINE, level >= FACTS_DETAIL};
    const PlayState *play = &run->game->play;
    Fact *root = add(gatherer, &(Fact){0}, FACT_GROUP, NULL);

    add_whole(gatherer, root, "tick", run_tick(run));
    add_choice(gatherer, root, "result", RESULT_NAMES, play->result);
    add_whole(gatherer, root, "stage", play->director.stage + 1);
    add_whole(gatherer, root, "score", play->score);
    add_whole(gatherer, root, "lives", play->lives);
    add_whole(gatherer, root, "warp", play->warp);
    add_word(gatherer, root, "hash", arena_format(arena, "%016" PRIx64, game_hash(run->game)));
    add_ship(gatherer, root, "ship", 0);
    if (play->setup.players > 1) {
        add_ship(gatherer, root, "ship2", 1);
    }
    Fact *magazines = add(gatherer, root, FACT_GROUP, "magazines");
    for (int i = 0; i < MAGAZINE_COUNT; i++) {
        if (magazine_size(&run->game->engine.magazines[i]) > 0) {
            add_magazine(gatherer, magazines, i);
        }
    }
    add_choice(gatherer, root, "act", ACT_NAMES, play->director.act);
    add_wave(gatherer, root);
    add_whole(gatherer, root, "chain", play->chain);
    add_whole(gatherer, root, "charge", play->charge);
    add_whole(gatherer, root, "kills", play->run_tally.kills);
    add_whole(gatherer, root, "deaths", play->run_tally.deaths);
    add_whole(gatherer, root, "continues", play->continues_used);
    add_flag(gatherer, root, "assisted", run->assisted);
    add_whole(gatherer, root, "recalls", play->run_tally.recalls);
    add_whole(gatherer, root, "medals", play->run_tally.medals);
    add_whole(gatherer, root, "overdrives", play->run_tally.overdrives);
    add_whole(gatherer, root, "overdrive", play->overdrive);
    add_word(gatherer, root, "radio",
             radio_line(run->game) ? radio_line(run->game)->speaker->name : "none");
    if (is_mission(run->game)) {
        add_mission(gatherer, root);
    }

    Fact *offers = add(gatherer, root, FACT_LIST, "offers");
    for (int i = 0; i < (gatherer->outline ? 1 : play->choice.offer_count); i++) {
        add_name(gatherer, offers, NULL, "warheads", play->choice.offers[i]);
    }
    if (level != FACTS_STATE) {
        add_sprites(gatherer, root, MAGAZINE_ENEMIES, "enemies");
        add_sprites(gatherer, root, MAGAZINE_BULLETS, "bullets");
        add_sprites(gatherer, root, MAGAZINE_TORPEDOES, "warheads");
        add_sprites(gatherer, root, MAGAZINE_PICKUPS, "pickups");
    }
    if (level >= FACTS_DETAIL) {
        add_report(gatherer, root);
        add_music(gatherer, root);
    }
    return root;
}
