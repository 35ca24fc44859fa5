#include "ui/score_entry.h"

#include <stdio.h>
#include <time.h>

#include "content/mods.h"
#include "game/stage.h"
#include "io/text.h"

Score score_entry_new(const Run *run, ScoreTable table)
{
    Names roots = run->content->assets.roots;
    Arena scratch = {0};
    TextBuilder mods = {&scratch};
    const ShipType *ship = game_ship_type(run->game);
    Score entry = {table};

    for (int root = 1; root < roots.count; root++) {
        text_append(&mods, root > 1 ? ", " : "");
        text_append(&mods, mod_name(&scratch, roots.items[root]));
    }
    text_copy(entry.mods, sizeof entry.mods, mods.text ? text_make_printable(mods.text) : "");
    text_copy(entry.ship, sizeof entry.ship, ship ? ship->title : "");
    entry.table.difficulty = run->setup.difficulty;
    entry.table.players = run->setup.players;
    arena_free(&scratch);
    return entry;
}

static void name_replay(Score *entry, Random *random)
{
    time_t now = time(NULL);
    size_t length =
        strftime(entry->replay, sizeof entry->replay, "%Y-%m-%d-%H%M%S", localtime(&now));

    snprintf(entry->replay + length, sizeof entry->replay - length, "-%08x.replay",
             (unsigned)random_next(random));
    strftime(entry->date, sizeof entry->date, "%Y-%m-%d", localtime(&now));
}

void score_entry_update(Score *entry, const Run *run, Bytes replay, Profile *profile,
                        Random *random, Problems *problems)
{
    const PlayState *play = &run->game->play;
    Score next = *entry;

    next.score = play->score;
    next.stage = play->director.stage + 1;
    next.cleared = play->result == RESULT_CLEARED || is_last_fight(run->game);
    next.assisted = run->assisted;
    /* An equal score brings the stage and the replay up to date, but gains no assist's mark. */
    bool equal = next.score == entry->score && next.assisted == entry->assisted;

    if (next.score == 0 || !(next.score > entry->score || equal)) {
        return;
    }
    profile_sync_scoreboard(profile, problems);
    if (high_scores_rank(&profile->scoreboard.scores, &next) == 0) {
        return;
    }
    *entry = next;
    if (!entry->replay[0]) {
        name_replay(entry, random);
    }
    replay_folder_put(&profile->scoreboard.replays, entry->replay, replay);
    score_entry_save(entry, profile, problems);
}

void score_entry_save(Score *entry, Profile *profile, Problems *problems)
{
    text_copy(entry->name, sizeof entry->name, profile->settings.name);
    high_scores_put(&profile->scoreboard.scores, entry);
    profile_save_scoreboard(profile, problems);
}
