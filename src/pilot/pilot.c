/* A pilot picks a place where it would like to be, then tries a handful of
 * moves against where the threats it has seen are going, and takes the cheapest. */
#include "pilot/pilot.h"

#include "game/bullet.h"
#include "game/players.h"
#include "game/ship.h"

const char *const PILOT_NAMES[] = {"none", "ace", "novice", "distant", NULL};

typedef struct {
    int reaction_ms;
    int decide_ticks; /* It keeps to a move for this long. */
    int range;        /* How far below its target it likes to be. */
    int aim_error;
    bool climbs;
} PilotStyle;

static const PilotStyle STYLES[] = {
    [PILOT_ACE] = {0, 1, 105, 0, true},
    [PILOT_NOVICE] = {250, 6, 260, 45, true},
    [PILOT_DISTANT] = {0, 1, FIELD_HEIGHT, 0, false},
};

enum {
    COMFORT = 14, /* Passing nearer than this starts to cost. */
    FASTEST = FIXED(64),
    HOME_Y = 600,
    WALL = 40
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

void autopilot_start(Autopilot *autopilot, PilotKind kind, uint32_t seed)
{
    autopilot->kind = kind;
    for (int player = 0; player < PLAYER_MAX; player++) {
        Pilot *pilot = &autopilot->pilots[player];
        pilot->random = (Random){(uint64_t)seed * PLAYER_MAX + (uint64_t)player};
        pilot->looks = 0;
        pilot->input = (Input){0};
        pilot->aim_error = 0;
    }
}

static Vec position_in(const Shape *shape, int ticks)
{
    return (Vec){shape->pos.x + shape->vel.x * ticks, shape->pos.y + shape->vel.y * ticks};
}

/* Something that was seen, as it will be `ticks` later if it keeps its course. */
static Shape foresee(const Shape *shape, int ticks)
{
    Shape later = *shape;

    later.vel = (Vec){int_clamp(shape->vel.x, -FASTEST, FASTEST),
                      int_clamp(shape->vel.y, -FASTEST, FASTEST)};
    later.pos = position_in(&later, ticks);
    later.heading = shape->beam ? angle_wrap(shape->heading + (int64_t)shape->turn * ticks) : 0;
    return later;
}

static Vec choose_goal(const Sight *sight, const PilotStyle *style, const Defs *defs, Vec ship,
                       int delay)
{
    Vec goal = {FIXED(FIELD_WIDTH / 2),
                FIXED(int_min(HOME_Y - 200 + style->range, FIELD_HEIGHT - WALL))};
    int32_t best = INT32_MAX;

    for (int i = 0; i < sight->target_count; i++) {
        const Shape *target = &sight->targets[i];
        int flight_ticks = int_clamp((ship.y - target->pos.y) / defs->torpedo.speed, 0, 30);
        Vec lead = foresee(target, delay + flight_ticks + 2).pos;
        Vec under = {lead.x, lead.y + target->half.y + FIXED(style->range)};
        bool behind = lead.y > ship.y - FIXED(20);
        int32_t effort = int_abs(fixed_whole(under.x - ship.x)) +
                         int_abs(fixed_whole(under.y - ship.y)) / 3 + (behind ? 400 : 0);

        if (effort < best && lead.y < FIXED(FIELD_HEIGHT - 2 * WALL)) {
            best = effort;
            goal = under;
        }
    }
    if (sight->has_pickup && sight->pickup.y > FIXED(style->range + 60)) {
        goal = sight->pickup;
    }
    return field_clamp(goal, -FIXED(WALL));
}

static void list_moves(Move moves[PILOT_MOVES], const ShipDef *def, const PilotStyle *style)
{
    static const struct {
        uint8_t buttons;
        int ticks;
    } WAYS[] = {{BUTTON_FOCUS, 6}, {0, 5}, {0, 15}};
    int count = 1;

    moves[0] = (Move){0};
    for (int way = 0; way < COUNT_OF(WAYS); way++) {
        for (int cell = 0; cell < 9; cell++) {
            Input input = {(int8_t)((cell % 3 - 1) * INPUT_TILT),
                           (int8_t)((cell / 3 - 1) * INPUT_TILT), WAYS[way].buttons};
            if (input.x != 0 || input.y != 0) {
                moves[count++] = (Move){input, ship_velocity(def, input),
                                        int_max(WAYS[way].ticks, style->decide_ticks)};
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
                move->cost += (squeeze * squeeze * 12 + (room <= 0 ? 40000 : 0)) / (ahead + 2);
            }
        }
    }
}

static Input choose_move(Pilot *pilot, const Sight *sight, const PilotStyle *style,
                         const Defs *defs, Vec ship, int delay)
{
    Vec goal = choose_goal(sight, style, defs, ship, delay);
    Move *moves = pilot->moves;
    Dangers dangers;
    Move *direct = moves;

    goal.x += pilot->aim_error;
    for (Move *move = moves; move < moves + PILOT_MOVES; move++) {
        Vec left = vec_sub(goal, position_after(move, &defs->ship, ship, style->decide_ticks + 1));
        bool turns = move->input.x != pilot->input.x || move->input.y != pilot->input.y;

        move->cost =
            fixed_whole(int_abs(left.x)) * 6 + fixed_whole(int_abs(left.y)) * 4 + (turns ? 14 : 0);
        direct = move->cost < direct->cost ? move : direct;
    }
    /* The most direct move is usually safe, so weighing it first spares weighing most others. */
    find_dangers(&dangers, sight, &defs->ship, delay);
    weigh_danger(direct, &dangers, &defs->ship, ship, INT64_MAX);

    const Move *best = direct;
    for (Move *move = moves; move < moves + PILOT_MOVES; move++) {
        int64_t enough = best->cost + (move < best); /* The earlier in the list wins a tie. */
        if (move != direct && move->cost < enough) {
            weigh_danger(move, &dangers, &defs->ship, ship, enough);
            best = move->cost < enough ? move : best;
        }
    }
    return best->input;
}

static Input pilot_fly(Pilot *pilot, const PilotStyle *style, const Game *game, int player)
{
    const Sprite *ship = ship_of(game, player);

    if (!ship) {
        pilot->looks = 0;
        return (Input){0};
    }
    /* It knows where its own ship is, but sees the rest as it was a moment ago. */
    int lateness = fixed_mul(style->reaction_ms, game->defs->tick_rate) / 1000;
    int delay = int_min(int_min(lateness, PILOT_MEMORY - 1), pilot->looks);
    sight_take(&pilot->memory[pilot->looks % PILOT_MEMORY], game, player);
    const Sight *sight = &pilot->memory[(pilot->looks - delay) % PILOT_MEMORY];

    if (pilot->looks == 0) {
        list_moves(pilot->moves, &game->defs->ship, style);
    }
    if (pilot->looks % 45 == 0) {
        pilot->aim_error = random_spread(&pilot->random, FIXED(style->aim_error + 4));
    }
    if (pilot->looks++ % style->decide_ticks == 0) {
        pilot->input = choose_move(pilot, sight, style, game->defs, ship->pos, delay);
    }
    Input input = pilot->input;
    input.buttons |= BUTTON_FIRE;
    input.buttons |= (uint8_t)(sight->can_climb && style->climbs ? BUTTON_WARP : 0);
    input.buttons |= (uint8_t)(sight->struck && delay == 0 ? BUTTON_DROP : 0);
    return input;
}

void autopilot_fly(Autopilot *autopilot, const Game *game, Input inputs[PLAYER_MAX])
{
    for (int player = 0; autopilot->kind != PILOT_NONE && player < game->play.setup.players;
         player++) {
        inputs[player] =
            pilot_fly(&autopilot->pilots[player], &STYLES[autopilot->kind], game, player);
    }
}
