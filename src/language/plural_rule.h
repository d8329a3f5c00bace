// The rule by which a language picks a plural form: an expression of C in `n`, such as "n != 1".
#pragma once

// It ends at a semicolon, a line break or the string's end. Gives -1 if it is no such expression.
int plural_form(const char *rule, unsigned n);
