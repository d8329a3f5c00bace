#include "yaml/patch.h"

#include "base/maths.h"
#include "base/memory.h"
#include "yaml/text_changes.h"

#include <string.h>

typedef struct Patch {
    TextChanges changes; // to the written text
    const char *after;
    const char *loose_key;
} Patch;

// A key with its value, or an entry of a list, in all three texts. Each is an index into the items, or -1.
typedef struct Match {
    int written, before, after;
} Match;

// A list or a map in all three texts.
typedef struct Versions {
    const Span *written, *before, *after;
} Versions;

static int spans_in_entry(const Span *parent) {
    return parent->kind == SPAN_MAP ? 2 : 1;
}

static const Span *value_of(const Span *parent, int entry) {
    return &parent->items[entry + spans_in_entry(parent) - 1];
}

// In a list without brackets, at its dash.
static size_t entry_start(const char *text, const Span *parent, int entry) {
    size_t start = parent->items[entry].start;
    while (parent->kind == SPAN_LIST && parent->is_block && start > 0 &&
           (start == parent->items[entry].start || text[start] != '-'))
        start--;
    return start;
}

static int column_of(const char *text, size_t place) {
    return (int)(place - line_start(text, place));
}

static void write_in_brackets(Text *out, const char *text, const Span *span) {
    if (span->kind == SPAN_TEXT) {
        if (text[span->start] != '"' && (span->is_block || strpbrk(span->text, ",?")))
            text_quote(out, span->text);
        else
            text_append(out, text + span->start, span->end - span->start);
        return;
    }
    text_print(out, span->kind == SPAN_MAP ? "{" : "[");
    for (int i = 0; i < span->count; i++) {
        if (i > 0)
            text_print(out, span->kind == SPAN_MAP && i % 2 == 1 ? ": " : ", ");
        write_in_brackets(out, text, &span->items[i]);
    }
    text_print(out, span->kind == SPAN_MAP ? "}" : "]");
}

// With each line after the first moved `shift` columns to the right.
static void write_shifted(Text *out, const char *text, size_t start, size_t end, int shift) {
    for (size_t line = start; line < end; line = line_end(text, line) + 1) {
        if (line > start) {
            int indent = (int)strspn(text + line, " ");
            text_print(out, "\n%*s", int_max(indent + shift, 0), "");
            line += (size_t)indent;
        }
        size_t stop = line_end(text, line);
        text_append(out, text + line, (stop < end ? stop : end) - line);
    }
}

// An entry of `after` in the style of `written`, whose entries start in that column.
static void write_entry(Text *out, const Patch *patch, Versions parent, int entry, int column) {
    const Span *value = value_of(parent.after, entry);
    if (parent.written->is_block && parent.after->is_block) {
        size_t start = entry_start(patch->after, parent.after, entry);
        write_shifted(out, patch->after, start, value->end, column - column_of(patch->after, start));
        return;
    }
    if (parent.after->kind == SPAN_MAP)
        text_print(out, "%s: ", parent.after->items[entry].text);
    else if (parent.written->is_block)
        text_print(out, "- ");
    write_in_brackets(out, patch->after, value);
}

static void replace_entry(Patch *patch, Versions parent, Match match) {
    const char *source = patch->changes.source;
    const Span *old = value_of(parent.written, match.written);
    const Span *fresh = value_of(parent.after, match.after);
    size_t start = old->start;
    size_t end = old->end;
    Text text = {0};
    if (old->is_block || fresh->is_block || start == end) {
        start = entry_start(source, parent.written, match.written);
        write_entry(&text, patch, parent, match.after, column_of(source, start));
        if (parent.written->is_block)
            end = line_end(source, end);
    } else if (parent.written->is_block) {
        text_append(&text, patch->after + fresh->start, fresh->end - fresh->start);
    } else {
        write_in_brackets(&text, patch->after, fresh);
    }
    text_changes_add(&patch->changes, start, end, text_string(&text), fresh->kind == SPAN_TEXT && fresh->is_block);
    text_free(&text);
}

// `kept` is the written entry that it is to follow, or -1 to put it before `first`.
static void insert_entry(Patch *patch, Versions parent, int entry, int kept, int first) {
    const char *source = patch->changes.source;
    size_t place = entry_start(source, parent.written, first);
    int column = parent.written->is_block ? column_of(source, place) : 0;
    const char *gap = parent.written->is_block ? "\n" : ", ";
    Text text = {0};
    if (kept >= 0) {
        place = value_of(parent.written, kept)->end;
        place = parent.written->is_block ? line_end(source, place) : place;
        text_print(&text, "%s%*s", gap, column, "");
    }
    write_entry(&text, patch, parent, entry, column);
    if (kept < 0)
        text_print(&text, "%s%*s", gap, column, "");
    text_changes_add(&patch->changes, place, place, text_string(&text), false);
    text_free(&text);
}

static void delete_entry(Patch *patch, const Span *parent, int entry, int first_kept) {
    const char *source = patch->changes.source;
    size_t start = entry_start(source, parent, entry);
    size_t end = value_of(parent, entry)->end;
    size_t line = line_start(source, start);
    if (parent->is_block && line + strspn(source + line, " ") == start) {
        start = line;
        end = line_end(source, end) + 1;
    } else if (entry < first_kept) {
        end = entry_start(source, parent, entry + spans_in_entry(parent));
    } else {
        start = parent->items[entry - 1].end;
    }
    text_changes_add(&patch->changes, start, end, "", true);
}

// The next line of a block that has cells, from `place` on, without its margin or comment. False if there is none.
static bool next_row(const char *text, const Span *block, size_t *place, size_t *end) {
    while ((*place = line_end(text, *place)) < block->end) {
        *place += 1 + strspn(text + *place + 1, " ");
        *end = *place + strcspn(text + *place, "#\n");
        while (*end > *place && text[*end - 1] == ' ')
            --*end;
        if (*end > *place)
            return true;
    }
    return false;
}

static int count_rows(const char *text, const Span *block) {
    int rows = 0;
    for (size_t place = block->start, end; next_row(text, block, &place, &end);)
        rows++;
    return rows;
}

// Cell by cell, however they are spaced. Numbers are compared by value.
static bool rows_match(const char *a, const char *b) {
    for (;;) {
        a += strspn(a, " \t,;");
        b += strspn(b, " \t,;");
        size_t a_length = strcspn(a, " \t,;#\n");
        size_t b_length = strcspn(b, " \t,;#\n");
        if (a_length == 0 || b_length == 0)
            return a_length == b_length;
        char *a_end;
        char *b_end;
        bool same_number = strtod(a, &a_end) == strtod(b, &b_end) && a_end == a + a_length && b_end == b + b_length;
        if (!same_number && (a_length != b_length || memcmp(a, b, a_length) != 0))
            return false;
        a += a_length;
        b += b_length;
    }
}

// A grid under a |, such as heights, changes a row at a time.
static bool patch_rows(Patch *patch, const Span *written, const Span *after) {
    const char *source = patch->changes.source;
    if (!written->is_block || !after->is_block || count_rows(source, written) != count_rows(patch->after, after))
        return false;
    size_t old = written->start;
    size_t fresh = after->start;
    for (size_t old_end, new_end;
         next_row(source, written, &old, &old_end) && next_row(patch->after, after, &fresh, &new_end);) {
        if (rows_match(source + old, patch->after + fresh))
            continue;
        Text row = {0};
        text_append(&row, patch->after + fresh, new_end - fresh);
        text_changes_add(&patch->changes, old, old_end, text_string(&row), false);
        text_free(&row);
    }
    return true;
}

// Each fills in a match for every entry of `after`, in order, and marks the written entries that go.
static int match_keys(Versions map, Match *matches, bool *goes) {
    for (int i = 0; i < map.written->count; i += 2)
        goes[i] = span_find_key(map.after, &map.written->items[i]) < 0 &&
                  span_find_key(map.before, &map.written->items[i]) >= 0;
    for (int i = 0; i < map.after->count; i += 2)
        matches[i / 2] = (Match){span_find_key(map.written, &map.after->items[i]),
                                 span_find_key(map.before, &map.after->items[i]), i};
    return map.after->count / 2;
}

static bool comes_later(const Span *list, int from, int spare, const Span *entry) {
    enum { LOOK_AHEAD = 1024 };
    for (int i = from + 1; i <= from + int_min(spare, LOOK_AHEAD); i++)
        if (list->items[i].value == entry->value)
            return true;
    return false;
}

static int match_entries(Versions list, Match *matches, bool *goes) {
    int old = 0;
    for (int fresh = 0; fresh < list.after->count; fresh++) {
        const Span *entry = &list.after->items[fresh];
        int spare = (list.before->count - old) - (list.after->count - fresh);
        while (spare > 0 && list.before->items[old].value != entry->value &&
               comes_later(list.before, old, spare, entry)) {
            goes[old++] = true;
            spare--;
        }
        bool is_added = old == list.before->count || (list.before->items[old].value != entry->value &&
                                                      comes_later(list.after, fresh, -spare, &list.before->items[old]));
        matches[fresh] = is_added ? (Match){-1, -1, fresh} : (Match){old, old, fresh};
        if (!is_added)
            old++;
    }
    while (old < list.before->count)
        goes[old++] = true;
    return list.after->count;
}

static bool patch_value(Patch *patch, Versions value);

static void patch_entry(Patch *patch, Versions parent, Match match) {
    Versions value = {value_of(parent.written, match.written), NULL, value_of(parent.after, match.after)};
    bool is_loose =
        parent.after->kind == SPAN_MAP && strcmp(parent.after->items[match.after].text, patch->loose_key) == 0;
    value.before = match.before < 0 || is_loose ? value.written : value_of(parent.before, match.before);
    if (!patch_value(patch, value))
        replace_entry(patch, parent, match);
}

// `first` is the first written entry that stays.
static void apply_matches(Patch *patch, Versions parent, const Match *matches, int count, const bool *goes, int first) {
    int last = first;
    for (int i = 0; i < parent.written->count; i += spans_in_entry(parent.written)) {
        if (goes[i])
            delete_entry(patch, parent.written, i, first);
        else
            last = i;
    }
    int kept = -1;
    for (int i = 0; i < count; i++) {
        const Match *match = &matches[i];
        bool is_same = match->before >= 0 &&
                       value_of(parent.before, match->before)->value == value_of(parent.after, match->after)->value;
        if (!is_same && match->written >= 0)
            patch_entry(patch, parent, *match);
        else if (!is_same)
            insert_entry(patch, parent, match->after, match == matches + count - 1 && kept >= 0 ? last : kept, first);
        if (match->written >= 0)
            kept = match->written;
    }
}

// False, with nothing done, if it must be replaced whole.
static bool patch_value(Patch *patch, Versions value) {
    if (value.before->value == value.after->value)
        return true;
    if (value.written->kind != value.after->kind)
        return false;
    if (value.written->kind == SPAN_TEXT)
        return patch_rows(patch, value.written, value.after);
    if (value.before->kind != value.written->kind ||
        (value.written->kind == SPAN_LIST && value.before->count != value.written->count))
        value.before = value.written;
    Match *matches = NEW(Match, value.after->count);
    bool *goes = NEW(bool, value.written->count);
    int count = value.after->kind == SPAN_MAP ? match_keys(value, matches, goes) : match_entries(value, matches, goes);
    int first = 0;
    while (first < value.written->count && goes[first])
        first += spans_in_entry(value.written);
    bool any_stays = first < value.written->count;
    if (any_stays)
        apply_matches(patch, value, matches, count, goes, first);
    free(matches);
    free(goes);
    return any_stays;
}

void yaml_patch(const char *written, const char *before, const char *after, const char *loose_key, Text *out) {
    Span layouts[] = {layout_of(written), layout_of(before), layout_of(after)};
    Patch patch = {{.source = written, .root = &layouts[0]}, after, loose_key};
    patch_value(&patch, (Versions){&layouts[0], &layouts[1], &layouts[2]});
    text_changes_finish(&patch.changes, out);
    for (int i = 0; i < COUNT_OF(layouts); i++)
        span_free(&layouts[i]);
}
