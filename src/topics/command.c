#include "topics/command.h"

#include <string.h>

static void add_options(OptionLists *lists, const Usage *usage) {
    lists->items[lists->count++] = usage->options;
    if (!usage->forms)
        return;
    lists->first_form = lists->count;
    for (const Form *const *form = usage->forms; *form; form++)
        lists->items[lists->count++] = (*form)->slots;
    lists->form_count = lists->count - lists->first_form;
}

OptionLists usage_options(const Usage *usage, const Request *request) {
    const Topic *topic =
        option_named(usage->operands, TOPIC) ? topic_named(request_text(request, TOPIC, "")) : NULL;
    OptionLists lists = {{usage->operands}, 1};
    add_options(&lists, usage);
    if (topic)
        add_options(&lists, &topic->usage);
    lists.items[lists.count++] = COMMON_OPTIONS;
    return lists;
}

bool usage_lacks_exercise(const Usage *usage, const Request *request) {
    if (!option_named(usage->operands, EXERCISE) || request_has(request, EXERCISE))
        return false;
    const Topic *topic = usage->forms ? topic_named(usage->name) : NULL;
    const Form *form = form_named(request_text(request, "form", ""));
    if (!topic || (form ? form : usage->forms[0])->operand)
        return true;
    for (size_t i = 0; i < request->settings.count; i++)
        if (topic_has_option(topic, request->settings.items[i].name))
            return false;
    return true;
}

bool topic_check_name(Job *job, const char *argument, const char *name) {
    if (topic_named(name))
        return true;
    LIST(const char *) names = {0};
    for (const Topic *const *topic = TOPICS; *topic; topic++)
        (void)LIST_PUSH(job, &names, (*topic)->usage.name);
    if (LIST_PUSH(job, &names, NULL))
        refuse_choice(job, argument, name, names.items);
    return false;
}

static bool check_present(Job *job, const Usage *usage, const Request *request,
                          const Option *options) {
    for (const Option *option = options; option && option->name; option++) {
        bool is_exercise = strcmp(option->name, EXERCISE) == 0;
        bool is_needed = is_exercise ? usage_lacks_exercise(usage, request) : option->required;
        if (!is_needed || request_has(request, option->name))
            continue;
        bool is_operand = options == usage->operands;
        fail(job, STATUS_BAD_INPUT, tr(job, "%s%s is missing"), is_operand ? "" : "--",
             is_operand ? option->value_name : option->name);
        return advise(job, tr(job, "razbor %s --help has examples."), usage->name);
    }
    return true;
}

bool usage_check(Job *job, const Usage *usage, const Request *request) {
    const char *topic = request_text(request, TOPIC, NULL);
    if (topic && option_named(usage->operands, TOPIC) && !topic_check_name(job, "TOPIC", topic))
        return false;
    OptionLists lists = usage_options(usage, request);
    if (!request_check(job, request, &lists))
        return false;
    if (!check_present(job, usage, request, usage->operands))
        return false;
    return check_present(job, usage, request, usage->options);
}
