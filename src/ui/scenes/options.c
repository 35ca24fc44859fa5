#include "ui/scenes/options.h"

#include "content/language_tags.h"
#include "io/text.h"

static void add_language(OptionsScene *scene, Menu *menu)
{
    const LiveContent *live = scene->content;
    Names tags = live->content->languages;
    const char *wanted = live->language;
    const char *name = tr(menu->strings, "language.name");
    const char *tag = language_choose(tags, (Names){&wanted, 1});

    scene->language = 0;
    for (int i = 0; i < tags.count; i++) {
        scene->language = tags.items[i] == tag ? i + 1 : scene->language;
    }
    menu_choice(menu, "options.language", &scene->language, 0, tags.count,
                tag ? name : TR_WITH(menu->strings, "options.system", {"language", name}))
        ->help = tr(menu->strings, "language.notice");
}

static void options_build(void *self, Menu *menu)
{
    menu_begin(menu, MENU_WIDE, "options.title");
    menu_link(menu, "options.controls", SCENE_CONTROLS);
    menu_link(menu, "options.display", SCENE_DISPLAY);
    menu_link(menu, "options.sound", SCENE_SOUND);
    menu_link(menu, "options.accessibility", SCENE_ACCESSIBILITY);
    add_language(self, menu);
    menu_close(menu, "menu.back");
}

/* A flag from the command line holds until the player touches its row. */
static bool *flag_in_force(bool *setting, bool *forced)
{
    return *forced && !*setting ? forced : setting;
}

static void controls_build(void *self, Menu *menu)
{
    OptionsScene *scene = self;
    Settings *settings = &scene->profile->settings;

    menu_begin(menu, MENU_WIDE, "controls.title");
    menu_link(menu, "controls.bindings", SCENE_BINDINGS);
    menu_percent(menu, "controls.dead_zone", &settings->dead_zone, 0, 80);
    menu_flag(menu, "controls.rumble", &settings->rumble);
    menu_flag(menu, "controls.mouse", &settings->mouse_steering);
    menu_close(menu, "menu.back");
}

static void display_build(void *self, Menu *menu)
{
    static const char *const ROTATION_KEYS[] = {"display.upright", "display.clockwise",
                                                "display.anticlockwise"};
    OptionsScene *scene = self;
    Settings *settings = &scene->profile->settings;

    menu_begin(menu, MENU_WIDE, "display.title");
    menu_flag(menu, "display.fullscreen",
              flag_in_force(&settings->fullscreen, &scene->ui->forced_fullscreen));
    menu_flag(menu, "display.vsync", &settings->vsync);
    menu_flag(menu, "display.interpolate", &settings->interpolate);
    menu_flag(menu, "display.show_fps", &settings->show_fps);
    menu_choice(menu, "display.rotate", &scene->ui->rotation, 0, COUNT_OF(ROTATION_KEYS) - 1,
                tr(menu->strings, ROTATION_KEYS[scene->ui->rotation]));
    menu_close(menu, "menu.back");
}

static void sound_build(void *self, Menu *menu)
{
    OptionsScene *scene = self;
    Settings *settings = &scene->profile->settings;

    menu_begin(menu, MENU_WIDE, "sound.title");
    menu_percent(menu, "sound.music", &settings->music_volume, 0, 100);
    menu_percent(menu, "sound.effects", &settings->effects_volume, 0, 100);
    menu_flag(menu, "sound.mute", flag_in_force(&settings->mute, &scene->ui->forced_mute));
    menu_close(menu, "menu.back");
}

static void accessibility_build(void *self, Menu *menu)
{
    OptionsScene *scene = self;
    Settings *settings = &scene->profile->settings;

    menu_begin(menu, MENU_WIDE, "accessibility.title");
    menu_percent(menu, "accessibility.game_speed", &settings->game_speed, 50, 100);
    menu_flag(menu, "accessibility.rewind", &settings->rewind_assist);
    menu_flag(menu, "accessibility.auto_fire", &settings->auto_fire);
    menu_flag(menu, "accessibility.focus_toggle", &settings->focus_toggle);
    menu_percent(menu, "accessibility.flash", &settings->flash, 0, 100);
    menu_percent(menu, "accessibility.shake", &settings->shake, 0, 100);
    menu_percent(menu, "accessibility.streaks", &settings->streaks, 0, 100);
    menu_flag(menu, "accessibility.high_contrast", &settings->high_contrast);
    menu_close(menu, "menu.back");
}

static void save(void *self)
{
    OptionsScene *scene = self;

    profile_save_settings(scene->profile, &scene->ui->problems);
}

/* A rotation from the command line is saved only once the player touches its row. */
static void display_changed(void *self)
{
    OptionsScene *scene = self;
    Ui *ui = scene->ui;
    int row = ui_build_menu(ui)->row;

    if (ui->menu.rows[row].number == &ui->rotation) {
        scene->profile->settings.rotate = ui->rotation;
    }
    save(scene);
}

static void language_changed(void *self)
{
    OptionsScene *scene = self;
    Settings *settings = &scene->profile->settings;
    Names tags = scene->content->content->languages;

    text_copy(settings->language, sizeof settings->language,
              scene->language > 0 ? tags.items[scene->language - 1] : "");
    live_content_use_language(scene->content, settings->language);
    save(scene);
}

const SceneClass OPTIONS_SCENE = {options_build, .changed = language_changed};
const SceneClass CONTROLS_SCENE = {controls_build, .changed = save};
const SceneClass DISPLAY_SCENE = {display_build, .changed = display_changed};
const SceneClass SOUND_SCENE = {sound_build, .changed = save};
const SceneClass ACCESSIBILITY_SCENE = {accessibility_build, .changed = save};
