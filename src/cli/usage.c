#include "cli/usage.h"

#include <stdio.h>

const CommandUsage COMMANDS[COMMAND_COUNT] = {
    {"", "[FILE] [OPTIONS]", 0, 1, "play; FILE is a replay to watch, or a mod to install"},
    {"sim", "[OPTIONS]", 0, 0, "run with no window, sound or clock; print the final state"},
    {"check", "[MOD]...", 0, MANY, "load all data, images and sounds; report every problem"},
    {"test", "PATH...", 1, MANY, "run scenario files, or folders of them"},
    {"verify", "FILE...", 1, MANY, "re-run replays; fail on any difference"},
    {"watch", "FILE", 1, 1, "watch a replay"},
    {"new-mod", "DIR", 1, 1, "write a small, working mod to start from"},
    {"schema", "[--markdown]", 0, 0, "print every data key, as a JSON Schema"},
    {"pack", "DIR --out FILE", 1, 1, "check and test a mod, and write it as a zip"},
    {"list", "KIND", 1, 1, "name the ships, rounds, modes, waves, patterns, mods or languages"},
    {"drive", "[OPTIONS]", 0, 0, "play step by step, with lines of JSON in and out"},
    {"balance", "[REPORT]... [OPTIONS]", 0, MANY,
     "fly the pilots over many seeds; print how they fare"},
    {"render", "FILE --out PATH", 1, 1,
     "a replay as .mp4, .webm or .gif, or as PNG frames in PATH/"},
    {"scenario", "FILE", 1, 1, "print a replay as a scenario for `test`"},
};

const OptionUsage OPTIONS[OPTION_COUNT] = {
    {"mod", " DIR-or-NAME", FOR_ALL, "use a mod; repeatable, and the later wins"},
    {"user-dir", " DIR", FOR_ALL, "where settings, scores, replays and mods are"},
    {"mode", " MODE", FOR_SETUPS | FOR(LIST), "campaign, classic, score-attack, endless or daily"},
    {"stage", " N", FOR_SETUPS | FOR(LIST), "start at this stage"},
    {"wave", " NAME", FOR_SETUPS, "start at this wave or boss phase"},
    {"pattern", " NAME-or-FILE", FOR_RUNS, "face one pattern or BulletML file, and nothing else"},
    {"rank", " X", FOR_RUNS, "from 0 to 1, for --pattern; 0.5 unless given"},
    {"difficulty", " LEVEL", FOR_SETUPS, "easy, normal or hard"},
    {"players", " N", FOR_SETUPS, "1 or 2"},
    {"ship", " NAME", FOR_SETUPS, "kestrel, anvil or wasp, or a mod's"},
    {"rounds", " A,B,...", FOR_SETUPS,
     "start with up to 8 rounds, from slot 1; the run is practice"},
    {"seed", " N", FOR_SETUPS, "from 0 to 4294967295; 1 in sim unless given"},
    {"date", " YYYY-MM-DD", FOR_SETUPS, "the day of --mode daily; today, in UTC, unless given"},
    {"autopilot", "[=PILOT]", FOR(PLAY) | FOR(SIM) | FOR(BALANCE),
     "let ace, gunner, regular, novice or distant fly"},
    {"invincible", "", FOR_RUNS, "the ship cannot be hit"},
    {"ticks", " N", FOR(PLAY) | FOR(SIM) | FOR(WATCH) | FOR(BALANCE) | FOR(RENDER) | FOR(SCENARIO),
     "stop after N ticks"},
    {"record", " FILE", FOR_RUNS, "write a replay"},
    {"overlay", "", FOR_WINDOWS | FOR_PICTURES, "show the magazines, as F1 does"},
    {"hold", " LIST", FOR(SIM), "hold some of left,right,up,down,fire,focus,warp,drop"},
    {"trace", "", FOR(SIM) | FOR(VERIFY), "print the state after every tick"},
    {"full", "", FOR(SIM) | FOR(VERIFY), "list every sprite in the state too"},
    {"screenshot", " FILE.png", FOR(SIM), "save the last frame"},
    {"window", " WxH", FOR_WINDOWS | FOR_PICTURES,
     "the size of the window or picture, such as 1280x720"},
    {"field", "", FOR_PICTURES, "picture the field alone, without the side panels"},
    {"fullscreen", "", FOR_WINDOWS, "fill the screen"},
    {"rotate", " DEGREES", FOR_WINDOWS, "0, 90 or 270, clockwise, for a monitor on its side"},
    {"renderer", " KIND", FOR_WINDOWS, "auto, gpu or software"},
    {"language", " TAG", FOR_WINDOWS | FOR(SIM) | FOR(RENDER),
     "of the words on the screen, such as es or ja"},
    {"mute", "", FOR_WINDOWS | FOR(RENDER), "make no sound"},
    {"wait", " MS", FOR_WINDOWS, "the time of one tick, from 0.01 to 10000"},
    {"report", "", FOR_WINDOWS, "print the run's state on exit"},
    {"workbench", "", FOR(PLAY), "start with the modder's tools on, as F2 does"},
    {"from", " N", FOR(RENDER), "leave out the first N ticks"},
    {"every", " N", FOR(RENDER), "draw one tick in N, from 1 to 3600"},
    {"seeds", " N", FOR(BALANCE), "how many, from 1 to 1000; 20 unless given"},
    {"against", " MOD", FOR(BALANCE), "compare with this mod, or with `stock`; repeatable"},
    {"jobs", " N", FOR(BALANCE), "use this many threads, from 1 to 256; else every core"},
    {"json", "", FOR(BALANCE), "print JSON instead of tables"},
    {"html", " FILE", FOR(BALANCE), "write a report with pictures too"},
    {"filter", " TEXT", FOR(TEST), "run only the scenarios whose path holds this"},
    {"watch", "", FOR(TEST), "run again whenever a file is saved"},
    {"update", "", FOR(TEST), "store each expected screenshot that is missing or differs"},
    {"junit", " FILE", FOR(TEST), "write the results as JUnit XML too"},
    {"failures", " DIR", FOR(TEST), "save a screenshot and a replay of each failure"},
    {"markdown", "", FOR(SCHEMA), "print a page for people instead"},
    {"out", " PATH", FOR(PACK) | FOR(RENDER) | FOR(SCENARIO), "where to write the result"},
    {"help", "", FOR_ALL, "print this"},
    {"version", "", FOR_ALL, "print the version"},
};

const char *command_name(Command command)
{
    return command == COMMAND_PLAY ? "play" : COMMANDS[command].name;
}

void usage_print_brief(Command command)
{
    fprintf(stderr, "Usage: warpmag %s%s%s\nwarpmag --help lists the commands and options.\n",
            COMMANDS[command].name, command == COMMAND_PLAY ? "" : " ",
            COMMANDS[command].arguments);
}

void usage_print_help(void)
{
    puts("Usage:");
    for (int i = 0; i < COMMAND_COUNT; i++) {
        int used =
            printf("  warpmag %s%s%s", COMMANDS[i].name, i > 0 ? " " : "", COMMANDS[i].arguments);
        printf("%*s%s\n", 42 - used, "", COMMANDS[i].help);
    }
    puts("\nOptions:");
    for (int i = 0; i < OPTION_COUNT; i++) {
        int used = printf("  --%s%s", OPTIONS[i].name, OPTIONS[i].value);
        const char *lead = " (";
        printf("%*s%s", 26 - used, "", OPTIONS[i].help);
        for (int command = 0; OPTIONS[i].commands != FOR_ALL && command < COMMAND_COUNT;
             command++) {
            if (OPTIONS[i].commands & 1U << command) {
                printf("%s%s", lead, command_name((Command)command));
                lead = ", ";
            }
        }
        puts(OPTIONS[i].commands != FOR_ALL ? ")" : "");
    }
    puts("\nExit status: 0 good, 1 something failed or was refused, 2 wrong usage.");
}
