#include "cli/system.h"

#include <dirent.h>
#include <errno.h>
#include <fcntl.h>
#include <signal.h>
#include <stdlib.h>
#include <string.h>
#include <sys/ioctl.h>
#include <sys/stat.h>
#include <unistd.h>

#include "core/text.h"

// A signal handler can reach nothing but a global.
static const char *volatile unfinished_drafts[4];

const char *system_language(void) {
    return "";
}

bool system_is_terminal(int file) {
    return isatty(file);
}

size_t system_terminal_width(int file) {
    struct winsize size;
    return ioctl(file, TIOCGWINSZ, &size) == 0 ? size.ws_col : 0;
}

bool system_shows_colour(int file) {
    const char *terminal = getenv("TERM");
    return terminal && strcmp(terminal, "dumb") != 0 && isatty(file);
}

int system_open(const char *path) {
    int file = open(path, O_RDONLY | O_CLOEXEC);
    struct stat status;
    if (file >= 0 && fstat(file, &status) == 0 && S_ISDIR(status.st_mode)) {
        close(file);
        errno = EISDIR;
        return -1;
    }
    return file;
}

void system_close(int file) {
    close(file);
}

ptrdiff_t system_read(int file, void *buffer, size_t size) {
    ssize_t count;
    do {
        count = read(file, buffer, size);
    } while (count < 0 && errno == EINTR);
    return count;
}

bool system_write(int file, const char *bytes, size_t size) {
    while (size > 0) {
        ssize_t count = write(file, bytes, size);
        if (count < 0 && errno != EINTR)
            return false;
        if (count > 0) {
            bytes += count;
            size -= (size_t)count;
        }
    }
    return true;
}

static bool identify(const struct stat *status, FileIdentity *identity) {
    *identity = (FileIdentity){(uint64_t)status->st_dev, (uint64_t)status->st_ino, ""};
    return S_ISREG(status->st_mode) || S_ISDIR(status->st_mode);
}

bool system_identify(Job *job, const char *path, FileIdentity *identity) {
    struct stat status;
    if (stat(path, &status) == 0)
        return identify(&status, identity);
    const char *slash = strrchr(path, '/'), *name = slash ? slash + 1 : path;
    Text folder = {.job = job};
    text_format(&folder, "%.*s.", (int)(name - path), path);
    if (stat(text_string(&folder), &status) == 0)
        *identity = (FileIdentity){(uint64_t)status.st_dev, (uint64_t)status.st_ino, name};
    else
        *identity = (FileIdentity){.name = path};
    text_free(&folder);
    return true;
}

bool system_identify_open(int file, FileIdentity *identity) {
    struct stat status;
    return fstat(file, &status) == 0 && identify(&status, identity);
}

bool system_make_folder(const char *path) {
    return mkdir(path, 0777) == 0;
}

bool system_read_folder(const char *path, void (*visit)(void *context, const char *name),
                        void *context) {
    DIR *folder = opendir(path);
    if (!folder)
        return false;
    for (const struct dirent *entry = readdir(folder); entry; entry = readdir(folder))
        if (strcmp(entry->d_name, ".") != 0 && strcmp(entry->d_name, "..") != 0)
            visit(context, entry->d_name);
    closedir(folder);
    return true;
}

void system_remove(const char *path) {
    remove(path);
}

static void remove_drafts_and_die(int number) {
    for (size_t i = 0; i < COUNT_OF(unfinished_drafts); i++)
        if (unfinished_drafts[i])
            unlink(unfinished_drafts[i]);
    signal(number, SIG_DFL);
    raise(number);
}

static void replace_unfinished(const char *old, const char *new) {
    for (size_t i = 0; i < COUNT_OF(unfinished_drafts); i++) {
        if (unfinished_drafts[i] == old) {
            unfinished_drafts[i] = new;
            return;
        }
    }
}

static void remove_on_interrupt(const char *temporary) {
    static const int SIGNALS[] = {SIGINT, SIGTERM, SIGHUP, SIGPIPE, SIGQUIT};
    replace_unfinished(NULL, temporary);
    for (size_t i = 0; i < COUNT_OF(SIGNALS); i++)
        if (signal(SIGNALS[i], remove_drafts_and_die) == SIG_IGN)
            signal(SIGNALS[i], SIG_IGN);
}

bool system_start_draft(Job *job, const char *path, FileDraft *draft) {
    struct stat status;
    bool exists = stat(path, &status) == 0;
    if (exists && !S_ISREG(status.st_mode)) {
        *draft = (FileDraft){open(path, O_WRONLY | O_CLOEXEC), path};
        return draft->file >= 0;
    }
    // Renaming would replace a link itself, or a file that may not be written.
    if (exists && access(path, W_OK) != 0)
        return false;
    char *resolved = realpath(path, NULL);
    Text target = {.job = job}, temporary = {.job = job};
    text_add(&target, resolved ? resolved : path);
    free(resolved);
    text_format(&temporary, "%s.%d.part", text_string(&target), (int)getpid());
    if (job_failed(job))
        return false;

    remove_on_interrupt(temporary.bytes);
    int file = open(temporary.bytes, O_WRONLY | O_CREAT | O_EXCL | O_CLOEXEC, 0666);
    *draft = (FileDraft){file, text_string(&target), temporary.bytes};
    if (file < 0)
        replace_unfinished(temporary.bytes, NULL);
    else if (exists)
        fchmod(file, status.st_mode & 0777);
    return file >= 0;
}

bool system_publish_draft(FileDraft *draft) {
    bool closed = close(draft->file) == 0;
    draft->file = -1;
    if (!closed || (draft->temporary && rename(draft->temporary, draft->path) != 0))
        return false;
    replace_unfinished(draft->temporary, NULL);
    draft->temporary = NULL;
    return true;
}

void system_discard_draft(FileDraft *draft) {
    if (draft->file >= 0)
        close(draft->file);
    if (draft->temporary)
        unlink(draft->temporary);
    replace_unfinished(draft->temporary, NULL);
}
