/* warpmag, and warpmag watch: makes the app that the command line asks for, and runs it. */
#include <stdio.h>
#include <time.h>
#include <unistd.h>
#ifdef __GLIBC__
#include <malloc.h>
#endif

#include "cli/commands.h"
#include "cli/host.h"
#include "cli/key_names.h"
#include "content/mods.h"
#include "platform/input/quit_signals.h"
#include "platform/languages.h"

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
    bool usage_right = true;

    quit_signals_install();
#ifdef __GLIBC__
    /* By default, glibc keeps the large blocks that decoders free. This returns them at once. */
    mallopt(M_MMAP_THRESHOLD, 32 * 1024);
#endif
    App *app = app_new(&launch);
    if (app_start(app, &usage_right, problems)) {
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
    return usage_right;
}
