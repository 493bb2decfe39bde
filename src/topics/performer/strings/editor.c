// ЕГЭ 12 until 2025: the Editor's form.
#include "topics/performer/strings/editor.h"

#include "topics/performer/performer.h"

// A marker that walks one way and rewrites one symbol at a time, such as > in (>1, 22>).
typedef struct {
    char marker;
    bool goes_right;
    const EditorCommand *rules[128]; // by the symbol
} Walker;

static bool gather_rules(Walker *walker, const EditorCommand *command) {
    for (; command; command = command->next) {
        if (command->verb == EDITOR_IF) {
            const EditorCommand *body = command->body;
            bool is_guard = command->test->kind == TEST_FOUND && body->verb == EDITOR_REPLACE &&
                            !body->next && strcmp(body->from, command->test->text) == 0;
            if (!is_guard || !gather_rules(walker, body) ||
                !gather_rules(walker, command->otherwise))
                return false;
            continue;
        }
        if (command->verb == EDITOR_WHILE || strlen(command->from) != 2 ||
            command->from[!walker->goes_right] != walker->marker)
            return false;
        char symbol = command->from[walker->goes_right];
        const char *marker = strchr(command->to, walker->marker);
        if (symbol == walker->marker || walker->rules[(int)symbol] || !marker ||
            strchr(marker + 1, walker->marker))
            return false;
        walker->rules[(int)symbol] = command;
    }
    return true;
}

// Whether the test is a list of the rules' left sides; marks their symbols.
static bool lists_rules(const Walker *walker, const EditorTest *test, bool *is_listed) {
    if (test->kind == TEST_OR)
        return lists_rules(walker, test->left, is_listed) &&
               lists_rules(walker, test->right, is_listed);
    if (test->kind != TEST_FOUND || strlen(test->text) != 2 ||
        test->text[!walker->goes_right] != walker->marker)
        return false;
    is_listed[(int)test->text[walker->goes_right]] = true;
    return walker->rules[(int)test->text[walker->goes_right]] != NULL;
}

// The marker must never meet a symbol that it has no rule for, or that does not keep the loop
// going.
static bool walks_to_the_end(const Walker *walker, const EditorTest *test,
                             const InputPattern *pattern) {
    bool is_listed[128] = {false};
    int first = walker->goes_right ? 0 : pattern->count - 1, last = pattern->count - 1 - first;
    const char pair[] = {walker->marker, walker->marker, '\0'};
    const InputPart *end = &pattern->parts[last];
    bool is_fenced = last != first && !end->is_mixed && end->text &&
                     strcmp(end->text, pair + 1) == 0 && end->times == 1;
    bool seeks_fence = test->kind == TEST_NOT && test->left->kind == TEST_FOUND &&
                       strcmp(test->left->text, pair) == 0;
    if (seeks_fence && !is_fenced)
        return false;
    if (!seeks_fence && !lists_rules(walker, test, is_listed))
        return false;
    for (int i = 0; i < pattern->count; i++) {
        const char *text = pattern->parts[i].text;
        if (i == first || (i == last && is_fenced))
            continue;
        if (!text)
            return false;
        for (; *text; text++) {
            if (!walker->rules[(int)*text] || !(seeks_fence || is_listed[(int)*text]))
                return false;
        }
    }
    for (size_t symbol = 0; symbol < COUNT_OF(walker->rules); symbol++) {
        const char *to = walker->rules[symbol] ? walker->rules[symbol]->to : NULL;
        for (size_t i = 0; to && to[i]; i++) {
            bool is_ahead = walker->goes_right ? to + i > strchr(to, walker->marker)
                                               : to + i < strchr(to, walker->marker);
            if (is_ahead && (!walker->rules[(int)to[i]] || !(seeks_fence || is_listed[(int)to[i]])))
                return false;
        }
    }
    return true;
}

static bool ignores_order(StringTask *task) {
    const EditorCommand *loop = ((EditorTask *)task)->program.commands;
    const InputPattern *pattern = &task->pattern;
    if (loop->verb != EDITOR_WHILE || loop->next)
        return false;
    for (int goes_right = 0; goes_right < 2; goes_right++) {
        const InputPart *start = &pattern->parts[goes_right ? 0 : pattern->count - 1];
        if (start->is_mixed || !start->text || start->text[1] || start->times != 1)
            continue;
        Walker walker = {*start->text, goes_right};
        if (gather_rules(&walker, loop->body) && walks_to_the_end(&walker, loop->test, pattern))
            return true;
    }
    return false;
}

static void add_python(StringTask *task, Text *preamble, Text *body, int depth) {
    const EditorTask *editor = (EditorTask *)task;
    (void)preamble;
    editor_add_python(body, &editor->program, editor->replaces_all, depth);
}

static const StringMachine EDITOR = {editor_run, ignores_order, NULL, add_python, editor_bound};

static EditorTask *read_task(Job *job, const Given *given) {
    EditorTask *editor = job_alloc(job, sizeof *editor);
    if (!editor)
        return NULL;
    if (!string_task_read(job, given, &EDITOR, &editor->task))
        return NULL;
    if (!editor_parse(&editor->task.arena, given_source(given, "editor"), &editor->program))
        return NULL;
    editor->replaces_all = given_has(given, "everywhere");
    return editor;
}

static bool solve(Job *job, const Given *given, Answer *answer, Working *working) {
    EditorTask *editor = read_task(job, given);
    if (!editor)
        return false;
    return string_task_solve(&editor->task, answer, working);
}

static void state(const Given *given, Working *working) {
    Job *job = working->job;
    EditorTask *editor = read_task(job, given);
    if (!editor)
        return;
    working_say(
        working,
        tr(job,
           "The Editor works on a string. The command “replace (v, w)” changes %s of v to w, and “found (v)” is true if v occurs in the string. The Editor runs this program:"),
        editor->replaces_all ? tr(job, "every occurrence") : tr(job, "the leftmost occurrence"));
    working_listing(working, editor_listing(job, &editor->program));
    string_task_state(&editor->task, working);
}

static const Slot SLOTS[] = {
    {"editor", OPTION_INLINE, "PROGRAM",
     TRANSLATABLE("the Editor's program, such as WHILE found (11) replace (11, 2) END WHILE"),
     .required = true},
    INPUT_SLOT,
    WHERE_SLOT,
    FIND_SLOT,
    {"everywhere", OPTION_FLAG, NULL,
     TRANSLATABLE("a replacement changes every occurrence, not the leftmost")},
    {0},
};

const Form EDITOR_FORM = {
    .name = "editor",
    .title = TRANSLATABLE("The Editor's replacements"),
    .exams = "ege12",
    .method = TRANSLATABLE(
        "Do the first passes by hand, changing only the leftmost occurrence, until the string looks as it did before. See how many symbols such a round removes, skip the whole rounds, and finish by hand."),
    .slots = SLOTS,
    .state = state,
    .solve = solve,
};
