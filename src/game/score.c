#include "game/score.h"

#include "game/effect.h"
#include "game/stage.h"
#include "game/tally.h"

static void pay(Game *game, PointSource source, int64_t points)
{
    const ScoringDef *def = &game->defs->scoring;
    PlayState *play = &game->play;

    points = play->score + points < SCORE_MAX ? points : SCORE_MAX - play->score;
    play->score += points;
    tally_points(game, source, points);
    while (play->extra_lives_won < def->extra_lives.count &&
           play->score >= def->extra_lives.items[play->extra_lives_won]) {
        play->extra_lives_won++;
        play->lives = int_min(play->lives + 1, LIVES_MAX);
        effect_sound(game, def->extra_life_sound, FIELD_MIDDLE);
    }
}

/* Times the warp level and the difficulty's factor. */
static int64_t worth(const Game *game, int64_t points)
{
    int64_t factor = (int64_t)game->play.warp * game_difficulty(game)->score;

    points = points < SCORE_MAX ? points : SCORE_MAX;
    return points * factor / FIXED_ONE;
}

static void pay_at(Game *game, PointSource source, int64_t points, Vec at)
{
    if (points > 0) {
        pay(game, source, worth(game, points));
        effect_popup(game, worth(game, points), 0, at);
    }
}

void score_add(Game *game, int64_t points, Vec at)
{
    pay_at(game, POINTS_BONUS, points, at);
}

int32_t score_par(const Game *game)
{
    const PhaseDef *phase = current_phase(game);

    if (!phase) {
        return 0;
    }
    return phase->par > 0 ? phase->par : game->defs->scoring.par;
}

Fixed score_share(const Game *game)
{
    int32_t par = score_par(game);
    int32_t fade = game->defs->scoring.par_fade;
    int32_t late = par > 0 ? int_clamp(game->play.director.step_ticks - par, 0, fade) : 0;

    return fixed_ratio(fade - late, fade);
}

void score_medals(Game *game, int32_t count, int64_t each, int multiplier, Vec at)
{
    int64_t points = worth(game, count * (each * score_share(game) / FIXED_ONE) * multiplier);

    pay(game, POINTS_MEDALS, points);
    effect_popup(game, points, multiplier, at);
    tally_medals(game, count);
}

void score_kill(Game *game, const EnemyDef *def, Vec at, bool close)
{
    const ScoringDef *scoring = &game->defs->scoring;
    PlayState *play = &game->play;
    const PhaseDef *phase = current_phase(game);
    bool is_boss = phase && phase->enemy == def;
    Fixed share = is_boss ? FIXED_ONE : score_share(game);

    pay_at(game, POINTS_KILLS,
           (def->score + (int64_t)play->chain * scoring->chain_points) * share / FIXED_ONE, at);
    play->chain = int_min(play->chain + 1, scoring->chain_limit);
    play->chain_ticks = scoring->chain_ticks;
    tally_kill(game, close,
               is_boss && play->director.step + 1 == stage_step_count(current_stage(game)));
}

void score_hit(Game *game)
{
    game->play.chain_ticks = game->defs->scoring.chain_ticks;
}

void score_death(Game *game)
{
    game->play.chain = 0;
    tally_death(game);
}

void score_stage(Game *game)
{
    const ScoringDef *def = &game->defs->scoring;
    PlayState *play = &game->play;
    int32_t points = def->clear_points + (play->stage_tally.deaths == 0 ? def->flawless_points : 0);

    play->stage_bonus = play->director.boss_escaped ? 0 : (int32_t)worth(game, points);
    pay(game, POINTS_BONUS, play->stage_bonus);
}

void score_think(Game *game)
{
    PlayState *play = &game->play;

    if (!is_fighting(game)) {
        return;
    }
    tally_tick(game);
    if (play->chain > 0 && --play->chain_ticks == 0) {
        play->chain /= 2;
        play->chain_ticks = game->defs->scoring.chain_ticks;
        effect_sound(game, game->defs->scoring.lapse_sound, FIELD_MIDDLE);
    }
}
