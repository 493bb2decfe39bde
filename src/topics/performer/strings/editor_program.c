// Reads the Editor's program, and writes it back.
#include "core/limits.h"
#include "core/unicode.h"
#include "topics/performer/strings/editor.h"

#define END_IF "конец если|end if|endif"
#define END_WHILE "конец пока|end while|endwhile"

typedef struct {
    PerformerScript *script;
    Job *job;
    EditorProgram *program;
    int size;
} EditorReader;

static void *new_node(EditorReader *reader, size_t size) {
    if (++reader->size <= LIMIT_NESTING)
        return arena_alloc(reader->script->arena, size);
    fail(reader->job, STATUS_LIMIT,
         tr(reader->job, "the program is longer than the limit of %d commands"), LIMIT_NESTING);
    return NULL;
}

// Blanks and quotation marks around the symbols do not count.
static const char *read_string(EditorReader *reader, Strand *strand, bool is_sought) {
    PerformerScript *script = reader->script;
    for (;;) {
        if (script_take(script, "\"|'|«|»|“|”"))
            continue;
        char symbol = symbol_of(script_peek(script));
        if (!symbol || symbol == BLANK || !strand_add(reader->job, strand, symbol, 1))
            break;
        utf8_next(&script->next, script->end);
    }
    int64_t length = strand_length(strand);
    if (is_sought && length == 0)
        script_expected(script, tr(reader->job, "a digit, a Latin letter or a sign"));
    if (is_sought && length > reader->program->longest)
        reader->program->longest = length;
    return job_failed(reader->job) ? NULL : strand_text(script->arena, strand);
}

static const EditorTest *read_test(EditorReader *reader, EditorTestKind level);

// simple = "нашлось" "(" string ")" | "НЕ" simple | "(" test ")"
static const EditorTest *read_simple_test(EditorReader *reader) {
    PerformerScript *script = reader->script;
    EditorTest *test = new_node(reader, sizeof *test);
    if (!test)
        return NULL;
    if (script_take(script, "не|not")) {
        *test = (EditorTest){TEST_NOT, .left = read_simple_test(reader)};
        return test->left ? test : NULL;
    }
    if (script_take(script, "(")) {
        const EditorTest *inner = read_test(reader, TEST_OR);
        if (!inner)
            return NULL;
        if (!script_require(script, ")", ")"))
            return NULL;
        return inner;
    }
    if (!script_require(script, "нашлось|found", tr(reader->job, "found")) ||
        !script_require(script, "(", "("))
        return NULL;
    test->text = read_string(reader, &test->sought, true);
    if (!test->text)
        return NULL;
    if (!script_require(script, ")", ")"))
        return NULL;
    return test;
}

static const EditorTest *read_test(EditorReader *reader, EditorTestKind level) {
    if (level == TEST_NOT)
        return read_simple_test(reader);
    const EditorTest *left = read_test(reader, level - 1);
    while (left && script_take(reader->script, level == TEST_OR ? "или|or" : "и|and")) {
        EditorTest *joined = new_node(reader, sizeof *joined);
        const EditorTest *right = joined ? read_test(reader, level - 1) : NULL;
        if (!right)
            return NULL;
        *joined = (EditorTest){level, .left = left, .right = right};
        left = joined;
    }
    return left;
}

static bool read_replacement(EditorReader *reader, EditorCommand *command) {
    PerformerScript *script = reader->script;
    if (!script_require(script, "(", "("))
        return false;
    command->from = read_string(reader, &command->sought, true);
    if (!command->from || !script_require(script, ",|;", ","))
        return false;
    command->to = read_string(reader, &command->replacement, false);
    if (!command->to)
        return false;
    return script_require(script, ")", ")");
}

static bool read_block(EditorReader *reader, const EditorCommand **first);

static bool has_unclosed_choice(const EditorCommand *commands) {
    for (; commands; commands = commands->next) {
        if (commands->verb == EDITOR_IF || commands->next)
            return true;
    }
    return false;
}

// Tasks often leave out the КОНЕЦ ЕСЛИ before КОНЕЦ ПОКА. That is taken only where one command
// stands between them, so that it could not be meant to close anywhere else.
static bool read_choice(EditorReader *reader, EditorCommand *command) {
    PerformerScript *script = reader->script;
    script_take(script, "то|then");
    if (!read_block(reader, &command->body))
        return false;
    if (script_take(script, "иначе|else") && !read_block(reader, &command->otherwise))
        return false;
    if (script_sees(script, END_WHILE) &&
        !has_unclosed_choice(command->otherwise ? command->otherwise : command->body))
        return true;
    return script_require(script, END_IF, tr(reader->job, "END IF"));
}

static bool read_command(EditorReader *reader, EditorCommand *command) {
    PerformerScript *script = reader->script;
    if (script_take(script, "заменить|replace"))
        return read_replacement(reader, command);
    command->verb = script_sees(script, "если|if") ? EDITOR_IF : EDITOR_WHILE;
    script_take(script, "если|if|пока|while");
    command->test = read_test(reader, TEST_OR);
    if (!command->test)
        return false;
    if (command->verb == EDITOR_IF)
        return read_choice(reader, command);
    if (!read_block(reader, &command->body))
        return false;
    return script_require(script, END_WHILE, tr(reader->job, "END WHILE"));
}

static bool sees_command(const PerformerScript *script) {
    PerformerScript ahead = *script;
    if (script_take(&ahead, "заменить|replace"))
        return true;
    return script_take(&ahead, "если|if|пока|while") &&
           script_sees(&ahead, "нашлось|found|не|not|(");
}

static bool read_block(EditorReader *reader, const EditorCommand **first) {
    for (const EditorCommand **link = first; sees_command(reader->script);) {
        EditorCommand *command = new_node(reader, sizeof *command);
        if (!command || !read_command(reader, command))
            return false;
        *link = command;
        link = &command->next;
    }
    if (*first)
        return true;
    return script_expected(reader->script, tr(reader->job, "a command"));
}

bool editor_read_commands(PerformerScript *script, EditorProgram *program) {
    EditorReader reader = {script, script->arena->job, program};
    *program = (EditorProgram){0};
    script_take(script, "начало|begin");
    if (!read_block(&reader, &program->commands))
        return false;
    if (!script_sees(script, END_IF "|" END_WHILE))
        script_take(script, "конец|end");
    return true;
}

bool editor_parse(Arena *arena, Source source, EditorProgram *program) {
    Job *job = arena->job;
    PerformerScript script = script_on(arena, source);
    if (editor_read_commands(&script, program)) {
        script_take(&script, ".");
        if (!script_peek(&script))
            return true;
        script_expected(&script, tr(job, "a command"));
    }
    return advise(
        job, tr(job, "A program looks like this: WHILE found (111) replace (111, 2) END WHILE."));
}

static void add_test(Text *text, const EditorTest *test, EditorTestKind level, bool is_python) {
    static const char *const PYTHON[] = {"", "not ", " and ", " or "};
    static const char *const WORDS[] = {"", TRANSLATABLE("NOT "), TRANSLATABLE(" AND "),
                                        TRANSLATABLE(" OR ")};
    if (test->kind == TEST_FOUND) {
        if (is_python)
            text_format(text, "'%s' in s", test->text);
        else
            text_format(text, "%s (%s)", tr(text->job, "found"), test->text);
        return;
    }
    text_add(text, test->kind > level ? "(" : "");
    if (test->right)
        add_test(text, test->left, test->kind, is_python);
    text_add(text, is_python ? PYTHON[test->kind] : tr(text->job, WORDS[test->kind]));
    add_test(text, test->right ? test->right : test->left, test->kind, is_python);
    text_add(text, test->kind > level ? ")" : "");
}

// `opening` goes before the first command.
static void add_listing(Text *text, const EditorCommand *command, int depth, const char *opening) {
    Job *job = text->job;
    for (; command; command = command->next, opening = "") {
        text_format(text, "%*s%s", 2 * depth, "", opening);
        if (command->verb == EDITOR_REPLACE) {
            text_format(text, tr(job, "replace (%s, %s)\n"), command->from, command->to);
            continue;
        }
        bool is_choice = command->verb == EDITOR_IF;
        text_add(text, is_choice ? tr(job, "IF ") : tr(job, "WHILE "));
        add_test(text, command->test, TEST_OR, false);
        text_add(text, "\n");
        add_listing(text, command->body, depth + 1, is_choice ? tr(job, "THEN ") : "");
        add_listing(text, command->otherwise, depth + 1, tr(job, "ELSE "));
        text_format(text, "%*s%s\n", 2 * depth, "",
                    is_choice ? tr(job, "END IF") : tr(job, "END WHILE"));
    }
}

const char *editor_listing(Job *job, const EditorProgram *program) {
    Text text = {.job = job};
    add_listing(&text, program->commands, 0, "");
    return text_string(&text);
}

static void add_python(Text *text, const EditorCommand *command, bool replaces_all, int depth) {
    for (; command; command = command->next) {
        text_format(text, "%*s", 4 * depth, "");
        if (command->verb == EDITOR_REPLACE) {
            text_format(text, "s = s.replace('%s', '%s'%s)\n", command->from, command->to,
                        replaces_all ? "" : ", 1");
            continue;
        }
        text_add(text, command->verb == EDITOR_IF ? "if " : "while ");
        add_test(text, command->test, TEST_OR, true);
        text_add(text, ":\n");
        add_python(text, command->body, replaces_all, depth + 1);
        if (command->otherwise)
            text_format(text, "%*selse:\n", 4 * depth, "");
        add_python(text, command->otherwise, replaces_all, depth + 1);
    }
}

void editor_add_python(Text *text, const EditorProgram *program, bool replaces_all, int depth) {
    add_python(text, program->commands, replaces_all, depth);
}
