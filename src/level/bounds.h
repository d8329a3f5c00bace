// The bounds of a level's and a blob's numbers. The reader refuses what lies beyond, and the editors stay within.
#pragma once

enum { DEFAULT_DEGREE = 4, DEFAULT_TILE_SIZE = 4, MAX_BUDGET = 1000000 };

enum { MAX_LEVEL_BLOBS = 256, MAX_LIST = 1024, MAX_PLACE = 1000, MAX_TIME_LIMIT = 600 };
enum { MAX_TEES = 4, MAX_CUPS = 4, MAX_BEACONS = 32, MAX_HITS = 20, DOOR_NAME_SIZE = 32 };
enum { MAX_SURFACES = 64, MAX_PIPES = 64, MAX_SWITCHES = 64, MAX_SPINNERS = 32, MAX_ARMS = 8, MAX_SWELLS = 64 };
enum { MAX_CURVE_PLACES = 256, MAX_SURFACE_PLACES = 64 };

#define MAX_WALL_PLACES 1024 // in all the walls' paths together
#define MAX_SLIDING_WALLS 32
#define MAX_MOLES 16
#define MIN_MOLE_SPACING 0.25 // of the lattice, as a mound is sampled at it in every tick
#define MAX_MACHINE_SPEED 40
#define MIN_PERIOD 0.1
#define MAX_PERIOD 3600.0
#define MAX_SWELL_HEIGHT 20.0
#define MIN_TILE_SIZE 0.25
#define MAX_TILE_SIZE 250.0
#define MIN_PAD_RADIUS 0.01
#define MAX_RADIUS 100.0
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
