/* Paddles, for two players: the first to seven points wins. It needs no asset files. */
#include "base/random.h"
#include "engine/input.h"
#include "platform/simple_game.h"

enum { WIDTH = 960, HEIGHT = 600, TICK_RATE = 120, WINNING_SCORE = 7 };
enum { WALL = 12, BALL_SIZE = 16, PADDLE_WIDTH = 16, PADDLE_HEIGHT = 96, PADDLE_SPEED = 5 };
enum { SERVE_SPEED = 3, TOP_SPEED = 9, SPARK_TICKS = 40 };

/* Magazines, from the back of the picture to the front; kinds of sprite; players. */
enum { SPARKS, PADDLES, BALLS };
enum { SPARK, PADDLE, BALL };
enum { LEFT, RIGHT };

static const struct {
    const char *name, *help;
    int up_key, down_key, x;
    Colour colour;
} PLAYERS[] = {[LEFT] = {"Blue", "W and S", KEY_W, KEY_S, 48, 0x4fd8ffff},
               [RIGHT] = {"Orange", "Up and Down", KEY_UP, KEY_DOWN, WIDTH - 48, 0xffa04aff}};

typedef struct {
    int hitter; /* Who hit the ball last. The player who loses a point serves. */
    int scores[2];
    Random random;
} Match;

static bool is_over(const Match *match)
{
    return int_max(match->scores[LEFT], match->scores[RIGHT]) == WINNING_SCORE;
}

/* A paddle's slot in its magazine is its player's number. */
static void set_up(Engine *engine, void *world)
{
    (void)world;
    engine_add_magazine(engine, 4, 103, MAGAZINE_SINGLE); /* SPARKS */
    engine_add_magazine(engine, 1, 2, MAGAZINE_SINGLE);   /* PADDLES */
    engine_add_magazine(engine, 3, 3, MAGAZINE_SINGLE);   /* BALLS */
    engine_spawn(engine, PADDLES, PADDLE, vec_at(PLAYERS[LEFT].x, HEIGHT / 2));
    engine_spawn(engine, PADDLES, PADDLE, vec_at(PLAYERS[RIGHT].x, HEIGHT / 2));
}

static void serve(Tick *tick)
{
    Match *match = tick->world;
    Sprite *ball = engine_spawn(tick->engine, BALLS, BALL, vec_at(WIDTH / 2, HEIGHT / 2));

    if (ball) { /* NULL while the one ball is in play. */
        ball->vel.x = FIXED(match->hitter == LEFT ? SERVE_SPEED : -SERVE_SPEED);
        ball->vel.y = random_spread(&match->random, FIXED_ONE);
        if (is_over(match)) {
            match->scores[LEFT] = match->scores[RIGHT] = 0;
        }
    }
}

static void take_presses(Tick *tick)
{
    if (tick_key(tick, KEY_SPACE).pressed || tick_pad(tick, LEFT, PAD_A).pressed ||
        tick_pad(tick, RIGHT, PAD_A).pressed) {
        serve(tick);
    }
    tick->quit = tick_key(tick, KEY_Q).pressed;
}

static void steer_paddle(Tick *tick, Sprite *self)
{
    int player = engine_slot(tick->engine, self);
    bool up = tick_key(tick, PLAYERS[player].up_key).held || tick_pad(tick, player, PAD_UP).held ||
              tick_pad(tick, player, PAD_STICK_UP).held;
    bool down = tick_key(tick, PLAYERS[player].down_key).held ||
                tick_pad(tick, player, PAD_DOWN).held ||
                tick_pad(tick, player, PAD_STICK_DOWN).held;
    Fixed margin = FIXED(WALL + PADDLE_HEIGHT / 2);
    Fixed y = self->pos.y + FIXED(PADDLE_SPEED * (down - up));

    self->vel.y = int_clamp(y, margin, FIXED(HEIGHT) - margin) - self->pos.y;
}

static void throw_sparks(Tick *tick, Vec from, int count, Fixed speed)
{
    Match *match = tick->world;

    for (Sprite *spark; count-- > 0 && (spark = engine_spawn(tick->engine, SPARKS, SPARK, from));) {
        spark->heading = random_between(&match->random, 0, ANGLE_TURN);
        spark->vel = vec_from_angle(spark->heading, random_between(&match->random, 0, speed));
    }
}

/* Each hit is faster than the last. The further from the paddle's middle, the steeper. */
static void bounce_off(Tick *tick, Sprite *ball, const Sprite *paddle)
{
    Match *match = tick->world;
    int player = engine_slot(tick->engine, paddle);
    Vec gap = vec_sub(ball->pos, paddle->pos);

    if (player != match->hitter && int_abs(gap.x) <= FIXED(PADDLE_WIDTH + BALL_SIZE) / 2 &&
        int_abs(gap.y) <= FIXED(PADDLE_HEIGHT + BALL_SIZE) / 2) {
        Fixed speed = int_min(int_abs(ball->vel.x) + FIXED_ONE / 3, FIXED(TOP_SPEED));

        ball->vel = (Vec){player == LEFT ? speed : -speed, gap.y / 14};
        match->hitter = player;
        throw_sparks(tick, ball->pos, 16, FIXED(3));
    }
}

static void think_ball(Tick *tick, Sprite *self)
{
    Match *match = tick->world;

    FOR_EACH_SPRITE (paddle, tick->engine, PADDLES) {
        bounce_off(tick, self, paddle);
    }
    if (int_abs(self->pos.y + self->vel.y - FIXED(HEIGHT / 2)) >
        FIXED(HEIGHT / 2 - WALL - BALL_SIZE / 2)) {
        self->vel.y = -self->vel.y;
    }
    throw_sparks(tick, self->pos, 1, FIXED_ONE / 8); /* The ball's trail. */
    if (self->pos.x < 0 || self->pos.x > FIXED(WIDTH)) {
        match->scores[match->hitter]++;
        match->hitter = match->hitter == LEFT ? RIGHT : LEFT;
        throw_sparks(tick, self->pos, 60, FIXED(6));
        engine_retire(self);
    }
}

static void think_spark(Tick *tick, Sprite *self)
{
    (void)tick;
    if (self->age == SPARK_TICKS) {
        engine_retire(self);
    }
}

static void draw_spark(const Frame *frame, const Sprite *self)
{
    const Match *match = frame->world;
    Colour colour = colour_fade(PLAYERS[match->hitter].colour,
                                fixed_ratio(SPARK_TICKS - self->age, SPARK_TICKS));

    frame_draw_sprite(frame, self,
                      (Quad){.size = vec_at(7, 7), self->heading, colour, .glow = true});
}

static void draw_paddle(const Frame *frame, const Sprite *self)
{
    Colour colour = PLAYERS[engine_slot(frame->engine, self)].colour;

    for (int halo = 4; halo <= 20; halo += 4) {
        frame_draw_sprite(frame, self,
                          (Quad){.size = vec_at(PADDLE_WIDTH + halo, PADDLE_HEIGHT + halo),
                                 .tint = colour_fade(colour, FIXED_ONE / 14)});
    }
    frame_draw_sprite(frame, self,
                      (Quad){.size = vec_at(PADDLE_WIDTH, PADDLE_HEIGHT), .tint = colour});
}

static void draw_ball(const Frame *frame, const Sprite *self)
{
    frame_draw_sprite(frame, self, (Quad){.size = vec_at(BALL_SIZE, BALL_SIZE)});
}

static void draw_court(const Frame *frame)
{
    const Match *match = frame->world;
    DrawList *list = frame->list;

    draw_box(list, (Box){0, 0, WIDTH, HEIGHT}, 0, 0x39466eff); /* The walls. */
    draw_box(list, (Box){0, WALL, WIDTH, HEIGHT - 2 * WALL}, 0, 0x0c1124ff);
    for (int y = 22; y < HEIGHT - WALL; y += 36) {
        draw_box(list, (Box){WIDTH / 2 - 2, y, 4, 16}, 0, 0x39466eff);
    }
    for (int player = LEFT; player <= RIGHT; player++) {
        int x = WIDTH / 4 + player * WIDTH / 2;
        Colour colour = colour_fade(PLAYERS[player].colour, FIXED_ONE * 3 / 4);

        draw_text(list, vec_at(x, 100), (TextStyle){110, colour, ALIGN_CENTRE}, "%d",
                  match->scores[player]);
        draw_text(list, vec_at(x, HEIGHT - 44), (TextStyle){20, colour, ALIGN_CENTRE},
                  "%s, or pad %d", PLAYERS[player].help, player + 1);
    }
}

static void draw_prompt(const Frame *frame)
{
    const Match *match = frame->world;
    int leader = match->scores[RIGHT] > match->scores[LEFT] ? RIGHT : LEFT;
    TextStyle large = {44, is_over(match) ? PLAYERS[leader].colour : COLOUR_WHITE, ALIGN_CENTRE};

    if (magazine_count(&frame->engine->magazines[BALLS]) == 0) {
        draw_box(frame->list, (Box){WIDTH / 2 - 230, 235, 460, 130}, 0, 0x1a2342ff);
        draw_text(frame->list, vec_at(WIDTH / 2, 282), large, "%s %s",
                  PLAYERS[is_over(match) ? leader : match->hitter].name,
                  is_over(match) ? "wins!" : "to serve");
        draw_text(frame->list, vec_at(WIDTH / 2, 332), (TextStyle){20, 0xa9b8d4ff, ALIGN_CENTRE},
                  "Space or a pad's A serves.  Q quits.");
    }
}

int main(int argc, char **argv)
{
    const SpriteClass *classes[] = {
        [SPARK] = &(SpriteClass){.think = think_spark, .draw = draw_spark},
        [PADDLE] = &(SpriteClass){.think = steer_paddle, .draw = draw_paddle},
        [BALL] = &(SpriteClass){.think = think_ball, .draw = draw_ball},
    };
    const Rules rules = {
        .before_sprites = take_presses,
        .draw_background = draw_court,
        .draw_foreground = draw_prompt,
        .classes = classes,
    };
    SimpleGame game = {
        .title = "Paddles",
        .rules = &rules,
        .set_up = set_up,
        .world = &(Match){0},
        .tick_rate = TICK_RATE,
        .width = WIDTH,
        .height = HEIGHT,
    };
    return simple_game_main(&game, argc, argv);
}
