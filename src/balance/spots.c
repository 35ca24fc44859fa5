#include "balance/spots.h"

#include <stdlib.h>

#include "game/game.h"
#include "game/players.h"
#include "game/stage.h"
#include "io/text.h"

enum {
    GRID = 30,
    COLUMNS = FIELD_WIDTH / GRID - 1,
    ROWS = FIELD_HEIGHT / GRID - 1,
    SPOTS_SHOWN = 6
};

typedef enum { SPOT_DEADLY, SPOT_SAFE_FIRING, SPOT_SAFE_SILENT } Verdict;

typedef struct {
    const Testbed *testbed;
    Trial *trial;
    Verdict verdicts[ROWS][COLUMNS];
} Search;

static Vec spot_at(int column, int row)
{
    return vec_at((column + 1) * GRID, (row + 1) * GRID);
}

/* It stops at the first hit. */
static bool survives(Game *game, const Search *search, Vec spot, uint8_t buttons)
{
    const PlayState *play = &game->play;

    trial_start_game(game, search->trial, search->testbed->setup.seed);
    ship_of(game, 0)->pos = spot;
    while (play->players[0].grace == 0 && play->director.act == ACT_BOSS &&
           play->director.step == search->trial->setup.step && play->result == RESULT_PLAYING &&
           game->engine.tick < testbed_tick_limit(search->testbed)) {
        game_tick(game, (Input[PLAYER_MAX]){{.buttons = buttons}});
    }
    return play->players[0].grace == 0;
}

/* Fire can end a phase before the first hit, but can also provoke one, so both ways are tried. */
static void search_row(void *context, int row)
{
    Search *search = context;
    Game *game = memory_new(1, sizeof(Game));

    for (int column = 0; column < COLUMNS; column++) {
        Vec spot = spot_at(column, row);
        Verdict *verdict = &search->verdicts[row][column];

        if (survives(game, search, spot, BUTTON_FIRE)) {
            *verdict = SPOT_SAFE_FIRING;
        } else {
            *verdict = survives(game, search, spot, 0) ? SPOT_SAFE_SILENT : SPOT_DEADLY;
        }
    }
    free(game);
}

/* Adds how many have this verdict, and to `some` an even sample of them. Returns how many. */
static int tabulate_spots(Table *table, const char *key, TextBuilder *some, const Search *search,
                          Verdict verdict)
{
    Vec spots[ROWS * COLUMNS];
    int count = 0;

    for (int i = 0; i < ROWS * COLUMNS; i++) {
        if (search->verdicts[i / COLUMNS][i % COLUMNS] == verdict) {
            spots[count++] = spot_at(i % COLUMNS, i / COLUMNS);
        }
    }
    table_number(table, key, count, 0);
    for (int i = 0, shown = int_min(count, SPOTS_SHOWN); i < shown; i++) {
        Vec spot = spots[i * (count - 1) / int_max(shown - 1, 1)];
        text_append_format(some, "%s(%d,%d)", some->length > 0 ? " " : "", fixed_whole(spot.x),
                           fixed_whole(spot.y));
    }
    return count;
}

int spots_search(Report *report, const Testbed *testbed, const StageDef *stage)
{
    Search search = {testbed, trials_new(1, testbed)};
    Table *table = report_table(report, "spots", "Safe spots");
    const JobRunner *runner = &testbed->runner;
    int phases_with_spots = 0;

    trial_set_pilot(search.trial, PILOT_NONE);
    trial_limit_to(search.trial, testbed, stage);
    trial_make_data(search.trial, testbed);
    runner->expect(runner->self, ROWS * stage->boss->phases.count);
    for (int step = stage->waves.count; step < stage_step_count(stage); step++) {
        TextBuilder some = {&report->arena, ""};

        search.trial->setup.step = step;
        runner->run(runner->self, search_row, &search, ROWS);
        table_add_row(table);
        table_label(table, "stage", stage->name);
        table_label(table, "phase", stage_step_name(stage, step));
        int count = tabulate_spots(table, "with_fire", &some, &search, SPOT_SAFE_FIRING);

        count += tabulate_spots(table, "more_without", &some, &search, SPOT_SAFE_SILENT);
        table_text(table, "some", some.text);
        phases_with_spots += count > 0;
    }
    trials_free(search.trial, 1);
    return phases_with_spots;
}
