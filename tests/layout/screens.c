#include "layout/screens.h"

#include "content/language.h"
#include "content/media_hints.h"
#include "platform/video/text_measurer.h"

void screens_open(Screens *screens)
{
    Scratch *scratch = screens->tour.rig->scratch;

    tour_begin(&screens->tour);

    const Assets *assets = &screens->tour.app->content.content->assets;
    Names tags = screens->tour.app->content.content->languages;

    screens->languages = arena_alloc(&scratch->arena, (size_t)tags.count, sizeof(TourLanguage));
    screens->language_count = tags.count;
    for (int i = 0; i < tags.count; i++) {
        screens->languages[i] = (TourLanguage){
            arena_format(&scratch->arena, "%s", tags.items[i]),
            language_load(&scratch->arena, assets, tags.items[i], &scratch->problems)};
    }
    screens->media = media_new();
    screens->list = memory_new(1, sizeof(DrawList));
    screens->list->measurer = text_measurer(screens->media);
}

void screens_close(Screens *screens)
{
    media_free(screens->media);
    free(screens->list);
}

static void follow_content(Screens *screens)
{
    const LiveContent *live = &screens->tour.app->content;
    Arena scratch = {0};

    if (screens->media_version != live->version) {
        media_set_hints(screens->media, content_media_hints(live_content_shown(live), &scratch));
        media_bind(screens->media, live_content_shown_assets(live),
                   live_content_shown(live)->media.names);
        screens->media_version = live->version;
    }
    arena_free(&scratch);
}

void screens_draw(Screens *screens, const Strings *strings, ImageSize window)
{
    App *app = screens->tour.app;
    Content *shown = app->content.replay ? app->content.replay : app->content.content;
    Strings own = shown->strings;
    Box picture = app->ui.picture;

    follow_content(screens);
    shown->strings = *strings;
    app->ui.notices = (Notices){0};
    if (screens->tour.notice) {
        ui_notice(&app->ui, tr(strings, screens->tour.notice));
    }
    picture_fit_window(screens->list, window.width, window.height);
    app_draw(app, screens->list, FIXED_ONE);
    app_draw_messages(app, &(Problems){0}, screens->list);
    shown->strings = own;
    app->ui.picture = picture;
}
