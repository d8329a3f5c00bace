# shellcheck shell=bash
# What packaging/build-libraries does differently for the browser. Under Emscripten each of a CMake file's checks takes
# seconds, so these libraries are compiled directly.

# shellcheck disable=SC2034 # packaging/build-libraries uses it
libraries=(zlib libzip libyaml freetype libsdl2 libsdl2-mixer giflib libstb fribidi libunistring harfbuzz)
export NODE_PATH=/usr/share/nodejs
CFLAGS="-Os -w -DNDEBUG -ffile-prefix-map=$CACHE/="

plain_library() {
    # shellcheck disable=SC2086 # CFLAGS is a list of words
    (cd "$WORK" && emcc $CFLAGS -I"$PREFIX/include" -I"$PREFIX/include/SDL2" -c "${@:2}")
    emar rcs "$PREFIX/lib/lib$1.a" "$WORK"/*.o
}

build_libzip() {
    # The system's zipconf.h names only standard types.
    cp "$SOURCE/lib/zip.h" /usr/include/zipconf.h "$PREFIX/include"
    printf '#define HAVE_%s\n' FILENO FSEEKO FTELLO LOCALTIME_R MKSTEMP SNPRINTF STRCASECMP STRDUP STRTOLL STRTOULL \
        STDBOOL_H STRINGS_H UNISTD_H >"$WORK/config.h"
    printf '#define SIZEOF_OFF_T 8\n#define SIZEOF_SIZE_T 4\n' >>"$WORK/config.h"
    # The end of its CMake file writes zip_err_str.c, the table of its messages.
    sed -n '/^# create zip_err_str/,$p' "$SOURCE/lib/CMakeLists.txt" >"$WORK/messages.cmake"
    (cd "$WORK" && cmake -DPROJECT_SOURCE_DIR="$SOURCE" -P messages.cmake)
    local files
    mapfile -t files < <(printf '%s\n' "$SOURCE"/lib/*.c | grep -vE '/zip_[a-z_]*(bzip2|xz|crypto|win32|uwp|winzip)[^/]*$')
    plain_library zip "${files[@]}" "$WORK/zip_err_str.c" -I"$WORK" -I"$SOURCE/lib"
    describe libzip '' '-lzip -lz'
}

build_libyaml() {
    cp "$SOURCE/include/yaml.h" "$PREFIX/include"
    plain_library yaml "$SOURCE"/src/*.c -DYAML_VERSION_{MAJOR,MINOR,PATCH}=0 -DYAML_VERSION_STRING='""'
    describe yaml-0.1 '' -lyaml
}

build_libsdl2() {
    install -D -m 644 -t "$PREFIX/include/SDL2" "$SOURCE"/include/*.h
    # The game draws with OpenGL alone, and a page has no disk to play sound into.
    sed -i -E 's/#define SDL_(VIDEO_RENDER_OGL_ES2|AUDIO_DRIVER_DISK) 1/#define SDL_RENDER_DISABLED 1\n#define SDL_LEAN_AND_MEAN 1/' \
        "$PREFIX/include/SDL2/SDL_config_emscripten.h"
    local files
    mapfile -t files < <(find "$SOURCE"/src/{,atomic,audio{,/dummy,/emscripten},cpuinfo,events,file,filesystem/emscripten} \
        "$SOURCE"/src/{haptic,joystick{,/emscripten},loadso/dlopen,locale{,/emscripten},misc{,/emscripten},render} \
        "$SOURCE"/src/{sensor{,/dummy},stdlib,thread{,/generic},timer{,/unix},video{,/emscripten}} -maxdepth 1 -name '*.c')
    plain_library SDL2 "${files[@]}"
    describe sdl2 "-I$(printf %q "$PREFIX")/include/SDL2" -lSDL2
    sed -i "s/^Version: 0/Version: $(dpkg-parsechangelog -l "$SOURCE/debian/changelog" -S Version)/" \
        "$PREFIX/lib/pkgconfig/sdl2.pc"
}

build_libsdl2-mixer() {
    cp "$SOURCE/include/SDL_mixer.h" "$PREFIX/include/SDL2"
    plain_library SDL2_mixer "$SOURCE"/src/*.c "$SOURCE"/src/codecs/{load_aiff,load_voc,music_ogg_stb}.c \
        -I"$SOURCE/src" -I"$SOURCE/src/codecs" -DMUSIC_OGG -DOGG_USE_STB -O2
    describe SDL2_mixer '' -lSDL2_mixer
}

# Only what draws TrueType fonts.
build_freetype() {
    cp -r "$SOURCE"/include/* "$PREFIX/include"
    grep -E '^FT_USE_MODULE.* (tt_driver|sfnt_module|autofit_module|ft_smooth_renderer)_class' \
        "$SOURCE/include/freetype/config/ftmodule.h" >"$PREFIX/include/freetype/config/ftmodule.h"
    sed -i -E '/^#define FT_CONFIG_OPTION_(USE_ZLIB|USE_LZW|MAC_FONTS|SVG|POSTSCRIPT_NAMES)\b/d' \
        "$PREFIX/include/freetype/config/ftoption.h"
    plain_library freetype "$SOURCE"/src/base/ft{base,bbox,bitmap,debug,glyph,init,mm,stroke,synth,system}.c \
        "$SOURCE"/src/{autofit/autofit,sfnt/sfnt,smooth/smooth,truetype/truetype}.c -DFT2_BUILD_LIBRARY
    describe freetype2 '' -lfreetype
}

build_harfbuzz() {
    install -D -m 644 -t "$PREFIX/include/harfbuzz" "$SOURCE"/src/hb*.h
    plain_library harfbuzz "$SOURCE/src/harfbuzz.cc" -DHB_TINY -DHAVE_FREETYPE -fno-exceptions -fno-rtti -fno-threadsafe-statics
    describe harfbuzz "-I$(printf %q "$PREFIX")/include/harfbuzz" -lharfbuzz
}
