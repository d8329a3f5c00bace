// Makes the island of a round of Brawl. It is the same from every tee.
#pragma once

#include "brawl/brawl.h"

// The first cup is in its middle. The caller frees it.
Level brawl_island(const BrawlRules *rules, BrawlSetup setup, Random *random);
