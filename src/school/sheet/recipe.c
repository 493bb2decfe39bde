#include "school/sheet/recipe.h"

#include <stdlib.h>
#include <string.h>

#include "core/affixes.h"
#include "lang/language.h"
#include "school/sheet/own_tasks.h"

#define MARK "razbor-sheet:"
// No format respells these, except by putting a backslash or braces beside them.
#define LETTERS "abcdefghijklmnopqrstuvwxyzABCDEFGHIJKLMNOPQRSTUVWXYZ0123456789"
#define SOFT_BREAK "\\allowbreak\n"
#define SIGNS ":=%-"

enum { LINE_WIDTH = 72, PIECE = 16 };

static void add_word(Text *text, const char *name, const char *value, size_t length) {
    size_t start = text->length;
    const char *line = strrchr(text_string(text), '\n');
    size_t line_start = line ? (size_t)(line - text->bytes) : 0;
    text_format(text, " %s=", name);
    for (size_t i = 0; i < length; i++) {
        bool is_plain = strchr(LETTERS, value[i]) || (value[i] == '-' && strcmp(name, "task") == 0);
        text_format(text, is_plain ? "%c" : "%%%02X", (uint8_t)value[i]);
    }
    if (text->length > start && text->length - line_start > LINE_WIDTH)
        text->bytes[start] = '\n';
}

// A long text is cut into words of one name, so that the lines stay short.
static void add_pieces(Text *text, const char *name, const char *value) {
    for (size_t at = 0, length = strlen(value); at < length; at += PIECE)
        add_word(text, name, value + at, length - at < PIECE ? length - at : PIECE);
}

const char *recipe_write(Arena *arena, const Recipe *recipe) {
    Text text = {.job = arena->job};
    const OwnProgram *own = &recipe->own;
    text_format(&text, MARK "%d seed=%lld variants=%lld level=%lld", recipe->version,
                (long long)recipe->seed, (long long)recipe->variants, (long long)recipe->level);
    add_word(&text, "syntax", recipe->syntax, strlen(recipe->syntax));
    if (recipe->words != LOCALE_ENGLISH)
        add_word(&text, "words", locale_code(recipe->words), strlen(locale_code(recipe->words)));
    for (size_t i = 0; i < recipe->kinds.count; i++)
        add_word(&text, "task", recipe->kinds.items[i]->name, strlen(recipe->kinds.items[i]->name));
    for (size_t i = 0; i < own->ranges.count; i++)
        add_word(&text, "vary", own->ranges.items[i], strlen(own->ranges.items[i]));
    for (size_t i = 0; i < own->asked.count; i++)
        add_word(&text, "ask", own->asked.items[i], strlen(own->asked.items[i]));
    add_pieces(&text, "program", own->text);
    add_pieces(&text, "text", recipe->own_text);
    add_pieces(&text, "title", recipe->title);
    add_pieces(&text, "class", recipe->class_name);
    add_pieces(&text, "date", recipe->date);
    const char *written = arena_format(arena, "%s end\n", text_string(&text));
    text_free(&text);
    return written;
}

// The recipe's text is LaTeX, JSON or the like. This passes over what they add.
static const char *next_word(Arena *arena, const char **next) {
    static const char *const SPACERS[] = {"\\step{1}", "\\strut", "\\n", "\\ "};
    Text word = {.job = arena->job};
    while (**next) {
        size_t spacer = 0;
        if (string_starts(*next, SOFT_BREAK) && (*next)[strlen(SOFT_BREAK)])
            *next += strlen(SOFT_BREAK);
        for (size_t i = 0; i < COUNT_OF(SPACERS) && !spacer; i++)
            spacer = string_starts(*next, SPACERS[i]) ? strlen(SPACERS[i]) : 0;
        char byte = **next;
        *next += spacer ? spacer : 1;
        if (strchr(LETTERS SIGNS, byte))
            text_add_bytes(&word, &byte, 1);
        else if (word.length > 0 && (spacer || !strchr("\\{}", byte)))
            break;
    }
    return arena_keep(arena, &word);
}

static const char *decoded(Arena *arena, const char *value) {
    char *bytes = arena_alloc(arena, strlen(value) + 1), *end = bytes;
    for (; bytes && *value; value++) {
        bool is_escape = *value == '%' && strspn(value + 1, "0123456789ABCDEF") >= 2;
        *end++ = (char)(is_escape ? strtol((char[]){value[1], value[2], 0}, NULL, 16) : *value);
        value += is_escape ? 2 : 0;
    }
    return bytes ? bytes : "";
}

static bool read_number(const char *value, int64_t least, int64_t most, int64_t *number) {
    size_t length = strlen(value);
    *number = strtoll(value, NULL, 10);
    return length > 0 && length < 19 && strspn(value, "0123456789") == length && *number >= least &&
           *number <= most;
}

static const char *const PIECED[] = {"program", "text", "title", "class", "date", NULL};
enum { PIECED_COUNT = COUNT_OF(PIECED) - 1 };

static bool read_word(Arena *arena, const char *word, Recipe *recipe, Text pieced[PIECED_COUNT]) {
    Job *job = arena->job;
    const char *value = strchr(word, '=') ? decoded(arena, strchr(word, '=') + 1) : "";
    const char *name = arena_string(arena, word, strcspn(word, "="));
    if (strcmp(name, "seed") == 0)
        return read_number(value, 0, INT64_MAX, &recipe->seed);
    if (strcmp(name, "variants") == 0)
        return read_number(value, 1, MOST_VARIANTS, &recipe->variants);
    if (strcmp(name, "level") == 0)
        return read_number(value, 1, 3, &recipe->level);
    if (strcmp(name, "syntax") == 0) {
        recipe->syntax = value;
        return language_named(value) != NULL;
    }
    if (strcmp(name, "words") == 0) {
        recipe->words = LOCALE_RUSSIAN;
        return strcmp(value, locale_code(recipe->words)) == 0;
    }
    if (strcmp(name, "task") == 0) {
        const DrawKind *kind =
            strcmp(value, OWN_TASK_KIND.name) == 0 ? &OWN_TASK_KIND : kind_named(job, value);
        if (!kind)
            return false;
        if (recipe->kinds.count >= MOST_TASKS)
            return false;
        return LIST_PUSH(job, &recipe->kinds, kind);
    }
    if (strcmp(name, "vary") == 0) {
        if (recipe->own.ranges.count >= MOST_OWN_SETTINGS)
            return false;
        return LIST_PUSH(job, &recipe->own.ranges, value);
    }
    if (strcmp(name, "ask") == 0) {
        if (recipe->own.asked.count >= MOST_OWN_SETTINGS)
            return false;
        return LIST_PUSH(job, &recipe->own.asked, value);
    }
    int index = choice_index(PIECED, name);
    if (index >= 0)
        text_add(&pieced[index], value);
    return index >= 0;
}

static const char *find_mark(const Source *source) {
    const char *found = strstr(source->text, MARK);
    return found ? found : strstr(source->text, "razbor-{}sheet:");
}

bool recipe_is_in(const Source *source) {
    return find_mark(source) != NULL;
}

bool recipe_read(Arena *arena, const Source *source, Recipe *recipe) {
    Job *job = arena->job;
    const char *next = find_mark(source), *word;
    Text pieced[PIECED_COUNT];
    for (size_t i = 0; i < PIECED_COUNT; i++)
        pieced[i] = (Text){.job = job};
    *recipe = (Recipe){.seed = -1};
    if (!next) {
        fail_in(job, STATUS_BAD_INPUT, source->name, (Position){1, 1},
                tr(job, "there is no recipe here"));
        return advise(
            job,
            tr(job, "Give the key that razbor sheet --key wrote. A pupil's sheet has no recipe."));
    }
    Position position = source_position(source, (size_t)(next - source->text));
    word = next_word(arena, &next);
    for (int version = 1; version <= RECIPE_VERSION; version++)
        if (strcmp(word, arena_format(arena, MARK "%d", version)) == 0)
            recipe->version = version;
    if (!recipe->version) {
        fail_in(job, STATUS_UNSUPPORTED, source->name, position,
                tr(job, "this recipe is from a later razbor"));
        return advise(job, tr(job, "Update razbor."));
    }
    do
        word = next_word(arena, &next);
    while (strcmp(word, "end") != 0 && read_word(arena, word, recipe, pieced));
    const char **texts[PIECED_COUNT] = {&recipe->own.text, &recipe->own_text, &recipe->title,
                                        &recipe->class_name, &recipe->date};
    for (size_t i = 0; i < PIECED_COUNT; i++)
        *texts[i] = text_string(&pieced[i]);
    if (strcmp(word, "end") == 0 && recipe->seed >= 0 && recipe->variants && recipe->level &&
        recipe->syntax && recipe->kinds.count)
        return !job_failed(job);
    fail_in(job, STATUS_BAD_INPUT, source->name, position, tr(job, "the recipe is damaged at “%s”"),
            word);
    return advise(job, tr(job, "Copy all of it from the key, from razbor-sheet to end."));
}
