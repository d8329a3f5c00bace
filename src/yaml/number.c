#include "yaml/number.h"

#include "base/maths.h"
#include "base/translatable.h"
#include "yaml/source.h"

#include <ctype.h>
#include <stdlib.h>
#include <string.h>
#include <strings.h>

static const char *skip_spaces(const char *text) {
    for (;;) {
        text += strspn(text, " \t\n");
        if (strncmp(text, NO_BREAK_SPACE, 2) != 0)
            return text;
        text += 2;
    }
}

// Word processors turn a hyphen into a minus sign or a dash.
static const char *skip_sign(const char *text, bool *negative) {
    bool typeset = strncmp(text, "\u2212", 3) == 0 || strncmp(text, "\u2013", 3) == 0;
    *negative = typeset || *text == '-';
    return text + (typeset ? 3 : *text == '-' || *text == '+');
}

// Only digits and a point, and few enough that the division below is of exact numbers, and so rounds as strtod does.
// In a browser strtod is slow enough to take most of the time of reading a level.
static bool read_short_decimal(const char *text, double *number) {
    enum { MOST_EXACT_DIGITS = 15 };
    double whole = 0, divisor = 1;
    bool is_after_point = false;
    for (int count = 0; *text; text++) {
        if (*text == '.' && !is_after_point) {
            is_after_point = true;
        } else if (isdigit((unsigned char)*text) && ++count <= MOST_EXACT_DIGITS) {
            whole = 10 * whole + (*text - '0');
            divisor *= is_after_point ? 10 : 1;
        } else {
            return false;
        }
    }
    *number = whole / divisor;
    return true;
}

bool number_read(const char *text, double *number) {
    bool negative;
    const char *digits = skip_sign(skip_spaces(text), &negative);
    if (!isdigit((unsigned char)digits[*digits == '.']) || tolower((unsigned char)digits[1]) == 'x')
        return false;
    char *end = "";
    double size;
    if (!read_short_decimal(digits, &size))
        size = strtod(digits, &end);
    *number = negative && size > 0 ? -size : size;
    return isfinite(size) && !*skip_spaces(end);
}

bool number_has_comma(const char *text) {
    for (const char *comma = text; *comma && (comma = strchr(comma + 1, ','));)
        if (isdigit((unsigned char)comma[-1]) && isdigit((unsigned char)comma[1]))
            return true;
    return false;
}

const char *number_fault(const char *text) {
    bool negative;
    const char *digits = skip_sign(skip_spaces(text), &negative), *word = digits + (*digits == '.');
    if (number_has_comma(text))
        return ERROR_WORDS("has a decimal comma; write a decimal point, and nothing between thousands");
    if (strncasecmp(word, "nan", 3) == 0 || strncasecmp(word, "inf", 3) == 0 || !isfinite(strtod(digits, NULL)))
        return ERROR_WORDS("is not a finite number; write one such as 1.5");
    return ERROR_WORDS("is not a number; write one such as 1.5, without a unit");
}

Digits number_shortest(double number) {
    Digits digits;
    for (int precision = 15; precision <= 17; precision++) { // up to 15, %g drops the zeros by itself
        snprintf(digits.text, sizeof digits.text, "%.*g", precision, number == 0 ? 0 : number);
        if (strtod(digits.text, NULL) == number)
            break;
    }
    return digits;
}

Digits number_grouped(double number) {
    Digits plain = number_shortest(number), grouped = {0};
    int first = *plain.text == '-', whole = (int)strspn(plain.text + first, "0123456789");
    for (int i = 0, out = 0; plain.text[i]; i++) {
        int left = first + whole - i;
        if (i > first && left > 0 && left % 3 == 0)
            grouped.text[out++] = ',';
        grouped.text[out++] = plain.text[i];
    }
    return grouped;
}
