// Marks English words in a table for translation. Pass them through tr where they are shown.
#pragma once

#define TRANSLATABLE(english) english
