#include "share/file_names.h"

#include <ctype.h>
#include <string.h>
#include <strings.h>

#include "base/file.h"

#define DIGITS "0123456789"

bool path_is_course_file(const char *path) {
    const char *name = path_name(path);
    return strcasecmp(name, COURSE_FILE) == 0 || strcasecmp(name, "course.yml") == 0;
}

bool path_is_level(const char *path) {
    return !path_is_course_file(path) &&
           (path_has_ending(path, ".yaml") || path_has_ending(path, ".yml") || path_has_ending(path, ".json"));
}

bool path_is_pack(const char *path) {
    return path_has_ending(path, ".zip") && !file_info(path).is_folder;
}

bool path_is_in_pack(const char *path) {
    return path_is_pack(path_folder(path).text);
}

bool path_is_course(const char *path) {
    return path_is_pack(path) || file_info(path).is_folder;
}

// A dot goes before all else, so that "hole.yaml" comes before "hole 2.yaml".
static int rank_of(char letter) {
    if (letter == '.')
        return 1;
    return letter >= 'A' && letter <= 'Z' ? letter - 'A' + 'a' : (unsigned char)letter;
}

int compare_naturally(const char *a, const char *b) {
    const char *left = a;
    const char *right = b;
    int order = 0;
    while (order == 0 && (*left || *right)) {
        if (isdigit((unsigned char)*left) && isdigit((unsigned char)*right)) {
            left += strspn(left, "0");
            right += strspn(right, "0");
            size_t left_digits = strspn(left, DIGITS);
            size_t right_digits = strspn(right, DIGITS);
            order =
                left_digits == right_digits ? strncmp(left, right, left_digits) : (int)left_digits - (int)right_digits;
            left += left_digits;
            right += right_digits;
        } else {
            order = rank_of(*left) - rank_of(*right);
            left++;
            right++;
        }
    }
    return order != 0 ? order : strcmp(a, b);
}
