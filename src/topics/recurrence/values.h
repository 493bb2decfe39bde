// Works out a recurrence's values exactly, each once. The calls wait on a stack of its own, so a
// chain may be a million long.
#pragma once

#include "math/formula/evaluate.h"
#include "topics/recurrence/proofs.h"

typedef enum { ENTRY_OPEN, ENTRY_KNOWN, ENTRY_ENDLESS } EntryState;

typedef struct {
    SequenceMember member;
    EntryState state;
    const Rule *rule;
    Stride *stride; // if the value came by a pattern
    mpq_t value;
} ValueEntry;

// Start one as `Values values = {recurrence};`.
typedef struct {
    const Recurrence *recurrence;
    bool takes_strides; // a long chain is passed by its pattern
    // If not 0, values are kept only as remainders by this prime, which still shows that one exists
    // and is not 0.
    uint32_t modulus;

    LIST(ValueEntry) entries;
    LIST(uint32_t) finished; // indexes of the entries, each after those that it needs
    // The call that made the last evaluation give false, if the job is sound.
    SequenceMember endless;

    // The rest is values.c's.
    LIST(uint32_t) stack;
    uint32_t *table; // of an entry's index + 1
    size_t table_size, limbs;
    SequenceMember lacking;
} Values;

void values_close(Values *values);

// Evaluates a formula whose variables are `arguments`, and the calls in it. Gives false with the
// job sound if one of those never ends.
bool values_evaluate(Values *values, const Formula *formula, const int64_t *arguments,
                     mpq_ptr value);
// The same for one call; NULL if it never ends or on failure. It lasts until the next evaluation.
const ValueEntry *values_at(Values *values, SequenceMember member);
// The member of a call, all of whose arguments can be worked out.
bool values_member(Values *values, const Formula *call, const int64_t *arguments,
                   SequenceMember *member);

bool values_fail_endless(const Values *values);
