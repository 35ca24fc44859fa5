#include "ui/catalogue.h"

#include <strings.h>

#include "game/enemy.h"
#include "game/stage.h"

ModeList modes_of_kind(const Defs *defs, ModeKind kind)
{
    ModeList list = {0};

    for (int i = 0; i < defs->modes.count && list.count < CATALOGUE_LIMIT; i++) {
        const ModeDef *mode = &defs->modes.items[i];
        int place = list.count;

        if (mode->kind != (int32_t)kind) {
            continue;
        }
        for (list.count++; place > 0 && list.items[place - 1]->order > mode->order; place--) {
            list.items[place] = list.items[place - 1];
        }
        list.items[place] = mode;
    }
    return list;
}

ShipList ships_in_order(const Defs *defs)
{
    ShipList list = {0};

    for (; list.count < int_min(defs->ships.count, CATALOGUE_LIMIT); list.count++) {
        const ShipType *ship = &defs->ships.items[list.count];
        int place = list.count;

        for (; place > 0 && list.items[place - 1]->order > ship->order; place--) {
            list.items[place] = list.items[place - 1];
        }
        list.items[place] = ship;
    }
    return list;
}

const ModeDef *mode_of_kind(const Defs *defs, ModeKind kind)
{
    return modes_of_kind(defs, kind).items[0];
}

int mode_place(const ModeList *modes, const char *name, int otherwise)
{
    for (int place = 0; place < modes->count; place++) {
        if (strcasecmp(modes->items[place]->name, name) == 0) {
            return place;
        }
    }
    return otherwise;
}

int ship_place(const Defs *defs, const char *name)
{
    ShipList ships = ships_in_order(defs);
    int usual = 0;

    for (int place = 0; place < ships.count; place++) {
        if (strcasecmp(ships.items[place]->name, name) == 0) {
            return place;
        }
        usual = ships.items[place] == defs->start.ship ? place : usual;
    }
    return usual;
}

Text step_title(const Strings *strings, const StageDef *stage, int step)
{
    int phase = step - stage->waves.count;

    return tr_title(strings,
                    phase < 0 ? stage->waves.items[step].title
                              : stage->boss->phases.items[phase].title,
                    stage_step_name(stage, step));
}

const Look *steps_cover(const StageDef *stage, int first, int last)
{
    const EnemyDef *toughest = NULL;

    if (last >= stage->waves.count) {
        return &stage->boss->phases.items[last - stage->waves.count].enemy->look;
    }
    for (int step = first; step <= last; step++) {
        const WaveDef *wave = &stage->waves.items[step];
        for (int i = 0; i < wave->spawns.count; i++) {
            const EnemyDef *enemy = wave->spawns.items[i].enemy;
            if (enemy_is_target(enemy) && enemy->look.image &&
                (!toughest || enemy->health > toughest->health)) {
                toughest = enemy;
            }
        }
    }
    return toughest ? &toughest->look : NULL;
}
