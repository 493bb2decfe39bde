#include "cli/arguments.h"

#include <stdlib.h>
#include <string.h>

#include "cli/system.h"
#include "core/affixes.h"

typedef struct {
    Job *job;
    const Usage *usage;
    CommandArguments *arguments;
    char *const *words;
    const Option *operand; // the next one to fill
    Text inline_text;      // the words of an exercise typed without quotes
} Parser;

// A leading minus may belong to an exercise: -73, -.5, -A5_16, -(1+2).
static bool is_option(const char *word) {
    if (word[0] != '-' || !word[1])
        return false;
    return word[1] == '-' || word[1] == 'o' || (word[1] >= 'a' && word[1] <= 'z' && !word[2]);
}

static const char *take_value(Parser *parser, const char *flag) {
    if (*parser->words)
        return *parser->words++;
    fail(parser->job, STATUS_BAD_INPUT, tr(parser->job, "%s needs a value"), flag);
    advise(parser->job, tr(parser->job, "razbor %s --help has examples."), parser->usage->name);
    return NULL;
}

static bool parse_long_option(Parser *parser, const char *word) {
    Job *job = parser->job;
    Request *request = &parser->arguments->request;
    size_t length = strcspn(word + 2, "=");
    char *name = job_alloc(job, length + 1);
    if (!name)
        return false;
    memcpy(name, word + 2, length);

    OptionLists lists = usage_options(parser->usage, request);
    lists.items[0] = NULL; // an operand is not given by its name
    const Option *option = option_among(&lists, name);
    if (!option && parser->arguments->ignores_extras)
        return true;
    if (!option)
        return refuse_option(job, name, &lists);
    const char *value = "";
    if (word[2 + length] == '=')
        value = word + 2 + length + 1;
    else if (option->kind != OPTION_FLAG)
        value = take_value(parser, word);
    if (!value)
        return false;
    return request_set(job, request, option->name, value);
}

static bool parse_option(Parser *parser, const char *word) {
    if (strcmp(word, "--help") == 0 || strcmp(word, "-h") == 0) {
        parser->arguments->wants_help = true;
        return true;
    }
    if (word[1] == '-')
        return parse_long_option(parser, word);
    if (parser->arguments->ignores_extras)
        return true;
    if (word[1] == 'o') {
        parser->arguments->output_file = word[2] ? word + 2 : take_value(parser, word);
        return parser->arguments->output_file != NULL;
    }
    fail(parser->job, STATUS_BAD_INPUT, tr(parser->job, "unknown option %s"), word);
    return advise(parser->job, tr(parser->job, "--help lists the options."));
}

static bool parse_operand(Parser *parser, const char *word) {
    const Option *operand = parser->operand;
    if (!operand || !operand->name) {
        fail(parser->job, STATUS_BAD_INPUT, tr(parser->job, "one argument too many: “%s”"), word);
        return advise(parser->job, tr(parser->job, "razbor %s --help has examples."),
                      parser->usage->name);
    }
    if (operand->kind == OPTION_INLINE && !operand[1].name) {
        text_format(&parser->inline_text, parser->inline_text.bytes ? " %s" : "%s", word);
        return text_extend(&parser->inline_text, 0) != NULL;
    }
    if (!operand->repeats)
        parser->operand++;
    return request_set(parser->job, &parser->arguments->request, operand->name, word);
}

static void pass_dashes(Parser *parser) {
    for (const Option *operand = parser->operand; operand && operand->name; operand++)
        if (operand->follows_dashes)
            parser->operand = operand;
}

bool arguments_parse(Job *job, const Usage *usage, char *const *words,
                     CommandArguments *arguments) {
    Parser parser = {job, usage, arguments, words, usage->operands, {.job = job}};
    for (bool takes_options = true; *parser.words && !arguments->wants_help;) {
        const char *word = *parser.words++;
        if (takes_options && strcmp(word, "--") == 0) {
            takes_options = false;
            pass_dashes(&parser);
        } else if (takes_options && is_option(word)) {
            if (!parse_option(&parser, word))
                return false;
        } else if (!parse_operand(&parser, word)) {
            return false;
        }
    }
    if (!parser.inline_text.bytes)
        return true;
    return request_set(job, &arguments->request, parser.operand->name, parser.inline_text.bytes);
}

// A locale's name such as "ru_RU.UTF-8", or "".
static const char *usual_language(void) {
    static const char *const VARIABLES[] = {"LC_ALL", "LC_MESSAGES", "LANG"};
    for (size_t i = 0; i < COUNT_OF(VARIABLES); i++) {
        const char *value = getenv(VARIABLES[i]);
        if (value && *value)
            return value;
    }
    return system_language();
}

const char *arguments_peek(char *const *words, const char *flag, const char *otherwise) {
    const char *value = otherwise;
    size_t length = strlen(flag);
    for (; *words && strcmp(*words, "--") != 0; words++) {
        if (strcmp(*words, flag) == 0 && words[1])
            value = words[1];
        else if (strncmp(*words, flag, length) == 0 && (*words)[length] == '=')
            value = *words + length + 1;
    }
    return value;
}

Locale arguments_locale(char *const *words) {
    const char *name = arguments_peek(words, "--lang", usual_language());
    bool is_russian = string_starts(name, "ru") && strchr("_.-@", name[2]);
    return is_russian ? LOCALE_RUSSIAN : LOCALE_ENGLISH;
}
