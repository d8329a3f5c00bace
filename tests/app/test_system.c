// Systems that lack something: a sound output, or a file manager.
#include <stdlib.h>
#include <string.h>
#include <unistd.h>

#include "audio/device.h"
#include "platform/folders.h"
#include "support/check.h"

#include <SDL.h>

static char folder[] = "/tmp/terraputt-XXXXXX";

static bool holds_sound(const char *path) {
    Text recorded = {0};
    Error error;
    bool is_heard = false;
    file_read(path, 64, &recorded, &error);
    for (size_t i = 0; i < recorded.length; i++)
        is_heard |= recorded.bytes[i] != 0;
    text_free(&recorded);
    return is_heard;
}

// SDL's "disk" output can be opened only once its file's folder exists.
TEST(sound_begins_when_the_only_output_is_plugged_in_after_the_start) {
    Folders folders;
    Error error;
    assert_true(folders_find(&folders, &error));
    Path headset = path_format("%s/headset", folder);
    Path recording = path_format("%s/heard.raw", headset.text);
    SDL_setenv("SDL_AUDIODRIVER", "disk", true);
    SDL_setenv("SDL_DISKAUDIOFILE", recording.text, true);
    Device *device = device_open(folders.data.text);
    assert_non_null(device);
    device_play(device, (Sound)CUE_CLICK, (Tone){.gain = 1, .pitch = 1});

    assert_true(folder_make(headset.text, &error));
    SDL_PushEvent(&(SDL_Event){.adevice = {.type = SDL_AUDIODEVICEADDED}});
    for (int tries = 0; tries < 3000 && !holds_sound(recording.text); tries++) {
        device_update(device, (Volumes){1, 1, 1}, TUNE_NONE);
        device_play(device, (Sound)CUE_CLICK, (Tone){.gain = 1, .pitch = 1});
        SDL_Delay(10);
    }
    device_close(device);
    SDL_Quit();
    assert_true(holds_sound(recording.text));
    remove(recording.text);
    remove(headset.text);
}

TEST(without_a_file_manager_the_path_is_told) {
    Error error;
    SDL_setenv("PATH", folder, true);
    assert_false(folder_show(folder, &error));
    assert_non_null(strstr(error.text, folder));
}

int main(void) {
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(sound_begins_when_the_only_output_is_plugged_in_after_the_start),
        cmocka_unit_test(without_a_file_manager_the_path_is_told),
    };
    if (!mkdtemp(folder))
        return 1;
    int failed = cmocka_run_group_tests(tests, NULL, NULL);
    rmdir(folder);
    return failed;
}
