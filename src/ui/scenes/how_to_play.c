#include "ui/scenes/how_to_play.h"

#include "game/warp.h"
#include "run/actions.h"
#include "ui/player_view.h"
#include "ui/scenes/common.h"

enum { KEY_HEIGHT = 32, IDEA_TABS = 2 * PREVIEW_COUNT };

typedef struct {
    Box ideas, scenes, keys, training;
} HowToPlayBoxes;

static HowToPlayBoxes how_to_play_boxes(void)
{
    HowToPlayBoxes boxes = {.scenes = page_boxes().body};

    boxes.ideas = cut_top(&boxes.scenes, PAGE_ROW, PAGE_GAP);
    boxes.keys = cut_bottom(&boxes.scenes, PAGE_ROW, PAGE_GAP);
    boxes.training = cut_right(&boxes.keys, 240, PAGE_GAP);
    return boxes;
}

static int first_on_show(const HowToPlayScene *scene)
{
    return scene->idea - scene->idea % PREVIEW_COUNT;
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
    HowToPlayBoxes boxes = how_to_play_boxes();

    page_begin(menu, "help.title");
    scene->idea = int_clamp(scene->idea, 0, int_max(ideas.count - 1, 0));
    if (ideas.count > 0) {
        Row *row = menu_choice(menu, "help.idea", &scene->idea, 0, ideas.count - 1, "");

        page_tabs(row, ROW_TABS, IDEA_TABS, boxes.ideas);
        for (int i = 0; i < row->tab_count; i++) {
            row->tabs[i] = ideas.items[row->first_tab + i]->title;
        }
        menu->confirm = menu->chosen == 0 ? "help.next" : menu->confirm;
    }
    /* From the pause menu it would end the run. */
    if (!scene->session->run && mode_of_kind(ui_defs(scene->ui), MODE_TRAINING)) {
        page_place(menu_action(menu, "menu.training", train, 0), ROW_BUTTON, boxes.training);
    }
    page_back(menu);
}

static void how_to_play_tick(void *self)
{
    HowToPlayScene *scene = self;
    ModeList ideas = modes_of_kind(ui_defs(scene->ui), MODE_HELP);

    for (int i = 0; i < int_min(PREVIEW_COUNT, ideas.count - first_on_show(scene)); i++) {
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
    Box words = box_inset(cut_bottom(&box, 150, 0), PAGE_PADDING, 8);

    draw_game_preview(ui, place, list, blend, box, share_of(box.height, 440));
    Box keys = cut_top(&words, KEY_HEIGHT, 2);
    if (view.game) {
        draw_keys_in_use(&view, list, idea, keys);
        if (is_ever_held(idea, HINT_WARP) || is_ever_held(idea, HINT_DROP)) {
            draw_drive(&view, list, (Box){words.x, box.y + box.height - 48, 110});
        }
    }
    draw_label(list, cut_top(&words, 34, 0), (TextStyle){26, theme->accent}, idea->title);
    draw_label(list, words, (TextStyle){17, theme->text, .lines = 3},
               view_fill_keys(&view, idea->help).text);
}

static void draw_other_keys(const Ui *ui, DrawList *list, Box box)
{
    Device device = ui->controls.last_device;
    BindingText pause = describe_action(ui, 0, device, ACTION_PAUSE, 1);
    BindingText rewind = describe_action(ui, 0, device, ACTION_REWIND, 1);
    const char *items[][2] = {
        {pause.text, "action.pause"}, {rewind.text, "help.rewind"}, {"F1", "help.overlay"}};

    for (int i = 0; i < COUNT_OF(items); i++) {
        Box item =
            box_column(box_centred(box, box.width, KEY_HEIGHT), i, COUNT_OF(items), PAGE_GAP);

        draw_keycap(list, ui_theme(ui), cut_left(&item, keycap_width(items[i][0], KEY_HEIGHT), 10),
                    items[i][0], false);
        draw_label(list, item, (TextStyle){17, ui_theme(ui)->text},
                   tr(ui_strings(ui), items[i][1]));
    }
}

static void how_to_play_draw(void *self, DrawList *list, Fixed blend, const Menu *menu)
{
    const HowToPlayScene *scene = self;
    const ThemeDef *theme = ui_theme(scene->ui);
    ModeList ideas = modes_of_kind(ui_defs(scene->ui), MODE_HELP);
    HowToPlayBoxes boxes = how_to_play_boxes();
    int first = first_on_show(scene);

    draw_page_sky(scene->ui, list, menu);
    for (int i = 0; i < int_min(PREVIEW_COUNT, ideas.count - first); i++) {
        Box box = box_column(boxes.scenes, i, PREVIEW_COUNT, PAGE_GAP);

        draw_panel(list, theme, box, false);
        draw_idea(scene->ui, i, list, blend, ideas.items[first + i], box);
        draw_panel_edge(list, theme, box, first + i == scene->idea);
    }
    draw_panel(list, theme, boxes.keys, false);
    draw_other_keys(scene->ui, list, box_inset(boxes.keys, PAGE_GAP, 0));
}

const SceneClass HOW_TO_PLAY_SCENE = {how_to_play_build, .tick = how_to_play_tick,
                                      .draw = how_to_play_draw};
