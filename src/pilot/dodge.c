#include "pilot/dodge.h"

#include "game/ship.h"
#include "game/terrain.h"

enum {
    LONGEST_MOVE = 15,
    HIT_COST = 40000 /* Divided by how soon it comes. */
};

/* The ticks ahead at which a move is tested. */
static const int HORIZON[] = {1, 2, 3, 4, 6, 8, 10, 12, 15, 18, 21, DODGE_TICKS};

enum { LAST_STEP = COUNT_OF(HORIZON) - 1 };

/* An upright box, by its top left and bottom right corners. */
typedef struct {
    Vec low, high;
} Bounds;

typedef struct {
    Shape now;
    int first, last; /* Only at these steps of the horizon can any move come near it, */
    Bounds reach;    /* and only inside these. */
} Danger;

typedef struct {
    Danger items[SIGHT_THREATS];
    int count;
    Shape walls[SIGHT_WALLS];
    int wall_count;
} Dangers;

void dodge_list_moves(Moves *moves, const ShipDef *def, uint8_t buttons, bool more_lengths)
{
    static const struct {
        int tilt, ticks;
    } WAYS[] = {{INPUT_TILT / 2, 6},
                {INPUT_TILT, 5},
                {INPUT_TILT, LONGEST_MOVE},
                {INPUT_TILT / 2, 3},
                {INPUT_TILT, 8}};

    moves->items[0] = (Move){{.buttons = buttons}};
    moves->count = 1;
    for (int way = 0; way < COUNT_OF(WAYS) - (more_lengths ? 0 : 2); way++) {
        for (int cell = 0; cell < 9; cell++) {
            Input input = {(int8_t)((cell % 3 - 1) * WAYS[way].tilt),
                           (int8_t)((cell / 3 - 1) * WAYS[way].tilt), buttons};
            if (input.x != 0 || input.y != 0) {
                moves->items[moves->count++] =
                    (Move){input, ship_velocity(def, input), WAYS[way].ticks};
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

Fixed dodge_reach(const ShipDef *def, int margin, int delay)
{
    int travel = (fixed_whole(def->speed) + 1) * (LONGEST_MOVE + delay);

    return FIXED(int_min(travel + ship_radius(def) + margin, FIELD_HEIGHT));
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

/* True if any move could be within the margin of a shape at this step. */
static inline bool is_in_reach(const Shape *shape, int step, const Situation *now, bool walled)
{
    int ahead = HORIZON[step];
    Vec at = shape_position(shape, ahead);
    int64_t reach = (int64_t)now->def->speed * int_min(ahead, LONGEST_MOVE) +
                    FIXED(ship_radius(now->def) + now->margin) + (walled ? WALL_PUSH * ahead : 0);

    if (shape->beam) { /* The nearest point shifts as the ship moves. */
        at = beam_nearest(at, shape_foresee(shape, ahead).heading, now->ship);
        reach = (reach + shape->half.x) * 3 / 2;
    }
    return int_abs(at.y - now->ship.y) <= reach + shape->half.y &&
           int_abs(at.x - now->ship.x) <= reach + shape->half.x;
}

static void find_dangers(Dangers *dangers, const Sight *sight, const Situation *now)
{
    bool walled = sight->wall_count > 0;

    dangers->count = 0;
    dangers->wall_count = sight->wall_count;
    for (int i = 0; i < sight->wall_count; i++) {
        dangers->walls[i] = shape_foresee(&sight->walls[i], now->delay);
    }
    for (int i = 0; i < sight->threat_count; i++) {
        Shape shape = shape_foresee(&sight->threats[i], now->delay);
        int reach = ship_radius(now->def) + now->margin + (shape.beam ? BEAM_LENGTH : 0);
        int first = 0;
        int last = LAST_STEP;

        while (last >= 0 && !is_in_reach(&shape, last, now, walled)) {
            last--;
        }
        while (first < last && !is_in_reach(&shape, first, now, walled)) {
            first++;
        }
        if (last >= 0) {
            dangers->items[dangers->count++] =
                (Danger){shape, first, last,
                         bounds_of(shape_position(&shape, HORIZON[first]),
                                   shape_position(&shape, HORIZON[last]),
                                   vec_add(shape.half, vec_at(reach, reach)))};
        }
    }
}

/* Where walls leave a ship that makes for `place` from `from`, in this step of the horizon. */
static Vec stop_at_walls(Vec place, Vec from, int step, const Dangers *dangers, Fixed margin)
{
    Fixed push = WALL_PUSH * (HORIZON[step] - (step > 0 ? HORIZON[step - 1] : 0));

    for (const Shape *wall = dangers->walls; wall < dangers->walls + dangers->wall_count; wall++) {
        Vec at = shape_position(wall, HORIZON[step]);
        Fixed left = at.x - wall->half.x - WALL_GAP;
        Fixed right = at.x + wall->half.x + WALL_GAP;
        bool right_open = right <= FIXED(FIELD_WIDTH) - margin;

        if (int_abs(place.y - at.y) > wall->half.y) {
            continue;
        }
        if (left >= margin && (from.x < at.x || !right_open)) {
            place.x = int_min(place.x, int_max(left, from.x - push));
        } else if (right_open) {
            place.x = int_max(place.x, int_min(right, from.x + push));
        }
    }
    return place;
}

/* Adds the cost of danger to a move, stopping early once it reaches `enough`. */
static void weigh_danger(Move *move, const Dangers *dangers, const Situation *now, int64_t enough)
{
    Vec places[COUNT_OF(HORIZON)];
    int radius = ship_radius(now->def);
    Bounds way = {now->ship, now->ship};

    for (int step = 0; step <= LAST_STEP; step++) {
        Vec place = position_after(move, now->def, now->ship, HORIZON[step]);
        if (dangers->wall_count > 0) {
            place = stop_at_walls(place, step > 0 ? places[step - 1] : now->ship, step, dangers,
                                  now->def->margin);
        }
        places[step] = place;
        way.low = (Vec){int_min(way.low.x, place.x), int_min(way.low.y, place.y)};
        way.high = (Vec){int_max(way.high.x, place.x), int_max(way.high.y, place.y)};
    }
    for (int i = 0; i < dangers->count && move->cost < enough; i++) {
        const Danger *danger = &dangers->items[i];
        if (!bounds_meet(danger->reach, way)) {
            continue;
        }
        for (int step = danger->first; step <= danger->last; step++) {
            int ahead = HORIZON[step];
            int room = shape_clearance(&danger->now, ahead, places[step]) - radius;
            if (room < now->margin) {
                int squeeze = int_min(now->margin - room, 3 * now->margin);
                move->cost += (squeeze * squeeze * 12 + (room <= 0 ? HIT_COST : 0)) / (ahead + 2);
            }
        }
    }
}

const Move *dodge_choose(Moves *moves, const Sight *sight, const Situation *now, bool *doomed)
{
    Dangers dangers;
    Move *direct = moves->items;
    const Move *end = moves->items + moves->count;

    for (Move *move = moves->items; move < end; move++) {
        Vec left = vec_sub(now->goal, position_after(move, now->def, now->ship, now->interval + 1));
        bool turns = move->input.x != now->last.x || move->input.y != now->last.y;
        move->cost =
            fixed_whole(int_abs(left.x)) * 6 + fixed_whole(int_abs(left.y)) * 4 + (turns ? 14 : 0);
        direct = move->cost < direct->cost ? move : direct;
    }

    /* The most direct move is usually safe, so weighing it first spares weighing most others. */
    int64_t least_cost = direct->cost;
    find_dangers(&dangers, sight, now);
    weigh_danger(direct, &dangers, now, INT64_MAX);
    const Move *best = direct;

    for (Move *move = moves->items; move < end; move++) {
        int64_t enough = best->cost + (move < best); /* The earlier in the list wins a tie. */
        if (move != direct && move->cost < enough) {
            weigh_danger(move, &dangers, now, enough);
            best = move->cost < enough ? move : best;
        }
    }
    *doomed = best->cost - least_cost > HIT_COST / 12;
    return best;
}
