// Writes what describes the command line from the commands' own descriptors, so that it cannot go
// stale: `manual man|man-ru|bash|zsh|markdown FILE`.
#include <ctype.h>
#include <stdio.h>
#include <string.h>

#include "api/commands.h"
#include "razbor.h"

static FILE *file;
static Job job;

// Puts a backslash before each of the `special` characters.
static void put(const char *text, const char *special) {
    for (; *text; text++)
        fprintf(file, strchr(special, *text) ? "\\%c" : "%c", *text);
}

static void put_choices(const Option *option, const char *first, const char *between) {
    for (size_t i = 0; option->choices && option->choices[i]; i++)
        fprintf(file, "%s%s", i ? between : first, option->choices[i]);
}

static void put_synopsis(const Usage *usage) {
    fprintf(file, "razbor %s", usage->name);
    for (const Option *operand = usage->operands; operand && operand->name; operand++) {
        if (operand->follows_dashes)
            fprintf(file, " -- %s...", operand->value_name);
        else
            fprintf(file, operand->required ? " %s" : " [%s]", operand->value_name);
    }
}

static void man_options(const Option *option, bool are_operands) {
    for (; option && option->name; option++) {
        fputs(".TP\n", file);
        if (!are_operands) {
            fputs("\\fB\\-\\-", file);
            put(option->name, "-");
            fputs(" ", file);
        }
        fprintf(file, "\\fI%s\\fR\n", option->value_name ? option->value_name : "");
        fputs("\\&", file); // or a line that starts with a quote would be a request
        put(option->help ? tr(&job, option->help) : "", "-\\");
        put_choices(option, ": ", ", ");
        fputs("\n", file);
    }
}

static void write_man(void) {
    Command command;
    fprintf(
        file,
        ".TH RAZBOR 1 \"\" \"razbor %s\"\n.SH %s\nrazbor \\- %s\n.SH %s\n.B razbor\n.I COMMAND\n[ARGUMENT...] [OPTION...]\n",
        razbor_version(), job.locale == LOCALE_RUSSIAN ? "ИМЯ" : "NAME",
        tr(&job, "razbor solves school informatics exercises and shows the working."),
        job.locale == LOCALE_RUSSIAN ? "ОБЗОР" : "SYNOPSIS");
    fprintf(file, ".SH \"%s\"\n", tr(&job, "Options of every command:"));
    man_options(COMMON_OPTIONS, false);
    fprintf(file, ".TP\n\\fB\\-o \\fIFILE\\fR\n%s\n.SH \"%s\"\n",
            tr(&job, "write to FILE, whole or not at all; its extension gives the format"),
            tr(&job, "Commands:"));
    for (size_t i = 0; command_at(i, &command); i++) {
        fputs(".SS ", file);
        put_synopsis(&command.usage);
        fprintf(file, "\n%s\n", tr(&job, command.usage.summary));
        man_options(command.usage.operands, true);
        man_options(command.usage.options, false);
        for (const Form *const *form = command.usage.forms; form && *form; form++) {
            if (command.usage.forms[1]) {
                fputs(".PP\n\\fB\\-\\-form ", file);
                put((*form)->name, "-");
                fprintf(file, "\\fR: %s\n", tr(&job, (*form)->title));
            }
            man_options((*form)->slots, false);
        }
        fputs(".PP\n.EX\n", file);
        for (const char *const *example = command.usage.examples; *example; example++) {
            fputs("razbor ", file);
            put(*example, "-\\");
            fputs("\n", file);
        }
        fputs(".EE\n", file);
    }
    fprintf(file, ".SH \"%s\"\n%s\n", tr(&job, "Exit codes:"), tr(&job, EXIT_CODES_HELP));
}

static void markdown_options(const Option *option, bool are_operands) {
    for (; option && option->name; option++) {
        const char *value = option->value_name ? option->value_name : "";
        if (are_operands)
            fprintf(file, "| `%s` | ", value);
        else
            fprintf(file, "| `--%s%s%s` | ", option->name, *value ? " " : "", value);
        put(option->help ? option->help : "", "|*_<");
        put_choices(option, ": ", ", ");
        fprintf(file, "%s |\n", option->repeats && !are_operands ? " (repeats)" : "");
    }
}

static const char TABLE[] = "| argument | meaning |\n|---|---|\n";

// Writes a title as a sentence, and opens the table under it.
static void markdown_lead(const char *title) {
    bool is_question = title[strlen(title) - 1] == '?';
    fprintf(file, "\n\n%c%s%s\n\n%s", toupper((unsigned char)title[0]), title + 1,
            is_question ? "" : ".", TABLE);
}

static void write_markdown(void) {
    Command command;
    fprintf(
        file,
        "# Commands and options\n\n`./dev format` writes this page from the descriptions that `--help` shows.\n"
        "A file may be `-`, and a topic without its argument reads standard input.\n\nExit codes: %s\n\n## Every command\n\n%s",
        EXIT_CODES_HELP, TABLE);
    markdown_options(COMMON_OPTIONS, false);
    fputs("| `-o FILE` | write to FILE, whole or not at all; its extension gives the format |\n",
          file);
    for (size_t i = 0; command_at(i, &command); i++) {
        fputs("\n## `", file);
        put_synopsis(&command.usage);
        fputs("`", file);
        markdown_lead(command.usage.summary);
        markdown_options(command.usage.operands, true);
        markdown_options(command.usage.options, false);
        for (const Form *const *form = command.usage.forms; form && *form; form++) {
            if (command.usage.forms[1]) {
                fprintf(file, "\n### `--form %s`", (*form)->name);
                markdown_lead((*form)->title);
            }
            markdown_options((*form)->slots, false);
        }
    }
}

// A command's options and the slots of its forms, each name once.
static const Option *all_options(const Usage *usage) {
    enum { MOST_OPTIONS = 512 };
    static Option all[MOST_OPTIONS + 1];
    OptionLists lists = usage_options(usage, &(Request){0});
    size_t count = 0;
    all[0] = (Option){0};
    for (size_t i = 1; i + 1 < lists.count; i++) {
        for (const Option *option = lists.items[i]; option && option->name; option++) {
            if (count == MOST_OPTIONS || option_named(all, option->name))
                continue;
            all[count++] = *option;
            all[count] = (Option){0};
        }
    }
    return all;
}

static void bash_choices(const char *command, const Option *option) {
    for (; option && option->name; option++) {
        if (!option->choices)
            continue;
        fprintf(file, "    %s/--%s) words='", command, option->name);
        put_choices(option, "", " ");
        fputs("' ;;\n", file);
    }
}

static void put_names(const Option *option) {
    for (; option && option->name; option++)
        fprintf(file, " --%s", option->name);
}

static void put_topics(void) {
    for (const Topic *const *topic = TOPICS; *topic; topic++)
        fprintf(file, "%s%s", topic == TOPICS ? "" : " ", (*topic)->usage.name);
}

static void write_bash(void) {
    Command command;
    fputs("_razbor() {\n    local typed=$2 words=\n    case ${COMP_WORDS[1]}/$3 in\n", file);
    bash_choices("*", COMMON_OPTIONS);
    for (size_t i = 0; command_at(i, &command); i++) {
        bash_choices(command.usage.name, all_options(&command.usage));
        if (!option_named(command.usage.operands, TOPIC))
            continue;
        fprintf(file, "    %s/%s) words='", command.usage.name, command.usage.name);
        put_topics();
        fputs("' ;;\n", file);
    }
    fputs(
        "    esac\n    case $COMP_CWORD/${COMP_WORDS[1]}/$typed in\n    1/*) words='--help --version",
        file);
    for (size_t i = 0; command_at(i, &command); i++)
        fprintf(file, " %s", command.usage.name);
    for (size_t i = 0; command_at(i, &command); i++) {
        fprintf(file, "' ;;\n    */%s/-*) words='--help", command.usage.name);
        put_names(all_options(&command.usage));
        put_names(COMMON_OPTIONS);
    }
    fputs(
        "' ;;\n    esac\n    mapfile -t COMPREPLY < <(compgen -W \"$words\" -- \"$typed\")\n}\ncomplete -o default -F _razbor razbor\n",
        file);
}

static void zsh_options(const Option *option) {
    for (; option && option->name; option++) {
        fprintf(file, " \\\n        \"%s--%s%s[", option->repeats ? "*" : "", option->name,
                option->kind == OPTION_FLAG ? "" : "=");
        put(option->help ? option->help : "", "[]\"$`");
        fputs(option->kind == OPTION_FLAG ? "]" : "]:value:", file);
        put_choices(option, "(", " ");
        if (option->choices)
            fputs(")", file);
        else if (option->kind == OPTION_INPUT || option->kind == OPTION_OUTPUT)
            fputs("_files", file);
        fputs("\"", file);
    }
}

static void write_zsh(void) {
    Command command;
    fputs("#compdef razbor\nif ((CURRENT == 2)); then\n    local -a commands=(", file);
    for (size_t i = 0; command_at(i, &command); i++)
        fprintf(file, "\n        \"%s:%s\"", command.usage.name, command.usage.summary);
    fputs(
        ")\n    _describe command commands\n    return\nfi\nshift words\n((CURRENT--))\ncase $words[1] in\n",
        file);
    for (size_t i = 0; command_at(i, &command); i++) {
        fprintf(file, "%s)\n    _arguments '-o[write to a file]:file:_files' '*:file:_files'",
                command.usage.name);
        if (option_named(command.usage.operands, TOPIC)) {
            fputs(" '1:topic:(", file);
            put_topics();
            fputs(")'", file);
        }
        zsh_options(all_options(&command.usage));
        zsh_options(COMMON_OPTIONS);
        fputs(" ;;\n", file);
    }
    fputs("esac\n", file);
}

int main(int count, char **words) {
    static const struct {
        const char *name;
        void (*write)(void);
    } WRITERS[] = {{"man", write_man},
                   {"man-ru", write_man},
                   {"bash", write_bash},
                   {"zsh", write_zsh},
                   {"markdown", write_markdown}};
    for (size_t i = 0; i < COUNT_OF(WRITERS) && count == 3; i++) {
        if (strcmp(words[1], WRITERS[i].name) != 0)
            continue;
        file = fopen(words[2], "w");
        if (!file) {
            perror(words[2]);
            return 1;
        }
        job.locale = strstr(words[1], "-ru") ? LOCALE_RUSSIAN : LOCALE_ENGLISH;
        WRITERS[i].write();
        return fclose(file) != 0;
    }
    fputs("usage: manual man|man-ru|bash|zsh|markdown FILE\n", stderr);
    return 2;
}
