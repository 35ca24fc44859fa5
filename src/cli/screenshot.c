#include "cli/screenshot.h"

#include <stdlib.h>

#include "content/media_hints.h"
#include "game/draw/draw_game.h"
#include "platform/assets/media.h"
#include "platform/video/text_measurer.h"

void screenshot_save(const Run *run, bool overlay, const char *path, Problems *problems)
{
    const Content *content = run->content;
    Arena scratch = {0};
    Media *media = media_new();
    DrawList *list = memory_new(1, sizeof(DrawList));
    View view = view_of(run->game, &content->strings);

    view.magazines = overlay;
    media_set_hints(media, content_media_hints(content, &scratch));
    media_bind(media, &content->assets, content->media.names);
    list->measurer = text_measurer(media);
    draw_begin(list, content->defs.theme.font);
    draw_game(&view, list, FIXED_ONE);
    media_load_drawn(media, list);
    media_screenshot(media, list, path, problems);
    problems_print(media_problems(media));
    problems->errors += media_problems(media)->errors;
    free(list);
    media_free(media);
    arena_free(&scratch);
}
