// Cuts a written answer into words.
#include "core/affixes.h"
#include "core/unicode.h"
#include "exercise/agreement/comparison.h"

uint32_t capital_twin(uint32_t character) {
    character = unicode_upper(character);
    return character == U'Ё' ? 'E' : unicode_latin_twin(character);
}

const char *without_heading(Arena *arena, const char *written) {
    static const char *const HEADINGS[] = {"ответ", "отв.", "отв", "answer", "ans.", "ans"};
    const char *text = written_plain(arena, written);
    const char *lower = written_mapped(arena, text, unicode_lower);
    for (size_t i = 0; i < COUNT_OF(HEADINGS); i++) {
        size_t length = strlen(HEADINGS[i]);
        if (strncmp(lower, HEADINGS[i], length) != 0 || strspn(lower + length, " :=.") == 0)
            continue;
        text += length + (text[length] == '.');
        text += strspn(text, " :=");
        return string_starts(text, "- ") ? text + 2 : text;
    }
    return text;
}

const char *answer_without_label(Arena *arena, const char *written) {
    const char *text = without_heading(arena, written);
    size_t length = strlen(text);
    bool has_stop = length > 1 && (text[length - 1] == '.' || text[length - 1] == ';');
    return written_trimmed(arena, text, length - has_stop);
}

static bool starts_base(const char *text) {
    return *text == '(' && text[1 + strspn(text + 1, DECIMAL_DIGITS)] == ')';
}

const char *joined_round_signs(Arena *arena, const char *text) {
    Text joined = {.job = arena->job};
    while (*text) {
        size_t blanks = strspn(text, " ");
        const char *after = text + blanks;
        bool follows_sign = joined.length > 0 && joined.bytes[joined.length - 1] == '=';
        bool meets_sign = *after == '=' || string_starts(after, ":=") || starts_base(after);
        if (blanks == 0 || !(follows_sign || meets_sign))
            text_add_bytes(&joined, text, 1);
        text += blanks > 0 ? blanks : 1;
    }
    return arena_keep(arena, &joined);
}

WrittenWords cut_into_words(Arena *arena, const char *text, const char *separators,
                            bool has_decimal_comma) {
    WrittenWords words = {0};
    Text word = {.job = arena->job};
    for (const char *next = text, *end = text + strlen(text); next <= end; next++) {
        bool is_inner_comma = *next == ',' && next > text && is_decimal(next[-1]) &&
                              (is_decimal(next[1]) || next[1] == '(');
        if (has_decimal_comma && is_inner_comma) {
            text_add(&word, ".");
        } else if (*next && !strchr(separators, *next)) {
            text_add_bytes(&word, next, 1);
        } else if (word.length > 0) {
            const char *kept = arena_string(arena, word.bytes, word.length);
            (void)LIST_PUSH(arena->job, &words, (WrittenWord){NULL, kept});
            text_truncate(&word, 0);
        }
    }
    text_free(&word);
    return words;
}

WrittenWord labelled_word(Arena *arena, const char *text) {
    const char *equals = strrchr(text, '=');
    if (!equals || equals == text || !equals[1])
        return (WrittenWord){NULL, text};
    size_t length = (size_t)(equals - text) - (equals[-1] == ':');
    return (WrittenWord){arena_string(arena, text, length), equals + 1};
}

bool labels_agree(Arena *arena, const char *right, const char *written) {
    right = written_mapped(arena, written_without(arena, right, " "), capital_twin);
    return strcmp(right, written_mapped(arena, written, capital_twin)) == 0;
}
