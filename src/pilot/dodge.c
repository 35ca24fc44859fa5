#include "pilot/dodge.h"

#include "game/bullet.h"
#include "game/ship.h"

enum {
    COMFORT = 14, /* Passing nearer than this starts to cost. */
    FASTEST = FIXED(64),
    HIT_COST = 40000 /* Divided by how soon it comes. */
};

/* The ticks ahead at which a move is tested. */
static const int HORIZON[] = {1, 2, 3, 4, 6, 8, 10, 12, 15, 18, 21, 25};

enum { LAST_STEP = COUNT_OF(HORIZON) - 1 };

/* An upright box, by its top left and bottom right corners. */
typedef struct {
    Vec low, high;
} Bounds;

typedef struct {
    Shape now;
    Bounds reach; /* Until the horizon, a ship outside these is comfortably clear of it. */
} Danger;

typedef struct {
    Danger items[SIGHT_THREATS];
    int count;
} Dangers;

static Vec position_in(const Shape *shape, int ticks)
{
    return (Vec){shape->pos.x + shape->vel.x * ticks, shape->pos.y + shape->vel.y * ticks};
}

Shape foresee(const Shape *shape, int ticks)
{
    Shape later = *shape;

    later.vel = (Vec){int_clamp(shape->vel.x, -FASTEST, FASTEST),
                      int_clamp(shape->vel.y, -FASTEST, FASTEST)};
    later.pos = position_in(&later, ticks);
    later.heading = shape->beam ? angle_wrap(shape->heading + (int64_t)shape->turn * ticks) : 0;
    return later;
}

void dodge_list_moves(Move moves[MOVE_COUNT], const ShipDef *def, uint8_t buttons, int ticks)
{
    static const struct {
        int tilt, ticks;
    } WAYS[] = {{INPUT_TILT / 2, 6}, {INPUT_TILT, 5}, {INPUT_TILT, 15}};
    int count = 1;

    moves[0] = (Move){{.buttons = buttons}};
    for (int way = 0; way < COUNT_OF(WAYS); way++) {
        for (int cell = 0; cell < 9; cell++) {
            Input input = {(int8_t)((cell % 3 - 1) * WAYS[way].tilt),
                           (int8_t)((cell / 3 - 1) * WAYS[way].tilt), buttons};
            if (input.x != 0 || input.y != 0) {
                moves[count++] =
                    (Move){input, ship_velocity(def, input), int_max(WAYS[way].ticks, ticks)};
            }
        }
    }
}

static Vec position_after(const Move *move, const ShipDef *def, Vec ship, int ticks)
{
    int moving = int_min(ticks, move->ticks);

    return field_clamp((Vec){ship.x + move->vel.x * moving, ship.y + move->vel.y * moving},
                       -def->margin);
}

static int ship_radius(const ShipDef *def)
{
    return fixed_whole(def->radius) + 1;
}

static Bounds bounds_of(Vec a, Vec b, Vec margin)
{
    return (Bounds){vec_sub((Vec){int_min(a.x, b.x), int_min(a.y, b.y)}, margin),
                    vec_add((Vec){int_max(a.x, b.x), int_max(a.y, b.y)}, margin)};
}

static bool bounds_meet(Bounds a, Bounds b)
{
    return a.low.x <= b.high.x && b.low.x <= a.high.x && a.low.y <= b.high.y && b.low.y <= a.high.y;
}

static void find_dangers(Dangers *dangers, const Sight *sight, const ShipDef *def, int delay)
{
    dangers->count = sight->threat_count;
    for (int i = 0; i < sight->threat_count; i++) {
        Shape now = foresee(&sight->threats[i], delay);
        int reach = ship_radius(def) + COMFORT + (now.beam ? BEAM_LENGTH : 0);

        dangers->items[i] = (Danger){now, bounds_of(now.pos, position_in(&now, HORIZON[LAST_STEP]),
                                                    vec_add(now.half, vec_at(reach, reach)))};
    }
}

/* Whole pixels between a threat, `ahead` ticks on, and a point; below zero if they overlap. */
static int clearance(const Shape *threat, int ahead, Vec point)
{
    Vec at = position_in(threat, ahead);
    Vec gap =
        vec_sub(point, threat->beam ? beam_nearest(at, foresee(threat, ahead).heading, point) : at);
    Fixed x = int_abs(gap.x) - threat->half.x;
    Fixed y = int_abs(gap.y) - threat->half.y;

    return fixed_whole(int_max(x, y) + int_max(int_min(x, y), 0) / 3);
}

/* Adds the cost of danger to a move, stopping early once it reaches `enough`. */
static void weigh_danger(Move *move, const Dangers *dangers, const ShipDef *def, Vec ship,
                         int64_t enough)
{
    Vec places[COUNT_OF(HORIZON)];

    for (int step = 0; step <= LAST_STEP; step++) {
        places[step] = position_after(move, def, ship, HORIZON[step]);
    }
    Bounds way = bounds_of(places[0], places[LAST_STEP], (Vec){0, 0});
    for (int i = 0; i < dangers->count && move->cost < enough; i++) {
        if (!bounds_meet(dangers->items[i].reach, way)) {
            continue;
        }
        for (int step = 0; step <= LAST_STEP; step++) {
            int ahead = HORIZON[step];
            int room = clearance(&dangers->items[i].now, ahead, places[step]) - ship_radius(def);
            if (room < COMFORT) {
                int squeeze = int_min(COMFORT - room, 3 * COMFORT);
                move->cost += (squeeze * squeeze * 12 + (room <= 0 ? HIT_COST : 0)) / (ahead + 2);
            }
        }
    }
}

Input dodge_choose(Move moves[MOVE_COUNT], const Sight *sight, const Situation *now, bool *doomed)
{
    Dangers dangers;
    Move *direct = moves;

    for (Move *move = moves; move < moves + MOVE_COUNT; move++) {
        Vec left = vec_sub(now->goal, position_after(move, now->def, now->ship, now->interval + 1));
        bool turns = move->input.x != now->last.x || move->input.y != now->last.y;
        move->cost =
            fixed_whole(int_abs(left.x)) * 6 + fixed_whole(int_abs(left.y)) * 4 + (turns ? 14 : 0);
        direct = move->cost < direct->cost ? move : direct;
    }
    int64_t least_cost = direct->cost;

    /* The most direct move is usually safe, so weighing it first spares weighing most others. */
    find_dangers(&dangers, sight, now->def, now->delay);
    weigh_danger(direct, &dangers, now->def, now->ship, INT64_MAX);
    const Move *best = direct;

    for (Move *move = moves; move < moves + MOVE_COUNT; move++) {
        int64_t enough = best->cost + (move < best); /* The earlier in the list wins a tie. */
        if (move != direct && move->cost < enough) {
            weigh_danger(move, &dangers, now->def, now->ship, enough);
            best = move->cost < enough ? move : best;
        }
    }
    *doomed = best->cost - least_cost > HIT_COST / 12;
    return best->input;
}
