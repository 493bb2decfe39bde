#include "working/phrase.h"

#include <string.h>

#include "core/unicode.h"

void phrase_add_code(Text *phrase, const char *code, size_t length) {
    text_add(phrase, CODE_START);
    const char *start = code, *end = code + length;
    for (; code < end; code++) {
        unsigned char byte = (unsigned char)*code;
        if (byte < ' ' || byte == 0x7F) {
            text_add_bytes(phrase, start, (size_t)(code - start));
            text_add_character(phrase, byte == '\t' ? ' ' : unicode_visible(byte));
            start = code + 1;
        }
    }
    text_add_bytes(phrase, start, (size_t)(end - start));
    text_add(phrase, CODE_END);
}

static bool is_one_term(const char *plain) {
    return !strpbrk(plain + (*plain == '-'), "+-=()*/ ");
}

static void add_spelt_script(Text *text, char sign, const char *plain) {
    text_format(text, is_one_term(plain) ? "%c%s" : "%c(%s)", sign, plain);
}

static void add_script(Text *phrase, const char *plain, uint32_t (*convert)(uint32_t), char sign) {
    size_t start = phrase->length;
    for (const char *next = plain; *next; next++) {
        uint32_t character = convert((unsigned char)*next);
        if (!character) {
            text_truncate(phrase, start);
            add_spelt_script(phrase, sign, plain);
            return;
        }
        text_add_character(phrase, character);
    }
}

void phrase_add_subscript(Text *phrase, const char *plain) {
    add_script(phrase, plain, unicode_to_subscript, '_');
}

void phrase_add_superscript(Text *phrase, const char *plain) {
    add_script(phrase, plain, unicode_to_superscript, '^');
}

// Reads a character of a NUL-terminated string, which no sequence can run past.
static RunKind take_character(const char **next) {
    uint32_t character = utf8_next(next, *next + UTF8_MAX);
    if (unicode_is_cyrillic(character))
        return RUN_TEXT;
    if (unicode_from_subscript(character))
        return RUN_SUBSCRIPT;
    return unicode_from_superscript(character) ? RUN_SUPERSCRIPT : RUN_TEXT;
}

bool phrase_next_run(const char **phrase, PhraseRun *run) {
    const char *start = *phrase + strspn(*phrase, CODE_END);
    if (!*start)
        return false;
    if (*start == *CODE_START) {
        start += strspn(start, CODE_START);
        *run = (PhraseRun){RUN_CODE, start, strcspn(start, CODE_START CODE_END)};
        *phrase = start + run->length;
        return true;
    }
    const char *end = start;
    RunKind kind = take_character(&end);
    for (const char *next = end; *next && *next != *CODE_START && *next != *CODE_END; end = next)
        if (take_character(&next) != kind)
            break;
    *run = (PhraseRun){kind, start, (size_t)(end - start)};
    *phrase = end;
    return true;
}

void run_add_unscripted(Text *text, PhraseRun run) {
    for (const char *next = run.text, *end = next + run.length; next < end;) {
        uint32_t character = utf8_next(&next, end);
        text_add_character(text, run.kind == RUN_SUBSCRIPT ? unicode_from_subscript(character)
                                                           : unicode_from_superscript(character));
    }
}

static const char *ascii_spelling(uint32_t character) {
    static const struct {
        const uint_least32_t *symbols;
        const char *spelling;
    } SPELLINGS[] = {
        {U"·×⋅•●", "*"},
        {U"⇒", "=>"},
        {U"→", "->"},
        {U"←", "<-"},
        {U"↔⇔", "<=>"},
        {U"↑▲", "^"},
        {U"↓▼", "v"},
        {U"↖↘╲", "\\"},
        {U"↗↙╱÷", "/"},
        {U"≤", "<="},
        {U"≥", ">="},
        {U"≠", "!="},
        {U"≈", "~"},
        {U"≡═", "="},
        {U"±", "+-"},
        {U"∞", "inf"},
        {U"…", "..."},
        {U"⋮", ":"},
        {U"−–—─", "-"},
        {U"│║", "|"},
        {U"«»“”„", "\""},
        {U"‘’′", "'"},
        {U"○↺", "o"},
        {U"┌┐└┘├┤┬┴┼", "+"},
        {U"\u00A0\u202F", " "},
        {U"✓", "+"},
        {U"✗", "x"},
        {U"√", "sqrt"},
        {U"¬", "!"},
        {U"∧∩", "/\\"},
        {U"∨∪", "\\/"},
        {U"⊕", "xor"},
        {U"∈", "in"},
        {U"∉", "not in"},
        {U"░▒█■", "#"},
    };
    for (size_t i = 0; character >= 0x80 && i < COUNT_OF(SPELLINGS); i++)
        for (const uint_least32_t *symbol = SPELLINGS[i].symbols; *symbol; symbol++)
            if (*symbol == character)
                return SPELLINGS[i].spelling;
    return NULL;
}

static void add_ascii(Text *text, PhraseRun run) {
    if (run.kind == RUN_SUBSCRIPT || run.kind == RUN_SUPERSCRIPT) {
        Text plain = {.job = text->job};
        run_add_unscripted(&plain, run);
        add_spelt_script(text, run.kind == RUN_SUBSCRIPT ? '_' : '^', text_string(&plain));
        text_free(&plain);
        return;
    }
    for (const char *next = run.text, *end = next + run.length; next < end;) {
        uint32_t character = utf8_next(&next, end);
        const char *spelling = run.kind == RUN_TEXT ? ascii_spelling(character) : NULL;
        if (spelling)
            text_add(text, spelling);
        else
            text_add_character(text, character);
    }
}

void phrase_add_plain(Text *text, const char *phrase, bool ascii) {
    if (ascii) {
        for (PhraseRun run; phrase_next_run(&phrase, &run);)
            add_ascii(text, run);
        return;
    }
    char *pen = text_reserve(text, strlen(phrase));
    if (!pen)
        return;
    for (; *phrase; phrase++)
        if (*phrase != *CODE_START && *phrase != *CODE_END)
            *pen++ = *phrase;
    text_settle(text, pen);
}

size_t phrase_width(const char *phrase) {
    size_t width = 0;
    for (PhraseRun run; phrase_next_run(&phrase, &run);)
        width += utf8_count(run.text, run.length);
    return width;
}
