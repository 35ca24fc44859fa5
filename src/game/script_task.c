#include "game/script_task.h"

#include <string.h>

#include "game/actor.h"
#include "game/script_action.h"
#include "game/script_sense.h"

static Number apply_one(Op op, Number a)
{
    switch (op) {
    case OP_NEGATE:
        return -a;
    case OP_NOT:
        return NUMBER_OF(a == 0);
    case OP_ABS:
        return a < 0 ? -a : a;
    case OP_WHOLE:
        return NUMBER_OF(number_whole(a));
    case OP_WRAP:
        return degrees_wrap(a);
    case OP_SIN:
        return number_from_fixed(angle_sin(degrees_to_angle(a)));
    default:
        return number_from_fixed(angle_cos(degrees_to_angle(a)));
    }
}

static Vec vec_of(Number x, Number y)
{
    enum { MOST = 16000 };

    return (Vec){number_to_fixed(x, MOST), number_to_fixed(y, MOST)};
}

static Number apply_two(Op op, Number a, Number b)
{
    switch (op) {
    case OP_ADD:
        return number_limit(a + b);
    case OP_SUBTRACT:
        return number_limit(a - b);
    case OP_MULTIPLY:
        return number_mul(a, b);
    case OP_DIVIDE:
        return number_div(a, b);
    case OP_REMAINDER:
        return b == 0 ? 0 : a % b;
    case OP_LESS:
        return NUMBER_OF(a < b);
    case OP_MORE:
        return NUMBER_OF(a > b);
    case OP_EQUAL:
        return NUMBER_OF(a == b);
    case OP_AND:
        return NUMBER_OF(a != 0 && b != 0);
    case OP_OR:
        return NUMBER_OF(a != 0 || b != 0);
    case OP_MIN:
        return a < b ? a : b;
    case OP_MAX:
        return a > b ? a : b;
    case OP_ANGLE:
        return degrees_of(vec_of(a, b));
    default:
        return number_from_fixed(vec_length(vec_of(a, b)));
    }
}

static void copy_last_shot(Task *to, const Task *from)
{
    to->has_last_heading = from->has_last_heading;
    to->has_last_speed = from->has_last_speed;
    to->last_heading = from->last_heading;
    to->last_speed = from->last_speed;
}

/* Starts a task that runs next after this one, with copies of its first `slots`. */
static Task *fork_task(Turn *turn, int32_t entry, size_t slots)
{
    int32_t channel = task_start(turn->game, turn->actor, entry);
    Task *fork = &turn->game->scripts.tasks[channel];

    if (!channel) {
        return NULL;
    }
    memcpy(fork->slots, turn->task->slots, slots * sizeof(Number));
    fork->wake = turn->task->wake;
    fork->next = turn->task->next;
    turn->task->next = channel;
    return fork;
}

/* The task at *link gives its place on the list to what it calls. A call at its very end reuses the
 * task, so a script may call itself for ever. Returns false if there is no room. */
static bool call(Turn *turn, int32_t *link, const Instruction *instruction)
{
    Task *caller = turn->task;

    if (instruction[1].op != OP_RETURN || caller->callees > 0) {
        Task *callee = fork_task(turn, 0, 0);
        if (!callee) {
            return false;
        }
        copy_last_shot(callee, caller);
        callee->caller = *link;
        caller->callees++;
        *link = caller->next;
        turn->task = callee;
    }
    turn->top -= instruction->slot;
    memcpy(turn->task->slots, turn->top, instruction->slot * sizeof(Number));
    turn->task->at = instruction->target;
    return true;
}

/* Takes the task at *link off the list. The last callee to end gives its place to the caller. */
static void finish(Turn *turn, int32_t *link)
{
    const Task *task = turn->task;
    Task *caller = &turn->game->scripts.tasks[task->caller];

    task_end(turn->game, turn->actor, *link);
    *link = task->next;
    if (task->caller && --caller->callees == 0) {
        copy_last_shot(caller, task);
        caller->wake = task->wake;
        caller->next = task->next;
        *link = task->caller;
    }
}

static bool branch(Turn *turn, const int32_t *link, const Instruction *instruction)
{
    Task *fork = fork_task(turn, instruction->target, instruction->slot);

    if (fork) {
        fork->caller = *link;
        turn->task->callees++;
    }
    return fork != NULL;
}

typedef enum { TASK_WAITING, TASK_ENDED, TASK_NO_STEPS, TASK_NO_ROOM } TaskResult;

/* Runs the task at *link until it waits or ends. Compiled code never pops more than it has pushed.
 * NOLINTBEGIN(clang-analyzer-core.CallAndMessage) */
static TaskResult run_task(Turn *turn, int32_t *link)
{
    const Instruction *code = turn->game->defs->code.items;

    while (turn->steps-- > 0) {
        Task *task = turn->task;
        const Instruction *next = &code[task->at++];
        Op op = (Op)next->op;
        bool room = true;

        switch (op) {
        case OP_NUMBER:
            *turn->top++ = next->value;
            break;
        case OP_SLOT:
            *turn->top++ = task->slots[next->slot];
            break;
        case OP_SENSE:
            *turn->top++ = script_sense(turn, (Sense)next->slot);
            break;
        case OP_SET:
            task->slots[next->slot] = turn_pop(turn);
            break;
        case OP_LAST_HEADING:
            task->last_heading = degrees_wrap(turn_pop(turn));
            task->has_last_heading = true;
            break;
        case OP_LAST_SPEED:
            task->last_speed = turn_pop(turn);
            task->has_last_speed = true;
            break;
        case OP_JUMP:
            task->at = next->target;
            break;
        case OP_JUMP_UNLESS:
            task->at = turn_pop(turn) == 0 ? next->target : task->at;
            break;
        case OP_NEXT:
            /* A count stays at the limit of numbers, which is how `forever` goes on. */
            task->slots[next->slot] = number_limit(task->slots[next->slot] + NUMBER_ONE);
            task->at =
                task->slots[next->slot] < task->slots[next->slot + 1] ? next->target : task->at;
            break;
        case OP_WAIT:
            task->wake += int_max(number_whole(turn_pop(turn)), 0);
            if (task->wake > turn->game->scripts.clock) {
                return TASK_WAITING;
            }
            break;
        case OP_PAUSE:
            return TASK_WAITING;
        case OP_CALL:
            room = call(turn, link, next);
            break;
        case OP_BRANCH:
            room = branch(turn, link, next);
            break;
        case OP_FORK:
            room = fork_task(turn, task->at, next->slot) != NULL;
            task->at = next->target;
            break;
        case OP_RETURN:
            finish(turn, link);
            return TASK_ENDED;
        default:
            if (op < OP_ADD) {
                turn->top[-1] = apply_one(op, turn->top[-1]);
            } else if (op < OP_SET) {
                turn->top--;
                turn->top[-1] = apply_two(op, turn->top[-1], turn->top[0]);
            } else {
                script_act(turn, next);
                task->at = next->target;
            }
        }
        if (!room) {
            task->at = INDEX_OF(turn->game->defs->code, next);
            return TASK_NO_ROOM;
        }
    }
    return TASK_NO_STEPS;
}
/* NOLINTEND(clang-analyzer-core.CallAndMessage) */

/* The actor keeps its course, but does no more. */
static void stop(Turn *turn, ScriptFault fault)
{
    turn->game->report.fault = fault;
    turn->game->report.fault_step = turn->game->defs->code.items[turn->task->at].step;
    actor_end_tasks(turn->game, turn->actor);
}

void tasks_run(Turn *turn)
{
    Scripts *scripts = &turn->game->scripts;
    int32_t wake = INT32_MAX;

    for (int32_t *link = &turn->actor->first_task; *link;) {
        turn->task = &scripts->tasks[*link];
        TaskResult result =
            turn->task->wake <= scripts->clock ? run_task(turn, link) : TASK_WAITING;

        if (result == TASK_WAITING) {
            wake = int_min(wake, turn->task->wake);
            link = &turn->task->next;
        } else if (result != TASK_ENDED) {
            stop(turn, result == TASK_NO_ROOM ? FAULT_TOO_MANY_TASKS : FAULT_NEVER_WAITS);
            break;
        }
    }
    turn->actor->wake = wake;
}
