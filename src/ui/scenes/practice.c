#include "ui/scenes/practice.h"

#include "game/draw/goal.h"
#include "io/text.h"
#include "ui/best_entry.h"
#include "ui/scenes/common.h"

enum { STEP_ROW = 1, LOADOUT_ROWS = 6 };

typedef struct {
    Box stages, steps, track, loadout, preview, start;
    int stage_tabs, step_tabs, round_tabs; /* How many show at once. */
} PracticeBoxes;

/* A tall page shows one step at a time, beside its preview. */
static PracticeBoxes practice_boxes(Box picture)
{
    PageBoxes page = page_boxes(picture);
    Box rest = page.body;
    PracticeBoxes boxes = {cut_top(&rest, PAGE_ROW, PAGE_GAP), .stage_tabs = page.tall ? 3 : 7,
                           page.tall ? 1 : 5, page.tall ? 3 : SLOT_LIMIT};

    if (page.tall) {
        boxes.start = cut_bottom(&rest, 56, PAGE_GAP);
        boxes.loadout = cut_bottom(&rest, int_min(rest.height / 2, 340), PAGE_GAP);
        boxes.track = cut_bottom(&rest, 6, 10);
        boxes.preview = cut_right(&rest, int_min(rest.height * FIELD_WIDTH / FIELD_HEIGHT, 280),
                                  PAGE_ARROW + 4);
        boxes.steps = rest;
    } else {
        boxes.preview = cut_right(&rest, 330, 2 * PAGE_GAP);
        boxes.start = cut_bottom(&boxes.preview, 66, PAGE_GAP);
        boxes.steps = cut_top(&rest, 180, 10);
        boxes.track = cut_top(&rest, 6, 12);
        boxes.loadout = rest;
    }
    return boxes;
}

/* A stage, as one of the modes has it. */
typedef struct {
    const ModeDef *mode;
    const StageDef *stage;
    int number, reached; /* The furthest step that may be practised, or -1. */
} Place;

typedef struct {
    Place items[CATALOGUE_LIMIT];
    int count;
} Places;

static void add_place(const PracticeScene *scene, Places *places, const ModeDef *mode, int number)
{
    const StageDef *stage = mode_stage(mode, number);
    int reached = scene->session->workbench
                      ? stage_step_count(stage) - 1
                      : progress_furthest(&scene->session->profile->scoreboard.progress, stage);

    for (int i = 0; i < places->count; i++) {
        if (places->items[i].stage == stage) {
            return;
        }
    }
    /* The last fight is kept secret until it has been reached. */
    if (places->count < CATALOGUE_LIMIT && (number < mode->stages.count || reached >= 0)) {
        places->items[places->count++] =
            (Place){mode, stage, number, int_max(reached, number == 0 ? 0 : -1)};
    }
}

static Places list_places(const PracticeScene *scene)
{
    ModeList modes = modes_of_kind(ui_defs(scene->ui), MODE_RUN);
    Places places = {0};

    for (int i = 0; i < modes.count; i++) {
        const ModeDef *mode = modes.items[i];
        for (int number = 0; mode_is_practised(mode) && number < mode_stage_count(mode); number++) {
            add_place(scene, &places, mode, number);
        }
    }
    return places;
}

/* What the rows have chosen. `place.mode` is NULL if there is nothing to practise. */
typedef struct {
    Place place;
    const ShipType *ship;
    const WarpDef *warp;
    int slots;
} Chosen;

/* It first brings each choice into range, as the data may have changed. */
static Chosen settle(PracticeScene *scene)
{
    const Defs *defs = ui_defs(scene->ui);
    Places places = list_places(scene);
    ShipList ships = ships_in_order(defs);
    Chosen chosen = {0};

    scene->stage = int_clamp(scene->stage, 0, int_max(places.count - 1, 0));
    scene->ship = int_clamp(scene->ship, 0, int_max(ships.count - 1, 0));
    chosen.place = places.items[scene->stage];
    chosen.ship = chosen.place.mode && chosen.place.mode->one_ship
                      ? mode_ship(defs, chosen.place.mode)
                      : ships.items[scene->ship];
    chosen.warp = chosen.ship ? &chosen.ship->warp : &defs->warp;
    chosen.slots = int_min(ship_pairs(defs, chosen.ship), SLOT_LIMIT);
    scene->step = scene->stage == scene->stage_before && chosen.place.mode
                      ? int_min(scene->step, stage_step_count(chosen.place.stage) - 1)
                      : 0;
    scene->stage_before = scene->stage;
    scene->warp = int_clamp(scene->warp, 1, chosen.warp->levels.count);
    scene->slot = int_min(scene->slot, chosen.slots - 1);
    for (int slot = 0; slot < SLOT_LIMIT && chosen.place.mode; slot++) {
        scene->rounds[slot] = int_min(scene->rounds[slot], chosen.place.mode->offers.count);
    }
    return chosen;
}

static const WarheadDef *round_in(const PracticeScene *scene, const Chosen *chosen, int slot)
{
    return scene->rounds[slot] > 0 ? chosen->place.mode->offers.items[scene->rounds[slot] - 1]
           : chosen->ship          ? chosen->ship->torpedo.warhead
                                   : ui_defs(scene->ui)->torpedo.warhead;
}

static RunRequest chosen_request(const PracticeScene *scene, const Chosen *chosen)
{
    RunRequest request = request_of_mode(chosen->place.mode);

    request.stage = chosen->place.number + 1;
    request.difficulty = scene->difficulty;
    request.warp = scene->warp;
    request.lives = scene->lives;
    text_copy(request.wave, sizeof request.wave, stage_step_name(chosen->place.stage, scene->step));
    text_copy(request.ship, sizeof request.ship, chosen->ship ? chosen->ship->name : "");
    for (int slot = 0; slot < chosen->slots; slot++) {
        text_copy(request.rounds.items[slot], NAME_SIZE, round_in(scene, chosen, slot)->name);
        request.rounds.count = scene->rounds[slot] > 0 ? slot + 1 : request.rounds.count;
    }
    return request;
}

static void start(void *self, int unused)
{
    PracticeScene *scene = self;
    Chosen chosen = settle(scene);

    (void)unused;
    if (scene->step <= chosen.place.reached) {
        RunRequest request = chosen_request(scene, &chosen);
        request.players = scene->ui->settings->players;
        start_run(scene->ui, scene->session, request);
    }
}

static void add_numbers(Menu *menu, const char *key, int32_t *number, int32_t high, Box box)
{
    static const char *const DIGITS[] = {"1", "2", "3", "4", "5", "6", "7", "8"};
    Row *row = page_tabs(menu_choice(menu, key, number, 1, high, ""), ROW_LINE, TAB_LIMIT, box);

    for (int i = 0; i < row->tab_count; i++) {
        row->tabs[i] = DIGITS[row->first_tab + i - 1];
    }
}

static void add_loadout(PracticeScene *scene, Menu *menu, const Chosen *chosen,
                        const PracticeBoxes *boxes)
{
    const Strings *strings = menu->strings;
    ShipList ships = ships_in_order(ui_defs(scene->ui));
    Box rows[LOADOUT_ROWS];

    for (int i = 0; i < LOADOUT_ROWS; i++) {
        rows[i] = box_row(boxes->loadout, i, LOADOUT_ROWS, PAGE_GAP / 2);
    }
    page_difficulty(menu, &scene->difficulty, ROW_LINE, rows[0]);

    Row *row = menu_choice(menu, "hangar.ship", &scene->ship, 0, int_max(ships.count - 1, 0), "");
    page_tabs(row, ROW_LINE, 4, rows[1])->help =
        chosen->ship ? tr_data(strings, chosen->ship->about) : NULL;
    for (int i = 0; i < int_min(row->tab_count, ships.count); i++) {
        row->tabs[i] = tr_data(strings, ships.items[row->first_tab + i]->title);
    }
    row = page_tabs(menu_choice(menu, "practice.slot", &scene->slot, 0, chosen->slots - 1, ""),
                    ROW_LINE, boxes->round_tabs, rows[2]);
    for (int i = 0; i < row->tab_count; i++) {
        row->tabs[i] = tr_data(strings, round_in(scene, chosen, row->first_tab + i)->title);
    }
    const WarheadDef *round = round_in(scene, chosen, scene->slot);

    row = menu_choice(menu, "practice.round", &scene->rounds[scene->slot], 0,
                      chosen->place.mode->offers.count, tr_data(strings, round->title));
    text_copy(row->label, sizeof row->label,
              TR_WITH(menu->strings, "practice.round", {"number", .number = scene->slot + 1}));
    page_place(row, ROW_LINE, rows[3])->help = tr_data(strings, round->about);
    add_numbers(menu, "practice.warp", &scene->warp, chosen->warp->levels.count, rows[4]);
    add_numbers(menu, "practice.lives", &scene->lives, TAB_LIMIT, rows[5]);
}

static void practice_build(void *self, Menu *menu)
{
    PracticeScene *scene = self;
    PracticeBoxes boxes = practice_boxes(menu->picture);
    Chosen chosen = settle(scene);
    Places places = list_places(scene);

    page_begin(menu, "practice.title");
    if (chosen.place.mode) {
        bool open = scene->step <= chosen.place.reached;
        Row *row = menu_choice(menu, "practice.stage", &scene->stage, 0, places.count - 1, "");

        page_tabs(row, ROW_TABS, boxes.stage_tabs, boxes.stages);
        for (int i = 0; i < row->tab_count; i++) {
            row->tabs[i] = tr_data(menu->strings, places.items[row->first_tab + i].stage->title);
        }
        row = menu_choice(menu, "practice.step", &scene->step, 0,
                          stage_step_count(chosen.place.stage) - 1, "");
        page_tabs(row, ROW_BARE, boxes.step_tabs, boxes.steps)->help =
            tr(menu->strings, open ? "practice.about" : "practice.locked");
        add_loadout(scene, menu, &chosen, &boxes);
        page_confirm(menu, "missions.go", start);
        page_place(menu_action(menu, "practice.start", start, 0), ROW_BUTTON, boxes.start)->main =
            open;
    }
    page_back(menu);
}

static void practice_open(void *self)
{
    PracticeScene *scene = self;

    if (scene->lives == 0) { /* The first visit. */
        scene->lives = int_min(ui_defs(scene->ui)->start.lives, TAB_LIMIT);
        scene->ship = ship_place(ui_defs(scene->ui), scene->ui->settings->ship);
        scene->difficulty = scene->ui->settings->difficulty;
    }
    ui_put_cursor(scene->ui, STEP_ROW);
}

static void practice_tick(void *self)
{
    PracticeScene *scene = self;
    Chosen chosen = settle(scene);

    if (chosen.place.mode && scene->step <= chosen.place.reached) {
        RunRequest request = chosen_request(scene, &chosen);
        preview_tick(&scene->ui->previews[0], scene->ui->content, &request, PREVIEW_SECONDS / 2);
    }
}

static void draw_phase_best(const PracticeScene *scene, DrawList *list, const Place *place,
                            int step, Box box)
{
    const Defs *defs = ui_defs(scene->ui);
    const Strings *strings = ui_strings(scene->ui);
    BestKey trial =
        phase_trial(place->mode, place->stage, step, scene->difficulty, ui_is_stock(scene->ui));
    const Best *best = bests_find(&scene->session->profile->scoreboard.bests, &trial);

    draw_sentences(list, box,
                   (TextStyle){14, best ? defs->awards.good : defs->theme.dim, ALIGN_CENTRE},
                   TR_WITH(strings,
                           !best            ? "practice.unbeaten"
                           : best->assisted ? "missions.best_assisted"
                                            : "missions.best",
                           {"result", time_text(strings, defs, best ? best->result : 0).text}));
}

static void draw_step(const PracticeScene *scene, DrawList *list, const Place *place, int step,
                      Box box)
{
    const Defs *defs = ui_defs(scene->ui);
    const Look *cover =
        step <= place->reached ? steps_cover(place->stage, step, step) : &defs->awards.lock;
    int phase = step - place->stage->waves.count;

    box = box_inset(box, 8, 6);
    draw_label(list, cut_top(&box, 18, 4),
               (TextStyle){14, phase < 0 ? defs->theme.dim : defs->theme.enemy},
               TR_WITH(ui_strings(scene->ui), phase < 0 ? "practice.wave" : "practice.phase",
                       {"number", .number = (phase < 0 ? step : phase) + 1}));
    if (step <= place->reached && phase >= 0) {
        draw_phase_best(scene, list, place, step, cut_bottom(&box, 34, 0));
    }
    draw_caption(list, cut_bottom(&box, 38, 0), (TextStyle){18, defs->theme.text, ALIGN_CENTRE},
                 step <= place->reached ? step_title(ui_strings(scene->ui), place->stage, step).text
                                        : "");
    if (cover) {
        draw_look_in(
            list, cover,
            box_centred(box, box.width, int_min(box.height, fixed_whole(cover->size.y) * 3 / 2)),
            FIXED_ONE);
    }
}

/* Under the cards, a mark for each step of the stage. */
static void draw_track(const PracticeScene *scene, DrawList *list, const Place *place, Box box)
{
    const ThemeDef *theme = ui_theme(scene->ui);
    int count = stage_step_count(place->stage);

    for (int step = 0; step < count; step++) {
        Colour colour = step < place->stage->waves.count ? theme->accent : theme->enemy;
        draw_box(
            list, box_column(box, step, count, count < 64 ? 3 : 0), 0,
            step == scene->step
                ? theme->text
                : colour_fade(colour, step <= place->reached ? FIXED_ONE * 3 / 5 : FIXED_ONE / 6));
    }
}

static void practice_draw(void *self, DrawList *list, Fixed blend, const Menu *menu)
{
    PracticeScene *scene = self;
    const ThemeDef *theme = ui_theme(scene->ui);
    PracticeBoxes boxes = practice_boxes(menu->picture);
    Chosen chosen = settle(scene);

    if (!draw_page_sky(scene->ui, list, menu) || !chosen.place.mode) {
        return;
    }
    const Row *steps = &menu->rows[STEP_ROW];

    for (int i = 0; i < steps->tab_count; i++) {
        Box card = page_tab_box(steps, i);
        bool on = steps->first_tab + i == scene->step;

        draw_panel(list, theme, card, on && menu->chosen == STEP_ROW);
        draw_step(scene, list, &chosen.place, steps->first_tab + i, card);
        draw_outline(list, card, 2, on ? theme->accent : 0);
    }
    draw_track(scene, list, &chosen.place, boxes.track);
    if (scene->step <= chosen.place.reached) {
        draw_game_preview(scene->ui, 0, list, blend, boxes.preview,
                          share_of(boxes.preview.height, FIELD_HEIGHT));
        draw_panel_edge(list, theme, boxes.preview, false);
    } else {
        draw_panel(list, theme, boxes.preview, false);
        draw_look_in(list, &ui_defs(scene->ui)->awards.lock, box_centred(boxes.preview, 96, 96),
                     FIXED_ONE);
    }
}

const SceneClass PRACTICE_SCENE = {practice_build, .open = practice_open, .tick = practice_tick,
                                   .draw = practice_draw};
