// The public API: a thin coat over a Job and a Request.
#include "razbor.h"

#include <stdlib.h>

#include "api/commands.h"

typedef struct {
    razbor_write_fn write;
    void *context;
    Output output;
} Destination;

// A diagnostic in its public form, with the text that it points to.
typedef struct {
    razbor_diagnostic view;
    char message[DIAGNOSTIC_TEXT_SIZE];
} Report;

struct razbor_request {
    Job job;
    Arena arena;
    const char *command;
    Request request;
    Destination result;
    razbor_warning_fn warn;
    void *warn_context;
    razbor_progress_fn progress;
    void *progress_context;
    bool has_run;
    Report failure;
};

static void make_report(const Job *job, const Diagnostic *diagnostic, Report *report) {
    diagnostic_describe(job, diagnostic, report->message);
    report->view = (razbor_diagnostic){
        .size = sizeof report->view,
        .message = report->message,
        .cause = diagnostic->cause,
        .remedy = diagnostic->remedy,
        .file = diagnostic->file,
        .line = diagnostic->line,
        .column = diagnostic->column,
        .width = diagnostic->caret_width,
    };
}

static void forward_warning(void *context, const Diagnostic *warning) {
    const razbor_request *request = context;
    if (!request->warn)
        return;
    Report report;
    make_report(&request->job, warning, &report);
    request->warn(request->warn_context, &report.view);
}

static bool forward_progress(void *context, uint64_t done, uint64_t total) {
    const razbor_request *request = context;
    return !request->progress || request->progress(request->progress_context, done, total) == 0;
}

static bool forward_bytes(void *context, const char *bytes, size_t size) {
    const Destination *destination = context;
    return !destination->write || destination->write(destination->context, bytes, size) == 0;
}

// Whether it can still be changed.
static bool is_open(const razbor_request *request) {
    return request && !request->has_run;
}

static const char *keep(razbor_request *request, const char *string) {
    return string ? arena_text(&request->arena, string) : "";
}

razbor_request *razbor_request_new(const char *command) {
    razbor_request *request = calloc(1, sizeof *request);
    if (!request)
        return NULL;
    request->job.host = (Host){forward_warning, forward_progress, request};
    request->arena.job = &request->job;
    request->command = keep(request, command);
    request->result.output = output_to(&request->job, forward_bytes, &request->result);
    return request;
}

void razbor_request_free(razbor_request *request) {
    if (request)
        job_finish(&request->job);
    free(request);
}

void razbor_set(razbor_request *request, const char *option, const char *value) {
    if (is_open(request))
        request_set(&request->job, &request->request, keep(request, option), keep(request, value));
}

void razbor_set_input(razbor_request *request, const char *option, const char *file,
                      razbor_read_fn read, void *context) {
    Input *input = is_open(request) ? arena_alloc(&request->arena, sizeof *input) : NULL;
    if (!input)
        return;
    *input = (Input){.name = file ? keep(request, file) : NULL, .read = read, .context = context};
    request_attach(&request->job, &request->request, keep(request, option), input);
}

void razbor_set_output(razbor_request *request, const char *option, razbor_write_fn write,
                       void *context) {
    if (!is_open(request))
        return;
    Destination *destination =
        option ? arena_alloc(&request->arena, sizeof *destination) : &request->result;
    if (!destination)
        return;
    *destination =
        (Destination){write, context, output_to(&request->job, forward_bytes, destination)};
    Setting setting = {.name = keep(request, option), .value = "", .output = &destination->output};
    if (option)
        (void)LIST_PUSH(&request->job, &request->request.settings, setting);
}

void razbor_on_warning(razbor_request *request, razbor_warning_fn warn, void *context) {
    if (is_open(request)) {
        request->warn = warn;
        request->warn_context = context;
    }
}

void razbor_on_progress(razbor_request *request, razbor_progress_fn progress, void *context) {
    if (is_open(request)) {
        request->progress = progress;
        request->progress_context = context;
    }
}

razbor_status razbor_run(razbor_request *request) {
    if (!request)
        return RAZBOR_SYSTEM;
    Job *job = &request->job;
    if (!request->has_run) {
        request->has_run = true;
        command_choose_locale(job, &request->request);
        Command command;
        if (!job_failed(job) && command_find(job, request->command, &command))
            command_run(job, &command, &request->request, &request->result.output);
        make_report(job, &job->failure, &request->failure);
        job_finish(job);
    }
    return (razbor_status)job->failure.status;
}

const razbor_diagnostic *razbor_failure(const razbor_request *request) {
    static const razbor_diagnostic NO_MEMORY = {sizeof NO_MEMORY, "razbor: error: out of memory\n",
                                                "out of memory", "", ""};
    if (!request)
        return &NO_MEMORY;
    return request->has_run && job_failed(&request->job) ? &request->failure.view : NULL;
}
