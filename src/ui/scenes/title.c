#include "ui/scenes/title.h"

#include "io/text.h"
#include "ui/scenes/common.h"

enum { STAGES_SHOWN = 3, SHOWING_WARP = 2 }; /* The later stages are left as a surprise. */

typedef struct {
    Box logo, field, panel, list, version;
} TitleBoxes;

/* The menu stands beside the field, or in a tall picture on a panel over its foot. */
static TitleBoxes title_boxes(Box picture)
{
    enum { PANEL_HEIGHT = 276 };
    Box rest = picture;
    TitleBoxes boxes = {.version = box_inset(picture, 14, 6)};

    boxes.version = cut_bottom(&boxes.version, 20, 0);
    if (box_is_tall(picture)) {
        boxes.logo = box_centred(cut_top(&rest, picture.height * 2 / 9, 0), 512, 192);
        boxes.field = rest;
        boxes.panel = cut_bottom(&rest, PANEL_HEIGHT, 0);
        boxes.list = box_inset(boxes.panel, 40, 10);
    } else {
        cut_right(&rest, 70, 0);
        boxes.field = cut_right(&rest, FIELD_WIDTH, 0);
        boxes.logo = box_centred(cut_top(&rest, 270, 6), 640, 240);
        boxes.list = box_centred(rest, 260, rest.height);
        boxes.list.height -= 4;
    }
    return boxes;
}

static void title_open(void *self)
{
    TitleScene *scene = self;

    session_end(scene->session);
    live_content_use_mode(scene->content, FIRST_MODE);
}

static void title_build(void *self, Menu *menu)
{
    const TitleScene *scene = self;

    menu_begin(menu, MENU_BARE, "title.name");
    menu->list = title_boxes(menu->picture).list;
    menu->columns = box_is_tall(menu->picture) ? 2 : 1;
    menu_link(menu, "title.play", SCENE_HANGAR);
    if (mode_of_kind(ui_defs(scene->ui), MODE_MISSION)) {
        menu_link(menu, "title.missions", SCENE_MISSIONS);
    }
    menu_link(menu, "title.practice", SCENE_PRACTICE);
    menu_link(menu, "menu.how_to_play", SCENE_HELP);
    menu_link(menu, "title.scores", SCENE_SCORES);
    menu_link(menu, "title.replays", SCENE_REPLAYS);
    menu_link(menu, "title.mods", SCENE_MODS);
    menu_link(menu, "menu.options", SCENE_OPTIONS);
    menu_link(menu, "title.credits", SCENE_CREDITS);
    menu_close(menu, "title.quit");
}

/* Of the ways to go back, only Esc leads out of the program: the others are also used in play. */
static bool title_event(void *self, Event event, bool press)
{
    const TitleScene *scene = self;

    return press && controls_intent(&scene->ui->controls, event) == INTENT_BACK &&
           !is_key(event, KEY_ESCAPE);
}

/* Back goes to Quit first, and then quits. */
static void title_back(void *self)
{
    TitleScene *scene = self;
    Cursor *cursor = ui_build_menu(scene->ui);
    int last = scene->ui->menu.count - 1;

    if (cursor->row == last) {
        ui_quit(scene->ui);
    }
    cursor->row = last;
}

/* The first wave with a mid-boss, or else the first of all. */
static int liveliest_wave(const StageDef *stage)
{
    for (int step = 0; step < stage->waves.count; step++) {
        const WaveDef *wave = &stage->waves.items[step];
        for (int i = 0; i < wave->spawns.count; i++) {
            if (wave->spawns.items[i].mid_boss) {
                return step;
            }
        }
    }
    return 0;
}

static void title_tick(void *self)
{
    TitleScene *scene = self;
    const ModeDef *mode = mode_of_kind(ui_defs(scene->ui), MODE_RUN);

    if (mode) {
        RunRequest request = request_of_mode(mode);
        int number = scene->showings % int_min(mode->stages.count, STAGES_SHOWN);
        const StageDef *stage = mode_stage(mode, number);

        request.stage = number + 1;
        request.warp = SHOWING_WARP;
        request.seed += scene->showings;
        text_copy(request.wave, sizeof request.wave, stage_step_name(stage, liveliest_wave(stage)));
        scene->showings +=
            preview_tick(&scene->ui->previews[0], scene->content, &request, PREVIEW_SECONDS);
    }
}

/* A frame of light, which fades into the sky. */
static void draw_field_edges(const ThemeDef *theme, DrawList *list, Box field)
{
    enum { BANDS = 5, BAND = 3 };

    for (int i = 0; i < BANDS; i++) {
        Box outside = box_inset(field, -BAND * i - 2, -BAND * i - 2);
        Colour colour =
            colour_fade(theme->accent, i == 0 ? FIXED_ONE : FIXED_ONE / (3 * i * i + 1));

        draw_outline(list, outside, i == 0 ? 2 : BAND, colour);
    }
}

static void title_draw(void *self, DrawList *list, Fixed blend, const Menu *menu)
{
    TitleScene *scene = self;
    const ThemeDef *theme = ui_theme(scene->ui);
    TitleBoxes boxes = title_boxes(menu->picture);

    draw_box(list, wide_backdrop_box(menu->picture), theme->title_sky, COLOUR_WHITE);
    if (menu->width == MENU_BARE) {
        draw_game_preview(scene->ui, 0, list, blend, boxes.field,
                          fixed_ratio(int_max(boxes.field.height, FIELD_HEIGHT), FIELD_HEIGHT));
        draw_field_edges(theme, list, boxes.field);
        draw_box(list, boxes.logo, theme->logo, COLOUR_WHITE);
        if (boxes.panel.width > 0) {
            draw_box(list, boxes.panel, 0, colour_fade(theme->shade, FIXED_ONE * 4 / 5));
            draw_field_edges(theme, list, boxes.panel);
        }
        draw_label(list, boxes.version, (TextStyle){14, theme->dim}, WARPMAG_VERSION);
    }
}

const SceneClass TITLE_SCENE = {title_build,        title_event,        .back = title_back,
                                .open = title_open, .tick = title_tick, .draw = title_draw,
                                .root = true};
