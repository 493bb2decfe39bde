// Python that has lost its line breaks or its indentation.
#include <string.h>

#include "core/spelling.h"
#include "topics/trace/reading/listings.h"

enum { MOST_LINES = 40, MOST_TRIES = 100000, WORD_ROOM = 16 };

typedef struct {
    const char *text;
    char word[WORD_ROOM]; // its first
    bool opens_block;
    int level;
} Line;

typedef struct {
    Line lines[MOST_LINES];
    size_t count, readings, tries;
    Arena *arena;
    const char **programs;
} Outline;

static size_t name_length(const char *text) {
    return strspn(text, "abcdefghijklmnopqrstuvwxyzABCDEFGHIJKLMNOPQRSTUVWXYZ0123456789_");
}

static void copy_word(const char *text, char word[WORD_ROOM]) {
    size_t length = name_length(text) < WORD_ROOM ? name_length(text) : 0;
    memcpy(word, text, length);
    word[length] = '\0';
}

// After a whole expression, `if` and `else` go on with it unless a colon shows otherwise.
static bool starts_statement(const char *text) {
    char word[WORD_ROOM];
    copy_word(text, word);
    if (strcmp(word, "if") == 0) {
        const char *other = strstr(text, " else");
        return !other || text + strcspn(text, ":") < other;
    }
    if (strcmp(word, "else") == 0) {
        const char *rest = text + strlen("else");
        return rest[strspn(rest, " ")] == ':';
    }
    bool is_number = *text >= '0' && *text <= '9';
    return name_length(text) > 0 && !is_number && !word_in(word, "and or not in is as");
}

static const char *end_of_statement(const char *text) {
    char first[WORD_ROOM], word[WORD_ROOM];
    int depth = 0;
    bool is_whole = false; // what has been read could end here
    copy_word(text, first);
    bool is_compound = word_in(first, "if elif else for while def");
    const char *next = text;
    while (*next && (*next != '\n' || depth > 0)) {
        if (depth == 0 && is_whole && next[-1] == ' ' && starts_statement(next) &&
            strcmp(first, "from") != 0)
            break;
        copy_word(next, word);
        const char *quote = *next == '"' || *next == '\'' ? strchr(next + 1, *next) : NULL;
        depth += (strchr("([{", *next) != NULL) - (strchr(")]}", *next) != NULL);
        if (*next != ' ')
            is_whole = quote || strchr(")]}", *next) ||
                       (name_length(next) > 0 &&
                        !word_in(word, "and or not in is as if elif else for while def return "
                                       "print import from del global lambda assert yield"));
        if (*next == ':' && depth == 0 && is_compound)
            return next + 1;
        if (quote)
            next = quote + 1;
        else
            next += name_length(next) > 0 ? name_length(next) : 1;
    }
    return next;
}

// The line before `index` that is the latest at `level`, in the same block.
static const Line *elder(const Outline *outline, size_t index, int level) {
    while (index-- > 0 && outline->lines[index].level >= level)
        if (outline->lines[index].level == level)
            return &outline->lines[index];
    return NULL;
}

// Whether a block round the line starts with one of the words.
static bool is_inside(const Outline *outline, size_t index, int level, const char *words) {
    for (; level > 0; level--)
        if (word_in(elder(outline, index, level - 1)->word, words))
            return true;
    return false;
}

static bool may_stand(const Outline *outline, size_t index, int level) {
    const Line *line = &outline->lines[index], *before = elder(outline, index, level);
    if (before && word_in(before->word, "return break continue"))
        return false; // nothing could reach it
    if (strcmp(line->word, "else") == 0)
        return before && word_in(before->word, "if elif for while");
    if (strcmp(line->word, "elif") == 0)
        return before && word_in(before->word, "if elif");
    if (strcmp(line->word, "return") == 0)
        return is_inside(outline, index, level, "def");
    if (word_in(line->word, "break continue"))
        return is_inside(outline, index, level, "for while");
    return true;
}

static const char *written_out(const Outline *outline) {
    const char *program = "";
    for (const Line *line = outline->lines; line < outline->lines + outline->count; line++)
        program =
            arena_format(outline->arena, "%s%*s%s\n", program, 4 * line->level, "", line->text);
    return program;
}

static void count_readings(Outline *outline, size_t index) {
    if (index == outline->count) {
        if (outline->readings < MOST_OUTLINES)
            outline->programs[outline->readings] = written_out(outline);
        outline->readings++;
        return;
    }
    const Line *before = index ? &outline->lines[index - 1] : &(Line){0};
    int deepest = before->level + before->opens_block;
    for (int level = before->opens_block ? deepest : 0; level <= deepest; level++) {
        if (outline->readings > MOST_OUTLINES)
            return;
        outline->tries++;
        if (outline->tries >= MOST_TRIES)
            return;
        outline->lines[index].level = level;
        if (may_stand(outline, index, level))
            count_readings(outline, index + 1);
    }
}

size_t listing_indent(Arena *arena, const char *text, const char *outlines[MOST_OUTLINES]) {
    Outline outline = {.arena = arena, .programs = outlines};
    if (strstr(text, "\n ") || strstr(text, "\n\t") || strpbrk(text, "#;"))
        return 0;
    for (const char *next = text + strspn(text, " \n"); *next; next += strspn(next, " \n")) {
        if (outline.count == MOST_LINES)
            return 0;
        Line *line = &outline.lines[outline.count++];
        const char *end = end_of_statement(next);
        line->text = arena_string(arena, next, (size_t)(end - next));
        line->opens_block = end[-1] == ':';
        copy_word(next, line->word);
        next = end;
    }
    count_readings(&outline, 0);
    return outline.readings > MOST_OUTLINES || outline.tries >= MOST_TRIES ? 0 : outline.readings;
}
