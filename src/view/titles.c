#include "view/titles.h"

#include "platform/language.h"

const char *const BLOB_TITLES[BLOB_KIND_COUNT] = {TRANSLATABLE("Grazer"), TRANSLATABLE("Hunter"),
                                                  TRANSLATABLE("Splitter"), TRANSLATABLE("Bomber"),
                                                  TRANSLATABLE("Jelly")};
const char *const PAD_TITLES[PAD_KIND_COUNT] = {TRANSLATABLE("Boost"), TRANSLATABLE("Brake"), TRANSLATABLE("Jump")};
const char *const WORLD_TITLES[WORLD_COUNT] = {TRANSLATABLE("Meadow"), TRANSLATABLE("Lagoon"), TRANSLATABLE("Ember"),
                                               TRANSLATABLE("Aurora")};
