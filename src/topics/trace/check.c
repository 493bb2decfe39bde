#include "topics/trace/check.h"

#include <string.h>

#include "core/unicode.h"
#include "exercise/form.h"

enum { SPARE_BYTES = 1 << 16 }; // by which an answer may be longer than twice the right one

static const char BLANKS[] = " \n\t\r";
static const char PUNCTUATION[] = " \n\t\r,;[](){}'\"";

typedef struct {
    Arena arena;
    Answer right;
    Text given;
    const char *next; // in `given`
    Finding *finding;
} Comparison;

static void read_given(Comparison *comparison, Scanner *answer) {
    size_t most = 2 * strlen(answer_printed(&comparison->right)) + SPARE_BYTES;
    for (; scanner_peek(answer) != SCANNER_END; scanner_advance(answer)) {
        int32_t next = scanner_peek(answer);
        if (comparison->given.length > most || job_failed(comparison->given.job))
            break;
        bool is_blank = next == 0 || unicode_is_blank((uint32_t)next);
        text_add_character(&comparison->given, is_blank ? ' ' : (uint32_t)next);
    }
    comparison->next = text_string(&comparison->given);
}

// A typeset minus and a decimal comma will do. Returns what follows the word, or NULL.
static const char *match_word(const char *given, const char *word, size_t length) {
    const char *given_end = given + strcspn(given, BLANKS);
    for (const char *end = word + length; word < end;) {
        if (given == given_end)
            return NULL;
        uint32_t due = utf8_next(&word, end), found = utf8_next(&given, given_end);
        bool is_minus = due == '-' && (found == U'−' || found == U'–');
        bool is_comma = due == '.' && found == ',' && word < end && *word >= '0' && *word <= '9';
        if (found != due && !is_minus && !is_comma)
            return NULL;
    }
    return given;
}

static bool blame(const Comparison *comparison) {
    Source source = source_from_string(NULL, text_string(&comparison->given));
    Position position = source_position(&source, (size_t)(comparison->next - source.text));
    comparison->finding->line = position.line;
    comparison->finding->column = position.column;
    return false;
}

static const char *word_at(Comparison *comparison, const char *text, const char *separators) {
    return arena_string(&comparison->arena, text, strcspn(text, separators));
}

static bool match_words(Comparison *comparison, const char *due, const char *separators) {
    for (due += strspn(due, separators); *due; due += strspn(due, separators)) {
        size_t length = strcspn(due, separators);
        comparison->next += strspn(comparison->next, separators);
        const char *after = match_word(comparison->next, due, length);
        if (after && strchr(separators, *after)) {
            comparison->next = after;
            due += length;
            continue;
        }
        if (*comparison->next)
            find_fault(comparison->finding, VERDICT_WRONG,
                       TRANSLATABLE("the program gives “%s” here, not “%s”"),
                       word_at(comparison, due, separators),
                       word_at(comparison, comparison->next, separators));
        else
            find_fault(comparison->finding, VERDICT_WRONG,
                       TRANSLATABLE("the answer ends where the program still gives “%s”"),
                       word_at(comparison, due, separators));
        return blame(comparison);
    }
    return true;
}

// Passes `name =` or `name :=`, however it is spaced.
static void skip_name(Comparison *comparison, const char *name) {
    const char *next = comparison->next + strspn(comparison->next, PUNCTUATION);
    for (name += strspn(name, PUNCTUATION); *name; name += strspn(name, BLANKS)) {
        if (*next++ != *name++)
            return;
        next += strspn(next, BLANKS);
    }
    next += *next == ':';
    if (*next == '=')
        comparison->next = next + 1;
}

static bool compare(Comparison *comparison) {
    const char *separators = BLANKS;
    for (size_t i = 0; i < comparison->right.count; i++) {
        const AnswerPart *part = &comparison->right.parts[i];
        if (part->label) {
            separators = PUNCTUATION;
            skip_name(comparison, part->label);
        }
        if (!match_words(comparison, part->text, separators))
            return false;
    }
    comparison->next += strspn(comparison->next, separators);
    if (!*comparison->next)
        return true;
    find_fault(comparison->finding, VERDICT_WRONG,
               TRANSLATABLE("the program gives nothing more, but the answer goes on with “%s”"),
               word_at(comparison, comparison->next, BLANKS));
    return blame(comparison);
}

bool trace_check(Job *job, const Given *given, Scanner *answer, Finding *finding) {
    Comparison comparison = {.arena = {.job = job}, .given = {.job = job}, .finding = finding};
    comparison.right.arena = &comparison.arena;
    bool is_right = form_solve(job, given, &comparison.right, NULL);
    if (is_right) {
        read_given(&comparison, answer);
        is_right = !job_failed(job) && compare(&comparison);
    }
    text_free(&comparison.given);
    arena_free(&comparison.arena);
    return is_right;
}
