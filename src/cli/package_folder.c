#include "cli/package_folder.h"

#include <errno.h>

#include "cli/files.h"
#include "cli/folder.h"
#include "judge/package.h"

typedef struct {
    Job *job;
    const char *path;
    Arena names;
    LIST(const char *) made; // files and folders, in order, to be removed after a failure
} Folder;

static bool cannot_make(Job *job, const char *path) {
    return fail(job, STATUS_SYSTEM, tr(job, "cannot write %s: %s"), path,
                system_error_text(job, errno));
}

static bool make_parents(Folder *folder, const char *path) {
    for (const char *slash = strchr(path + 1, '/'); slash; slash = strchr(slash + 1, '/')) {
        const char *parent = arena_string(&folder->names, path, (size_t)(slash - path));
        if (!LIST_RESERVE(folder->job, &folder->made, folder->made.count + 1) || !parent[0])
            return false;
        if (system_make_folder(parent))
            folder->made.items[folder->made.count++] = parent;
        else if (errno != EEXIST)
            return cannot_make(folder->job, parent);
    }
    return true;
}

static bool put_file(void *context, const char *name, const Text *content) {
    Folder *folder = context;
    Job *job = folder->job;
    const char *path = arena_format(&folder->names, "%s/%s", folder->path, name);
    if (job_failed(job) || !make_parents(folder, path) || !LIST_PUSH(job, &folder->made, path))
        return false;
    Files files = {.job = job};
    Output *file = files_create(&files, path);
    if (file) {
        output_bytes(file, text_string(content), content->length);
        output_close(file);
    }
    files_finish(&files);
    return !job_failed(job);
}

static bool check_vacant(Job *job, const char *path) {
    if (path[0] && (folder_is_empty(path) || errno == ENOENT))
        return true;
    if (!path[0] || errno == ENOTDIR)
        fail(job, STATUS_BAD_INPUT, tr(job, "“%s” is not a folder"), path);
    else if (errno == ENOTEMPTY)
        fail(job, STATUS_BAD_INPUT, tr(job, "the folder %s has files in it"), path);
    else
        return cannot_make(job, path);
    return advise(job, tr(job, "Name a new or empty folder: razbor overwrites nothing."));
}

static bool suits_kattis(const char *path) {
    size_t end = strlen(path);
    while (end > 0 && path[end - 1] == '/')
        end--;
    size_t start = end;
    while (start > 0 && path[start - 1] != '/')
        start--;
    return strspn(path + start, "abcdefghijklmnopqrstuvwxyz0123456789") == end - start;
}

bool package_into_folder(Job *job, const Request *request, Working *working) {
    Folder folder = {job, request_text(request, "folder", ""), {.job = job}};
    if (!check_vacant(job, folder.path))
        return false;
    if (!package_write(job, request, put_file, &folder)) {
        while (folder.made.count > 0)
            system_remove(folder.made.items[--folder.made.count]);
        return false;
    }
    if (strcmp(request_text(request, "for", ""), "kattis") == 0 && !suits_kattis(folder.path))
        job_warn(job,
                 tr(job, "Kattis takes only a folder named in small Latin letters and digits"));
    working_say(working, tr(job, "The package is in %s."), working_quote(working, folder.path));
    return !job_failed(job);
}
