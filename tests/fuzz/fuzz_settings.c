/* The input is settings.yaml. It must not be lost, must show in the menus, and must
 * come back the same after a save. */
#include "fuzz/harness.h"

int LLVMFuzzerTestOneInput(const uint8_t *data, size_t size)
{
    static Settings again;
    App *app = harness_get()->app;
    const char *folder = harness_get()->source.user;
    Bytes bytes = {(uint8_t *)data, size};
    Problems problems = {0};

    harness_plant("settings.yaml", bytes);
    settings_load(&app->profile.settings, folder, &problems);
    harness_expect_kept("settings.yaml", bytes);
    app->profile.saved_settings = app->profile.settings;
    controls_bind(&app->ui.controls, &app->profile.settings, app->launch.names);
    ui_open(&app->ui, SCENE_BINDINGS);
    harness_browse();
    ui_open(&app->ui, SCENE_OPTIONS);
    harness_browse();

    app->profile.settings.mute = !app->profile.settings.mute;
    settings_save(&app->profile.settings, &app->profile.saved_settings, folder, &problems);
    settings_peek(&again, folder);
    assert_int_equal(problems.errors, 0);
    assert_memory_equal(&again, &app->profile.saved_settings, sizeof again);
    problems_clear(&problems);
    return 0;
}
