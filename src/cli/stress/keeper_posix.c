// Memory is measured rather than capped. A cap on addresses would stop Java and the sanitizers
// from starting, and would make running out of memory look like any other crash.
//
// Linux lists a process's children under /proc. Elsewhere the lists read as empty: memory is then
// known only once the program has ended, and only its process group is ended with it.
#include "cli/stress/keeper_posix.h"

#include <errno.h>
#include <fcntl.h>
#include <signal.h>
#include <stdlib.h>
#include <sys/resource.h>
#include <sys/select.h>
#include <sys/stat.h>
#include <sys/wait.h>
#include <time.h>
#include <unistd.h>
#ifdef __linux__
#include <sys/prctl.h>
#endif

#include "cli/system.h"

enum { TICK_NANOSECONDS = 5000000, DEEPEST_MEASURED = 16, PROC_TEXT_SIZE = 4096 };

#ifdef __APPLE__
enum { PEAK_UNIT = 1 };
#else
enum { PEAK_UNIT = 1024 };
#endif

static int64_t clock_milliseconds(void) {
    struct timespec now;
    clock_gettime(CLOCK_MONOTONIC, &now);
    return (int64_t)now.tv_sec * 1000 + now.tv_nsec / 1000000;
}

// Whole numbers, each followed by a space.
typedef struct {
    char text[PROC_TEXT_SIZE];
    char *next;
} Numbers;

static void read_numbers(Numbers *numbers, pid_t process, const char *name) {
    char path[96];
    snprintf(path, sizeof path, "/proc/%d/task/%d/%s", (int)process, (int)process, name);
    int file = open(path, O_RDONLY);
    ptrdiff_t length = file < 0 ? 0 : system_read(file, numbers->text, PROC_TEXT_SIZE - 1);
    if (file >= 0)
        close(file);
    while (length > 0 && numbers->text[length - 1] != ' ') // a number cut short is another's id
        length--;
    numbers->text[length > 0 ? length : 0] = '\0';
    numbers->next = numbers->text;
}

// 0 after the last.
static int64_t next_number(Numbers *numbers) {
    return strtoll(numbers->next, &numbers->next, 10);
}

static pid_t next_process(Numbers *numbers) {
    return (pid_t)next_number(numbers);
}

static int64_t pages_of_descendants(pid_t process, int depth) {
    Numbers children, sizes;
    read_numbers(&children, process, "children");
    int64_t pages = 0;
    if (depth == 0)
        return 0;
    for (pid_t child = next_process(&children); child > 0; child = next_process(&children)) {
        read_numbers(&sizes, child, "statm");
        next_number(&sizes); // all of its pages come first, then the resident ones
        pages += next_number(&sizes) + pages_of_descendants(child, depth - 1);
    }
    return pages;
}

// A child's peak starts at its parent's, so a lower one says nothing about the program.
static int64_t peak_of_children(void) {
    struct rusage own, children;
    getrusage(RUSAGE_SELF, &own);
    getrusage(RUSAGE_CHILDREN, &children);
    return children.ru_maxrss > own.ru_maxrss ? (int64_t)children.ru_maxrss * PEAK_UNIT : 0;
}

static bool wrote_too_much(const Charge *charge, int stream) {
    struct stat status;
    return fstat(charge->streams[stream], &status) == 0 && status.st_size > charge->limits.output;
}

// ENDING_EXIT while the program is within them all.
static ProcessEnding broken_limit(const Charge *charge, int64_t memory, int64_t milliseconds) {
    if (memory > charge->limits.memory)
        return ENDING_MEMORY;
    if (wrote_too_much(charge, STANDARD_OUTPUT) || wrote_too_much(charge, STANDARD_ERROR))
        return ENDING_OUTPUT;
    return milliseconds > charge->limits.milliseconds ? ENDING_TIME : ENDING_EXIT;
}

// Returns only if that fails.
static void become_program(const Charge *charge, const sigset_t *mask) {
    setpgid(0, 0);
    setrlimit(RLIMIT_CORE, &(struct rlimit){0, 0});
    signal(SIGXFSZ, SIG_DFL);
    sigprocmask(SIG_SETMASK, mask, NULL);
    for (int i = 0; i < charge->stream_count; i++)
        if (dup2(charge->streams[i], i) < 0)
            return;
    execvp(charge->words[0], charge->words);
}

// -1 on failure. A pipe that exec closes brings back the error, if there is one.
static pid_t start_program(const Charge *charge, const sigset_t *mask) {
    int channel[2];
    if (pipe(channel) != 0)
        return -1;
    int writer = fcntl(channel[1], F_DUPFD_CLOEXEC, MOST_STREAMS);
    close(channel[1]);
    pid_t program = writer < 0 ? -1 : fork();
    if (program == 0) {
        close(channel[0]);
        become_program(charge, mask);
    }
    int error = errno;
    if (program == 0)
        _exit(system_write(writer, (const char *)&error, sizeof error));
    close(writer);
    if (program > 0 && system_read(channel[0], &error, sizeof error) > 0) {
        waitpid(program, NULL, 0);
        program = -1;
    }
    errno = error;
    return program;
}

static void wake_up(int signal) {
    (void)signal;
}

// The program is left unreaped, so that its number cannot pass to another process.
static KeeperReport watch(const Charge *charge, pid_t program, pid_t parent) {
    sigset_t all_but_children;
    sigfillset(&all_but_children);
    sigdelset(&all_but_children, SIGCHLD);
    int64_t start = clock_milliseconds(), page = sysconf(_SC_PAGESIZE);
    KeeperReport report = {ENDING_EXIT};
    while (report.ending == ENDING_EXIT && getppid() == parent) {
        pselect(0, NULL, NULL, NULL, &(struct timespec){0, TICK_NANOSECONDS}, &all_but_children);
        report.milliseconds = clock_milliseconds() - start;
        siginfo_t end = {0};
        if (waitid(P_PID, (id_t)program, &end, WEXITED | WNOHANG | WNOWAIT) == 0 && end.si_pid)
            return (KeeperReport){end.si_code == CLD_EXITED ? ENDING_EXIT : ENDING_SIGNAL,
                                  end.si_status, report.milliseconds};
        int64_t memory = pages_of_descendants(getpid(), DEEPEST_MEASURED) * page;
        report.ending = broken_limit(charge, memory, report.milliseconds);
    }
    return report;
}

// Orphans become the keeper's children, so ending those again and again reaches every descendant.
static void end_descendants(pid_t program) {
    kill(-program, SIGKILL);
    kill(program, SIGKILL);
    waitpid(program, NULL, 0);
    for (bool ended_any = true; ended_any;) {
        Numbers children;
        read_numbers(&children, getpid(), "children");
        ended_any = false;
        for (pid_t child = next_process(&children); child > 0; child = next_process(&children)) {
            if (kill(child, SIGKILL) != 0)
                continue;
            if (waitpid(child, NULL, 0) == child)
                ended_any = true;
        }
    }
}

KeeperReport keeper_run(const Charge *charge, pid_t parent) {
    // Whatever is sent to razbor's group must leave the keeper to do its work.
    sigset_t all, inherited;
    sigfillset(&all);
    sigprocmask(SIG_BLOCK, &all, &inherited);
    setpgid(0, 0);
    sigaction(SIGCHLD, &(struct sigaction){.sa_handler = wake_up}, NULL);
#ifdef __linux__
    prctl(PR_SET_CHILD_SUBREAPER, 1);
#endif
    pid_t program = start_program(charge, &inherited);
    if (program < 0)
        return (KeeperReport){ENDING_UNSTARTED, errno};
    KeeperReport report = watch(charge, program, parent);
    end_descendants(program);
    // A limit may have been passed since the last look.
    ProcessEnding late = broken_limit(charge, peak_of_children(), 0);
    report.ending = late == ENDING_EXIT ? report.ending : late;
    return report;
}
