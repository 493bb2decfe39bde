// Finds the messages that a C source asks for.
#include "catalogue.h"

#include <ctype.h>
#include <stdlib.h>
#include <string.h>

typedef struct {
    const char *name;
    int arguments_before;
    const char *context; // NULL if it is the argument before the message
} Marker;

static const Marker MARKERS[] = {
    {"tr", 1, ""},
    {"tr_in", 1, NULL},
    {"tr_plural", 2, "#"},
    {"TRANSLATABLE", 0, ""},
};

static void skip_past(Scanner *scanner, const char *closing, bool with_escapes) {
    while (*scanner->next && strncmp(scanner->next, closing, strlen(closing)) != 0) {
        if (with_escapes && *scanner->next == '\\')
            scanner_advance(scanner);
        scanner_advance(scanner);
    }
    for (size_t i = 0; closing[i]; i++)
        scanner_advance(scanner);
}

static bool skip_comment_or_literal(Scanner *scanner) {
    static const char *const DELIMITERS[][2] = {
        {"//", "\n"}, {"/*", "*/"}, {"\"", "\""}, {"'", "'"}};
    for (size_t i = 0; i < sizeof DELIMITERS / sizeof *DELIMITERS; i++) {
        if (scanner_take(scanner, DELIMITERS[i][0])) {
            skip_past(scanner, DELIMITERS[i][1], !DELIMITERS[i][0][1]);
            return true;
        }
    }
    return false;
}

static void skip_argument(Scanner *scanner) {
    for (int depth = 0; *scanner->next && depth >= 0;) {
        if (skip_comment_or_literal(scanner))
            continue;
        char byte = *scanner->next;
        scanner_advance(scanner);
        if (byte == ',' && depth == 0)
            return;
        depth += (byte == '(') - (byte == ')');
    }
}

// Takes a copy of the scanner, since the arguments may hold further messages.
static void read_call(Scanner scanner, const Marker *marker, Messages *uses) {
    if (!scanner_take(&scanner, "("))
        return;
    for (int i = 0; i < marker->arguments_before; i++)
        skip_argument(&scanner);
    const char *context = marker->context;
    if (!context) {
        context = scanner_string(&scanner);
        if (!context || !scanner_take(&scanner, ","))
            return;
    }
    char *english = scanner_string(&scanner);
    if (english)
        messages_add(uses, &scanner, context, english);
}

void read_uses(const char *file, Messages *uses) {
    Scanner scanner = scanner_open(file);
    while (*scanner.next) {
        if (strchr("/\"'", *scanner.next) && skip_comment_or_literal(&scanner))
            continue;
        const char *name = scanner.next;
        while (isalnum((unsigned char)*scanner.next) || *scanner.next == '_')
            scanner.next++;
        size_t length = (size_t)(scanner.next - name);
        if (length == 0)
            scanner_advance(&scanner);
        for (size_t i = 0; length > 0 && i < sizeof MARKERS / sizeof *MARKERS; i++)
            if (strncmp(name, MARKERS[i].name, length) == 0 && !MARKERS[i].name[length])
                read_call(scanner, &MARKERS[i], uses);
    }
}
