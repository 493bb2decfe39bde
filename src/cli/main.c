// The razbor command: words and files in, a request to the library, text and an exit code out.
#include <string.h>

#include "api/commands.h"
#include "cli/arguments.h"
#include "cli/extension.h"
#include "cli/files.h"
#include "cli/help.h"
#include "cli/judge_call.h"
#include "cli/package_folder.h"
#include "cli/stress/stress.h"
#include "cli/terminal.h"
#include "core/affixes.h"
#include "core/spelling.h"
#include "razbor.h"
#include "working/renderer.h"

static bool names_program(const char *option) {
    return word_in(option, "command generator reference checker");
}

// Two commands use files that are not among their streams.
static bool claim_other_files(Files *files, const char *command, const Request *request,
                              const char *result) {
    Job *job = files->job;
    if (strcmp(command, "stress") == 0)
        for (size_t i = 0; i < request->settings.count; i++)
            if (names_program(request->settings.items[i].name))
                claims_add_command(job, &files->claims, request->settings.items[i].value);
    if (strcmp(command, "package") == 0) {
        Claims ahead = {0};
        if (claims_add(job, &ahead, CLAIM_WRITE, result))
            claims_add_folder(job, &ahead, request_text(request, "folder", ""));
    }
    return !job_failed(job);
}

static Output *open_result(Files *files, const char *command, CommandArguments *arguments) {
    Request *request = &arguments->request;
    const char *path = arguments->output_file ? arguments->output_file : "-";
    if (!extension_check(files->job, path) || !claim_other_files(files, command, request, path))
        return NULL;
    const Renderer *renderer = renderer_for_file(path);
    if (renderer && !request_has(request, "format"))
        request_set(files->job, request, "format", renderer->name);
    if (strcmp(path, "-") == 0)
        terminal_describe(files->job, request);
    return job_failed(files->job) ? NULL : files_create(files, path);
}

// The library describes these commands, but cannot write a folder or start a program.
static void take_over(Command *command) {
    if (strcmp(command->usage.name, "package") == 0)
        command->run = package_into_folder;
    else if (strcmp(command->usage.name, "stress") == 0)
        command->run = stress_run;
}

static void run_command(Files *files, Output *screen, char *const *words, bool wants_help) {
    Job *job = files->job;
    Command command;
    CommandArguments arguments = {.wants_help = wants_help};
    if (!command_find(job, words[0], &command) ||
        !arguments_parse(job, &command.usage, words + 1, &arguments))
        return;
    if (arguments.wants_help) {
        help_command(screen, &command.usage);
        return;
    }
    take_over(&command);
    if (!files_attach(files, &command.usage, &arguments.request))
        return;
    Output *result = open_result(files, command.usage.name, &arguments);
    if (result)
        command_run(job, &command, &arguments.request, result);
}

static void dispatch(Files *files, Output *screen, char *const *words) {
    Job *job = files->job;
    if (!words[0]) {
        fail(job, STATUS_BAD_INPUT, tr(job, "no command is given"));
        advise(job, tr(job, "Try razbor base 173_8, or razbor --help for the list."));
    } else if (word_in(words[0], "--version -V")) {
        output_format(screen, "razbor %s\n", razbor_version());
    } else if (strcmp(words[0], "help") == 0 && words[1] && words[1][0] != '-') {
        run_command(files, screen, words + 1, true);
    } else if (word_in(words[0], "--help -h help")) {
        help_overview(screen);
    } else {
        run_command(files, screen, words, false);
    }
}

// Returns the exit code.
static int serve_user(Files *files, Terminal *terminal, char *const *words) {
    Job *job = files->job;
    Output *screen = files_screen(files);
    if (screen) {
        dispatch(files, screen, words);
        output_flush(screen);
    }
    files_finish(files);
    terminal_clear_progress(terminal);
    if (job_failed(job) && !files->pipe_closed)
        terminal_report(terminal, &job->failure);
    return (int)job->failure.status;
}

int command_line_main(char *const *words) {
    Job job = {.locale = arguments_locale(words)};
    // --lang may come first, and has now been read.
    if (words[0] && string_starts(words[0], "--lang"))
        words += strchr(words[0], '=') || !words[1] ? 1 : 2;
    Terminal terminal;
    terminal_attach(&terminal, &job);
    Files files = {.job = &job, .terminal = &terminal};
    Protocol protocol = judge_call_protocol(words);
    int code = protocol == PROTOCOL_COUNT ? serve_user(&files, &terminal, words)
                                          : judge_call_serve(&files, protocol, words);
    job_finish(&job);
    return code;
}
