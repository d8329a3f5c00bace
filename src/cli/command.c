#include "cli/command.h"

#include <ctype.h>
#include <errno.h>
#include <stdarg.h>
#include <stdlib.h>
#include <string.h>
#include <strings.h>

#include "cli/outputs.h"
#include "share/course.h"

enum { MIN_PICTURE_SIDE = 16, MAX_PICTURE_SIDE = 8192 };

static void print_text_list(FILE *out, const char *format, va_list arguments) {
    Text raw = {0};
    Text printable = {0};
    text_print_list(&raw, format, arguments);
    text_append_printable(&printable, text_string(&raw));
    fputs(text_string(&printable), out);
    text_free(&raw);
    text_free(&printable);
}

void print_text(FILE *out, const char *format, ...) {
    va_list arguments;
    va_start(arguments, format);
    print_text_list(out, format, arguments);
    va_end(arguments);
}

int report_usage(const Command *command, const char *format, ...) {
    fputs("terraputt: ", stderr);
    va_list arguments;
    va_start(arguments, format);
    print_text_list(stderr, format, arguments);
    va_end(arguments);
    fprintf(stderr, "\nTry 'terraputt %s%s--help'.\n", command->name, *command->name ? " " : "");
    return STATUS_USAGE;
}

int report_failure(const Error *error) {
    fprintf(stderr, "%s\n", error->text);
    return STATUS_FAILED;
}

static int option_count(const Command *command) {
    int count = 0;
    while (count < MAX_OPTIONS && command->options[count].name)
        count++;
    return count;
}

static int find_option(const Command *command, const char *name, size_t length) {
    for (int i = 0; i < option_count(command); i++)
        if (strlen(command->options[i].name) == length && strncmp(command->options[i].name, name, length) == 0)
            return i;
    return -1;
}

void command_print_options(const Command *command) {
    for (int i = 0; i < option_count(command); i++) {
        const Option *option = &command->options[i];
        printf("  %s %-*s %s\n", option->name, 22 - (int)strlen(option->name), option->value ? option->value : "",
               option->help);
    }
    printf("  %-23s %s\n", "--help", "show this help");
}

static int print_help(const Command *command) {
    printf("Usage: terraputt %s%s%s", command->name, *command->operands ? " " : "", command->operands);
    for (int i = 0; i < option_count(command); i++)
        if (command->options[i].required)
            printf(" %s %s", command->options[i].name, command->options[i].value);
    printf(" [OPTIONS]\n\n%c%s.\n\nOptions:\n", toupper(*command->summary), command->summary + 1);
    command_print_options(command);
    return STATUS_DONE;
}

static int run_on_course(Arguments arguments) {
    const char *path = arguments.operands[0];
    for (int i = 0; i < option_count(arguments.command); i++)
        if (arguments.command->options[i].is_output && arguments.values[i])
            return report_usage(arguments.command, "%s is for one hole; name one, as in %s/1.yaml",
                                arguments.command->options[i].name, path);
    Course course;
    Error error;
    if (!course_open(path, &course, &error))
        return report_failure(&error);
    if (course.fault)
        fprintf(stderr, "%s\n", course.fault);
    if (course.hole_count == 0)
        print_text(stderr, "%s: there is no level in this folder; a level's name ends in .yaml\n", path);
    int status = course.fault || course.hole_count == 0 ? STATUS_FAILED : STATUS_DONE;
    arguments.course = &course;
    for (arguments.hole = 0; arguments.hole < course.hole_count && status != STATUS_USAGE; arguments.hole++) {
        Path hole_path = course_hole_path(&course, arguments.hole);
        char *word = hole_path.text;
        arguments.operands = &word;
        status = int_max(status, arguments.command->run(&arguments));
    }
    course_free(&course);
    return status;
}

// The status is the worst of all.
static int run_on_each(const Arguments *arguments) {
    int status = STATUS_DONE;
    for (int i = 0; i < arguments->operand_count; i++) {
        Arguments one = *arguments;
        one.operands += i;
        one.operand_count = 1;
        status = int_max(status, path_is_course(one.operands[0]) ? run_on_course(one) : one.command->run(&one));
    }
    return status;
}

static int run_if_complete(const Arguments *arguments) {
    const Command *command = arguments->command;
    if (arguments->operand_count < command->min_operands)
        return report_usage(command, "%s needs %s", command->name, command->operands);
    if (arguments->operand_count > command->max_operands)
        return report_usage(command, "'%s' is one word too many", arguments->operands[command->max_operands]);
    for (int i = 0; i < option_count(command); i++)
        if (command->options[i].required && !arguments->values[i])
            return report_usage(command, "%s needs %s %s", command->name, command->options[i].name,
                                command->options[i].value);
    Error error;
    if (!outputs_are_safe(arguments, &error))
        return report_failure(&error);
    return command->takes_courses ? run_on_each(arguments) : command->run(arguments);
}

int command_run(const Command *command, int count, char **words) {
    Arguments arguments = {.command = command, .operands = words};
    bool options_ended = false;
    for (int i = 0; i < count; i++) {
        char *word = words[i];
        if (options_ended || word[0] != '-') {
            words[arguments.operand_count++] = word;
            continue;
        }
        if (strcmp(word, "--") == 0) {
            options_ended = true;
            continue;
        }
        if (strcmp(word, "--help") == 0 || strcmp(word, "-h") == 0)
            return print_help(command);

        size_t length = strcspn(word, "=");
        int found = find_option(command, word, length);
        if (found < 0)
            return report_usage(command, "there is no option '%s'", word);
        const Option *option = &command->options[found];
        if (!option->value && word[length])
            return report_usage(command, "%s takes no value", option->name);
        if (option->value && !word[length] && i + 1 == count)
            return report_usage(command, "%s needs %s after it", option->name, option->value);
        arguments.values[found] = !option->value ? "" : word[length] ? word + length + 1 : words[++i];
    }
    return run_if_complete(&arguments);
}

const char *option_text(const Arguments *arguments, const char *name) {
    int found = find_option(arguments->command, name, strlen(name));
    return found < 0 ? NULL : arguments->values[found];
}

PRINTF_LIKE(3) static bool refuse(const Arguments *arguments, const char *name, const char *format, ...) {
    char wanted[256];
    va_list rest;
    va_start(rest, format);
    vsnprintf(wanted, sizeof wanted, format, rest);
    va_end(rest);
    report_usage(arguments->command, "%s takes %s, not '%s'", name, wanted, option_text(arguments, name));
    return false;
}

bool option_real(const Arguments *arguments, const char *name, double low, double high, double *value) {
    const char *text = option_text(arguments, name);
    if (!text)
        return true;
    char *end;
    *value = strtod(text, &end);
    return (end != text && !*end && *value >= low && *value <= high) ||
           refuse(arguments, name, "a number from %g to %g%s", low, high, *end == ',' ? " with a decimal point" : "");
}

bool option_int(const Arguments *arguments, const char *name, int low, int high, int *value) {
    const char *text = option_text(arguments, name);
    if (!text)
        return true;
    char *end;
    long long number = strtoll(text, &end, 10);
    if (end == text || *end || number < low || number > high)
        return refuse(arguments, name, "a whole number from %d to %d", low, high);
    *value = (int)number;
    return true;
}

bool option_seed(const Arguments *arguments, const char *name, uint64_t *value) {
    const char *text = option_text(arguments, name);
    if (!text)
        return true;
    char *end;
    errno = 0;
    *value = strtoull(text, &end, 10);
    return (isdigit((unsigned char)*text) && !*end && !errno) ||
           refuse(arguments, name, "a whole number from 0 to 2^64 - 1");
}

bool option_size(const Arguments *arguments, const char *name, int *width, int *height) {
    const char *text = option_text(arguments, name);
    if (!text)
        return true;
    char *end;
    long across = strtol(text, &end, 10);
    long down = tolower((unsigned char)*end) == 'x' ? strtol(end + 1, &end, 10) : 0;
    if (*end || across < MIN_PICTURE_SIDE || across > MAX_PICTURE_SIDE || down < MIN_PICTURE_SIDE ||
        down > MAX_PICTURE_SIDE)
        return refuse(arguments, name, "a size such as 1280x720, each side from %d to %d", MIN_PICTURE_SIDE,
                      MAX_PICTURE_SIDE);
    *width = (int)across;
    *height = (int)down;
    return true;
}

bool option_choice(const Arguments *arguments, const char *name, const char *const *choices, int count, int *value) {
    const char *text = option_text(arguments, name);
    if (!text)
        return true;
    for (int i = 0; i < count; i++) {
        if (strcasecmp(text, choices[i]) == 0) {
            *value = i;
            return true;
        }
    }
    Text list = {0};
    for (int i = 0; i < count; i++)
        text_print(&list, "%s%s", i == 0 ? "" : i + 1 < count ? ", " : " or ", choices[i]);
    refuse(arguments, name, "%s", text_string(&list));
    text_free(&list);
    return false;
}
