#include "level/write.h"

#include "level/write_ground.h"
#include "yaml/number.h"

#include <ctype.h>
#include <string.h>
#include <strings.h>

void write_number(Text *out, double number) {
    text_print(out, "%s", number_shortest(number).text);
}

// Whether YAML reads it back as the same text. `marks` are the characters that it may hold besides letters and digits.
static bool may_be_bare(const char *text, const char *marks) {
    static const char *const NOT_TEXT[] = {"null", "true", "false", "yes", "no", "on", "off", "y", "n"};
    for (int i = 0; i < COUNT_OF(NOT_TEXT); i++)
        if (strcasecmp(text, NOT_TEXT[i]) == 0)
            return false;
    const unsigned char *c = (const unsigned char *)text;
    if (*c < 0x80 && !isalpha(*c))
        return false;
    for (; *c; c++) // UTF-8's other line breaks and control characters all start with one of these three
        if (*c < 0x80 ? !isalnum(*c) && !strchr(marks, *c) : *c == 0xc2 || *c == 0xe2 || *c == 0xef)
            return false;
    return c[-1] != ' ';
}

static void write_bare_or_quoted(Text *out, const char *text, const char *marks) {
    if (may_be_bare(text, marks))
        text_print(out, "%s", text);
    else
        text_quote(out, text);
}

void write_text(Text *out, const char *text) {
    write_bare_or_quoted(out, text, " _-./'()!");
}

static void write_words(Text *out, int indent, const char *key, const char *text) {
    if (!*text)
        return;
    text_print(out, "%*s%s: ", indent, "", key);
    write_bare_or_quoted(out, text, " _-./'()!?,;\"%&+");
    text_print(out, "\n");
}

static void write_pair(Text *out, const char *before, Vec2 pair) {
    text_print(out, "%s[%s, %s]", before, number_shortest(pair.x).text, number_shortest(pair.z).text);
}

// A pair that may be left out when it is zero.
static void write_vector(Text *out, const char *before, Vec2 vector) {
    if (vector.x != 0 || vector.z != 0)
        write_pair(out, before, vector);
}

static void write_line(Text *out, const char *key, double number) {
    text_print(out, "%s: %s\n", key, number_shortest(number).text);
}

void write_moves(Text *out, int indent, const char *key, const Moves *moves) {
    text_print(out, "%*s%s:%s\n", indent, "", key, moves->count ? "" : " []");
    for (int i = 0; i < moves->count; i++)
        text_print(out, "%*s  - {point: [%d, %d], by: %s}\n", indent, "", moves->items[i].point.column,
                   moves->items[i].point.row, number_shortest(moves->items[i].centimetres / 100.0).text);
}

void moves_write(const Moves *moves, Text *out) {
    write_line(out, "format", LEVEL_FORMAT);
    write_moves(out, 0, "moves", moves);
}

static void write_body(Text *out, int indent, const Shape *shape) {
    write_words(out, indent, "name", shape->name);
    if (shape->threshold != DEFAULT_THRESHOLD)
        text_print(out, "%*sthreshold: %s\n", indent, "", number_shortest(shape->threshold).text);
    text_print(out, "%*sballs:%s\n", indent, "", shape->count ? "" : " []");
    for (const Metaball *ball = shape->balls; ball < shape->balls + shape->count; ball++) {
        text_print(out, "%*s  - {at: [%s, %s, %s], radius: %s", indent, "", number_shortest(ball->at.x).text,
                   number_shortest(ball->at.y).text, number_shortest(ball->at.z).text,
                   number_shortest(ball->radius).text);
        if (ball->weight != 1)
            text_print(out, ", weight: %s", number_shortest(ball->weight).text);
        text_print(out, "}\n");
    }
}

void shape_write(const Shape *shape, Text *out) {
    write_line(out, "format", LEVEL_FORMAT);
    write_body(out, 0, shape);
}

// On one line, unless it has a shape of its own.
static void write_spawn(Text *out, const Spawn *spawn) {
    const char *next = spawn->shape ? "\n    " : ", ";
    text_print(out, "  - %skind: %s%s", spawn->shape ? "" : "{", BLOB_KIND_NAMES[spawn->kind], next);
    write_pair(out, "at: ", spawn->at);
    if (spawn->path_count) {
        text_print(out, "%spath: [", next);
        for (int i = 0; i < spawn->path_count; i++)
            write_pair(out, i ? ", " : "", spawn->path[i]);
        text_print(out, "]");
    }
    if (spawn->size != 1)
        text_print(out, "%ssize: %s", next, number_shortest(spawn->size).text);
    if (spawn->has_speed)
        text_print(out, "%sspeed: %s", next, number_shortest(spawn->speed).text);
    text_print(out, spawn->shape ? "\n    shape:\n" : "}\n");
    if (spawn->shape)
        write_body(out, 6, spawn->shape);
}

static void write_pad(Text *out, const Pad *pad) {
    text_print(out, "  - {kind: %s", PAD_KIND_NAMES[pad->kind]);
    write_pair(out, ", at: ", pad->at);
    if (pad->radius != DEFAULT_PAD_RADIUS)
        text_print(out, ", radius: %s", number_shortest(pad->radius).text);
    write_vector(out, ", direction: ", pad->direction);
    text_print(out, "}\n");
}

static void write_things(Text *out, const Level *level) {
    write_pair(out, "tee: {at: ", level->tee);
    write_vector(out, ", velocity: ", level->tee_velocity);
    write_pair(out, "}\ncup: {at: ", level->cup);
    text_print(out, "}\n%s", level->coin_count ? "coins:\n" : "");
    for (int i = 0; i < level->coin_count; i++) {
        write_pair(out, "  - ", level->coins[i]);
        text_print(out, "\n");
    }
    text_print(out, "%s", level->pad_count ? "pads:\n" : "");
    for (int i = 0; i < level->pad_count; i++)
        write_pad(out, &level->pads[i]);
    text_print(out, "%s", level->wall_count ? "walls:\n" : "");
    for (int i = 0; i < level->wall_count; i++) {
        write_pair(out, "  - {from: ", level->walls[i].from);
        write_pair(out, ", to: ", level->walls[i].to);
        text_print(out, "}\n");
    }
    if (level->rails)
        text_print(out, "rails: true\n");
    if (level->has_water)
        write_line(out, "water", level->water);
    text_print(out, "%s", level->blob_count ? "blobs:\n" : "");
    for (int i = 0; i < level->blob_count; i++)
        write_spawn(out, &level->blobs[i]);
}

static void write_physics(Text *out, const Physics *physics, const Physics *usual) {
    const struct {
        const char *key;
        double number, usual;
    } entries[] = {{"gravity", physics->gravity, usual->gravity},
                   {"rolling_resistance", physics->rolling_resistance, usual->rolling_resistance},
                   {"bounce", physics->bounce, usual->bounce}};
    int written = 0;
    for (int i = 0; i < COUNT_OF(entries); i++)
        if (entries[i].number != entries[i].usual)
            text_print(out, "%s%s: %s", written++ ? ", " : "physics: {", entries[i].key,
                       number_shortest(entries[i].number).text);
    if (written)
        text_print(out, "}\n");
}

void level_write(const Level *level, Text *out) {
    Level usual = level_make(lattice_make(1, 1, MIN_DEGREE, 1));
    size_t comment_length = strlen(level->comment);
    text_print(out, "%s%s", level->comment, comment_length && level->comment[comment_length - 1] != '\n' ? "\n" : "");
    write_line(out, "format", LEVEL_FORMAT);
    write_words(out, 0, "name", level->name);
    write_words(out, 0, "author", level->author);
    write_words(out, 0, "text", level->text);
    write_words(out, 0, "lesson", level->lesson);
    write_words(out, 0, "world", WORLD_NAMES[level->world]);
    write_line(out, "budget", level->budget);
    if (level->has_par)
        write_line(out, "par", level->par);
    write_lattice(out, &level->lattice);
    write_ranges(out, level, usual.range);
    write_things(out, level);
    write_physics(out, &level->physics, &usual.physics);
    if (level->time_limit != usual.time_limit)
        write_line(out, "time_limit", level->time_limit);
    if (level->has_solution)
        write_moves(out, 0, "solution", &level->solution);
    level_free(&usual);
}
