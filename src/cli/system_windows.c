// Windows speaks UTF-16 in arguments, file names and the console. razbor speaks UTF-8 everywhere.
#include "cli/system.h"

#include <direct.h>
#include <errno.h>
#include <fcntl.h>
#include <io.h>
#include <stdlib.h>
#include <string.h>
#include <sys/stat.h>
#include <windows.h>

#include "core/text.h"
#include "core/unicode.h"

enum { LONGEST_PATH = 32768, CONSOLE_PIECE = 4096 };

typedef wchar_t WidePath[LONGEST_PATH];

static const wchar_t *widen(const char *path, WidePath wide) {
    if (!MultiByteToWideChar(CP_UTF8, 0, path, -1, wide, LONGEST_PATH))
        wide[0] = 0;
    return wide;
}

static HANDLE handle_of(int file) {
    return (HANDLE)_get_osfhandle(file);
}

int wmain(int count, wchar_t **wide_words);
int wmain(int count, wchar_t **wide_words) {
    char **words = calloc((size_t)count + 1, sizeof *words);
    for (int i = 0; words && i < count; i++) {
        int size = WideCharToMultiByte(CP_UTF8, 0, wide_words[i], -1, NULL, 0, NULL, NULL);
        words[i] = malloc((size_t)size);
        if (!words[i])
            return STATUS_SYSTEM;
        WideCharToMultiByte(CP_UTF8, 0, wide_words[i], -1, words[i], size, NULL, NULL);
    }
    for (int file = STANDARD_INPUT; file <= STANDARD_ERROR; file++)
        _setmode(file, _O_BINARY);
    return words ? command_line_main(words + (count > 0)) : STATUS_SYSTEM;
}

const char *system_language(void) {
    return PRIMARYLANGID(GetUserDefaultUILanguage()) == LANG_RUSSIAN ? "ru" : "";
}

bool system_is_terminal(int file) {
    DWORD mode;
    return GetConsoleMode(handle_of(file), &mode);
}

size_t system_terminal_width(int file) {
    CONSOLE_SCREEN_BUFFER_INFO console;
    return GetConsoleScreenBufferInfo(handle_of(file), &console) ? (size_t)console.dwSize.X - 1 : 0;
}

// Windows 7 has no escape sequences, and refuses the mode.
bool system_shows_colour(int file) {
    DWORD mode;
    return GetConsoleMode(handle_of(file), &mode) &&
           SetConsoleMode(handle_of(file), mode | ENABLE_VIRTUAL_TERMINAL_PROCESSING);
}

int system_open(const char *path) {
    WidePath wide;
    return _wopen(widen(path, wide), _O_RDONLY | _O_BINARY);
}

void system_close(int file) {
    _close(file);
}

ptrdiff_t system_read(int file, void *buffer, size_t size) {
    wchar_t wide[CONSOLE_PIECE];
    DWORD count, room = size / 3 < CONSOLE_PIECE ? (DWORD)size / 3 : CONSOLE_PIECE;
    if (!system_is_terminal(file) || room == 0)
        return _read(file, buffer, size < INT32_MAX ? (unsigned)size : INT32_MAX);
    if (!ReadConsoleW(handle_of(file), wide, room, &count, NULL))
        return -1;
    bool is_end = count == 0 || wide[0] == 0x1A; // Ctrl+Z
    if (is_end)
        return 0;
    return WideCharToMultiByte(CP_UTF8, 0, wide, (int)count, buffer, (int)size, NULL, NULL);
}

// A character may be split between two writes, so its start is kept for the next.
static bool write_console(int file, const char *bytes, size_t size) {
    static char pending[CONSOLE_PIECE];
    static size_t held;
    wchar_t wide[CONSOLE_PIECE];
    for (DWORD written; size > 0;) {
        size_t taken = size < sizeof pending - held ? size : sizeof pending - held;
        memcpy(pending + held, bytes, taken);
        size_t whole = utf8_whole_length(pending, held + taken);
        int count = MultiByteToWideChar(CP_UTF8, 0, pending, (int)whole, wide, CONSOLE_PIECE);
        if (!WriteConsoleW(handle_of(file), wide, (DWORD)count, &written, NULL))
            return false;
        held += taken - whole;
        memmove(pending, pending + whole, held);
        bytes += taken;
        size -= taken;
    }
    return true;
}

static int errno_of_write(DWORD error) {
    if (error == ERROR_NO_DATA || error == ERROR_BROKEN_PIPE)
        return EPIPE;
    return error == ERROR_DISK_FULL ? ENOSPC : EIO;
}

bool system_write(int file, const char *bytes, size_t size) {
    if (system_is_terminal(file))
        return write_console(file, bytes, size);
    for (DWORD count; size > 0; bytes += count, size -= count) {
        if (!WriteFile(handle_of(file), bytes, size < INT32_MAX ? (DWORD)size : INT32_MAX, &count,
                       NULL)) {
            errno = errno_of_write(GetLastError());
            return false;
        }
    }
    return true;
}

static bool identify(HANDLE handle, FileIdentity *identity) {
    BY_HANDLE_FILE_INFORMATION file;
    if (GetFileType(handle) != FILE_TYPE_DISK || !GetFileInformationByHandle(handle, &file))
        return false;
    uint64_t number = (uint64_t)file.nFileIndexHigh << 32 | file.nFileIndexLow;
    *identity = (FileIdentity){file.dwVolumeSerialNumber, number, ""};
    return true;
}

// A file that does not exist yet is known by its full path in small letters.
bool system_identify(Job *job, const char *path, FileIdentity *identity) {
    WidePath wide, full;
    HANDLE handle = CreateFileW(widen(path, wide), 0, FILE_SHARE_READ | FILE_SHARE_WRITE, NULL,
                                OPEN_EXISTING, FILE_FLAG_BACKUP_SEMANTICS, NULL);
    if (handle != INVALID_HANDLE_VALUE) {
        bool is_stored = identify(handle, identity);
        CloseHandle(handle);
        return is_stored;
    }
    DWORD length = GetFullPathNameW(wide, LONGEST_PATH, full, NULL);
    if (length == 0 || length >= LONGEST_PATH)
        return false;
    Text name = {.job = job};
    for (DWORD i = 0; i < length; i++)
        text_format(&name, "%04x", (unsigned)unicode_lower(full[i]));
    *identity = (FileIdentity){.name = text_string(&name)};
    return true;
}

bool system_identify_open(int file, FileIdentity *identity) {
    return identify(handle_of(file), identity);
}

bool system_make_folder(const char *path) {
    WidePath wide;
    return _wmkdir(widen(path, wide)) == 0;
}

bool system_read_folder(const char *path, void (*visit)(void *context, const char *name),
                        void *context) {
    WidePath wide;
    WIN32_FIND_DATAW entry;
    if (_waccess(widen(path, wide), 0) != 0)
        return false;
    if (wcslen(wide) + 3 < LONGEST_PATH)
        wcscat(wide, L"\\*");
    HANDLE search = FindFirstFileW(wide, &entry);
    if (search == INVALID_HANDLE_VALUE) {
        errno = ENOTDIR;
        return false;
    }
    do {
        char name[3 * MAX_PATH];
        WideCharToMultiByte(CP_UTF8, 0, entry.cFileName, -1, name, sizeof name, NULL, NULL);
        if (strcmp(name, ".") != 0 && strcmp(name, "..") != 0)
            visit(context, name);
    } while (FindNextFileW(search, &entry));
    FindClose(search);
    return true;
}

void system_remove(const char *path) {
    WidePath wide;
    if (_wunlink(widen(path, wide)) != 0)
        _wrmdir(wide);
}

// The draft deletes itself when its last handle closes, however razbor ends.
bool system_start_draft(Job *job, const char *path, FileDraft *draft) {
    WidePath wide;
    Text temporary = {.job = job};
    if (_stricmp(path, "nul") == 0) {
        *draft = (FileDraft){_open(path, _O_WRONLY | _O_BINARY), path};
        return draft->file >= 0;
    }
    text_format(&temporary, "%s.%u.part", path, (unsigned)GetCurrentProcessId());
    int flags = _O_RDWR | _O_CREAT | _O_EXCL | _O_BINARY | _O_TEMPORARY;
    *draft = (FileDraft){
        job_failed(job) ? -1 : _wopen(widen(temporary.bytes, wide), flags, _S_IREAD | _S_IWRITE),
        path, temporary.bytes};
    return draft->file >= 0;
}

static bool copy_file(int source, int target) {
    char buffer[1 << 16];
    if (_lseeki64(source, 0, SEEK_SET) != 0)
        return false;
    for (;;) {
        int count = _read(source, buffer, sizeof buffer);
        if (count <= 0)
            return count == 0;
        if (!system_write(target, buffer, (size_t)count))
            return false;
    }
}

// Such a file cannot be kept by renaming it, so a copy of it takes the place.
bool system_publish_draft(FileDraft *draft) {
    WidePath copy, target;
    if (!draft->temporary)
        return true;
    if (wcslen(widen(draft->temporary, copy)) + 2 < LONGEST_PATH)
        wcscat(copy, L"2");
    int file = _wopen(copy, _O_WRONLY | _O_CREAT | _O_EXCL | _O_BINARY, _S_IREAD | _S_IWRITE);
    bool is_whole = file >= 0 && copy_file(draft->file, file);
    if (file >= 0 && _close(file) != 0)
        is_whole = false;
    if (is_whole && !MoveFileExW(copy, widen(draft->path, target), MOVEFILE_REPLACE_EXISTING)) {
        errno = EACCES;
        is_whole = false;
    }
    if (!is_whole && file >= 0)
        DeleteFileW(copy);
    system_discard_draft(draft);
    return is_whole;
}

void system_discard_draft(FileDraft *draft) {
    if (draft->file >= 0)
        _close(draft->file);
    draft->file = -1;
}
