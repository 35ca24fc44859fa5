/* dump_media image|sound|track FILE: decodes a file as the game does.
 *
 * It writes an image as a PAM file, a sound as raw samples, and a track not at
 * all. A file that is refused gets the game's message, and exit status 1. */
#define SDL_MAIN_HANDLED
#include <SDL.h>
#include <stdio.h>
#include <stdlib.h>
#include <string.h>

#include "platform/assets/decode_image.h"
#include "platform/assets/decode_sound.h"

static void dump_image(const char *path, Problems *problems)
{
    Bitmap bitmap = decode_bitmap(path, problems);

    printf("P7\nWIDTH %d\nHEIGHT %d\nDEPTH 4\nMAXVAL 255\nTUPLTYPE RGB_ALPHA\nENDHDR\n",
           bitmap.width, bitmap.height);
    for (int i = 0; i < bitmap.width * bitmap.height; i++) {
        Pixel pixel = bitmap.pixels[i];
        uint32_t rgba = SDL_SwapBE32(pixel << 8 | pixel >> 24);
        fwrite(&rgba, sizeof rgba, 1, stdout);
    }
    free(bitmap.pixels);
}

static void dump_audio(bool is_track, const char *path, Problems *problems)
{
    Loaded *loaded = NULL;

    audio_device_open_silent();
    loaded_hold(&loaded, is_track ? (Loaded *)decode_track(path, problems)
                                  : (Loaded *)decode_sound(path, LAYER_SECONDS_LIMIT, problems));
    if (loaded && !is_track) {
        const Sound *sound = (const Sound *)loaded;
        for (int i = 0; i < sound->length; i++) {
            Sample sample = sound_sample(sound, i);
            fwrite(&sample, sizeof sample, 1, stdout);
        }
    }
    loaded_hold(&loaded, NULL);
    audio_device_close();
}

int main(int argc, char **argv)
{
    Problems problems = {0};

    if (argc != 3) {
        fputs("usage: dump_media image|sound|track FILE\n", stderr);
        return 2;
    }
    if (strcmp(argv[1], "image") == 0) {
        dump_image(argv[2], &problems);
    } else {
        dump_audio(strcmp(argv[1], "track") == 0, argv[2], &problems);
    }
    int status = problems.errors > 0;
    problems_print(&problems);
    problems_clear(&problems);
    SDL_Quit();
    return status;
}
