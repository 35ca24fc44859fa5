/* The input is settings.yaml. It must not be lost, must show in the menus, and must
 * come back the same after a save. */
#include "fuzz/harness.h"
#include "ui/scenes.h"

int LLVMFuzzerTestOneInput(const uint8_t *data, size_t size)
{
    static Settings again;
    App *app = harness_get()->app;
    const char *folder = harness_get()->recipe.user;
    Bytes bytes = {(uint8_t *)data, size};
    Problems problems = {0};

    harness_plant("settings.yaml", bytes);
    settings_load(&app->settings, folder, &problems);
    harness_expect_kept("settings.yaml", bytes);
    app->saved_settings = app->settings;
    controls_bind(&app->controls, &app->settings, app->launch.names);
    app_push(app, &BINDINGS_SCENE);
    harness_browse();
    app_push(app, &OPTIONS_SCENE);
    harness_browse();

    app->settings.mute = !app->settings.mute;
    settings_save(&app->settings, &app->saved_settings, folder, &problems);
    settings_peek(&again, folder);
    assert_int_equal(problems.errors, 0);
    assert_memory_equal(&again, &app->saved_settings, sizeof again);
    problems_clear(&problems);
    return 0;
}
