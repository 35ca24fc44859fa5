/* All that changes while the game runs. Apart from `defs` and `report`, a Game
 * holds no pointer and nothing from outside, so its bytes are a snapshot. */
#ifndef GAME_STATE_H
#define GAME_STATE_H

#include "base/random.h"
#include "engine/engine.h"
#include "game/defs.h"
#include "game/field.h"
#include "game/revision.h"

enum { PLAYER_MAX = 2, LIVES_MAX = 99, INPUT_TILT = 7, REPORTED_KILLS = 32, WORK_LIMIT = 100000 };

/* In drawing order: bullets lie above everything. */
typedef enum {
    MAGAZINE_STARS,
    MAGAZINE_PICKUPS,
    MAGAZINE_ENEMIES,
    MAGAZINE_TORPEDOES,
    MAGAZINE_TORPEDOES_2,
    MAGAZINE_SHIPS,
    MAGAZINE_EXPLOSIONS,
    MAGAZINE_SPARKS,
    MAGAZINE_BULLETS,
    MAGAZINE_COUNT
} MagazineId;

typedef enum {
    KIND_STAR,
    KIND_PICKUP,
    KIND_ENEMY,
    KIND_TORPEDO,
    KIND_SHIP,
    KIND_PARTICLE,
    KIND_POPUP,
    KIND_BULLET,
    KIND_BEAM,
    KIND_COUNT
} SpriteKind;

enum { BUTTON_FIRE = 1, BUTTON_FOCUS = 2, BUTTON_WARP = 4, BUTTON_DROP = 8, BUTTON_CONTINUE = 16 };

/* What one player does in one tick. Keys, pads, pilots and replays all become this. */
typedef struct {
    int8_t x, y; /* From -INPUT_TILT to INPUT_TILT; a key gives all of it. */
    uint8_t buttons;
} Input;

/* How a run begins. With the data and the inputs, it decides all that follows. */
typedef struct {
    int32_t mode;       /* An index into defs->modes. */
    int32_t difficulty; /* A Difficulty. */
    int32_t players;
    int32_t stage, step; /* From 0. Steps count a stage's waves, then its boss's phases. */
    uint32_t seed;
    bool invincible;
    int32_t revision; /* A Revision. */
} Setup;

typedef enum { RESULT_PLAYING, RESULT_CLEARED, RESULT_GAME_OVER } Result;

typedef struct {
    SpriteRef ship;
    Input input;
    uint8_t pressed; /* Buttons that went down since the ship last thought. */
    int32_t warhead, cooldown;
    int32_t grace, respawn, safe; /* Ticks until death, until the next ship, and of safety. */
} Player;

typedef enum { ACT_WAVES, ACT_WARNING, ACT_BOSS, ACT_RESULTS, ACT_JUMP } Act;

/* Where the run is in its stages. */
typedef struct {
    int32_t stage; /* From 0. It counts on when a mode loops. */
    int32_t act;   /* An Act. */
    int32_t step;
    int32_t waves_flown;
    int32_t stage_ticks, step_ticks;
    int32_t idle_ticks; /* For how long there has been nothing to shoot. */
    Fixed clock;        /* Time in this wave, which runs faster at warp. */
    int32_t spawned[WAVE_SPAWN_LIMIT];
    SpriteRef boss;
    Vec boss_at;
    bool boss_escaped; /* Its last phase timed out. */
} Director;

typedef struct {
    int32_t kills, close_kills, deaths, best_chain;
} Tally;

typedef struct {
    Setup setup;
    Random random;
    int32_t result; /* A Result. */
    int64_t score;
    int32_t lives, extra_lives_won, continues_used;
    int32_t chain, chain_ticks;
    int32_t warp, charge; /* warp counts from 1. */
    bool last_resort;     /* This life may still drop out at warp 1. */
    int32_t hit_stop;
    Player players[PLAYER_MAX];
    Director director;
    Tally stage_tally, run_tally;
    int32_t stage_bonus;
    int32_t work; /* Done in this tick: see game_spend_work. */
} PlayState;

/* State that only shows. It has its own random stream, and play never reads it. */
typedef struct {
    Random random;
    Fixed rush;      /* How fast space seems to pass; 1 at warp 1. */
    int64_t scroll;  /* The sum of rush. */
    Fixed near_gain; /* The share of its distance that the nearest star gains in a tick. */
    Fixed stars_due, shake;
    int32_t ended_ticks;
} Scenery;

/* Where something is on its path. */
typedef struct {
    int32_t path, leg, leg_age;
    int32_t side; /* 1, or -1 to fly the path mirrored. */
    Angle heading;
    Fixed speed, first_speed;
    Vec first_pos;
} Flight;

typedef struct {
    int32_t def, drop;
    int32_t health, full_health;
    Flight flight;
    bool seen; /* It has been in the field, so leaving it is the end. */
    int32_t hit_at;
    /* A part rides on its parent instead of flying a path. */
    SpriteRef parent;
    int32_t part;
    Angle orbit;
    /* Parts renew these two in their parent on every tick. */
    SpriteRef tail_end;
    int32_t guarded_until;
} Enemy;

typedef struct {
    int32_t def, side;
    Fixed speed;
    SpriteRef owner; /* A beam stays fixed to it, at `offset`. */
    Vec offset;
} Bullet;

typedef struct {
    int32_t warhead, pierced;
    SpriteRef twin;   /* Only while they are tethered. */
    SpriteRef victim; /* The last enemy that it hit. */
    int32_t held;     /* Ticks until the victim's shield lets it go off. */
    bool follower;    /* Its twin steers and collides for both. */
} Torpedo;

typedef struct {
    Vec direction;
    Fixed distance, nearness;
    Colour colour;
} Star;

typedef struct {
    int32_t effect, emitter, delay, ticks;
    Fixed scale;
    int32_t wreck; /* For debris: the enemy that it is a piece of. */
    int32_t value; /* For debris: which piece. For a pop-up: the points. */
} Particle;

/* What a sprite needs beyond the engine's Sprite. Its kind says which member is in use. */
typedef union {
    Enemy enemy;
    Bullet bullet;
    Torpedo torpedo;
    int32_t pickup; /* An index into defs->pickups. */
    Star star;
    Particle particle;
} SpriteData;

/* What ticks report to the caller, who empties it. The game never reads it. */
typedef struct {
    Cues cues;
    int32_t kills[REPORTED_KILLS]; /* Indices into defs->enemies. */
    int kill_count;
} TickReport;

typedef struct {
    const Defs *defs;
    TickReport report;

    /* A snapshot holds everything from here on. */
    PlayState play;
    Scenery scenery;
    Engine engine;
    SpriteData data[CHANNEL_MAX + 1]; /* By channel. */
} Game;

/* True if the run is played with this fix to the rules. */
static inline bool game_has(const Game *game, Revision fix)
{
    return game->play.setup.revision >= (int32_t)fix;
}

/* Counts shots tried, and enemies tested against a blast. Returns false, and the caller leaves
 * the work undone, once a tick has had WORK_LIMIT. So no data can stall the game. */
static inline bool game_spend_work(Game *game, int32_t amount)
{
    game->play.work = int_min(game->play.work + amount, WORK_LIMIT + 1);
    return game->play.work <= WORK_LIMIT || !game_has(game, REVISION_WORK_LIMIT);
}

static inline const ModeDef *game_mode(const Game *game)
{
    return &game->defs->modes.items[game->play.setup.mode];
}

static inline const DifficultyDef *game_difficulty(const Game *game)
{
    const Difficulties *all = &game->defs->difficulties;

    return (const DifficultyDef *[]){&all->easy, &all->normal,
                                     &all->hard}[game->play.setup.difficulty];
}

static inline const WarpLevelDef *warp_level(const Game *game)
{
    return &game->defs->warp.levels.items[game->play.warp - 1];
}

/* True if the run's difficulty is in the range that a gun or a spawn is for. */
static inline bool game_difficulty_within(const Game *game, int32_t from, int32_t until)
{
    return game->play.setup.difficulty >= from && game->play.setup.difficulty <= until;
}

#endif
