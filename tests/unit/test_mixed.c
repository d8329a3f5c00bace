// What must hold in every tick, whatever a level mixes.
#include "base/memory.h"
#include "ground/surface.h"
#include "level/write.h"
#include "support/check.h"
#include "support/mixed_level.h"
#include "support/scene.h"

enum { LEVELS = 120 };

static Setup *mixed_setup(uint64_t seed, bool powered) {
    Random random = random_stream(seed, 0);
    Level level = mixed_level(&random, powered);
    Text text = {0};
    level_write(&level, &text);
    Setup *setup = setup_of(text_string(&text));
    text_free(&text);
    level_free(&level);
    return setup;
}

static double over_ground(const Setup *setup, Vec3 at) {
    return at.y - surface_height(&setup->attempt->ground.lattice, vec3_on_map(at));
}

// A tee in a tangle of walls may have no free place beside it. Its ball is then on neither side.
static bool starts_inside_a_wall(const Setup *setup) {
    const WallPieces *walls = &setup->playfield->walls;
    for (const WallPiece *piece = walls->items; piece < walls->items + walls->count; piece++) {
        for (int i = 0; i < setup->state->ball_count; i++) {
            Vec2 place = vec3_on_map(setup->state->balls[i].at);
            if (vec2_distance(place, vec2_nearest_on_segment(place, piece->line.from, piece->line.to)) <
                WALL_HALF_WIDTH)
                return true;
        }
    }
    return false;
}

static bool passes_a_wall(const Setup *setup, Vec3 from, Vec3 to) {
    const WallPieces *walls = &setup->playfield->walls;
    for (const WallPiece *piece = walls->items; piece < walls->items + walls->count; piece++) {
        double share;
        if (piece->door < 0 &&
            segment_is_crossed(piece->line.from, piece->line.to, vec3_on_map(from), vec3_on_map(to), &share) &&
            fabs(over_ground(setup, vec3_lerp(from, to, share))) < 0.4)
            return true;
    }
    return false;
}

static const char *fault_of_ball(const Setup *setup, const Ball *before, int index) {
    const Ball *ball = &setup->state->balls[index];
    if (before[index].phase != BALL_ROLLING || ball->phase != BALL_ROLLING)
        return NULL;
    if (passes_a_wall(setup, before[index].at, ball->at))
        return "passes through a wall";
    if (lattice_covers(&setup->attempt->ground.lattice, vec3_on_map(ball->at)) && !(over_ground(setup, ball->at) > 0))
        return "is underground";
    for (int other = 0; other < index; other++) {
        const Ball *rival = &setup->state->balls[other];
        if (before[other].phase == BALL_ROLLING && rival->phase == BALL_ROLLING &&
            vec3_distance(before[index].at, before[other].at) > BALL_RADIUS &&
            vec3_distance(ball->at, rival->at) < BALL_RADIUS)
            return "is inside another";
    }
    return NULL;
}

TEST(no_ball_passes_through_a_wall_the_ground_or_another) {
    int squeezes = 0;
    int meetings = 0;
    int faults = 0;
    for (uint64_t seed = 0; seed < LEVELS; seed++) {
        Setup *setup = mixed_setup(seed, true);
        bool is_fair = !starts_inside_a_wall(setup);
        while (is_fair && setup->state->outcome == OUTCOME_NONE) {
            Ball before[MAX_TEES];
            for (int i = 0; i < MAX_TEES; i++)
                before[i] = setup->state->balls[i];
            setup_tick(setup);
            for (int i = 0; i < setup->state->ball_count; i++) {
                const char *fault = fault_of_ball(setup, before, i);
                if (fault && ++faults)
                    print_error("seed %d, tick %d: ball %d %s\n", (int)seed, setup->state->tick, i, fault);
                if (setup->state->balls[i].under >= 0 && before[i].under < 0)
                    squeezes++;
            }
        }
        meetings += setup->seen[EVENT_BALLS];
        setup_free(setup);
    }
    assert_int_equal(faults, 0);
    assert_true(squeezes > 10 && meetings > 10);
}

static double total_energy(const Setup *setup) {
    double energy = 0;
    for (const Ball *ball = setup->state->balls; ball < setup->state->balls + setup->state->ball_count; ball++)
        energy +=
            (vec3_dot(ball->velocity, ball->velocity) + 0.4 * square(BALL_RADIUS) * vec3_dot(ball->spin, ball->spin)) /
                2 +
            setup->level.physics.gravity * ball->at.y;
    return energy;
}

// The slack is what lifting one ball by 2 cm costs, as a wall on a slope may when it pushes a fast ball out.
TEST(nothing_gains_energy_without_a_source) {
    int faults = 0;
    for (uint64_t seed = 0; seed < LEVELS; seed++) {
        Setup *setup = mixed_setup(seed, false);
        setup_roll(setup, 0.05); // tees may overlap walls and one another
        for (double least = total_energy(setup); setup->state->outcome == OUTCOME_NONE; setup_tick(setup)) {
            if (total_energy(setup) > least + 0.2 && ++faults) {
                print_error("seed %d, tick %d: gained %g\n", (int)seed, setup->state->tick,
                            total_energy(setup) - least);
                break;
            }
            least = lesser(least, total_energy(setup));
        }
        setup_free(setup);
    }
    assert_int_equal(faults, 0);
}

TEST(a_snapshot_resumes_to_the_same_bits_and_a_restart_forgets_all) {
    for (uint64_t seed = 0; seed < LEVELS / 3; seed++) {
        Setup *setup = mixed_setup(seed, true);
        char *snapshot = NEW(char, attempt_snapshot_size(setup->playfield));
        setup_roll(setup, 0.1 * (double)(seed % 30));
        attempt_save(setup->attempt, snapshot);
        attempt_finish(setup->attempt);
        uint64_t checksum = attempt_checksum(setup->attempt);
        Attempt *attempts[] = {setup->attempt, attempt_create(setup->playfield)};
        for (int i = 0; i < COUNT_OF(attempts); i++) {
            attempt_restore(attempts[i], snapshot);
            attempt_finish(attempts[i]);
            assert_true(attempt_checksum(attempts[i]) == checksum);
        }
        attempt_restart(attempts[1]);
        attempt_finish(attempts[1]);
        assert_true(attempt_checksum(attempts[1]) == checksum);
        attempt_destroy(attempts[1]);
        free(snapshot);
        setup_free(setup);
    }
}

TEST(a_written_level_reads_back_the_same_and_a_copy_owns_its_parts) {
    for (uint64_t seed = 0; seed < 20; seed++) {
        Random random = random_stream(seed, 0);
        Level first = mixed_level(&random, true);
        Level copy = level_copy(&first);
        level_free(&first);
        Text texts[2] = {{0}, {0}};
        level_write(&copy, &texts[0]);
        Level read = level_of(text_string(&texts[0]));
        level_write(&read, &texts[1]);
        assert_string_equal(text_string(&texts[0]), text_string(&texts[1]));
        assert_int_equal(level_format(&read), 2);
        text_free(&texts[0]);
        text_free(&texts[1]);
        level_free(&copy);
        level_free(&read);
    }
}

int main(void) {
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(no_ball_passes_through_a_wall_the_ground_or_another),
        cmocka_unit_test(nothing_gains_energy_without_a_source),
        cmocka_unit_test(a_snapshot_resumes_to_the_same_bits_and_a_restart_forgets_all),
        cmocka_unit_test(a_written_level_reads_back_the_same_and_a_copy_owns_its_parts),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
