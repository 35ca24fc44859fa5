#include "ui/scenes/how_to_play.h"

#include "game/warp.h"
#include "run/actions.h"
#include "ui/player_view.h"
#include "ui/scenes/common.h"

enum { KEY_HEIGHT = 32, OTHER_KEYS = 3, SHOWN_HEIGHT = 440 };

typedef struct {
    Box ideas, scenes, keys, training;
    int tabs, on_show; /* How many ideas have a tab, and a scene. */
} HowToPlayBoxes;

/* From the pause menu it would end the run. */
static bool offers_training(const HowToPlayScene *scene)
{
    return !scene->session->run && mode_of_kind(ui_defs(scene->ui), MODE_TRAINING);
}

static HowToPlayBoxes how_to_play_boxes(const HowToPlayScene *scene)
{
    PageBoxes page = page_boxes(scene->ui->picture);
    HowToPlayBoxes boxes = {.scenes = page.body,
                            .tabs = page.tall ? 3 : 2 * PREVIEW_COUNT,
                            .on_show = page.tall ? 1 : PREVIEW_COUNT};

    boxes.ideas = cut_top(&boxes.scenes, PAGE_ROW, PAGE_GAP);
    boxes.keys = cut_bottom(&boxes.scenes, page.tall ? OTHER_KEYS * 36 + 8 : PAGE_ROW, PAGE_GAP);
    if (offers_training(scene)) {
        boxes.training = cut_right(&boxes.keys, page.tall ? 150 : 240, PAGE_GAP);
    }
    return boxes;
}

static int first_on_show(const HowToPlayScene *scene)
{
    return scene->idea - scene->idea % how_to_play_boxes(scene).on_show;
}

static void train(void *self, int unused)
{
    HowToPlayScene *scene = self;

    (void)unused;
    start_training(scene->ui, scene->session);
}

static void how_to_play_build(void *self, Menu *menu)
{
    HowToPlayScene *scene = self;
    ModeList ideas = modes_of_kind(ui_defs(scene->ui), MODE_HELP);
    HowToPlayBoxes boxes = how_to_play_boxes(scene);

    page_begin(menu, "help.title");
    scene->idea = int_clamp(scene->idea, 0, int_max(ideas.count - 1, 0));
    if (ideas.count > 0) {
        Row *row = menu_choice(menu, "help.idea", &scene->idea, 0, ideas.count - 1, "");

        page_tabs(row, ROW_TABS, boxes.tabs, boxes.ideas);
        for (int i = 0; i < row->tab_count; i++) {
            row->tabs[i] = tr_data(menu->strings, ideas.items[row->first_tab + i]->title);
        }
        menu->confirm = menu->chosen == 0 ? "help.next" : menu->confirm;
    }
    if (offers_training(scene)) {
        page_place(menu_action(menu, "menu.training", train, 0), ROW_BUTTON, boxes.training);
    }
    page_back(menu);
}

static void how_to_play_tick(void *self)
{
    HowToPlayScene *scene = self;
    ModeList ideas = modes_of_kind(ui_defs(scene->ui), MODE_HELP);

    int count = int_min(how_to_play_boxes(scene).on_show, ideas.count - first_on_show(scene));

    for (int i = 0; i < count; i++) {
        RunRequest request = request_of_mode(ideas.items[first_on_show(scene) + i]);
        preview_tick(&scene->ui->previews[i], scene->ui->content, &request, PREVIEW_SECONDS);
    }
}

static bool is_ever_held(const ModeDef *idea, Hint hint)
{
    for (int i = 0; i < idea->moves.count; i++) {
        if (hint_is_held(hint, move_input(&idea->moves.items[i]))) {
            return true;
        }
    }
    return false;
}

static void draw_keys_in_use(const View *view, DrawList *list, const ModeDef *idea, Box box)
{
    for (Hint hint = 0; hint < HINT_COUNT; hint++) {
        if (is_ever_held(idea, hint)) {
            draw_keycap(
                list, &view->game->defs->theme,
                cut_left(&box, int_min(keycap_width(view->hints[hint], KEY_HEIGHT), box.width), 8),
                view->hints[hint], hint_is_held(hint, view->game->play.players[0].input));
        }
    }
}

/* What the HUD would show of the drive. */
static void draw_drive(const View *view, DrawList *list, Box box)
{
    const Game *game = view->game;
    const ThemeDef *theme = &game->defs->theme;

    draw_label(list, cut_top(&box, 24, 2), (TextStyle){22, theme->text},
               TR_WITH(view->strings, game->play.overdrive > 0 ? "hud.overdrive" : "hud.warp",
                       {"level", .number = game->play.warp}));
    draw_bar(list, cut_top(&box, 6, 0), warp_fullness(game), theme->warp);
}

static void draw_idea(const Ui *ui, int place, DrawList *list, Fixed blend, const ModeDef *idea,
                      Box box)
{
    const ThemeDef *theme = ui_theme(ui);
    View view = player_view(ui, preview_game(&ui->previews[place], ui->content));
    Box words = box_inset(cut_bottom(&box, box.width > 400 ? 146 : 166, 0), PAGE_PADDING, 8);

    draw_game_preview(ui, place, list, blend, box, share_of(box.height, SHOWN_HEIGHT));
    Box keys = cut_top(&words, KEY_HEIGHT, 2);
    if (view.game) {
        draw_keys_in_use(&view, list, idea, keys);
        if (is_ever_held(idea, HINT_WARP) || is_ever_held(idea, HINT_DROP)) {
            draw_drive(&view, list, (Box){words.x, box.y + box.height - 48, 130});
        }
    }
    draw_label(list, cut_top(&words, 34, 0), (TextStyle){26, theme->accent},
               tr_data(view.strings, idea->title));
    draw_paragraph(list, &words, (TextStyle){17, theme->text, .lines = 4}, 0,
                   view_fill_keys(&view, tr_data(view.strings, idea->help)).text);
}

static void draw_other_keys(const Ui *ui, DrawList *list, Box box)
{
    Device device = ui->controls.last_device;
    Text pause = describe_action(ui, 0, device, ACTION_PAUSE, 1);
    Text rewind = describe_action(ui, 0, device, ACTION_REWIND, 1);
    const char *items[OTHER_KEYS][2] = {
        {pause.text, "action.pause"}, {rewind.text, "help.rewind"}, {"F1", "help.overlay"}};

    for (int i = 0; i < OTHER_KEYS; i++) {
        Box item = box.height > PAGE_ROW ? box_row(box_inset(box, 0, 4), i, OTHER_KEYS, 0)
                                         : box_column(box, i, OTHER_KEYS, PAGE_GAP);
        int width = keycap_width(items[i][0], KEY_HEIGHT);

        draw_keycap(list, ui_theme(ui), box_centred(cut_left(&item, width, 10), width, KEY_HEIGHT),
                    items[i][0], false);
        draw_caption(list, item, (TextStyle){17, ui_theme(ui)->text},
                     tr(ui_strings(ui), items[i][1]));
    }
}

static void how_to_play_draw(void *self, DrawList *list, Fixed blend, const Menu *menu)
{
    const HowToPlayScene *scene = self;
    const ThemeDef *theme = ui_theme(scene->ui);
    ModeList ideas = modes_of_kind(ui_defs(scene->ui), MODE_HELP);
    HowToPlayBoxes boxes = how_to_play_boxes(scene);
    int first = first_on_show(scene);

    if (!draw_page_sky(scene->ui, list, menu)) {
        return;
    }
    for (int i = 0; i < int_min(boxes.on_show, ideas.count - first); i++) {
        Box box = box_column(boxes.scenes, i, boxes.on_show, PAGE_GAP);

        draw_panel(list, theme, box, false);
        draw_idea(scene->ui, i, list, blend, ideas.items[first + i], box);
        draw_panel_edge(list, theme, box, first + i == scene->idea);
    }
    draw_panel(list, theme, boxes.keys, false);
    draw_other_keys(scene->ui, list, box_inset(boxes.keys, PAGE_GAP, 0));
}

const SceneClass HOW_TO_PLAY_SCENE = {how_to_play_build, .tick = how_to_play_tick,
                                      .draw = how_to_play_draw};
