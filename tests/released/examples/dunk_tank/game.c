/* The rules of Dunk tank, then its looks, then the table that hands both to the engine. */
#include "examples/dunk_tank/game.h"

enum { ROUND_TICKS = 40 * SECOND, GRAVITY = FIXED(3) };

static const Vec SEAT = {FIXED(240), FIXED(255)};
static const Vec BOOTH = {FIXED(860), FIXED(435)};
static const Vec HAND = {FIXED(700), FIXED(760)};

void fair_set_up(Engine *engine, void *world)
{
    *(Fair *)world = (Fair){.remark = "Step right up!"};
    engine_add_magazine(engine, 1, 2, MAGAZINE_SINGLE);  /* CAST */
    engine_add_magazine(engine, 7, 30, MAGAZINE_SINGLE); /* DROPS */
    engine_add_magazine(engine, 3, 6, MAGAZINE_SINGLE);  /* BALLS */
    engine_spawn_named(engine, CAST, DRY_GUY, SEAT, "guy");
    engine_spawn_named(engine, CAST, TARGET, BOOTH, "target");
}

static void throw_ball(Tick *tick, Vec aim)
{
    Sprite *ball = engine_spawn(tick->engine, BALLS, BALL, HAND);

    if (ball) { /* Otherwise all four are in the air. */
        ball->vel = vec_scale(vec_sub(aim, HAND), FIXED_ONE / FLIGHT_TICKS);
        ball->vel.y -= GRAVITY * (FLIGHT_TICKS + 1) / 2; /* What gravity will take back. */
        tick_cue(tick, SOUND_THROW, ball);
    }
}

static void take_events(Tick *tick)
{
    Fair *fair = tick->world;

    for (Event event; events_next(&tick->engine->events, &event);) {
        bool click = event_is_press(event, EVENT_MOUSE_BUTTON, MOUSE_LEFT);

        if (click && fair->phase == PLAYING) {
            throw_ball(tick, event.at);
        } else if (click && fair->ticks_left == 0) {
            *fair = (Fair){PLAYING,
                           ROUND_TICKS,
                           .best = fair->best,
                           .swing = fair->swing,
                           .remark = "You'll never hit it!",
                           .random = fair->random};
            tick_cue(tick, SOUND_START, NULL);
        }
    }
}

static void run_clock(Tick *tick)
{
    Fair *fair = tick->world;

    fair->ticks_left = int_max(fair->ticks_left - 1, 0);
    if (fair->phase != PLAYING) {
        return;
    }
    if (fair->ticks_left == 0) {
        fair->phase = OVER;
        fair->ticks_left = SECOND; /* So that a late throw does not wipe the score away. */
        fair->best = int_max(fair->best, fair->score);
        fair->remark = fair->dunks > 0 ? "Somebody get me a towel." : "Dry as a biscuit!";
        tick_cue(tick, SOUND_END, NULL);
    } else if (fair->ticks_left <= 5 * SECOND && fair->ticks_left % SECOND == 0) {
        tick_cue(tick, SOUND_TICK, NULL);
    }
}

static Fixed target_radius(const Fair *fair)
{
    return FIXED(int_max(72 - 2 * fair->dunks, 40));
}

/* Each dunk makes the target faster and its path taller. */
static void swing_target(Tick *tick, Sprite *self)
{
    Fair *fair = tick->world;

    fair->swing = angle_wrap(fair->swing + 190 + 20 * fair->dunks);
    Vec offset = {angle_sin(fair->swing) * 270,
                  angle_sin(2 * fair->swing) * int_min(8 * fair->dunks, 80)};
    self->vel = vec_sub(vec_add(BOOTH, offset), self->pos);
}

static void judge_throw(Tick *tick, const Sprite *ball)
{
    static const char *const TAUNTS[] = {"Was that a throw?", "My gran aims better!",
                                         "Lovely and dry up here.", "Try opening your eyes!"};
    Fair *fair = tick->world;
    const Sprite *target = engine_find(tick->engine, "target");

    if (!vec_within(ball->pos, target->pos, target_radius(fair))) {
        fair->streak = 0;
        fair->remark = TAUNTS[random_between(&fair->random, 0, COUNT_OF(TAUNTS) - 1)];
        tick_cue(tick, SOUND_THUD, ball);
    } else if (engine_find(tick->engine, "guy")->kind == DRY_GUY) {
        bool bullseye = vec_within(ball->pos, target->pos, target_radius(fair) / 3);

        fair->dunks++;
        fair->streak++;
        fair->score += (bullseye ? 20 : 10) * fair->streak;
        fair->ticks_left += SECOND;
        fair->remark = bullseye ? "A bullseye?! Blub blub!" : "Whoa-oa-oa! Glub!";
        engine_spawn_named(tick->engine, CAST, WET_GUY, SEAT, "guy"); /* Replaces the dry one. */
        tick_cue(tick, SOUND_BELL, ball);
    }
}

/* Retiring a sprite is what refills its magazine. */
static void fall(Tick *tick, Sprite *self)
{
    (void)tick;
    self->vel.y += GRAVITY;
    if (self->pos.y > HAND.y && self->vel.y > 0) {
        engine_retire(self);
    }
}

static void fly(Tick *tick, Sprite *self)
{
    Fair *fair = tick->world;

    if (self->age == FLIGHT_TICKS) { /* It has reached the back of the booth. */
        if (fair->phase == PLAYING) {
            judge_throw(tick, self);
        }
        self->vel = vec_at(random_spread(&fair->random, 6), -12);
    }
    fall(tick, self);
}

static void splash(Tick *tick, const Sprite *guy)
{
    Fair *fair = tick->world;

    /* As many drops as the magazine has. */
    for (Sprite *drop; (drop = engine_spawn(tick->engine, DROPS, DROP, vec_at(240, 410)));) {
        drop->vel.x = random_spread(&fair->random, FIXED(26));
        drop->vel.y = -random_between(&fair->random, FIXED(14), FIXED(44));
    }
    tick_cue(tick, SOUND_SPLASH, guy);
}

/* He drops, sits on the bottom, and climbs back up. */
static void take_a_bath(Tick *tick, Sprite *self)
{
    int depth = int_min(8 * self->age * self->age, 40 * (DUNK_TICKS - 1 - self->age));

    self->vel.y = SEAT.y + FIXED(int_min(depth, 320)) - self->pos.y;
    if (self->age == 4) {
        splash(tick, self);
    } else if (self->age == DUNK_TICKS) {
        engine_spawn_named(tick->engine, CAST, DRY_GUY, SEAT, "guy");
    }
}

static void draw_guy(const Frame *frame, const Sprite *self)
{
    enum { SMUG, JEERING, DUNKED, CROSS, POSES };
    const Fair *fair = frame->world;
    bool jeering = self->age / 10 % 3 == 0;
    int pose = self->kind == WET_GUY ? DUNKED : fair->streak > 0 ? CROSS : jeering ? JEERING : SMUG;

    draw_clip(frame->list, (Box){0, 0, PICTURE_WIDTH, 660}); /* Down to the bottom of the tank. */
    frame_draw_sprite(frame, self, (Quad){ART_GUY, (int16_t)pose, POSES, .size = vec_at(240, 320)});
    draw_unclip(frame->list);
    draw_box(frame->list, (Box){60, 380, 360, 300}, ART_TANK, COLOUR_WHITE);
}

static void draw_target(const Frame *frame, const Sprite *self)
{
    bool armed = engine_find(frame->engine, "guy")->kind == DRY_GUY;
    Fixed width = 2 * target_radius(frame->world);
    Vec at = frame_position(frame, self);

    draw_line(frame->list, at, (Vec){at.x, FIXED(596)}, FIXED(10), 0xd9a45bff);
    frame_draw_sprite(
        frame, self,
        (Quad){ART_TARGET, .size = {width, width}, .tint = armed ? COLOUR_WHITE : 0x98a4c0ff});
}

static void draw_drop(const Frame *frame, const Sprite *self)
{
    frame_draw_sprite(frame, self, (Quad){ART_DROP, .size = vec_at(26, 38), angle_of(self->vel)});
}

/* It shrinks as it flies away from the player. */
static void draw_ball(const Frame *frame, const Sprite *self)
{
    Fixed width = int_max(FIXED(130) - 7 * (FIXED(self->age) + frame->blend), FIXED(40));

    frame_draw_sprite(
        frame, self,
        (Quad){ART_BALL, .size = {width, width}, self->age * ANGLE_TURN / 20, .fluid = true});
}

static void draw_fair(const Frame *frame)
{
    const Fair *fair = frame->world;
    const Magazine *balls = &frame->engine->magazines[BALLS];
    int seconds = fair->phase == PLAYING ? (fair->ticks_left + SECOND - 1) / SECOND : 0;
    TextStyle lights = {46, 0xffe27aff, ALIGN_CENTRE, 120};

    draw_box(frame->list, (Box){0, 0, PICTURE_WIDTH, PICTURE_HEIGHT}, ART_FAIR, COLOUR_WHITE);
    draw_text(frame->list, vec_at(240, 54), (TextStyle){28, 0x3b2145ff, ALIGN_CENTRE, 350}, "%s",
              fair->remark);
    draw_text(frame->list, vec_at(578, 138), lights, "%d", fair->score);
    draw_text(frame->list, vec_at(708, 138), lights, "%d", seconds);
    draw_text(frame->list, vec_at(828, 138), lights, "x%d", fair->streak + 1);
    for (int i = magazine_count(balls); i < magazine_size(balls); i++) {
        draw_box(frame->list, (Box){730 + 66 * i, 640, 62, 62}, ART_BALL, COLOUR_WHITE);
    }
}

static void draw_prompt(const Frame *frame)
{
    const Fair *fair = frame->world;
    TextStyle large = {54, 0xe23d4bff, ALIGN_CENTRE, 520};
    TextStyle small = {25, 0x3b2145ff, ALIGN_CENTRE, 520};

    if (fair->phase == PLAYING) {
        return;
    }
    draw_box(frame->list, (Box){550, 305, 620, 270}, ART_CARD, COLOUR_WHITE);
    if (fair->phase == READY) {
        draw_text(frame->list, vec_at(860, 375), large, "Soak him!");
        draw_text(frame->list, vec_at(860, 440), small, "Click to throw. Aim ahead of the target.");
    } else {
        draw_text(frame->list, vec_at(860, 375), large, "%d points", fair->score);
        draw_text(frame->list, vec_at(860, 440), small, "Dunks: %d     Best score: %d", fair->dunks,
                  fair->best);
    }
    if (fair->ticks_left == 0) {
        draw_text(frame->list, vec_at(860, 505), small, "Click to start");
    }
}

static const SpriteClass *const CLASSES[] = {
    [DRY_GUY] = &(const SpriteClass){.draw = draw_guy},
    [WET_GUY] = &(const SpriteClass){.think = take_a_bath, .draw = draw_guy},
    [TARGET] = &(const SpriteClass){.think = swing_target, .draw = draw_target},
    [DROP] = &(const SpriteClass){.think = fall, .draw = draw_drop},
    [BALL] = &(const SpriteClass){.think = fly, .draw = draw_ball},
};

const Rules FAIR_RULES = {
    .before_sprites = take_events,
    .think = run_clock,
    .draw_background = draw_fair,
    .draw_foreground = draw_prompt,
    .classes = CLASSES,
    .magazine_names = (const char *const[]){"cast", "drops", "softballs"},
};
