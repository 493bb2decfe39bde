#include "topics/trace/exam/feed.h"

#include <string.h>

#include "lang/runtime/native.h"
#include "topics/trace/script/syntax.h"

typedef struct {
    Job *job;
    Feed *feed;
    Span input; // of the latest NODE_INPUT
    FeedSlot model;
} Search;

static void add_slot(void *context, const Variable *variable) {
    Search *search = context;
    search->model.variable = variable;
    (void)LIST_PUSH(search->job, &search->feed->slots, search->model);
}

static void find_split(void *context, const Node *node) {
    bool is_named = node->kind == NODE_METHOD || node->kind == NODE_ATTRIBUTE;
    if (is_named && strcmp(node->text, "split") == 0)
        *(bool *)context = true;
}

static void note_assignment(Search *search, const Node *place, const Node *value) {
    bool splits = false;
    syntax_walk(value, find_split, &splits);
    bool is_pattern = place->kind == NODE_TUPLE;
    search->model = (FeedSlot){.shares_line = splits};
    search->model.is_whole =
        is_pattern || (!splits && (place->kind == NODE_VARIABLE || place->kind == NODE_DECLARE));
    syntax_each_target(place, add_slot, search);
    Feed *feed = search->feed;
    if (is_pattern && feed->slots.count > 0)
        feed->slots.items[feed->slots.count - 1].shares_line = false;
}

static void visit(void *context, const Node *node) {
    Search *search = context;
    if (node->kind == NODE_INPUT)
        search->input = node->span;
    if ((node->kind == NODE_ASSIGN || node->kind == NODE_DECLARE) && node->right &&
        (spans_overlap(node->span, search->input) || syntax_reads(node->right))) {
        note_assignment(search, node->kind == NODE_ASSIGN ? node->left : node, node->right);
    } else if (node->kind == NODE_NATIVE && (node->native->flags & NATIVE_READS)) {
        search->model = (FeedSlot){.is_whole = true};
        syntax_each_lent(node, add_slot, search);
    }
}

bool feed_find(Feed *feed, const Program *program) {
    Search search = {program->job, feed};
    for (size_t i = 0; i < program->function_count; i++) {
        syntax_walk(program->functions[i]->body, visit, &search);
        feed->reads |= syntax_reads(program->functions[i]->body);
    }
    return !job_failed(program->job);
}

size_t feed_place(const Feed *feed, const char *name) {
    const FeedSlot *slots = feed->slots.items;
    for (size_t i = 0; i < feed->slots.count; i++)
        if (slots[i].is_whole && strcmp(slots[i].variable->name, name) == 0)
            return i;
    return feed->slots.count;
}

void feed_write(const Feed *feed, const Case *values, const char *extra, size_t place,
                Text *input) {
    size_t count = values->count + (extra != NULL), last = feed->slots.count - 1, taken = 0;
    if (place == last || place >= count)
        place = count - 1;
    for (size_t i = 0; i < count; i++) {
        text_add(input, extra && i == place ? extra : values->items[taken++]);
        bool shares_line =
            feed->slots.count > 0 && feed->slots.items[i < last ? i : last].shares_line;
        text_add(input, shares_line && i + 1 < count ? " " : "\n");
    }
}
