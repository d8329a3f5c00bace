#include "base/random.h"

// SplitMix64: a counter through an integer mixer.
uint64_t random_bits(Random *random) {
    random->state += 0x9e3779b97f4a7c15U;
    uint64_t bits = random->state;
    bits = (bits ^ (bits >> 30)) * 0xbf58476d1ce4e5b9U;
    bits = (bits ^ (bits >> 27)) * 0x94d049bb133111ebU;
    return bits ^ (bits >> 31);
}

Random random_stream(uint64_t seed, uint64_t purpose) {
    Random random = {seed};
    random.state = random_bits(&random) ^ purpose;
    return (Random){random_bits(&random)};
}

double random_real(Random *random, double low, double high) {
    return low + (high - low) * ((double)(random_bits(random) >> 11) * 0x1p-53);
}

int random_int(Random *random, int low, int high) {
    return (int)(low + (int64_t)(random_bits(random) % (uint64_t)((int64_t)high - low + 1)));
}

bool random_chance(Random *random, double probability) {
    return random_real(random, 0, 1) < probability;
}

double random_bell(Random *random) {
    double sum = 0;
    for (int i = 0; i < 3; i++)
        sum += random_real(random, -1, 1);
    return sum;
}
