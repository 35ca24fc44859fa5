#include "ui/wishes.h"

#include "engine/loop.h"
#include "game/stage.h"
#include "ui/scenes.h"

/* The run that is on show, or NULL. */
static Run *run_on_show(const App *app)
{
    return app->viewer.replay ? app->viewer.replay->run : app->session.run;
}

static int64_t natural_wait_ns(const App *app)
{
    return NS_PER_SECOND * FIXED_ONE / app_content(app)->defs.tick_rate;
}

static int64_t wanted_wait_ns(const App *app)
{
    int64_t wait_ns = app->launch.wait_ns > 0 ? app->launch.wait_ns : natural_wait_ns(app);

    if (app->viewer.replay) {
        return app->viewer.speed >= 0 ? wait_ns >> app->viewer.speed
                                      : wait_ns << -app->viewer.speed;
    }
    return (wait_ns * 100 / app->settings.game_speed)
           << (app->workbench.on ? app->workbench.slowness : 0);
}

bool wishes_slow_play(const App *app)
{
    return wanted_wait_ns(app) > natural_wait_ns(app) * 101 / 100;
}

void wishes_update(App *app)
{
    Wishes *wishes = &app->wishes;
    const Run *run = run_on_show(app);
    bool in_game = run && (app->viewer.replay || !app->session.demo);
    bool moving = app_top(app)->tick && !(app->viewer.replay && app->viewer.paused);

    wishes->wait_ns = wanted_wait_ns(app);
    wishes->music = in_game ? game_music(run->game) : app_theme(app)->title_music;
    wishes->music_layers = in_game ? run->game->play.warp - 1 : 0;
    wishes->music_paused = in_game && !moving && run->game->play.result == RESULT_PLAYING;
    wishes->mute = app->settings.mute || app->launch.mute;
    wishes->fullscreen = app->settings.fullscreen || app->launch.fullscreen;
    wishes->typing = app_top(app)->typing;
    wishes->pointer = app_top(app) != &PLAY_SCENE || app->settings.mouse_steering;
    wishes->stage = run ? current_stage(run->game) : NULL;
}

void wishes_take_cues(App *app, Game *game)
{
    Cues *cues = &game->news.cues;

    for (int i = 0; i < cues->count; i++) {
        cues_add(&app->wishes.cues, cues->items[i].sound, cues->items[i].pan);
    }
    cues->count = 0;
}
