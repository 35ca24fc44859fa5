#include "pilot/pilot.h"

#include "game/players.h"
#include "game/recall.h"

const char *const PILOT_NAMES[] = {"none", "ace", "novice", "distant", "gunner", NULL};

static const PilotStyle STYLES[PILOT_COUNT] = {
    [PILOT_ACE] = {0, 1, 66, 0, true, true, FOCUS_FOR_MEDALS},
    [PILOT_NOVICE] = {250, 6, 162, 45, true, true, FOCUS_FOR_MEDALS},
    [PILOT_DISTANT] = {0, 1, 600, 0, false, false, FOCUS_NEVER},
    [PILOT_GUNNER] = {0, 1, 66, 0, true, true, FOCUS_NEVER},
};

enum { HOME_Y = 400, WALL = 40 };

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
        pilot->looks = 0;
        pilot->input = (Input){0};
        pilot->aim_error = 0;
    }
}

static Vec choose_goal(const Sight *sight, const Game *game, Vec ship, Fixed range, int delay)
{
    Vec goal = {FIXED(FIELD_WIDTH / 2), FIXED(HOME_Y) + range};
    int32_t best = INT32_MAX;

    for (int i = 0; i < sight->target_count; i++) {
        const Shape *target = &sight->targets[i];
        int flight_ticks = int_clamp((ship.y - target->pos.y) / torpedo_def(game)->speed, 0, 30);
        Vec lead = foresee(target, delay + flight_ticks + 2).pos;
        Vec under = {lead.x, lead.y + target->half.y + range};
        bool behind = lead.y > ship.y - FIXED(20);
        int32_t effort = int_abs(fixed_whole(under.x - ship.x)) +
                         int_abs(fixed_whole(under.y - ship.y)) / 3 + (behind ? 400 : 0);

        if (effort < best && lead.y < FIXED(FIELD_HEIGHT - 2 * WALL)) {
            best = effort;
            goal = under;
        }
    }
    if (sight->has_pickup && sight->pickup.y > range + FIXED(60)) {
        goal = sight->pickup;
    }
    return field_clamp(goal, -FIXED(WALL));
}

/* With its pairs lodged it backs away, which lengthens their way home. */
static Fixed wanted_range(const Pilot *pilot, const PilotStyle *style, const Game *game)
{
    Fixed range = warp_def(game)->close / 100 * style->range_percent;

    return pilot->focus.held ? int_max(range, recall_def(game)->reach * 3 / 4) : range;
}

static void steer(Pilot *pilot, const PilotStyle *style, const Game *game, const Sight *sight,
                  Situation now)
{
    bool doomed = false;

    now.goal = choose_goal(sight, game, now.ship, wanted_range(pilot, style, game), now.delay);
    now.goal.x += pilot->aim_error;
    now.goal = sight->choosing ? sight->choice : now.goal;
    pilot->input = dodge_choose(pilot->moves[pilot->focus.held], sight, &now, &doomed);
    if (doomed && pilot->focus.held && style->habit == FOCUS_FOR_MEDALS) { /* It needs its speed. */
        focus_let_go(&pilot->focus);
        pilot->input = dodge_choose(pilot->moves[false], sight, &now, &doomed);
    }
}

static void start_flying(Pilot *pilot, const PilotStyle *style, const Game *game)
{
    dodge_list_moves(pilot->moves[false], ship_def(game), 0, style->decide_ticks);
    dodge_list_moves(pilot->moves[true], ship_def(game), BUTTON_FOCUS, style->decide_ticks);
    focus_let_go(&pilot->focus);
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
        start_flying(pilot, style, game);
    }
    if (pilot->looks % 45 == 0) {
        pilot->aim_error = random_spread(&pilot->random, FIXED(style->aim_error + 4));
    }
    focus_decide(&pilot->focus, recall_is_on(game) ? style->habit : FOCUS_NEVER, sight, ship->pos,
                 recall_def(game)->reach);
    if (pilot->looks++ % style->decide_ticks == 0) {
        steer(pilot, style, game, sight,
              (Situation){ship_def(game), ship->pos, .last = pilot->input, delay,
                          style->decide_ticks});
    }
    bool climbs = sight->can_climb && (sight->at_top ? style->overdrives : style->climbs);
    int buttons = BUTTON_FIRE | (pilot->focus.held ? BUTTON_FOCUS : 0) |
                  (climbs ? BUTTON_WARP : 0) | (sight->struck && delay == 0 ? BUTTON_DROP : 0);

    return (Input){pilot->input.x, pilot->input.y, (uint8_t)buttons};
}

void autopilot_fly(Autopilot *autopilot, const Game *game, Input inputs[PLAYER_MAX])
{
    for (int player = 0; autopilot->kind != PILOT_NONE && player < game->play.setup.players;
         player++) {
        inputs[player] = pilot_fly(&autopilot->pilots[player], &autopilot->style, game, player);
    }
}
