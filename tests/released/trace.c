/* Takes the place of simple_game_main in a frozen example. It plays the script on standard
 * input, and prints a hash of every tick's sprites, magazines, cues and draw commands.
 *
 * A line of the script is "TICK key SCANCODE", "TICK click X Y" or "TICK end". A `key` is tapped;
 * `down` and `up` in its place hold it and let it go. */
#include <inttypes.h>
#include <stdio.h>
#include <stdlib.h>
#include <string.h>

#include "base/hash.h"
#include "engine/input.h"
#include "platform/simple_game.h"

enum { TICKS_A_LINE = 25 };

static Engine engine;
static EngineInput input;
static DrawList list;
static Hash hash = HASH_START;

static void hash_numbers(const int64_t *numbers, int count)
{
    for (int i = 0; i < count; i++) {
        hash = hash_number(hash, numbers[i]);
    }
}

/* Fields are hashed one by one, so that a struct can gain new ones. */
#define HASH(...) hash_numbers((int64_t[]){__VA_ARGS__}, COUNT_OF(((int64_t[]){__VA_ARGS__})))

static void hash_sprites(void)
{
    for (int magazine = 0; magazine < engine.magazine_count; magazine++) {
        const Magazine *mag = &engine.magazines[magazine];

        HASH(mag->first, mag->final, mag->mode, mag->count, mag->taken, mag->refused);
        FOR_EACH_SPRITE (sprite, &engine, magazine) {
            HASH(sprite->ref.channel, sprite->ref.generation, sprite->kind, sprite->age,
                 sprite->pos.x, sprite->pos.y, sprite->vel.x, sprite->vel.y, sprite->heading);
        }
    }
}

static void hash_command(const DrawCommand *command)
{
    HASH(command->type);
    if (command->type == DRAW_QUAD) {
        Quad quad = command->quad;
        HASH(quad.image, quad.frame, quad.frames, quad.centre.x, quad.centre.y, quad.size.x,
             quad.size.y, quad.heading, quad.tint, quad.glow, quad.fluid);
    } else if (command->type == DRAW_LABEL) {
        Label label = command->label;
        HASH(label.at.x, label.at.y, label.style.size, label.style.colour, label.style.align,
             label.style.room);
        hash = hash_bytes(hash, list.text + label.start, strlen(list.text + label.start));
    } else {
        HASH(command->clip.x, command->clip.y, command->clip.width, command->clip.height);
    }
}

static void play_tick(const SimpleGame *game)
{
    Cues cues = {0};

    engine_tick(&(Tick){&engine, game->rules, game->world, &cues, .input = &input});
    engine_input_end_tick(&input);
    draw_begin(&list, game->font);
    engine_draw(&(Frame){&engine, game->rules, game->world, &list, FIXED_ONE / 3});

    hash_sprites();
    for (int i = 0; i < cues.count; i++) {
        HASH(cues.items[i].sound, cues.items[i].pan);
    }
    for (int i = 0; i < list.count; i++) {
        hash_command(&list.commands[i]);
    }
    if (engine.tick % TICKS_A_LINE == 0) {
        printf("%d %016" PRIx64 "\n", engine.tick, hash);
    }
}

static void send(Event event, Fixed value)
{
    event.value = value;
    events_add(&engine.events, event);
    engine_input_add(&input, event);
}

static void tap(Event event)
{
    send(event, FIXED_ONE);
    send(event, 0);
}

static int next_number(void)
{
    return (int)strtol(strtok(NULL, " "), NULL, 10);
}

int simple_game_main(const SimpleGame *game, int argc, char **argv)
{
    (void)argc;
    (void)argv;
    engine_init(&engine);
    game->set_up(&engine, game->world);
    for (char line[64]; fgets(line, sizeof line, stdin);) {
        long tick = strtol(strtok(line, " "), NULL, 10);
        const char *action = strtok(NULL, " \r\n");

        while (engine.tick < tick) {
            play_tick(game);
        }
        if (strcmp(action, "key") == 0) {
            tap((Event){EVENT_KEY, .code = next_number()});
        } else if (strcmp(action, "down") == 0 || strcmp(action, "up") == 0) {
            send((Event){EVENT_KEY, .code = next_number()}, action[0] == 'd' ? FIXED_ONE : 0);
        } else if (strcmp(action, "click") == 0) {
            int x = next_number();
            tap((Event){EVENT_MOUSE_BUTTON, .code = MOUSE_LEFT, .at = vec_at(x, next_number())});
        }
    }
    return EXIT_SUCCESS;
}
