/* The mixer's arithmetic, and what really comes out, as SDL's disk driver records it. */
#include "fixture.h"

#include <SDL_mixer.h>
#include <stdatomic.h>
#include <stdlib.h>

#include "platform/assets/decode_sound.h"
#include "platform/audio/audio.h"
#include "platform/audio/mixer.h"

enum { LONGEST_SOUND = 4000 };

static Sound *new_sound(Fixture *fixture, int16_t level, int length)
{
    Sound *sound = arena_alloc(&fixture->arena, 1, sizeof *sound);

    *sound = (Sound){{0}, {arena_alloc(&fixture->arena, (size_t)length, 4)}, length};
    for (int i = 0; i < length; i++) {
        sound->samples[i] = (Sample){level, level};
    }
    return sound;
}

static Sample next_sample(Mixer *mixer)
{
    Sample sample = {0};

    mixer_mix(mixer, &sample, 1, false);
    return sample;
}

static void an_effect_is_panned_and_plays_once(void **state)
{
    Mixer mixer = {.effects_fader = {1, 1}};

    mixer_play(&mixer, new_sound(*state, 1000, 1), -FIXED_ONE);
    Sample sample = next_sample(&mixer);
    assert_int_equal(sample.left, 1000);
    assert_in_range(sample.right, 299, 300);
    assert_int_equal(next_sample(&mixer).left, 0);
}

static void a_sound_has_at_most_two_voices(void **state)
{
    Mixer mixer = {.effects_fader = {1, 1}};
    Sound *sound = new_sound(*state, 1000, 100);

    for (int plays = 1; plays <= 5; plays++) {
        assert_ptr_equal(mixer_play(&mixer, sound, 0), plays > 2 ? sound : NULL);
        assert_int_equal(next_sample(&mixer).left, 1000 * int_min(plays, 2));
    }
}

static void small_sounds_neither_block_nor_cut_a_long_one(void **state)
{
    Mixer mixer = {.effects_fader = {1, 1}};

    for (int i = 0; i < 4 * MIXER_VOICES; i++) {
        bool big = i == 2 * MIXER_VOICES;
        mixer_play(&mixer, new_sound(*state, big ? 1000 : 1, big ? LONGEST_SOUND : 100), 0);
    }
    assert_int_equal(next_sample(&mixer).left, 1000 + MIXER_VOICES - 1);
}

/* Each voice is a ramp up to full scale, so a flat top would show. */
static void the_loudest_mix_is_turned_down_and_not_cut_off(void **state)
{
    enum { LENGTH = 512 };
    Mixer mixer = {.effects_fader = {1, 1}};
    Sample mix[LENGTH] = {0};

    for (int voice = 0; voice < MIXER_VOICES; voice++) {
        Sound *sound = new_sound(*state, 0, LENGTH);
        for (int i = 0; i < LENGTH; i++) {
            sound->samples[i].right = (int16_t)(i * (INT16_MAX / LENGTH));
        }
        mixer_play(&mixer, sound, 0);
    }
    mixer_mix(&mixer, mix, LENGTH, false);
    for (int i = 0; i < LENGTH - 1; i++) {
        assert_in_range(mix[i].right, 0, MIXER_CEILING - 10);
    }
    assert_in_range(mix[LENGTH - 1].right, MIXER_CEILING - 1, MIXER_CEILING);
    assert_in_range(mix[LENGTH / 2].right, MIXER_CEILING / 2, MIXER_CEILING / 2 + 50);
}

static void no_device_is_a_warning_and_a_silent_game(void **state)
{
    Fixture *fixture = *state;
    Cues cues = {{{ID_A}}, 1};

    SDL_setenv("SDL_AUDIODRIVER", "no such driver", true);
    fixture_write_level(fixture, "stock/sounds/a.wav", 1000, 100);
    fixture_bind(fixture);

    Audio *audio = audio_open(&fixture->problems);
    assert_one_problem(&fixture->problems, "warning", "silent");
    audio_play_cues(audio, fixture->media, &cues);
    assert_int_equal(cues.count, 0);
    assert_int_equal(media_problems(fixture->media)->count, 0);
    audio_close(audio);
    assert_false(audio_device_is_open());
}

static Audio *start_recording(Fixture *fixture)
{
#ifdef _WIN32
    skip(); /* There, SDL's disk driver loses the name of its file. */
#endif
    SDL_setenv("SDL_AUDIODRIVER", "disk", true);
    SDL_setenv("SDL_DISKAUDIOFILE", fixture_path(fixture, "heard"), true);
    SDL_setenv("SDL_DISKAUDIODELAY", "2", true);
    fixture_bind(fixture);
    return audio_open(&fixture->problems);
}

/* Keeps the music in a state until this much more has been recorded. */
static void record(Fixture *fixture, Audio *audio, MusicState music, int length)
{
    const char *path = fixture_path(fixture, "heard");
    int64_t end = file_info(path).size + length * (int64_t)sizeof(Sample);

    /* The frames are counted too, in case this thread is kept waiting. */
    for (int frame = 0; frame < 30 || file_info(path).size < end; frame++) {
        assert_true(frame < 30000);
        audio_set_music(audio, fixture->media, music);
        SDL_Delay(1);
    }
}

static Sound finish_recording(Fixture *fixture, Audio *audio)
{
    Bytes heard;

    audio_close(audio);
    assert_true(
        file_read(fixture_path(fixture, "heard"), SIZE_MAX / 2, &heard, &fixture->problems));
    return (Sound){.samples = (void *)heard.data, .length = (int)(heard.size / sizeof(Sample))};
}

/* The track ticks on the left and its layer on the right, on the same samples. */
static void a_layer_stays_on_the_tracks_beat_through_loops_and_pauses(void **state)
{
    enum { BEAT = 777 };
    Fixture *fixture = *state;
    Sample track[3 * BEAT] = {[0] = {9000}, [BEAT] = {9000}, [2 * BEAT] = {9000}};
    Sample layer[BEAT] = {{0, 9000}};

    fixture_write_wav(fixture, "stock/music/a.wav", track, COUNT_OF(track));
    fixture_write_wav(fixture, "stock/music/a_3.wav", layer, COUNT_OF(layer));
    Audio *audio = start_recording(fixture);
    record(fixture, audio, (MusicState){ID_A, 1}, SOUND_RATE / 4);
    record(fixture, audio, (MusicState){ID_A, 2}, SOUND_RATE);
    record(fixture, audio, (MusicState){ID_A, 2, .paused = true}, SOUND_RATE / 2);
    record(fixture, audio, (MusicState){ID_A, 2}, SOUND_RATE / 2);

    Sound heard = finish_recording(fixture, audio);
    Sample last_beat = {0};
    int beats_alone = 0;
    int longest_gap = 0;
    for (int i = 0, gap = 0; i < heard.length; i++, gap++) {
        assert_true(heard.samples[i].right <= heard.samples[i].left);
        if (heard.samples[i].left > 0) {
            longest_gap = int_max(longest_gap, last_beat.left > 0 ? gap : 0);
            last_beat = heard.samples[i];
            beats_alone += last_beat.right == 0;
            gap = 0;
        }
    }
    assert_true(beats_alone >= 5);
    assert_true(longest_gap > SOUND_RATE / 8);
    assert_int_equal(last_beat.right, 9000);
    free(heard.samples);
}

static void sound_returns_on_another_device_after_its_own_has_gone(void **state)
{
    Fixture *fixture = *state;
    SDL_Event lost;

    if (file_info("/dev/full").type == FILE_MISSING) {
        skip();
    }
    fixture_write_level(fixture, "stock/music/a.wav", 8000, LONGEST_SOUND);
    fixture_bind(fixture);
    SDL_setenv("SDL_AUDIODRIVER", "disk", true);
    SDL_setenv("SDL_DISKAUDIODELAY", "2", true);
    SDL_setenv("SDL_DISKAUDIOFILE", "/dev/full", true); /* It opens, and then fails. */
    Audio *audio = audio_open(&fixture->problems);

    SDL_setenv("SDL_DISKAUDIOFILE", fixture_path(fixture, "no folder/heard"), true);
    do {
        audio_set_music(audio, fixture->media, (MusicState){ID_A});
        assert_true(SDL_WaitEventTimeout(&lost, 30000));
    } while (lost.type != SDL_AUDIODEVICEREMOVED);
    audio_set_music(audio, fixture->media, (MusicState){ID_A}); /* There is no other yet. */

    SDL_setenv("SDL_DISKAUDIOFILE", fixture_path(fixture, "heard"), true);
    record(fixture, audio, (MusicState){ID_A}, SOUND_RATE / 2);

    Sound heard = finish_recording(fixture, audio);
    int loud = 0;
    for (int i = 0; i < heard.length; i++) {
        loud += heard.samples[i].left == 8000;
    }
    assert_true(loud > 1000);
    free(heard.samples);
}

static void music_follows_its_id_its_file_and_the_volumes(void **state)
{
    Fixture *fixture = *state;
    const int expected[] = {8000, 4000, 12000, 3000, 0};

    fixture_write_level(fixture, "stock/music/a.wav", 8000, LONGEST_SOUND);
    fixture_write_level(fixture, "stock/music/b.wav", 4000, LONGEST_SOUND);
    Audio *audio = start_recording(fixture);
    record(fixture, audio, (MusicState){ID_A}, SOUND_RATE / 2);
    record(fixture, audio, (MusicState){ID_B}, SOUND_RATE / 2);
    fixture_write_level(fixture, "mod/music/b.wav", 12000, LONGEST_SOUND);
    fixture_bind(fixture);
    record(fixture, audio, (MusicState){ID_B}, SOUND_RATE / 2);
    audio_set_volumes(audio, (Volumes){FIXED_ONE / 2, FIXED_ONE});
    record(fixture, audio, (MusicState){ID_B}, SOUND_RATE / 2);
    audio_set_volumes(audio, (Volumes){FIXED_ONE, FIXED_ONE, .muted = true});
    record(fixture, audio, (MusicState){ID_B}, SOUND_RATE / 2);

    /* Each level must be held for a while, in turn. */
    Sound heard = finish_recording(fixture, audio);
    int found = 0;
    for (int i = 0, run = 0; i < heard.length && found < COUNT_OF(expected); i++) {
        run = heard.samples[i].left == expected[found] ? run + 1 : 0;
        found += run == 1000;
    }
    assert_int_equal(found, COUNT_OF(expected));
    free(heard.samples);
}

/* Makes the audio thread mix without a pause, so that it meets the main thread at every lock. */
static void use_fast_driver(Fixture *fixture)
{
#ifdef _WIN32
    skip(); /* There, SDL's disk driver loses the name of its file. */
#endif
    SDL_setenv("SDL_AUDIODRIVER", "disk", true);
    SDL_setenv("SDL_DISKAUDIOFILE", "/dev/null", true);
    SDL_setenv("SDL_DISKAUDIODELAY", "0", true);
    fixture_bind(fixture);
}

static Uint32 report_deadlock(Uint32 interval, void *context)
{
    (void)interval;
    (void)context;
    SDL_Log("test_audio: the main thread and the audio thread are deadlocked");
    _Exit(EXIT_FAILURE);
}

/* Loads the files that are in use again, as if each had been saved. */
static void reload_all(Fixture *fixture)
{
    const char *names[] = {"", "a", "b"};
    const char *suffixes[] = {"_2"};

    for (int i = 0; i < fixture->assets.count; i++) {
        fixture->assets.files[i].stamp++;
    }
    media_set_hints(fixture->media, (MediaHints){.layer_suffixes = {suffixes, 1}});
    media_bind(fixture->media, &fixture->assets, (Names[]){{names, 1}, {names, 3}, {names, 3}});
}

/* After each reload, the voices and the tune hold the last references to the old sounds. */
static void thousands_of_music_changes_and_reloads_neither_hang_nor_leak(void **state)
{
    enum { CHANGES = 3000, PATIENCE_MS = 120000 };
    Fixture *fixture = *state;
    Loaded *first_effect = NULL;

    fixture_write_level(fixture, "stock/music/a.wav", 1, 2000);
    fixture_write_level(fixture, "stock/music/b.wav", 2, 2000);
    fixture_write_level(fixture, "stock/music/a_2.wav", 3, 1000);
    fixture_write_mp3(fixture, "stock/music/b_2.mp3", 0.1);
    fixture_write_level(fixture, "stock/sounds/a.wav", 4, 1000);
    fixture_write_level(fixture, "stock/sounds/b.wav", 5, 1000);
    use_fast_driver(fixture);
    SDL_InitSubSystem(SDL_INIT_TIMER);
    SDL_AddTimer(PATIENCE_MS, report_deadlock, NULL);

    Audio *audio = audio_open(&fixture->problems);
    audio_set_volumes(audio, (Volumes){0, FIXED_ONE}); /* A change then waits for no fade. */
    loaded_hold(&first_effect, &media_sound(fixture->media, ID_A)->loaded);
    for (int change = 0; change < CHANGES; change++) {
        int32_t track = ID_A + change % 2;

        audio_play_cues(audio, fixture->media, &(Cues){{{ID_A}, {ID_B}}, 2});
        /* The old tune stops, the new one is decoded, and it starts. */
        for (int frame = 0; frame < 3; frame++) {
            audio_set_music(audio, fixture->media, (MusicState){track, 1});
            media_wait_until_prepared(fixture->media);
        }
        /* The media has one reference, and the audio the other: the change has happened. */
        assert_int_equal(media_tune(fixture->media, track).layers[0]->loaded.users, 2);
        reload_all(fixture);
    }
    audio_close(audio);
    assert_int_equal(first_effect->users, 1);
    assert_int_equal(media_problems(fixture->media)->count, 0);
    loaded_release(first_effect);
}

/* SDL2_mixer allocates as it decodes. That is where the next test waits for the audio thread. */
static struct {
    SDL_malloc_func real_malloc;
    SDL_threadID thread;
    size_t allocated;
    int waits, stalls;
    atomic_int buffers;
} spy;

static void count_buffer(void *context, Uint8 *buffer, int size) // NOLINT: SDL's signature.
{
    (void)context;
    (void)buffer;
    (void)size;
    spy.buffers++;
}

static void *wait_for_a_buffer_and_allocate(size_t size)
{
    enum { BYTES_PER_WAIT = 100000, PATIENCE_MS = 10000 };

    if (SDL_ThreadID() == spy.thread && spy.stalls == 0 &&
        (spy.allocated += size) > BYTES_PER_WAIT) {
        int before = spy.buffers;

        for (int waited_ms = 0; spy.buffers == before && waited_ms < PATIENCE_MS; waited_ms++) {
            SDL_Delay(1);
        }
        spy.allocated = 0;
        spy.waits++;
        spy.stalls += spy.buffers == before;
    }
    return spy.real_malloc(size);
}

static void buffers_are_mixed_throughout_the_decoding_of_each_format(void **state)
{
    Fixture *fixture = *state;
    const char *const names[] = {"a.wav", "a.ogg", "a.mp3", "a.flac"};
    SDL_calloc_func real_calloc = NULL;
    SDL_realloc_func real_realloc = NULL;
    SDL_free_func real_free = NULL;

    if (Mix_Linked_Version()->minor > 6) {
        skip(); /* See decoding_takes_lock. */
    }
    fixture_write_level(fixture, "a.wav", 1, 2 * SOUND_RATE);
    fixture_write_ogg(fixture, "a.ogg", 1);
    fixture_write_mp3(fixture, "a.mp3", 4);
    fixture_write_flac(fixture, "a.flac", 4, true);
    spy.thread = SDL_ThreadID();
    SDL_GetMemoryFunctions(&spy.real_malloc, &real_calloc, &real_realloc, &real_free);
    audio_device_open_silent();
    Mix_SetPostMix(count_buffer, NULL);

    for (int i = 0; i < COUNT_OF(names); i++) {
        spy.waits = 0;
        SDL_SetMemoryFunctions(wait_for_a_buffer_and_allocate, real_calloc, real_realloc,
                               real_free);
        Sound *sound =
            decode_sound(fixture_path(fixture, names[i]), LAYER_SECONDS_LIMIT, &fixture->problems);
        SDL_SetMemoryFunctions(spy.real_malloc, real_calloc, real_realloc, real_free);

        assert_int_equal(spy.stalls, 0);
        assert_true(spy.waits >= (i == 0 ? 1 : 5)); /* A WAV file is read in one piece. */
        sound->loaded.destroy(&sound->loaded);
    }
    Mix_SetPostMix(NULL, NULL);
    audio_device_close();
}

int main(void)
{
    const struct CMUnitTest tests[] = {
        FIXTURE_TEST(an_effect_is_panned_and_plays_once),
        FIXTURE_TEST(a_sound_has_at_most_two_voices),
        FIXTURE_TEST(small_sounds_neither_block_nor_cut_a_long_one),
        FIXTURE_TEST(the_loudest_mix_is_turned_down_and_not_cut_off),
        FIXTURE_TEST(no_device_is_a_warning_and_a_silent_game),
        FIXTURE_TEST(a_layer_stays_on_the_tracks_beat_through_loops_and_pauses),
        FIXTURE_TEST(sound_returns_on_another_device_after_its_own_has_gone),
        FIXTURE_TEST(music_follows_its_id_its_file_and_the_volumes),
        FIXTURE_TEST(thousands_of_music_changes_and_reloads_neither_hang_nor_leak),
        FIXTURE_TEST(buffers_are_mixed_throughout_the_decoding_of_each_format),
    };
    return cmocka_run_group_tests_name("audio", tests, NULL, NULL);
}
