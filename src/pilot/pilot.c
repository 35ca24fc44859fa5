#include "pilot/pilot.h"

#include "game/players.h"
#include "game/recall.h"
#include "pilot/chase.h"

const char *const PILOT_NAMES[] = {"none", "ace", "novice", "distant", "gunner", "regular", NULL};

enum {
    HOME_Y = 400,
    EDGE_GAP = 40,
    AIM_TICKS = 45,
    CHASED_TICKS = 90,
    LEAVING_SPEED = FIXED_ONE / 4, /* What falls back faster is only being passed. */
    TENTH_DEGREE = ANGLE_TURN / 3600
};

static const PilotStyle STYLES[PILOT_COUNT] = {
    [PILOT_ACE] = {.margin = 14,
                   .range_percent = 66,
                   .climbs = true,
                   .overdrives = true,
                   .thrifty = true,
                   .habit = FOCUS_FOR_MEDALS},
    [PILOT_GUNNER] = {.margin = 14, .range_percent = 66, .climbs = true, .overdrives = true},
    [PILOT_DISTANT] = {.margin = 14, .range_percent = 600},
    [PILOT_REGULAR] = {.traits = {.reaction_ms = 231,
                                  .correction_ms = 170,
                                  .groups = 5,
                                  .speed_error_percent = 7,
                                  .heading_error = 18 * TENTH_DEGREE,
                                  .timing_error_percent = 10,
                                  .overshoot_percent = 10},
                       .margin = 28,
                       .range_percent = 125,
                       .aim_error = 15,
                       .climbs = true,
                       .overdrives = true,
                       .drops_early = true,
                       .habit = FOCUS_FOR_MEDALS},
    [PILOT_NOVICE] = {.traits = {.reaction_ms = 300,
                                 .correction_ms = 170,
                                 .groups = 3,
                                 .speed_error_percent = 14,
                                 .heading_error = 36 * TENTH_DEGREE,
                                 .timing_error_percent = 20,
                                 .overshoot_percent = 20},
                      .margin = 28,
                      .range_percent = 162,
                      .aim_error = 45,
                      .climbs = true,
                      .overdrives = true,
                      .habit = FOCUS_FOR_MEDALS},
};

PilotStyle pilot_style(PilotKind kind)
{
    return STYLES[kind];
}

void autopilot_start(Autopilot *autopilot, PilotKind kind, uint32_t seed)
{
    autopilot->kind = kind;
    autopilot->style = STYLES[kind];
    for (int player = 0; player < PLAYER_MAX; player++) {
        Pilot *pilot = &autopilot->pilots[player];
        pilot->random = (Random){(uint64_t)seed * PLAYER_MAX + (uint64_t)player};
        pilot->ticks = 0;
    }
}

/* True if a wall is in the line of fire to a target from below it. */
static bool is_walled_off(const Sight *sight, Vec target, Vec below)
{
    for (const Shape *wall = sight->walls; wall < sight->walls + sight->wall_count; wall++) {
        if (int_abs(wall->pos.x - target.x) < wall->half.x &&
            wall->pos.y + wall->half.y > target.y && wall->pos.y - wall->half.y < below.y) {
            return true;
        }
    }
    return false;
}

static Vec choose_goal(const Sight *sight, const Game *game, Vec ship, Fixed range, int delay)
{
    Vec goal = {FIXED(FIELD_WIDTH / 2), FIXED(HOME_Y) + range};
    int32_t best = INT32_MAX;

    for (int i = 0; i < sight->target_count; i++) {
        const Shape *target = &sight->targets[i];
        int flight_ticks = int_clamp((ship.y - target->pos.y) / torpedo_def(game)->speed, 0, 30);
        Vec lead = shape_foresee(target, delay + flight_ticks + 2).pos;
        Vec under = {lead.x, lead.y + target->half.y + range};
        bool behind = lead.y > ship.y - FIXED(20);
        int32_t effort = int_abs(fixed_whole(under.x - ship.x)) +
                         int_abs(fixed_whole(under.y - ship.y)) / 3 + (behind ? 400 : 0) +
                         (is_walled_off(sight, lead, under) ? 300 : 0) - (target->thief ? 150 : 0);

        if (effort < best && lead.y < FIXED(FIELD_HEIGHT - 2 * EDGE_GAP)) {
            best = effort;
            goal = under;
        }
    }
    if (sight->has_pickup && sight->pickup.y > range + FIXED(60)) {
        goal = sight->pickup;
    }
    return field_clamp(goal, -FIXED(EDGE_GAP));
}

/* With its pairs lodged it backs away, which lengthens their way home. */
static Fixed wanted_range(const Pilot *pilot, const PilotStyle *style, const Game *game)
{
    Fixed range = warp_def(game)->close / 100 * style->range_percent;

    return pilot->focus.held ? int_max(range, recall_def(game)->reach * 3 / 4) : range;
}

/* It first tries for a while to get below a chaser. Once it is lodging, it waits for one that has
 * dropped out of sight. */
static FocusHabit choose_habit(Pilot *pilot, const PilotStyle *style, const Sight *sight,
                               const Situation *now)
{
    const Shape *chaser = chase_find(sight, now->ship);

    if (chaser) {
        int ticks = chaser->vel.y <= LEAVING_SPEED ? now->interval : 0;
        pilot->chased_ticks = int_min(pilot->chased_ticks + ticks, CHASED_TICKS);
    } else if (!pilot->focus.held || sight->target_count > 0) {
        pilot->chased_ticks = 0;
    }
    return style->habit == FOCUS_FOR_MEDALS && pilot->chased_ticks >= CHASED_TICKS
               ? FOCUS_FOR_CHASERS
               : style->habit;
}

/* Chooses a move. Returns true if even that is about to be hit. */
static bool steer(Pilot *pilot, const PilotStyle *style, const Sight *sight, Situation now)
{
    bool doomed = false;
    const Move *move = dodge_choose(&pilot->moves[pilot->focus.held], sight, &now, &doomed);
    if (doomed && pilot->focus.held && style->habit == FOCUS_FOR_MEDALS) { /* It needs its speed. */
        focus_let_go(&pilot->focus);
        move = dodge_choose(&pilot->moves[false], sight, &now, &doomed);
    }
    hand_begin(&pilot->hand, move, &style->traits, &pilot->random);
    return doomed;
}

static void decide(Pilot *pilot, const PilotStyle *style, const Game *game, Sight *sight,
                   Situation now)
{
    FocusHabit habit = recall_is_on(game) ? choose_habit(pilot, style, sight, &now) : FOCUS_NEVER;

    human_perceive(sight, &style->traits, now.ship, now.delay, &pilot->random);
    focus_decide(&pilot->focus, habit, style->thrifty, sight, now.ship, recall_def(game)->reach,
                 now.interval);
    if (sight->choosing) {
        now.goal = sight->choice;
    } else if (habit == FOCUS_FOR_CHASERS) {
        now.goal =
            field_clamp(chase_goal(chase_find(sight, now.ship), sight, &pilot->focus, now.ship), 0);
    } else {
        now.goal = choose_goal(sight, game, now.ship, wanted_range(pilot, style, game), now.delay);
        now.goal.x += pilot->aim_error;
    }
    bool doomed = steer(pilot, style, sight, now);
    bool climbs = sight->can_climb && (sight->at_top ? style->overdrives : style->climbs);
    bool drops =
        (sight->struck && now.delay == 0) || (doomed && style->drops_early && !sight->safe);

    pilot->buttons = (uint8_t)(BUTTON_FIRE | (pilot->focus.held ? BUTTON_FOCUS : 0) |
                               (climbs ? BUTTON_WARP : 0) | (drops ? BUTTON_DROP : 0));
}

static void start_flying(Pilot *pilot, const Game *game, bool more_lengths)
{
    dodge_list_moves(&pilot->moves[false], ship_def(game), 0, more_lengths);
    dodge_list_moves(&pilot->moves[true], ship_def(game), BUTTON_FOCUS, more_lengths);
    focus_let_go(&pilot->focus);
    pilot->chased_ticks = 0;
    pilot->hand = (Hand){0};
    pilot->buttons = BUTTON_FIRE;
}

static int ticks_in(const Game *game, int milliseconds)
{
    return (fixed_mul(milliseconds, game->defs->tick_rate) + 500) / 1000;
}

/* It looks once in each interval, and acts on that sight a delay later. It always knows where
 * its own ship is. */
static Input pilot_fly(Pilot *pilot, const PilotStyle *style, const Game *game, int player)
{
    const Sprite *ship = ship_of(game, player);
    int interval = int_max(ticks_in(game, style->traits.correction_ms), 1);
    int delay = int_min(ticks_in(game, style->traits.reaction_ms), (PILOT_MEMORY - 1) * interval);
    int32_t now = pilot->ticks++;
    int32_t then = now - delay;

    if (!ship) {
        pilot->ticks = 0;
        return (Input){0};
    }
    if (now == 0) {
        start_flying(pilot, game, interval > 1);
    }
    if (now % AIM_TICKS == 0) {
        pilot->aim_error = random_spread(&pilot->random, FIXED(style->aim_error + 4));
    }
    if (now % interval == 0) {
        int look = now / interval;
        sight_take(&pilot->memory[look % PILOT_MEMORY], game, player,
                   (Gaze){dodge_reach(ship_def(game), style->margin, delay), delay + DODGE_TICKS,
                          look > 0 ? &pilot->memory[(look - 1) % PILOT_MEMORY] : NULL});
    }
    if (then >= 0 && then % interval == 0) {
        decide(pilot, style, game, &pilot->memory[then / interval % PILOT_MEMORY],
               (Situation){ship_def(game), ship->pos, .last = pilot->hand.now.input, delay,
                           interval, style->margin});
    }
    Input input = hand_tick(&pilot->hand);

    input.buttons = pilot->buttons;
    return input;
}

void autopilot_fly(Autopilot *autopilot, const Game *game, Input inputs[PLAYER_MAX])
{
    for (int player = 0; autopilot->kind != PILOT_NONE && player < game->play.setup.players;
         player++) {
        inputs[player] = pilot_fly(&autopilot->pilots[player], &autopilot->style, game, player);
    }
}
