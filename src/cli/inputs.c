#include "cli/inputs.h"

#include "campaign/shared_hole.h"
#include "level/read.h"
#include "level/write.h"
#include "platform/folders.h"
#include "share/course.h"

bool input_is_code(const char *word) {
    return code_is_in(word) && !file_info(word).exists;
}

const char *inputs_name(const Arguments *arguments) {
    return !arguments->course && input_is_code(arguments->operands[0]) ? CODE_NAME : arguments->operands[0];
}

Campaign inputs_campaign(void) {
    Folders folders;
    Error left_for_the_code;
    if (!folders_find(&folders, &left_for_the_code))
        return (Campaign){0};
    return campaign_list(path_format("%s/levels", folders.data.text).text);
}

static bool read_code(const char *text, Text *content, Error *error) {
    Campaign campaign = inputs_campaign();
    SharedHole shared;
    bool is_read = shared_hole_read(&campaign, text, shared_hole_generator(text), &shared, error);
    if (is_read) {
        Level level = shared.level;
        if (shared.has_edit) {
            level.par = level_par(&level); // which the sender's edit must not set
            level.has_par = level.has_solution = true;
            level.solution = shared.edit;
        }
        level_write(&level, content);
    }
    shared_hole_free(&shared);
    campaign_free(&campaign);
    return is_read;
}

static bool read_from_pack(const char *path, Text *content, Error *error) {
    Course course;
    if (!course_open(path_folder(path).text, &course, error))
        return false;
    int hole = course_find(&course, path_name(path));
    bool is_read = hole >= 0 ? course_read_hole(&course, hole, content, error)
                             : error_set(error, "%s: the zip has no such level; 'terraputt check' lists them", path);
    course_free(&course);
    return is_read;
}

static bool read_operand(const Arguments *arguments, Text *content, Error *error) {
    const char *word = arguments->operands[0];
    if (arguments->course)
        return course_read_hole(arguments->course, arguments->hole, content, error);
    if (input_is_code(word))
        return read_code(word, content, error);
    if (path_is_in_pack(word))
        return read_from_pack(word, content, error);
    if (path_is_course(word))
        return error_set(error, "%s: this is a whole course; name one of its holes, as in %s/1.yaml", word, word);
    return file_read(word, MAX_FILE_MIB, content, error);
}

bool inputs_open(const Arguments *arguments, Value *root, Error *error) {
    Text content = {0};
    bool is_read = read_operand(arguments, &content, error);
    if (is_read)
        *root = tree_parse(inputs_name(arguments), text_string(&content), content.length);
    text_free(&content);
    return is_read;
}

void inputs_warn(Value root) {
    if (tree_ok(root))
        print_text(stderr, "%s", tree_warnings(root));
}

int inputs_load(const Arguments *arguments, Level *level, Moves *moves) {
    const char *moves_path = option_text(arguments, "--moves");
    bool wants_solution = option_text(arguments, "--solution");
    if (moves_path && wants_solution)
        return report_usage(arguments->command, "give --moves or --solution, not both");

    Value root;
    Error error;
    if (!inputs_open(arguments, &root, &error))
        return report_failure(&error);
    *level = value_level(root);
    *moves = wants_solution ? moves_copy(&level->solution) : (Moves){0};
    if (wants_solution)
        value_fit_moves(value_need(root, "solution", "[{point: [9, 1], by: 0.6}]"), moves, level);
    inputs_warn(root);
    if (tree_close(root, &error) && (!moves_path || moves_load(moves_path, level, moves, &error)))
        return STATUS_DONE;
    level_free(level);
    moves_free(moves);
    return report_failure(&error);
}
