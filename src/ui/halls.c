/* The pages that list past runs: the score tables, and the replay files. */
#include <stdio.h>
#include <string.h>

#include "game/score.h"
#include "io/text.h"
#include "ui/scenes.h"
#include "ui/session.h"

static void watch_saved(App *app, const char *name)
{
    Arena scratch = {0};

    if (app->launch.recipe.user) {
        watch_open(app, records_replay_path(&scratch, app->launch.recipe.user, name),
                   &app->problems);
    }
    arena_free(&scratch);
}

static void watch_score(App *app, int index)
{
    watch_saved(app, app->records.scores.items[index].replay);
}

static void add_score_row(App *app, Menu *menu, const Score *score, int rank)
{
    char label[ROW_TEXT_SIZE];

    snprintf(label, sizeof label, "%d.  %s", rank, score->name);
    Row *row = menu_action(menu, label, watch_score, INDEX_OF(app->records.scores, score));
    snprintf(row->detail, sizeof row->detail, "%s   stage %d%s%s", score->date, score->stage,
             score->cleared ? ", cleared" : "", score->assisted ? ", assisted" : "");
    row_set_value(row, "%s", score_text(score->score).text);
    row->help = "Choose a score to watch its run.";
}

static void scores_build(App *app, Menu *menu)
{
    Choices *choices = &app->choices;
    const Score *scores = NULL;

    menu_begin(menu, MENU_WIDEST, "SCORES");
    const ModeDef *mode = menu_mode_choice(app, menu);
    menu_difficulty_choice(menu, &choices->difficulty);
    menu_players_choice(menu, &choices->players);

    app_use_mode(app, mode->name); /* Which table is the stock one depends on the mode's own mod. */
    ScoreTable table = session_table(app, app->mode, choices->difficulty, choices->players);
    int count = records_table(&app->records, &table, &scores);
    if (table.rules[0]) {
        text_copy(menu->title, sizeof menu->title, "SCORES WITH THESE MODS");
    }
    for (int i = 0; i < TABLE_LENGTH; i++) {
        if (i < count) {
            add_score_row(app, menu, &scores[i], i + 1);
        } else {
            snprintf(menu_text(menu, "")->label, ROW_TEXT_SIZE, "%d.", i + 1);
        }
    }
    menu_action(menu, "Back", play_leave, 0);
}

void scores_open(App *app, int unused)
{
    static const Scene SCORES_SCENE = {scores_build, .back = title_open};

    (void)unused;
    records_sync(&app->records, app->launch.recipe.user, &app->problems);
    app->choices.difficulty = app->settings.difficulty;
    app_push(app, &SCORES_SCENE);
}

static void watch_listed(App *app, int index)
{
    watch_saved(app, app->choices.listing.items[index]);
}

static const Score *score_of_replay(const Records *records, const char *name)
{
    for (int i = 0; i < records->scores.count; i++) {
        if (strcmp(records->scores.items[i].replay, name) == 0) {
            return &records->scores.items[i];
        }
    }
    return NULL;
}

/* Names begin with the date, and "last" sorts after digits: backward is newest first. */
static void replays_build(App *app, Menu *menu)
{
    const Names *listing = &app->choices.listing;

    menu_begin(menu, MENU_WIDEST, "REPLAYS");
    for (int i = listing->count - 1; i >= 0 && menu->count < MENU_ROW_LIMIT - 2; i--) {
        const char *name = listing->items[i];
        const Score *score = score_of_replay(&app->records, name);
        Row *row = menu_action(menu, strcmp(name, "last.replay") == 0 ? "The last run" : name,
                               watch_listed, i);

        if (score) {
            text_copy(row->label, sizeof row->label, score->name);
            snprintf(row->detail, sizeof row->detail, "%s   %s, %s", score->date, score->table.mode,
                     DIFFICULTY_NAMES[score->table.difficulty]);
            row_set_value(row, "%s", score_text(score->score).text);
        }
    }
    menu_text(menu, "To watch any other replay, drop its file on this window.");
    menu_back(menu);
}

void replays_open(App *app, int unused)
{
    static const Scene REPLAYS_SCENE = {replays_build};
    Choices *choices = &app->choices;

    (void)unused;
    arena_free(&choices->arena);
    choices->listing =
        app->launch.recipe.user
            ? folder_list(&choices->arena,
                          records_replay_path(&choices->arena, app->launch.recipe.user, ""))
            : (Names){0};
    app_push(app, &REPLAYS_SCENE);
}
