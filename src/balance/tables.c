#include "balance/tables.h"

#include "game/game.h"
#include "io/text.h"

enum { TIMELINE_POINTS = 120 };

/* "ace", or "ace hard" if that is not the testbed's difficulty. */
static const char *name_of(Arena *arena, const Testbed *testbed, const Trial *trial)
{
    bool usual = trial->setup.difficulty == testbed->setup.difficulty;

    return arena_format(arena, "%s%s%s%s", PILOT_NAMES[trial->pilot], usual ? "" : " ",
                        usual ? "" : DIFFICULTY_NAMES[trial->setup.difficulty],
                        trial->endless_lives && !trial->only_stage ? " immortal" : "");
}

static void begin_row(Table *table, const Testbed *testbed, const Trial *trial)
{
    table_add_row(table);
    table_label(table, "pilot", name_of(table->arena, testbed, trial));
}

static void tabulate_pilot(Report *report, const Testbed *testbed, const Trial *trial)
{
    Table *table = report_table(report, "pilots", "Pilots: clears, and the means of a run");
    const Sums *sums = &trial->sums;

    begin_row(table, testbed, trial);
    table_number(table, "runs", sums->runs, 0);
    table_number(table, "clears", (double)sums->of[SUM_CLEARS], 0);
    if (sums->stage_count > trial->mode.stages.count && testbed->span == SPAN_RUN) {
        table_number(table, "last_fights_won", sums->stages[sums->stage_count - 1].clears, 0);
    }
    table_number(table, "score", trial_score(trial), 0);
    table_number(table, "seconds", testbed_seconds(testbed, per_run(sums, SUM_TICKS)), 0);
    table_number(table, "hits", per_run(sums, SUM_HITS), 1);
    table_number(table, "deaths", mean(sums->death_count, sums->runs), 1);
    table_number(table, "drops", per_run(sums, SUM_DROPS), 1);
    table_number(table, "recalls", per_run(sums, SUM_RECALLS), 0);
    table_number(table, "medals", per_run(sums, SUM_MEDALS), 0);
}

static void tabulate_stage(Report *report, const Testbed *testbed, const Trial *trial,
                           const StageSums *stage)
{
    Table *table =
        report_table(report, "stages", "Stages: the means of a clear, and deaths in all");
    StepSums total = stage_total(stage, 0, stage_step_count(stage->def), NULL);
    TextBuilder phases = {&report->arena, ""};

    if (total.visits == 0) {
        return;
    }
    begin_row(table, testbed, trial);
    table_label(table, "stage", stage->def->name);
    table_number(table, "clears", stage->clears, 0);
    table_number(table, "seconds", testbed_seconds(testbed, mean(stage->ticks, stage->clears)), 0);
    table_number(table, "score", mean(stage->score, stage->clears), 0);
    table_number(table, "deaths", total.deaths, 0);
    for (int i = stage->def->waves.count;
         i < stage_step_count(stage->def) && stage->steps[i].visits > 0; i++) {
        text_append_format(
            &phases, "%s%.0f", phases.length > 0 ? " " : "",
            testbed_seconds(testbed, mean(stage->steps[i].ticks, stage->steps[i].visits)));
    }
    table_text(table, "phase_seconds", phases.text);
}

void tables_add_summary(Report *report, const Testbed *testbed, const Trial *trials, int count)
{
    for (const Trial *trial = trials; trial < trials + count; trial++) {
        tabulate_pilot(report, testbed, trial);
        for (int i = 0; i < trial->sums.stage_count && testbed->span != SPAN_WAVE; i++) {
            tabulate_stage(report, testbed, trial, &trial->sums.stages[i]);
        }
    }
}

static void tabulate_deadly_wave(Table *table, const Testbed *testbed, const Trial *trials,
                                 int count, int stage, int step)
{
    const StageDef *def = trials->sums.stages[stage].def;
    int total = 0;

    for (int i = 0; i < count; i++) {
        total += trials[i].sums.stages[stage].steps[step].deaths;
    }
    if (total == 0) {
        return;
    }
    table_add_row(table);
    table_label(table, "stage", def->name);
    table_label(table, "wave", stage_step_name(def, step));
    table_number(table, "total", total, 0);
    for (int i = 0; i < count; i++) {
        if (trials[i].sums.death_count > 0) {
            table_number(table, name_of(table->arena, testbed, &trials[i]),
                         trials[i].sums.stages[stage].steps[step].deaths, 0);
        }
    }
}

static void tabulate_runs(Table *table, const Testbed *testbed, const Trial *trial)
{
    for (const Outcome *run = trial->sums.outcomes; run < trial->sums.outcomes + trial->sums.runs;
         run++) {
        begin_row(table, testbed, trial);
        table_number(table, "seed", run->seed, 0);
        table_text(table, "result", RESULT_NAMES[run->result]);
        table_flag(table, "cleared", run->cleared);
        table_number(table, "stage", run->stage, 0);
        table_number(table, "tick", run->ticks, 0);
        table_number(table, "score", (double)run->score, 0);
        table_number(table, "deaths", run->deaths, 0);
    }
}

static void tabulate_waves(Table *table, const Testbed *testbed, const Trial *trial,
                           const StageSums *stage)
{
    for (int i = 0; i < stage_step_count(stage->def); i++) {
        const StepSums *step = &stage->steps[i];

        if (step->visits > 0) {
            begin_row(table, testbed, trial);
            table_label(table, "stage", stage->def->name);
            table_label(table, "wave", stage_step_name(stage->def, i));
            table_number(table, "visits", step->visits, 0);
            table_number(table, "seconds",
                         testbed_seconds(testbed, mean(step->ticks, step->visits)), 1);
            table_number(table, "hits", step->hits, 0);
            table_number(table, "deaths", step->deaths, 0);
            table_number(table, "medals", (double)step->medals, 0);
        }
    }
}

static void tabulate_deaths(Table *table, const Testbed *testbed, const Trial *trial)
{
    for (int i = 0; i < trial->sums.death_count; i++) {
        const Death *death = &trial->sums.deaths[i];
        const StageDef *stage = trial->sums.stages[death->stage].def;

        begin_row(table, testbed, trial);
        table_number(table, "seed", death->seed, 0);
        table_number(table, "tick", death->tick, 0);
        table_text(table, "stage", stage->name);
        table_text(table, "wave", stage_step_name(stage, death->step));
        table_number(table, "x", fixed_whole(death->at.x), 0);
        table_number(table, "y", fixed_whole(death->at.y), 0);
    }
}

static void tabulate_timeline(Table *table, const Testbed *testbed, const Trial *trial)
{
    const Sums *sums = &trial->sums;
    int gap = sums->second_count / TIMELINE_POINTS + 1;
    SecondSums total = {0};

    for (int second = 0; second < sums->second_count; second++) {
        total.points += sums->seconds[second].points;
        total.ticks += sums->seconds[second].ticks;
        total.warp += sums->seconds[second].warp;
        if (second % gap == 0 || second == sums->second_count - 1) {
            begin_row(table, testbed, trial);
            table_number(table, "seconds", second + 1, 0);
            table_number(table, "score", mean(total.points, sums->runs), 0);
            table_number(table, "warp", mean(total.warp, total.ticks), 2);
            total = (SecondSums){total.points};
        }
    }
}

void tables_add_detail(Report *report, const Testbed *testbed, const Trial *trials, int count)
{
    Table *deadly = report_table(report, "deadly_waves", "Deaths by wave, over all runs");

    for (int stage = 0; stage < trials->sums.stage_count; stage++) {
        for (int step = 0; step < stage_step_count(trials->sums.stages[stage].def); step++) {
            tabulate_deadly_wave(deadly, testbed, trials, count, stage, step);
        }
    }
    for (const Trial *trial = trials; trial < trials + count; trial++) {
        tabulate_runs(report_table(report, "runs", NULL), testbed, trial);
        for (int i = 0; i < trial->sums.stage_count; i++) {
            tabulate_waves(report_table(report, "waves", NULL), testbed, trial,
                           &trial->sums.stages[i]);
        }
        tabulate_deaths(report_table(report, "deaths", NULL), testbed, trial);
        tabulate_timeline(report_table(report, "timeline", NULL), testbed, trial);
    }
}
