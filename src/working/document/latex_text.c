#include "working/document/latex_text.h"

#include "core/characters.h"
#include "core/unicode.h"
#include "working/document/formula.h"

// Long words get places to break. The source breaks there too, since TeX's line buffer is finite.
enum { LONGEST_UNBROKEN = 32 };

static const char *text_command(uint32_t character) {
    static const struct {
        const uint_least32_t *characters;
        const char *tex;
    } COMMANDS[] = {
        {U"\\", "\\textbackslash{}"},
        {U"^", "\\textasciicircum{}"},
        {U"~", "\\textasciitilde{}"},
        {U"\"", "\\textquotedbl{}"},
        {U"'", "\\textquotesingle{}"},
        {U"`", "\\textasciigrave{}"},
        {U"\u00A0\u202F", "~"},
        {U"\n\t", " "},
        {U"│", "|"},
        {U"─", "-{}"},
        {U"└", "$\\llcorner$"},
        {U"✓", "$\\checkmark$"},
        {U"␊", "$\\hookleftarrow$"},
        {U"…", "\\dots{}"},
    };
    for (size_t i = 0; i < COUNT_OF(COMMANDS); i++)
        if (character_in(character, COMMANDS[i].characters))
            return COMMANDS[i].tex;
    return NULL;
}

static bool fonts_have(uint32_t character) {
    if ((character >= ' ' && character <= '~') || (character >= U'А' && character <= U'я'))
        return true;
    return character_in(character, U"ЁёЄєІіЇїЎўҐґ«»“”„‘’–—№°§éèêáàâäöüßñç");
}

static void write_character(Output *output, uint32_t character) {
    uint32_t lowered = unicode_from_subscript(character);
    uint32_t raised = unicode_from_superscript(character);
    if (text_command(character))
        output_string(output, text_command(character));
    else if (formula_symbol(character))
        output_format(output, "$%s$", formula_symbol(character));
    else if (lowered || raised)
        output_format(output, "\\text%sscript{%c}", lowered ? "sub" : "super",
                      (char)(lowered | raised));
    else if (!fonts_have(character))
        output_format(output, "{\\footnotesize U+%04X}", (unsigned)character);
    else if (ascii_in(character, "#$%&_{}"))
        output_format(output, "\\%c", (char)character);
    else if (ascii_in(character, "[]*")) // arguments of a \\ before them
        output_format(output, "{%c}", (char)character);
    else if (ascii_in(character, "-<>,")) // halves of ligatures
        output_format(output, "%c{}", (char)character);
    else
        output_character(output, character);
}

static void write_text(Output *output, const char *text, size_t length, const char *space) {
    size_t unbroken = 0;
    for (const char *end = text + length; text < end;) {
        uint32_t character = utf8_next(&text, end);
        unbroken = character == ' ' ? 0 : unbroken + 1;
        if (unbroken > 0 && unbroken % LONGEST_UNBROKEN == 0)
            output_string(output, "\\allowbreak\n");
        if (character == ' ')
            output_string(output, space);
        else if (character == '\t')
            output_repeat(output, space, 4);
        else
            write_character(output, character);
    }
}

void latex_verbatim(Output *output, const char *text, size_t length) {
    write_text(output, text, length, "\\ ");
}

void latex_phrase(Output *output, const char *phrase) {
    for (const char *start = phrase; phrase && *phrase;) {
        size_t length = phrase == start || phrase[-1] == ' ' ? formula_length(phrase) : 0;
        PhraseRun run;
        if (length > 0) {
            formula_write(output, phrase, length, true);
        } else if (*phrase == *CODE_START && phrase_next_run(&phrase, &run)) {
            output_string(output, "\\texttt{");
            latex_verbatim(output, run.text, run.length);
            output_string(output, "}");
        } else if (*phrase == *CODE_END) {
            length = 1;
        } else {
            length = *phrase == ' ' ? 1 : strcspn(phrase, " " CODE_START CODE_END);
            write_text(output, phrase, length, " ");
        }
        phrase += length;
    }
}
