#include "screens/party/course_choices.h"

#include <stdlib.h>

#include "base/memory.h"

bool course_choices_add(CourseChoices *choices, const char *path, Error *error) {
    Course course;
    if (!course_open(path, &course, error))
        return false;
    if (course.hole_count == 0) {
        course_free(&course);
        return error_set(error, "%s: this course has no holes", path);
    }
    choices->items = memory_reserve(choices->items, &choices->capacity, choices->count + 1, sizeof(CourseChoice));
    choices->items[choices->count++] = (CourseChoice){.course = course};
    return true;
}

static void add_titled(CourseChoices *choices, const char *path, const char *title, bool is_shipped) {
    Error left_out;
    if (course_choices_add(choices, path, &left_out)) {
        choices->items[choices->count - 1].title = title;
        choices->items[choices->count - 1].is_shipped = is_shipped;
    }
}

void course_choices_list(CourseChoices *choices, Game *game) {
    for (int index = 0; index < CHAPTER_COUNT; index++) {
        const Chapter *chapter = &game->campaign.chapters[index];
        if (index != CHAPTER_TUTORIAL && chapter->hole_count > 0)
            add_titled(choices, path_folder(chapter->holes[0].path).text, chapter->title, true);
    }
    Path folder = folders_player(&game->folders, "levels");
    add_titled(choices, folder.text, TRANSLATABLE("My levels"), false);
    Listing names = folder_list(folder.text);
    for (int i = names.count - 1; i >= 0; i--) {
        Path path = path_format("%s/%s", folder.text, names.names[i]);
        if (path_is_course(path.text))
            listing_add(&choices->unread, path.text);
    }
    listing_free(&names);
}

void course_choices_read_on(CourseChoices *choices) {
    if (choices->unread.count == 0)
        return;
    char *path = choices->unread.names[--choices->unread.count];
    add_titled(choices, path, NULL, false);
    free(path);
}

void course_choices_free(CourseChoices *choices) {
    for (int i = 0; i < choices->count; i++)
        course_free(&choices->items[i].course);
    free(choices->items);
    listing_free(&choices->unread);
}

const char *course_choice_name(const CourseChoice *choice) {
    return choice->title ? tr(choice->title) : choice->course.name;
}

static void replace_text(char **text, const char *with) {
    char *copy = string_copy(with);
    free(*text);
    *text = copy;
}

void course_choice_load(const CourseChoice *choice, Game *game, int first, int count, Party *party) {
    int end = int_min(first + int_min(count, MAX_PARTY_HOLES), choice->course.hole_count);
    for (int hole = first; hole < end; hole++) {
        Level *level = &party->levels[party->hole_count];
        Error error;
        if (!course_load_hole(&choice->course, hole, level, &error)) {
            game_report(game, tr("A file could not be read"), &error);
            continue;
        }
        party->hole_count++;
        replace_text(&level->lesson, "");
        if (choice->is_shipped) {
            replace_text(&level->name, tr(level->name));
            replace_text(&level->text, tr(level->text));
        }
    }
}
