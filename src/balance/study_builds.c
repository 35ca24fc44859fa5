/* There are too many builds to fly them all, so this searches in two steps. It starts from the
 * round with most power in each slot, and tries each round in its own best slot of that. The
 * winners of each slot make the next build, in which each round is tried again. For the first
 * ship, so is each such build reversed, and a magazine of that round alone. */
#include <stdlib.h>

#include "balance/fly.h"
#include "balance/studies.h"
#include "game/rounds.h"
#include "io/text.h"
#include "run/run.h"

typedef enum { MIXED, REVERSED, ALONE, WAY_COUNT } Way;

static int32_t round_number(const Game *game, const WarheadDef *round)
{
    return INDEX_OF(game->defs->warheads, round) + 1;
}

static const WarheadDef *strongest_round(const Game *game, int slot)
{
    const ModeDef *mode = game_mode(game);
    const WarheadDef *best = mode->offers.items[0];

    for (int i = 1; i < mode->offers.count; i++) {
        best = round_power_at(game, mode->offers.items[i], slot) > round_power_at(game, best, slot)
                   ? mode->offers.items[i]
                   : best;
    }
    return best;
}

static int best_slot(const Game *game, const WarheadDef *round)
{
    int best = 0;

    for (int slot = 1; slot < loadable_slots(game); slot++) {
        best = round_power_at(game, round, slot) > round_power_at(game, round, best) ? slot : best;
    }
    return best;
}

/* Flies `base` with each round on offer, in each of the first `ways`. */
static Trial *fly_variants(const Testbed *testbed, const Game *game, const int32_t base[SLOT_LIMIT],
                           int ways)
{
    int rounds = testbed_mode(testbed)->offers.count;
    Trial *trials = trials_new(ways * rounds, testbed);

    for (int i = 0; i < ways * rounds; i++) {
        const WarheadDef *round = testbed_mode(testbed)->offers.items[i % rounds];
        Way way = (Way)(i / rounds);
        trials[i].setup = game->play.setup;
        trials[i].no_offers = true;
        for (int slot = 0; slot < loadable_slots(game); slot++) {
            trials[i].setup.rounds[way == REVERSED ? loadable_slots(game) - 1 - slot : slot] =
                way == ALONE || slot == best_slot(game, round) ? round_number(game, round)
                                                               : base[slot];
        }
    }
    trials_fly(trials, ways * rounds, testbed);
    return trials;
}

/* Returns the trials of the second step. The caller frees them. */
static Trial *fly_builds(const Testbed *testbed, int ship, int ways)
{
    const ModeDef *mode = testbed_mode(testbed);
    Setup setup = testbed->setup;
    int32_t base[SLOT_LIMIT] = {0};
    double best_scores[SLOT_LIMIT] = {0};

    setup.ship = ship + 1;
    Run *sample = run_new(testbed->content, setup);
    const Game *game = sample->game;

    for (int slot = 0; slot < loadable_slots(game); slot++) {
        base[slot] = round_number(game, strongest_round(game, slot));
    }
    Trial *trials = fly_variants(testbed, game, base, 1);

    for (int i = 0; i < mode->offers.count; i++) {
        int slot = best_slot(game, mode->offers.items[i]);
        if (trial_score(&trials[i]) > best_scores[slot]) {
            best_scores[slot] = trial_score(&trials[i]);
            base[slot] = round_number(game, mode->offers.items[i]);
        }
    }
    trials_free(trials, mode->offers.count);
    trials = fly_variants(testbed, game, base, ways);
    run_free(sample);
    return trials;
}

static int best_of(const Trial *trials, int count)
{
    int best = 0;

    for (int i = 1; i < count; i++) {
        best = trial_score(&trials[i]) > trial_score(&trials[best]) ? i : best;
    }
    return best;
}

static void tabulate_builds(Report *report, const Testbed *testbed, const Trial *trials, int ways)
{
    static const char *const WAY_NAMES[WAY_COUNT] = {"mixed", "reversed", "alone"};
    const Defs *defs = &testbed->content->defs;
    int rounds = testbed_mode(testbed)->offers.count;
    const Trial *best = &trials[best_of(trials, rounds)];
    Table *table = report_table(report, "builds",
                                "Each round's best build, and shares of the ship's best score");

    for (int i = 0; i < rounds; i++) {
        TextBuilder build = {&report->arena, ""};

        table_add_row(table);
        table_label(table, "ship", defs->ships.items[trials->setup.ship - 1].name);
        table_label(table, "round", testbed_mode(testbed)->offers.items[i]->name);
        for (int slot = 0; slot < SLOT_LIMIT && trials[i].setup.rounds[slot] > 0; slot++) {
            text_append_format(&build, "%s%s", slot > 0 ? "," : "",
                               defs->warheads.items[trials[i].setup.rounds[slot] - 1].name);
        }
        table_text(table, "build", build.text);
        table_number(table, "score", trial_score(&trials[i]), 0);
        for (int way = 0; way < ways; way++) {
            table_number(table, WAY_NAMES[way], score_ratio(&trials[way * rounds + i], best), 2);
        }
    }
}

static void judge_builds(Report *report, const Trial *trials, int rounds)
{
    const Trial *reversed = trials + rounds;
    const Trial *alone = reversed + rounds;
    const Trial *best = &trials[best_of(trials, rounds)];
    double best_alone = score_ratio(&alone[best_of(alone, rounds)], best);
    double worst = 1;
    int moved = 0;

    for (int i = 0; i < rounds; i++) {
        double change = score_ratio(&reversed[i], &trials[i]);

        worst = score_ratio(&trials[i], best) < worst ? score_ratio(&trials[i], best) : worst;
        moved += change < 0.9 || change > 1.1;
    }
    report_judge(report, "of the best mixed build's score for the best of one round: under 1",
                 best_alone, best_alone < 1);
    report_judge(report, "of the best build's score for the worst round's: at least 0.85", worst,
                 worst >= 0.85);
    report_judge(report, "% of builds move by over 10% when reversed: over 50",
                 100 * mean(moved, rounds), 2 * moved > rounds);
}

/* A bit for each round that is in the build. */
static uint64_t rounds_in(const Trial *trial)
{
    uint64_t bits = 0;

    for (int slot = 0; slot < SLOT_LIMIT; slot++) {
        bits |= trial->setup.rounds[slot] > 0 ? UINT64_C(1) << trial->setup.rounds[slot] % 64 : 0;
    }
    return bits;
}

void study_builds(Report *report, const Testbed *testbed)
{
    const Defs *defs = &testbed->content->defs;
    int rounds = testbed_mode(testbed)->offers.count;
    uint64_t *best_rounds = memory_new((size_t)defs->ships.count + 1, sizeof(uint64_t));
    int alike = 0;

    for (int ship = 0; ship < defs->ships.count && rounds > 0; ship++) {
        int ways = &defs->ships.items[ship] == defs->start.ship ? WAY_COUNT : 1;
        Trial *trials = fly_builds(testbed, ship, ways);
        tabulate_builds(report, testbed, trials, ways);
        if (ways == WAY_COUNT) {
            judge_builds(report, trials, rounds);
        }
        best_rounds[ship] = rounds_in(&trials[best_of(trials, rounds)]);
        for (int other = 0; other < ship; other++) {
            alike += best_rounds[other] == best_rounds[ship];
        }
        trials_free(trials, ways * rounds);
    }
    free(best_rounds);
    report_judge(report, "pairs of ships have the same rounds in their best builds: none", alike,
                 alike == 0);
}
