/* All that changes while the game runs. Apart from `defs` and `report`, a Game
 * holds no pointer and nothing from outside, so its bytes are a snapshot. */
#ifndef GAME_STATE_H
#define GAME_STATE_H

#include "base/random.h"
#include "engine/engine.h"
#include "game/defs.h"
#include "game/director_state.h"
#include "game/field.h"
#include "game/revision.h"
#include "game/scenery_state.h"
#include "game/script_state.h"
#include "game/staging_state.h"

enum { PLAYER_MAX = 2, LIVES_MAX = 99, INPUT_TILT = 7, REPORTED_KILLS = 32, WORK_LIMIT = 100000 };

/* In drawing order: bullets lie above everything. */
typedef enum {
    MAGAZINE_STARS,
    MAGAZINE_PICKUPS,
    MAGAZINE_ENEMIES,
    MAGAZINE_TORPEDOES,
    MAGAZINE_TORPEDOES_2,
    MAGAZINE_OVERDRIVE, /* The extra pairs of each player. */
    MAGAZINE_OVERDRIVE_2,
    MAGAZINE_SHIPS,
    MAGAZINE_EXPLOSIONS,
    MAGAZINE_SPARKS,
    MAGAZINE_MEDALS,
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
    KIND_MEDAL,
    KIND_STREAK,
    KIND_BOLT,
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
    int32_t revision;            /* A Revision. */
    int32_t ship;                /* 1 + an index into defs->ships; 0 is `start.ship`. */
    int32_t rounds[SLOT_LIMIT];  /* As in a Build. */
    int32_t warp, charge, lives; /* 0 leaves each to the data. Lives are for each player. */
} Setup;

typedef enum { RESULT_PLAYING, RESULT_CLEARED, RESULT_GAME_OVER } Result;

typedef struct {
    SpriteRef ship;
    Input input;
    uint8_t pressed; /* Buttons that went down since the ship last thought. */
    int32_t warhead, cooldown;
    int32_t grace, respawn, safe; /* Ticks until death, until the next ship, and of safety. */
} Player;

/* What a player's magazine is loaded with. It outlasts their ships. */
typedef struct {
    /* 1 + an index into defs->warheads. 0 is a plain slot, which fires the Player's warhead. */
    int32_t rounds[SLOT_LIMIT];
    int32_t marks[SLOT_LIMIT]; /* How often each slot has been chosen. */
} Build;

/* One player's part in the choice of a round. `offer` and `dock` count from 1; 0 is none. */
typedef struct {
    int32_t offer;      /* The card that they hold. */
    int32_t dock;       /* The slot that they are over, or have loaded. */
    int32_t dock_ticks; /* For how long. */
    bool done;
} Chooser;

typedef struct {
    int32_t offers[OFFER_COUNT]; /* Indices into defs->warheads. */
    int32_t offer_count;
    int32_t done_ticks; /* Since everyone has chosen. */
    Chooser choosers[PLAYER_MAX];
} Choice;

/* Where points come from. POINTS_WARP is what the warp level adds to all the others. */
typedef enum { POINTS_KILLS, POINTS_MEDALS, POINTS_BONUS, POINTS_WARP, POINTS_SOURCES } PointSource;

typedef struct {
    int32_t kills, close_kills, deaths, best_chain, bosses;
    int32_t lodges, recalls, full_recalls, medals;
    int32_t last_recall, best_recall; /* The medals that one recall has brought home. */
    int32_t climbs, drops, overdrives;
    int32_t distance;              /* That the ships have flown. */
    int32_t ticks, top_warp_ticks; /* Of fighting. */
    int64_t warp_sum;              /* Of the level, over those ticks. */
    int64_t points[POINTS_SOURCES];
} Tally;

typedef struct {
    int32_t count_before; /* Of what the wave teaches, as it began. */
    int32_t done_ticks;
} Lesson;

typedef struct {
    Setup setup;
    Random random;
    int32_t result; /* A Result. */
    int64_t score;
    int32_t lives, extra_lives_won, continues_used;
    int32_t chain, chain_ticks;
    int32_t warp, charge; /* warp counts from 1. */
    bool last_resort;     /* This life may still drop out at warp 1. */
    Fixed leaked;         /* The fraction of a charge that has leaked. */
    bool drive_ready;     /* A drive that leaks has been full, and is not far below. */
    int32_t overdrive;    /* Ticks left. */
    int32_t hit_stop;
    Player players[PLAYER_MAX];
    Choice choice;
    Director director;
    Tally stage_tally, run_tally;
    int32_t stage_bonus;
    int32_t work; /* Done in this tick: see game_spend_work. */
    Build builds[PLAYER_MAX];
    Lesson lesson;
} PlayState;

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
    SpriteRef owner; /* The enemy that launched it, or whose part it is. */
    /* Scripts set these. */
    Vec drift;
    bool shielded;
    int32_t look;     /* The instruction whose look it has; 0 for its own. */
    int32_t mid_boss; /* 0, or 1 + its wave * WAVE_SPAWN_LIMIT + its group. */
} Enemy;

typedef struct {
    int32_t def, side;
    Fixed speed;
    SpriteRef owner; /* A beam stays fixed to it, at `offset`. */
    Vec offset;
    Vec drift; /* Added to its velocity, by a script. */
} Bullet;

typedef enum {
    TORPEDO_FLYING,  /* It goes off on what it hits. */
    TORPEDO_LODGING, /* Fired with focus held: it will lodge. */
    TORPEDO_LODGED,  /* In its `victim`, or in space. */
    TORPEDO_RETURNING,
    TORPEDO_STOLEN /* Its `victim` keeps it. */
} TorpedoState;

/* Of a tethered pair, the follower uses only `warhead`, `twin` and `follower`. */
typedef struct {
    int32_t warhead, pierced;
    SpriteRef twin;     /* Only while they are tethered. */
    SpriteRef victim;   /* The last enemy that it hit. */
    int32_t held;       /* Ticks until the victim's shield lets it go off. */
    bool follower;      /* Its twin steers and collides for both. */
    int32_t state;      /* A TorpedoState. */
    Fixed bonus;        /* Its slot's power, less 1. */
    Fixed widened;      /* Added to the distance between the twins. */
    int32_t flown;      /* Its age when it lodged. */
    int32_t timer;      /* Ticks since then; once it is recalled, since that. */
    int32_t medals;     /* Bullets that it has taken. They are paid when it gets home. */
    int32_t multiplier; /* For those medals; 0 if it was recalled unripe. */
} Torpedo;

typedef struct {
    int32_t effect, emitter, delay, ticks;
    Fixed scale;
    int32_t wreck; /* For debris: the enemy that it is a piece of. */
    int32_t piece; /* For debris: which strip of that enemy's picture. */
} Particle;

typedef struct {
    int32_t points;
    int32_t multiplier; /* Of a recall; 0 for other points. */
} Popup;

/* A medal, or the streak of a spent pair, on its way to a ship. */
typedef struct {
    int32_t player;
    int32_t warhead; /* Of a streak. */
} Homing;

typedef struct {
    Vec to;
    Colour colour;
} Bolt;

/* What a sprite needs beyond the engine's Sprite. Its kind says which member is in use. */
typedef union {
    Enemy enemy;
    Bullet bullet;
    Torpedo torpedo;
    int32_t pickup; /* An index into defs->pickups. */
    Star star;
    Particle particle;
    Popup popup;
    Homing homing;
    Bolt bolt;
} SpriteData;

/* What ticks report to the caller, who empties it. The game never reads it. */
typedef struct {
    Cues cues;
    int32_t kills[REPORTED_KILLS]; /* Indices into defs->enemies. */
    int kill_count;
    ScriptFault fault; /* The last script that was stopped, and where. */
    const StepInfo *fault_step;
    int32_t script_steps; /* Instructions run. */
} TickReport;

typedef struct {
    const Defs *defs;
    TickReport report;

    /* A snapshot holds everything from here on. */
    PlayState play;
    Scenery scenery;
    Staging staging;
    Engine engine;
    SpriteData data[CHANNEL_MAX + 1]; /* By channel. */
    Scripts scripts;
} Game;

#endif
