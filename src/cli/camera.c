#include "cli/camera.h"

#include <stdlib.h>

#include "content/media_hints.h"
#include "game/draw/draw_game.h"
#include "game/draw/picture.h"
#include "platform/video/text_measurer.h"

static ImageSize picture_size(const Options *options)
{
    if (options->width > 0) {
        return (ImageSize){options->width, options->height};
    }
    return (ImageSize){options->field ? FIELD_WIDTH : PICTURE_WIDTH, PICTURE_HEIGHT};
}

Camera camera_open(const Content *content, const Options *options)
{
    Camera camera = {content, media_new(), memory_new(1, sizeof(DrawList)),
                     .overlay = options->overlay};
    ImageSize size = picture_size(options);
    ImageSize screen = size;
    Arena scratch = {0};

    if (options->field) { /* The panels fall outside the picture. */
        int scaled_height = int_min(screen.height, screen.width * FIELD_HEIGHT / FIELD_WIDTH + 1);
        screen.width = int_max(screen.width, (scaled_height * PICTURE_WIDTH + PICTURE_HEIGHT - 1) /
                                                 PICTURE_HEIGHT);
    } else {
        picture_fit_window(camera.list, size.width, size.height);
    }
    camera.area = (Box){(screen.width - size.width) / 2, 0, size.width, size.height};
    camera.screen = offscreen_new(screen);
    media_set_hints(camera.media, content_media_hints(content, &scratch));
    media_bind(camera.media, &content->assets, content->media.names);
    camera.list->measurer = text_measurer(camera.media);
    arena_free(&scratch);
    return camera;
}

void camera_close(Camera *camera, Problems *problems)
{
    problems_print(media_problems(camera->media));
    problems->errors += media_problems(camera->media)->errors;
    offscreen_free(camera->screen);
    free(camera->list);
    media_free(camera->media);
}

Bitmap camera_shoot(Camera *camera, const Run *run)
{
    View view = view_of(run->game, &camera->content->strings);

    view.magazines = camera->overlay;
    draw_begin(camera->list, camera->content->defs.theme.font);
    draw_game(&view, camera->list, FIXED_ONE);
    return offscreen_paint(camera->screen, camera->media, camera->list, camera->area);
}

void screenshot_save(const Run *run, const Options *options, const char *path, Problems *problems)
{
    Camera camera = camera_open(run->content, options);

    bitmap_save_png(camera_shoot(&camera, run), path, problems);
    camera_close(&camera, problems);
}
