#include "game/lesson.h"

#include <string.h>

#include "game/damage.h"
#include "game/effect.h"
#include "game/measure.h"
#include "game/stage.h"

enum { PRAISE_TICKS = 75 };

static int32_t count_taught(const Game *game)
{
    int64_t count = measure_of(game, (Measure)current_wave(game)->teaches);

    return (int32_t)(count < INT32_MAX ? count : INT32_MAX);
}

int32_t lesson_progress(const Game *game)
{
    int32_t done = count_taught(game) - game->play.lesson.count_before;

    return game->play.director.step_ticks > 0 ? int_clamp(done, 0, current_wave(game)->needs) : 0;
}

static void end_wave(Game *game, const WaveDef *wave)
{
    Director *director = &game->play.director;

    clear_field(game);
    director->clock = FIXED(wave->ticks);
    for (int i = 0; i < wave->spawns.count; i++) {
        director->spawned[i] = 2 * wave->spawns.items[i].count;
    }
}

void lesson_think(Game *game)
{
    const WaveDef *wave = current_wave(game);
    Director *director = &game->play.director;
    Lesson *lesson = &game->play.lesson;

    if (!wave || wave->needs == 0) {
        return;
    }
    if (director->step_ticks == 0) {
        *lesson = (Lesson){count_taught(game)};
    }
    if (lesson_progress(game) == wave->needs && lesson->done_ticks++ == 0) {
        effect_sound(game, game->defs->awards.lesson_sound, FIELD_MIDDLE);
    }
    director->idle_ticks = -1; /* An empty field must not hurry it. */
    if (lesson->done_ticks >= PRAISE_TICKS) {
        end_wave(game, wave);
    } else if (director->clock + stage_tempo(game) >= FIXED(wave->ticks)) {
        director->clock = 0;
        memset(director->spawned, 0, sizeof director->spawned);
    }
}
