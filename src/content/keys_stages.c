/* Keys for waves, bosses and stages. */
#include <strings.h>

#include "content/keys.h"
#include "game/game.h"
#include "game/measure.h"

#define OWNER SpawnDef
static const Field SPAWN_FIELDS[] = {
    {REF(enemy, "enemies"), REQUIRED, "What comes."},
    {POINT(at, -1000, 2000), REQUIRED, "Where the first appears, usually outside the field."},
    {REF(path, "paths"), MAYBE, "Flown instead of the enemy's own."},
    {WHOLE(count, 1, 100), OR("1"), "How many."},
    {WHOLE(delay, 0, LONG_TICKS), OR("0"), "When the first comes, from the start of the wave."},
    {WHOLE(gap, 0, LONG_TICKS), OR("12"), "Ticks from one to the next."},
    {POINT(step, -200, 200), OR("0"), "How far each appears from the one before."},
    {NUMBER(scatter, 0, 500), OR("0"), "Each appears up to this far to either side, at random."},
    {FLAG(mirror), OR("false"), "Swap left and right: place, path and guns."},
    {FLAG(twin), OR("false"), "Send a mirror image of the group as well."},
    {REF(drop, "pickups"), MAYBE, "Left by each, instead of the enemy's own."},
    {CHOICE(from, DIFFICULTY_NAMES), OR("easy"), "The lowest difficulty that has this group."},
    {CHOICE(until, DIFFICULTY_NAMES), OR("hard"), "The highest."},
    {FLAG(mid_boss), OR("false"), "Its health shows in the field, and the wave can `wait` for it."},
    {WORDS(title), TRANSLATED, MAYBE,
     "Its name: over a mid-boss's health, and in an ending's cast."},
};
static const Record SPAWN_RECORD = {"spawn", "A group of one kind of enemy.", FIELDS(SPAWN_FIELDS)};
#undef OWNER

static void check_wave(SchemaReader *reader, const Node *node, const void *value)
{
    const WaveDef *wave = value;

    if (wave->needs > 0 && wave->teaches == MEASURE_NOTHING) {
        schema_complain(reader, node, "needs",
                        "a wave with 'needs' must say what it 'teaches', such as kills");
    } else if (wave->needs > 0) { /* Only then can it change a result. */
        schema_note(reader, wave->teaches);
    }
}

#define OWNER WaveDef
static const Field WAVE_FIELDS[] = {
    {WORDS(name), REQUIRED, "For `--wave`, and to keep a player's progress by."},
    {WORDS(title), TRANSLATED, MAYBE,
     "Its name in the practice menu. Without it, `first-light` is First light."},
    {WHOLE(ticks, 1, LONG_TICKS), OR("150"),
     "Time until the next wave, which comes sooner if the field is cleared."},
    {FLAG(rest), OR("false"),
     "Last the whole time, even with nothing to shoot. The drive does not leak."},
    {WORDS(prompt), TRANSLATED, MAYBE,
     "Shown meanwhile. {move}, {fire}, {focus}, {warp} and {drop} become keys."},
    {CHOICE(teaches, MEASURE_NAMES), MAYBE,
     "What the prompt is about. A player who has learnt that is not prompted.", COSMETIC},
    {WHOLE(needs, 0, MOST_POINTS), OR("0"),
     "If not 0, it starts again every `ticks`, until the player has this many of what it "
     "`teaches`."},
    {RECORDS(spawns, 0, WAVE_SPAWN_LIMIT, SPAWN_RECORD), MAYBE,
     "The wave lasts until all have come."},
    {REF(scenery, "sceneries"), MAYBE, "How the place looks from this wave on."},
    {WHOLE(wait, 0, LONG_TICKS), OR("0"),
     "While a mid-boss lives, the wave lasts up to this many ticks, whatever the warp."},
    {FLAG(in_order), OR("false"), "Keep it out of modes that `shuffle`."},
    {RADIO(radio), MAYBE, "Said from the start of the wave."},
};
static const Record WAVE_RECORD = {"wave", "A few seconds of a stage.", FIELDS(WAVE_FIELDS),
                                   check_wave};
#undef OWNER

#define OWNER PhaseDef
static const Field PHASE_FIELDS[] = {
    {WORDS(name), REQUIRED, "For `--wave` and the practice menu."},
    {REF(enemy, "enemies"), REQUIRED,
     "The boss in this phase. It appears where the last phase ended."},
    {WHOLE(ticks, 1, LONG_TICKS), OR("1800"),
     "The time-out, after which the phase ends for no points. If the last phase times out, the "
     "stage pays no bonus."},
    {REF(scenery, "sceneries"), MAYBE, "How the place looks from this phase on."},
    {WORDS(title), TRANSLATED, MAYBE, "Announced as it begins."},
    {WHOLE(par, 0, LONG_TICKS), OR("0"), "If not 0, used instead of `scoring.par`."},
    {RADIO(radio), MAYBE, "Said from the start of the phase."},
};
static const Record PHASE_RECORD = {"phase", "One round of a boss fight.", FIELDS(PHASE_FIELDS)};
#undef OWNER

#define OWNER BossDef
static const Field BOSS_FIELDS[] = {
    {WORDS(title), TRANSLATED, REQUIRED, "Its name on the screen."},
    {MUSIC(music), MAYBE, "Without it, the stage's music goes on."},
    {POINT(at, -1000, 2000), REQUIRED, "Where it first appears."},
    {RECORDS(phases, 1, 16, PHASE_RECORD), REQUIRED, "Fought in turn."},
    {REF(death, "deaths"), MAYBE, "Without it, the results follow the last phase at once."},
    {RADIO(beaten_radio), MAYBE, "Said when its last phase is beaten."},
};
const Record BOSS_RECORD = {"boss", "The end of a stage.", FIELDS(BOSS_FIELDS)};
#undef OWNER

static void check_stage(SchemaReader *reader, const Node *node, const void *value)
{
    const StageDef *stage = value;

    for (int i = 1; i < stage->waves.count; i++) {
        for (int before = 0; before < i; before++) {
            if (strcasecmp(stage->waves.items[i].name, stage->waves.items[before].name) == 0) {
                schema_complain(reader, &node_get(node, "waves")->items[i], "name",
                                "the wave name '%s' is repeated; give each wave of a stage its own",
                                stage->waves.items[i].name);
            }
        }
    }
}

#define OWNER StageDef
static const Field STAGE_FIELDS[] = {
    {WORDS(title), TRANSLATED, REQUIRED, "Its name on the screen."},
    {WORDS(subtitle), TRANSLATED, MAYBE, "A line under the name."},
    {MUSIC(music), MAYBE, "Its theme."},
    {RECORDS(backdrop, 0, 8, LAYER_RECORD), MAYBE, "The furthest layer first."},
    {RECORDS(waves, 1, STAGE_WAVE_LIMIT, WAVE_RECORD), REQUIRED, "Flown in turn."},
    {REF(boss, "bosses"), MAYBE, "Comes after the last wave."},
    {REF(scenery, "sceneries"), MAYBE, "How the place looks at first."},
    {NUMBER(ground_speed, 0, 16), OR("0"),
     "How far the ground moves down in a tick of a wave's time, which runs faster at warp."},
};
const Record STAGE_RECORD = {"stage",
                             "A file `data/stages/NAME.yaml` holds the keys of stage NAME.",
                             FIELDS(STAGE_FIELDS), check_stage};
#undef OWNER
