// The program's streams are files without names, so no pipe can fill and nothing is left on disk.
#include "cli/stress/process.h"

#include <errno.h>
#include <fcntl.h>
#include <signal.h>
#include <stdlib.h>
#include <sys/wait.h>
#include <unistd.h>

#include "cli/files.h"
#include "cli/stress/keeper_posix.h"

enum { KEPT_ERRORS = 2000 };

static bool cannot_run(Job *job, Status status, const Launch *launch, int error) {
    return fail(job, status, tr(job, "cannot run %s: %s"), launch->words[0],
                system_error_text(job, error));
}

// Numbered past the streams, so that putting them in their places overwrites none. -1 on failure.
static int nameless_file(const Text *content) {
    const char *folder = getenv("TMPDIR");
    char path[4096];
    snprintf(path, sizeof path, "%s/razbor-XXXXXX", folder && *folder ? folder : "/tmp");
    int made = mkstemp(path);
    if (made < 0)
        return -1;
    unlink(path);
    bool filled = !content || (system_write(made, text_string(content), content->length) &&
                               lseek(made, 0, SEEK_SET) == 0);
    int file = filled ? fcntl(made, F_DUPFD_CLOEXEC, MOST_STREAMS) : -1;
    close(made);
    return file;
}

static bool open_streams(const Launch *launch, Charge *charge) {
    const Text *contents[MOST_STREAMS] = {launch->input};
    int count = STANDARD_ERROR + 1;
    for (size_t i = 0; i < PROCESS_MOST_FILES && launch->files[i]; i++)
        contents[count++] = launch->files[i];
    for (; charge->stream_count < count; charge->stream_count++) {
        charge->streams[charge->stream_count] = nameless_file(contents[charge->stream_count]);
        if (charge->streams[charge->stream_count] < 0)
            return false;
    }
    return true;
}

static const char **complete_words(Job *job, const Launch *launch) {
    static const char *const FILE_NAMES[PROCESS_MOST_FILES] = {"/dev/fd/3", "/dev/fd/4",
                                                               "/dev/fd/5"};
    size_t count = 0;
    while (launch->words[count])
        count++;
    const char **words = job_alloc_array(job, count + PROCESS_MOST_FILES + 1, sizeof *words);
    if (!words)
        return NULL;
    memcpy(words, launch->words, count * sizeof *words);
    for (size_t i = 0; i < PROCESS_MOST_FILES && launch->files[i]; i++)
        words[count + i] = FILE_NAMES[i];
    return words;
}

static bool run_under_keeper(const Charge *charge, KeeperReport *report) {
    int channel[2];
    if (pipe(channel) != 0)
        return false;
    fcntl(channel[1], F_SETFD, FD_CLOEXEC);
    signal(SIGCHLD, SIG_DFL); // if it were ignored, there would be nothing to wait for
    pid_t razbor = getpid(), keeper = fork();
    if (keeper == 0) {
        close(channel[0]);
        *report = keeper_run(charge, razbor);
        _exit(!system_write(channel[1], (const char *)report, sizeof *report));
    }
    int error = keeper < 0 ? errno : ECHILD;
    close(channel[1]);
    bool reported = system_read(channel[0], report, sizeof *report) == sizeof *report;
    close(channel[0]);
    if (keeper > 0)
        waitpid(keeper, NULL, 0);
    errno = error;
    return reported;
}

static bool read_end(int file, int64_t most, Text *text) {
    off_t size = lseek(file, 0, SEEK_END), start = size > most ? size - (off_t)most : 0;
    char *room = size < 0 ? NULL : text_extend(text, (size_t)(size - start));
    return room && pread(file, room, (size_t)(size - start), start) == size - start;
}

static bool run_charge(Job *job, const Launch *launch, Charge *charge, ProcessOutcome *outcome) {
    KeeperReport report;
    if (!open_streams(launch, charge))
        return fail(job, STATUS_SYSTEM, tr(job, "cannot make a temporary file: %s"),
                    system_error_text(job, errno));
    if (!run_under_keeper(charge, &report))
        return cannot_run(job, STATUS_SYSTEM, launch, errno);
    if (report.ending == ENDING_UNSTARTED) {
        cannot_run(job, STATUS_BAD_INPUT, launch, report.code);
        return advise(job, tr(job, "There is no shell here. Give a program and its arguments, such "
                                   "as ./solution or python3 solution.py."));
    }
    *outcome = (ProcessOutcome){report.ending, report.code, report.milliseconds, {job}, {job}};
    int64_t kept_output = report.ending == ENDING_EXIT ? launch->limits.output : 0;
    if (!read_end(charge->streams[STANDARD_OUTPUT], kept_output, &outcome->output) ||
        !read_end(charge->streams[STANDARD_ERROR], KEPT_ERRORS, &outcome->errors))
        return cannot_run(job, STATUS_SYSTEM, launch, errno);
    return true;
}

bool process_run(Job *job, const Launch *launch, ProcessOutcome *outcome) {
    const char **words = complete_words(job, launch);
    if (!words)
        return false;
    Charge charge = {(char *const *)words, launch->limits};
    bool ran = run_charge(job, launch, &charge, outcome);
    for (int i = 0; i < charge.stream_count; i++)
        close(charge.streams[i]);
    job_free(job, words);
    return ran;
}

const char *process_signal_name(int signal) {
    switch (signal) {
    case SIGABRT: return "SIGABRT";
    case SIGBUS: return "SIGBUS";
    case SIGFPE: return "SIGFPE";
    case SIGILL: return "SIGILL";
    case SIGKILL: return "SIGKILL";
    case SIGSEGV: return "SIGSEGV";
    case SIGTRAP: return "SIGTRAP";
    default: return NULL;
    }
}
