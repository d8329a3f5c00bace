#include "language/plural_rule.h"

#include "base/maths.h"

#include <stdbool.h>
#include <stdlib.h>
#include <string.h>

enum { DEEPEST = 64, MOST_FORMS = 100 };

typedef enum Operator {
    OR,
    AND,
    EQUAL,
    UNEQUAL,
    AT_MOST,
    AT_LEAST,
    LESS,
    MORE,
    PLUS,
    MINUS,
    TIMES,
    OVER,
    REST
} Operator;

static const struct {
    const char *sign;
    int rank; // a higher one binds tighter
} OPERATORS[] = {
    [OR] = {"||", 1},       [AND] = {"&&", 2}, [EQUAL] = {"==", 3}, [UNEQUAL] = {"!=", 3}, [AT_MOST] = {"<=", 4},
    [AT_LEAST] = {">=", 4}, [LESS] = {"<", 4}, [MORE] = {">", 4},   [PLUS] = {"+", 5},     [MINUS] = {"-", 5},
    [TIMES] = {"*", 6},     [OVER] = {"/", 6}, [REST] = {"%", 6}};

typedef struct Reader {
    const char *at;
    unsigned n;
    bool failed;
} Reader;

static bool take(Reader *reader, const char *sign) {
    reader->at += strspn(reader->at, " \t");
    bool found = !reader->failed && strncmp(reader->at, sign, strlen(sign)) == 0;
    reader->at += found ? strlen(sign) : 0;
    return found;
}

static unsigned apply(Operator which, unsigned a, unsigned b) {
    unsigned results[] = {[OR] = a || b,
                          [AND] = a && b,
                          [EQUAL] = a == b,
                          [UNEQUAL] = a != b,
                          [LESS] = a<b, [AT_MOST] = a <= b, [MORE] = a> b,
                          [AT_LEAST] = a >= b,
                          [PLUS] = a + b,
                          [MINUS] = a - b,
                          [TIMES] = a * b,
                          [OVER] = b ? a / b : 0,
                          [REST] = b ? a % b : 0};
    return results[which];
}

static unsigned read_choice(Reader *reader, int depth);

static unsigned read_operand(Reader *reader, int depth) {
    reader->failed |= depth > DEEPEST;
    if (take(reader, "n"))
        return reader->n;
    if (take(reader, "!"))
        return !read_operand(reader, depth + 1);
    if (take(reader, "(")) {
        unsigned value = read_choice(reader, depth + 1);
        reader->failed |= !take(reader, ")");
        return value;
    }
    char *end;
    unsigned number = (unsigned)strtoul(reader->at, &end, 10);
    reader->failed |= end == reader->at;
    reader->at = end;
    return number;
}

// With all the operators that rank higher than `rank`.
static unsigned read_operations(Reader *reader, int rank, int depth) {
    unsigned value = read_operand(reader, depth);
    for (int i = 0; i < COUNT_OF(OPERATORS); i++) {
        if (OPERATORS[i].rank > rank && take(reader, OPERATORS[i].sign)) {
            value = apply((Operator)i, value, read_operations(reader, OPERATORS[i].rank, depth));
            i = -1;
        }
    }
    return value;
}

static unsigned read_choice(Reader *reader, int depth) {
    unsigned condition = read_operations(reader, 0, depth);
    if (!take(reader, "?"))
        return condition;
    unsigned if_so = read_choice(reader, depth + 1);
    reader->failed |= !take(reader, ":");
    unsigned if_not = read_choice(reader, depth + 1);
    return condition ? if_so : if_not;
}

int plural_form(const char *rule, unsigned n) {
    Reader reader = {rule, n, false};
    unsigned form = read_choice(&reader, 0);
    return !reader.failed && strchr(";\n", *reader.at) && form < MOST_FORMS ? (int)form : -1;
}
