#include "judge/amalgam.h"

#include "core/affixes.h"
#include "core/job.h"

typedef struct {
    Output *output;
    LIST(const ShippedFile *) written;
} Amalgam;

// The file whose path is the first `length` bytes of `stem`, and then `ending`.
static const ShippedFile *shipped_file(const char *stem, size_t length, const char *ending) {
    for (const ShippedFile *file = SHIPPED_FILES; file->path; file++)
        if (strncmp(file->path, stem, length) == 0 && strcmp(file->path + length, ending) == 0)
            return file;
    return NULL;
}

static void add_once(Amalgam *amalgam, const ShippedFile *file) {
    static const char INCLUDE[] = "#include \"";
    for (size_t i = 0; i < amalgam->written.count; i++)
        if (amalgam->written.items[i] == file)
            return;
    if (!file || !LIST_PUSH(amalgam->output->job, &amalgam->written, file))
        return;
    for (const char *line = strstr(file->text, INCLUDE); line; line = strstr(line, INCLUDE)) {
        line += strlen(INCLUDE);
        add_once(amalgam, shipped_file(line, strcspn(line, "\""), ""));
    }
    output_format(amalgam->output, "\n// ---- %s ----\n", file->path);
    bool after_gap = false;
    for (const char *line = file->text; *line;) {
        size_t length = strcspn(line, "\r\n");
        if (!string_starts(line, INCLUDE) && !string_starts(line, "#pragma once") &&
            (length > 0 || !after_gap)) {
            output_format(amalgam->output, "%.*s\n", (int)length, line);
            after_gap = length == 0;
        }
        line += length + (line[length] == '\r');
        line += *line == '\n';
    }
}

void amalgam_write(Output *output, const char *const *paths) {
    Amalgam amalgam = {output};
    for (; *paths; paths++)
        add_once(&amalgam, shipped_file(*paths, strlen(*paths), ""));
    // The list grows meanwhile, as sources bring in further headers.
    for (size_t i = 0; i < amalgam.written.count; i++) {
        const char *path = amalgam.written.items[i]->path;
        add_once(&amalgam, shipped_file(path, strlen(path) - strlen(".h"), ".c"));
    }
    job_free(output->job, amalgam.written.items);
}
