#include "lang/front/detect.h"

#include <string.h>

#include "core/unicode.h"

// Signs show early, and a pattern with gaps is slow on a huge line.
enum { EXAMINED_BYTES = 1 << 16, GAP_BYTES = 200 };

typedef struct {
    const char *start, *end;
    bool ignore_case;
} Subject;

static bool is_word_byte(char byte) {
    unsigned char code = (unsigned char)byte;
    return code >= 0x80 || code == '_' || (code >= '0' && code <= '9') || unicode_is_letter(code);
}

static const char *skip_blanks(const Subject *subject, const char *next) {
    while (next < subject->end && (*next == ' ' || *next == '\t'))
        next++;
    return next;
}

static bool matches(const Subject *subject, const char *pattern, const char *next);

static bool matches_after_gap(const Subject *subject, const char *pattern, const char *next) {
    for (int i = 0; i < GAP_BYTES; i++, next++) {
        bool splits_word = next > subject->start && next < subject->end && is_word_byte(next[-1]) &&
                           is_word_byte(*next);
        if (!splits_word && matches(subject, pattern, next))
            return true;
        if (next == subject->end || *next == '\n')
            break;
    }
    return false;
}

static bool is_same_letter(const Subject *subject, uint32_t wanted, uint32_t found) {
    return subject->ignore_case ? unicode_lower(wanted) == unicode_lower(found) : wanted == found;
}

// Recurses only at a gap, so no deeper than the pattern has gaps.
static bool matches(const Subject *subject, const char *pattern, const char *next) {
    const char *pattern_end = pattern + strlen(pattern);
    bool in_word = false;
    while (*pattern) {
        if (*pattern == '~')
            return matches_after_gap(subject, pattern + 1, next);
        if (*pattern == '$' && !pattern[1]) {
            next = skip_blanks(subject, next);
            return next == subject->end || *next == '\n';
        }
        if (*pattern == ' ') {
            if (in_word && next < subject->end && is_word_byte(*next))
                return false;
            next = skip_blanks(subject, next);
            pattern++;
            in_word = false;
            continue;
        }
        if (next == subject->end)
            return false;
        uint32_t wanted = utf8_next(&pattern, pattern_end);
        if (!is_same_letter(subject, wanted, utf8_next(&next, subject->end)))
            return false;
        in_word = is_word_byte(pattern[-1]);
    }
    return !in_word || next == subject->end || !is_word_byte(*next);
}

// Rules out most places at a glance.
static bool may_start(const char *pattern, const char *next) {
    unsigned char wanted = (unsigned char)*pattern, found = (unsigned char)*next;
    bool is_plain = (wanted | found) < 0x80 && wanted != '~' && wanted != ' ' && wanted != '$';
    return !is_plain || (wanted | 0x20) == (found | 0x20);
}

static bool occurs(const Subject *subject, const char *pattern) {
    bool anchored = *pattern == '^', is_word = is_word_byte(*pattern);
    for (const char *next = subject->start; next < subject->end; next++) {
        char before = next == subject->start ? '\n' : next[-1];
        if (anchored && before == '\n' && matches(subject, pattern + 1, skip_blanks(subject, next)))
            return true;
        if (anchored || !may_start(pattern, next))
            continue;
        if (!(is_word && is_word_byte(before)) && matches(subject, pattern, next))
            return true;
    }
    return false;
}

int detect_score(const Sign *signs, bool ignore_case, const char *text, size_t length) {
    Subject subject = {text, text + (length < EXAMINED_BYTES ? length : EXAMINED_BYTES),
                       ignore_case};
    int score = 0;
    for (; signs->pattern; signs++)
        if (occurs(&subject, signs->pattern))
            score += signs->weight;
    return score;
}
