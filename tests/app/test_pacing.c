// The pace of frames on displays of many rates, and jobs with and without a thread.
#include "game/pacer.h"
#include "platform/jobs/job.h"
#include "support/check.h"

#include <SDL.h>

// Each frame works for a millisecond, and is then shown at the display's next refresh.
static void check_even_pace(int cap, int rate, int refreshes_a_frame) {
    Pacer pacer = {0};
    double now = 100;
    double last_refresh = 0;
    for (int frame = 0; frame < 300; frame++) {
        pacer_begin_frame(&pacer, now);
        double refresh = ceil((now + 0.001) * rate);
        if (frame > 2)
            assert_near(refresh - last_refresh, refreshes_a_frame, 0);
        last_refresh = refresh;
        now = refresh / rate;
        now += pacer_rest(&pacer, now, cap, rate);
    }
}

TEST(with_vsync_the_cap_yields_so_that_every_frame_lasts_as_long) {
    check_even_pace(144, 60, 1);
    check_even_pace(144, 144, 1);
    check_even_pace(144, 165, 1);
    check_even_pace(144, 240, 1);
    check_even_pace(144, 360, 2);
    check_even_pace(60, 144, 2);
    check_even_pace(30, 60, 2);
    check_even_pace(30, 59, 2);
}

// With a swap that never waits.
static int frames_in_a_second(int cap, int rate) {
    Pacer pacer = {0};
    int frames = 0;
    double now = 100;
    while (now < 101) {
        pacer_begin_frame(&pacer, now);
        now += 0.001 + pacer_rest(&pacer, now + 0.001, cap, rate);
        frames++;
    }
    return frames;
}

TEST(where_nothing_waits_for_the_display_the_cap_still_holds) {
    assert_near(frames_in_a_second(144, 0), 144, 2);
    assert_between(frames_in_a_second(144, 60), 60, 66);
}

static bool count_down(void *left) {
    return --*(int *)left == 0;
}

static bool never_finish(void *steps) {
    *(bool *)steps = true;
    return false;
}

static void check_jobs(void) {
    int left = 1000;
    Job *job = job_start_steps(count_down, &left);
    while (!job_is_done(job))
        SDL_Delay(1);
    assert_true(job_is_done(job));
    job_end(job);
    assert_int_equal(left, 0);

    bool stepped = false;
    job = job_start_steps(never_finish, &stepped);
    assert_false(job_is_done(job));
    job_end(job);
}

TEST(a_job_does_every_step_once_and_can_be_cancelled_with_a_thread_or_without) {
    check_jobs();
    SDL_setenv("TERRAPUTT_NO_THREADS", "1", true);
    check_jobs();
}

int main(void) {
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(with_vsync_the_cap_yields_so_that_every_frame_lasts_as_long),
        cmocka_unit_test(where_nothing_waits_for_the_display_the_cap_still_holds),
        cmocka_unit_test(a_job_does_every_step_once_and_can_be_cancelled_with_a_thread_or_without),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
