#include "topics/trace/kinds/pseudocode.h"

#include <stdlib.h>
#include <string.h>

#include "core/affixes.h"
#include "core/text.h"

// A dialect with no form of its own takes the one before it.
typedef enum { PYTHON, KUMIR, PASCAL, TURBO, CPP, PLAIN_C, DIALECTS } Dialect;

// $1 is the first argument, and $+1 is that plus one.
static const struct {
    const char *name;
    const char *forms[DIALECTS];
} MACROS[] = {
    {"program",
     {"$2$1$3", "алг\nнач\n$1$3кон\n$2", "$1$2begin\n$3end.\n", NULL,
      "#include <iostream>\nusing namespace std;\n$2int main() {\n$1$3}\n",
      "#include <stdio.h>\n$2int main(void) {\n$1$3}\n"}},
    {"ints", {"", "цел $1", "var $1: integer;", NULL, "int $1;"}},
    {"array",
     {"$1 = [$3]", "целтаб $1[0:$2] = {$3}", "var $1: array[0..$2] of integer = ($3);",
      "const $1: array[0..$2] of integer = ($3);", "int $1[$+2] = {$3};"}},
    {"string",
     {"$1 = '$2'", "лит $1 = \"$2\"", "var $1: string = '$2';", "const $1: string = '$2';",
      "string $1 = \"$2\";", "char $1[] = \"$2\";"}},
    {"function",
     {"def $1($2):", "алг цел $1(цел $2)\nнач", "function $1($2: integer): integer;\nbegin", NULL,
      "int $1(int $2) {"}},
    {"result", {"return $2", "знач := $2", "$1 := $2;", NULL, "return $2;"}},
    {"set", {"$1 = $2", "$1 := $2", "$1 := $2;", NULL, "$1 = $2;"}},
    {"read",
     {"$1 = int(input())", "ввод $1", "readln($1);", NULL, "cin >> $1;", "scanf(\"%d\", &$1);"}},
    {"print",
     {"print($1)", "вывод $1", "writeln($1);", NULL, "cout << $1 << endl;",
      "printf(\"%d\\n\", $1);"}},
    {"say",
     {"print('$1')", "вывод \"$1\"", "writeln('$1');", NULL, "cout << \"$1\" << endl;",
      "puts(\"$1\");"}},
    {"if", {"if $1:", "если $1 то", "if $1 then", NULL, "if ($1)"}},
    {"else", {"else:", "иначе", "else"}},
    {"while", {"while $1:", "нц пока $1", "while $1 do", NULL, "while ($1)"}},
    {"for",
     {"for $1 in range($2, $+3):", "нц для $1 от $2 до $3", "for $1 := $2 to $3 do", NULL,
      "for ($1 = $2; $1 <= $3; $1++)"}},
    // Over the places of a string whose last index, counted from 0, is $2.
    {"places",
     {"for $1 in range($+2):", "нц для $1 от 1 до $+2", "for $1 := 1 to $+2 do", NULL,
      "for ($1 = 0; $1 < $+2; $1++)"}},
    {"mod", {"$1 % $2", "mod($1, $2)", "$1 mod $2", NULL, "$1 % $2"}},
    {"div", {"$1 // $2", "div($1, $2)", "$1 div $2", NULL, "$1 / $2"}},
    {"equal", {"$1 == $2", "$1 = $2", NULL, NULL, "$1 == $2"}},
    {"and", {"$1 and $2", "$1 и $2", "($1) and ($2)", NULL, "$1 && $2"}},
    {"or", {"$1 or $2", "$1 или $2", "($1) or ($2)", NULL, "$1 || $2"}},
};

typedef struct {
    Arena *arena;
    Dialect dialect;
    const char *next; // line
    Text text;
} Writer;

static const char *form_of(const Writer *writer, const char *name, size_t length) {
    for (size_t i = 0; i < COUNT_OF(MACROS); i++) {
        if (strlen(MACROS[i].name) != length || strncmp(MACROS[i].name, name, length) != 0)
            continue;
        Dialect dialect = writer->dialect;
        while (!MACROS[i].forms[dialect])
            dialect--;
        return MACROS[i].forms[dialect];
    }
    return NULL;
}

static const char *fill(Arena *arena, const char *form, const char *const arguments[3]) {
    Text text = {.job = arena->job};
    for (const char *sign = strchr(form, '$'); sign; sign = strchr(form, '$')) {
        text_add_bytes(&text, form, (size_t)(sign - form));
        if (sign[1] == '+') {
            text_add_integer(&text, strtoll(arguments[sign[2] - '1'], NULL, 10) + 1);
            form = sign + strlen("$+1");
        } else {
            text_add(&text, arguments[sign[1] - '1']);
            form = sign + strlen("$1");
        }
    }
    text_add(&text, form);
    return arena_keep(arena, &text);
}

// Expands up to the end of the line or of the argument.
static const char *expand(Writer *writer) {
    const char *text = "";
    for (int depth = 0; *writer->next && !strchr(depth ? "\n" : "\n;)", *writer->next);) {
        size_t length = strspn(writer->next, "abcdefghijklmnopqrstuvwxyz");
        const char *start = writer->next, *form = form_of(writer, start, length);
        const char *arguments[] = {"", "", ""};
        writer->next += length ? length : 1;
        depth += (*start == '(') - (*start == ')');
        if (form && *writer->next == '(') {
            for (size_t i = 0; i < COUNT_OF(arguments) && *writer->next != ')'; i++) {
                writer->next += i ? strlen("; ") : 1;
                arguments[i] = expand(writer);
            }
            writer->next++;
        }
        text =
            form ? arena_format(writer->arena, "%s%s", text, fill(writer->arena, form, arguments))
                 : arena_format(writer->arena, "%s%.*s", text, (int)(writer->next - start), start);
    }
    return text;
}

static size_t depth_of(const char *line) {
    return strspn(line, " ") / 2;
}

static const char *line_after(const char *line) {
    return line + strcspn(line, "\n") + (strchr(line, '\n') != NULL);
}

static void add_line(Writer *writer, size_t depth, const char *line, const char *ending) {
    if (!*line)
        return;
    text_repeat(&writer->text, writer->dialect == PYTHON || writer->dialect >= CPP ? "    " : "  ",
                depth);
    text_format(&writer->text, "%s%s\n", line, ending);
}

static void write_lines(Writer *writer, size_t margin, size_t depth);

static const char *kumir_closer(const char *name, bool has_else) {
    if (string_starts(name, "function"))
        return "кон";
    if (!string_starts(name, "if") && !string_starts(name, "else"))
        return "кц";
    return has_else ? "" : "все";
}

// `name` is the start of the heading's pseudocode.
static void write_block(Writer *writer, const char *name, const char *heading, size_t margin,
                        size_t depth) {
    static const char *const OPENERS[DIALECTS] = {"", "", " begin", " begin", " {", " {"};
    static const char *const CLOSERS[DIALECTS] = {"", "", "end;", "end;", "}", "}"};
    bool is_function = string_starts(name, "function");
    bool is_single = !is_function && depth_of(line_after(writer->next)) <= depth;
    add_line(writer, margin + depth, heading,
             is_single || is_function ? "" : OPENERS[writer->dialect]);
    write_lines(writer, margin, depth + 1);
    bool has_else =
        depth_of(writer->next) == depth && string_starts(writer->next + 2 * depth, "else");
    if (writer->dialect == KUMIR)
        add_line(writer, margin + depth, kumir_closer(name, has_else), "");
    else if (!is_single)
        add_line(writer, margin + depth, CLOSERS[writer->dialect], "");
    if (has_else && (writer->dialect == PASCAL || writer->dialect == TURBO) &&
        writer->text.length > 2) {
        text_truncate(&writer->text, writer->text.length - strlen(";\n"));
        text_add(&writer->text, "\n");
    }
}

static void write_lines(Writer *writer, size_t margin, size_t depth) {
    while (*writer->next && depth_of(writer->next) == depth) {
        writer->next += 2 * depth;
        const char *name = writer->next;
        const char *line = expand(writer);
        writer->next = line_after(writer->next);
        if (depth_of(writer->next) > depth)
            write_block(writer, name, line, margin, depth);
        else
            add_line(writer, margin + depth, line, "");
    }
}

static const char *write_part(Writer *writer, const char *pseudocode, size_t margin) {
    writer->next = pseudocode ? pseudocode : "";
    text_truncate(&writer->text, 0);
    write_lines(writer, margin, 0);
    return arena_string(writer->arena, text_string(&writer->text), writer->text.length);
}

const char *pseudocode_write(Arena *arena, const Pseudocode *program, const char *syntax) {
    static const char *const NAMES[DIALECTS] = {"python", "kumir", "pascalabc",
                                                "turbo",  "cpp",   "c"};
    // fpc takes Turbo Pascal's programs.
    Writer writer = {arena, TURBO, .text = {.job = arena->job}};
    for (Dialect dialect = 0; dialect < DIALECTS; dialect++)
        if (strcmp(NAMES[dialect], syntax) == 0)
            writer.dialect = dialect;
    const char *parts[3];
    parts[0] = write_part(&writer, program->declarations,
                          writer.dialect == KUMIR || writer.dialect >= CPP);
    parts[1] = write_part(&writer, program->functions, 0);
    parts[2] = write_part(&writer, program->body, writer.dialect != PYTHON);
    text_free(&writer.text);
    return fill(arena, form_of(&writer, "program", strlen("program")), parts);
}
