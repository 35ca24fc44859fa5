/* The pages of options. Each row points at a setting, which is saved as it changes. */
#include "ui/scenes.h"

/* A flag from the command line holds until the player touches its row. */
static bool *flag_in_force(bool *setting, bool *launched)
{
    return *launched && !*setting ? launched : setting;
}

static void display_build(App *app, Menu *menu)
{
    Settings *settings = &app->settings;

    menu_begin(menu, MENU_WIDE, "DISPLAY");
    menu_flag(menu, "Fullscreen", flag_in_force(&settings->fullscreen, &app->launch.fullscreen))
        ->help = "F11 and Alt+Enter do the same. F12 takes a screenshot.";
    menu_flag(menu, "Vsync", &settings->vsync)->help =
        "Stops tearing, where there is a GPU. It never changes the speed.";
    menu_flag(menu, "Interpolation", &settings->interpolate)->help =
        "Smooth at any refresh rate. Off, the picture is up to a tick sooner.";
    menu_flag(menu, "Show frame rate", &settings->show_fps);
    menu_back(menu);
}

static void sound_build(App *app, Menu *menu)
{
    Settings *settings = &app->settings;

    menu_begin(menu, MENU_WIDE, "SOUND");
    menu_percent(menu, "Music", &settings->music_volume, 0, 100);
    menu_percent(menu, "Effects", &settings->effects_volume, 0, 100);
    menu_flag(menu, "Mute", flag_in_force(&settings->mute, &app->launch.mute));
    menu_back(menu);
}

static void controls_build(App *app, Menu *menu)
{
    Settings *settings = &app->settings;

    menu_begin(menu, MENU_WIDE, "CONTROLS");
    menu_link(menu, "Keys and buttons", &BINDINGS_SCENE);
    menu_percent(menu, "Stick dead zone", &settings->dead_zone, 0, 80)->help =
        "Raise it if the ship drifts by itself.";
    menu_flag(menu, "Rumble", &settings->rumble);
    menu_flag(menu, "Mouse steering", &settings->mouse_steering)->help =
        "The ship chases the pointer. Left fires, middle climbs, right drops out.";
    menu_back(menu);
}

static void accessibility_build(App *app, Menu *menu)
{
    Settings *settings = &app->settings;

    menu_begin(menu, MENU_WIDE, "ACCESSIBILITY");
    menu_percent(menu, "Game speed", &settings->game_speed, 50, 100)->help =
        "A slowed run's score is kept, and marked as assisted.";
    menu_flag(menu, "Rewind assist", &settings->rewind_assist)->help =
        "Hold rewind to go back up to 30 seconds. The score is marked.";
    menu_flag(menu, "Auto-fire", &settings->auto_fire);
    menu_flag(menu, "Focus is a toggle", &settings->focus_toggle);
    menu_percent(menu, "Flashes", &settings->flash, 0, 100);
    menu_percent(menu, "Shake", &settings->shake, 0, 100);
    menu_percent(menu, "Star streaks", &settings->streaks, 0, 100);
    menu_flag(menu, "High-contrast bullets", &settings->high_contrast)->help =
        "Brighter, each in a pool of black.";
    menu_back(menu);
}

static void options_build(App *app, Menu *menu)
{
    static const Scene PAGES[] = {
        {controls_build}, {display_build}, {sound_build}, {accessibility_build}};

    (void)app;
    menu_begin(menu, MENU_NARROW, "OPTIONS");
    menu_link(menu, "Controls", &PAGES[0]);
    menu_link(menu, "Display", &PAGES[1]);
    menu_link(menu, "Sound", &PAGES[2]);
    menu_link(menu, "Accessibility", &PAGES[3]);
    menu_back(menu);
}

const Scene OPTIONS_SCENE = {options_build};
