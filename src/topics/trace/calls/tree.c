#include "topics/trace/calls/tree.h"

#include "core/hash.h"

enum {
    MOST_TWIGS = 70, // finished ones
    MOST_CHILDREN = 20,
    REMEMBERED = 4 * MOST_TWIGS, // how far back a repeat is looked for
    MOST_LEVELS = 16,
    TOP_LEVELS = 5,
    BOTTOM_LEVELS = 4,
    LONGEST_RESULT = 60,
    MOST_PRINTED = 1 << 10,
};

#define NO_TWIG SIZE_MAX

// A call that has not returned, or the main program.
typedef struct {
    size_t depth; // the machine's frame
    size_t twig;  // NO_TWIG if it is inside a shut call
    bool is_shut;
    size_t children;
    bool is_overflowing; // its last twigs are an ellipsis and its latest child
    uint64_t calls_before, hash;
} OpenCall;

typedef struct {
    CallTree *tree;
    Tracing *tracing;
    LIST(OpenCall) open;
    size_t open_twigs;
    Text title;
} Gardener;

static OpenCall *innermost(const Gardener *gardener) {
    return &gardener->open.items[gardener->open.count - 1];
}

static Twig *last_twig(const CallTree *tree) {
    return &tree->twigs.items[tree->twigs.count - 1];
}

static void cut_back(CallTree *tree, size_t count) {
    while (tree->twigs.count > count)
        text_free(&tree->twigs.items[--tree->twigs.count].text);
}

static Twig *add_twig(Gardener *gardener, TwigKind kind) {
    Job *job = gardener->tracing->job;
    Twig twig = {kind, gardener->open.count - 1, {.job = job}};
    return LIST_PUSH(job, &gardener->tree->twigs, twig) ? last_twig(gardener->tree) : NULL;
}

// Makes room for one more child of the innermost call. Returns whether that child must be shut.
static bool make_room(Gardener *gardener) {
    CallTree *tree = gardener->tree;
    OpenCall *parent = innermost(gardener);
    if (parent->is_overflowing) {
        const Twig *latest = last_twig(tree);
        tree->twigs.items[tree->twigs.count - 2].count += 1 + latest->count;
        cut_back(tree, tree->twigs.count - 1);
        return true;
    }
    bool is_full = tree->twigs.count - gardener->open_twigs >= MOST_TWIGS;
    parent->children++;
    if (gardener->tracing->view.unfolds || (parent->children <= MOST_CHILDREN && !is_full))
        return false;
    parent->is_overflowing = add_twig(gardener, TWIG_ELLIPSIS) != NULL;
    return true;
}

static void enter(Gardener *gardener, const Event *event) {
    CallTree *tree = gardener->tree;
    Text *title = &gardener->title;
    text_truncate(title, 0);
    tracing_spell_call(gardener->tracing, event, title);
    OpenCall call = {event->depth, NO_TWIG, true, .calls_before = ++tree->calls};
    call.hash = hash_bytes(HASH_START, title->bytes, title->length);
    if (!innermost(gardener)->is_shut) {
        call.is_shut = make_room(gardener);
        Twig *twig = add_twig(gardener, call.is_shut ? TWIG_SHUT : TWIG_CALL);
        if (!twig)
            return;
        text_add(&twig->text, text_string(title));
        call.twig = tree->twigs.count - 1;
        gardener->open_twigs++;
    }
    if (gardener->open.count > tree->height)
        tree->height = gardener->open.count;
    (void)LIST_PUSH(gardener->tracing->job, &gardener->open, call);
}

static bool was_seen(const CallTree *tree, size_t index) {
    for (size_t back = 1; back <= index && back <= REMEMBERED; back++)
        if (tree->twigs.items[index - back].hash == tree->twigs.items[index].hash)
            return true;
    return false;
}

// The result, if there is one, is in gardener->title.
static void leave(Gardener *gardener, bool has_returned) {
    CallTree *tree = gardener->tree;
    OpenCall call = gardener->open.items[--gardener->open.count];
    OpenCall *parent = innermost(gardener);
    call.hash = hash_bytes(call.hash, gardener->title.bytes, gardener->title.length) | 1;
    parent->hash = hash_bytes(parent->hash, &call.hash, sizeof call.hash);
    if (call.twig == NO_TWIG)
        return;
    gardener->open_twigs--;
    Twig *twig = &tree->twigs.items[call.twig];
    text_add(&twig->text, text_string(&gardener->title));
    twig->count = tree->calls - call.calls_before;
    twig->hash = call.hash;
    if (has_returned && twig->count > 0 && !gardener->tracing->view.unfolds &&
        was_seen(tree, call.twig)) {
        twig->kind = TWIG_REPEAT;
        cut_back(tree, call.twig + 1);
    }
}

static void note_output(Gardener *gardener, const Event *event) {
    CallTree *tree = gardener->tree;
    OpenCall *call = innermost(gardener);
    call->hash = hash_bytes(call->hash, event->text, event->length);
    if (gardener->open.count == 1 || call->is_shut || call->is_overflowing)
        return;
    Twig *twig = last_twig(tree);
    if (twig->kind != TWIG_OUTPUT || twig->level != gardener->open.count - 1)
        twig = add_twig(gardener, TWIG_OUTPUT);
    if (twig && twig->text.length < MOST_PRINTED)
        text_add_bytes(&twig->text, event->text, event->length);
}

static void abandon(Gardener *gardener, size_t depth) {
    text_truncate(&gardener->title, 0);
    while (innermost(gardener)->depth > depth)
        leave(gardener, false);
}

static bool notify(void *context, Machine *machine, const Event *event) {
    (void)machine;
    Gardener *gardener = context;
    if (event->kind == EVENT_CALL || event->kind == EVENT_RESUME) {
        enter(gardener, event);
    } else if ((event->kind == EVENT_RETURN || event->kind == EVENT_YIELD) &&
               innermost(gardener)->depth == event->depth && gardener->open.count > 1) {
        const Type *type = event->function->type;
        text_truncate(&gardener->title, 0);
        if (event->value.tag > VALUE_NONE) {
            text_add(&gardener->title, event->kind == EVENT_YIELD ? ": " : " = ");
            tracing_mention(gardener->tracing, event->value, type ? type->element : NULL,
                            LONGEST_RESULT, &gardener->title);
        }
        leave(gardener, true);
    } else if (event->kind == EVENT_CATCH) {
        abandon(gardener, event->depth);
    } else if (event->kind == EVENT_OUTPUT) {
        note_output(gardener, event);
    }
    return !job_failed(gardener->tracing->job);
}

// The end of the branch that starts with a twig of TOP_LEVELS, and the level from which its bottom
// is shown; that is 0 if the branch is shown whole.
static size_t measure_branch(const CallTree *tree, size_t first, size_t *bottom) {
    size_t end = first + 1, deepest = TOP_LEVELS;
    for (; end < tree->twigs.count && tree->twigs.items[end].level > TOP_LEVELS; end++)
        if (tree->twigs.items[end].level > deepest)
            deepest = tree->twigs.items[end].level;
    *bottom = deepest >= MOST_LEVELS ? deepest + 1 - BOTTOM_LEVELS : 0;
    return end;
}

// Drops what says nothing, and puts one twig for the middle levels of each deep branch.
static void tidy(CallTree *tree, bool unfolds) {
    Twig *twigs = tree->twigs.items;
    size_t kept = 0, bottom = 0, branch_end = 0;
    for (size_t i = 0; i < tree->twigs.count; i++) {
        Twig twig = twigs[i];
        if (twig.level == TOP_LEVELS && !unfolds) {
            branch_end = measure_branch(tree, i, &bottom);
            if (bottom > 0) {
                text_free(&twig.text);
                twig = (Twig){TWIG_SHAFT, TOP_LEVELS, twig.text, bottom - TOP_LEVELS};
            }
        }
        bool is_below_shaft = bottom > 0 && i < branch_end && twig.level > TOP_LEVELS;
        bool is_in_shaft = is_below_shaft && twig.level < bottom;
        if (is_in_shaft || (twig.kind == TWIG_ELLIPSIS && twig.count == 0)) {
            text_free(&twig.text);
            continue;
        }
        if (is_below_shaft)
            twig.level -= bottom - TOP_LEVELS - 1;
        twigs[kept++] = twig;
    }
    tree->twigs.count = kept;
}

Outcome call_tree_grow(CallTree *tree, Tracing *tracing) {
    Job *job = tracing->job;
    Gardener gardener = {tree, tracing, .title = {.job = job}};
    Outcome outcome = RUN_BROKEN;
    if (LIST_PUSH(job, &gardener.open, (OpenCall){.twig = NO_TWIG}))
        outcome = tracing_run(tracing, &(Observer){notify, .context = &gardener});
    if (!job_failed(job)) {
        abandon(&gardener, 0);
        tidy(tree, tracing->view.unfolds);
    }
    job_free(job, gardener.open.items);
    text_free(&gardener.title);
    return job_failed(job) ? RUN_BROKEN : outcome;
}

void call_tree_free(CallTree *tree, Job *job) {
    cut_back(tree, 0);
    job_free(job, tree->twigs.items);
}
