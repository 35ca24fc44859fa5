#include "run/facts.h"

#include <inttypes.h>
#include <string.h>

#include "game/players.h"
#include "game/stage.h"
#include "io/text.h"

static const char *const ACT_NAMES[] = {"waves", "warning", "boss", "results", "jump", NULL};

typedef struct {
    Arena *arena;
    const Run *run;
    const Game *game;
    bool outline;
} Survey;

static Fact *add(const Survey *survey, Fact *parent, FactType type, const char *key)
{
    Fact *fact = arena_alloc(survey->arena, 1, sizeof(Fact));

    *fact = (Fact){type, key};
    *(parent->last ? &parent->last->next : &parent->first) = fact;
    parent->last = fact;
    parent->count++;
    return fact;
}

static void add_whole(const Survey *survey, Fact *parent, const char *key, int64_t value)
{
    add(survey, parent, FACT_NUMBER, key)->number = value * FIXED_ONE;
}

static void add_decimal(const Survey *survey, Fact *parent, const char *key, Fixed value)
{
    Fact *fact = add(survey, parent, FACT_NUMBER, key);

    fact->number = value;
    fact->decimal = true;
}

static Fact *add_word(const Survey *survey, Fact *parent, const char *key, const char *word)
{
    Fact *fact = add(survey, parent, FACT_WORD, key);

    fact->word = word;
    return fact;
}

static Fact *add_choice(const Survey *survey, Fact *parent, const char *key,
                        const char *const *choices, int index)
{
    Fact *fact = add_word(survey, parent, key, choices[index]);

    for (int i = 0; survey->outline && choices[i]; i++) {
        names_add(survey->arena, &fact->words, choices[i]);
    }
    return fact;
}

static void add_flag(const Survey *survey, Fact *parent, const char *key, bool value)
{
    add_choice(survey, parent, key, (const char *const[]){"false", "true", NULL}, value)->type =
        FACT_FLAG;
}

/* The name of an entry of one of the data's tables. */
static void add_name(const Survey *survey, Fact *parent, const char *key, const char *table,
                     int index)
{
    const Node *entries = node_get(survey->run->content->data, table);
    Fact *fact = add_word(survey, parent, key, survey->outline ? "" : entries->items[index].key);

    for (int i = 0; survey->outline && entries && i < entries->count; i++) {
        names_add(survey->arena, &fact->words, entries->items[i].key);
    }
}

static void add_ship(const Survey *survey, Fact *root, const char *key, int player)
{
    const Player *state = &survey->game->play.players[player];
    Vec pos = survey->game->engine.sprites[state->ship.channel].pos; /* Where it is, or was. */
    Fact *ship = add(survey, root, FACT_GROUP, key);

    add_decimal(survey, ship, "x", pos.x);
    add_decimal(survey, ship, "y", pos.y);
    add_flag(survey, ship, "alive", ship_of(survey->game, player) != NULL);
    add_whole(survey, ship, "safe", state->safe);
    add_name(survey, ship, "warhead", "warheads", state->warhead);
}

static void add_magazine(const Survey *survey, Fact *magazines, int index)
{
    const Magazine *mag = &survey->game->engine.magazines[index];
    Fact *group = add(survey, magazines, FACT_GROUP, MAGAZINE_NAMES[index]);
    int *channels = arena_alloc(survey->arena, (size_t)magazine_count(mag) + 1, sizeof(int));
    int count = survey->outline ? 1 : magazine_in_use(mag, channels);

    add_whole(survey, group, "first", mag->first);
    add_whole(survey, group, "final", mag->final);
    add_flag(survey, group, "pair", mag->mode == MAGAZINE_PAIR);
    Fact *in_use = add(survey, group, FACT_LIST, "in_use");
    for (int i = 0; i < count; i++) {
        add_whole(survey, in_use, NULL, channels[i]);
    }
    add_whole(survey, group, "taken", mag->taken);
    add_whole(survey, group, "refused", mag->refused);
}

static void add_sprite(const Survey *survey, Fact *list, const Sprite *sprite, const char *table)
{
    const Game *game = survey->game;
    int channel = sprite->ref.channel;
    Fact *group = add(survey, list, FACT_GROUP, NULL);
    const int32_t defs[MAGAZINE_COUNT] = {
        [MAGAZINE_PICKUPS] = game->data[channel].pickup,
        [MAGAZINE_ENEMIES] = game->data[channel].enemy.def,
        [MAGAZINE_TORPEDOES] = game->data[channel].torpedo.warhead,
        [MAGAZINE_BULLETS] = game->data[channel].bullet.def,
    };

    add_name(survey, group, "name", table, defs[sprite->magazine]);
    add_decimal(survey, group, "x", sprite->pos.x);
    add_decimal(survey, group, "y", sprite->pos.y);
    add_decimal(survey, group, "speed", vec_length(sprite->vel));
    if (sprite->magazine == MAGAZINE_ENEMIES) {
        add_whole(survey, group, "health", game->data[channel].enemy.health);
    }
}

static void add_sprites(const Survey *survey, Fact *root, MagazineId magazine, const char *table)
{
    Fact *list = add(survey, root, FACT_LIST, MAGAZINE_NAMES[magazine]);

    if (survey->outline) {
        add_sprite(survey, list, &(Sprite){.magazine = (uint8_t)magazine}, table);
        return;
    }
    FOR_EACH_SPRITE (sprite, &survey->game->engine, (int)magazine) {
        add_sprite(survey, list, sprite, table);
    }
}

static void add_news(const Survey *survey, Fact *root)
{
    const News *news = &survey->game->news;
    Names sound_names = survey->run->content->media.names[ASSET_SOUND];
    Fact *killed = add(survey, root, FACT_LIST, "killed");
    Fact *sounds = add(survey, root, FACT_LIST, "sound");

    for (int i = 0; i < (survey->outline ? 1 : news->kill_count); i++) {
        add_name(survey, killed, NULL, "enemies", news->kills[i]);
    }
    for (int i = 0; i < (survey->outline ? 1 : news->cues.count); i++) {
        add_word(survey, sounds, NULL, sound_names.items[news->cues.items[i].sound])->words =
            sound_names;
    }
}

static void add_wave(const Survey *survey, Fact *root)
{
    const Game *game = survey->game;
    const ModeDef *mode = game_mode(game);
    Fact *wave = add_word(survey, root, "wave",
                          stage_step_name(current_stage(game), game->play.director.step));

    for (int i = 0; survey->outline && i < mode->stages.count; i++) {
        for (int step = 0; step < stage_step_count(mode->stages.items[i]); step++) {
            names_add(survey->arena, &wave->words, stage_step_name(mode->stages.items[i], step));
        }
    }
}

const Fact *facts_gather(Arena *arena, const Run *run, FactLevel level)
{
    const Survey *survey = &(Survey){arena, run, run->game, level == FACTS_OUTLINE};
    const Play *play = &run->game->play;
    Fact *root = add(survey, &(Fact){0}, FACT_GROUP, NULL);

    add_whole(survey, root, "tick", run_tick(run));
    add_choice(survey, root, "result", RESULT_NAMES, play->result);
    add_whole(survey, root, "stage", play->director.stage + 1);
    add_whole(survey, root, "score", play->score);
    add_whole(survey, root, "lives", play->lives);
    add_whole(survey, root, "warp", play->warp);
    add_word(survey, root, "hash", arena_format(arena, "%016" PRIx64, game_hash(run->game)));
    add_ship(survey, root, "ship", 0);
    if (play->setup.players > 1) {
        add_ship(survey, root, "ship2", 1);
    }
    Fact *magazines = add(survey, root, FACT_GROUP, "magazines");
    for (int i = 0; i < MAGAZINE_COUNT; i++) {
        add_magazine(survey, magazines, i);
    }
    add_choice(survey, root, "act", ACT_NAMES, play->director.act);
    add_wave(survey, root);
    add_whole(survey, root, "chain", play->chain);
    add_whole(survey, root, "charge", play->charge);
    add_whole(survey, root, "kills", play->run_tally.kills);
    add_whole(survey, root, "deaths", play->run_tally.deaths);
    add_whole(survey, root, "continues", play->continues_used);
    add_flag(survey, root, "assisted", run->assisted);
    if (level != FACTS_STATE) {
        add_sprites(survey, root, MAGAZINE_ENEMIES, "enemies");
        add_sprites(survey, root, MAGAZINE_BULLETS, "bullets");
        add_sprites(survey, root, MAGAZINE_TORPEDOES, "warheads");
        add_sprites(survey, root, MAGAZINE_PICKUPS, "pickups");
        add_news(survey, root);
    }
    return root;
}

static void append_json(TextBuilder *builder, const Fact *fact)
{
    if (fact->type == FACT_NUMBER) {
        text_append(builder, text_from_decimal(fact->number).text);
        text_append(builder, fact->decimal && fact->number % FIXED_ONE == 0 ? ".0" : "");
    } else if (fact->word) {
        text_append(builder,
                    fact->type == FACT_FLAG ? fact->word : text_json(builder->arena, fact->word));
    } else {
        text_append(builder, fact->type == FACT_LIST ? "[" : "{");
        for (const Fact *item = fact->first; item; item = item->next) {
            if (item->key) {
                text_append(builder, text_json(builder->arena, item->key));
                text_append(builder, ": ");
            }
            append_json(builder, item);
            text_append(builder, item->next ? ", " : "");
        }
        text_append(builder, fact->type == FACT_LIST ? "]" : "}");
    }
}

const char *fact_json(Arena *arena, const Fact *fact)
{
    TextBuilder builder = {arena};

    append_json(&builder, fact);
    return builder.text;
}

void facts_print_state(const Run *run, FILE *out)
{
    Arena arena = {0};

    fprintf(out, "%s\n", fact_json(&arena, facts_gather(&arena, run, FACTS_STATE)));
    arena_free(&arena);
}

void facts_keep_state(const Run *run, char **json)
{
    Arena arena = {0};
    const char *text = fact_json(&arena, facts_gather(&arena, run, FACTS_STATE));

    *json = memcpy(memory_resize(*json, strlen(text) + 1), text, strlen(text) + 1);
    arena_free(&arena);
}
