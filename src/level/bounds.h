// The bounds of a level's and a blob's numbers. The reader refuses what lies beyond, and the editors stay within.
#pragma once

enum { DEFAULT_DEGREE = 4, DEFAULT_TILE_SIZE = 4, MAX_BUDGET = 1000000 };

#define MIN_TILE_SIZE 0.25
#define MAX_TILE_SIZE 250.0
#define MIN_PAD_RADIUS 0.01
#define MAX_PAD_RADIUS 100.0
#define MIN_BLOB_SIZE 0.01
#define MAX_BLOB_SIZE 100.0
#define MAX_BLOB_SPEED 40.0
#define MIN_GRAVITY 0.01
#define MAX_GRAVITY 1000.0
#define MAX_ROLLING_RESISTANCE 10.0
#define MIN_TIME_LIMIT 0.001
#define MIN_METABALL_RADIUS 0.001
#define MAX_METABALL_WEIGHT 1000.0
#define MIN_THRESHOLD 0.0001
#define MAX_THRESHOLD 1000.0
