// By DirectWrite on Windows, and by Fontconfig elsewhere.
#include "platform/system_fonts.h"

#include "base/maths.h"

#ifdef _WIN32

#define COBJMACROS
#include <initguid.h>

#include <dwrite.h>

static IDWriteFactory *factory;
static IDWriteFontCollection *installed;

static void release(void *object) {
    if (object)
        IUnknown_Release((IUnknown *)object);
}

static bool find_file(IDWriteFont *font, FontFile *found) {
    IDWriteFontFace *face = NULL;
    IDWriteFontFile *file = NULL;
    IDWriteFontFileLoader *loader = NULL;
    IDWriteLocalFontFileLoader *local = NULL;
    const void *key;
    UINT32 file_count = 1, key_size;
    WCHAR path[PATH_SIZE];
    bool ok =
        SUCCEEDED(IDWriteFont_CreateFontFace(font, &face)) &&
        SUCCEEDED(IDWriteFontFace_GetFiles(face, &file_count, &file)) &&
        SUCCEEDED(IDWriteFontFile_GetReferenceKey(file, &key, &key_size)) &&
        SUCCEEDED(IDWriteFontFile_GetLoader(file, &loader)) &&
        SUCCEEDED(IDWriteFontFileLoader_QueryInterface(loader, &IID_IDWriteLocalFontFileLoader, (void **)&local)) &&
        SUCCEEDED(IDWriteLocalFontFileLoader_GetFilePathFromKey(local, key, key_size, path, PATH_SIZE)) &&
        WideCharToMultiByte(CP_UTF8, 0, path, -1, found->path.text, PATH_SIZE, NULL, NULL);
    found->index = ok ? (int)IDWriteFontFace_GetIndex(face) : 0;
    release(local);
    release(loader);
    release(file);
    release(face);
    return ok;
}

static bool family_has(UINT32 index, FontWish wish, FontFile *found) {
    IDWriteFontFamily *family = NULL;
    IDWriteFont *font = NULL;
    BOOL has = FALSE;
    DWRITE_FONT_WEIGHT weight = wish.bold ? DWRITE_FONT_WEIGHT_BOLD : DWRITE_FONT_WEIGHT_NORMAL;
    bool ok = SUCCEEDED(IDWriteFontCollection_GetFontFamily(installed, index, &family)) &&
              SUCCEEDED(IDWriteFontFamily_GetFirstMatchingFont(family, weight, DWRITE_FONT_STRETCH_NORMAL,
                                                               DWRITE_FONT_STYLE_NORMAL, &font)) &&
              SUCCEEDED(IDWriteFont_HasCharacter(font, wish.letter, &has)) && has && find_file(font, found);
    release(font);
    release(family);
    return ok;
}

// The families in which Windows sets its own interface come first, and then all the others.
bool system_fonts_search(FontWish wish, int rank, FontFile *found) {
    static const WCHAR *const PREFERRED[] = {L"Segoe UI Emoji",  L"Segoe UI",     L"Nirmala UI",   L"Leelawadee UI",
                                             L"Microsoft YaHei", L"Yu Gothic UI", L"Malgun Gothic"};
    if (!factory &&
        SUCCEEDED(DWriteCreateFactory(DWRITE_FACTORY_TYPE_SHARED, &IID_IDWriteFactory, (IUnknown **)&factory)))
        IDWriteFactory_GetSystemFontCollection(factory, &installed, FALSE);
    if (!installed)
        return false;
    for (int i = wish.emoji ? 0 : 1; i < COUNT_OF(PREFERRED); i++) {
        UINT32 index;
        BOOL exists = FALSE;
        IDWriteFontCollection_FindFamilyName(installed, PREFERRED[i], &index, &exists);
        if (exists && family_has(index, wish, found) && rank-- == 0)
            return true;
    }
    for (UINT32 index = 0; index < IDWriteFontCollection_GetFontFamilyCount(installed); index++)
        if (family_has(index, wish, found) && rank-- == 0)
            return true;
    return false;
}

void system_fonts_close(void) {
    release(installed);
    release(factory);
    installed = NULL;
    factory = NULL;
}

#else

#include <fontconfig/fontconfig.h>

enum { ORDER_REGULAR, ORDER_BOLD, ORDER_EMOJI, ORDER_COUNT };

static FcConfig *configuration;
static FcFontSet *orders[ORDER_COUNT]; // all the fonts, the best first

static FcFontSet *sort_fonts(int order) {
    static const char *const PATTERNS[ORDER_COUNT] = {"sans-serif", "sans-serif:bold", "emoji:color=true"};
    if (!configuration)
        configuration = FcInitLoadConfigAndFonts();
    FcPattern *pattern = FcNameParse((const FcChar8 *)PATTERNS[order]);
    FcConfigSubstitute(configuration, pattern, FcMatchPattern);
    FcDefaultSubstitute(pattern);
    FcResult result;
    FcFontSet *sorted = FcFontSort(configuration, pattern, FcFalse, NULL, &result);
    FcPatternDestroy(pattern);
    return sorted ? sorted : FcFontSetCreate();
}

bool system_fonts_search(FontWish wish, int rank, FontFile *found) {
    int order = wish.emoji ? ORDER_EMOJI : wish.bold ? ORDER_BOLD : ORDER_REGULAR;
    if (!orders[order])
        orders[order] = sort_fonts(order);
    for (int i = 0; i < orders[order]->nfont; i++) {
        const FcPattern *font = orders[order]->fonts[i];
        FcCharSet *letters;
        FcChar8 *path;
        if (FcPatternGetCharSet(font, FC_CHARSET, 0, &letters) == FcResultMatch &&
            FcCharSetHasChar(letters, wish.letter) && FcPatternGetString(font, FC_FILE, 0, &path) == FcResultMatch &&
            rank-- == 0) {
            *found = (FontFile){path_format("%s", (const char *)path), 0};
            FcPatternGetInteger(font, FC_INDEX, 0, &found->index);
            found->index &= 0xffff; // the rest names a weight of a variable font
            return true;
        }
    }
    return false;
}

void system_fonts_close(void) {
    for (int order = 0; order < ORDER_COUNT; order++) {
        if (orders[order])
            FcFontSetDestroy(orders[order]);
        orders[order] = NULL;
    }
    if (configuration)
        FcConfigDestroy(configuration);
    configuration = NULL;
}

#endif
