/* The smallest game: click the squares as they fall. Five channels make them endless. */
#include "base/random.h"
#include "platform/simple_game.h"

enum { SQUARES }; /* The one magazine. */
enum { SQUARE };  /* The one kind of sprite. */

typedef struct {
    int score;
    Random random;
} World;

static void set_up(Engine *engine, void *world)
{
    (void)world;
    engine_add_magazine(engine, 1, 5, MAGAZINE_SINGLE);
}

static void take_events(Tick *tick)
{
    World *world = tick->world;

    for (Event event; events_next(&tick->engine->events, &event);) {
        FOR_EACH_SPRITE (square, tick->engine, SQUARES) {
            if (event_is_press(event, EVENT_MOUSE_BUTTON, MOUSE_LEFT) &&
                vec_within(event.at, square->pos, FIXED(56))) {
                engine_retire(square);
                world->score++;
            }
        }
    }
}

static void drop_square(Tick *tick)
{
    World *world = tick->world;
    int x = random_between(&world->random, 40, PICTURE_WIDTH - 40);
    Sprite *square = engine_spawn(tick->engine, SQUARES, SQUARE, vec_at(x, -40));

    if (square) { /* NULL while all five are falling. */
        square->vel.y = FIXED(random_between(&world->random, 3, 8 + world->score));
    }
}

static void think_square(Tick *tick, Sprite *self)
{
    (void)tick;
    if (self->pos.y > FIXED(PICTURE_HEIGHT + 40)) {
        engine_retire(self);
    }
}

static void draw_square(const Frame *frame, const Sprite *self)
{
    frame_draw_sprite(frame, self, (Quad){.size = vec_at(80, 80), .tint = 0xff9040ff});
}

static void draw_score(const Frame *frame)
{
    const World *world = frame->world;

    draw_text(frame->list, vec_at(20, 40), (TextStyle){40, COLOUR_WHITE}, "%d", world->score);
}

int main(int argc, char **argv)
{
    const SpriteClass square = {.think = think_square, .draw = draw_square};
    const Rules rules = {
        .before_sprites = take_events,
        .think = drop_square,
        .draw_foreground = draw_score,
        .classes = (const SpriteClass *[]){[SQUARE] = &square},
        .magazine_names = (const char *[]){[SQUARES] = "squares"},
    };
    SimpleGame game = {
        .title = "Squares",
        .names = {{(const char *[]){"", "font"}, 2}},
        .font = 1,
        .rules = &rules,
        .set_up = set_up,
        .world = &(World){0},
    };
    return simple_game_main(&game, argc, argv);
}
