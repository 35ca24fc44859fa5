#include "stress/rig/seen.h"

#include "content/content.h"
#include "game/stage.h"
#include "support/testing.h"

void seen_start(Seen *seen, const Defs *defs)
{
    assert_true(defs->modes.count <= SEEN_ENTRIES && defs->ships.count <= SEEN_ENTRIES &&
                defs->warheads.count <= SEEN_ENTRIES);
    *seen = (Seen){defs};
}

static void note_rounds(Seen *seen, const Game *game)
{
    bool out[SEEN_ENTRIES] = {0};

    FOR_EACH_SPRITE (sprite, &game->engine, MAGAZINE_TORPEDOES) {
        int32_t round = game->data[sprite->ref.channel].torpedo.warhead;

        seen->rounds[round] += !out[round];
        out[round] = true;
    }
}

void seen_note_tick(Seen *seen, const Game *game)
{
    const PlayState *play = &game->play;

    seen->modes[INDEX_OF(seen->defs->modes, defs_mode(seen->defs, game_mode(game)->name))]++;
    if (game->defs == seen->defs) {
        seen->ships[INDEX_OF(game->defs->ships, game_ship_type(game))]++;
        note_rounds(seen, game);
        seen->two_players += play->setup.players == 2;
        seen->overdrive += play->overdrive > 0;
        seen->overdrive_for_two += play->overdrive > 0 && play->setup.players == 2;
        seen->choice += play->director.act == ACT_CHOICE;
        seen->last_fight += is_last_fight(game) && play->director.act == ACT_BOSS;
    }
}

void seen_note_rewind(Seen *seen, const Game *game)
{
    seen->rewinds++;
    seen->rewinds_in_choice += game->play.director.act == ACT_CHOICE;
}

/* Returns true if it was never seen. */
static bool show(const char *kind, const char *name, int count)
{
    print_message("%9d %s %s\n", count, kind, name);
    return count == 0;
}

void seen_expect_all(const Seen *seen)
{
    const Defs *defs = seen->defs;
    int unseen = 0;

    for (int i = 0; i < defs->modes.count; i++) {
        unseen += show("ticks of the mode", defs->modes.items[i].name, seen->modes[i]);
    }
    for (int i = 0; i < defs->ships.count; i++) {
        unseen += show("ticks of the ship", defs->ships.items[i].name, seen->ships[i]);
    }
    for (int i = 0; i < defs->warheads.count; i++) {
        unseen += show("ticks of the round", defs->warheads.items[i].name, seen->rounds[i]);
    }
    unseen += show("ticks of", "two players", seen->two_players);
    unseen += show("ticks of", "overdrive", seen->overdrive);
    unseen += show("ticks of", "overdrive for two", seen->overdrive_for_two);
    unseen += show("ticks of", "choosing a round", seen->choice);
    unseen += show("ticks of", "the last fight", seen->last_fight);
    unseen += show("rewinds", "in all", seen->rewinds);
    unseen += show("rewinds", "while choosing a round", seen->rewinds_in_choice);
    assert_int_equal(unseen, 0);
}
