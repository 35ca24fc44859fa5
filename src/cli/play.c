/* warpmag, and warpmag watch: makes the app that the command line asks for, and runs it. */
#include <stdio.h>
#include <time.h>
#include <unistd.h>

#include "cli/commands.h"
#include "cli/host.h"
#include "cli/key_names.h"
#include "content/mods.h"
#include "platform/input/quit_signals.h"
#include "platform/languages.h"
#include "platform/platform.h"

typedef struct {
    App *app;
    Problems *problems;
    bool usage_right;
} Start;

static bool start_app(void *context)
{
    Start *start = context;

    return app_start(start->app, &start->usage_right, start->problems);
}

bool command_play(const Options *options, const ContentSource *source, Problems *problems)
{
    const char *file = options->arguments.count > 0 ? options->arguments.items[0] : NULL;
    bool is_mod = file && options->command == COMMAND_PLAY && mod_exists(file);
    Arena scratch = {0};
    Launch launch = {
        .source = *source,
        .names = &KEY_NAMES,
        .request = options->request,
        .seed_given = options->seed_given,
        .difficulty_given = options->difficulty_given,
        .skip_title = options->skip_title,
        .date = options->date == date_today() ? 0 : options->date,
        .autopilot = options->autopilot,
        .ticks = options->ticks,
        .wait_ns = options->wait_ns,
        .record = options->record,
        .watch = is_mod ? NULL : file,
        .install = is_mod ? file : NULL,
        .language = *options->language ? options->language : NULL,
        .system_languages =
            options->command == COMMAND_PLAY ? languages_preferred(&scratch) : (Names){0},
        .fullscreen = options->fullscreen,
        .mute = options->mute,
        .overlay = options->overlay,
        .workbench = options->workbench,
        .rotation_given = options->rotation >= 0,
        .rotation = options->rotation,
        .entropy = hash_number(hash_number(HASH_START, time(NULL)), getpid()),
    };

    quit_signals_install();
    Start start = {app_new(&launch), problems, .usage_right = true};
    App *app = start.app;

    /* The display is left alone until any file or run that the command line names is found good. */
    if (file || launch.skip_title ? start_app(&start) : platform_start_beside(start_app, &start)) {
        host_run(app, options, problems);
    }
    app_report_problems(app);
    if (options->report && app_report(app)) {
        puts(app_report(app));
    }
    if (app->profile.folder && !app->profile.read_only &&
        (high_scores_unsaved(&app->profile.scoreboard.scores) ||
         app->profile.scoreboard.bests.unsaved)) {
        problems_add(problems, app->profile.folder, 0,
                     "a score could not be saved here, and is lost");
    }
    problems->errors += app->session.record_failed;
    app_free(app);
    arena_free(&scratch);
    return start.usage_right;
}
