#include "api/describe.h"

#include "api/commands.h"
#include "working/json.h"

static void put(Output *output, const char *before, const char *string) {
    output_string(output, before);
    json_string(output, string);
}

// The catalogues give the titles of options and choices by their names: "option base" for one
// command's, or "option" for any. Without one, as in English, the name itself will do.
static void put_title(Output *output, const char *what, const char *command, const char *name) {
    Job *job = output->job;
    Text text = {.job = job};
    text_format(&text, "%s %s", what, command);
    const char *title = tr_name(job, text_string(&text), name);
    if (!title)
        title = tr_name(job, what, name);
    text_truncate(&text, 0);
    for (const char *next = name; *next; next++)
        text_add_bytes(&text, *next == '-' && next > name ? " " : next, 1);
    put(output, ",\"title\":", title ? title : text_string(&text));
    text_free(&text);
}

static void put_option(Output *output, const char *command, const Option *option) {
    static const char *const KINDS[] = {"flag", "text", "number", "choice",
                                        "file", "text", "output"};
    put(output, "\n{\"name\":", option->name);
    put_title(output, "option", command, option->name);
    put(output, ",\"kind\":", KINDS[option->kind]);
    put(output, ",\"help\":", option->help ? tr(output->job, option->help) : "");
    if (option->notation)
        put(output, ",\"notation\":", option->notation->name);
    if (option->kind == OPTION_NUMBER)
        output_format(output, ",\"least\":\"%lld\",\"most\":\"%lld\"", (long long)option->least,
                      (long long)option->most);
    output_string(output, option->repeats ? ",\"repeats\":true" : "");
    output_string(output, option->required ? ",\"required\":true" : "");
    for (size_t i = 0; option->choices && option->choices[i]; i++) {
        put(output, i ? ",{\"name\":" : ",\"choices\":[{\"name\":", option->choices[i]);
        put_title(output, "choice", command, option->choices[i]);
        output_string(output, option->choices[i + 1] ? "}" : "}]");
    }
    output_string(output, "}");
}

static void put_options(Output *output, const char *command, const Option *operands,
                        const Option *options) {
    const Option *lists[] = {operands, options};
    const char *comma = "";
    output_string(output, "[");
    for (size_t i = 0; i < COUNT_OF(lists); i++) {
        for (const Option *option = lists[i]; option && option->name; option++) {
            output_string(output, comma);
            comma = ",";
            put_option(output, command, option);
        }
    }
    output_string(output, "]");
}

static void put_form(Output *output, const char *topic, const Form *form) {
    put(output, "\n{\"name\":", form->name);
    put(output, ",\"title\":", tr(output->job, form->title));
    output_string(output, ",\"exams\":[");
    for (const char *exam = form->exams; exam && *exam; exam += strspn(exam, " ")) {
        size_t length = strcspn(exam, " ");
        output_format(output, "%s\"%.*s\"", exam == form->exams ? "" : ",", (int)length, exam);
        exam += length;
    }
    output_string(output, "],\"slots\":");
    put_options(output, topic, form->operand, form->slots);
    output_string(output, "}");
}

static void put_kinds(Output *output, const Topic *topic) {
    const char *comma = "";
    output_string(output, ",\"kinds\":[");
    for (const DrawKind *const *list = topic->kinds; list && *list; list++) {
        for (const DrawKind *kind = *list; kind->name; kind++) {
            output_string(output, comma);
            comma = ",";
            put(output, "\n{\"name\":", kind->name);
            put(output, ",\"title\":", tr(output->job, kind->title));
            if (kind->exam)
                put(output, ",\"exam\":", kind->exam);
            output_string(output, "}");
        }
    }
    output_string(output, "]");
}

static void put_command(Output *output, const Usage *usage) {
    put(output, "\n{\"name\":", usage->name);
    put_title(output, "command", "", usage->name);
    put(output, ",\"summary\":", tr(output->job, usage->summary));
    output_string(output, ",\"options\":");
    put_options(output, usage->name, usage->operands, usage->options);
    for (const Form *const *form = usage->forms; form && *form; form++) {
        output_string(output, form == usage->forms ? ",\"forms\":[" : ",");
        put_form(output, usage->name, *form);
    }
    if (usage->forms) {
        output_string(output, "]");
        put_kinds(output, topic_named(usage->name));
    }
    output_string(output, "}");
}

static bool run_describe(Job *job, const Request *request, Working *working) {
    if (request_has(request, "format") && strcmp(request_text(request, "format", ""), "json") != 0)
        return fail(job, STATUS_BAD_INPUT, tr(job, "%s cannot be “%s”"), "--format",
                    request_text(request, "format", ""));
    Output *output = &working->bare;
    Command command;
    output_string(output, "{\"version\":1,\"options\":");
    put_options(output, "", NULL, COMMON_OPTIONS);
    for (size_t i = 0; command_at(i, &command); i++) {
        output_string(output, i ? "," : ",\"commands\":[");
        put_command(output, &command.usage);
    }
    output_string(output, "]}\n");
    return !job_failed(job);
}

const Command DESCRIBE_COMMAND = {
    {"describe", TRANSLATABLE("list the commands, forms and kinds of task as JSON"), NULL, NULL,
     (const char *const[]){"describe --lang ru", NULL}},
    run_describe,
    "json",
};
