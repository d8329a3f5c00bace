// A command of the program: its words, its help, and what it does.
#pragma once

#include "base/error.h"

#include <stdint.h>

enum { STATUS_DONE = 0, STATUS_FAILED = 1, STATUS_USAGE = 2, STATUS_UNSOLVED = 3 };
enum { MAX_OPTIONS = 12, ANY_NUMBER = 1 << 30 };

typedef struct Option {
    const char *name;  // "--out"
    const char *value; // as help names it, "FILE"; NULL for a switch
    const char *help;
    bool required;
    bool is_output; // it names a file to write, which is refused before any work if it is an input or cannot be written
} Option;

typedef struct Arguments Arguments;
typedef struct Course Course;

typedef struct Command {
    const char *name;     // one word or two, "bench mesh"; "" for playing
    const char *operands; // as help shows them, "LEVEL..."
    const char *summary;
    int min_operands, max_operands;
    bool takes_courses; // it is run once for each operand, and for each hole of one that is a course
    Option options[MAX_OPTIONS];
    int (*run)(const Arguments *arguments); // returns the exit status
} Command;

struct Arguments {
    const Command *command;
    char **operands;
    int operand_count;
    const char *values[MAX_OPTIONS];
    const Course *course; // if the one operand is a hole of this
    int hole;
};

// Parses the words after the command's name, which it reorders, and runs it or answers --help.
int command_run(const Command *command, int count, char **words);
void command_print_options(const Command *command);

// The option's value, "" for a switch that is set, or NULL if it was not given.
const char *option_text(const Arguments *arguments, const char *name);
// These leave the value alone if the option was not given. A wrong one is reported, and they return false:
// the command then returns STATUS_USAGE.
bool option_real(const Arguments *arguments, const char *name, double low, double high, double *value);
bool option_int(const Arguments *arguments, const char *name, int low, int high, int *value);
bool option_seed(const Arguments *arguments, const char *name, uint64_t *value);
bool option_size(const Arguments *arguments, const char *name, int *width, int *height);
bool option_choice(const Arguments *arguments, const char *name, const char *const *choices, int count, int *value);

// fprintf for words that hold a file's name or a level's text, which a terminal must not obey.
PRINTF_LIKE(2) void print_text(FILE *out, const char *format, ...);
// Each prints to standard error and returns its exit status.
PRINTF_LIKE(2) int report_usage(const Command *command, const char *format, ...);
int report_failure(const Error *error);
