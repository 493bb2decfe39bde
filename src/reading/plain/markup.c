// Without LaTeX and Markdown, and with formulas that a site spelt out in words written in signs
// again. A program's strings are left alone.
#include "core/text.h"
#include "reading/plain/plain.h"

enum { FURTHEST = 400, DEEPEST = 20 };

typedef struct {
    const char *marked, *plain;
} Rewrite;

static const Rewrite COMMANDS[] = {{"times", "·"},
                                   {"cdot", "·"},
                                   {"ast", "*"},
                                   {"div", ":"},
                                   {"geqslant", "≥"},
                                   {"geq", "≥"},
                                   {"ge", "≥"},
                                   {"gt", ">"},
                                   {"leqslant", "≤"},
                                   {"leq", "≤"},
                                   {"le", "≤"},
                                   {"lt", "<"},
                                   {"neq", "≠"},
                                   {"ne", "≠"},
                                   {"bmod", " mod "},
                                   {"mod", " mod "},
                                   {"neg", "¬"},
                                   {"lnot", "¬"},
                                   {"land", "∧"},
                                   {"wedge", "∧"},
                                   {"lor", "∨"},
                                   {"vee", "∨"},
                                   {"oplus", "⊕"},
                                   {"equiv", "≡"},
                                   {"to", "→"},
                                   {"rightarrow", "→"},
                                   {"Rightarrow", "→"},
                                   {"implies", "→"},
                                   {"leftrightarrow", "≡"},
                                   {"Leftrightarrow", "≡"},
                                   {"in", "∈"},
                                   {"notin", "∉"},
                                   {"ldots", "…"},
                                   {"dots", "…"},
                                   {"cdots", "…"},
                                   {"lambda", "λ"},
                                   {"left", ""},
                                   {"right", ""},
                                   {"displaystyle", ""},
                                   {"quad", " "},
                                   {"qquad", " "},
                                   {0}};

static const Rewrite LATEX[] = {
    {"\\%", "%"}, {"\\&", "&"}, {"\\,", " "}, {"\\;", " "}, {"\\ ", " "}, {"\\(", ""}, {"\\)", ""},
    {"\\[", ""},  {"\\]", ""},  {"\\{", "{"}, {"\\}", "}"}, {"{,}", ","}, {0}};

static const Rewrite ESCAPES[] = {{"\\*", "*"}, {"\\#", "#"}, {"\\_", "_"}, {"\\(", "("},
                                  {"\\)", ")"}, {"\\[", "["}, {"\\]", "]"}, {0}};

// A space stands for any number of them.
static const Rewrite SPOKEN[] = {{" в степени левая круглая скобка ", "^("},
                                 {" в степени ", "^"},
                                 {" в квадрате", "^2"},
                                 {" в кубе", "^3"},
                                 {"_ левая круглая скобка ", "_("},
                                 {"левая круглая скобка ", "("},
                                 {" правая круглая скобка", ")"},
                                 {"левая квадратная скобка ", "["},
                                 {" правая квадратная скобка", "]"},
                                 {" плюс ", " + "},
                                 {" минус ", " - "},
                                 {" умножить на ", " · "},
                                 {" больше или равно ", " ≥ "},
                                 {" меньше или равно ", " ≤ "},
                                 {"дробь: числитель: ", "("},
                                 {", знаменатель: ", ")/("},
                                 {" конец дроби", ")"},
                                 {0}};

// What stands for a group's opening and for its closing brace.
static const struct {
    const char *marked, *open, *close;
} GROUPS[] = {{"\\text{", "", ""},    {"\\mathrm{", "", ""},   {"\\mathbf{", "", ""},
              {"\\textbf{", "", ""},  {"\\mathit{", "", ""},   {"\\texttt{", "", ""},
              {"\\frac{", "(", ")/"}, {"\\dfrac{", "(", ")/"}, {"\\overline{", "¬(", ")"},
              {"^{", "^(", ")"},      {"_{", "_(", ")"}};

typedef struct {
    const char *start, *next;
    Text plain;
    bool is_spoken, has_table, has_escapes, has_stripped_array;
    bool has_code; // in the table at hand
    bool is_in_array, is_in_row;
    struct {
        const char *at, *mark, *plain;
    } closers[DEEPEST];
    size_t depth;
    const char *code_table_end; // rows before it belong to the last table of programs
} Markup;

static bool is_letter(char byte) {
    return (byte | ' ') >= 'a' && (byte | ' ') <= 'z';
}

static bool is_alphanumeric(char byte) {
    return (byte >= '0' && byte <= '9') || is_letter(byte);
}

static bool starts_with(const char *text, const char *start) {
    return *text == *start && strncmp(text, start, strlen(start)) == 0;
}

static bool accept(Markup *markup, const char *marked) {
    const char *next = markup->next;
    for (; *marked; marked++) {
        if (*next++ != *marked)
            return false;
        next += *marked == ' ' && markup->is_spoken ? strspn(next, " ") : 0;
    }
    markup->next = next;
    return true;
}

static bool rewrite(Markup *markup, const Rewrite *table) {
    while (table->marked && !accept(markup, table->marked))
        table++;
    if (table->marked)
        text_add(&markup->plain, table->plain);
    return table->marked != NULL;
}

static bool rewrite_command(Markup *markup) {
    const char *name = markup->next + 1;
    for (const Rewrite *row = COMMANDS; *markup->next == '\\' && row->marked; row++) {
        if (starts_with(name, row->marked) && !is_letter(name[strlen(row->marked)])) {
            markup->next = name + strlen(row->marked);
            text_add(&markup->plain, row->plain);
            return true;
        }
    }
    return false;
}

// Where `closer` comes soon after `from`, on the same line; or NULL.
static const char *find_on_line(const char *from, const char *closer) {
    for (const char *next = from; *next && *next != '\n' && next < from + FURTHEST; next++)
        if (starts_with(next, closer))
            return next;
    return NULL;
}

static const char *closing_brace(const char *inside) {
    int depth = 1;
    for (const char *next = inside; *next && *next != '\n' && next < inside + FURTHEST; next++) {
        depth += (*next == '{') - (*next == '}');
        if (depth == 0)
            return next;
    }
    return NULL;
}

static bool open_group(Markup *markup, const char *inside, const char *end, const char *mark,
                       const char *open, const char *close) {
    if (!end || markup->depth == DEEPEST ||
        (markup->depth && end >= markup->closers[markup->depth - 1].at))
        return false;
    text_add(&markup->plain, open);
    markup->closers[markup->depth].at = end;
    markup->closers[markup->depth].mark = mark;
    markup->closers[markup->depth++].plain = close;
    markup->next = inside;
    return true;
}

static bool close_group(Markup *markup) {
    if (!markup->depth || markup->next < markup->closers[markup->depth - 1].at)
        return false;
    markup->depth--;
    const char *close = markup->closers[markup->depth].plain;
    if (markup->next == markup->closers[markup->depth].at)
        markup->next += strlen(markup->closers[markup->depth].mark);
    text_add(&markup->plain, close);
    if (strcmp(close, ")/") == 0 && *markup->next == '{')
        open_group(markup, markup->next + 1, closing_brace(markup->next + 1), "}", "(", ")");
    return true;
}

// 101_{2}, \text{if}, {101}_{2}
static bool unwrap_braces(Markup *markup) {
    const char *next = markup->next;
    for (size_t i = 0; i < COUNT_OF(GROUPS); i++) {
        if (!starts_with(next, GROUPS[i].marked))
            continue;
        const char *inside = next + strlen(GROUPS[i].marked), *end = closing_brace(inside);
        if (*next != '\\')
            inside += strspn(inside, " ");
        const char *rest = inside;
        while (is_alphanumeric(*rest))
            rest++;
        if (*next != '\\' && rest == end)
            return open_group(markup, inside, end, "}", *next == '^' ? "^" : "_", "");
        return open_group(markup, inside, end, "}", GROUPS[i].open, GROUPS[i].close);
    }
    size_t length = *next == '{' ? strspn(next + 1, "0123456789ABCDEF") : 0;
    const char *end = next + 1 + length;
    if (length == 0 || !(starts_with(end, "}_") || starts_with(end, "}^")))
        return false;
    return open_group(markup, next + 1, end, "}", "", "");
}

// In Markdown, A\[i\] and 2\*n are plain code. LaTeX opens no formula straight after a name.
static bool has_escapes(const char *text) {
    for (const char *next = strchr(text, '\\'); next; next = strchr(next + 1, '\\'))
        if (next > text && is_alphanumeric(next[-1]) && next[1] && strchr("[(*", next[1]))
            return !strstr(text, " \\(") && !strstr(text, "\\cdot") && !strstr(text, "\\le") &&
                   !strstr(text, "\\ge");
    return false;
}

static bool starts_word(const Markup *markup) {
    return markup->next == markup->start ||
           strchr(" \t\n(\xAB", markup->next[-1]); // the last is of «;
}

// $x$ or **bold**. Pascal has $FF, and Python a ** b.
static bool unwrap_emphasis(Markup *markup, const char *mark) {
    if (!starts_with(markup->next, mark) || !starts_word(markup))
        return false;
    const char *inside = markup->next + strlen(mark), *end = find_on_line(inside, mark);
    if (strchr(*mark == '$' ? "'" : " '", *inside))
        return false;
    if (!end && *mark == '*' && strchr("\xD0\xD1", *inside)) {
        markup->next = inside; // bold that is never closed
        return true;
    }
    if (!end || is_alphanumeric(end[strlen(mark)]) || end[strlen(mark)] == '\'')
        return false;
    if (*mark != '$' && end[-1] == ' ')
        return false;
    return open_group(markup, inside, end, mark, "", "");
}

// *x* or *слово*, but not a mask such as *7* or *a*.txt, nor a product.
static bool unwrap_italics(Markup *markup) {
    const char *inside = markup->next + 1, *end = inside;
    if (*markup->next != '*' || !starts_word(markup))
        return false;
    while (is_letter(*end) || (*end & 0x80))
        end++;
    if (end == inside || *end != '*' || !strchr(" \n,?).", end[1]) ||
        (end[1] && is_alphanumeric(end[2]) && end[1] == '.'))
        return false;
    return open_group(markup, inside, end, "*", "", "");
}

// Whether the table that starts here holds programs. It has ended by the first question.
static bool holds_code(const char *table) {
    enum { LONGEST_TABLE = 1500 };
    for (const char *next = table; *next && *next != '?' && next < table + LONGEST_TABLE; next++) {
        if (starts_with(next, ":=") || starts_with(next, "print(") || starts_with(next, "cout"))
            return true;
        if (starts_with(next, "\n\n"))
            break;
    }
    return false;
}

// A Markdown table's bars become tabs, or fences where the cells hold programs.
static bool split_cells(Markup *markup) {
    const char *next = markup->next;
    bool starts_line = next == markup->start || next[-1] == '\n';
    if (markup->has_table && starts_line) {
        size_t length = strcspn(next, "\n");
        markup->is_in_row =
            length > 0 && (next[strspn(next, " ")] == '|' || next[length - 1] == '|');
        if (markup->is_in_row && (!markup->code_table_end || next >= markup->code_table_end))
            markup->has_code = holds_code(next);
        if (markup->is_in_row && markup->has_code)
            markup->code_table_end = next + length + FURTHEST;
        if (markup->is_in_row && strspn(next, "|-: ") == length && memchr(next, '-', length)) {
            markup->next += length + (next[length] == '\n');
            return true;
        }
    }
    if (!markup->is_in_row || *next != '|' || (markup->has_code && next[1] == '|'))
        return false;
    markup->next += 1 + strspn(next + 1, " ");
    if (markup->has_code)
        text_add(&markup->plain, "\n```\n");
    else if (!starts_line && *markup->next && *markup->next != '\n')
        text_add(&markup->plain, "\t");
    return true;
}

// Passes \begin{array}{cc} or \end{array}.
static bool pass_environment(Markup *markup) {
    const char *open = strchr(markup->next, '{');
    const char *close = closing_brace(open + 1);
    markup->is_in_array = starts_with(markup->next, "\\begin");
    if (!close)
        return false;
    while (close) {
        markup->next = close + 1;
        bool has_more = markup->is_in_array && *markup->next == '{';
        close = has_more ? closing_brace(markup->next + 1) : NULL;
    }
    text_add(&markup->plain, "\n");
    return true;
}

// A LaTeX array becomes a table. A site that strips the commands leaves arrayl…array of it.
static bool unwrap_array(Markup *markup) {
    const char *next = markup->next;
    if (starts_with(next, "\\begin{") || starts_with(next, "\\end{"))
        return pass_environment(markup);
    if (markup->has_stripped_array && starts_with(next, "array")) {
        markup->next += strlen("array") + strspn(next + strlen("array"), "lcr");
        text_add(&markup->plain, "\n");
        return true;
    }
    static const Rewrite CELLS[] = {
        {"\\hline", ""}, {"\\\\\n", "\n"}, {"\\\\", "\n"}, {"&", "\t"}, {0}};
    return markup->is_in_array && rewrite(markup, CELLS);
}

static bool drop_answer_line(Markup *markup) {
    enum { SHORTEST = 4 };
    size_t length = strspn(markup->next, "_");
    if (length < SHORTEST)
        return false;
    markup->next += length;
    text_add(&markup->plain, " ");
    return true;
}

static bool drop_heading_mark(Markup *markup) {
    size_t length = strspn(markup->next, "#");
    bool starts_line = markup->next == markup->start || markup->next[-1] == '\n';
    if (length < 2 || !starts_line || markup->next[length] != ' ' ||
        !strchr("\xD0QTEP", markup->next[length + 1]))
        return false;
    markup->next += length + 1;
    return true;
}

static bool unmark(Markup *markup) {
    if (drop_heading_mark(markup))
        return true;
    if (close_group(markup) || split_cells(markup) || unwrap_array(markup) ||
        drop_answer_line(markup))
        return true;
    if (unwrap_emphasis(markup, "$$") || unwrap_emphasis(markup, "$") ||
        unwrap_emphasis(markup, "**") || unwrap_italics(markup) || unwrap_braces(markup))
        return true;
    if (markup->is_spoken && rewrite(markup, SPOKEN))
        return true;
    if (!strchr("\\{", *markup->next) || (markup->next > markup->start && markup->next[-1] == '/'))
        return false; // /\ is a conjunction
    return (markup->has_escapes && rewrite(markup, ESCAPES)) || rewrite_command(markup) ||
           rewrite(markup, LATEX);
}

static bool has_markdown_table(const char *text) {
    bool has_rule =
        strstr(text, "|--") || strstr(text, "| --") || strstr(text, "|:-") || strstr(text, "| :-");
    return has_rule || (strstr(text, " |\n") && strstr(text, ":="));
}

const char *plain_markup(Arena *arena, const char *text) {
    Markup markup = {.start = text, .next = text, .plain = {.job = arena->job}};
    markup.is_spoken = strstr(text, "круглая скобка") || strstr(text, " в степени ");
    markup.has_table = has_markdown_table(text);
    markup.has_escapes = has_escapes(text);
    markup.has_stripped_array =
        strstr(text, "arrayl(") || strstr(text, ".arrayl") || strstr(text, " arrayl ");
    while (*markup.next) {
        if (unmark(&markup))
            continue;
        bool opens = *markup.next == '"' || (*markup.next == '\'' && !markup.depth);
        const char *quote = opens ? find_on_line(markup.next + 1, (char[]){*markup.next, 0}) : NULL;
        size_t length = quote ? (size_t)(quote + 1 - markup.next) : 1;
        text_add_bytes(&markup.plain, markup.next, length);
        markup.next += length;
    }
    while (close_group(&markup))
        continue;
    return text_string(&markup.plain);
}
