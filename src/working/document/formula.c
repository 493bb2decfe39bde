#include "working/document/formula.h"

#include "core/characters.h"
#include "core/unicode.h"

enum { LONGEST_UNBROKEN = 32 };

const char *formula_symbol(uint32_t character) {
    static const struct {
        uint32_t character;
        const char *tex;
    } SYMBOLS[] = {
        {U'·', "\\cdot"},
        {U'⋅', "\\cdot"},
        {U'×', "\\times"},
        {U'÷', "\\div"},
        {U'−', "-"},
        {U'±', "\\pm"},
        {U'≤', "\\le"},
        {U'≥', "\\ge"},
        {U'≠', "\\ne"},
        {U'≈', "\\approx"},
        {U'≡', "\\equiv"},
        {U'∞', "\\infty"},
        {U'⇒', "\\Rightarrow"},
        {U'→', "\\rightarrow"},
        {U'←', "\\leftarrow"},
        {U'↑', "\\uparrow"},
        {U'↓', "\\downarrow"},
        {U'↔', "\\leftrightarrow"},
        {U'↖', "\\nwarrow"},
        {U'↗', "\\nearrow"},
        {U'⇔', "\\Leftrightarrow"},
        {U'↙', "\\swarrow"},
        {U'↘', "\\searrow"},
        {U'…', "\\ldots"},
        {U'⋮', "\\vdots"},
        {U'√', "\\surd"},
        {U'∈', "\\in"},
        {U'∉', "\\notin"},
        {U'¬', "\\neg"},
        {U'∧', "\\wedge"},
        {U'∨', "\\vee"},
        {U'⊕', "\\oplus"},
        {U'∩', "\\cap"},
        {U'∪', "\\cup"},
        {U'⌊', "\\lfloor"},
        {U'⌋', "\\rfloor"},
        {U'⌈', "\\lceil"},
        {U'⌉', "\\rceil"},
        {U'•', "\\bullet"},
        {U'●', "\\bullet"},
        {U'○', "\\circ"},
        {U'π', "\\pi"},
        {U'✗', "\\times"},
    };
    for (size_t i = 0; character >= 0x80 && i < COUNT_OF(SYMBOLS); i++)
        if (SYMBOLS[i].character == character)
            return SYMBOLS[i].tex;
    return NULL;
}

static bool is_digit(uint32_t character) {
    return character >= '0' && character <= '9';
}

static bool is_latin(uint32_t character) {
    return character < 0x80 && unicode_is_letter(character);
}

size_t formula_length(const char *word) {
    size_t length = strcspn(word, " \n");
    while (length > 0 && strchr(".,;:?!", word[length - 1]))
        length--;
    bool has_digit = false, has_script = false, has_operation = false;
    for (const char *next = word, *end = word + length; next < end;) {
        uint32_t character = utf8_next(&next, end);
        bool script = unicode_from_subscript(character) || unicode_from_superscript(character);
        bool symbol = formula_symbol(character) != NULL;
        if (!script && !symbol && !is_digit(character) && !is_latin(character) &&
            !ascii_in(character, "+-=<>/*()[].,:"))
            return 0;
        // The hyphen of "8-bit" is no minus.
        bool minus = character == '-' && !(*next >= 'a' && is_latin((uint32_t)next[1]));
        has_digit |= is_digit(character);
        has_script |= script;
        has_operation |= symbol || minus || ascii_in(character, "+=<>");
    }
    return has_script || (has_digit && has_operation) ? length : 0;
}

// Writes the script that starts at `next`, and returns its end.
static const char *write_script(Output *output, const char *next, const char *end, char sign,
                                uint32_t (*to_plain)(uint32_t)) {
    output_format(output, "%c{", sign);
    for (const char *after = next; next < end; next = after) {
        uint32_t plain = to_plain(utf8_next(&after, end));
        if (!plain)
            break;
        output_character(output, plain);
    }
    output_string(output, "}");
    return next;
}

// An unknown is italic; letter digits and names are upright.
static const char *write_letters(Output *output, const char *next, const char *end) {
    int length = 0;
    while (next + length < end && length < LONGEST_UNBROKEN && is_latin((uint32_t)next[length]))
        length++;
    output_format(output, length == 1 && *next >= 'a' ? "%.*s" : "\\mathrm{%.*s}", length, next);
    return next + length;
}

void formula_write(Output *output, const char *formula, size_t length, bool may_break) {
    output_string(output, "$");
    const char *last_break = formula;
    bool has_base = false; // for a script to attach to
    for (const char *next = formula, *end = formula + length; next < end;) {
        const char *start = next;
        uint32_t character = utf8_next(&next, end);
        bool lowered = unicode_from_subscript(character);
        if (lowered || unicode_from_superscript(character)) {
            output_string(output, has_base ? "" : "{}");
            next = write_script(output, start, end, lowered ? '_' : '^',
                                lowered ? unicode_from_subscript : unicode_from_superscript);
            has_base = false;
            continue;
        }
        has_base = true;
        if (!is_digit(character) && !is_latin(character))
            last_break = start;
        if (may_break && start - last_break >= LONGEST_UNBROKEN) {
            output_string(output, "\\allowbreak\n");
            last_break = start;
        }
        if (is_latin(character))
            next = write_letters(output, start, end);
        else if (formula_symbol(character))
            output_format(output, next < end ? "%s " : "%s", formula_symbol(character));
        else
            output_format(output, character == ',' ? "{%c}" : "%c", (char)character);
    }
    output_string(output, "$");
}
