#include "cli/files.h"

#include <errno.h>
#include <string.h>

#include "cli/extension.h"
#include "cli/folder.h"

typedef struct {
    Input input;
    Files *files;
    int file;
    bool prompts; // the user may not know that razbor is waiting for them
} InputFile;

struct OutputFile {
    Output output;
    Files *files;
    const char *name;
    FileDraft draft;
    OutputFile *next;
};

const char *system_error_text(const Job *job, int error) {
    switch (error) {
    case ENOENT: return tr(job, "there is no such file or folder");
    case EACCES: return tr(job, "permission denied");
    case EISDIR: return tr(job, "it is a folder");
    case ENOSPC: return tr(job, "the disk is full");
    default: return strerror(error);
    }
}

static bool is_standard(const char *path) {
    return strcmp(path, "-") == 0;
}

static ptrdiff_t read_file(void *context, void *buffer, size_t size) {
    InputFile *file = context;
    Job *job = file->files->job;
    if (file->files->terminal && file->file == STANDARD_INPUT)
        terminal_clear_progress(file->files->terminal);
    if (file->prompts && system_is_terminal(file->file)) {
        const char *prompt = tr(job, "Type the exercise, then Ctrl+D (on Windows, Ctrl+Z).\n");
        system_write(STANDARD_ERROR, prompt, strlen(prompt));
    }
    file->prompts = false;
    ptrdiff_t count = system_read(file->file, buffer, size);
    if (count < 0)
        fail(job, STATUS_SYSTEM, tr(job, "cannot read %s: %s"), file->input.name,
             system_error_text(job, errno));
    return count;
}

// Not on standard output, which may be a document.
static void show_prompt(void *context, const char *text, size_t length) {
    const InputFile *file = context;
    if (file->files->terminal)
        terminal_clear_progress(file->files->terminal);
    system_write(STANDARD_ERROR, text, length);
}

Input *files_open(Files *files, const char *path) {
    Job *job = files->job;
    bool standard = is_standard(path);
    if (standard && files->standard_input_taken) {
        fail(job, STATUS_BAD_INPUT, tr(job, "standard input can be read only once"));
        advise(job, tr(job, "Put one of the two inputs in a file."));
        return NULL;
    }
    files->standard_input_taken |= standard;
    InputFile *file = job_alloc(job, sizeof *file);
    if (!file)
        return NULL;
    *file = (InputFile){{standard ? "<stdin>" : path, read_file, file},
                        files,
                        standard ? STANDARD_INPUT : system_open(path)};
    if (standard && system_is_terminal(STANDARD_INPUT))
        file->input.prompt = show_prompt;
    if (file->file >= 0)
        return claims_add(job, &files->claims, CLAIM_READ, path) ? &file->input : NULL;
    fail(job, STATUS_BAD_INPUT, tr(job, "cannot read %s: %s"), path, system_error_text(job, errno));
    advise(job, tr(job, "Check the file's name, or give - to read standard input."));
    return NULL;
}

static bool cannot_write(OutputFile *file) {
    Job *job = file->files->job;
    file->files->pipe_closed |= errno == EPIPE;
    return fail(job, STATUS_SYSTEM, tr(job, "cannot write %s: %s"), file->name,
                system_error_text(job, errno));
}

static bool write_file(void *context, const char *bytes, size_t size) {
    OutputFile *file = context;
    if (file->files->terminal && file->draft.file == STANDARD_OUTPUT && size > 0)
        terminal_make_way(file->files->terminal, bytes[size - 1]);
    if (system_write(file->draft.file, bytes, size))
        return true;
    return cannot_write(file);
}

static Output *start_output(Files *files, const char *path) {
    OutputFile *file = job_alloc(files->job, sizeof *file);
    if (!file)
        return NULL;
    *file = (OutputFile){output_to(files->job, write_file, file), files, "<stdout>",
                         .draft = {STANDARD_OUTPUT}};
    if (is_standard(path))
        return &file->output;
    file->name = path;
    if (!system_start_draft(files->job, path, &file->draft)) {
        cannot_write(file);
        return NULL;
    }
    file->next = files->outputs;
    files->outputs = file;
    return &file->output;
}

Output *files_create(Files *files, const char *path) {
    if (!claims_add(files->job, &files->claims, CLAIM_WRITE, path))
        return NULL;
    return start_output(files, path);
}

Output *files_screen(Files *files) {
    return start_output(files, "-");
}

// A folder may hold more files than can be open at once, so each is open only while it is read.
static ptrdiff_t read_in_turn(void *context, void *buffer, size_t size) {
    InputFile *file = context;
    if (file->file < 0)
        file->file = system_open(file->input.name);
    ptrdiff_t count = read_file(file, buffer, size);
    if (count == 0) {
        system_close(file->file);
        file->input.read = NULL;
    }
    return count;
}

// Adds a setting for each file. False, with the job sound, if the setting names no folder.
static bool add_folder(Files *files, const Setting *setting, Request *request) {
    Job *job = files->job;
    Arena arena = {.job = job};
    Paths paths = {0};
    if (!folder_list(&arena, setting->value, &paths))
        return false;
    if (paths.count == 0)
        fail(job, STATUS_BAD_INPUT, tr(job, "the folder %s is empty"), setting->value);
    for (size_t i = 0; i < paths.count; i++) {
        InputFile *file = arena_alloc(&arena, sizeof *file);
        if (!file || !claims_add(job, &files->claims, CLAIM_READ, paths.items[i]))
            break;
        *file = (InputFile){{paths.items[i], read_in_turn, file}, files, -1};
        request_attach(job, request, setting->name, &file->input);
    }
    return true;
}

static bool open_input(Files *files, const Option *option, Setting *setting) {
    const char *path = setting->value;
    const char *equals = option->takes_alias ? strchr(path, '=') : NULL;
    setting->input = files_open(files, equals ? equals + 1 : path);
    if (setting->input && equals) {
        Text alias = {.job = files->job};
        text_add_bytes(&alias, path, (size_t)(equals - path));
        setting->input->name = text_string(&alias);
    }
    return !job_failed(files->job);
}

static bool default_to_standard_input(Files *files, const char *name, Request *request) {
    if (files->standard_input_taken || request_has(request, name))
        return true;
    Input *input = files_open(files, "-");
    if (!input)
        return false;
    ((InputFile *)input->context)->prompts = strcmp(name, EXERCISE) == 0;
    return request_attach(files->job, request, name, input);
}

static bool runs_program(const Usage *usage) {
    const Option *input =
        option_named(usage->forms ? usage->forms[0]->slots : usage->options, "input");
    return input && input->kind == OPTION_INPUT;
}

bool files_attach(Files *files, const Usage *usage, Request *request) {
    OptionLists lists = usage_options(usage, request);
    Request named = *request;
    *request = (Request){0};
    for (size_t i = 0; i < named.settings.count && !job_failed(files->job); i++) {
        Setting *setting = &named.settings.items[i];
        const Option *option = option_among(&lists, setting->name);
        if (option->takes_folder && add_folder(files, setting, request))
            continue;
        if (option->kind == OPTION_OUTPUT && extension_check(files->job, setting->value))
            setting->output = files_create(files, setting->value);
        else if (option->kind == OPTION_INPUT ||
                 (option->kind == OPTION_INLINE && is_standard(setting->value)))
            open_input(files, option, setting);
        (void)LIST_PUSH(files->job, &request->settings, *setting);
    }
    if (!job_failed(files->job) && usage_lacks_exercise(usage, request))
        default_to_standard_input(files, EXERCISE, request);
    if (!job_failed(files->job) && runs_program(usage))
        default_to_standard_input(files, "input", request);
    return !job_failed(files->job);
}

void files_finish(Files *files) {
    // A wrong answer or a failed program still has a whole report.
    Status status = files->job->failure.status;
    bool whole = status == STATUS_OK || status == STATUS_WRONG;
    for (OutputFile *file = files->outputs; file; file = file->next)
        whole &= output_flush(&file->output);
    for (OutputFile *file = files->outputs; file; file = file->next) {
        if (whole && !system_publish_draft(&file->draft)) {
            cannot_write(file);
            whole = false;
        }
        if (!whole)
            system_discard_draft(&file->draft);
    }
    files->outputs = NULL;
}
