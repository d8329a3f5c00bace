// Lists, numbers and text.
#include "base/maths.h"
#include "base/translatable.h"
#include "yaml/node.h"
#include "yaml/number.h"

#include <stdlib.h>
#include <string.h>
#include <strings.h>

bool value_given(Value value) {
    return value.node && value.node->kind != NODE_EMPTY && !value.tree->failed;
}

bool value_is_map(Value value) {
    return value_given(value) && value.node->kind == NODE_MAP;
}

bool value_is_list(Value value) {
    return value_given(value) && value.node->kind == NODE_LIST;
}

int value_count(Value list, int limit) {
    if (!value_given(list))
        return 0;
    if (!value_is_list(list))
        value_fail(list, "'%s' must be a list; put it in [ ], or start each entry with '- '",
                   excerpt_of(list.name).text);
    else if (list.node->count > limit)
        value_fail(list, "'%s' is over the limit of %s entries; take some out", excerpt_of(list.name).text,
                   number_grouped(limit).text);
    for (int i = 0; tree_ok(list) && i < list.node->count; i++)
        if (!value_given(value_entry(list, i)))
            value_fail(value_entry(list, i), "an entry of '%s' is empty; fill it in or take it out",
                       excerpt_of(list.name).text);
    return tree_ok(list) ? list.node->count : 0;
}

Value value_entry(Value list, int index) {
    return (Value){list.tree, value_is_list(list) && index < list.node->count ? &list.node->items[index] : NULL,
                   list.name};
}

const char *value_text(Value value, const char *fallback) {
    if (value_given(value) && value.node->kind != NODE_TEXT)
        value_fail(value, "'%s' must be text; put it in quotes", excerpt_of(value.name).text);
    return value_given(value) ? value.node->text : fallback;
}

double value_real(Value value, double low, double high, double fallback) {
    if (!value_given(value))
        return fallback;
    double number = 0;
    const char *text = value.node->kind == NODE_TEXT ? value.node->text : NULL;
    if (!text)
        value_fail(value, "'%s' takes a number here, not a list or a map; write one such as 1.5",
                   excerpt_of(value.name).text);
    else if (!number_read(text, &number))
        value_fail(value, "'%s' in '%s' %s", excerpt_of(text).text, excerpt_of(value.name).text, number_fault(text));
    else if (number < low || number > high)
        value_fail(value, "%s is too %s for '%s'; write a number from %s to %s", excerpt_of(text).text,
                   number < low ? ERROR_WORDS("low") : ERROR_WORDS("high"), excerpt_of(value.name).text,
                   number_grouped(low).text, number_grouped(high).text);
    return tree_ok(value) ? number : fallback;
}

int64_t value_int(Value value, int64_t low, int64_t high, int64_t fallback) {
    const double exact = 0x1p53;
    double number = value_real(value, greater((double)low, -exact), lesser((double)high, exact), 0);
    if (number != (double)(int64_t)number)
        value_fail(value, "'%s' takes a whole number, not %s; round it", excerpt_of(value.name).text,
                   excerpt_of(value.node->text).text);
    return value_given(value) ? (int64_t)number : fallback;
}

bool value_flag(Value value, bool fallback) {
    static const char *const WORDS[] = {"false", "true", "no", "yes", "off", "on", "n", "y", "0", "1"};
    if (!value_given(value))
        return fallback;
    for (int i = 0; i < COUNT_OF(WORDS) && value.node->kind == NODE_TEXT; i++)
        if (strcasecmp(value.node->text, WORDS[i]) == 0)
            return i % 2;
    value_fail(value, "'%s' is a switch; write true or false", excerpt_of(value.name).text);
    return fallback;
}

uint64_t value_hex(Value value, uint64_t fallback) {
    const char *text = value_text(value, "");
    size_t digits = strspn(text, "0123456789abcdefABCDEF");
    if (text[digits] || digits > 16)
        value_fail(value, "'%s' is no value for '%s'; write up to 16 hexadecimal digits", excerpt_of(text).text,
                   excerpt_of(value.name).text);
    return value_given(value) ? strtoull(text, NULL, 16) : fallback;
}

static void refuse_numbers(Value list, const char *form, int count) {
    bool has_comma = false;
    for (int i = 0; value_is_list(list) && list.node->count > count && i < list.node->count; i++)
        has_comma = has_comma || list.node->items[i].after_comma;
    if (!value_is_list(list))
        has_comma = list.node->kind == NODE_TEXT && number_has_comma(list.node->text);
    value_fail(list, "'%s' takes %d numbers here; write %s%s", excerpt_of(list.name).text, count, form,
               has_comma ? ", and a decimal point in place of any decimal comma" : "");
}

bool value_numbers(Value list, const char *form, double limit, int count, double *numbers) {
    if (value_given(list) && (!value_is_list(list) || list.node->count != count))
        refuse_numbers(list, form, count);
    for (int i = 0, length = value_count(list, count); i < length; i++)
        value_real(value_entry(list, i), -limit, limit, 0);
    for (int i = 0; i < count && value_given(list); i++)
        number_read(list.node->items[i].text, &numbers[i]);
    return value_given(list);
}
