#include "profile/progress.h"

#include <stdlib.h>
#include <string.h>
#include <strings.h>

#include "game/stage.h"
#include "io/arena.h"
#include "io/text.h"

/* The steps of the first release's stages, in order. It saved progress by their numbers. */
static const char *const FIRST_STAGES[][2] = {
    {"armoury",
     "hangar-doors scramble gun-deck quartermaster powder-room proving-ground sister-ships "
     "sick-bay ammunition-belt firing-squad slag-chute the-dreadnought blast-door general-quarters "
     "full-broadside the-breech revolver-six-chambers revolver-fan-the-hammer revolver-last-round"},
    {"beacon",
     "first-contact fly-close charge-the-drive first-climb arrowheads divers first-gunship "
     "pierce-delivery columns loop-the-loop crossfire beacon-light ribbons picket-line carousel "
     "honour-guard before-the-gate gatekeeper-toll gatekeeper-portcullis gatekeeper-last-stand"},
    {"drift", "starting-grid gravel double-loop serpentine shooting-gallery ferris-wheel "
              "mine-harvest hall-of-glass big-game undertow cloudburst heavy-metal rockfall "
              "pinwheels viper-pit stampede flagships mother-lode braid revolving-door switchback "
              "clockwork meteor-shower jackpot photo-finish"},
    {"five_stars", "single-file both-barrels slow-march two-step hawks old-gunship"},
    {"four_torpedoes", "light-rain quick-march old-escort pincers old-guard old-gate-guns "
                       "old-gate-rings old-gate-flower"},
    {"horizon",
     "first-well hatchlings slingshot slack-water ouroboros accretion tidal-race the-orrery "
     "lagrange-point binary caduceus ghost-fleet last-light redshift spaghetti the-nest "
     "something-stirs leviathan-infinity leviathan-maelstrom leviathan-skull"},
    {"lockup", "visiting-hours cell-block exercise-yard lockdown contraband warden-roll-call "
               "warden-searchlights warden-riot"},
    {"rings",
     "loose-stones scree first-spinner pierce-refill minefield avalanche prospectors the-boulder "
     "ring-gap shepherd-moons cross-stitch hailstorm seek-delivery grindstones sluice "
     "claim-jumpers ore-convoy pit-head quarry-drills quarry-pile-driver quarry-meltdown"},
    {"yard",
     "shield-drill looking-glass sight-lines tea-break phalanx assembly-line cats-cradle "
     "the-turnstile dry-dock hall-of-mirrors rivet-guns bodyguards spare-parts welding-sparks "
     "conveyor launch-day clean-room prism-reflection prism-lighthouse prism-refraction"},
};

/* The number that a step had in the first release, or `otherwise` if it had none. */
static int first_release_step(const char *stage, const char *name, int otherwise)
{
    for (int i = 0; i < COUNT_OF(FIRST_STAGES); i++) {
        const char *names = strcmp(FIRST_STAGES[i][0], stage) == 0 ? FIRST_STAGES[i][1] : "";
        for (int step = 0; *names; step++) {
            size_t length = strcspn(names, " ");
            if (length == strlen(name) && strncasecmp(names, name, length) == 0) {
                return step;
            }
            names += length + (names[length] == ' ');
        }
    }
    return otherwise;
}

/* Steps with the same name are the same, wherever they stand in their stage. */
static int compare_steps(const void *left, const void *right)
{
    const ReachedStep *a = left;
    const ReachedStep *b = right;
    int order = strcmp(a->stage, b->stage);

    order = order != 0 ? order : strcasecmp(a->wave, b->wave);
    return order != 0 || a->wave[0] ? order : a->step - b->step;
}

void progress_reserve(Progress *progress, int count)
{
    if (progress->count + count > progress->capacity) {
        progress->capacity = progress->count + count;
        progress->items =
            memory_resize(progress->items, (size_t)progress->capacity * sizeof(ReachedStep));
    }
}

int progress_merge(Progress *progress, const ReachedStep *steps, int count)
{
    int before = progress->count;
    size_t total = (size_t)before + (size_t)count;

    if (count == 0) {
        return 0;
    }
    progress_reserve(progress, count);
    memcpy(progress->items + before, steps, (size_t)count * sizeof(ReachedStep));
    qsort(progress->items, total, sizeof(ReachedStep), compare_steps);
    progress->count = 1;
    for (size_t i = 1; i < total; i++) {
        if (compare_steps(&progress->items[i], &progress->items[progress->count - 1]) != 0) {
            progress->items[progress->count++] = progress->items[i];
        }
    }
    return progress->count - before;
}

void progress_note(Progress *progress, const StageDef *stage, int step)
{
    ReachedStep reached = {.step = step};

    text_copy(reached.stage, sizeof reached.stage, stage->name);
    text_copy(reached.wave, sizeof reached.wave, stage_step_name(stage, step));
    if (progress->count == 0 || !bsearch(&reached, progress->items, (size_t)progress->count,
                                         sizeof reached, compare_steps)) {
        progress_merge(progress, &reached, 1);
        progress->unsaved = true;
    }
}

static bool covers(const ReachedStep *reached, const StageDef *stage, int step)
{
    const char *name = stage_step_name(stage, step);

    return reached->wave[0] ? strcasecmp(reached->wave, name) == 0
                            : first_release_step(stage->name, name, step) <= reached->step;
}

int progress_furthest(const Progress *progress, const StageDef *stage)
{
    int furthest = -1;

    for (int i = 0; i < progress->count; i++) {
        if (strcmp(progress->items[i].stage, stage->name) != 0) {
            continue;
        }
        for (int step = furthest + 1; step < stage_step_count(stage); step++) {
            furthest = covers(&progress->items[i], stage, step) ? step : furthest;
        }
    }
    return furthest;
}

void progress_free(Progress *progress)
{
    free(progress->items);
    *progress = (Progress){0};
}
