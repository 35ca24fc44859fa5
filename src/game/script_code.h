/* Compiled scripts. content/script/ turns YAML steps and BulletML into this code, and script_task.c
 * runs it. The machine has a stack for working out values, which is empty whenever it waits.
 *
 * The code is never stored or hashed. But the limits count instructions, so a change to how many a
 * step takes needs a revision of the rules (docs/formats.md). */
#ifndef GAME_SCRIPT_CODE_H
#define GAME_SCRIPT_CODE_H

#include "engine/cue.h"
#include "game/number.h"

enum {
    SCRIPT_SLOTS = 24, /* Parameters, variables and loops that are in scope; a loop takes two. */
    SCRIPT_STACK = 256,
    SCRIPT_TASK_LIMIT = 256,    /* Of one actor: calls within calls, and what runs side by side. */
    SCRIPT_STEP_LIMIT = 100000, /* Instructions for one actor in one tick. */
    SCRIPT_TICK_LIMIT = 1000000 /* Instructions for all actors in one tick. */
};

/* What a script can change over time. The first four senses read the same. */
typedef enum { COURSE_HEADING, COURSE_SPEED, COURSE_DRIFT_X, COURSE_DRIFT_Y, COURSE_COUNT } Course;

/* What a script can read. docs/scripts.md gives each one's meaning. */
typedef enum {
    SENSE_HEADING = COURSE_HEADING,
    SENSE_SPEED = COURSE_SPEED,
    SENSE_DRIFT_X = COURSE_DRIFT_X,
    SENSE_DRIFT_Y = COURSE_DRIFT_Y,
    SENSE_LAST_HEADING,
    SENSE_LAST_SPEED,
    SENSE_RANK,
    SENSE_RANDOM,
    SENSE_AIM,
    SENSE_DISTANCE,
    SENSE_X,
    SENSE_Y,
    SENSE_SHIP_X,
    SENSE_SHIP_Y,
    SENSE_OWNER_X,
    SENSE_OWNER_Y,
    SENSE_OWNER_HEALTH,
    SENSE_AGE,
    SENSE_HEALTH,
    SENSE_PARTS,
    SENSE_LODGED,
    SENSE_ALL_LODGED,
    SENSE_RIPE,
    SENSE_STOLEN,
    SENSE_ALL_STOLEN,
    SENSE_WARP,
    SENSE_HAS_LAST_HEADING, /* 1 or 0. Only BulletML needs these two. */
    SENSE_HAS_LAST_SPEED
} Sense;

/* Each comment names what the instruction takes from the stack, the top last. */
typedef enum {
    /* These push a value. */
    OP_NUMBER, /* `value` */
    OP_SLOT,   /* The one in `slot`. */
    OP_SENSE,  /* The Sense in `slot`. */
    /* a: these replace it. */
    OP_NEGATE,
    OP_NOT,
    OP_ABS,
    OP_WHOLE,
    OP_WRAP,
    OP_SIN,
    OP_COS,
    /* a, b: these replace both. */
    OP_ADD,
    OP_SUBTRACT,
    OP_MULTIPLY,
    OP_DIVIDE,
    OP_REMAINDER,
    OP_LESS,
    OP_MORE,
    OP_EQUAL,
    OP_AND,
    OP_OR,
    OP_MIN,
    OP_MAX,
    OP_ANGLE,
    OP_LENGTH,
    /* Control. */
    OP_SET,          /* value: into `slot`. */
    OP_LAST_HEADING, /* heading: of the next shot. */
    OP_LAST_SPEED,   /* speed: of the next shot. */
    OP_JUMP,         /* To `target`. */
    OP_JUMP_UNLESS,  /* condition */
    OP_NEXT,         /* Counts in `slot`, and jumps while that is below the slot after it. */
    OP_WAIT,         /* ticks */
    OP_PAUSE,        /* Goes on in the next tick, which counts toward the next wait. */
    OP_CALL,         /* `slot` arguments: runs `target`, and every branch, to their ends. */
    OP_BRANCH,       /* Starts `target` beside the call that follows, with the same slots. */
    OP_FORK,         /* Starts the code that follows on its own, and goes on at `target`. */
    OP_RETURN,
    /* Actions, each of which goes on at `target`. Between a shot and there lies the shot's script,
     * if it has one, which gets the first `slot` slots. */
    OP_MUZZLE,  /* x, y: where the next shot comes from. */
    OP_SHOT,    /* One bullet or enemy. */
    OP_FAN,     /* count, spread, offset */
    OP_VOLLEY,  /* number: a volley of `pattern`. */
    OP_CHANGE,  /* amount, ticks: of the Course in `slot`. */
    OP_MOVE_TO, /* x, y, ticks */
    OP_PATH,
    OP_BECOME,
    OP_SHIELD, /* On, unless `slot` is 0. */
    OP_STEAL,
    OP_SHOW,
    OP_VANISH
} Op;

/* Where an instruction was written, and what it names. */
typedef struct {
    const char *script, *file;
    int32_t line;
    const struct BulletDef *bullet;
    const struct EnemyDef *enemy;
    const struct PatternDef *pattern;
    const struct PathDef *path;
    const struct EffectDef *effect;
    const struct Look *look;
    SoundId sound;
    Fixed pace; /* Its pattern's. */
} StepInfo;

typedef struct {
    uint8_t op; /* An Op. */
    uint8_t slot;
    int32_t target;
    Number value;
    const StepInfo *step;
} Instruction;

/* A script as its data file has it, and where its code starts; 0 if it has none. */
typedef struct {
    const struct StepDef *items;
    int32_t count;
    int32_t entry;
} Script;

/* Why a script was stopped. */
typedef enum { FAULT_NONE, FAULT_NEVER_WAITS, FAULT_TOO_MANY_TASKS } ScriptFault;

#endif
