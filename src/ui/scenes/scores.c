#include "ui/scenes/scores.h"

#include <stdlib.h>
#include <string.h>

#include "io/text.h"
#include "ui/scenes/common.h"

static void list_modes(ScoresScene *scene)
{
    ModeList modes = modes_of_kind(ui_defs(scene->ui), MODE_RUN);
    const HighScores *scores = &scene->profile->scoreboard.scores;

    for (int place = 0; place < modes.count; place++) {
        names_add(&scene->arena, &scene->modes,
                  arena_format(&scene->arena, "%s", modes.items[place]->name));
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

enum {
    FLIGHT_TICKS_AT_A_TIME = 1000,
    MODE_TABS = 5,
    CHOICE_ROWS = 4,
    PLACES = TABLE_LENGTH + RIVAL_COUNT
};

typedef struct {
    Box modes, difficulty, players, table, heads, places;
} ScoresBoxes;

static ScoresBoxes scores_boxes(Box picture)
{
    PageBoxes page = page_boxes(picture);
    ScoresBoxes boxes = {.places = page.body};

    boxes.modes = cut_top(&boxes.places, PAGE_ROW, PAGE_GAP / 2);
    boxes.players = cut_top(&boxes.places, PAGE_ROW - 6, PAGE_GAP / 2);
    boxes.table = page.tall ? cut_top(&boxes.places, PAGE_ROW - 6, PAGE_GAP / 2)
                            : cut_right(&boxes.players, 520, 2 * PAGE_GAP);
    boxes.difficulty = cut_left(&boxes.players, boxes.players.width * 3 / 5 - PAGE_GAP,
                                page.tall ? PAGE_GAP : 2 * PAGE_GAP);
    boxes.heads = cut_top(&boxes.places, page.tall ? 24 : 30, 0);
    return boxes;
}

/* A table, and how soon it comes in the list. */
typedef struct {
    const ScoreTable *table;
    int kind; /* 0 for the current one, 1 for the stock game, 2 for mods, 3 for an empty one. */
    const char *newest; /* The date of its latest score. */
} Listed;

static int compare_listed(const void *left, const void *right)
{
    const Listed *a = left;
    const Listed *b = right;
    int order = a->kind != b->kind ? a->kind - b->kind : strcmp(b->newest, a->newest);

    return order != 0 ? order : (a->table > b->table) - (a->table < b->table);
}

/* The stored tables for the chosen rows. The current one comes last while the player has no score
 * in it, so that the page opens on their scores. */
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
    if (high_scores_table(scores, current, &(const Score *){NULL}) == 0) {
        listed[count++] = (Listed){current, current->day > 0 ? 0 : 3, ""};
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
        scene->current = session_table(scene->session, scene->modes.items[scene->mode]);
    }
    scene->current.difficulty = scene->difficulty;
    scene->current.players = scene->players;
    if (!score_tables_equal(&before, &scene->current)) {
        list_tables(scene);
        rivals_choose(&scene->session->rivals, scene->ui->content, &scene->current);
    }
}

static void scores_open(void *self)
{
    ScoresScene *scene = self;

    profile_sync_scoreboard(scene->profile, &scene->ui->problems);
    list_modes(scene);
    if (scene->modes.count == 0) {
        names_add(&scene->arena, &scene->modes, FIRST_MODE);
    }
    scene->version = scene->ui->content->version;
    scene->mode = int_min(scene->mode, scene->modes.count - 1);
    scene->difficulty = scene->profile->settings.difficulty;
    scene->current = (ScoreTable){0};
    scores_changed(scene);
}

static void scores_close(void *self)
{
    ScoresScene *scene = self;

    rival_free(&scene->flight);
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

static void stop_flight(ScoresScene *scene)
{
    rival_free(&scene->flight);
    live_content_use_mode(scene->session->content, FIRST_MODE);
}

/* A rival's run is not stored, but flown again, which takes a moment. */
static void watch_rival(void *self, int rival)
{
    ScoresScene *scene = self;
    LiveContent *live = scene->session->content;

    live_content_use_mode(live, scene->current.mode);
    scene->flight = rival_take_off(live->content, &scene->current, rival);
    scene->flight_ticks = scene->session->rivals.scores[rival].ticks;
    scene->version = live->version;
    if (!scene->flight.run) {
        stop_flight(scene);
    }
}

static void fly_rival(ScoresScene *scene)
{
    if (!rival_fly(&scene->flight, FLIGHT_TICKS_AT_A_TIME)) {
        return;
    }
    bool opened = viewer_open_run(scene->viewer, scene->flight.run, &scene->ui->problems);

    stop_flight(scene);
    if (opened) {
        ui_open(scene->ui, SCENE_WATCH);
        scene->ui->cues.count = 0; /* The replay numbers its sounds in its own way. */
    }
}

/* Any press calls off the wait for a rival. */
static bool scores_event(void *self, Event event, bool press)
{
    ScoresScene *scene = self;
    bool waiting = scene->flight.run != NULL;

    (void)event;
    if (waiting && press) {
        stop_flight(scene);
    }
    return waiting;
}

static void scores_tick(void *self)
{
    ScoresScene *scene = self;

    if (scene->version != scene->ui->content->version) {
        int32_t table = scene->table;

        stop_flight(scene);
        scene->version = scene->ui->content->version;
        scene->current = (ScoreTable){0};
        scores_changed(scene);
        scene->table = int_min(table, scene->table_count - 1);
    }
    if (scene->flight.run) {
        fly_rival(scene);
    } else {
        rivals_work(&scene->session->rivals, scene->ui->content);
    }
}

/* Which game a table's scores were made in. `best` is its best score, or NULL. */
static Text describe_table(const ScoresScene *scene, const Strings *strings,
                           const ScoreTable *table, const Score *best)
{
    bool current = score_tables_equal(table, &scene->current);
    const char *key = current ? "scores.with_these_mods" : "scores.with_mods";

    if (!table->rules[0] && table->day > 0) {
        key = "scores.day";
    } else if (!table->rules[0] && current) {
        key = "scores.this_game";
    } else if (!table->rules[0]) {
        key = table->tuning[0] ? "scores.earlier_game" : "scores.first_release";
    }
    return text_fill(tr(strings, key),
                     (const TextArg[]){{"mods", best && best->mods[0] ? best->mods : table->rules},
                                       {"date", date_text(strings, table->day).text},
                                       {0}});
}

static Standings chosen_standings(const ScoresScene *scene)
{
    return standings_of(&scene->profile->scoreboard.scores, &scene->session->rivals,
                        &scene->tables[scene->table], ui_strings(scene->ui));
}

static void add_places(const ScoresScene *scene, Menu *menu, Box box)
{
    Standings standings = chosen_standings(scene);

    for (int i = 0; i < standings.count; i++) {
        const Standing *standing = &standings.items[i];
        Row *row = standing->score
                       ? menu_item(menu, standing->name, watch_score,
                                   INDEX_OF(scene->profile->scoreboard.scores, standing->score))
                       : menu_item(menu, standing->name, watch_rival, standing->rival);

        page_place(row, ROW_BARE, box_row(box, i, PLACES, 0))->help =
            tr(menu->strings, standing->score ? "scores.watch" : "scores.watch_rival");
    }
}

static void scores_build(void *self, Menu *menu)
{
    ScoresScene *scene = self;
    ScoresBoxes boxes = scores_boxes(menu->picture);
    const ScoreTable *table = &scene->tables[scene->table];
    const Score *best = NULL;

    page_begin(menu, "scores.title");
    Row *row = menu_choice(menu, "menu.mode", &scene->mode, 0, scene->modes.count - 1, "");

    page_tabs(row, ROW_TABS, MODE_TABS, boxes.modes);
    for (int i = 0; i < row->tab_count; i++) {
        const char *name = scene->modes.items[row->first_tab + i];
        const ModeDef *mode = defs_mode(ui_defs(scene->ui), name);
        row->tabs[i] = mode ? tr_data(menu->strings, mode->title) : name;
    }
    page_difficulty(menu, &scene->difficulty, ROW_TABS, boxes.difficulty);
    page_players(menu, &scene->players, ROW_TABS, boxes.players);
    row = menu_choice(menu, "scores.table", &scene->table, 0, scene->table_count - 1,
                      TR_WITH(menu->strings, "scores.table_number",
                              {"number", .number = scene->table + 1},
                              {"count", .number = scene->table_count}));
    high_scores_table(&scene->profile->scoreboard.scores, table, &best);
    text_copy(row->label, sizeof row->label,
              describe_table(scene, menu->strings, table, best).text);
    page_place(row, ROW_LINE, boxes.table);
    add_places(scene, menu, boxes.places);
    menu->confirm =
        menu->chosen >= CHOICE_ROWS && menu->chosen < menu->count ? "scores.go" : menu->confirm;
    page_back(menu);
}

enum { RANK, NAME, SHIP, STAGE, DATE, POINTS, COLUMN_COUNT };

/* A narrow row has the name and the points on one line, and the rest in small print under them. */
static void cut_columns(Box row, Box columns[COLUMN_COUNT])
{
    static const int PERCENTS[COLUMN_COUNT] = {5, 28, 13, 24, 12, 18};
    bool narrow = row.width < FIELD_WIDTH;
    Box rest = box_inset(row, narrow ? PAGE_GAP : 24, 0);
    int width = rest.width;

    for (int i = 0; !narrow && i < COLUMN_COUNT; i++) {
        columns[i] = cut_left(&rest, width * PERCENTS[i] / 100 - 8, 8);
    }
    if (narrow) {
        columns[RANK] = cut_left(&rest, 28, 6);
        columns[STAGE] = box_centred(rest, rest.width, int_min(rest.height, 38));
        columns[NAME] = cut_top(&columns[STAGE], 22, 0);
        columns[POINTS] = cut_right(&columns[NAME], 150, 8);
        columns[SHIP] = cut_left(&columns[STAGE], 84, 6);
        columns[DATE] = cut_right(&columns[STAGE], 84, 6);
    }
}

static void draw_columns(DrawList *list, Box row, const char *const texts[COLUMN_COUNT],
                         TextStyle style, Colour lesser)
{
    Box columns[COLUMN_COUNT];

    cut_columns(row, columns);
    for (int i = 0; i < COLUMN_COUNT; i++) {
        bool chief = i == NAME || i == POINTS;
        int size = int_min(int_min(style.size, columns[i].height - 2), chief ? style.size : 17);
        bool right = i == POINTS || (i == DATE && columns[DATE].y > columns[POINTS].y);

        if (size > 0) { /* The headings of a narrow table have no second line. */
            draw_label(
                list, columns[i],
                (TextStyle){size, chief ? style.colour : lesser, right ? ALIGN_RIGHT : ALIGN_LEFT},
                texts[i]);
        }
    }
}

static void draw_place(const ScoresScene *scene, DrawList *list, const Standing *standing, int rank,
                       Box box)
{
    static const char *const STAGES[2][2] = {{"scores.stage", "scores.stage_assisted"},
                                             {"scores.stage_cleared", "scores.stage_both"}};
    const Strings *strings = ui_strings(scene->ui);
    const Defs *defs = ui_defs(scene->ui);
    const Score *score = standing->score;
    const PilotScoreDef *flown = &scene->session->rivals.scores[standing->rival];
    const ModeDef *mode = defs_mode(defs, scene->current.mode);
    const char *usual_ship = mode && mode_ship(defs, mode) ? mode_ship(defs, mode)->title : "";
    Text number = score_text(strings, rank);
    Text points = score_text(strings, standing->points);
    Text stage =
        text_fill(tr(strings, score ? STAGES[score->cleared][score->assisted]
                                    : STAGES[flown->cleared][false]),
                  (const TextArg[]){{"stage", .number = score ? score->stage : flown->stage}, {0}});

    draw_columns(list, box,
                 (const char *[]){number.text, standing->name,
                                  tr_data(strings, score ? score->ship : usual_ship), stage.text,
                                  score ? stored_date_text(strings, score->date).text : "",
                                  points.text},
                 (TextStyle){22, score || scene->ui->menu.chosen == CHOICE_ROWS + rank - 1
                                     ? defs->theme.text
                                     : defs->theme.warp},
                 defs->theme.dim);
}

static void draw_flight(const ScoresScene *scene, DrawList *list, Box row)
{
    if (scene->flight.run) {
        draw_bar(list, cut_bottom(&row, 4, 0),
                 share_of(run_tick(scene->flight.run), scene->flight_ticks),
                 ui_theme(scene->ui)->warp);
    }
}

static void scores_draw(void *self, DrawList *list, Fixed blend, const Menu *menu)
{
    const ScoresScene *scene = self;
    const ThemeDef *theme = ui_theme(scene->ui);
    const Strings *strings = ui_strings(scene->ui);
    ScoresBoxes boxes = scores_boxes(menu->picture);
    Standings standings = chosen_standings(scene);
    Box panel = boxes.heads;

    (void)blend;
    if (!draw_page_sky(scene->ui, list, menu)) {
        return;
    }
    panel.height += boxes.places.height;
    draw_panel(list, theme, panel, false);
    draw_columns(list, boxes.heads,
                 (const char *[]){"", tr(strings, "name.name"), tr(strings, "hangar.ship"),
                                  tr(strings, "scores.reached"), tr(strings, "scores.date"),
                                  tr(strings, "measure.score")},
                 (TextStyle){14, theme->dim}, theme->dim);
    for (int i = 0; i < PLACES; i++) {
        Box row = box_row(boxes.places, i, PLACES, 0);

        draw_box(list, row, 0, i % 2 == 0 ? colour_fade(theme->accent, FIXED_ONE / 24) : 0);
        if (i < standings.count && menu->chosen == CHOICE_ROWS + i) {
            draw_box(list, row, theme->highlight, COLOUR_WHITE);
            draw_flight(scene, list, row);
        }
        if (i < standings.count) {
            draw_place(scene, list, &standings.items[i], i + 1, row);
        } else if (i == standings.count && scene->session->rivals.flight.run) {
            draw_label(list, row, (TextStyle){17, theme->dim, ALIGN_CENTRE},
                       tr(strings, "hangar.flying"));
        }
    }
}

const SceneClass SCORES_SCENE = {
    scores_build,          scores_event,        .changed = scores_changed, .open = scores_open,
    .close = scores_close, .tick = scores_tick, .draw = scores_draw};
