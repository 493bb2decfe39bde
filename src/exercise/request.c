#include "exercise/request.h"

#include <string.h>

bool request_set(Job *job, Request *request, const char *name, const char *value) {
    // Where a stream is due, the value itself is read.
    Input *input = job_alloc(job, sizeof *input);
    if (!input)
        return false;
    *input = input_from_text(NULL, value, strlen(value));
    return LIST_PUSH(job, &request->settings, (Setting){name, value, input});
}

bool request_attach(Job *job, Request *request, const char *name, Input *input) {
    return LIST_PUSH(job, &request->settings, (Setting){name, "", input});
}

static bool check_setting(Job *job, const Request *request, const Setting *setting,
                          const Option *option) {
    if (!option->repeats && !option->takes_folder && option->kind != OPTION_FLAG &&
        request_next(request, setting->name, setting))
        return refuse_repeated(job, option);
    if ((option->kind == OPTION_OUTPUT) != (setting->output != NULL))
        return fail(job, STATUS_BAD_INPUT, tr(job, "--%s is given the wrong kind of stream"),
                    option->name);
    if (option->kind == OPTION_INPUT)
        return true;
    return option_check(job, option, setting->value);
}

// Several forms may have a slot of one name. The form that is chosen checks its value.
static bool is_shared(const OptionLists *lists, const Option *option) {
    size_t uses = 0;
    for (size_t i = lists->first_form; i < lists->first_form + lists->form_count; i++)
        uses += option_named(lists->items[i], option->name) != NULL;
    return uses > 1;
}

bool request_check(Job *job, const Request *request, const OptionLists *lists) {
    for (size_t i = 0; i < request->settings.count; i++) {
        const Setting *setting = &request->settings.items[i];
        const Option *option = option_among(lists, setting->name);
        if (!option)
            return refuse_option(job, setting->name, lists);
        if (!is_shared(lists, option) && !check_setting(job, request, setting, option))
            return false;
    }
    if (request_has(request, "answer") && request_has(request, "explain")) {
        fail(job, STATUS_BAD_INPUT, tr(job, "--answer and --explain exclude each other"));
        return advise(job, tr(job, "Leave one of them."));
    }
    return true;
}

const Setting *request_next(const Request *request, const char *name, const Setting *previous) {
    const Setting *settings = request->settings.items;
    for (size_t i = previous ? (size_t)(previous - settings) + 1 : 0; i < request->settings.count;
         i++)
        if (strcmp(settings[i].name, name) == 0)
            return &settings[i];
    return NULL;
}

size_t request_count(const Request *request, const char *name) {
    size_t count = 0;
    FOR_EACH_SETTING(setting, request, name)
        count++;
    return count;
}

bool request_has(const Request *request, const char *name) {
    return request_next(request, name, NULL) != NULL;
}

const char *request_text(const Request *request, const char *name, const char *otherwise) {
    const Setting *setting = request_next(request, name, NULL);
    return setting ? setting->value : otherwise;
}

int64_t request_number(const Request *request, const char *name, int64_t otherwise) {
    int64_t number;
    return parse_integer(request_text(request, name, ""), &number) ? number : otherwise;
}

int request_choice(const Request *request, const char *name, const char *const *choices,
                   int otherwise) {
    int index = choice_index(choices, request_text(request, name, ""));
    return index < 0 ? otherwise : index;
}

Input *request_input(const Request *request, const char *name) {
    const Setting *setting = request_next(request, name, NULL);
    return setting ? setting->input : NULL;
}

Output *request_output(const Request *request, const char *name) {
    const Setting *setting = request_next(request, name, NULL);
    return setting ? setting->output : NULL;
}
