#include "ui/scenes/hangar.h"

#include <string.h>

#include "engine/keys.h"
#include "game/draw/magazine.h"
#include "io/text.h"
#include "ui/player_view.h"
#include "ui/scenes/common.h"

enum {
    SEED_CHOICES = 99999,
    MODE_TABS = 5,
    SHIP_ROW = 1,
    STANDING_HEIGHT = 22,
    MOST_STANDINGS = 5
};

typedef struct {
    Box modes, bays, difficulty, players, seed, training, launch;
    Box mode_card, title, help, standings;
} HangarBoxes;

/* The mode's card is a band under its tab, which names it. */
static void cut_tall_hangar(HangarBoxes *boxes, bool seeded)
{
    boxes->mode_card = cut_top(&boxes->bays, int_max(boxes->bays.height / 6, 126), PAGE_GAP);
    boxes->training = cut_bottom(&boxes->bays, 64, PAGE_GAP);
    boxes->launch = cut_right(&boxes->training, 190, PAGE_GAP);
    boxes->seed = seeded ? cut_bottom(&boxes->bays, PAGE_ROW, PAGE_GAP / 2) : (Box){0};
    boxes->help = box_inset(boxes->mode_card, PAGE_GAP, 8);
    boxes->standings = cut_right(&boxes->help, 260, PAGE_PADDING);
}

static void cut_wide_hangar(HangarBoxes *boxes, bool seeded)
{
    boxes->mode_card = cut_right(&boxes->bays, 310, 2 * PAGE_GAP);
    boxes->launch = cut_bottom(&boxes->mode_card, 2 * PAGE_ROW + PAGE_GAP / 2, PAGE_GAP);
    boxes->training = cut_bottom(&boxes->mode_card, 56, PAGE_GAP);
    boxes->standings = box_inset(boxes->mode_card, PAGE_GAP / 2, PAGE_GAP / 2);
    boxes->seed = cut_bottom(&boxes->standings, seeded ? PAGE_ROW - 6 : 0, 0);
    boxes->standings = box_inset(boxes->standings, PAGE_PADDING - PAGE_GAP / 2, PAGE_GAP / 2);
    boxes->title = cut_top(&boxes->standings, 34, 2);
    boxes->help = cut_top(&boxes->standings, 84, 4);
}

static HangarBoxes hangar_boxes(Box picture, bool seeded)
{
    PageBoxes page = page_boxes(picture);
    HangarBoxes boxes = {.bays = page.body};

    boxes.modes = cut_top(&boxes.bays, PAGE_ROW, page.tall ? PAGE_GAP / 2 : PAGE_GAP);
    (page.tall ? cut_tall_hangar : cut_wide_hangar)(&boxes, seeded);
    boxes.players = cut_bottom(&boxes.bays, PAGE_ROW, PAGE_GAP / 2);
    boxes.difficulty = cut_bottom(&boxes.bays, PAGE_ROW, PAGE_GAP);
    return boxes;
}

/* NULL if the data has no mode to run. */
static const ModeDef *chosen_mode(const HangarScene *scene)
{
    ModeList modes = modes_of_kind(ui_defs(scene->ui), MODE_RUN);

    return modes.items[int_clamp(scene->choice.mode, 0, int_max(modes.count - 1, 0))];
}

static bool takes_seed(const ModeDef *mode)
{
    return mode->shuffle > 0 && !mode->daily;
}

static void show_table(HangarScene *scene)
{
    const ModeDef *mode = chosen_mode(scene);

    if (mode) {
        ScoreTable table = session_table(scene->session, mode->name);
        table.difficulty = scene->choice.difficulty;
        table.players = scene->choice.players;
        rivals_choose(&scene->session->rivals, scene->ui->content, &table);
    }
}

/* A mode's own ship comes up with it, and is no choice of the player's. */
static void offer_modes_ship(HangarScene *scene)
{
    const ModeDef *mode = chosen_mode(scene);

    if (mode && mode->start.ship) {
        scene->choice.ship = scene->saved.ship =
            ship_place(ui_defs(scene->ui), mode->start.ship->name);
    }
}

/* Only what the player has changed is saved, and so never a flag of the command line. */
static void hangar_changed(void *self)
{
    HangarScene *scene = self;
    const HangarChoice *choice = &scene->choice;
    Settings *settings = &scene->session->profile->settings;

    if (choice->mode != scene->saved.mode) {
        /* The first is saved as no choice, so that a mod which puts its own mode first gets it. */
        text_copy(settings->mode, NAME_SIZE, choice->mode > 0 ? chosen_mode(scene)->name : "");
        offer_modes_ship(scene);
    }
    if (choice->ship != scene->saved.ship) {
        text_copy(settings->ship, NAME_SIZE,
                  ships_in_order(ui_defs(scene->ui)).items[choice->ship]->name);
    }
    if (choice->difficulty != scene->saved.difficulty) {
        settings->difficulty = choice->difficulty;
    }
    if (choice->players != scene->saved.players) {
        settings->players = choice->players;
    }
    if (memcmp(choice, &scene->saved, sizeof *choice) != 0) {
        scene->saved = *choice;
        profile_save_settings(scene->session->profile, &scene->ui->problems);
        show_table(scene);
    }
}

static void find_choices(HangarScene *scene)
{
    const Launch *launch = scene->session->launch;
    const Settings *settings = scene->ui->settings;
    const Defs *defs = ui_defs(scene->ui);
    ModeList modes = modes_of_kind(defs, MODE_RUN);
    bool flags = !scene->visited;

    scene->choice = scene->saved = (HangarChoice){
        mode_place(&modes, settings->mode, 0),
        ship_place(defs, flags && launch->request.ship[0] ? launch->request.ship : settings->ship),
        flags && launch->difficulty_given ? launch->request.difficulty : settings->difficulty,
        flags && launch->request.players > 1 ? launch->request.players : settings->players};
    scene->version = scene->ui->content->version;
    offer_modes_ship(scene);
    show_table(scene);
}

static void hangar_open(void *self)
{
    HangarScene *scene = self;

    find_choices(scene);
    ui_put_cursor(scene->ui, SHIP_ROW);
}

static void launch(void *self, int unused)
{
    HangarScene *scene = self;
    const ModeDef *mode = chosen_mode(scene);
    const ShipType *ship = ships_in_order(ui_defs(scene->ui)).items[scene->choice.ship];
    RunRequest request = session_request(scene->session, mode->name);

    (void)unused;
    request.difficulty = scene->choice.difficulty;
    request.players = scene->choice.players;
    request.seed = scene->seed > 0 && takes_seed(mode) ? scene->seed : request.seed;
    text_copy(request.ship, sizeof request.ship, ship && !mode->one_ship ? ship->name : "");
    scene->session->profile->settings.training_offered = true;
    scene->visited = true;
    start_run(scene->ui, scene->session, request);
}

static void train(void *self, int unused)
{
    HangarScene *scene = self;

    (void)unused;
    start_training(scene->ui, scene->session);
}

static void add_ships(HangarScene *scene, Menu *menu, const ModeDef *mode, Box box)
{
    const Defs *defs = ui_defs(scene->ui);
    ShipList ships = ships_in_order(defs);

    if (ships.count == 0 || mode->one_ship) {
        page_place(menu_action(menu, "hangar.ship", launch, 0), ROW_BARE, (Box){0})->help =
            tr(menu->strings, "hangar.one_ship");
        return;
    }
    Row *row = menu_choice(menu, "hangar.ship", &scene->choice.ship, 0, ships.count - 1, "");

    page_tabs(row, ROW_BARE, PREVIEW_COUNT, box)->help =
        tr_data(menu->strings, ships.items[scene->choice.ship]->about);
}

static void add_training(const HangarScene *scene, Menu *menu, Box box)
{
    Row *row = page_place(menu_action(menu, "menu.training", train, 0), ROW_BUTTON, box);

    if (!scene->ui->settings->training_offered) {
        row->alarm = true;
        row_set_value(row, ui_prompt(scene->ui, "hangar.new_keys", "hangar.new_pad").text);
    }
}

static void hangar_build(void *self, Menu *menu)
{
    static const char *const ABOUT[] = {"hangar.easy", "hangar.normal", "hangar.hard"};
    HangarScene *scene = self;
    ModeList modes = modes_of_kind(ui_defs(scene->ui), MODE_RUN);

    if (scene->version != scene->ui->content->version) {
        find_choices(scene);
    }
    const ModeDef *mode = chosen_mode(scene);

    page_begin(menu, "hangar.title");
    if (mode) {
        HangarBoxes boxes = hangar_boxes(menu->picture, takes_seed(mode));
        Row *row = menu_choice(menu, "menu.mode", &scene->choice.mode, 0, modes.count - 1, "");

        page_tabs(row, ROW_TABS, MODE_TABS, boxes.modes);
        for (int i = 0; i < row->tab_count; i++) {
            row->tabs[i] = tr_data(menu->strings, modes.items[row->first_tab + i]->title);
        }
        add_ships(scene, menu, mode, boxes.bays);
        page_difficulty(menu, &scene->choice.difficulty, ROW_LINE, boxes.difficulty)->help =
            tr(menu->strings, ABOUT[scene->choice.difficulty]);
        page_players(menu, &scene->choice.players, ROW_LINE, boxes.players)->help =
            tr(menu->strings, "hangar.about_players");
        if (takes_seed(mode)) {
            page_place(menu_choice(menu, "hangar.seed", &scene->seed, 0, SEED_CHOICES,
                                   TR_WITH(menu->strings,
                                           scene->seed > 0 ? "format.number" : "hangar.random_seed",
                                           {"number", .number = scene->seed})),
                       ROW_LINE, boxes.seed);
        }
        page_confirm(menu, "hangar.go", launch);
        if (mode_of_kind(ui_defs(scene->ui), MODE_TRAINING)) {
            add_training(scene, menu, boxes.training);
        }
        page_place(menu_action(menu, "hangar.launch", launch, 0), ROW_BUTTON, boxes.launch)->main =
            true;
    }
    page_back(menu);
}

/* The digits in the keyboard's top row type the seed. T and Y are the training flight's. */
static bool hangar_event(void *self, Event event, bool press)
{
    HangarScene *scene = self;
    int32_t *seed = &scene->seed;
    bool bound = controls_intent(&scene->ui->controls, event) != INTENT_NONE;

    if (!press || bound) {
        return false;
    }
    if (event.type == EVENT_KEY && event.code >= KEY_1 && event.code <= KEY_0) {
        *seed = (*seed * 10 + (event.code - KEY_1 + 1) % 10) % (SEED_CHOICES + 1);
    } else if (is_key(event, KEY_BACKSPACE)) {
        *seed /= 10;
    } else if (is_key(event, KEY_T) || is_pad(event, PAD_Y)) {
        start_training(scene->ui, scene->session);
    } else {
        return false;
    }
    return true;
}

static void hangar_tick(void *self)
{
    HangarScene *scene = self;
    const Defs *defs = ui_defs(scene->ui);
    const ModeDef *bay = mode_of_kind(defs, MODE_HANGAR);
    ShipList ships = ships_in_order(defs);
    int first = scene->choice.ship - scene->choice.ship % PREVIEW_COUNT;

    for (int i = 0; bay && i < int_min(PREVIEW_COUNT, ships.count - first); i++) {
        RunRequest request = request_of_mode(bay);

        text_copy(request.ship, sizeof request.ship, ships.items[first + i]->name);
        preview_tick(&scene->ui->previews[i], scene->ui->content, &request, PREVIEW_SECONDS);
    }
    if (scene->version == scene->ui->content->version) {
        rivals_work(&scene->session->rivals, scene->ui->content);
    }
}

enum { TRAIT_COUNT = 3, NARROW_CARD_REST = 80 /* Its rounds and traits. */ };

static Fixed trait_of(const ShipType *ship, int trait)
{
    return (const Fixed[TRAIT_COUNT]){ship->ship.speed, ship->torpedo.power,
                                      ship->recall.reach}[trait];
}

/* Each bar is against the best of all the ships. */
static void draw_traits(const Ui *ui, DrawList *list, const ShipType *ship, Box box)
{
    static const char *const KEYS[TRAIT_COUNT] = {"hangar.speed", "hangar.power", "hangar.reach"};
    const Defs *defs = ui_defs(ui);

    for (int trait = 0; trait < TRAIT_COUNT; trait++) {
        Box row = box_row(box, trait, TRAIT_COUNT, 0);
        Fixed most = 0;

        for (int i = 0; i < defs->ships.count; i++) {
            most = int_max(most, trait_of(&defs->ships.items[i], trait));
        }
        draw_label(list, cut_left(&row, row.width * 9 / 20, 6), (TextStyle){14, defs->theme.dim},
                   tr(ui_strings(ui), KEYS[trait]));
        draw_bar(list, box_centred(row, row.width, 6), share_of(trait_of(ship, trait), most),
                 defs->theme.accent);
    }
}

/* A narrow card has its parts one under another, and the ship's picture only if there is room. */
static void draw_ship_card(const Ui *ui, DrawList *list, const ShipType *ship, Box box)
{
    const Defs *defs = ui_defs(ui);
    bool narrow = box.width < 200;
    int pairs = int_min(ship_pairs(defs, ship), SLOT_LIMIT);
    Box head = cut_top(&box, narrow ? 28 : 40, narrow ? 0 : 4);
    Box picture =
        narrow ? cut_top(&box, box.height - NARROW_CARD_REST, 0) : cut_left(&box, box.height, 10);
    Box rounds = narrow ? cut_top(&box, 26, 0) : cut_right(&head, head.width * 11 / 20, 0);
    int pitch = int_min(rounds.height * 3 / 4 + 2, rounds.width / int_max(pairs, 1));

    rounds = narrow ? box_centred(rounds, pitch * pairs, rounds.height) : rounds;
    for (int i = 0; i < pairs; i++) {
        draw_round_icon(list, ship->torpedo.warhead, box_middle(cut_right(&rounds, pitch, 0)),
                        fixed_ratio(pitch, 60), FIXED_ONE);
    }
    draw_label(list, head,
               (TextStyle){narrow ? 24 : 28, defs->theme.text, narrow ? ALIGN_CENTRE : ALIGN_LEFT},
               tr_data(ui_strings(ui), ship->title));
    if (picture.height >= 40) {
        draw_look_in(list, &ship->ship.look, picture, FIXED_ONE);
    }
    draw_traits(ui, list, ship, box_inset(box, 0, narrow ? 0 : 8));
}

/* It shows the part of the field that the ships fly in, and fills the box's height. */
static Fixed range_scale(Box range)
{
    return int_max(int_min(share_of(range.height, 440), share_of(range.width, 340)),
                   share_of(range.height, FIELD_HEIGHT));
}

static void draw_bays(const HangarScene *scene, DrawList *list, Fixed blend, const Menu *menu,
                      Box box)
{
    const Ui *ui = scene->ui;
    const ThemeDef *theme = ui_theme(ui);
    ShipList ships = ships_in_order(ui_defs(ui));
    bool fixed = chosen_mode(scene)->one_ship;
    bool tall = box_is_tall(ui->picture);
    int first = scene->choice.ship - scene->choice.ship % PREVIEW_COUNT;

    for (int i = 0; i < int_min(PREVIEW_COUNT, ships.count - first); i++) {
        const ShipType *ship = ships.items[first + i];
        Box bay = box_column(box, i, int_min(ships.count, PREVIEW_COUNT), PAGE_GAP);
        Box range = bay;
        Box card = cut_top(&range, tall ? int_clamp(bay.height - 230, 120, 250) : 140, 0);
        bool chosen = fixed ? ship == mode_ship(ui_defs(ui), chosen_mode(scene))
                            : first + i == scene->choice.ship;

        draw_panel(list, theme, bay, false);
        draw_ship_card(ui, list, ship, box_inset(card, tall ? 8 : PAGE_GAP, 6));
        draw_game_preview(ui, i, list, blend, range, range_scale(range));
        if (!chosen) {
            draw_box(list, bay, 0,
                     colour_fade(theme->shade, fixed ? FIXED_ONE * 5 / 6 : FIXED_ONE * 2 / 5));
        }
        draw_panel_edge(list, theme, bay, chosen && menu->chosen == SHIP_ROW);
        if (chosen) {
            draw_outline(list, bay, 2, theme->accent);
        }
    }
}

static void draw_standings(const HangarScene *scene, DrawList *list, Box box)
{
    const Strings *strings = ui_strings(scene->ui);
    const ThemeDef *theme = ui_theme(scene->ui);
    const Rivals *rivals = &scene->session->rivals;
    Standings standings =
        standings_of(&scene->session->profile->scoreboard.scores, rivals, &rivals->table, strings);

    draw_paragraph(list, &box, (TextStyle){15, theme->dim, .lines = 2}, 2,
                   tr(strings, rivals->flight.run ? "hangar.flying" : "hud.to_beat"));

    int places = int_min(box.height / STANDING_HEIGHT, MOST_STANDINGS);

    for (int i = 0; i < int_min(standings.count, places); i++) {
        const Standing *standing = &standings.items[i];
        Box row = box_row(box, i, places, 0);

        draw_label(list, cut_right(&row, row.width * 7 / 20, 6),
                   (TextStyle){18, theme->text, ALIGN_RIGHT},
                   score_text(strings, standing->points).text);
        draw_label(list, row, (TextStyle){17, standing->score ? theme->text : theme->warp},
                   standing->name);
    }
}

static void hangar_draw(void *self, DrawList *list, Fixed blend, const Menu *menu)
{
    const HangarScene *scene = self;
    const ThemeDef *theme = ui_theme(scene->ui);
    const ModeDef *mode = chosen_mode(scene);

    if (!draw_page_sky(scene->ui, list, menu) || !mode) {
        return;
    }
    HangarBoxes boxes = hangar_boxes(menu->picture, takes_seed(mode));

    draw_bays(scene, list, blend, menu, boxes.bays);
    draw_panel(list, theme, boxes.mode_card, false);
    if (boxes.title.width > 0) {
        draw_label(list, boxes.title, (TextStyle){28, theme->accent},
                   tr_data(menu->strings, mode->title));
    }
    draw_sentences(list, boxes.help, (TextStyle){17, theme->text},
                   tr_data(menu->strings, mode->help));
    draw_standings(scene, list, boxes.standings);
}

const SceneClass HANGAR_SCENE = {hangar_build,        hangar_event,        hangar_changed,
                                 .open = hangar_open, .tick = hangar_tick, .draw = hangar_draw};
