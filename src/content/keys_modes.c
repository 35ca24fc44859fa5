/* Keys for modes, which include missions, the training flight and the scenes of How to play. */
#include "content/keys.h"
#include "game/game.h"
#include "game/measure.h"
#include "game/mission.h"
#include "game/stage.h"

#define ROUNDS(name, most) \
    LIST_OF(name, 0, most, .type = TYPE_REF, .size = sizeof(WarheadRef), .table = "warheads")
#define CHOICES(name, list) \
    LIST_OF(name, 0, 16, .type = TYPE_CHOICE, .size = sizeof(int32_t), .choices = (list))

static const char *const KIND_NAMES[] = {"run", "mission", "training", "help", "hangar", NULL};
static const char *const LOCK_NAMES[] = {"plain_fire", "focus", "climb", "drop", NULL};

#define OWNER ModeStartDef
static const Field START_FIELDS[] = {
    {REF(ship, "ships"), MAYBE,
     "Without it, the top-level `start.ship`. In a `run` it is only the first choice, unless the "
     "mode has `one_ship`."},
    {ROUNDS(rounds, SLOT_LIMIT), MAYBE, "What is loaded, from slot 1."},
    {CHOICE(difficulty, DIFFICULTY_NAMES), OR("normal"), "How hard it is."},
    {WHOLE(lives, 1, LIVES_MAX), OR("1"), "Ships, the first included."},
    {WHOLE(warp, 1, WARP_LEVEL_LIMIT), OR("1"), "The warp level."},
    {WHOLE(charge, 0, 100000), OR("0"), "The drive's charge."},
    {FLAG(invincible), OR("false"), "The ship cannot be hit."},
};
static const Record START_RECORD = {
    "mode start", "How a mode begins. A `run` may set only `ship`; other kinds have one player.",
    FIELDS(START_FIELDS)};
#undef OWNER

#define OWNER GoalDef
static const Field GOAL_FIELDS[] = {
    {CHOICE(count, MEASURE_NAMES), OR("score"), "What is counted."},
    {WHOLE(race, 0, 2000000000), OR("0"),
     "If not 0, the mission ends at this count, and the three marks are times in ticks."},
    {WHOLE(bronze, 1, 2000000000), OR("1"), "The mark for bronze."},
    {WHOLE(silver, 1, 2000000000), OR("1"), "For silver."},
    {WHOLE(gold, 1, 2000000000), OR("1"), "For gold."},
};
static const Record GOAL_RECORD = {"goal", "What a mission asks for.", FIELDS(GOAL_FIELDS)};
#undef OWNER

#define OWNER MoveDef
static const Field MOVE_FIELDS[] = {
    {CHOICES(hold, ACTION_NAMES), MAYBE, "The controls that are held."},
    {WHOLE(ticks, 1, LONG_TICKS), REQUIRED, "For how long."},
};
static const Record MOVE_RECORD = {"move", "A step of a scene that plays itself.",
                                   FIELDS(MOVE_FIELDS), COSMETIC};
#undef OWNER

#define OWNER PilotScoreDef
static const Field PILOT_SCORE_FIELDS[] = {
    {WORDS(pilot), REQUIRED, "As for `--autopilot`."},
    {CHOICE(difficulty, DIFFICULTY_NAMES), REQUIRED, "The table's difficulty."},
    {WHOLE(players, 1, PLAYER_MAX), REQUIRED, "Its number of players."},
    {WHOLE(score, 0, 999999999999.0), REQUIRED, "The score at the end."},
    {WHOLE(stage, 1, INT32_MAX), REQUIRED, "The stage that it reached."},
    {WHOLE(ticks, 1, INT32_MAX), REQUIRED, "How long it flew."},
    {FLAG(cleared), OR("false"), "It reached the end."},
};
static const Record PILOT_SCORE_RECORD = {"pilot score", "How one flight of an autopilot ended.",
                                          FIELDS(PILOT_SCORE_FIELDS), COSMETIC};
#undef OWNER

#define OWNER PilotScoresDef
static const Field PILOT_SCORES_FIELDS[] = {
    {WORDS(rules), MAYBE, "The fingerprint of the game that they were flown in."},
    {RECORDS(scores, 0, 64, PILOT_SCORE_RECORD), MAYBE, "They are used only in that game."},
};
static const Record PILOT_SCORES_RECORD = {"pilot scores", "Written by `make rivals`.",
                                           FIELDS(PILOT_SCORES_FIELDS), COSMETIC};
#undef OWNER

static void check_goal(SchemaReader *reader, const Node *node, const ModeDef *mode)
{
    const GoalDef *goal = &mode->goal;
    bool mission = mode->kind == MODE_MISSION;

    if (mission != (node_get(node, "goal") != NULL)) {
        schema_complain(reader, node, "goal",
                        mission ? "a mission needs a 'goal', such as {count: kills, bronze: 10, "
                                  "silver: 20, gold: 30}"
                                : "only a mission has a 'goal'; add 'kind: mission'");
    } else if (goal_beats(goal, goal->bronze, goal->silver) ||
               goal_beats(goal, goal->silver, goal->gold)) {
        schema_complain(reader, node, "goal",
                        "the marks are %d, %d and %d, but must %s from bronze to gold",
                        goal->bronze, goal->silver, goal->gold,
                        goal->race > 0 ? "fall, as a race's are times," : "rise");
    }
}

static void check_mode(SchemaReader *reader, const Node *node, const void *value)
{
    const ModeDef *mode = value;
    const Node *start = node_get(node, "start");

    check_goal(reader, node, mode);
    if (mode->kind == MODE_RUN && start && start->count > (node_get(start, "ship") != NULL)) {
        schema_complain(reader, node, "start",
                        "the player chooses how a run starts, so it may set only 'ship'; add "
                        "'kind: mission', or use the top-level 'start'");
    }
    /* A story's own list of stages changes a result only by deciding on a last fight. */
    if (mode_stage_count(mode) > mode->stages.count) {
        schema_note(reader, 1);
    }
}

#define OWNER ModeDef
static const Field MODE_FIELDS[] = {
    {WORDS(title), TRANSLATED, REQUIRED, "Its name in the menu."},
    {WORDS(help), TRANSLATED, MAYBE, "A line about it in the menu."},
    {CHOICE(kind, KIND_NAMES), OR("run"),
     "Where it is offered: a `run` in the hangar, a `mission` under Missions, `training` to a new "
     "player, and `help` as a scene of How to play. `hangar` shows off the ships."},
    {WHOLE(order, 0, 1000), OR("100"),
     "Its place in the menu. The first `run` is the one that the title shows and Play offers.",
     COSMETIC},
    {WORDS(mod), MAYBE, "A mod that the mode brings with it, beneath the player's own."},
    {WORDS(stock_rules), MAYBE, "Ignored: the game works out which data is the stock game's."},
    {STAGES(stages, 1), REQUIRED, "Played in turn."},
    {ROUNDS(offers, 64), MAYBE,
     "After each boss that is beaten, three of these rounds are offered."},
    {FLAG(one_ship), OR("false"),
     "It is always flown with its `start.ship`, or else the top-level one."},
    {FLAG(loop), OR("false"), "After the last stage, start again."},
    {WHOLE(shuffle, 0, 256), OR("0"),
     "If not 0, each stage is this many of its waves, drawn by the seed. If all of them are "
     "`in_order`, only the last is drawn."},
    {NUMBER(ramp, 0, 0.25), OR("0"),
     "Each stage up to the 21st adds this share to tempo and bullet speed. Each later one adds "
     "four times this to the rate and density of fire."},
    {WHOLE(time_limit, 0, 5184000), OR("0"), "If not 0, the run is cleared at this tick."},
    {WHOLE(continues, 0, 99), OR("0"), "How often the player may go on after a game over."},
    {LIST_OF(ending, 0, 6, .type = TYPE_TEXT, .size = SENTENCE_SIZE), TRANSLATED, MAYBE,
     "Lines shown when it is cleared."},
    {RECORD(story, STORY_RECORD), MAYBE, "Without it, the radio is silent."},
    {FLAG(daily), OR("false"), "Its seed is the date, and each day has a score table."},
    {RECORD(start, START_RECORD), MAYBE, "How it begins."},
    {CHOICES(locked, LOCK_NAMES), MAYBE,
     "Controls that do nothing. `plain_fire` is fire without focus."},
    {RECORD(goal, GOAL_RECORD), MAYBE, "A mission's goal."},
    {RECORDS(moves, 0, 64, MOVE_RECORD), MAYBE,
     "What the ship does when a menu shows the mode. Without them, an autopilot flies."},
    {RECORD(pilots, PILOT_SCORES_RECORD), MAYBE, "The autopilots' scores."},
};
const Record MODE_RECORD = {"mode", "A way to play, for `--mode` and the menu.",
                            FIELDS(MODE_FIELDS), check_mode,
                            .fingerprint_offset = offsetof(ModeDef, fingerprint)};
#undef OWNER

#define OWNER AwardsDef
static const Field AWARDS_FIELDS[] = {
    {LOOK(bronze), MAYBE, "A mission's first trophy."},
    {LOOK(silver), MAYBE, "Its second."},
    {LOOK(gold), MAYBE, "Its third."},
    {LOOK(no_trophy), MAYBE, "The place for one."},
    {LOOK(lock), MAYBE, "Marks what cannot be used or practised."},
    {COLOUR(good), OR("#7fe8b4"), "For a lesson that is learnt, a lead and a new best."},
    {SOUND(trophy_sound), MAYBE, "Plays when a mission reaches a mark."},
    {SOUND(lesson_sound), MAYBE, "Plays when a lesson is learnt."},
};
const Record AWARDS_RECORD = {"awards", "Trophies and praise.", FIELDS(AWARDS_FIELDS), COSMETIC};
#undef OWNER
