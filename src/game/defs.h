/* Everything that the data files say, as immutable tables. The game only reads
 * these; content/ fills them. Each member is named after its key, and
 * docs/data-reference.md gives its meaning and range.
 *
 * Lengths are in field pixels, times in ticks, speeds in pixels a tick. */
#ifndef GAME_DEFS_H
#define GAME_DEFS_H

#include "base/hash.h"
#include "base/table.h"
#include "engine/cue.h"
#include "engine/draw.h"

enum { TITLE_SIZE = 64, SENTENCE_SIZE = 160, WAVE_SPAWN_LIMIT = 16 };
enum {
    SLOT_LIMIT = 8, /* Slots that can hold a round of their own. Any more fire the plain one. */
    OFFER_COUNT = 3
};

typedef int32_t MusicId; /* An index into the list of music names. Zero is silence. */

typedef enum { DIFFICULTY_EASY, DIFFICULTY_NORMAL, DIFFICULTY_HARD, DIFFICULTY_COUNT } Difficulty;

typedef struct EnemyDef EnemyDef;
typedef struct PatternDef PatternDef;

/* ---- Appearance: none of it can change a result. ---- */

typedef struct {
    ImageId image;
    Vec size;
    Colour tint;
    int32_t frames, frame_ticks;
    Angle spin;
    bool turn, glow;
} Look;

typedef struct {
    Look look;
    int32_t count, ticks, delay;
    Fixed speed, drag, scatter, vary;
    Angle heading, spread;
    Fixed from_scale, to_scale;
    bool fade, debris;
} EmitterDef;

typedef struct {
    char name[NAME_SIZE];
    SoundId sound;
    Fixed shake;
    bool explosion;
    LIST(EmitterDef) particles;
} EffectDef;

typedef struct {
    Look look;
    Vec centre;
    Fixed rate, speed, stretch;
    LIST(Colour) colours;
} StarsDef;

typedef struct {
    Look look;
    Vec at;
    Fixed speed;
    int32_t repeat;
} LayerDef;

typedef struct {
    ImageId font, icon, logo, title_sky, panel_left, panel_right, card, dialog, highlight;
    ImageId slot_full, slot_empty, warp_full, warp_empty, warning, circle, glow;
    Colour text, dim, accent, warp, enemy, danger, shade;
    SoundId menu_move, menu_select, menu_back;
    MusicId title_music, ending_music;
} ThemeDef;

/* ---- Enemies and what they fire. ---- */

typedef struct {
    int32_t ticks;
    Fixed speed, to_speed;
    Angle heading, turn, home;
    Vec to;
    Fixed sway, track;
    int32_t sway_ticks;
    bool aim, shielded, quiet;
    const EffectDef *effect;
} LegDef;

typedef struct {
    char name[NAME_SIZE];
    LIST(LegDef) legs;
    int32_t repeat_from;
} PathDef;

typedef struct {
    char name[NAME_SIZE];
    Look look;
    Fixed radius, accelerate, min_speed, max_speed;
    Angle turn;
    int32_t turn_ticks, ticks, warning;
    bool beam;
    SoundId beam_sound;
    const PatternDef *split;
} BulletDef;

struct PatternDef {
    char name[NAME_SIZE];
    const BulletDef *bullet;
    const EnemyDef *enemy;
    int32_t count, layers, burst, gap;
    Fixed speed, speed_step, offset;
    Angle heading, spread, spin, jitter;
    bool aim, spin_reset;
    const EffectDef *effect;
};

typedef struct {
    const PatternDef *pattern;
    Vec at;
    int32_t first, every;
    int32_t from, until; /* Difficulties. */
    bool twin, forward;
} GunDef;

typedef struct {
    const EnemyDef *enemy;
    Vec at;
    int32_t count;
    Angle orbit;
    Fixed trail;
} PartDef;

typedef struct {
    char name[NAME_SIZE];
    char title[NAME_SIZE];
    Look look;
    int32_t damage, pierce;
    Fixed burst;
    Angle seek;
    const EffectDef *effect;
    char about[SENTENCE_SIZE];
    SoundId sound;
    Colour colour;
    LIST(Fixed) power;
    Fixed speed, range, range_gain, widen, bounce, arc;
    int32_t arcs;
    Fixed reach, drill, sweep, weave, ward, blast;
    const EffectDef *recall_effect;
} WarheadDef;

typedef struct {
    char name[NAME_SIZE];
    Look look;
    const WarheadDef *warhead;
    int32_t lives, charge, score;
    Fixed speed, radius;
    const EffectDef *effect;
} PickupDef;

struct EnemyDef {
    char name[NAME_SIZE];
    Look look;
    ImageId shielded_image;
    bool watch;
    Vec hit_box;
    int32_t health, score, charge, hit_stop, ticks;
    const PathDef *path;
    LIST(GunDef) guns;
    LIST(PartDef) parts;
    bool guarded;
    int32_t hold;
    Fixed pull, pull_radius;
    const PatternDef *reflect, *on_death;
    const PickupDef *drop;
    const EffectDef *explosion;
};

/* ---- Stages. ---- */

typedef struct {
    const EnemyDef *enemy;
    const PathDef *path;
    const PickupDef *drop;
    Vec at, step;
    Fixed scatter;
    int32_t count, delay, gap;
    int32_t from, until; /* Difficulties. */
    bool mirror, twin;
} SpawnDef;

typedef struct {
    char name[NAME_SIZE];
    int32_t ticks;
    bool rest;
    char prompt[SENTENCE_SIZE];
    LIST(SpawnDef) spawns;
} WaveDef;

typedef struct {
    char name[NAME_SIZE];
    const EnemyDef *enemy;
    int32_t ticks;
} PhaseDef;

typedef struct {
    char name[NAME_SIZE];
    char title[TITLE_SIZE];
    MusicId music;
    Vec at;
    LIST(PhaseDef) phases;
} BossDef;

typedef struct {
    char name[NAME_SIZE];
    char title[TITLE_SIZE];
    char subtitle[SENTENCE_SIZE];
    MusicId music;
    LIST(LayerDef) backdrop;
    LIST(WaveDef) waves;
    const BossDef *boss;
} StageDef;

typedef const StageDef *StageRef;
typedef const WarheadDef *WarheadRef;
typedef char Sentence[SENTENCE_SIZE];

typedef struct {
    char name[NAME_SIZE];
    char title[TITLE_SIZE];
    char help[SENTENCE_SIZE];
    char mod[NAME_SIZE], stock_rules[NAME_SIZE];
    int32_t order, time_limit, shuffle, continues;
    Fixed ramp;
    bool loop, one_ship;
    LIST(StageRef) stages;
    LIST(WarheadRef) offers;
    struct {
        Sentence *items;
        int32_t count;
    } ending;
    Hash fingerprint; /* No key: of all the data that can change a result in this mode. */
} ModeDef;

/* ---- Tuning. ---- */

typedef struct {
    Fixed speed, focus_speed, radius, margin, ram, sanctuary;
    Vec start;
    int32_t grace, respawn, safe, hit_stop;
    Look look, second_look, flame, hit_point, focus_ring, bubble;
    const EffectDef *struck, *death, *arrival;
} ShipDef;

typedef struct {
    Fixed speed, radius, spacing, power;
    int32_t ticks;
    bool tether;
    LIST(int32_t) cooldown;
    const WarheadDef *warhead;
    Look tether_look;
    LIST(SoundId) notes;
    const EffectDef *muzzle, *trail, *deflect, *caught;
} TorpedoDef;

typedef struct {
    int32_t charge;
    Fixed tempo, bullet_speed, rush;
    Fixed leak;
    int32_t start_charge, overdrive;
} WarpLevelDef;

typedef struct {
    LIST(WarpLevelDef) levels;
    Fixed close, drop_radius, jump_rush;
    int32_t hit_charge, drop_safe;
    const EffectDef *charged, *ready, *climb, *drop, *cancel;
    const EffectDef *low, *slip, *overdrive_start, *overdrive_end;
    Angle overdrive_fan;
    Look overdrive_look;
} WarpDef;

typedef struct {
    bool enabled;
    Fixed reach, speed, sweep;
    Angle fan;
    int32_t ripen, drill_ticks, drill, tear, cut, medal_points, hit_stop;
    LIST(int32_t) multipliers;
    Look socket, line, ring, flare, blade, streak, medal, ward, bolt;
    Colour ripe_colour;
    LIST(SoundId) ripe_notes;
    SoundId medal_sound, home_sound;
    const EffectDef *lodge, *drilled, *ripe, *torn, *absorbed, *wake, *limp, *partial, *full, *paid;
} RecallDef;

/* One of the ships to choose from. Its sections start as copies of the top-level ones. */
typedef struct {
    char name[NAME_SIZE];
    char title[NAME_SIZE];
    char about[SENTENCE_SIZE];
    int32_t order, pairs;
    ShipDef ship;
    TorpedoDef torpedo;
    RecallDef recall;
    WarpDef warp;
    Hash fingerprint; /* No key: of all that it has which can change a result. */
} ShipType;

typedef struct {
    int32_t ticks, dock_ticks;
    Fixed mark_gain;
    ImageId card, dock;
    const EffectDef *take, *load;
} ChoiceDef;

typedef struct {
    int32_t chain_ticks, chain_points, chain_limit;
    int32_t bullet_points, second_points, clear_points, flawless_points;
    LIST(int32_t) extra_lives;
    SoundId lapse_sound, extra_life_sound;
} ScoringDef;

typedef struct {
    int32_t warning, hurry, results, jump, phase_stop;
    SoundId warning_sound, clear_sound, jump_sound, game_over_sound;
} PacingDef;

typedef struct {
    Fixed bullet_speed, reload, density, health, score;
    int32_t extra_lives;
} DifficultyDef;

typedef struct {
    DifficultyDef easy, normal, hard;
} Difficulties;

typedef struct {
    int32_t stars, torpedoes, explosions, enemies, bullets, pickups, sparks, medals;
} MagazineSizes;

typedef struct {
    const EnemyDef *enemy;
    const PathDef *path;
    const PatternDef *pattern;
    const PickupDef *pickup;
    Vec at;
} PlacementDef;

typedef struct {
    int32_t lives, warp, charge;
    bool waves;
    const ShipType *ship;
    LIST(PlacementDef) place;
} StartDef;

typedef struct {
    int32_t format;
    Fixed tick_rate;
    MagazineSizes magazines;
    StartDef start;
    ShipDef ship;
    TorpedoDef torpedo;
    RecallDef recall;
    WarpDef warp;
    ChoiceDef choice;
    ScoringDef scoring;
    PacingDef pacing;
    Difficulties difficulties;
    StarsDef stars;
    ThemeDef theme;
    LIST(EffectDef) effects;
    LIST(WarheadDef) warheads;
    LIST(ShipType) ships;
    LIST(PickupDef) pickups;
    LIST(PathDef) paths;
    LIST(BulletDef) bullets;
    LIST(PatternDef) patterns;
    LIST(EnemyDef) enemies;
    LIST(BossDef) bosses;
    LIST(StageDef) stages;
    LIST(ModeDef) modes;
} Defs;

#endif
