// Merges two versions of a player's file, field by field, by the rule in each row.
#include "base/memory.h"
#include "save/field.h"

typedef struct Sides {
    void *mine;
    const void *base; // may be NULL
    void *theirs;
    const void *defaults;
    bool has_gaps;
} Sides;

static double number_in(const SavedField *field, const void *owner) {
    const void *place = (const char *)owner + field->offset;
    return field->type == &SAVED_INT ? *(const int *)place : *(const double *)place;
}

static bool is_set(const SavedField *field, const void *owner) {
    return field->is_set ? field->is_set(owner) : number_in(field, owner) != 0;
}

static bool prefers_theirs(const SavedField *field, const Sides *sides, bool leader_is_theirs) {
    switch (field->rule) {
    case KEEP_LATEST:
        if (sides->has_gaps && saved_field_is_equal(field, sides->theirs, sides->defaults))
            return false;
        return !sides->base || saved_field_is_equal(field, sides->mine, sides->base);
    case KEEP_HIGHER:
        return number_in(field, sides->theirs) > number_in(field, sides->mine);
    case KEEP_LOWER:
        return is_set(field, sides->theirs) &&
               (!is_set(field, sides->mine) || number_in(field, sides->theirs) < number_in(field, sides->mine));
    case KEEP_WITH_LEADER:
        return leader_is_theirs || saved_field_is_equal(field, sides->mine, sides->defaults);
    case KEEP_BOTH:
        break;
    }
    return false;
}

static void swap_field(const SavedField *field, void *owner, void *other) {
    unsigned char *a = (unsigned char *)owner + field->offset;
    unsigned char *b = (unsigned char *)other + field->offset;
    for (size_t i = 0; i < field->size; i++) {
        unsigned char byte = a[i];
        a[i] = b[i];
        b[i] = byte;
    }
}

static void unite_lists(const SavedField *field, const Sides *sides) {
    const SavedLayout *layout = field->entry;
    SavedList *mine = (SavedList *)((char *)sides->mine + field->offset);
    const SavedList *theirs = (const SavedList *)((char *)sides->theirs + field->offset);
    const SavedList *base = sides->base ? (const SavedList *)((const char *)sides->base + field->offset) : NULL;
    void *new_entry = saved_create(layout);
    for (int i = 0; i < theirs->count; i++) {
        void *their_entry = saved_list_at(theirs, layout, i);
        void *my_entry = saved_list_find(mine, layout, their_entry);
        const void *base_entry = base ? saved_list_find(base, layout, their_entry) : NULL;
        if (base && !base_entry)
            base_entry = new_entry;
        if (my_entry)
            saved_merge(layout, my_entry, base_entry, their_entry, sides->has_gaps);
        else
            saved_list_add(mine, layout, their_entry);
    }
    saved_destroy(layout, new_entry);
}

static void unite(const SavedField *field, const Sides *sides) {
    if (field->entry)
        unite_lists(field, sides);
    else
        *(unsigned *)((char *)sides->mine + field->offset) |= *(unsigned *)((char *)sides->theirs + field->offset);
}

void saved_merge(const SavedLayout *layout, void *mine, const void *base, void *theirs, bool has_gaps) {
    void *defaults = saved_create(layout);
    Sides sides = {mine, base, theirs, defaults, has_gaps};

    // All is decided before anything moves, since one field's rule may look at another.
    bool *takes = NEW(bool, layout->field_count);
    bool leader_is_theirs = false;
    for (int i = 0; i < layout->field_count; i++) {
        takes[i] = prefers_theirs(&layout->fields[i], &sides, leader_is_theirs);
        if (layout->fields[i].leads)
            leader_is_theirs = takes[i];
    }
    for (int i = 0; i < layout->field_count; i++) {
        if (layout->fields[i].rule == KEEP_BOTH)
            unite(&layout->fields[i], &sides);
        else if (takes[i])
            swap_field(&layout->fields[i], mine, theirs);
    }
    free(takes);
    saved_destroy(layout, defaults);
}
