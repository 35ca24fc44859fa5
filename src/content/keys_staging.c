/* Keys for the radio, the deaths of bosses, and a mode's story. */
#include "content/keys.h"

#define OWNER SpeakerDef
static const Field SPEAKER_FIELDS[] = {
    {WORDS(title), TRANSLATED, REQUIRED, "Its name on the screen."},
    {LOOK(portrait), MAYBE, "Drawn 112 pixels square. Its frames play while it talks."},
    {COLOUR(colour), OR("#ffffff"), "Of its name and its frame."},
    {NUMBER(noise, 0, 1), OR("0"), "How badly the picture breaks up."},
    {SOUND(sound), MAYBE, "Plays as each line begins."},
};
const Record SPEAKER_RECORD = {"speaker", "A voice on the radio.", FIELDS(SPEAKER_FIELDS),
                               COSMETIC};
#undef OWNER

#define OWNER RadioLineDef
static const Field RADIO_LINE_FIELDS[] = {
    {REF(speaker, "speakers"), REQUIRED, "Who says it."},
    {WORDS(text), TRANSLATED, REQUIRED,
     "What they say. It shows for 130 ticks, and 3 more for each byte."},
    {WHOLE(delay, 0, LONG_TICKS), OR("0"),
     "Ticks until it is due, whatever the warp. It also waits for the lines before it."},
};
const Record RADIO_LINE_RECORD = {"radio line", "Heard only in a mode that tells its `story`.",
                                  FIELDS(RADIO_LINE_FIELDS), COSMETIC};
#undef OWNER

#define OWNER PieceDef
static const Field PIECE_FIELDS[] = {
    {LOOK(look), REQUIRED, "Drawn over the hull, and turned with it."},
    {POINT(at, -1000, 1000), OR("0"), "Its place on the hull, from the centre."},
    {WHOLE(after, 1, 1200), REQUIRED, "The tick of the death at which it breaks off."},
    {WHOLE(count, 1, 16), OR("1"), "Copies of it, evenly spaced round the centre."},
    {WHOLE(gap, 0, 1200), OR("0"), "Ticks between one copy's going and the next's."},
    {NUMBER(speed, 0, 32), OR("2"), "How fast it flies away from the centre."},
    {NUMBER(fall, -1, 1), OR("0.05"), "Downward speed gained each tick."},
    {ANGLE(tumble, -45, 45), OR("0"), "Degrees that it turns each tick."},
    {EFFECT(effect), MAYBE, "Plays where it breaks off."},
};
static const Record PIECE_RECORD = {"piece", "Something that breaks off a dying boss.",
                                    FIELDS(PIECE_FIELDS), COSMETIC};
#undef OWNER

#define OWNER DeathDef
static const Field DEATH_FIELDS[] = {
    {WHOLE(ticks, 1, 1200), REQUIRED, "How long a beaten boss takes to die."},
    {WHOLE(escape_ticks, 10, 1200), OR("90"), "How long one that timed out takes to fly off."},
    {EFFECT(start), MAYBE, "Plays as it begins to die."},
    {EFFECT(blast), MAYBE, "Plays again and again, all over the hull."},
    {WHOLE(first_gap, 1, 600), OR("20"), "Ticks between blasts at first.", COSMETIC},
    {WHOLE(last_gap, 1, 600), OR("8"), "And at the end.", COSMETIC},
    {EFFECT(part), MAYBE, "Plays as each part that it still has flies off."},
    {NUMBER(shudder, 0, 32), OR("0"), "How far the hull shakes by the end.", COSMETIC},
    {NUMBER(sink, -500, 500), OR("0"), "How far it drifts down.", COSMETIC},
    {POINT(drawn_to, -1000, 2000), OR("0"), "A place on the field that pulls it.", COSMETIC},
    {NUMBER(pull, 0, 1), OR("0"), "The share of the way there that it goes each tick.", COSMETIC},
    {ANGLE(spin, -45, 45), OR("0"), "Degrees that it turns each tick by the end.", COSMETIC},
    {NUMBER(to_scale, 0, 4), OR("1"), "Its size at the end, as a factor.", COSMETIC},
    {COLOUR(charred), OR("#9a6a58"), "Its tint by the end.", COSMETIC},
    {COLOUR(embers), OR("#ff8030"), "The light that it glows with by the end.", COSMETIC},
    {LOOK(hull), MAYBE, "The boss without its `pieces`. It keeps its last look otherwise."},
    {RECORDS(pieces, 0, 16, PIECE_RECORD), MAYBE, "What breaks off, and when."},
    {WHOLE(rays, 0, 32), OR("0"), "Rays of light that break out, one by one.", COSMETIC},
    {LOOK(ray), MAYBE, "A ray at its full length, with its root at the top."},
    {EFFECT(finale), MAYBE, "Plays at the end, as the hull falls apart."},
    {FLAG(towed), OR("false"),
     "It stays whole, and the ship takes it in tow, through the ending too.", COSMETIC},
    {FLAG(hold_fire), OR("false"),
     "The ship cannot fire from the last hit to the end of the stage, except to try a round."},
};
const Record DEATH_RECORD = {"death", "How a boss leaves the field. The ship is safe meanwhile.",
                             FIELDS(DEATH_FIELDS)};
#undef OWNER

#define OWNER EndingDef
static const Field ENDING_FIELDS[] = {
    {LIST_OF(lines, 0, 16, .type = TYPE_TEXT, .size = SENTENCE_SIZE), TRANSLATED, MAYBE,
     "Shown one at a time, after those of the mode's `ending`."},
    {WORDS(title), TRANSLATED, MAYBE, "Shown after the credits."},
    {WORDS(last_words), TRANSLATED, MAYBE, "Shown under that."},
    {LOOK(sky), MAYBE, "Behind everything."},
    {LOOK(beacon), MAYBE, "Passes on both sides of the ship."},
    {LOOK(light), MAYBE, "Comes on in each beacon as the ship nears."},
    {LOOK(home), MAYBE, "Comes down from the top after the credits."},
    {SOUND(chime), MAYBE, "Plays with each line."},
};
const Record ENDING_RECORD = {"ending", "The flight home, with the credits.", FIELDS(ENDING_FIELDS),
                              COSMETIC};
#undef OWNER

#define OWNER StoryDef
static const Field STORY_FIELDS[] = {
    {STAGES(stages, 0), MAYBE,
     "The story is told only while these are the mode's `stages`, so a mod that changes those "
     "does not inherit it. A mode that loops or shuffles never tells it.",
     COSMETIC},
    {REF(last_fight, "stages"), MAYBE,
     "One more stage, earned by flying all the others from the start with no continue."},
    {REF(ending, "endings"), MAYBE, "Plays when the mode is cleared."},
    {REF(true_ending, "endings"), MAYBE, "Plays instead if the last fight was won."},
};
const Record STORY_RECORD = {"story", "A mode's radio, last fight and endings.",
                             FIELDS(STORY_FIELDS)};
#undef OWNER
