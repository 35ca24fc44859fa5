#include "pilot/human.h"

enum {
    MIDDLING_SPEED = FIXED(4),  /* Following a group at this speed takes one share of attention, */
    LEAST_SHARE = FIXED(5) / 8, /* and slower and faster ones take between these. */
    MOST_SHARE = FIXED(3)
};

/* Roughly normal: the sum of three even draws. */
static int32_t random_error(Random *random, int32_t deviation)
{
    int32_t sum = 0;

    for (int i = 0; i < 3; i++) {
        sum += random_spread(random, deviation);
    }
    return sum;
}

static Fixed percent(int amount)
{
    return FIXED(amount) / 100;
}

typedef struct {
    Shape shape;
    int remoteness;
} Noticed;

/* The eye is drawn to what is near, and coming nearer. It looks up the field, so what is behind
 * the ship seems twice as far. */
static int remoteness(const Shape *threat, Vec ship, int delay)
{
    Shape now = shape_foresee(threat, delay);
    int distance = int_max(shape_clearance(&now, 0, ship), 0);
    int closest = distance;

    for (int ahead = 5; ahead <= DODGE_TICKS; ahead += 5) {
        closest = int_min(closest, shape_clearance(&now, ahead, ship));
    }
    return closest + (threat->pos.y > ship.y ? 2 * distance : distance);
}

/* Lists the least remote threats in order, and takes all out of `sight`. */
static int notice(Noticed noticed[HUMAN_NOTICES + 1], Sight *sight, Vec ship, int delay)
{
    int count = 0;

    for (int i = 0; i < sight->threat_count; i++) {
        Noticed new_one = {sight->threats[i], remoteness(&sight->threats[i], ship, delay)};
        int place = count;
        for (; place > 0 && noticed[place - 1].remoteness > new_one.remoteness; place--) {
            noticed[place] = noticed[place - 1];
        }
        noticed[place] = new_one;
        count = int_min(count + 1, HUMAN_NOTICES);
    }
    sight->threat_count = 0;
    return count;
}

typedef struct {
    const Shape *leader;
    Fixed speed;
    Fixed speed_factor; /* How the whole group is misjudged. */
    Angle veer;
} Group;

static bool group_holds(const Group *group, const Shape *threat)
{
    return threat->look == group->leader->look &&
           vec_within(threat->vel, group->leader->vel, int_max(group->speed, FIXED_ONE) / 2);
}

static Fixed attention_for(Fixed speed)
{
    return int_clamp(fixed_ratio(speed, MIDDLING_SPEED), LEAST_SHARE, MOST_SHARE);
}

void human_perceive(Sight *sight, const Traits *traits, Vec ship, int delay, Random *random)
{
    Noticed noticed[HUMAN_NOTICES + 1];
    Group groups[HUMAN_NOTICES];
    int group_count = 0;
    Fixed attention = FIXED(traits->groups);
    int count = traits->groups > 0 ? notice(noticed, sight, ship, delay) : 0;

    for (int i = 0; i < count; i++) {
        Shape threat = noticed[i].shape;
        int group = 0;

        while (group < group_count && !group_holds(&groups[group], &threat)) {
            group++;
        }
        if (group == group_count) {
            Fixed speed = vec_length(threat.vel);
            if (attention < attention_for(speed)) {
                continue;
            }
            attention -= attention_for(speed);
            groups[group_count++] = (Group){&noticed[i].shape, speed, FIXED_ONE};
            groups[group].speed_factor +=
                random_error(random, percent(traits->speed_error_percent));
            groups[group].veer = random_error(random, traits->heading_error);
        }
        threat.vel =
            vec_scale(vec_rotate(threat.vel, groups[group].veer), groups[group].speed_factor);
        threat.turn = fixed_mul(threat.turn, groups[group].speed_factor);
        sight->threats[sight->threat_count++] = threat;
    }
}

/* How long a direction is held, when `ticks` were meant. The fraction is rounded by chance. */
static int mistime(int ticks, const Traits *traits, Random *random)
{
    Fixed factor = FIXED_ONE + percent(traits->overshoot_percent) +
                   random_error(random, percent(traits->timing_error_percent));

    return fixed_whole(ticks * factor + random_between(random, 0, FIXED_ONE - 1));
}

void hand_begin(Hand *hand, const Move *move, const Traits *traits, Random *random)
{
    bool turns = move->input.x != hand->now.input.x || move->input.y != hand->now.input.y;
    int late = turns ? mistime(hand->held_ticks, traits, random) - hand->held_ticks : 0;

    hand->now.ticks = int_clamp(late, 0, hand->now.ticks);
    hand->next = (Hold){move->input, mistime(move->ticks, traits, random)};
    hand->held_ticks = 0;
}

Input hand_tick(Hand *hand)
{
    if (hand->now.ticks == 0) {
        *hand = (Hand){hand->next};
    }
    if (hand->now.ticks == 0) {
        return (Input){0};
    }
    hand->now.ticks--;
    hand->held_ticks++;
    return hand->now.input;
}
