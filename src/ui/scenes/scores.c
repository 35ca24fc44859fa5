#include "ui/scenes/scores.h"

#include <stdlib.h>
#include <string.h>

#include "io/text.h"
#include "ui/scenes/common.h"

static const Defs *defs_of(const ScoresScene *scene)
{
    return &scene->ui->content->content->defs;
}

static void list_modes(ScoresScene *scene)
{
    const Defs *defs = defs_of(scene);
    const HighScores *scores = &scene->profile->scoreboard.scores;

    for (int place = 0; place < int_min(defs->modes.count, MODES_SHOWN); place++) {
        names_add(&scene->arena, &scene->modes,
                  arena_format(&scene->arena, "%s", mode_in_order(defs, place)->name));
    }
    Names own = scene->modes;

    for (int i = 0; i < scores->count; i++) { /* Scores are sorted by mode. */
        const char *mode = scores->items[i].table.mode;
        if ((i == 0 || strcmp(mode, scores->items[i - 1].table.mode) != 0) &&
            !names_hold(own, mode)) {
            names_add(&scene->arena, &scene->modes, arena_format(&scene->arena, "%s", mode));
        }
    }
}

/* A table, and how soon it comes in the list. */
typedef struct {
    const ScoreTable *table;
    int kind;           /* 0 for the current one, 1 for the stock game, 2 for mods. */
    const char *newest; /* The date of its latest score. */
} Listed;

static int compare_listed(const void *left, const void *right)
{
    const Listed *a = left;
    const Listed *b = right;
    int order = a->kind != b->kind ? a->kind - b->kind : strcmp(b->newest, a->newest);

    return order != 0 ? order : (a->table > b->table) - (a->table < b->table);
}

/* The stored tables for the chosen rows. The current one is left out while it is empty and there
 * are others, so that the page opens on the player's scores. */
static void list_tables(ScoresScene *scene)
{
    const HighScores *scores = &scene->profile->scoreboard.scores;
    const ScoreTable *current = &scene->current;
    Listed *listed = memory_new((size_t)scores->count + 1, sizeof(Listed));
    int count = 0;

    for (int i = 0; i < scores->count; i++) {
        const Score *score = &scores->items[i];
        const ScoreTable *table = &score->table;
        if (strcmp(table->mode, current->mode) != 0 || table->difficulty != current->difficulty ||
            table->players != current->players) {
            continue;
        }
        if (count == 0 || !score_tables_equal(table, listed[count - 1].table)) {
            listed[count++] = (Listed){
                table, score_tables_equal(table, current) ? 0 : 1 + (table->rules[0] != '\0'), ""};
        }
        if (strcmp(score->date, listed[count - 1].newest) > 0) {
            listed[count - 1].newest = score->date;
        }
    }
    if (count == 0) {
        listed[count++] = (Listed){current, 0, ""};
    }
    qsort(listed, (size_t)count, sizeof(Listed), compare_listed);
    scene->tables = memory_resize(scene->tables, (size_t)count * sizeof(ScoreTable));
    for (int i = 0; i < count; i++) {
        scene->tables[i] = *listed[i].table;
    }
    scene->table_count = count;
    scene->table = 0;
    free(listed);
}

static void scores_changed(void *self)
{
    ScoresScene *scene = self;
    ScoreTable before = scene->current;

    if (strcmp(before.mode, scene->modes.items[scene->mode]) != 0) {
        scene->current =
            live_content_score_table(scene->ui->content, scene->modes.items[scene->mode]);
    }
    scene->current.difficulty = scene->difficulty;
    scene->current.players = scene->players;
    if (!score_tables_equal(&before, &scene->current)) {
        list_tables(scene);
    }
}

static void scores_open(void *self)
{
    ScoresScene *scene = self;

    profile_sync_scoreboard(scene->profile, &scene->ui->problems);
    list_modes(scene);
    scene->mode = int_min(scene->mode, scene->modes.count - 1);
    scene->difficulty = scene->profile->settings.difficulty;
    scene->current = (ScoreTable){0};
    scores_changed(scene);
}

static void scores_close(void *self)
{
    ScoresScene *scene = self;

    arena_free(&scene->arena);
    free(scene->tables);
    scene->modes = (Names){0};
    scene->tables = NULL;
}

static void watch_score(void *self, int index)
{
    ScoresScene *scene = self;

    show_saved_replay(scene->ui, scene->viewer, scene->profile,
                      scene->profile->scoreboard.scores.items[index].replay);
}

/* Which game a table's scores were made in. `best` is its best score, or NULL. */
static Text describe_table(const ScoresScene *scene, const Strings *strings,
                           const ScoreTable *table, const Score *best)
{
    bool current = score_tables_equal(table, &scene->current);
    const char *key = current ? "scores.with_these_mods" : "scores.with_mods";

    if (!table->rules[0] && current) {
        key = "scores.this_game";
    } else if (!table->rules[0]) {
        key = table->tuning[0] ? "scores.earlier_game" : "scores.first_release";
    }
    return text_fill(
        tr(strings, key),
        (const TextArg[]){{"mods", best && best->mods[0] ? best->mods : table->rules}, {0}});
}

static void add_score_row(ScoresScene *scene, Menu *menu, const Score *score, int rank)
{
    static const char *const DETAILS[2][2] = {{"scores.detail", "scores.detail_assisted"},
                                              {"scores.detail_cleared", "scores.detail_both"}};
    const Strings *strings = menu->strings;
    Row *row = menu_item(menu,
                         TR_WITH(strings, "scores.place", {"rank", .number = rank},
                                 {"name", score ? score->name : ""}),
                         NULL, 0);

    if (score) {
        row->choose = watch_score;
        row->argument = INDEX_OF(scene->profile->scoreboard.scores, score);
        row->help = tr(strings, "scores.watch");
        row_set_detail(row, TR_WITH(strings, DETAILS[score->cleared][score->assisted],
                                    {"date", score->date}, {"stage", .number = score->stage},
                                    {"ship", score->ship}));
        row_set_value(row, score_text(strings, score->score).text);
    }
}

static void scores_build(void *self, Menu *menu)
{
    ScoresScene *scene = self;
    const ScoreTable *table = &scene->tables[scene->table];
    const ModeDef *mode = defs_mode(defs_of(scene), table->mode);
    const Score *scores = NULL;
    int count = high_scores_table(&scene->profile->scoreboard.scores, table, &scores);

    menu_begin(menu, MENU_WIDEST, "scores.title");
    menu_choice(menu, "menu.mode", &scene->mode, 0, scene->modes.count - 1,
                mode ? mode->title : table->mode);
    menu_difficulty_choice(menu, &scene->difficulty);
    menu_players_choice(menu, &scene->players);

    Row *row = menu_choice(menu, "scores.table", &scene->table, 0, scene->table_count - 1,
                           TR_WITH(menu->strings, "scores.table_number",
                                   {"number", .number = scene->table + 1},
                                   {"count", .number = scene->table_count}));
    text_copy(row->label, sizeof row->label,
              describe_table(scene, menu->strings, table, scores).text);

    for (int i = 0; i < TABLE_LENGTH; i++) {
        add_score_row(scene, menu, i < count ? &scores[i] : NULL, i + 1);
    }
    menu_close(menu, "menu.back");
}

const SceneClass SCORES_SCENE = {scores_build, .changed = scores_changed, .open = scores_open,
                                 .close = scores_close};
