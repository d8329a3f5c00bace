#include "render/gl/shader.h"

#include "base/file.h"
#include "render/gl/driver.h"

#include <string.h>

enum { SOURCE_LIMIT_MIB = 1 };

// A program's text, as its files are taken in.
typedef struct Source {
    const char *data_folder;
    Text text;
    Text taken; // the paths so far, a line each
} Source;

static bool take_file(Source *source, const char *name, Error *error);

static bool take_lines(Source *source, const char *lines, Error *error) {
    while (*lines) {
        size_t length = strcspn(lines, "\n");
        char name[64];
        if (sscanf(lines, "#include \"%63[^.\"].glsl\"", name) != 1)
            text_print(&source->text, "%.*s\n", (int)length, lines);
        else if (!take_file(source, name, error))
            return false;
        lines += length + (lines[length] == '\n');
    }
    return true;
}

static bool take_file(Source *source, const char *name, Error *error) {
    Path path = path_format("%s/shaders/%s.glsl", source->data_folder, name);
    if (*path.text && strstr(text_string(&source->taken), path.text))
        return true;
    text_print(&source->taken, "%s\n", path.text);
    Text content = {0};
    bool ok =
        file_read(path.text, SOURCE_LIMIT_MIB, &content, error) && take_lines(source, text_string(&content), error);
    text_free(&content);
    return ok;
}

static bool compile_stage(GLuint shader, GLenum stage, const char *text, Quality quality, Error *log) {
    char preamble[256];
    snprintf(
        preamble, sizeof preamble, "#define LOW 0\n#define MEDIUM 1\n#define HIGH 2\n#define QUALITY %d\n%s", quality,
        stage == GL_VERTEX_SHADER ? "#define VERTEX\n#define VARYING out\n" : "#define FRAGMENT\n#define VARYING in\n");
    glShaderSource(shader, 3, (const char *[]){SHADER_HEADER, preamble, text}, NULL);
    glCompileShader(shader);
    GLint compiled;
    glGetShaderiv(shader, GL_COMPILE_STATUS, &compiled);
    if (!compiled)
        glGetShaderInfoLog(shader, sizeof log->text, NULL, log->text);
    return compiled;
}

static bool link_stages(GLuint program, GLuint vertex, GLuint fragment, Error *log) {
    glAttachShader(program, vertex);
    glAttachShader(program, fragment);
    glLinkProgram(program);
    GLint linked;
    glGetProgramiv(program, GL_LINK_STATUS, &linked);
    if (!linked)
        glGetProgramInfoLog(program, sizeof log->text, NULL, log->text);
    // Until they are detached, the driver keeps all that it parsed: megabytes.
    glDetachShader(program, vertex);
    glDetachShader(program, fragment);
    return linked;
}

static void bind_frame(GLuint program) {
    GLuint block = glGetUniformBlockIndex(program, "Frame");
    if (block != GL_INVALID_INDEX)
        glUniformBlockBinding(program, block, FRAME_BLOCK_BINDING);
    glUseProgram(program);
    glUniform1i(glGetUniformLocation(program, "shadow_map"), SHADOW_MAP_UNIT);
}

static GLuint build(const char *name, const char *text, Quality quality, Error *error) {
    GLuint program = glCreateProgram();
    Error log = {""};
    GLuint vertex = glCreateShader(GL_VERTEX_SHADER);
    GLuint fragment = glCreateShader(GL_FRAGMENT_SHADER);
    bool is_built = compile_stage(vertex, GL_VERTEX_SHADER, text, quality, &log) &&
                    compile_stage(fragment, GL_FRAGMENT_SHADER, text, quality, &log) &&
                    link_stages(program, vertex, fragment, &log);
    glDeleteShader(vertex);
    glDeleteShader(fragment);
    if (is_built) {
        bind_frame(program);
        return program;
    }
    glDeleteProgram(program);
    error_set(error, "shaders/%s.glsl: the graphics driver refuses it: %s", name, log.text);
    return 0;
}

GLuint shader_load(const char *data_folder, const char *name, Quality quality, Error *error) {
    Source source = {.data_folder = data_folder};
    GLuint program = take_file(&source, name, error) ? build(name, text_string(&source.text), quality, error) : 0;
    text_free(&source.text);
    text_free(&source.taken);
    return program;
}
