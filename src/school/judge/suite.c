#include "school/judge/suite.h"

#include <ctype.h>
#include <stdlib.h>

#include "core/limits.h"
#include "exercise/written.h"

typedef enum { ROLE_NONE, ROLE_INPUT, ROLE_ANSWER, ROLE_REFERENCE } Role;

typedef struct {
    Role role;
    const char *name; // of its test
    Input *input;
    bool is_field;
} TestFile;

int compare_names(const char *first, const char *second) {
    while (*first && *second) {
        if (!isdigit((unsigned char)*first) || !isdigit((unsigned char)*second)) {
            if (*first != *second)
                break;
            first++;
            second++;
            continue;
        }
        first += strspn(first, "0");
        second += strspn(second, "0");
        size_t length = strspn(first, DECIMAL_DIGITS), other = strspn(second, DECIMAL_DIGITS);
        if (length != other)
            return length < other ? -1 : 1;
        int order = strncmp(first, second, length);
        if (order != 0)
            return order;
        first += length;
        second += length;
    }
    return (unsigned char)*first - (unsigned char)*second;
}

const char *file_name_of(const char *path) {
    const char *name = path;
    for (; *path; path++)
        if (*path == '/' || *path == '\\')
            name = path + 1;
    return name;
}

// Byte by byte, since a file's name need not be UTF-8.
static const char *in_small_letters(Arena *arena, const char *name) {
    char *small = arena_copy(arena, name, strlen(name) + 1);
    for (char *next = small; next && *next; next++)
        *next = (char)tolower((unsigned char)*next);
    return small ? small : "";
}

// input3.txt and output3.txt
static Role role_by_word(const char *stem, size_t *length) {
    static const struct {
        const char *word;
        Role role;
    } WORDS[] = {{"input", ROLE_INPUT}, {"output", ROLE_ANSWER}, {"answer", ROLE_ANSWER},
                 {"in", ROLE_INPUT},    {"out", ROLE_ANSWER},    {"ans", ROLE_ANSWER}};
    for (size_t i = 0; i < COUNT_OF(WORDS); i++) {
        size_t size = strlen(WORDS[i].word);
        if (strncmp(stem, WORDS[i].word, size) == 0 &&
            !stem[size + strspn(stem + size, "_-" DECIMAL_DIGITS)]) {
            *length = size + strspn(stem + size, "_-");
            return WORDS[i].role;
        }
    }
    return ROLE_NONE;
}

// `folder` is the length of what all the paths start with.
static TestFile classify(Arena *arena, Input *input, size_t folder) {
    const char *path = input->name ? input->name + folder : "1.in", *file = file_name_of(path);
    const char *name = in_small_letters(arena, file), *dot = strrchr(name, '.');
    const char *extension = dot ? dot + 1 : "";
    const char *stem = arena_string(arena, name, dot ? (size_t)(dot - name) : strlen(name));
    size_t word = 0;
    Role role = ROLE_NONE;
    if (written_is_among(extension, "in dat inp fil"))
        role = ROLE_INPUT;
    else if (written_is_among(extension, "out ans a"))
        role = ROLE_ANSWER;
    else if (written_is_among(stem, "solution reference sol") &&
             written_is_among(extension, "py pas c cpp kum"))
        role = ROLE_REFERENCE;
    else if (!dot || strcmp(extension, "txt") == 0)
        role =
            *stem && !stem[strspn(stem, DECIMAL_DIGITS)] ? ROLE_INPUT : role_by_word(stem, &word);
    const char *test = arena_format(arena, "%.*s%.*s", (int)(file - path), path,
                                    (int)(strlen(stem) - word), file + word);
    return (TestFile){role, *test ? test : "1", input, strcmp(extension, "fil") == 0};
}

static size_t common_folder(const Request *request) {
    const char *first = request_input(request, "tests")->name;
    size_t length = first ? (size_t)(file_name_of(first) - first) : 0;
    FOR_EACH_SETTING(file, request, "tests") {
        const char *path = file->input->name ? file->input->name : "";
        while (length > 0 &&
               (strncmp(first, path, length) != 0 || !strchr("/\\", first[length - 1])))
            length--;
    }
    return length;
}

static int by_test(const void *first, const void *second) {
    const TestFile *one = first, *other = second;
    int order = compare_names(one->name, other->name);
    if (order == 0)
        order = strcmp(one->name, other->name);
    return order ? order : (int)one->role - (int)other->role;
}

static bool add_file(Job *job, const TestFile *file, Suite *suite) {
    ProgramTest *last = suite->tests.count ? &suite->tests.items[suite->tests.count - 1] : NULL;
    bool is_of_last = last && strcmp(last->name, file->name) == 0;
    if (is_of_last && (file->role == ROLE_INPUT || last->expected.text)) {
        fail(job, STATUS_BAD_INPUT, tr(job, "test %s has two files for one purpose"), file->name);
        return advise(job, tr(job, "Remove %s, or the other one."), file->input->name);
    }
    if (file->role == ROLE_ANSWER && !is_of_last) {
        fail(job, STATUS_BAD_INPUT, tr(job, "the answer %s has no input"), file->input->name);
        return advise(job, tr(job, "Name a test's files 1.in and 1.out, or 01 and 01.a."));
    }
    if (file->role == ROLE_ANSWER)
        return source_read(job, file->input, LIMIT_TEST_BYTES, &last->expected);
    ProgramTest test = {file->name};
    if (!source_read(job, file->input, LIMIT_TEST_BYTES, &test.input))
        return false;
    if (file->is_field)
        test.scenery = scenery_read(job, &test.input, PERFORMER_ROBOT);
    if (job_failed(job))
        return false;
    return LIST_PUSH(job, &suite->tests, test);
}

bool suite_read(Arena *arena, const Request *request, Suite *suite) {
    Job *job = arena->job;
    LIST(TestFile) files = {0};
    size_t folder = common_folder(request);
    *suite = (Suite){.reference = request_input(request, "reference")};
    FOR_EACH_SETTING(setting, request, "tests") {
        TestFile file = classify(arena, setting->input, folder);
        if (file.role == ROLE_REFERENCE && !suite->reference)
            suite->reference = file.input;
        else if (file.role == ROLE_INPUT || file.role == ROLE_ANSWER)
            (void)LIST_PUSH(job, &files, file);
        else if (file.role == ROLE_NONE)
            job_warn(job, tr(job, "%s is not named as a test is, and is left out"),
                     file.input->name);
    }
    if (files.count > 1)
        qsort(files.items, files.count, sizeof *files.items, by_test);
    for (size_t i = 0; i < files.count && !job_failed(job); i++)
        add_file(job, &files.items[i], suite);
    if (suite->tests.count > LIMIT_TESTS)
        return fail(job, STATUS_LIMIT, tr(job, "a task is limited to %d tests"), LIMIT_TESTS);
    if (suite->tests.count > 0 || job_failed(job))
        return !job_failed(job);
    fail(job, STATUS_BAD_INPUT, tr(job, "there are no tests here"));
    return advise(job, tr(job, "Name a test's files 1.in and 1.out, or 01 and 01.a."));
}
