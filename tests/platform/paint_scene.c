/* paint_scene gpu|software WIDTHxHEIGHT BULLETS FRAMES [PICTURE.bmp]
 *
 * Paints a made-up but typical frame of the game from the stock images. It
 * prints what a frame costs, and can save the last one. */
#define SDL_MAIN_HANDLED
#include <SDL.h>
#include <stdio.h>
#include <stdlib.h>
#include <string.h>

#include "base/hash.h"
#include "platform/platform.h"
#include "platform/video/gpu_painter.h"
#include "platform/video/soft/soft_painter.h"

enum { WHITE, FONT, SKY, PLANET, STATION, LEFT, RIGHT, CARD, STAR, SHIP, ORB, NEEDLE, FIRE, GLOW };

static const char *IMAGES[] = {
    "",     "font", "sky_beacon", "prop_planet", "prop_station",  "panel_left", "panel_right",
    "card", "star", "ship",       "bullet_orb",  "bullet_needle", "fireball",   "glow"};

static const Box FIELD = {370, 0, 540, 720};

/* A number below `limit` that is always the same for one thing and one purpose. */
static int pick(int thing, int purpose, int limit)
{
    return (int)(hash_number(hash_number(HASH_START, thing), purpose) % (Hash)limit);
}

static Vec place(int thing, int time)
{
    return (Vec){FIXED(FIELD.x) + pick(thing, 0, FIXED(FIELD.width)),
                 (pick(thing, 1, FIXED(FIELD.height)) + time % 300 * 100000) % FIXED(FIELD.height)};
}

static void draw_backdrop(DrawList *list, int time)
{
    for (int tile = -1; tile <= 0; tile++) {
        Vec centre = {FIXED(640), FIXED(540 + 1080 * tile + 200) + time % 600 * 30000};
        draw_quad(list, (Quad){SKY, 0, 0, centre, vec_at(540, 1080), 0, COLOUR_WHITE});
    }
    draw_quad(list, (Quad){PLANET, 0, 0, place(1, time), vec_at(380, 380), 0, COLOUR_WHITE});
    draw_quad(list, (Quad){STATION, 0, 0, place(2, time), vec_at(300, 300), 0, 0xc0c0ffff});
    for (int i = 0; i < 256; i++) {
        Vec at = place(100 + i, time);
        draw_quad(list, (Quad){STAR, 0, 0, at, vec_at(4, 10 + pick(i, 2, 80)),
                               (at.x - FIXED(640)) / 4000, 0xb0d0ffc0, true, true});
    }
}

static void draw_action(DrawList *list, int bullets, int time)
{
    for (int i = 0; i < 100; i++) {
        int size = 8 + (pick(i, 2, 40) + time) % 40;
        draw_quad(list, (Quad){i % 2 ? FIRE : GLOW, 4, i % 2 ? 12 : 0, place(500 + i, time),
                               vec_at(size, size), pick(i, 3, ANGLE_TURN), 0xffb060a0, true, true});
    }
    for (int i = 0; i < bullets; i++) {
        draw_quad(list, (Quad){i % 2 ? ORB : NEEDLE, 0, 0, place(1000 + i, time), vec_at(22, 22),
                               i % 2 ? 0 : pick(i, 3, ANGLE_TURN), COLOUR_WHITE});
    }
    draw_quad(list, (Quad){SHIP, 0, 0, vec_at(640, 640), vec_at(64, 64), 0, COLOUR_WHITE});
    draw_line(list, vec_at(400, 700), vec_at(880, 560), FIXED_ONE, 0x80ff80ff);
}

static void draw_panels(DrawList *list, int time)
{
    draw_box(list, (Box){0, 0, 370, 720}, LEFT, COLOUR_WHITE);
    draw_box(list, (Box){910, 0, 370, 720}, RIGHT, COLOUR_WHITE);
    for (int i = 0; i < 6; i++) {
        Box card = {i % 2 ? 940 : 30, 40 + i / 2 * 220, 310, 140};
        draw_box(list, card, CARD, COLOUR_WHITE);
        draw_text(list, vec_at(card.x + 16, card.y + 30), (TextStyle){11 + 2 * i, 0xa9b8d4ff},
                  "Warp Magazine: Zoë, Łódź 日");
        draw_text(list, vec_at(card.x + 294, card.y + 90),
                  (TextStyle){44, COLOUR_WHITE, ALIGN_RIGHT, 278}, "%d", 1017450 + time * 137);
    }
}

/* Each frame has glyphs that the last one did not, and the huge ones fill the glyph image. */
static void draw_new_glyphs(DrawList *list, int time)
{
    static const char *const LINES[] = {"Съешь ещё булок", "Ξεσκεπάζω την ψυχή",
                                        "魚雷を発射する。"};
    const char *line = LINES[time % COUNT_OF(LINES)];

    draw_text(list, vec_at(FIELD.x, 60), (TextStyle){40, COLOUR_WHITE, .room = 200, .lines = 3},
              "%s", line);
    for (int i = 0; i < 10 && time == 1; i++) {
        draw_text(list, vec_at(i * 110, 360), (TextStyle){500, 0xffffff20}, "%c", 'M' + i);
    }
}

static void draw_scene(DrawList *list, int bullets, int time)
{
    draw_begin(list, FONT);
    draw_clip(list, FIELD);
    draw_backdrop(list, time);
    draw_action(list, bullets, time);
    draw_unclip(list);
    draw_panels(list, time);
    draw_new_glyphs(list, time);
}

static Media *stock_media(void)
{
    Media *media = media_new();
    Assets assets;

    assets_scan(&assets, (Names){(const char *[]){"assets"}, 1}, media_problems(media));
    media_bind(media, &assets, (Names[MEDIA_KINDS]){{IMAGES, COUNT_OF(IMAGES)}});
    assets_free(&assets);
    return media;
}

static int compare_times(const void *a, const void *b)
{
    return *(const int *)a - *(const int *)b;
}

/* Leaves the last frame on `picture`. The GPU's times include reading it back. */
static void paint_frames(GpuPainter *gpu, SDL_Window *window, SDL_Surface *picture, int bullets,
                         int frames)
{
    Canvas canvas = {picture->pixels, picture->w, picture->h, picture->pitch / 4};
    Media *media = stock_media();
    DrawList *list = memory_new(1, sizeof *list);
    int *times_us = memory_new((size_t)frames, sizeof *times_us);
    SoftPainter soft = {0};

    for (int time = 0; time < frames; time++) {
        draw_scene(list, bullets, time);
        if (gpu && time == frames - 2) { /* As after a device reset: the picture must be whole. */
            gpu_painter_drop_textures(gpu);
        }
        int64_t start_ns = PLATFORM_CLOCK.now_ns();
        if (gpu) {
            gpu_painter_paint(gpu, media, list);
            SDL_RenderReadPixels(SDL_GetRenderer(window), NULL, picture->format->format,
                                 picture->pixels, picture->pitch);
        } else {
            soft_painter_paint(&soft, canvas, media, list);
        }
        times_us[time] = (int)((PLATFORM_CLOCK.now_ns() - start_ns) / 1000);
    }
    int first_us = times_us[0];
    qsort(times_us, (size_t)frames, sizeof *times_us, compare_times);
    printf("microseconds a frame: first %d, least %d, median %d\n", first_us, times_us[0],
           times_us[frames / 2]);

    soft_painter_free(&soft);
    free(times_us);
    free(list);
    media_free(media);
}

static int number(const char *text)
{
    return (int)strtol(text, NULL, 10);
}

int main(int argc, char **argv)
{
    if (argc < 5 || !strchr(argv[2], 'x') || number(argv[4]) < 1) {
        fputs("usage: paint_scene gpu|software WIDTHxHEIGHT BULLETS FRAMES [PICTURE.bmp]\n",
              stderr);
        return 2;
    }
    int width = number(argv[2]);
    int height = number(strchr(argv[2], 'x') + 1);
    SDL_Surface *picture =
        SDL_CreateRGBSurfaceWithFormat(0, width, height, 32, SDL_PIXELFORMAT_RGB888);
    bool on_gpu = strcmp(argv[1], "gpu") == 0;
    SDL_Window *window = on_gpu ? SDL_CreateWindow("scene", 0, 0, width, height, 0) : NULL;
    GpuPainter *gpu = on_gpu ? gpu_painter_new(window, false) : NULL;
    bool good = picture && (gpu || !on_gpu);

    if (good) {
        paint_frames(gpu, window, picture, number(argv[3]), number(argv[4]));
        good = argc == 5 || SDL_SaveBMP(picture, argv[5]) == 0;
    }
    if (!good) {
        fprintf(stderr, "%s\n", SDL_GetError());
    }
    if (gpu) {
        gpu_painter_free(gpu);
    }
    SDL_FreeSurface(picture);
    SDL_Quit();
    return !good;
}
