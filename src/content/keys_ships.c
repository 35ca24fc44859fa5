/* Keys for ships: their torpedoes and rounds, lodge and recall, and the warp drive. */
#include "content/keys.h"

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
const Record SHIP_RECORD = {"ship", "The player's ship.", FIELDS(SHIP_FIELDS)};
#undef OWNER

#define OWNER TorpedoDef
static const Field TORPEDO_FIELDS[] = {
    {NUMBER(speed, 1, 128), REQUIRED, "However fast, it cannot jump over a target."},
    {NUMBER(radius, 0, 100), REQUIRED, "The hit radius of each."},
    {NUMBER(spacing, 0, 200), REQUIRED, "The distance between the twins."},
    {WHOLE(ticks, 1, 600), REQUIRED, "The longest that one flies."},
    {NUMBER(power, 0.1, 4), OR("1"), "A factor on every slot's power."},
    {FLAG(tether), REQUIRED, "A hit on either twin, or between them, sets off and frees both."},
    {LIST_OF(cooldown, 1, 32, .type = TYPE_WHOLE, .size = sizeof(int32_t), RANGE(1, 600)), REQUIRED,
     "Ticks to the next shot with 1, 2, 3... pairs out."},
    {REF(warhead, "warheads"), REQUIRED, "What a plain slot fires, until a pick-up changes that."},
    {LOOK(tether_look), MAYBE, "Drawn between tethered twins."},
    {LIST_OF(notes, 1, 32, .type = TYPE_ASSET, .size = sizeof(SoundId), .asset = ASSET_SOUND),
     REQUIRED, "The sound of each pair's slot."},
    {EFFECT(muzzle), MAYBE, "Plays at each tube."},
    {EFFECT(trail), MAYBE, "Plays on each tick of flight."},
    {EFFECT(deflect), MAYBE, "Plays when it meets something that takes no damage."},
    {EFFECT(caught), MAYBE, "Plays when a shield catches it."},
};
const Record TORPEDO_RECORD = {"torpedo", "The twin photon torpedoes.", FIELDS(TORPEDO_FIELDS)};
#undef OWNER

#define OWNER WarheadDef
static const Field WARHEAD_FIELDS[] = {
    {WORDS(title), TRANSLATED, REQUIRED, "Its name on the HUD."},
    {LOOK(look), REQUIRED, "One torpedo, pointing up."},
    {WHOLE(damage, 1, 10000), OR("1"), "Done by each torpedo of a pair."},
    {WHOLE(pierce, 0, 100), OR("0"), "How many enemies it passes through."},
    {NUMBER(burst, 0, 500), OR("0"), "It also hurts all within this distance."},
    {ANGLE(seek, 0, 45), OR("0"), "Degrees that it turns toward an enemy each tick."},
    {EFFECT(effect), MAYBE, "Plays at each hit."},
    {WORDS(about), TRANSLATED, MAYBE, "A few words on its card."},
    {SOUND(sound), MAYBE, "Plays as it is fired, instead of its slot's note."},
    {COLOUR(colour), OR("#7fe8ff"), "Of its line, streak and arcs."},
    {LIST_OF(power, 0, SLOT_LIMIT, .type = TYPE_NUMBER, .size = sizeof(Fixed), RANGE(0.1, 4)),
     MAYBE,
     "Factors on its damage and medals, from the first slot to the last; stretched to fit. A "
     "pick-up's warhead has 1."},
    {NUMBER(speed, 0.25, 2), OR("1"), "A factor on `torpedo.speed`."},
    {NUMBER(range, 0, 1000), OR("0"), "If not 0, it is spent after this distance."},
    {NUMBER(range_gain, 0, 2), OR("0"),
     "Its damage grows by this share for each 100 pixels flown."},
    {NUMBER(widen, 0, 16), OR("0"),
     "How fast the twins part, up to 110 pixels. It widens the sweep too."},
    {NUMBER(bounce, 0, 1000), OR("0"),
     "If not 0, each `pierce` is a turn to the nearest enemy within this distance."},
    {NUMBER(arc, 0, 1000), OR("0"),
     "Its damage jumps on to the nearest enemy within this distance..."},
    {WHOLE(arcs, 1, 8), OR("1"), "...this many times."},
    {NUMBER(reach, 0.1, 4), OR("1"), "A factor on `recall.reach`."},
    {NUMBER(drill, 0.1, 20), OR("1"), "A factor on how often it bites while lodged."},
    {NUMBER(sweep, 0, 4), OR("1"), "A factor on `recall.sweep`."},
    {NUMBER(weave, 0, 1.5), OR("0"),
     "It flies home from side to side, at this share of its speed."},
    {NUMBER(ward, 0, 200), OR("0"),
     "While lodged it stops bullets within this distance, and keeps them as medals."},
    {NUMBER(blast, 0, 500), OR("0"),
     "Tearing out ripe, it hurts enemies and takes bullets within this distance."},
    {EFFECT(recall_effect), MAYBE, "Plays as it tears out, instead of `recall.torn`."},
};
const Record WARHEAD_RECORD = {"warhead",
                               "A kind of torpedo. In a slot of the magazine it is a round.",
                               FIELDS(WARHEAD_FIELDS)};
#undef OWNER

#define OWNER RecallDef
static const Field RECALL_FIELDS[] = {
    {FLAG(enabled), OR("false"),
     "Pairs fired with focus held lodge, and letting go recalls them. It needs `torpedo.tether`."},
    {NUMBER(reach, 0, 1000), OR("320"), "A pair that hits nothing lodges in space this far out."},
    {ANGLE(fan, 0, 45), OR("10"), "The angle between neighbouring pairs as they fly out to lodge."},
    {WHOLE(ripen, 1, LONG_TICKS), OR("45"), "Ticks from lodging until a pair is ripe."},
    {WHOLE(drill, 1, 10000), OR("1"), "The damage of each bite of a lodged pair."},
    {WHOLE(drill_ticks, 1, 600), OR("20"), "Ticks from one bite to the next."},
    {WHOLE(tear, 1, 10000), OR("6"), "The damage that a ripe pair does as it tears out."},
    {WHOLE(cut, 1, 10000), OR("3"),
     "The damage to each enemy that a ripe pair crosses on its way home."},
    {NUMBER(speed, 1, 128), OR("22"), "How fast a pair flies home."},
    {NUMBER(sweep, 0, 200), OR("26"),
     "A ripe pair takes the bullets within this distance of its way home."},
    {WHOLE(medal_points, 0, MOST_POINTS), OR("100"),
     "Points for each bullet taken, paid when the pair is home."},
    {LIST_OF(multipliers, 0, 32, .type = TYPE_WHOLE, .size = sizeof(int32_t), RANGE(1, 999)), MAYBE,
     "Factors on medals, with 1, 2, 3... pairs ripe. The last serves for more."},
    {WHOLE(hit_stop, 0, 30), OR("0"),
     "Ticks for which the game holds still when every pair is recalled ripe."},
    {LOOK(socket), MAYBE, "Marks each slot's place beside the ship."},
    {LOOK(line), MAYBE,
     "Stretched from there to a lodged pair. In a recall it is as wide as the sweep."},
    {LOOK(ring), MAYBE, "Closes on a lodged pair as it ripens."},
    {LOOK(flare), MAYBE, "Shines on a ripe pair."},
    {LOOK(blade), MAYBE, "Leads a ripe pair home, as wide as its sweep."},
    {LOOK(streak), MAYBE, "Trails a pair on its way home."},
    {LOOK(medal), MAYBE, "What a bullet turns into."},
    {LOOK(ward), MAYBE, "The field of a round's `ward`."},
    {LOOK(bolt), MAYBE, "Stretched along a round's `arc`."},
    {COLOUR(ripe_colour), OR("#ffffff"), "Of all that shows a pair to be ripe."},
    {LIST_OF(ripe_notes, 0, 32, .type = TYPE_ASSET, .size = sizeof(SoundId), .asset = ASSET_SOUND),
     MAYBE, "Played in turn as the pairs ripen."},
    {SOUND(medal_sound), MAYBE, "Plays as a medal reaches the ship."},
    {SOUND(home_sound), MAYBE, "Plays as a recalled pair does."},
    {EFFECT(lodge), MAYBE, "Plays where a pair lodges."},
    {EFFECT(drilled), MAYBE, "Plays at each bite."},
    {EFFECT(ripe), MAYBE, "Plays at a pair as it ripens."},
    {EFFECT(torn), MAYBE, "Plays where a ripe pair tears out."},
    {EFFECT(absorbed), MAYBE, "Plays where a ward stops a bullet."},
    {EFFECT(wake), MAYBE, "Plays on each tick of a ripe pair's way home."},
    {EFFECT(limp), MAYBE, "Plays at the ship for a recall with no pair ripe."},
    {EFFECT(partial), MAYBE, "The same with some ripe."},
    {EFFECT(full), MAYBE, "The same with all ripe."},
    {EFFECT(paid), MAYBE, "Plays at the ship as a pair brings medals home."},
    {EFFECT(stolen), MAYBE, "Plays where an enemy steals a pair."},
    {EFFECT(freed), MAYBE, "Plays where that pair is won back."},
};
const Record RECALL_RECORD = {"recall", "Lodging pairs, and recalling them.",
                              FIELDS(RECALL_FIELDS)};
#undef OWNER

#define OWNER WarpLevelDef
static const Field LEVEL_FIELDS[] = {
    {WHOLE(charge, 1, 100000), OR("100"), "The charge needed to climb from it."},
    {WHOLE(start_charge, 0, 100000), OR("0"), "The charge on arriving at it, from above or below."},
    {NUMBER(leak, 0, 100), OR("0"),
     "Charge lost each tick, except in a rest. With none left, a level is lost."},
    {WHOLE(overdrive, 0, LONG_TICKS), OR("0"),
     "On the last level: a full drive buys this many ticks with twice the pairs, and then a level "
     "is lost."},
    {NUMBER(tempo, 0.25, 4), OR("1"), "How fast waves come, as a factor."},
    {NUMBER(bullet_speed, 0.25, 3), OR("1"), "A factor on bullets' speed."},
    {NUMBER(rush, 0, 20), OR("1"), "How fast stars and backdrop pass.", COSMETIC},
};
static const Record LEVEL_RECORD = {"warp level", "Its number multiplies the score.",
                                    FIELDS(LEVEL_FIELDS)};
#undef OWNER

#define OWNER WarpDef
static const Field WARP_FIELDS[] = {
    {RECORDS(levels, 1, WARP_LEVEL_LIMIT, LEVEL_RECORD), REQUIRED, "From warp 1 up."},
    {NUMBER(close, 0, 1000), REQUIRED,
     "Kills and hits within this distance charge the drive, unless a lodged or recalled pair made "
     "them."},
    {WHOLE(hit_charge, 0, 10000), REQUIRED, "The charge for a close hit that does not kill."},
    {NUMBER(drop_radius, 0, 1000), REQUIRED, "Dropping out clears bullets this far."},
    {WHOLE(drop_safe, 0, LONG_TICKS), REQUIRED, "Safe ticks after dropping out."},
    {NUMBER(jump_rush, 0, 20), REQUIRED, "The rush between stages.", COSMETIC},
    {EFFECT(charged), MAYBE, "Plays at a close kill."},
    {EFFECT(ready), MAYBE, "Plays when the drive is full."},
    {EFFECT(climb), MAYBE, "Plays on climbing a level."},
    {EFFECT(drop), MAYBE, "Plays on dropping out."},
    {EFFECT(cancel), MAYBE, "Plays at each bullet that is cleared."},
    {EFFECT(low), MAYBE, "Plays when a leaking drive is nearly empty."},
    {EFFECT(slip), MAYBE, "Plays when it is, and a level is lost."},
    {ANGLE(overdrive_fan, 0, 45), OR("10"),
     "In overdrive, how far the outermost pairs are turned."},
    {LOOK(overdrive_look), MAYBE, "Shows behind the ship in overdrive."},
    {EFFECT(overdrive_start), MAYBE, "Plays as overdrive starts."},
    {EFFECT(overdrive_end), MAYBE, "Plays as it ends."},
};
const Record WARP_RECORD = {"warp", "The warp drive.", FIELDS(WARP_FIELDS)};
#undef OWNER

#define OWNER ShipType
static const Field SHIP_TYPE_FIELDS[] = {
    {WORDS(title), TRANSLATED, REQUIRED, "Its name in the menu."},
    {WORDS(about), TRANSLATED, MAYBE, "A line about it there."},
    {WHOLE(order, 0, 1000), OR("100"), "Its place in the menu.", COSMETIC},
    {WHOLE(pairs, 0, 64), OR("0"),
     "Pairs in its magazine; 0 leaves that to `magazines.torpedoes`."},
    {RECORD(ship, SHIP_RECORD), MAYBE, "Changes to the top-level `ship`.", INHERITS},
    {RECORD(torpedo, TORPEDO_RECORD), MAYBE, "Changes to `torpedo`.", INHERITS},
    {RECORD(recall, RECALL_RECORD), MAYBE, "Changes to `recall`.", INHERITS},
    {RECORD(warp, WARP_RECORD), MAYBE, "Changes to `warp`.", INHERITS},
};
const Record SHIP_TYPE_RECORD = {"ship type", "A ship to choose, for `--ship` and the menu.",
                                 FIELDS(SHIP_TYPE_FIELDS),
                                 .fingerprint_offset = offsetof(ShipType, fingerprint)};
#undef OWNER

#define OWNER ChoiceDef
static const Field CHOICE_FIELDS[] = {
    {WHOLE(ticks, 1, LONG_TICKS), OR("720"),
     "After this long, the slot that gains most power is loaded."},
    {WHOLE(dock_ticks, 1, 600), OR("24"), "For how long a ship must stay over a slot to load it."},
    {NUMBER(mark_gain, 0, 1), OR("0"),
     "Each loading adds this share to a slot's power, up to four times."},
    {IMAGE(card), MAYBE, "The plate behind each offer."},
    {IMAGE(dock), MAYBE, "The cradle of each slot."},
    {EFFECT(take), MAYBE, "Plays as a ship takes a card."},
    {EFFECT(load), MAYBE, "Plays as a slot is loaded."},
};
const Record CHOICE_RECORD = {"choice",
                              "The choice of a round after a boss, in a mode that has `offers`.",
                              FIELDS(CHOICE_FIELDS)};
#undef OWNER
