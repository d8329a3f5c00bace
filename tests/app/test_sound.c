#include "audio/chooser.h"
#include "base/file.h"
#include "platform/folders.h"
#include "support/check.h"
#include "support/scene.h"

static float peak_of(Mixer *mixer, int blocks) {
    float peak = 0;
    for (int block = 0; block < blocks; block++) {
        Frame frames[MIXER_BLOCK] = {0};
        mixer_render(mixer, frames, MIXER_BLOCK);
        for (int i = 0; i < MIXER_BLOCK; i++)
            peak = fmaxf(peak, fmaxf(fabsf(frames[i].left), fabsf(frames[i].right)));
    }
    return peak;
}

static Clip loud_clip(void) {
    static int16_t samples[MIXER_RATE / 2];
    for (int i = 0; i < COUNT_OF(samples); i++)
        samples[i] = (int16_t)(32000 * sin(0.02 * i));
    return (Clip){samples, COUNT_OF(samples)};
}

TEST(twenty_explosions_at_once_do_not_clip) {
    Mixer mixer = {.effects_volume = 1};
    Clip clip = loud_clip();
    for (int i = 0; i < 20; i++)
        mixer_play(&mixer, &clip, (Tone){.gain = 1, .pitch = 1});
    assert_between(peak_of(&mixer, 400), 0.5, MIXER_CEILING + 1e-4);
}

TEST(a_muted_sound_runs_out_and_a_forgotten_loop_fades) {
    Mixer mixer = {0};
    Clip clip = loud_clip();
    mixer_play(&mixer, &clip, (Tone){.gain = 1, .pitch = 1});
    mixer_hold(&mixer, LOOP_ROLL, &clip, (Tone){.gain = 1, .pitch = 1});
    peak_of(&mixer, 1000);
    mixer.effects_volume = 1;
    assert_near(peak_of(&mixer, 100), 0, 1e-3);
}

TEST(the_roll_rises_with_speed_comes_from_its_side_and_is_silent_in_flight) {
    Setup *setup = setup_of("tiles: [4, 1]\ntee: {at: [1, 2], velocity: [2, 0]}\ncup: {at: [15, 1]}");
    Chooser slow = {.eye = {8, 8, 12}, .target = {8, 0, 2}}, fast = slow, flying = slow;
    setup_tick(setup);
    chooser_follow(&slow, setup->attempt);
    setup->state->balls[0].velocity.x = 6;
    chooser_follow(&fast, setup->attempt);
    setup->state->balls[0].grounded = false;
    chooser_follow(&flying, setup->attempt);
    assert_true(fast.loops[LOOP_ROLL].pitch > slow.loops[LOOP_ROLL].pitch);
    assert_true(slow.loops[LOOP_ROLL].gain > 0 && slow.loops[LOOP_ROLL].pan < 0);
    assert_near(flying.loops[LOOP_ROLL].gain, 0, 0);
    setup_free(setup);
}

TEST(the_build_records_every_effect) {
    Folders folders;
    Error error;
    assert_true(folders_find(&folders, &error));
    for (int sound = 0; sound < SOUND_COUNT; sound++)
        if (file_info(path_format("%s/sounds/%s.ogg", folders.data.text, sound_info(sound).name).text).size < 1000)
            fail_msg("%s has no score", sound_info(sound).name);
}

int main(void) {
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(twenty_explosions_at_once_do_not_clip),
        cmocka_unit_test(a_muted_sound_runs_out_and_a_forgotten_loop_fades),
        cmocka_unit_test(the_roll_rises_with_speed_comes_from_its_side_and_is_silent_in_flight),
        cmocka_unit_test(the_build_records_every_effect),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
