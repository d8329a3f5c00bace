#include "cli/outputs.h"

#include "base/file.h"
#include "share/file_names.h"

static bool is_in_course(const char *output, const char *folder) {
    Listing listing = folder_list(folder);
    bool is_in = false;
    for (int i = 0; i < listing.count && !is_in; i++)
        is_in = (path_is_level(listing.names[i]) || path_is_course_file(listing.names[i])) &&
                file_is_same(output, path_format("%s/%s", folder, listing.names[i]).text);
    listing_free(&listing);
    return is_in;
}

static bool overwrites(const char *output, const char *input) {
    return file_is_same(output, input) || is_in_course(output, input) ||
           (path_is_in_pack(input) && file_is_same(output, path_folder(input).text));
}

// The word that the output would overwrite, or NULL.
static const char *input_at(const Arguments *arguments, int option) {
    const char *output = arguments->values[option];
    for (int i = 0; i < arguments->operand_count; i++)
        if (overwrites(output, arguments->operands[i]))
            return arguments->operands[i];
    for (int i = 0; i < MAX_OPTIONS; i++)
        if (i != option && arguments->values[i] && file_is_same(output, arguments->values[i]))
            return arguments->values[i];
    return NULL;
}

bool outputs_are_safe(const Arguments *arguments, Error *error) {
    for (int i = 0; i < MAX_OPTIONS; i++) {
        const Option *option = &arguments->command->options[i];
        const char *output = arguments->values[i];
        if (!option->is_output || !output)
            continue;
        if (!file_can_be_written(output, error))
            return false;
        const char *input = input_at(arguments, i);
        if (input)
            return error_set(error, "%s: writing it would destroy the input %s; give %s another name", output, input,
                             option->name);
    }
    return true;
}
