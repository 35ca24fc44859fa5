#include "ui/scenes/common.h"

#include "game/draw/view.h"

enum { STREAKS = 90, STREAK_MS = 5200 };

void show_run(Ui *ui, const Session *session)
{
    ui_open(ui, session->run ? SCENE_PLAY : SCENE_TITLE);
}

bool retry_on_key(Ui *ui, Session *session, Event event, bool press)
{
    bool asked =
        press && is_key(event, KEY_R) && controls_intent(&ui->controls, event) == INTENT_NONE;

    if (asked) {
        session_retry(session);
        show_run(ui, session);
    }
    return asked;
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

static bool comes_before(const ModeDef *a, const ModeDef *b)
{
    return a->order != b->order ? a->order < b->order : a < b;
}

const ModeDef *mode_in_order(const Defs *defs, int place)
{
    const ModeDef *modes = defs->modes.items;

    for (int i = 0; i < defs->modes.count; i++) {
        int earlier = 0;
        for (int other = 0; other < defs->modes.count; other++) {
            earlier += comes_before(&modes[other], &modes[i]);
        }
        if (earlier == place) {
            return &modes[i];
        }
    }
    return modes;
}

Row *menu_difficulty_choice(Menu *menu, int32_t *difficulty)
{
    return menu_choice(menu, "menu.difficulty", difficulty, 0, DIFFICULTY_COUNT - 1,
                       tr(menu->strings, difficulty_key(*difficulty)));
}

Row *menu_players_choice(Menu *menu, int32_t *players)
{
    return menu_choice(menu, "menu.players", players, 1, PLAYER_MAX,
                       tr(menu->strings, *players == 1 ? "menu.one" : "menu.two"));
}

/* These streaks have no state: each one's place follows from the time. */
static void draw_streaks(const Ui *ui, DrawList *list)
{
    const StarsDef *stars = &live_content_shown(ui->content)->defs.stars;
    Random random = {0};

    for (int i = 0; i < STREAKS; i++) {
        Angle heading = random_spread(&random, ANGLE_UP);
        int32_t period = random_between(&random, STREAK_MS / 2, STREAK_MS);
        Fixed along = fixed_ratio((ui->now_ms + random_next(&random) % STREAK_MS) % period, period);
        Fixed distance = FIXED(60) + 760 * fixed_mul(along, fixed_mul(along, along));
        Quad quad = look_quad(
            &stars->look,
            vec_add(vec_at(PICTURE_WIDTH / 2, 170), vec_from_angle(heading, distance)), heading, 0);

        quad.size.y += distance / 800 * ui->settings->streaks;
        quad.tint = colour_fade(stars->colours.items[i % stars->colours.count], along);
        quad.fluid = true;
        draw_quad(list, quad);
    }
}

void draw_title_sky(const Ui *ui, DrawList *list, bool moving)
{
    draw_box(list, (Box){0, 0, PICTURE_WIDTH, PICTURE_HEIGHT}, ui_theme(ui)->title_sky,
             COLOUR_WHITE);
    if (moving) {
        draw_streaks(ui, list);
    }
}
