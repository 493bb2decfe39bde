// What the readers of .po files and of C sources share.
#include "catalogue.h"

#include <ctype.h>
#include <stdio.h>
#include <stdlib.h>
#include <string.h>

enum { LONGEST_MESSAGE = 8192 };

static _Noreturn void give_up(const char *what) {
    perror(what);
    exit(EXIT_FAILURE);
}

void *reallocate(void *block, size_t size) {
    void *resized = realloc(block, size);
    if (!resized)
        give_up("catalogue");
    return resized;
}

Scanner scanner_open(const char *file) {
    FILE *stream = fopen(file, "rb");
    if (!stream || fseek(stream, 0, SEEK_END) != 0)
        give_up(file);
    size_t size = (size_t)ftell(stream);
    rewind(stream);
    char *text = reallocate(NULL, size + 1);
    text[fread(text, 1, size, stream)] = '\0';
    fclose(stream);
    return (Scanner){file, text, 1};
}

void scanner_advance(Scanner *scanner) {
    if (*scanner->next == '\n')
        scanner->line++;
    if (*scanner->next)
        scanner->next++;
}

bool scanner_take(Scanner *scanner, const char *word) {
    // A backslash here can only continue the line of a macro.
    while (isspace((unsigned char)*scanner->next) || *scanner->next == '\\')
        scanner_advance(scanner);
    if (strncmp(scanner->next, word, strlen(word)) != 0)
        return false;
    scanner->next += strlen(word);
    return true;
}

static char escaped(char letter) {
    switch (letter) {
    case 'n': return '\n';
    case 't': return '\t';
    default: return letter;
    }
}

char *scanner_string(Scanner *scanner) {
    char text[LONGEST_MESSAGE];
    size_t length = 0;
    bool found = false;
    for (; scanner_take(scanner, "\""); scanner_advance(scanner)) {
        found = true;
        for (; *scanner->next && *scanner->next != '"'; scanner_advance(scanner)) {
            char byte = *scanner->next;
            if (byte == '\\' && scanner->next[1])
                byte = escaped(*++scanner->next);
            if (length + 1 < sizeof text)
                text[length++] = byte;
        }
    }
    text[length] = '\0';
    return found ? memcpy(reallocate(NULL, length + 1), text, length + 1) : NULL;
}

Message *messages_add(Messages *messages, const Scanner *scanner, const char *context,
                      char *english) {
    size_t size = strlen(context) + strlen(english) + 2;
    char *key = reallocate(NULL, size);
    snprintf(key, size, "%s\4%s", context, english);
    messages->items = reallocate(messages->items, (messages->count + 1) * sizeof(Message));
    Message *message = &messages->items[messages->count++];
    *message =
        (Message){.key = key, .english = english, .file = scanner->file, .line = scanner->line};
    return message;
}
