// Marks English words for translation, where they cannot be translated at once.
#pragma once

// In a table. Pass them through tr where they are shown.
#define TRANSLATABLE(english) english
// The same, for words that have another meaning elsewhere. Only tr can show them.
#define TRANSLATABLE_IN(context, english) context "\4" english
// Words that reach an error's text as a value. The formats of error_set and value_fail need no mark.
#define ERROR_WORDS(english) english
