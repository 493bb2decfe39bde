// All that the command asks of the operating system. Files are descriptors; failures set errno.
#pragma once

#include <stdbool.h>
#include <stddef.h>

#include "core/job.h"

enum { STANDARD_INPUT, STANDARD_OUTPUT, STANDARD_ERROR };

// The command itself. The system's entry point calls it with UTF-8 words that end with NULL.
int command_line_main(char *const *words);

// The user's language where the environment names none, such as "ru"; or "".
const char *system_language(void);
bool system_is_terminal(int file);
// 0 if the file is no terminal.
size_t system_terminal_width(int file);
bool system_shows_colour(int file);

// -1 on failure.
int system_open(const char *path);
void system_close(int file);
ptrdiff_t system_read(int file, void *buffer, size_t size);
bool system_write(int file, const char *bytes, size_t size);

// What stays the same under all of a file's names. One that does not exist yet has the device and
// number of its folder, and its own name.
typedef struct {
    uint64_t device, number;
    const char *name; // "" for a file that exists
} FileIdentity;

// Each is false for a device or a pipe, where writing destroys nothing.
bool system_identify(Job *job, const char *path, FileIdentity *identity);
bool system_identify_open(int file, FileIdentity *identity);

// Fails with EEXIST if the path is taken.
bool system_make_folder(const char *path);
// Gives the name of each entry but . and ..; false if the path is no folder.
bool system_read_folder(const char *path, void (*visit)(void *context, const char *name),
                        void *context);
// A file, or an empty folder.
void system_remove(const char *path);

// A file that takes its place only when it is complete. An interrupt removes it.
typedef struct {
    int file;
    const char *path;
    const char *temporary; // NULL for a device or a pipe, which is written directly
} FileDraft;

bool system_start_draft(Job *job, const char *path, FileDraft *draft);
bool system_publish_draft(FileDraft *draft);
void system_discard_draft(FileDraft *draft);
