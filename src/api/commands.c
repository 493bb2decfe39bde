#include "api/commands.h"

#include <string.h>

#include "api/describe.h"
#include "core/spelling.h"
#include "judge/check.h"
#include "judge/generate.h"
#include "judge/package.h"
#include "judge/stress.h"
#include "judge/validate.h"
#include "school/judge/judge.h"
#include "school/mark/grade.h"
#include "school/mark/hint.h"
#include "school/mark/mark.h"
#include "school/sheet/sheet.h"
#include "school/solve/solve.h"
#include "working/renderer.h"

static const Command *const COMMANDS[] = {
    &SOLVE_COMMAND, &SHEET_COMMAND,  &HINT_COMMAND,    &MARK_COMMAND,
    &GRADE_COMMAND, &JUDGE_COMMAND,  &CHECK_COMMAND,   &VALIDATE_COMMAND,
    &GEN_COMMAND,   &STRESS_COMMAND, &PACKAGE_COMMAND, &DESCRIBE_COMMAND,
    NULL,
};

const char EXIT_CODES_HELP[] = TRANSLATABLE(
    "0 done; 1 a wrong answer, no solution, or the traced program failed; 2 bad usage or input; 3 a limit was reached; 4 the system failed; 5 not supported; 6 the traced program waits for input (--wait).");

bool command_at(size_t index, Command *command) {
    for (const Topic *const *topic = TOPICS; *topic; topic++) {
        if (index-- == 0) {
            *command = (Command){.usage = (*topic)->usage};
            return true;
        }
    }
    for (const Command *const *other = COMMANDS; *other; other++) {
        if (index-- == 0) {
            *command = **other;
            return true;
        }
    }
    return false;
}

bool command_find(Job *job, const char *name, Command *command) {
    for (size_t i = 0; command_at(i, command); i++)
        if (strcmp(command->usage.name, name) == 0)
            return true;
    Spelling spelling = spelling_of(name, strlen(name));
    for (size_t i = 0; command_at(i, command); i++)
        spelling_consider(&spelling, command->usage.name);
    fail(job, STATUS_BAD_INPUT, tr(job, "unknown command “%s”"), name);
    if (spelling.best)
        return advise(job, tr(job, "Did you mean %s?"), spelling.best);
    return advise(job, tr(job, "razbor --help lists the commands."));
}

void command_choose_locale(Job *job, const Request *request) {
    const char *code = request_text(request, "lang", locale_code(job->locale));
    job->locale = strcmp(code, "ru") == 0 ? LOCALE_RUSSIAN : LOCALE_ENGLISH;
}

static const Renderer *choose_renderer(Job *job, const Command *command, const Request *request) {
    const char *format = request_text(request, "format", TEXT_RENDERER.name);
    bool is_own = command->own_format && strcmp(format, command->own_format) == 0;
    const Renderer *renderer = is_own ? &TEXT_RENDERER : renderer_named(format);
    if (renderer)
        return renderer;
    LIST(const char *) names = {0};
    for (const Renderer *const *known = RENDERERS; *known; known++)
        (void)LIST_PUSH(job, &names, (*known)->name);
    (void)LIST_PUSH(job, &names, command->own_format);
    if (LIST_PUSH(job, &names, NULL))
        refuse_choice(job, "--format", format, names.items);
    return NULL;
}

bool command_run(Job *job, const Command *command, const Request *request, Output *output) {
    const Usage *usage = &command->usage;
    if (!usage_check(job, usage, request))
        return false;
    const Renderer *renderer = choose_renderer(job, command, request);
    if (!renderer)
        return false;
    Layout layout = {
        .command = usage->name,
        .title = tr(job, "Worked solution"),
        .ascii = request_has(request, "ascii"),
        .colour = request_has(request, "colour"),
        .width = (size_t)request_number(request, "width", 0),
    };
    Working working;
    working_open(&working, renderer, layout, output);
    if (command->run)
        command->run(job, request, &working);
    else
        topic_run(job, topic_named(usage->name), request, &working);
    working_close(&working);
    for (size_t i = 0; i < request->settings.count; i++)
        if (request->settings.items[i].output)
            output_flush(request->settings.items[i].output);
    return !job_failed(job);
}
