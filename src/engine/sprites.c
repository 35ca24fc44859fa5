#include "engine/sprites.h"

#include <string.h>

void engine_init(Engine *engine)
{
    /* engine_add_magazine clears its own channels, so unused ones take up no real memory. */
    memset(engine, 0, offsetof(Engine, order));
}

bool engine_add_magazine(Engine *engine, int first, int final, MagazineMode mode)
{
    for (int i = 0; i < engine->magazine_count; i++) {
        if (first <= engine->magazines[i].final && final >= engine->magazines[i].first) {
            return false;
        }
    }
    if (engine->magazine_count == ENGINE_MAGAZINES ||
        !magazine_init(&engine->magazines[engine->magazine_count], first, final, mode)) {
        return false;
    }
    memset(&engine->sprites[first], 0, (size_t)(final - first + 1) * sizeof(Sprite));
    engine->magazine_count++;
    return true;
}

bool engine_add_empty_magazine(Engine *engine)
{
    if (engine->magazine_count == ENGINE_MAGAZINES) {
        return false;
    }
    engine->magazines[engine->magazine_count++] =
        (Magazine){.first = 1, .final = 0, .mode = MAGAZINE_SINGLE, .search_from = 1};
    return true;
}

static Sprite *occupy(Engine *engine, int channel, int magazine, int kind, Vec pos)
{
    Sprite *sprite = &engine->sprites[channel];

    *sprite = (Sprite){.pos = pos,
                       .prev = pos,
                       .ref = {channel, sprite->ref.generation + 1},
                       .kind = (uint8_t)kind,
                       .magazine = (uint8_t)magazine,
                       .live = true,
                       .waiting = engine->acting};
    return sprite;
}

Sprite *engine_spawn(Engine *engine, int magazine, int kind, Vec pos)
{
    Magazine *mag = &engine->magazines[magazine];
    uint16_t *end_of_order = &engine->order[mag->first + mag->count];
    int channel = magazine_take(mag);

    if (channel == CHANNEL_NONE) {
        return NULL;
    }
    for (int i = 0; i < mag->mode; i++) {
        end_of_order[i] = (uint16_t)(channel + i);
        occupy(engine, channel + i, magazine, kind, pos);
    }
    return &engine->sprites[channel];
}

/* The entry that has this name, or else one whose sprite is gone, or NULL. */
static SpriteName *entry_for(Engine *engine, const char *name)
{
    SpriteName *spare = NULL;

    for (SpriteName *entry = engine->names; entry < engine->names + ENGINE_NAMES; entry++) {
        if (!engine_resolve(engine, entry->ref)) {
            spare = entry;
        } else if (strcmp(entry->text, name) == 0) {
            return entry;
        }
    }
    return spare;
}

Sprite *engine_spawn_named(Engine *engine, int magazine, int kind, Vec pos, const char *name)
{
    SpriteName *entry = entry_for(engine, name);

    if (!entry || strlen(name) >= SPRITE_NAME_SIZE) {
        return NULL;
    }
    Sprite *old = engine_resolve(engine, entry->ref);
    Sprite *sprite = old && old->magazine == magazine
                         ? occupy(engine, old->ref.channel, magazine, kind, pos)
                         : engine_spawn(engine, magazine, kind, pos);
    if (sprite) {
        engine_retire(engine_resolve(engine, entry->ref));
        memcpy(entry->text, name, strlen(name) + 1);
        entry->ref = sprite->ref;
    }
    return sprite;
}

Sprite *engine_find(const Engine *engine, const char *name)
{
    for (int i = 0; i < ENGINE_NAMES; i++) {
        Sprite *sprite = engine_resolve(engine, engine->names[i].ref);
        if (sprite && strcmp(engine->names[i].text, name) == 0) {
            return sprite;
        }
    }
    return NULL;
}

Sprite *engine_resolve(const Engine *engine, SpriteRef ref)
{
    const Sprite *sprite = &engine->sprites[ref.channel];

    if (ref.channel == CHANNEL_NONE || !sprite->live || sprite->ref.generation != ref.generation) {
        return NULL;
    }
    return (Sprite *)sprite;
}

void engine_retire(Sprite *sprite)
{
    if (sprite) {
        sprite->live = false;
    }
}

void engine_retire_all(Engine *engine)
{
    for (int magazine = 0; magazine < engine->magazine_count; magazine++) {
        FOR_EACH_SPRITE (sprite, engine, magazine) {
            engine_retire(sprite);
        }
    }
}

/* The only place where a channel goes back to its magazine. Waiting until the
 * end of the tick means that none changes owner while a hook is looking at it. */
void engine_sweep(Engine *engine)
{
    for (int magazine = 0; magazine < engine->magazine_count; magazine++) {
        Magazine *mag = &engine->magazines[magazine];
        uint16_t *order = &engine->order[mag->first];
        int kept = 0;

        for (int i = 0, count = magazine_count(mag); i < count; i++) {
            Sprite *sprite = &engine->sprites[order[i]];
            sprite->waiting = false;
            if (sprite->live) {
                order[kept++] = order[i];
            } else {
                magazine_release(mag, order[i]);
            }
        }
    }
}
