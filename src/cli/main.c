// Finds the command that the first words name, and runs it.
#include "base/maths.h"
#include "cli/commands.h"

#include <string.h>

// In the order of --help.
static const Command *const COMMANDS[] = {
    &PLAY_COMMAND,   &EDIT_COMMAND,   &ARCADE_COMMAND,     &RUSH_COMMAND,       &BRAWL_COMMAND,
    &PARTY_COMMAND,  &REPLAY_COMMAND, &CHECK_COMMAND,      &RUN_COMMAND,        &SHARE_COMMAND,
    &PACK_COMMAND,   &SOLVE_COMMAND,  &AUDIT_COMMAND,      &GENERATE_COMMAND,   &EXPORT_COMMAND,
    &SCHEMA_COMMAND, &SHOT_COMMAND,   &BENCH_MESH_COMMAND, &BENCH_ROLL_COMMAND, &BENCH_FRAME_COMMAND,
};

// How many of the words spell the name, or -1 if they do not.
static int match(const char *name, int count, char *const *words) {
    int used = 0;
    while (*name) {
        size_t length = strcspn(name, " ");
        if (used == count || strlen(words[used]) != length || strncmp(words[used], name, length) != 0)
            return -1;
        used++;
        name += length + (name[length] == ' ');
    }
    return used;
}

// Lists the commands whose names start with a word and go on, as those of "bench" do, or all for "".
static int list_commands(FILE *out, const char *group) {
    int listed = 0;
    size_t length = strlen(group);
    for (int i = 0; i < COUNT_OF(COMMANDS); i++) {
        const char *name = COMMANDS[i]->name;
        if (*name && (!length || (strncmp(name, group, length) == 0 && name[length] == ' ')))
            fprintf(out, "%s  %-12s %s\n", listed++ ? "" : "Commands:\n", name, COMMANDS[i]->summary);
    }
    return listed;
}

static bool asks_for_help(const char *word) {
    return strcmp(word, "--help") == 0 || strcmp(word, "-h") == 0;
}

static int print_help(void) {
    printf("Terraputt: you never hit the ball, you move the ground.\n\n"
           "Usage: terraputt [LEVEL] [OPTIONS]   play\n"
           "       terraputt COMMAND ...         each command has its own --help\n\n");
    list_commands(stdout, "");
    printf("\nOptions:\n");
    command_print_options(&PLAY_COMMAND);
    printf("  %-23s %s\n\n", "--version", "show the version");
    printf("Exit status: 0 done, 1 bad input or failure, 2 wrong usage, 3 no solution found.\n");
    return STATUS_DONE;
}

static int dispatch(int count, char **words) {
    if (count > 0 && asks_for_help(words[0]))
        return print_help();
    if (count > 0 && strcmp(words[0], "--version") == 0) {
        puts("terraputt " TERRAPUTT_VERSION);
        return STATUS_DONE;
    }
    for (int i = 0; i < COUNT_OF(COMMANDS); i++) {
        int used = match(COMMANDS[i]->name, count, words);
        if (used > 0)
            return command_run(COMMANDS[i], count - used, words + used);
    }
    bool wants_help = count > 1 && asks_for_help(words[1]);
    if (count > 0 && *words[0] && list_commands(wants_help ? stdout : stderr, words[0]))
        return wants_help ? STATUS_DONE : STATUS_USAGE;
    return command_run(&PLAY_COMMAND, count, words);
}

int main(int count, char **words) {
    int status = dispatch(count - 1, words + 1);
    if (fflush(stdout) == 0 && !ferror(stdout))
        return status;
    perror("terraputt: standard output");
    return STATUS_FAILED;
}
