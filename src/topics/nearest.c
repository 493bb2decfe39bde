// What to say of a task that no grammar reads.
#include <string.h>

#include "core/unicode.h"
#include "topics/understanding.h"

enum { FEW_UNREAD = 2, LONGEST_QUOTE = 60, LONGEST_VALUE = 200, MOST_SHOWN_VALUES = 24 };

static void add_word(Text *command, const char *word) {
    size_t length = strlen(word);
    bool is_plain = length > 0;
    for (const char *next = word; next < word + length;) {
        uint32_t character = utf8_next(&next, word + length);
        is_plain &= unicode_is_letter(character) || character - '0' < 10 ||
                    (character < 0x80 && strchr("_.,:=+-/", (int)character));
    }
    text_add(command, is_plain ? " " : " '");
    for (; *word; word++)
        text_format(command, *word == '\'' ? "'\\''" : "%c", *word);
    text_add(command, is_plain ? "" : "'");
}

static void add_value(Text *command, const SlotValue *value) {
    const char *text = value->text;
    if (value->slot->kind == OPTION_INPUT || strchr(text, '\n') || strlen(text) > LONGEST_VALUE)
        text_format(command, " %s", value->slot->value_name);
    else if (value->slot->kind != OPTION_FLAG)
        add_word(command, text);
}

const char *given_command(Arena *arena, const Given *given) {
    const Topic *topic = form_topic(given->form);
    Text command = {.job = arena->job};
    text_format(&command, "razbor %s", topic->usage.name);
    const SlotValue *exercise = given_next(given, EXERCISE, NULL);
    if (exercise)
        add_value(&command, exercise);
    if (strcmp(given->form->name, topic->usage.name) != 0 &&
        option_named(topic->usage.options, "form"))
        text_format(&command, " --form %s", given->form->name);
    for (size_t i = 0; i < given->count && i < MOST_SHOWN_VALUES; i++) {
        const SlotValue *value = &given->values[i];
        if (value == exercise || value->stream)
            continue;
        text_format(&command, " --%s", value->slot->name);
        add_value(&command, value);
    }
    text_add(&command, given->count > MOST_SHOWN_VALUES ? " …" : "");
    return arena_keep(arena, &command);
}

static bool has_data(const Form *form, const Draft *draft) {
    for (const Fill *fill = draft->fills; fill < draft->fills + draft->count; fill++) {
        const Slot *slot = form_slot(form, fill->slot);
        if (slot && slot->kind != OPTION_FLAG && slot->kind != OPTION_CHOICE &&
            fill->text[strspn(fill->text, ".")])
            return true;
    }
    return false;
}

// A reading is near if it has found some of the task's data and read nearly all its words.
static bool is_near(const Tokens *tokens, const Reading *reading) {
    const Form *form = form_named(reading->form);
    size_t words = 0;
    for (size_t i = 0; i < tokens->count; i++)
        words += !token_is_punctuation(&tokens->items[i]);
    if (!form || (reading->unread.count > FEW_UNREAD && 5 * reading->unread.count > words))
        return false;
    return reading->refusal || (reading->unread.count == 0 && !reading->lacks_question) ||
           has_data(form, reading->drafts.items);
}

static Span place_in_source(Passage passage, Span span) {
    uint32_t lead = passage.lead ? (uint32_t)strlen(passage.lead) : 0;
    if (span.start < lead)
        return (Span){passage.span.start, passage.span.start};
    return (Span){passage.span.start + span.start - lead, passage.span.start + span.end - lead};
}

// The first unread tokens that stand together.
static Span first_unread(const char *text, const Reading *reading) {
    Span span = reading->unread.items[0];
    for (size_t i = 1; i < reading->unread.count; i++) {
        Span next = reading->unread.items[i];
        if (next.start < span.end || strspn(text + span.end, " ,") < next.start - span.end ||
            next.end - span.start > LONGEST_QUOTE)
            break;
        span.end = next.end;
    }
    return span;
}

// Slots that the form does not accept are left empty.
static Given fill_what_fits(Arena *arena, const Reading *reading) {
    Given given = given_new(arena, form_named(reading->form));
    const Draft *draft = &reading->drafts.items[0];
    for (size_t i = 0; i < draft->count && !job_failed(arena->job); i++)
        if (!draft_pose(&(Draft){.fills = &draft->fills[i], .count = 1}, &given) &&
            arena->job->failure.status != STATUS_SYSTEM)
            job_recover(arena->job);
    return given;
}

static void name_cause(Job *job, Passage passage, const Tokens *tokens, const Reading *reading) {
    const Slot *slot =
        reading->missing ? form_slot(form_named(reading->form), reading->missing) : NULL;
    if (reading->unread.count) {
        Span span = first_unread(tokens->text, reading);
        fail_at(job, STATUS_UNSUPPORTED, passage.source, place_in_source(passage, span),
                tr(job, "“%.*s” is not understood here"), (int)(span.end - span.start),
                tokens->text + span.start);
    } else if (slot) {
        fail_at(job, STATUS_UNSUPPORTED, passage.source, passage.span,
                tr(job, "this was not found in the task: %s"), tr(job, slot->help));
    } else {
        fail_at(job, STATUS_UNSUPPORTED, passage.source, passage.span,
                tr(job, "it is not clear what the task asks"));
    }
}

void refuse_passage(Arena *arena, Passage passage, const Context *context, Given *nearest) {
    Job *job = arena->job;
    Arena scratch = {.job = job};
    Readings readings = {0};
    Tokens tokens;
    if (tokens_read(&scratch, passage_text(&scratch, passage), &tokens))
        reading_find_nearest(&scratch, &tokens, context, &readings);
    const Reading *reading = readings.items;
    if (readings.count == 0 || !is_near(&tokens, reading)) {
        fail_at(job, STATUS_UNSUPPORTED, passage.source, passage.span,
                tr(job, "this is not like any kind of task that razbor solves"));
        advise(job, tr(job, "razbor --help lists the topics."));
    } else if (reading->refusal) {
        fail_at(job, STATUS_UNSUPPORTED, passage.source, passage.span, "%s", reading->refusal);
    } else {
        Given given = fill_what_fits(arena, reading);
        name_cause(job, passage, &tokens, reading);
        advise(job, tr(job, "The nearest kind of task is “%s”. So much of it was understood: %s"),
               tr(job, given.form->title), given_command(arena, &given));
        if (nearest)
            *nearest = given;
    }
    arena_free(&scratch);
}
