// Every libFuzzer target. The variable FUZZ_TARGET names the one to run.
//
// An input is a user's file, so the examples and the tests' programs are the seeds. Its size picks
// among the target's requests, and a form feed parts two files. Or else it is a request itself: a
// topic's name, and then lines that each start an option, such as "--formula a and b".
#include <stdio.h>
#include <stdlib.h>
#include <string.h>

#include "razbor.h"

enum { MOST_OUTPUT = 1 << 20, MOST_REPORTS = 20 };

#define LIMITS " max-steps=20000 max-memory=64 input=3\t1\t4\n1\n5\n9\n"

// A command, then its options. A value of @ is the next part of the input, and a command of @ is
// the whole input as a request.
static const struct {
    const char *target, *request;
} REQUESTS[] = {
    {"judged", "portals exercise=@ explain"},
    {"judged", "chess exercise=@ explain format=html"},
    {"judged", "check topic=hourglass test=2 output=@"},
    {"judged", "check topic=portals test=@ output=@"},
    {"judged", "check topic=chess test=@ output=@"},
    {"judged", "validate topic=portals exercise=@"},
    {"base", "base exercise=@"},
    {"base", "base exercise=@ to=2 lang=ru format=latex"},
    {"base", "base exercise=@ to=@ format=html"},
    {"base", "base exercise=@ from=@ answer"},
    {"base", "base exercise=@ to=8 count-digit=7"},
    {"python", "trace exercise=@ syntax=python answer" LIMITS},
    {"c", "trace exercise=@ syntax=c answer" LIMITS},
    {"c", "trace exercise=@ syntax=cpp answer" LIMITS},
    {"pascal", "trace exercise=@ syntax=pascalabc answer" LIMITS},
    {"pascal", "trace exercise=@ syntax=fpc answer" LIMITS},
    {"pascal", "trace exercise=@ syntax=turbo answer" LIMITS},
    {"kumir", "trace exercise=@ syntax=kumir answer" LIMITS},
    {"machine", "trace exercise=@ lang=ru" LIMITS},
    {"machine", "trace exercise=@ format=json all" LIMITS},
    {"machine", "trace exercise=@ view=table format=csv" LIMITS},
    {"machine", "trace exercise=@ view=table rows=pass format=markdown" LIMITS},
    {"machine", "trace exercise=@ view=calls format=latex" LIMITS},
    {"machine", "trace exercise=@ view=flow format=html" LIMITS},
    {"machine", "trace exercise=@ set=@ ask=@" LIMITS},
    {"world", "trace exercise=вправо;закрасить;вниз syntax=kumir view=world field=@" LIMITS},
    {"world", "trace exercise=наполни\tA;перелей\tиз\tA\tв\tB syntax=kumir field=@" LIMITS},
    {"world", "trace exercise=вперед\t3;перекрасить syntax=kumir field=@" LIMITS},
    {"world", "trace exercise=@ field=@ format=json" LIMITS},
    {"world", "trace exercise=@ view=world format=svg" LIMITS},
    {"solve", "solve exercise=@ max-steps=2000"},
    {"solve", "solve exercise=@ max-steps=2000 lang=ru format=json answer"},
    {"solve", "solve exercise=@ max-steps=2000 parse"},
    {"formulas", "@ lang=ru"},
    {"formulas", "@ format=latex"},
    {"tables", "@ lang=ru"},
    {"tables", "@ format=html"},
    {"quantities", "@ lang=ru"},
    {"quantities", "@ format=json"},
    {"performer", "@ lang=ru"},
    {"performer", "@ format=html"},
    {"marking", "mark topic=base test=173_8 work=@"},
    {"marking", "mark topic=base test=189.4 to=16 work=@"},
    {"marking", "mark topic=base test=-73 to=twos:8 work=@"},
    {"marking", "mark topic=base test=1101_2*101_2 work=@"},
    {"marking", "mark topic=base test=1100101_2 to=16 work=@"},
    {"marking", "mark topic=base test=@ work=@"},
    {"marking", "mark topic=trace test=s=0\nfor\tn\tin\t47,4:s+=n\nprint(s) work=@"},
    {"marking",
     "grade recipe=razbor-sheet:1\tseed=1\tvariants=2\tlevel=1\tsyntax=c\ttask=sorting\tend answers=@"},
    {"marking", "sheet recipe=@"},
    {"marking", "sheet own-tasks=@ seed=1 workings"},
};

// The commands that an input may name: those whose every option is an exercise's slot.
static const char *const TOPICS[] = {"logic", "recurrence", "graph", "info", "game", "performer"};

typedef struct {
    const uint8_t *next, *end;
} Part;

static ptrdiff_t give(void *context, void *buffer, size_t size) {
    Part *part = context;
    size_t left = (size_t)(part->end - part->next), count = size < left ? size : left;
    memcpy(buffer, part->next, count);
    part->next += count;
    return (ptrdiff_t)count;
}

static int swallow(void *context, const void *bytes, size_t size) {
    (void)bytes;
    return (*(size_t *)context += size) > MOST_OUTPUT ? -1 : 0;
}

static int lose_patience(void *context, uint64_t done, uint64_t total) {
    (void)done, (void)total;
    return ++*(size_t *)context > MOST_REPORTS ? -1 : 0;
}

static const char *choose_request(size_t size) {
    const char *target = getenv("FUZZ_TARGET");
    size_t first = 0, count = 0;
    if (!target)
        abort();
    for (size_t i = sizeof REQUESTS / sizeof *REQUESTS; i-- > 0;) {
        if (strcmp(REQUESTS[i].target, target) == 0) {
            first = i;
            count++;
        }
    }
    if (count == 0)
        abort();
    return REQUESTS[first + size % count].request;
}

// A file is streamed, so that it may hold any bytes. Another option's value is a string.
static void set_part(razbor_request *request, const char *name, Part *part) {
    char value[256];
    if (strstr("exercise test output work answers recipe field own-tasks", name)) {
        razbor_set_input(request, name, NULL, give, part);
        return;
    }
    value[give(part, value, sizeof value - 1)] = '\0';
    razbor_set(request, name, value);
}

// Ends `text` at the next option, and gives that option's name; or NULL.
static char *cut_at_option(char *text) {
    char *start = strstr(text, "\n--");
    if (!start)
        return NULL;
    *start = '\0';
    return start + strlen("\n--");
}

static const char *topic_named(const char *name) {
    for (size_t i = 0; i < sizeof TOPICS / sizeof *TOPICS; i++) {
        if (strcmp(TOPICS[i], name) == 0)
            return name;
    }
    return TOPICS[0];
}

static razbor_request *read_request(const uint8_t *data, size_t size) {
    char *text = calloc(size + 1, 1);
    if (!text)
        abort();
    memcpy(text, data, size);
    if (size > 0 && text[size - 1] == '\n')
        text[size - 1] = '\0';
    char *next = cut_at_option(text);
    razbor_request *request = razbor_request_new(topic_named(text));
    while (next) {
        char *name = next;
        next = cut_at_option(name);
        char *value = strchr(name, ' ');
        if (value)
            *value++ = '\0';
        razbor_set(request, name, value);
    }
    free(text);
    return request;
}

int LLVMFuzzerTestOneInput(const uint8_t *data, size_t size);
int LLVMFuzzerTestOneInput(const uint8_t *data, size_t size) {
    char words[256];
    Part parts[3];
    const uint8_t *end = data + size;
    size_t part_count = 0, written = 0, reports = 0;
    (void)snprintf(words, sizeof words, "%s", choose_request(size));
    const char *command = strtok(words, " ");
    razbor_request *request =
        *command == '@' ? read_request(data, size) : razbor_request_new(command);
    for (char *name = strtok(NULL, " "); name; name = strtok(NULL, " ")) {
        char *value = strchr(name, '=');
        if (value)
            *value++ = '\0';
        if (!value || *value != '@') {
            razbor_set(request, name, value);
            continue;
        }
        const uint8_t *feed = memchr(data, '\f', (size_t)(end - data));
        parts[part_count] = (Part){data, feed ? feed : end};
        set_part(request, name, &parts[part_count++]);
        data = feed ? feed + 1 : end;
    }
    razbor_set_output(request, NULL, swallow, &written);
    razbor_on_progress(request, lose_patience, &reports);
    if (razbor_run(request) != RAZBOR_OK && !*razbor_failure(request)->cause)
        abort(); // a failure must say why
    razbor_request_free(request);
    return 0;
}
