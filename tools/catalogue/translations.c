// Reads a gettext .po file.
#include "catalogue.h"

#include <stdio.h>

static char *field(Scanner *scanner, const char *keyword) {
    while (scanner_take(scanner, "#"))
        while (*scanner->next && *scanner->next != '\n')
            scanner_advance(scanner);
    return scanner_take(scanner, keyword) ? scanner_string(scanner) : NULL;
}

// entry = ["msgctxt" string] "msgid" string
//         ("msgstr" string | "msgid_plural" string ("msgstr[N]" string)*)
static bool read_entry(Scanner *scanner, Messages *translations) {
    static const char *const FORMS[PLURAL_FORMS] = {"msgstr[0]", "msgstr[1]", "msgstr[2]"};
    char *context = field(scanner, "msgctxt");
    char *english = field(scanner, "msgid");
    if (!english)
        return !context && !*scanner->next;
    bool is_header = !english[0];
    if (is_header)
        return field(scanner, "msgstr");
    bool plural = field(scanner, "msgid_plural");
    const char *key_context = context ? context : "";
    Message *message = messages_add(translations, scanner, plural ? "#" : key_context, english);
    for (int i = 0; i < (plural ? PLURAL_FORMS : 1); i++) {
        message->forms[i] = field(scanner, plural ? FORMS[i] : "msgstr");
        if (!message->forms[i] || !message->forms[i][0])
            return false;
    }
    return true;
}

bool read_translations(const char *file, Messages *translations) {
    Scanner scanner = scanner_open(file);
    while (*scanner.next) {
        if (!read_entry(&scanner, translations)) {
            fprintf(stderr, "%s:%d: error: an incomplete entry\n", file, scanner.line);
            return false;
        }
    }
    return true;
}
