#include "ui/best_entry.h"

#include <inttypes.h>
#include <stdio.h>

#include "game/mission.h"
#include "game/stage.h"
#include "io/text.h"

static BestKey trial_in(const ModeDef *mode, const char *name, int32_t difficulty, bool stock)
{
    BestKey trial = {.difficulty = difficulty, .stock = stock};

    text_copy(trial.name, sizeof trial.name, name);
    snprintf(trial.rules, sizeof trial.rules, "%016" PRIx64, mode->fingerprint);
    return trial;
}

BestKey mission_trial(const ModeDef *mission, bool stock)
{
    return trial_in(mission, mission->name, mission->start.difficulty, stock);
}

BestKey phase_trial(const ModeDef *mode, const StageDef *stage, int step, int32_t difficulty,
                    bool stock)
{
    BestKey trial = trial_in(mode, stage_step_name(stage, step), difficulty, stock);

    text_copy(trial.stage, sizeof trial.stage, stage->name);
    return trial;
}

static Best mission_entry(const Run *run, bool stock)
{
    const ModeDef *mode = game_mode(run->game);
    int64_t result = mission_result(run->game);

    return (Best){mission_trial(mode, stock), result, mode->goal.race > 0,
                  (int32_t)goal_trophy(&mode->goal, result), run->assisted};
}

void mission_entry_save(const Run *run, Bytes replay, bool stock, Profile *profile,
                        Problems *problems)
{
    Scoreboard *scoreboard = &profile->scoreboard;
    Best entry = mission_entry(run, stock);
    char name[REPLAY_NAME_SIZE];

    if (entry.result == 0) {
        return;
    }
    profile_sync_scoreboard(profile, problems);
    if (best_beats(&entry, bests_find(&scoreboard->bests, &entry.trial))) {
        best_name_replay(&entry, name);
        replay_folder_put(&scoreboard->replays, name, replay);
        bests_put(&scoreboard->bests, &entry);
    }
}

bool phase_entry_note(const Run *run, const Director *before, bool stock, Bests *bests)
{
    const Game *game = run->game;
    const Director *now = &game->play.director;
    const StageDef *stage = current_stage(game);

    if (before->act != ACT_BOSS || (now->act == ACT_BOSS && now->step == before->step)) {
        return false;
    }
    Best entry = {phase_trial(game_mode(game), stage, before->step, run->setup.difficulty, stock),
                  before->step_ticks + 1, .timed = true, .assisted = run->assisted};
    bool beaten = entry.result < stage->boss->phases.items[before->step - stage->waves.count].ticks;

    if (!beaten || !best_beats(&entry, bests_find(bests, &entry.trial))) {
        return false;
    }
    bests_put(bests, &entry);
    return true;
}
