#include "ui/scenes/missions.h"

#include "game/draw/goal.h"
#include "game/draw/magazine.h"
#include "ui/best_entry.h"
#include "ui/player_view.h"
#include "ui/scenes/common.h"

enum { COLUMNS = 6, LINES = 4, NARROWEST_NAMED_CELL = 100 };

typedef struct {
    Box grid, side, preview, ship, terms, brief, goal, totals;
    int cell_gap;
} MissionsBoxes;

/* The chosen mission is under the grid: its words across, and then its field beside the rest. */
static void cut_tall_missions(MissionsBoxes *boxes)
{
    Box rest = boxes->side =
        cut_bottom(&boxes->grid, int_min(boxes->grid.height * 11 / 20, 410), PAGE_GAP);

    rest = box_inset(rest, PAGE_GAP, 10);
    boxes->brief = cut_top(&rest, 124, 6);
    boxes->preview = cut_left(&rest, rest.height * 7 / 10, PAGE_GAP);
    boxes->terms = cut_top(&rest, rest.height * 9 / 20, 8);
    boxes->ship = cut_left(&boxes->terms, 116, PAGE_GAP);
    boxes->goal = rest;
}

static void cut_wide_missions(MissionsBoxes *boxes)
{
    Box rest = boxes->side = cut_right(&boxes->grid, 400, 2 * PAGE_GAP);

    boxes->terms = cut_top(&rest, 280, 0);
    boxes->preview =
        cut_left(&boxes->terms, boxes->terms.height * FIELD_WIDTH / FIELD_HEIGHT, PAGE_GAP);
    boxes->terms = box_inset(boxes->terms, 0, PAGE_GAP);
    boxes->terms.width -= PAGE_GAP;
    boxes->ship = cut_top(&boxes->terms, 156, 8);
    boxes->goal = box_inset(rest, PAGE_PADDING, 10);
    boxes->brief = cut_top(&boxes->goal, 144, 2);
}

static MissionsBoxes missions_boxes(Box picture)
{
    PageBoxes page = page_boxes(picture);
    MissionsBoxes boxes = {
        .grid = page.body, .totals = page_side_box(picture), .cell_gap = page.tall ? 7 : 10};

    (page.tall ? cut_tall_missions : cut_wide_missions)(&boxes);
    return boxes;
}

static const Best *best_of(const MissionsScene *scene, const ModeDef *mission)
{
    BestKey trial = mission_trial(mission, ui_is_stock(scene->ui));

    return bests_find(&scene->session->profile->scoreboard.bests, &trial);
}

static Trophy trophy_of(const MissionsScene *scene, const ModeDef *mission)
{
    const Best *best = best_of(scene, mission);

    return best ? (Trophy)best->trophy : TROPHY_NONE;
}

static void start(void *self, int place)
{
    MissionsScene *scene = self;

    start_mode(scene->ui, scene->session,
               modes_of_kind(ui_defs(scene->ui), MODE_MISSION).items[place]);
}

static void missions_build(void *self, Menu *menu)
{
    MissionsScene *scene = self;
    ModeList missions = modes_of_kind(ui_defs(scene->ui), MODE_MISSION);
    MissionsBoxes boxes = missions_boxes(menu->picture);

    scene->chosen = menu->chosen < missions.count ? menu->chosen : scene->chosen;
    scene->chosen = int_clamp(scene->chosen, 0, int_max(missions.count - 1, 0));
    scene->top_line =
        int_clamp(scene->top_line, scene->chosen / COLUMNS - LINES + 1, scene->chosen / COLUMNS);
    page_begin(menu, "missions.title");
    menu->title_end = boxes.totals.x - PAGE_GAP;
    menu->confirm = "missions.go";
    menu->columns = COLUMNS;
    menu->cells = missions.count;
    for (int place = 0; place < missions.count; place++) {
        int line = place / COLUMNS - scene->top_line;
        Box cell = box_column(box_row(boxes.grid, line, LINES, boxes.cell_gap), place % COLUMNS,
                              COLUMNS, boxes.cell_gap);

        page_place(
            menu_item(menu, tr_data(menu->strings, missions.items[place]->title), start, place),
            ROW_BARE, line >= 0 && line < LINES ? cell : (Box){0});
    }
    page_back(menu);
}

/* It opens on the mission that was flown last, or else on the first with no trophy. */
static void missions_open(void *self)
{
    MissionsScene *scene = self;
    ModeList missions = modes_of_kind(ui_defs(scene->ui), MODE_MISSION);
    int first = 0;

    profile_sync_scoreboard(scene->session->profile, &scene->ui->problems);
    while (first < missions.count - 1 && trophy_of(scene, missions.items[first]) > TROPHY_NONE) {
        first++;
    }
    scene->chosen = mode_place(&missions, scene->session->request.mode, first);
    ui_put_cursor(scene->ui, scene->chosen);
}

static void missions_tick(void *self)
{
    MissionsScene *scene = self;
    const ModeDef *mission = modes_of_kind(ui_defs(scene->ui), MODE_MISSION).items[scene->chosen];

    if (mission) {
        RunRequest request = request_of_mode(mission);
        preview_tick(&scene->ui->previews[0], scene->ui->content, &request, PREVIEW_SECONDS);
    }
}

static void draw_cell(const MissionsScene *scene, DrawList *list, const ModeDef *mission,
                      const Row *row)
{
    const Defs *defs = ui_defs(scene->ui);
    const StageDef *stage = mission->stages.items[0];
    const Look *cover = steps_cover(stage, 0, stage_step_count(stage) - 1);
    bool chosen = row->argument == scene->chosen;
    Box box = box_inset(row->box, 4, 4);
    int trophy = int_min(box.width * 2 / 5, 36);

    draw_panel(list, &defs->theme, row->box, chosen);
    if (row->box.width >= NARROWEST_NAMED_CELL) {
        draw_caption(list, cut_bottom(&box, 36, 0),
                     (TextStyle){16, chosen ? defs->theme.text : defs->theme.dim, ALIGN_CENTRE},
                     row->label);
    }
    if (cover) {
        draw_look_in(list, cover, box_inset(box, box.width / 7, box.height / 7),
                     chosen ? FIXED_ONE : FIXED_ONE * 3 / 4);
    }
    draw_text(list, vec_at(box.x + 4, box.y + 10), (TextStyle){15, defs->theme.dim}, "%d",
              row->argument + 1);
    box = cut_bottom(&box, trophy * 10 / 9, 0);
    draw_trophy(list, &defs->awards, trophy_of(scene, mission), cut_right(&box, trophy, 0),
                FIXED_ONE);
}

/* A time takes more room than a count, and has the shorter name. */
static void draw_term(const Ui *ui, DrawList *list, Box box, int value_width, const char *key,
                      const char *value)
{
    draw_label(list, cut_right(&box, value_width, 4),
               (TextStyle){17, ui_theme(ui)->text, ALIGN_RIGHT}, value);
    draw_caption(list, box, (TextStyle){15, ui_theme(ui)->dim}, tr(ui_strings(ui), key));
}

static void draw_terms(const Ui *ui, DrawList *list, const ModeDef *mission, Box box)
{
    const Strings *strings = ui_strings(ui);

    draw_term(ui, list, box_row(box, 0, 3, 0), 24, "practice.warp",
              score_text(strings, mission->start.warp).text);
    draw_term(ui, list, box_row(box, 1, 3, 0), 24, "practice.lives",
              score_text(strings, mission->start.lives).text);
    if (mission->time_limit > 0) {
        draw_term(ui, list, box_row(box, 2, 3, 0), box.width / 2, "missions.time",
                  time_text(strings, ui_defs(ui), mission->time_limit).text);
    }
}

static void draw_ship(const Ui *ui, DrawList *list, const ModeDef *mission, Box box)
{
    const Defs *defs = ui_defs(ui);
    const ModeStartDef *start = &mission->start;
    const ShipType *ship = mode_ship(defs, mission);
    int slots = int_min(ship_pairs(defs, ship), SLOT_LIMIT);
    Box magazine = cut_bottom(&box, box.width / 4, 2);

    draw_label(list, cut_bottom(&box, 24, 0), (TextStyle){19, defs->theme.text, ALIGN_CENTRE},
               ship ? tr_data(ui_strings(ui), ship->title) : "");
    draw_look_in(list, ship ? &ship->ship.look : &defs->ship.look, box, FIXED_ONE);
    for (int slot = 0; slot < slots; slot++) {
        draw_round_icon(list,
                        slot < start->rounds.count
                            ? start->rounds.items[slot]
                            : (ship ? &ship->torpedo : &defs->torpedo)->warhead,
                        box_middle(box_column(magazine, slot, slots, 0)),
                        fixed_ratio(magazine.width, 58 * int_max(slots, 4)), FIXED_ONE);
    }
}

static void draw_brief(const Ui *ui, DrawList *list, const ModeDef *mission, Box box)
{
    const ThemeDef *theme = ui_theme(ui);
    const Strings *strings = ui_strings(ui);
    View keys = player_view(ui, NULL);

    draw_label(list, cut_top(&box, 34, 2), (TextStyle){28, theme->accent},
               tr_data(strings, mission->title));

    Box locks = cut_bottom(&box, 20, 2);

    draw_paragraph(list, &box, (TextStyle){17, theme->text, .lines = 4}, 0,
                   view_fill_keys(&keys, tr_data(strings, mission->help)).text);
    draw_label(list, locks, (TextStyle){15, theme->enemy}, locks_text(strings, mission).text);
}

static void draw_goal(const MissionsScene *scene, DrawList *list, const ModeDef *mission, Box box)
{
    const Defs *defs = ui_defs(scene->ui);
    const Strings *strings = ui_strings(scene->ui);
    const Best *best = best_of(scene, mission);

    draw_label(list, cut_top(&box, 22, 4), (TextStyle){17, defs->theme.dim},
               goal_text(strings, &mission->goal).text);

    Box line = cut_bottom(&box, 20, 2);

    draw_goal_marks(list, strings, defs, &mission->goal, trophy_of(scene, mission), box);
    if (best) {
        draw_label(
            list, line, (TextStyle){17, defs->awards.good, ALIGN_CENTRE},
            TR_WITH(strings, best->assisted ? "missions.best_assisted" : "missions.best",
                    {"result", result_text(strings, defs, &mission->goal, best->result).text}));
    }
}

static void draw_totals(const MissionsScene *scene, DrawList *list, const ModeList *missions,
                        Box box)
{
    const Defs *defs = ui_defs(scene->ui);
    int counts[TROPHY_GOLD + 1] = {0};
    int width = int_min(box.width / 3, 84);

    for (int i = 0; i < missions->count; i++) {
        counts[trophy_of(scene, missions->items[i])]++;
    }
    for (Trophy trophy = TROPHY_BRONZE; trophy <= TROPHY_GOLD; trophy++) {
        Box item = cut_right(&box, width, 0);

        draw_trophy(list, &defs->awards, trophy, cut_left(&item, width * 3 / 7, width / 14),
                    FIXED_ONE);
        draw_label(list, item, (TextStyle){24, defs->theme.text},
                   score_text(ui_strings(scene->ui), counts[trophy]).text);
    }
}

static void missions_draw(void *self, DrawList *list, Fixed blend, const Menu *menu)
{
    const MissionsScene *scene = self;
    const ThemeDef *theme = ui_theme(scene->ui);
    ModeList missions = modes_of_kind(ui_defs(scene->ui), MODE_MISSION);
    MissionsBoxes boxes = missions_boxes(menu->picture);
    const ModeDef *mission = missions.items[scene->chosen];

    if (!draw_page_sky(scene->ui, list, menu) || missions.count == 0) {
        return;
    }
    for (int place = 0; place < missions.count; place++) {
        if (menu->rows[place].box.width > 0) {
            draw_cell(scene, list, missions.items[place], &menu->rows[place]);
        }
    }
    draw_scroll_bar(list, theme,
                    (Box){boxes.grid.x + boxes.grid.width + 8, boxes.grid.y, 4, boxes.grid.height},
                    scene->top_line, LINES, (missions.count + COLUMNS - 1) / COLUMNS);
    draw_panel(list, theme, boxes.side, false);
    draw_game_preview(scene->ui, 0, list, blend, boxes.preview,
                      share_of(boxes.preview.height, FIELD_HEIGHT));
    draw_panel_edge(list, theme, boxes.preview, false);
    draw_ship(scene->ui, list, mission, boxes.ship);
    draw_terms(scene->ui, list, mission, boxes.terms);
    draw_brief(scene->ui, list, mission, boxes.brief);
    draw_goal(scene, list, mission, boxes.goal);
    draw_totals(scene, list, &missions, boxes.totals);
}

const SceneClass MISSIONS_SCENE = {missions_build, .open = missions_open, .tick = missions_tick,
                                   .draw = missions_draw};
