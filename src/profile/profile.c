#include "profile/profile.h"

void profile_open(Profile *profile, const char *folder, bool read_only, Problems *problems)
{
    profile->folder = folder;
    profile->read_only = read_only;
    if (read_only) {
        settings_peek(&profile->settings, folder);
    } else {
        settings_load(&profile->settings, folder, problems);
    }
    profile->saved_settings = profile->settings;
    profile_sync_scoreboard(profile, problems);
    if (!folder) {
        problems_warn(problems, "warpmag",
                      "there is no folder to save in, so scores and settings will not be kept; "
                      "name one with --user-dir");
    }
}

void profile_save_settings(Profile *profile, Problems *problems)
{
    if (!profile->read_only) {
        settings_save(&profile->settings, &profile->saved_settings, profile->folder, problems);
    }
}

void profile_save_scoreboard(Profile *profile, Problems *problems)
{
    if (scoreboard_unsaved(&profile->scoreboard)) {
        profile_sync_scoreboard(profile, problems);
    }
}

void profile_sync_scoreboard(Profile *profile, Problems *problems)
{
    if (!profile->read_only) {
        scoreboard_sync(&profile->scoreboard, profile->folder, problems);
    }
}

void profile_free(Profile *profile)
{
    scoreboard_free(&profile->scoreboard);
}
