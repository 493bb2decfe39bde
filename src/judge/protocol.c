#include "judge/protocol.h"

#include <stdio.h>
#include <string.h>

#include "core/unicode.h"

const char *const PROTOCOL_NAMES[] = {"testlib", "ejudge", "kattis", NULL};

static const struct {
    const char *arguments;
    size_t least_words, most_words;
    int checker_codes[VERDICT_FAILED + 1];
    int valid_code, invalid_code;
} PROTOCOLS[PROTOCOL_COUNT] = {
    [PROTOCOL_TESTLIB] = {"INPUT OUTPUT ANSWER [REPORT [-appes]]", 3, 5, {0, 1, 2, 3}, 0, 3},
    [PROTOCOL_EJUDGE] =
        {"INPUT OUTPUT [ANSWER] [INFO] [TEST_DIR WORK_DIR]", 2, (size_t)-1, {0, 5, 4, 6}, 0, 6},
    [PROTOCOL_KATTIS] =
        {"INPUT ANSWER FEEDBACK_DIR [FLAGS] < OUTPUT", 3, (size_t)-1, {42, 43, 43, 1}, 42, 43},
};

static bool is_either(const char *word, const char *first, const char *second) {
    return strcmp(word, first) == 0 || strcmp(word, second) == 0;
}

static bool name_report(CheckerCall *call, const char *start, const char *end) {
    int length = snprintf(call->report, sizeof call->report, "%s%s", start, end);
    if (length < REPORT_PATH_SIZE)
        return true;
    call->report[0] = '\0';
    return false;
}

// ejudge passes only what the problem uses, so the third word may be NNN.inf or NNN.dir.
static bool is_ejudge_extra(const char *path) {
    const char *extension = strrchr(path, '.');
    return extension && is_either(extension, ".inf", ".dir");
}

bool protocol_read_call(Protocol protocol, const char *const *words, CheckerCall *call) {
    enum { MOST_KEPT = 5 };
    const char *kept[MOST_KEPT] = {0};
    size_t count = 0;
    *call = (CheckerCall){0};
    for (; *words; words++) {
        if (protocol == PROTOCOL_TESTLIB && words[1] && is_either(*words, "--testset", "--group")) {
            words++;
            continue;
        }
        if (count < MOST_KEPT)
            kept[count] = *words;
        count++;
    }
    if (count < PROTOCOLS[protocol].least_words || count > PROTOCOLS[protocol].most_words)
        return false;
    if (protocol == PROTOCOL_KATTIS) {
        *call = (CheckerCall){.test = kept[0], .jury = kept[1]};
        return name_report(call, kept[2], "/judgemessage.txt");
    }
    if (protocol == PROTOCOL_EJUDGE) {
        *call =
            (CheckerCall){kept[0], kept[1], kept[2] && !is_ejudge_extra(kept[2]) ? kept[2] : NULL};
        return true;
    }
    for (size_t i = 0; kept[3] && i < 3; i++)
        if (strcmp(kept[i], kept[3]) == 0 && strcmp(kept[3], "/dev/null") != 0)
            return false; // the report would replace that file
    *call = (CheckerCall){kept[0], kept[1], kept[2], .report_is_xml = kept[4] != NULL};
    if (kept[4] && !is_either(kept[4], "-appes", "-APPES"))
        return false;
    return kept[3] ? name_report(call, kept[3], "") : true;
}

const char *protocol_arguments(Protocol protocol) {
    return PROTOCOLS[protocol].arguments;
}

int protocol_checker_code(Protocol protocol, Verdict verdict) {
    return PROTOCOLS[protocol].checker_codes[verdict];
}

int protocol_validator_code(Protocol protocol, bool is_valid) {
    return is_valid ? PROTOCOLS[protocol].valid_code : PROTOCOLS[protocol].invalid_code;
}

Verdict protocol_verdict(Protocol protocol, int code) {
    Verdict verdict = VERDICT_ACCEPTED;
    while (verdict < VERDICT_FAILED && protocol_checker_code(protocol, verdict) != code)
        verdict++;
    return verdict;
}

// Character references read the same in the code page that the report must declare.
static void write_xml_report(const char *outcome, const char *message, char report[REPORT_SIZE]) {
    enum { ROOM_TO_CLOSE = 32 };
    int length = snprintf(
        report, REPORT_SIZE,
        "<?xml version=\"1.0\" encoding=\"windows-1251\"?><result outcome = \"%s\">", outcome);
    const char *end = message + strlen(message);
    while (message < end && length < REPORT_SIZE - ROOM_TO_CLOSE) {
        uint32_t character = unicode_visible(utf8_next(&message, end));
        if (character == 0xFFFE || character == 0xFFFF) // XML forbids these two
            character = REPLACEMENT_CHARACTER;
        bool is_plain = character < 0x7F && !strchr("<>&", (int)character);
        length +=
            snprintf(report + length, ROOM_TO_CLOSE, is_plain ? "%c" : "&#%d;", (int)character);
    }
    snprintf(report + length, (size_t)(REPORT_SIZE - length), "</result>\n");
}

void protocol_write_report(const CheckerCall *call, Verdict verdict, size_t line, size_t column,
                           const char *cause, char report[REPORT_SIZE]) {
    static const struct {
        const char *words, *outcome;
    } VERDICTS[] = {
        [VERDICT_ACCEPTED] = {"ok", "accepted"},
        [VERDICT_WRONG] = {"wrong answer", "wrong-answer"},
        [VERDICT_MALFORMED] = {"wrong output format", "presentation-error"},
        [VERDICT_FAILED] = {"FAIL", "fail"},
    };
    char place[48] = "", message[2 * FINDING_TEXT_SIZE];
    if (line > 0)
        snprintf(place, sizeof place, " %llu:%llu:", (unsigned long long)line,
                 (unsigned long long)column);
    snprintf(message, sizeof message, "%s%s%s%s", VERDICTS[verdict].words, place,
             cause[0] ? " " : "", cause);
    if (call->report_is_xml)
        write_xml_report(VERDICTS[verdict].outcome, message, report);
    else
        snprintf(report, REPORT_SIZE, "%s\n", message);
}
