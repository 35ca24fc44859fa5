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
    profile_sync_results(profile, problems);
    if (!folder) {
        problems_warn(problems, "warpmag", "there is no folder to save in, so scores and settings will not be kept; name one with --user-dir");
    }
}

void profile_save_settings(Profile *profile, Problems *problems)
{
    if (!profile->read_only) {
        settings_save(&profile->settings, &profile->saved_settings, profile->folder, problems);
    }
}

void profile_save_results(Profile *profile, Problems *problems)
{
    if (results_unsaved(&profile->results)) {
        profile_sync_results(profile, problems);
    }
}

void profile_sync_results(Profile *profile, Problems *problems)
{
    if (!profile->read_only) {
        results_sync(&profile->results, profile->folder, problems);
    }
}

void profile_free(Profile *profile)
{
    results_free(&profile->results);
}
