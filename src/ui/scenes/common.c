#include "ui/scenes/common.h"

#include "game/draw/colour.h"
#include "game/mission.h"
#include "ui/player_view.h"

void show_run(Ui *ui, const Session *session)
{
    ui_open(ui, session->run ? SCENE_PLAY : SCENE_TITLE);
}

void start_run(Ui *ui, Session *session, RunRequest request)
{
    session_begin(session, request, session->launch->autopilot, &ui->problems);
    show_run(ui, session);
}

void start_mode(Ui *ui, Session *session, const ModeDef *mode)
{
    start_run(ui, session, session_request(session, mode->name));
}

void start_training(Ui *ui, Session *session)
{
    const ModeDef *training = mode_of_kind(ui_defs(ui), MODE_TRAINING);

    if (training) {
        session->profile->settings.training_offered = true;
        start_mode(ui, session, training);
    }
}

/* Only the practice page sets a run's lives. */
static SceneId run_menu(const Session *session)
{
    return is_mission(session->run->game) ? SCENE_MISSIONS
           : session->request.lives > 0   ? SCENE_PRACTICE
                                          : SCENE_HANGAR;
}

const char *run_menu_key(const Session *session)
{
    return run_menu(session) == SCENE_MISSIONS   ? "title.missions"
           : run_menu(session) == SCENE_PRACTICE ? "title.practice"
                                                 : "menu.hangar";
}

void show_run_menu(Ui *ui, const Session *session)
{
    SceneId page = run_menu(session);

    ui_open(ui, SCENE_TITLE);
    ui_open(ui, page);
}

bool retry_on_key(Ui *ui, Session *session, Event event, bool press)
{
    bool asked = press && (is_key(event, KEY_R) || is_pad(event, PAD_Y)) &&
                 controls_intent(&ui->controls, event) == INTENT_NONE;

    if (asked) {
        session_retry(session);
        show_run(ui, session);
    }
    return asked;
}

bool is_fire_key(const Ui *ui, Event event)
{
    return event.type == EVENT_KEY && controls_is_action(&ui->controls, event, ACTION_FIRE) &&
           !is_key(event, KEY_ENTER);
}

bool show_replay(Ui *ui, Viewer *viewer, const char *path, Problems *problems)
{
    bool watching = viewer->replay != NULL;

    if (!viewer_open(viewer, path, problems)) {
        return false;
    }
    if (ui_top_hooks(ui)->flying) {
        ui_open(ui, SCENE_PAUSE);
    }
    if (!watching) {
        ui_open(ui, SCENE_WATCH);
    }
    ui->cues.count = 0; /* The replay numbers its sounds in its own way. */
    return true;
}

void show_saved_replay(Ui *ui, Viewer *viewer, const Profile *profile, const char *name)
{
    Arena scratch = {0};

    if (profile->folder) {
        show_replay(ui, viewer, replay_folder_path(&scratch, profile->folder, name), &ui->problems);
    }
    arena_free(&scratch);
}

Row *page_difficulty(Menu *menu, int32_t *difficulty, RowStyle style, Box box)
{
    Row *row = menu_choice(menu, "menu.difficulty", difficulty, 0, DIFFICULTY_COUNT - 1, "");

    for (int i = 0; i < DIFFICULTY_COUNT; i++) {
        row->tabs[i] = tr(menu->strings, difficulty_key(i));
    }
    return page_tabs(row, style, DIFFICULTY_COUNT, box);
}

Row *page_players(Menu *menu, int32_t *players, RowStyle style, Box box)
{
    Row *row = menu_choice(menu, "menu.players", players, 1, PLAYER_MAX, "");

    row->tabs[0] = tr(menu->strings, "menu.one_player");
    row->tabs[1] = tr(menu->strings, "menu.two_players");
    return page_tabs(row, style, PLAYER_MAX, box);
}

Box wide_backdrop_box(Box picture)
{
    return box_centred(picture, picture.height * PICTURE_WIDTH / PICTURE_HEIGHT, picture.height);
}

bool draw_page_sky(const Ui *ui, DrawList *list, const Menu *menu)
{
    const ThemeDef *theme = ui_theme(ui);
    Box floor = ui->picture;

    draw_box(list, wide_backdrop_box(ui->picture), theme->title_sky,
             colour_mix(COLOUR_WHITE, theme->shade, FIXED_ONE / 4));
    cut_top(&floor, page_boxes(ui->picture).footer.y - 2, 0);
    draw_box(list, floor, 0,
             menu->width == MENU_PAGE ? colour_fade(theme->shade, FIXED_ONE * 2 / 3) : 0);
    return menu->width == MENU_PAGE;
}

void draw_game_preview(const Ui *ui, int index, DrawList *list, Fixed blend, Box box, Fixed scale)
{
    const Game *game = preview_game(&ui->previews[index], ui->content);

    if (game) {
        preview_draw(&ui->previews[index], player_view(ui, game), list, blend, box, scale);
    } else {
        draw_box(list, box, 0, ui_theme(ui)->shade);
    }
}
