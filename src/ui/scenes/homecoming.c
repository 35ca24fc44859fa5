/* A story's ending: the ship flies home past the beacons while its lines show and the credits roll.
 */
#include "engine/keys.h"
#include "game/draw/look.h"
#include "game/stage.h"
#include "game/wreck.h"
#include "ui/scenes/common.h"
#include "ui/scenes/credits_roll.h"
#include "ui/scenes/ending.h"

enum { BEACON_PITCH = 300, BEACON_SPEED = 2, STARS = 110 };
enum { FADE_TICKS = 30, LINE_TICKS = 220, APPROACH_TICKS = 300, ARRIVAL_TICKS = 900 };

typedef struct {
    Box picture, words;
    Box lane; /* The beacons stand at its sides, and the ship is in its middle. */
} HomecomingBoxes;

/* The words are beside the ship's lane, or in a tall picture ahead of the ship. */
static HomecomingBoxes homecoming_boxes(Box picture)
{
    HomecomingBoxes boxes = {picture, picture};

    if (box_is_tall(picture)) {
        Box rest = picture;

        boxes.lane = box_inset(cut_bottom(&rest, 620, 0), 20, 0);
        boxes.words.height = fixed_whole(box_middle(boxes.lane).y) - 60;
        boxes.words = box_inset(boxes.words, 56, 0);
    } else {
        boxes.lane = box_centred(cut_left(&boxes.words, 580, 0), 370, picture.height);
        cut_top(&boxes.lane, 80, 0);
        cut_right(&boxes.words, 80, 0);
    }
    return boxes;
}

const EndingDef *homecoming_ending(const Game *game)
{
    const StoryDef *story = &game_mode(game)->story;
    bool won = is_last_fight(game) && !game->play.director.boss_escaped;

    if (game->play.result != RESULT_CLEARED || !mode_tells_story(game_mode(game))) {
        return NULL;
    }
    return won && story->true_ending ? story->true_ending : story->ending;
}

/* The mode's lines and then the ending's. NULL past the last. */
static const char *line_at(const Game *game, int number)
{
    const ModeDef *mode = game_mode(game);
    const EndingDef *ending = homecoming_ending(game);

    if (number < mode->ending.count) {
        return mode->ending.items[number];
    }
    number -= mode->ending.count;
    return number < ending->lines.count ? ending->lines.items[number] : NULL;
}

static Fixed rise(int32_t ticks, int32_t span)
{
    return fixed_ratio(int_clamp(ticks, 0, span), span);
}

/* From 0 until the credits are over, easing to 1 as home comes into view. */
static Fixed approach(const EndingScene *scene)
{
    Fixed along = scene->part == HOMECOMING_ARRIVAL ? rise(scene->part_ticks, APPROACH_TICKS) : 0;

    return fixed_mul(fixed_mul(along, along), FIXED(3) - 2 * along);
}

static void draw_stars(const EndingScene *scene, DrawList *list, const StarsDef *stars)
{
    Random random = {0};

    for (int i = 0; i < STARS; i++) {
        int speed = random_between(&random, 1, 12);
        int x = random_between(&random, 0, list->width);
        int quarters = random_between(&random, 0, 4 * list->height) + scene->ticks * speed;
        Quad star = look_quad(&stars->look,
                              (Vec){FIXED(x), quarters % (4 * list->height) * (FIXED_ONE / 4)},
                              ANGLE_DOWN, 0);

        star.size.y += FIXED(speed / 4 * 5);
        star.tint =
            colour_fade(stars->colours.items[i % stars->colours.count], fixed_ratio(4 + speed, 20));
        draw_quad(list, star);
    }
}

/* Each pair lights as it comes level with the ship's nose, and stays lit. */
static void draw_beacons(const EndingScene *scene, DrawList *list, const EndingDef *ending,
                         Box lane)
{
    Fixed shown = FIXED_ONE - approach(scene);

    for (int y = scene->ticks * BEACON_SPEED % BEACON_PITCH - BEACON_PITCH / 2;
         y < list->height + BEACON_PITCH / 2; y += BEACON_PITCH) {
        Fixed lit = fixed_mul(rise(y - fixed_whole(box_middle(lane).y) / 2, 50), shown);

        for (int side = -1; side <= 1; side += 2) {
            Vec at = vec_at(lane.x + (side + 1) * lane.width / 2, y);
            draw_quad(list,
                      look_as(&ending->beacon, at, FIXED_ONE,
                              colour_fade(ending->beacon.tint, shown), y / BEACON_SPEED * side));
            draw_quad(list, look_as(&ending->light, at, FIXED_ONE,
                                    colour_fade(ending->light.tint, lit), 0));
        }
    }
}

static void draw_scaled(DrawList *list, const Look *look, Vec at, Fixed scale, Angle heading,
                        int32_t age)
{
    Quad quad = look_as(look, at, scale, look->tint, age);

    quad.heading = heading;
    quad.fluid = true;
    draw_quad(list, quad);
}

/* At the end they draw away, towards home. */
static void draw_ships(const EndingScene *scene, DrawList *list, const Game *game, Box lane)
{
    const ShipDef *ship = ship_def(game);
    const Look *towed = wreck_is_towed(game) ? &wreck_enemy(game)->look : NULL;
    Fixed away = approach(scene);
    Fixed scale = fixed_lerp(FIXED_ONE * 3 / 2, FIXED_ONE * 3 / 5, away);
    Vec middle = vec_lerp(box_middle(lane), vec_at(list->width / 2, list->height * 5 / 12), away);

    for (int player = 0; player < game->play.setup.players; player++) {
        Angle sway = angle_wrap(scene->ticks * INT64_C(170) + player * (int64_t)ANGLE_RIGHT);
        Vec place = {FIXED(36) * (2 * player + 1 - game->play.setup.players) + 9 * angle_sin(sway),
                     0};
        Vec at = vec_add(middle, vec_scale(place, scale));

        if (player == 0 && towed) { /* It swings a little behind the ship. */
            Vec behind = vec_add(
                middle, vec_scale((Vec){14 * angle_sin(sway - ANGLE_RIGHT), FIXED(135)}, scale));
            draw_quad(list,
                      look_between(&recall_def(game)->line, at, behind, game->defs->theme.accent));
            draw_scaled(list, towed, behind,
                        fixed_mul(scale, fixed_ratio(FIXED(84), int_max(towed->size.y, FIXED(84)))),
                        angle_toward(behind, at), scene->ticks);
        }
        draw_scaled(list, &ship->flame, vec_add(at, (Vec){0, (41 + scene->ticks / 2 % 3) * scale}),
                    scale, ANGLE_DOWN, scene->ticks);
        draw_scaled(list, player == 0 ? &ship->look : &ship->second_look, at, scale, ANGLE_DOWN,
                    scene->ticks);
        draw_scaled(list, &ship->hit_point, at, scale, ANGLE_DOWN, scene->ticks);
    }
}

static void draw_words(const EndingScene *scene, DrawList *list, const Game *game, Box box)
{
    const ThemeDef *theme = &game->defs->theme;
    const Strings *strings = ui_strings(scene->ui);
    const EndingDef *ending = homecoming_ending(game);
    const char *line = line_at(game, scene->part_ticks / LINE_TICKS);
    int32_t age = scene->part_ticks % LINE_TICKS;

    if (scene->part == HOMECOMING_LINES && line) {
        Fixed shown = rise(int_min(age, LINE_TICKS - age), FADE_TICKS);

        draw_sentences(list, box, (TextStyle){34, colour_fade(theme->text, shown), ALIGN_CENTRE},
                       tr_data(strings, line));
    } else if (scene->part == HOMECOMING_ROLL) {
        credits_roll(game, strings, list, box, scene->part_ticks);
    } else if (scene->part == HOMECOMING_ARRIVAL) {
        Box rest = box_centred(picture_box(list), int_min(list->width - 48, 800), list->height);

        age = scene->part_ticks - APPROACH_TICKS * 2 / 3;
        cut_top(&rest, list->height * 13 / 20, 0);
        draw_label(
            list, cut_top(&rest, 64, 18),
            (TextStyle){54, colour_fade(theme->text, rise(age, 2 * FADE_TICKS)), ALIGN_CENTRE},
            tr_data(strings, ending->title));
        draw_label(
            list, rest,
            (TextStyle){24, colour_fade(theme->enemy, rise(age - 3 * FADE_TICKS, 2 * FADE_TICKS)),
                        ALIGN_CENTRE, .lines = 3},
            tr_data(strings, ending->last_words));
    }
}

static void homecoming_draw(void *self, DrawList *list, Fixed blend, const Menu *menu)
{
    const EndingScene *scene = self;
    const Game *game = scene->session->run->game;
    const EndingDef *ending = homecoming_ending(game);
    const ThemeDef *theme = &game->defs->theme;

    (void)blend;
    (void)menu;
    if (!ending) {
        return;
    }
    Fixed home_y = fixed_mul(ending->home.size.y, approach(scene)) - ending->home.size.y / 2;
    HomecomingBoxes boxes = homecoming_boxes(picture_box(list));
    Box foot = box_inset(boxes.picture, 24, 10);

    draw_quad(list,
              look_as(&ending->sky, box_middle(boxes.picture),
                      fixed_ratio(list->height, PICTURE_HEIGHT), ending->sky.tint, scene->ticks));
    draw_stars(scene, list, &game->defs->stars);
    draw_beacons(scene, list, ending, boxes.lane);
    draw_quad(list, look_quad(&ending->home, (Vec){FIXED(list->width / 2), home_y}, ANGLE_DOWN,
                              scene->ticks));
    draw_ships(scene, list, game, boxes.lane);
    draw_words(scene, list, game, boxes.words);
    draw_label(list, cut_bottom(&foot, 24, 0),
               (TextStyle){15, theme->dim, box_is_tall(boxes.picture) ? ALIGN_CENTRE : ALIGN_RIGHT},
               ui_prompt(scene->ui, "ending.skip", "ending.skip_pad").text);
    if (scene->ticks < FADE_TICKS) {
        draw_box(list, boxes.picture, 0,
                 colour_fade(theme->shade, FIXED_ONE - rise(scene->ticks, FADE_TICKS)));
    }
}

static void next_part(EndingScene *scene)
{
    scene->part_ticks = 0;
    if (scene->part == HOMECOMING_ARRIVAL) {
        ui_close(scene->ui);
    } else {
        scene->part++;
    }
}

static bool part_is_over(const EndingScene *scene, const Run *run)
{
    if (scene->part == HOMECOMING_LINES) {
        return !line_at(run->game, scene->part_ticks / LINE_TICKS);
    }
    if (scene->part == HOMECOMING_ROLL) {
        return credits_roll(run->game, ui_strings(scene->ui), NULL,
                            homecoming_boxes(scene->ui->picture).words, scene->part_ticks);
    }
    return scene->part_ticks >= ARRIVAL_TICKS;
}

static void homecoming_tick(void *self)
{
    EndingScene *scene = self;
    const Run *run = scene->session->run;

    session_wait(scene->session);
    if (!homecoming_ending(run->game)) { /* Rewinding has undone the end. */
        ui_close(scene->ui);
    } else if (part_is_over(scene, run)) {
        next_part(scene);
    } else {
        bool new_line = scene->part == HOMECOMING_LINES && scene->part_ticks % LINE_TICKS == 0;
        cues_add(&scene->ui->cues, new_line ? homecoming_ending(run->game)->chime : 0, 0);
        scene->ticks++;
        scene->part_ticks++;
    }
}

static bool homecoming_event(void *self, Event event, bool press)
{
    EndingScene *scene = self;
    const Controls *controls = &scene->ui->controls;
    Intent intent = press ? controls_intent(controls, event) : INTENT_NONE;
    bool click = press && event.type == EVENT_MOUSE_BUTTON;

    if (intent == INTENT_BACK || (click && event.code == MOUSE_RIGHT)) {
        ui_close(scene->ui);
    } else if ((intent == INTENT_CONFIRM || click) && !is_fire_key(scene->ui, event) &&
               scene->part_ticks >= FADE_TICKS) {
        if (scene->part == HOMECOMING_LINES) {
            scene->part_ticks += LINE_TICKS - scene->part_ticks % LINE_TICKS;
        } else {
            next_part(scene);
        }
    }
    return true;
}

static void homecoming_open(void *self)
{
    EndingScene *scene = self;

    scene->part = HOMECOMING_LINES;
    scene->ticks = scene->part_ticks = 0;
}

const SceneClass HOMECOMING_SCENE = {.event = homecoming_event,
                                     .open = homecoming_open,
                                     .tick = homecoming_tick,
                                     .draw = homecoming_draw};
