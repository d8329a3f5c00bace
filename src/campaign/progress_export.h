// The player's progress and high scores as one file, to carry between a desktop and a browser. It is a zip of both.
#pragma once

#include "save/profile.h"

#define PROGRESS_ENDING ".progress"

bool progress_export(const Profile *profile, const char *path, Error *error);
// Merges, so that nothing of either is lost. A file with any fault changes nothing.
bool progress_import(Profile *profile, const char *path, Error *error);
