#include "game/draw/torpedoes.h"

#include "game/choice.h"
#include "game/draw/magazine.h"
#include "game/effect.h"
#include "game/enemy.h"
#include "game/homing.h"
#include "game/players.h"
#include "game/recall.h"
#include "game/torpedo.h"

enum { ROOMY_HOST = 280 }; /* A hull this wide has room for pairs at their full size. */

/* A lodged pair is drawn smaller and fainter by this factor, so that its host still shows. */
static Fixed prominence(const Game *game, const Torpedo *state)
{
    const Sprite *host =
        state->state == TORPEDO_LODGED ? engine_resolve(&game->engine, state->victim) : NULL;

    return host ? int_clamp(enemy_look(game, host)->size.x / ROOMY_HOST, FIXED_ONE / 2, FIXED_ONE)
                : FIXED_ONE;
}

/* A more powerful slot's torpedoes are larger, until they lodge. */
static Fixed size_of(const Game *game, const Torpedo *state)
{
    Fixed most = state->state == TORPEDO_LODGED ? prominence(game, state) : FIXED(2);

    return int_min(int_max(FIXED_ONE + state->bonus / 2, FIXED_ONE * 3 / 4), most);
}

/* While rounds are on offer, pairs fade as they reach the cards, whose words they would hide. */
static Fixed opacity_of(const Game *game, const Torpedo *state, Vec at)
{
    if (game->play.director.act == ACT_CHOICE) {
        Fixed clear = at.y - choice_card_centre(game, 0).y - FIXED(CARD_HEIGHT / 2);

        return int_clamp(clear / 40, FIXED_ONE / 8, FIXED_ONE);
    }
    return (FIXED_ONE + prominence(game, state)) / 2;
}

static void draw_body(const Frame *frame, const Sprite *self, const Torpedo *state, Vec at)
{
    const Game *game = view_game(frame);
    const Look *look = &torpedo_warhead(game, self)->look;
    /* The player's pictures point up, so they are turned by half a turn less. */
    Quad quad = look_quad(look, at, self->heading - ANGLE_UP, self->age);

    quad.size = vec_scale(quad.size, size_of(game, state));
    quad.tint = colour_fade(quad.tint, opacity_of(game, state, at));
    draw_quad(frame->list, quad);
}

/* The twins lie across their heading, so that a pair turns as one. */
static void draw_pair(const Frame *frame, const Sprite *self, Vec centre)
{
    const Game *game = view_game(frame);
    const TorpedoDef *def = torpedo_def(game);
    const Torpedo *state = torpedo_of(game, self);
    Fixed scale = prominence(game, state);
    Fixed apart = fixed_mul(def->spacing + state->widened, scale);
    Vec half = vec_rotate((Vec){apart / 2, 0}, self->heading);
    Quad tether = look_quad(&def->tether_look, centre, ANGLE_DOWN, self->age);

    tether.size.x += tether.size.x > 0 ? state->widened : 0;
    tether.size = vec_scale(tether.size, scale);
    tether.tint = colour_fade(tether.tint, opacity_of(game, state, centre));
    tether.heading += self->heading - ANGLE_UP;
    tether.fluid = state->widened > 0;
    draw_quad(frame->list, tether);
    draw_body(frame, self, state, vec_add(centre, half));
    draw_body(frame, self, state, vec_sub(centre, half));
}

static void draw_line_home(const Frame *frame, const Sprite *self, Vec centre, Fixed width,
                           Colour colour)
{
    Quad line = look_between(&recall_def(view_game(frame))->line, centre,
                             draw_socket_of(frame, self), colour);

    line.size.x = fixed_mul(line.size.x, width);
    draw_quad(frame->list, line);
}

/* The ring closes in as the pair ripens. Then the line thickens, and all turns the ripe colour. */
static void draw_lodged(const Frame *frame, const Sprite *self, Vec centre)
{
    const View *view = frame->world;
    const RecallDef *def = recall_def(view->game);
    const WarheadDef *round = torpedo_warhead(view->game, self);
    Fixed ripeness =
        int_min(fixed_ratio(torpedo_of(view->game, self)->timer, def->ripen), FIXED_ONE);
    bool ripe = ripeness == FIXED_ONE;
    Fixed scale = prominence(view->game, torpedo_of(view->game, self));
    Quad ward = look_as(&def->ward, centre, FIXED_ONE, colour_fade(round->colour, FIXED_ONE / 2),
                        self->age);
    Quad ring = look_as(&def->ring, centre, fixed_lerp(2 * scale, scale, ripeness),
                        ripe ? def->ripe_colour
                             : colour_fade(round->colour, FIXED_ONE / 3 + ripeness * 2 / 3),
                        self->age);

    ward.size = (Vec){round->ward * 13 / 6, round->ward * 13 / 6}; /* Its rim is inside its edge. */
    ring.tint = colour_fade(ring.tint, scale);
    ring.fluid = !ripe;
    draw_quad(frame->list, ward);
    draw_line_home(frame, self, centre, ripe ? FIXED_ONE : FIXED_ONE / 2,
                   ripe ? def->ripe_colour
                        : colour_fade(round->colour, FIXED_ONE / 2 + ripeness / 2));
    if (ripe) {
        draw_quad(frame->list,
                  look_as(&def->flare, centre, scale,
                          colour_fade(def->ripe_colour, FIXED_ONE * 4 / 5), self->age));
    }
    draw_quad(frame->list, ring);
}

/* A ripe pair lights the lane that it will sweep, and its blade is as wide as that lane. */
static void draw_returning(const Frame *frame, const Sprite *self, Vec centre)
{
    const View *view = frame->world;
    const RecallDef *def = recall_def(view->game);
    const Torpedo *state = torpedo_of(view->game, self);
    Fixed sweep = recall_sweep(view->game, self);
    Vec home = draw_socket_of(frame, self);
    Quad lane = look_between(&def->streak, home, centre,
                             colour_fade(def->ripe_colour, view->flash * 2 / 3));
    Quad blade = look_as(&def->blade, centre, FIXED_ONE, def->ripe_colour, 0);
    Vec tail = vec_sub(centre, vec_from_angle(self->heading, int_min(def->streak.size.y,
                                                                     def->speed * state->timer)));
    Quad streak =
        look_between(&def->streak, tail, centre, torpedo_warhead(view->game, self)->colour);

    if (state->multiplier == 0) {
        draw_line_home(frame, self, centre, FIXED_ONE / 3,
                       colour_fade(view->game->defs->theme.dim, FIXED_ONE / 2));
        return;
    }
    lane.size.x = 4 * sweep;
    blade.size = (Vec){sweep * 3, sweep * 3 / 2};
    blade.heading = angle_toward(centre, home);
    blade.fluid = true;
    streak.size.x *= 2;
    draw_quad(frame->list, lane);
    draw_line_home(frame, self, centre, FIXED_ONE, COLOUR_WHITE);
    draw_quad(frame->list, streak);
    draw_quad(frame->list, blade);
}

void draw_torpedo(const Frame *frame, const Sprite *self)
{
    const Game *game = view_game(frame);
    const Torpedo *state = torpedo_of(game, self);
    const Sprite *twin = torpedo_twin(game, self);
    bool has_ship = ship_of(game, torpedo_player(self)) != NULL;

    if (!twin) {
        draw_body(frame, self, state, frame_position(frame, self));
    }
    if (!twin || state->follower) {
        return;
    }
    Vec centre = vec_lerp(frame_position(frame, self), frame_position(frame, twin), FIXED_ONE / 2);

    if (has_ship && state->state == TORPEDO_LODGING) {
        draw_line_home(frame, self, centre, FIXED_ONE / 2,
                       colour_fade(torpedo_warhead(game, self)->colour, FIXED_ONE / 2));
    } else if (has_ship && state->state == TORPEDO_LODGED) {
        draw_lodged(frame, self, centre);
    } else if (has_ship && state->state == TORPEDO_RETURNING) {
        draw_returning(frame, self, centre);
    }
    draw_pair(frame, self, centre);
}

/* It shrinks as it speeds home, so that a shower of them hides no bullet by the ship. */
void draw_medal(const Frame *frame, const Sprite *self)
{
    Quad quad = look_quad(&recall_def(view_game(frame))->medal, frame_position(frame, self),
                          ANGLE_DOWN, self->age + self->ref.channel);

    quad.size =
        vec_scale(quad.size, self->age > MEDAL_HANG_TICKS + 6 ? FIXED_ONE * 2 / 3 : FIXED_ONE);
    draw_quad(frame->list, quad);
}

void draw_streak(const Frame *frame, const Sprite *self)
{
    const Game *game = view_game(frame);
    const WarheadDef *round =
        &game->defs->warheads.items[game->data[self->ref.channel].homing.warhead];
    Vec head = frame_position(frame, self);
    Vec tail =
        vec_sub(head, vec_limit(vec_scale(self->vel, FIXED(int_min(self->age, 2))), FIXED(90)));
    Quad quad = look_between(&recall_def(game)->streak, tail, head,
                             colour_fade(round->colour, FIXED_ONE / 2));

    quad.size.x /= 2;
    draw_quad(frame->list, quad);
}

void draw_bolt(const Frame *frame, const Sprite *self)
{
    const Game *game = view_game(frame);
    const Bolt *bolt = &game->data[self->ref.channel].bolt;

    draw_quad(frame->list,
              look_between(&recall_def(game)->bolt, self->pos, bolt->to,
                           colour_fade(bolt->colour,
                                       fixed_ratio(2 * (BOLT_TICKS + 1 - self->age), BOLT_TICKS))));
}
