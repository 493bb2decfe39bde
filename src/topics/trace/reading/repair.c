// Mending a listing. Typographic quotes, dashes and signs are left to the tokeniser.
#include <stdlib.h>
#include <string.h>

#include "core/characters.h"
#include "core/spelling.h"
#include "core/text.h"
#include "core/unicode.h"
#include "topics/trace/reading/listings.h"

static void remark(Mending *mending, const char *sentence) {
    if (!strstr(mending->remarks, sentence))
        mending->remarks = arena_format(mending->arena, "%s %s", mending->remarks, sentence);
}

static const char *without_line_numbers(Mending *mending, const char *text) {
    Text mended = {.job = mending->arena->job};
    long long last = 0;
    for (const char *line = text; *line;) {
        size_t length = strcspn(line, "\n"), blanks = strspn(line, " ");
        size_t digits = strspn(line + blanks, "0123456789");
        if (blanks < length) {
            last++;
            if (digits == 0 || digits > 4 || strtoll(line, NULL, 10) != last)
                return text;
        }
        size_t skipped = blanks + digits;
        if (skipped < length && strchr(".):", line[skipped]))
            skipped++;
        if (skipped < length && strchr(" \t", line[skipped]))
            skipped++;
        text_format(&mended, "%.*s\n", (int)(length - skipped), line + skipped);
        line += length + (line[length] == '\n');
    }
    if (last < 2)
        return text;
    remark(mending, tr(mending->arena->job, "The line numbers have been removed."));
    return text_string(&mended);
}

// A name whose Cyrillic letters all have Latin twins was typed in the wrong layout.
static void add_name(Mending *mending, Text *mended, const char *start, const char *end) {
    Text twin = {.job = mending->arena->job};
    bool has_twins = true;
    for (const char *next = start; next < end;) {
        uint32_t character = unicode_latin_twin(utf8_next(&next, end));
        if (character == U'к')
            character = 'k';
        has_twins &= character < 0x80;
        text_add_character(&twin, character);
    }
    if (has_twins && twin.length < (size_t)(end - start))
        remark(mending,
               tr(mending->arena->job, "Cyrillic letters in the names have been made Latin."));
    text_add_bytes(mended, has_twins ? text_string(&twin) : start,
                   has_twins ? twin.length : (size_t)(end - start));
    text_free(&twin);
}

// КуМир on one line gets its line breaks back.
static void add_command_word(Text *mended, const char *start, const char *end) {
    char word[WORD_SIZE];
    word_fold(start, (size_t)(end - start), word);
    bool starts_line =
        word_in(word, "нач кон цел вещ лит лог целтаб ввод вывод если иначе все нц кц") ||
        strncmp(end + strspn(end, " "), ":=", 2) == 0;
    text_format(mended, "%s%.*s", starts_line ? "\n" : "", (int)(end - start), start);
}

static bool is_name_part(uint32_t character) {
    return unicode_is_letter(character) || character - '0' < 10 || character == '_';
}

// Passes a name, a quoted text or else one character. Returns its first character, or the last if
// the quotes are typeset.
static uint32_t take_piece(const char **next, const char *end) {
    const char *quote = **next == '\'' || **next == '"' ? strchr(*next + 1, **next) : NULL;
    uint32_t character = utf8_next(next, end);
    if (quote) {
        *next = quote + 1;
    } else if (is_name_part(character)) {
        for (const char *ahead = *next; ahead < end && is_name_part(utf8_next(&ahead, end));)
            *next = ahead;
    } else if (character_in(character, U"«“‘")) {
        while (*next < end && !character_in(character, U"»”’\n"))
            character = utf8_next(next, end);
    }
    return character;
}

static const char *with_words_mended(Mending *mending, const char *text, bool is_kumir) {
    Text mended = {.job = mending->arena->job};
    bool is_squeezed = is_kumir && !strchr(text, '\n');
    if (is_squeezed)
        remark(mending, tr(mending->arena->job, "The program has been split into lines."));
    for (const char *next = text, *end = text + strlen(text); next < end;) {
        const char *start = next;
        uint32_t character = take_piece(&next, end);
        if (character == ':' && *next == ' ' && next[strspn(next, " ")] == '=') {
            remark(mending, tr(mending->arena->job, "The space inside := has been removed."));
            next += strspn(next, " ");
            text_add(&mended, ":");
        } else if (character == U'′') {
            text_add(&mended, "'");
        } else if ((character == '<' || character == '>') && strncmp(next, " =", 2) == 0) {
            text_add_character(&mended, character);
            next++;
        } else if (is_name_part(character) && is_squeezed) {
            add_command_word(&mended, start, next);
        } else if (is_name_part(character) && (!is_kumir || next - start == 2)) {
            add_name(mending, &mended, start, next);
        } else if (character == U'•' && (start == text || start[-1] == '\n')) {
            next += *next == ' ';
        } else {
            text_add_bytes(&mended, start, (size_t)(next - start));
        }
    }
    return text_string(&mended);
}

static size_t count_word(const char *text, const char *wanted) {
    size_t count = 0, length = strlen(wanted);
    for (const char *at = text; *at; at++) {
        size_t i = 0;
        while (i < length && (at[i] | 0x20) == wanted[i])
            i++;
        count += i == length && !is_name_part((uint8_t)at[i]) &&
                 (at == text || !is_name_part((uint8_t)at[-1]));
    }
    return count;
}

static bool assigns_letter(const char *text) {
    return *text >= 'a' && *text <= 'z' && strncmp(text + 1 + strspn(text + 1, " "), ":=", 2) == 0;
}

static const char *declared(Mending *mending, const char *names, const char *type,
                            const char *lines) {
    remark(mending,
           arena_format(mending->arena,
                        tr(mending->arena->job, "The variables have been declared as %s."), type));
    return arena_format(mending->arena, "var %s: %s;\nbegin\n%send.\n", names, type, lines);
}

// Bare assignments are in no language, and their / is that of arithmetic.
static const char *with_declarations(Mending *mending, const char *text) {
    Arena *arena = mending->arena;
    const char *names = "", *body = "";
    if (strchr(text, ';') || strlen(text) > 1000)
        return text;
    for (const char *line = text + strspn(text, " \t\n"); *line; line += strspn(line, " \t\n")) {
        if (!assigns_letter(line))
            return text;
        const char *end = line + 1;
        while (*end && *end != '\n' && !(end[-1] == ' ' && assigns_letter(end)))
            end++;
        if (!strchr(names, *line))
            names = arena_format(arena, "%s%s%c", names, *names ? ", " : "", *line);
        body = arena_format(arena, "%s  %.*s;\n", body, (int)(end - line), line);
        line = end;
    }
    return declared(mending, names, strpbrk(text, "/.") ? "real" : "integer", body);
}

// A fragment that divides with / and does nothing with whole numbers has reals.
static const char *with_reals(Mending *mending, const char *text) {
    static const char *const WORDS[] = {"var",  "div",  "mod",     "for",
                                        "case", "real", "program", "function"};
    char names[3 * 26 + 1] = "";
    for (size_t i = 0; i < COUNT_OF(WORDS); i++)
        if (count_word(text, WORDS[i]) > 0)
            return text;
    if (!strchr(text, '/') || !strchr(text, ';') || strpbrk(text, "['#\xD0\xD1") ||
        strstr(text, "//") || strstr(text, "end."))
        return text;
    for (const char *at = strstr(text, ":="); at; at = strstr(at + 1, ":=")) {
        const char *end = at > text && at[-1] == ' ' ? at - 1 : at;
        if (end == text)
            return text;
        const char *name = end - 1;
        if (!assigns_letter(name) || (name > text && is_name_part((uint8_t)name[-1])))
            return text;
        if (!strchr(names, *name))
            memcpy(names + strlen(names), (char[]){',', ' ', *name}, 3);
    }
    if (!*names)
        return text;
    return declared(mending, names + 2, "real", arena_format(mending->arena, "%s\n", text));
}

// On one line, an #include would swallow the program. A web page may have eaten its <header> too.
static const char *without_includes(Mending *mending, const char *text) {
    const char *rest = text + strspn(text, " ");
    while (!strchr(rest, '\n') && strncmp(rest, "#include", strlen("#include")) == 0) {
        rest += strlen("#include") + strspn(rest + strlen("#include"), " ");
        if (*rest == '<' && strchr(rest, '>'))
            rest = strchr(rest, '>') + 1;
        rest += strspn(rest, " ");
        text = rest;
        remark(mending, tr(mending->arena->job, "The #include lines have been left out."));
    }
    return text;
}

// The blanks that every line starts with come from the page.
static const char *without_margin(Mending *mending, const char *text) {
    Text lines = {.job = mending->arena->job};
    size_t margin = strspn(text, " \t");
    for (const char *line = text; *line;) {
        size_t blanks = strspn(line, " \t"), length = strcspn(line, "\n");
        blanks = blanks < margin ? blanks : margin;
        text_format(&lines, "%s%.*s", line > text ? "\n" : "", (int)(length - blanks),
                    line + blanks);
        line += length + (line[length] == '\n');
    }
    return text_string(&lines);
}

const char *listing_repair(Mending *mending, FoundListing listing) {
    const char *text = without_line_numbers(mending, without_margin(mending, listing.text));
    text =
        with_words_mended(mending, without_includes(mending, text), listing.family == FAMILY_KUMIR);
    if (listing.family != FAMILY_UNKNOWN && listing.family != FAMILY_PASCAL)
        return text;
    text = with_reals(mending, with_declarations(mending, text));
    size_t opened =
        count_word(text, "begin") + count_word(text, "case") + count_word(text, "record");
    if (opened == 0 || opened != count_word(text, "end") + 1 || strstr(text, "end."))
        return text;
    remark(mending, tr(mending->arena->job, "The final end. has been added."));
    return arena_format(mending->arena, "%s\nend.\n", text);
}
