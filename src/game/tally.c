#include "game/tally.h"

/* Runs a block for the stage's tally, and then for the run's. */
#define FOR_EACH_TALLY(tally, game) \
    for (Tally * (tally) = &(game)->play.stage_tally; (tally); (tally) = next_tally(game, tally))

static Tally *next_tally(Game *game, const Tally *tally)
{
    return tally == &game->play.run_tally ? NULL : &game->play.run_tally;
}

static void add_to(int32_t *count, int32_t more)
{
    *count += int_min(more, INT32_MAX - *count);
}

void tally_points(Game *game, PointSource source, int64_t points)
{
    FOR_EACH_TALLY (tally, game) {
        tally->points[source] += points / game->play.warp;
        tally->points[POINTS_WARP] += points - points / game->play.warp;
    }
}

void tally_kill(Game *game, bool close, bool ends_boss)
{
    FOR_EACH_TALLY (tally, game) {
        add_to(&tally->kills, 1);
        add_to(&tally->close_kills, close);
        add_to(&tally->bosses, ends_boss);
        tally->best_chain = int_max(tally->best_chain, game->play.chain);
    }
}

void tally_death(Game *game)
{
    FOR_EACH_TALLY (tally, game) {
        tally->deaths++;
    }
}

void tally_medals(Game *game, int32_t count)
{
    FOR_EACH_TALLY (tally, game) {
        add_to(&tally->medals, count);
        add_to(&tally->last_recall, count);
        tally->best_recall = int_max(tally->best_recall, tally->last_recall);
    }
}

void tally_lodge(Game *game)
{
    FOR_EACH_TALLY (tally, game) {
        add_to(&tally->lodges, 1);
    }
}

void tally_recall(Game *game, bool full)
{
    FOR_EACH_TALLY (tally, game) {
        tally->recalls++;
        tally->full_recalls += full;
        tally->last_recall = 0;
    }
}

void tally_climb(Game *game)
{
    FOR_EACH_TALLY (tally, game) {
        tally->climbs++;
    }
}

void tally_drop(Game *game)
{
    FOR_EACH_TALLY (tally, game) {
        tally->drops++;
    }
}

void tally_overdrive(Game *game)
{
    FOR_EACH_TALLY (tally, game) {
        tally->overdrives++;
    }
}

void tally_tick(Game *game)
{
    FOR_EACH_TALLY (tally, game) {
        add_to(&tally->ticks, 1);
        add_to(&tally->top_warp_ticks, game->play.warp == warp_def(game)->levels.count);
        tally->warp_sum += game->play.warp;
        FOR_EACH_SPRITE (ship, &game->engine, MAGAZINE_SHIPS) {
            add_to(&tally->distance,
                   fixed_whole(int_max(int_abs(ship->vel.x), int_abs(ship->vel.y))));
        }
    }
}
