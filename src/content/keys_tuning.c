/* Keys for the ship, its weapon and the rules, and the top level of the data. */
#include "content/keys.h"
#include "game/game.h"

static void check_magazines(SchemaReader *reader, const Node *node, const void *value)
{
    const MagazineSizes *sizes = value;
    int needed = game_channels_needed(sizes);
    const Node *culprit = &node->items[0];

    if (sizes->torpedoes % MAGAZINE_PAIR != 0) {
        schema_complain(reader, node, "torpedoes",
                        "'magazines.torpedoes' is %d, which is odd; it is a pair magazine, so it "
                        "must be an even number",
                        sizes->torpedoes);
    }
    for (int i = 1; i < node->count; i++) { /* The blame goes to the file that came last. */
        culprit = node->items[i].path == node->path ? &node->items[i] : culprit;
    }
    if (needed > CHANNEL_MAX) {
        schema_complain(reader, node, culprit->key,
                        "the magazines need %d channels, with 2 for ships and each player's "
                        "torpedoes; the limit is %d",
                        needed, CHANNEL_MAX);
    }
}

#define OWNER MagazineSizes
static const Field MAGAZINE_FIELDS[] = {
    {WHOLE(stars, 1, CHANNEL_MAX), REQUIRED, "For the starfield.", COSMETIC},
    {WHOLE(torpedoes, 2, CHANNEL_MAX), REQUIRED, "For each player. Pair mode, so an even number."},
    {WHOLE(explosions, 1, CHANNEL_MAX), REQUIRED, "For the particles of explosions.", COSMETIC},
    {WHOLE(enemies, 1, CHANNEL_MAX), REQUIRED, "For enemies and their parts."},
    {WHOLE(bullets, 1, CHANNEL_MAX), REQUIRED, "For bullets and beams."},
    {WHOLE(pickups, 1, CHANNEL_MAX), REQUIRED, "For pick-ups."},
    {WHOLE(sparks, 1, CHANNEL_MAX), REQUIRED, "For other particles, and score pop-ups.", COSMETIC},
};
static const Record MAGAZINE_RECORD = {"magazines",
                                       "Channels in each magazine; 16,384 at most in all.",
                                       FIELDS(MAGAZINE_FIELDS), check_magazines};
#undef OWNER

#define OWNER PlacementDef
static const Field PLACEMENT_FIELDS[] = {
    {POINT(at, -1000, 2000), REQUIRED, "Where."},
    {REF(enemy, "enemies"), MAYBE, "An enemy to put there."},
    {REF(path, "paths"), MAYBE, "Flown instead of that enemy's own."},
    {REF(pattern, "patterns"), MAYBE, "A volley to fire from there."},
    {REF(pickup, "pickups"), MAYBE, "A pick-up to put there."},
};
static const Record PLACEMENT_RECORD = {"placement", "Something that is there from the start.",
                                        FIELDS(PLACEMENT_FIELDS)};
#undef OWNER

#define OWNER StartDef
static const Field START_FIELDS[] = {
    {WHOLE(lives, 1, LIVES_MAX), OR("3"), "Ships for each player, the first included."},
    {WHOLE(warp, 1, 8), OR("1"), "The warp level."},
    {WHOLE(charge, 0, 100000), OR("0"), "The drive's charge."},
    {FLAG(waves), OR("true"), "Run the stage. Tests turn it off to have the field to themselves."},
    {RECORDS(place, 0, 256, PLACEMENT_RECORD), MAYBE, "What is on the field already."},
};
static const Record START_RECORD = {"start", "How a run begins.", FIELDS(START_FIELDS)};
#undef OWNER

#define OWNER ShipDef
static const Field SHIP_FIELDS[] = {
    {NUMBER(speed, 0, 64), REQUIRED, "The same in every direction."},
    {NUMBER(focus_speed, 0, 64), REQUIRED, "The most while focus is held."},
    {NUMBER(radius, 0, 100), REQUIRED, "The hit radius."},
    {NUMBER(margin, 0, 200), REQUIRED, "How near the field's edge it can go."},
    {NUMBER(ram, 0, 1), REQUIRED, "The share of an enemy's hit box that harms the ship."},
    {NUMBER(sanctuary, 0, 1000), REQUIRED, "No bullet is fired from this near."},
    {POINT(start, 0, 720), REQUIRED, "Where it appears."},
    {WHOLE(grace, 0, 120), REQUIRED, "Ticks after a hit in which dropping out saves it."},
    {WHOLE(respawn, 0, 600), REQUIRED, "Ticks from a death to the next ship."},
    {WHOLE(safe, 0, LONG_TICKS), REQUIRED, "Ticks for which that ship cannot be hit."},
    {WHOLE(hit_stop, 0, 30), REQUIRED, "Ticks for which the game holds still at a death."},
    {LOOK(look), REQUIRED, "The first player's ship, pointing up."},
    {LOOK(second_look), REQUIRED, "The second player's."},
    {LOOK(flame), MAYBE, "The engine flame."},
    {LOOK(hit_point), MAYBE, "Marks the hit radius, above the bullets."},
    {LOOK(focus_ring), MAYBE, "Shows while focus is held."},
    {LOOK(bubble), MAYBE, "Shows while it cannot be hit."},
    {EFFECT(struck), MAYBE, "Plays at a hit."},
    {EFFECT(death), MAYBE, "Plays at a death."},
    {EFFECT(arrival), MAYBE, "Plays when the next ship comes."},
};
static const Record SHIP_RECORD = {"ship", "The player's ship.", FIELDS(SHIP_FIELDS)};
#undef OWNER

#define OWNER TorpedoDef
static const Field TORPEDO_FIELDS[] = {
    {NUMBER(speed, 1, 128), REQUIRED, "However fast, it cannot jump over a target."},
    {NUMBER(radius, 0, 100), REQUIRED, "The hit radius of each."},
    {NUMBER(spacing, 0, 200), REQUIRED, "The distance between the twins."},
    {WHOLE(ticks, 1, 600), REQUIRED, "The longest that one flies."},
    {FLAG(tether), REQUIRED, "A hit on either twin, or between them, sets off and frees both."},
    {LIST_OF(cooldown, 1, 32, .type = TYPE_WHOLE, .size = sizeof(int32_t), RANGE(1, 600)), REQUIRED,
     "Ticks to the next shot with 1, 2, 3... pairs out."},
    {REF(warhead, "warheads"), REQUIRED, "What each new ship carries."},
    {LOOK(tether_look), MAYBE, "Drawn between tethered twins."},
    {LIST_OF(notes, 1, 32, .type = TYPE_ASSET, .size = sizeof(SoundId), .asset = ASSET_SOUND),
     REQUIRED, "The sound of each pair's slot."},
    {EFFECT(muzzle), MAYBE, "Plays at each tube."},
    {EFFECT(trail), MAYBE, "Plays on each tick of flight."},
    {EFFECT(deflect), MAYBE, "Plays when it meets something that takes no damage."},
    {EFFECT(caught), MAYBE, "Plays when a shield catches it."},
};
static const Record TORPEDO_RECORD = {"torpedo", "The twin photon torpedoes.",
                                      FIELDS(TORPEDO_FIELDS)};
#undef OWNER

#define OWNER WarpLevelDef
static const Field LEVEL_FIELDS[] = {
    {WHOLE(charge, 1, 100000), OR("100"), "The charge needed to climb from it."},
    {NUMBER(tempo, 0.25, 4), OR("1"), "How fast waves come, as a factor."},
    {NUMBER(bullet_speed, 0.25, 3), OR("1"), "A factor on bullets' speed."},
    {NUMBER(rush, 0, 20), OR("1"), "How fast stars and backdrop pass.", COSMETIC},
};
static const Record LEVEL_RECORD = {"warp level", "Its number multiplies the score.",
                                    FIELDS(LEVEL_FIELDS)};
#undef OWNER

#define OWNER WarpDef
static const Field WARP_FIELDS[] = {
    {RECORDS(levels, 1, 8, LEVEL_RECORD), REQUIRED, "From warp 1 up."},
    {NUMBER(close, 0, 1000), REQUIRED, "Kills and hits within this distance charge the drive."},
    {WHOLE(hit_charge, 0, 10000), REQUIRED, "The charge for a close hit that does not kill."},
    {NUMBER(drop_radius, 0, 1000), REQUIRED, "Dropping out clears bullets this far."},
    {WHOLE(drop_safe, 0, LONG_TICKS), REQUIRED, "Safe ticks after dropping out."},
    {NUMBER(jump_rush, 0, 20), REQUIRED, "The rush between stages.", COSMETIC},
    {EFFECT(charged), MAYBE, "Plays at a close kill."},
    {EFFECT(ready), MAYBE, "Plays when the drive is full."},
    {EFFECT(climb), MAYBE, "Plays on climbing a level."},
    {EFFECT(drop), MAYBE, "Plays on dropping out."},
    {EFFECT(cancel), MAYBE, "Plays at each bullet that is cleared."},
};
static const Record WARP_RECORD = {"warp", "The warp drive.", FIELDS(WARP_FIELDS)};
#undef OWNER

#define OWNER ScoringDef
static const Field SCORING_FIELDS[] = {
    {WHOLE(chain_ticks, 1, LONG_TICKS), REQUIRED, "The chain halves after this long with no hit."},
    {WHOLE(chain_points, 0, 10000), REQUIRED, "What each link of the chain adds to a kill."},
    {WHOLE(chain_limit, 0, 9999), REQUIRED, "The longest chain."},
    {WHOLE(bullet_points, 0, MOST_POINTS), REQUIRED,
     "For each bullet cleared by dropping out or beating a phase."},
    {WHOLE(second_points, 0, MOST_POINTS), REQUIRED, "For each second left in a boss phase."},
    {WHOLE(clear_points, 0, MOST_POINTS), REQUIRED, "For clearing a stage."},
    {WHOLE(flawless_points, 0, MOST_POINTS), REQUIRED, "More, if no ship was lost in it."},
    {LIST_OF(extra_lives, 0, 32, .type = TYPE_WHOLE, .size = sizeof(int32_t), RANGE(1, 2000000000)),
     MAYBE, "The scores that give a life, ascending."},
    {SOUND(lapse_sound), MAYBE, "Plays when the chain halves."},
    {SOUND(extra_life_sound), MAYBE, "Plays when the score gives a life."},
};
static const Record SCORING_RECORD = {"scoring", "All points are multiplied by the warp level.",
                                      FIELDS(SCORING_FIELDS)};
#undef OWNER

#define OWNER PacingDef
static const Field PACING_FIELDS[] = {
    {WHOLE(hurry, 1, LONG_TICKS), REQUIRED,
     "The next wave comes once the field has been empty this long."},
    {WHOLE(warning, 1, LONG_TICKS), REQUIRED, "Ticks of warning before a boss."},
    {WHOLE(phase_stop, 0, 30), REQUIRED, "Ticks for which the game holds still when a phase ends."},
    {WHOLE(results, 1, LONG_TICKS), REQUIRED, "Ticks for which a stage's results show."},
    {WHOLE(jump, 1, LONG_TICKS), REQUIRED, "Ticks of the jump to the next stage."},
    {SOUND(warning_sound), MAYBE, "Plays with the warning."},
    {SOUND(clear_sound), MAYBE, "Plays with the results."},
    {SOUND(jump_sound), MAYBE, "Plays with the jump."},
    {SOUND(game_over_sound), MAYBE, "Plays when the last ship is lost."},
};
static const Record PACING_RECORD = {"pacing", "The joints between waves and stages.",
                                     FIELDS(PACING_FIELDS)};
#undef OWNER

#define OWNER DifficultyDef
static const Field DIFFICULTY_FIELDS[] = {
    {NUMBER(bullet_speed, 0.25, 3), OR("1"), "A factor on bullets' speed."},
    {NUMBER(reload, 0.25, 4), OR("1"), "A factor on the time between a gun's firings."},
    {NUMBER(density, 0.25, 3), OR("1"), "A factor on the shots in fans and rings."},
    {NUMBER(health, 0.25, 4), OR("1"), "A factor on enemies' health."},
    {WHOLE(extra_lives, 0, 9), OR("0"), "Added to `start.lives`."},
};
static const Record DIFFICULTY_RECORD = {"difficulty",
                                         "Guns and spawns can also be kept to some difficulties.",
                                         FIELDS(DIFFICULTY_FIELDS)};
#undef OWNER

#define OWNER Difficulties
static const Field DIFFICULTIES_FIELDS[] = {
    {RECORD(easy, DIFFICULTY_RECORD), MAYBE, "`--difficulty easy`"},
    {RECORD(normal, DIFFICULTY_RECORD), MAYBE, "`--difficulty normal`"},
    {RECORD(hard, DIFFICULTY_RECORD), MAYBE, "`--difficulty hard`"},
};
static const Record DIFFICULTIES_RECORD = {"difficulties", "The three difficulties.",
                                           FIELDS(DIFFICULTIES_FIELDS)};
#undef OWNER

#define OWNER Defs
static const Field DATA_FIELDS[] = {
    {WHOLE(format, 1, DATA_FORMAT), OR("1"),
     "The version of these keys that the data is written for.", COSMETIC},
    {NUMBER(tick_rate, 1, 240), REQUIRED, "Ticks a second."},
    {RECORD(magazines, MAGAZINE_RECORD), REQUIRED, "How many sprites of each sort there can be."},
    {RECORD(start, START_RECORD), MAYBE, "How a run begins."},
    {RECORD(ship, SHIP_RECORD), REQUIRED, "The player's ship."},
    {RECORD(torpedo, TORPEDO_RECORD), REQUIRED, "Its weapon."},
    {RECORD(warp, WARP_RECORD), REQUIRED, "Its drive."},
    {RECORD(scoring, SCORING_RECORD), REQUIRED, "Points."},
    {RECORD(pacing, PACING_RECORD), REQUIRED, "The joints between waves and stages."},
    {RECORD(difficulties, DIFFICULTIES_RECORD), MAYBE, "What each difficulty changes."},
    {RECORD(stars, STARS_RECORD), REQUIRED, "The starfield."},
    {RECORD(theme, THEME_RECORD), REQUIRED, "The HUD and the menus."},
    {TABLE(effects, EFFECT_RECORD), MAYBE, "Explosions and other effects."},
    {TABLE(warheads, WARHEAD_RECORD), REQUIRED, "Kinds of torpedo."},
    {TABLE(pickups, PICKUP_RECORD), MAYBE, "Things to collect."},
    {TABLE(paths, PATH_RECORD), MAYBE, "How enemies move."},
    {TABLE(bullets, BULLET_RECORD), MAYBE, "Bullets and beams."},
    {TABLE(patterns, PATTERN_RECORD), MAYBE, "What guns fire."},
    {TABLE(enemies, ENEMY_RECORD), MAYBE, "Things to shoot."},
    {TABLE(bosses, BOSS_RECORD), MAYBE, "Boss fights."},
    {TABLE(stages, STAGE_RECORD), REQUIRED, "Stages."},
    {TABLE(modes, MODE_RECORD), REQUIRED, "Ways to play."},
};
const Record DATA_RECORD = {"top-level", "Any file in `data/` may hold any of these.",
                            FIELDS(DATA_FIELDS)};
#undef OWNER
