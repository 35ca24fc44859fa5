#include "ui/viewer.h"

#include <stdlib.h>

#include "run/facts.h"

/* The replay is played through once first, which checks it and makes the keyframes. */
bool viewer_open(Viewer *viewer, const char *path, Problems *problems)
{
    Arena scratch = {0};
    ContentSource source = live_content_source(viewer->content, &scratch);
    Replay *replay = replay_load(path, &source, problems);

    arena_free(&scratch);
    if (replay) {
        run_keep_whole(replay->run);
    }
    if (!replay || !replay_verify(replay, problems)) {
        replay_free(replay);
        return false;
    }
    run_seek(replay->run, 0);
    viewer_close(viewer);
    viewer->replay = replay;
    viewer->paused = false;
    viewer->speed = 0;
    live_content_show_replay(viewer->content, replay->content);
    return true;
}

void viewer_close(Viewer *viewer)
{
    if (viewer->replay) {
        facts_keep_state(viewer->replay->run, &viewer->report);
        live_content_show_replay(viewer->content, NULL);
        replay_free(viewer->replay);
        viewer->replay = NULL;
    }
}

void viewer_free(Viewer *viewer)
{
    replay_free(viewer->replay);
    free(viewer->report);
}
