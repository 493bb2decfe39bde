// The short cuts that the inner loop can take through an instruction.
//
// A short cut either finishes its instruction or changes nothing. compiler/fit.c gives an
// instruction up to three ways: a fitted cut, which guesses that its operands are machine integers;
// a general cut, which takes over for good once that has failed; and a long way, for whatever is
// left. A cut only saves time: it must do just what the long way would.
#pragma once

// Each row is a cut's name and its function. A general cut (general.h) suits any slots.
#define GENERAL_CUTS(CUT)                                                                          \
    CUT(CUT_PASS, pass)                                                                            \
    CUT(CUT_MOVE, move)                                                                            \
    CUT(CUT_ADD, add)                                                                              \
    CUT(CUT_SUBTRACT, subtract)                                                                    \
    CUT(CUT_MULTIPLY, multiply)                                                                    \
    CUT(CUT_QUOTIENT, quotient)                                                                    \
    CUT(CUT_REMAINDER, remainder_of)                                                               \
    CUT(CUT_DIVIDE, divide_reals)                                                                  \
    CUT(CUT_WHOLE, operate_on_integers)                                                            \
    CUT(CUT_NOT, negate)                                                                           \
    CUT(CUT_CLEAR, clear)                                                                          \
    CUT(CUT_CONVERT, convert)                                                                      \
    CUT(CUT_COMPARE, compare)                                                                      \
    CUT(CUT_JUMP, jump)                                                                            \
    CUT(CUT_JUMP_IF, jump_if)                                                                      \
    CUT(CUT_JUMP_COMPARE, jump_compare)                                                            \
    CUT(CUT_LOAD, load)                                                                            \
    CUT(CUT_STORE, store)                                                                          \
    CUT(CUT_INDEX, load_item)                                                                      \
    CUT(CUT_STORE_INDEX, store_item)                                                               \
    CUT(CUT_ELEMENT, load_element)                                                                 \
    CUT(CUT_STORE_ELEMENT, store_element)                                                          \
    CUT(CUT_UNPACK, unpack)                                                                        \
    CUT(CUT_PURE_NATIVE, call_pure_native)                                                         \
    CUT(CUT_RETURN, leave)                                                                         \
    CUT(CUT_YIELD, yield)                                                                          \
    CUT(CUT_NOTE_VALUE, note_value)                                                                \
    CUT(CUT_GLIMPSE, pass_glimpse)                                                                 \
    CUT(CUT_IF_GLIMPSING, jump_if_glimpsing)                                                       \
    CUT(CUT_PACE, pass_pacing)                                                                     \
    CUT(CUT_HURRY, hurry)                                                                          \
    CUT(CUT_IF_HURRIED, jump_if_hurried)

// A fitted cut (fitted.h) is for machine integers that are near or constant.
#define FITTED_CUTS(CUT)                                                                           \
    CUT(FIT_MOVE, move_near)                                                                       \
    CUT(FIT_MOVE_STATIC, move_static)                                                              \
    CUT(FIT_ADD, add_near)                                                                         \
    CUT(FIT_SUBTRACT, subtract_near)                                                               \
    CUT(FIT_MULTIPLY, multiply_near)                                                               \
    CUT(FIT_QUOTIENT, quotient_near)                                                               \
    CUT(FIT_REMAINDER, remainder_near)                                                             \
    CUT(FIT_ADD_CONSTANT, add_constant)                                                            \
    CUT(FIT_MULTIPLY_CONSTANT, multiply_constant)                                                  \
    CUT(FIT_QUOTIENT_CONSTANT, quotient_constant)                                                  \
    CUT(FIT_REMAINDER_CONSTANT, remainder_constant)                                                \
    CUT(FIT_IF_LESS, if_less)                                                                      \
    CUT(FIT_IF_AT_MOST, if_at_most)                                                                \
    CUT(FIT_IF_EQUAL, if_equal)                                                                    \
    CUT(FIT_IF_UNEQUAL, if_unequal)                                                                \
    CUT(FIT_IF_BELOW, if_below)                                                                    \
    CUT(FIT_IF_ABOVE, if_above)                                                                    \
    CUT(FIT_IF_AT, if_at)                                                                          \
    CUT(FIT_IF_NOT_AT, if_not_at)                                                                  \
    CUT(FIT_IF_TRUTH, if_truth)                                                                    \
    CUT(FIT_COMPARE, compare_near)                                                                 \
    CUT(FIT_COMPARE_CONSTANT, compare_with_constant)                                               \
    CUT(FIT_ELEMENT, load_element_near)

// These can go on for ever, so the machine may pause after them.
#define GENERAL_LOOPING_CUTS(CUT)                                                                  \
    CUT(CUT_LOOP, jump)                                                                            \
    CUT(CUT_RANGE_NEXT, next_count)                                                                \
    CUT(CUT_NEXT, next_item)                                                                       \
    CUT(CUT_CALL, enter)
#define FITTED_LOOPING_CUTS(CUT)                                                                   \
    CUT(FIT_RANGE_NEXT, next_count_near)                                                           \
    CUT(FIT_NEXT, next_in_range)

// A long way works on the Machine, and may fault.
#define LONG_WAYS(CUT)                                                                             \
    CUT(WAY_PERFORM, machine_perform)                                                              \
    CUT(WAY_CALL_NATIVE, call_from_site)                                                           \
    CUT(WAY_RESUME_NATIVE, resume_native)                                                          \
    CUT(WAY_NEXT, machine_next_item)                                                               \
    CUT(WAY_OPERATE, machine_operate)                                                              \
    CUT(WAY_OBSERVE, machine_observe)

// A pair saves a dispatch between instructions that often follow each other. Its row has its name,
// the fitted cut of the first, and the cut that is then taken through the second.
#define PAIRS(PAIR)                                                                                \
    PAIR(PAIR_DIVIDES, FIT_REMAINDER, remainder_near, FIT_IF_AT)                                   \
    PAIR(PAIR_DIVIDES_NOT, FIT_REMAINDER, remainder_near, FIT_IF_NOT_AT)                           \
    PAIR(PAIR_RESIDUE, FIT_REMAINDER_CONSTANT, remainder_constant, FIT_IF_AT)                      \
    PAIR(PAIR_RESIDUE_NOT, FIT_REMAINDER_CONSTANT, remainder_constant, FIT_IF_NOT_AT)              \
    PAIR(PAIR_LINK, FIT_COMPARE, compare_near, FIT_IF_TRUTH)                                       \
    PAIR(PAIR_LINK_CONSTANT, FIT_COMPARE_CONSTANT, compare_with_constant, FIT_IF_TRUTH)            \
    PAIR(PAIR_MODULAR, FIT_MULTIPLY, multiply_near, FIT_REMAINDER_CONSTANT)                        \
    PAIR(PAIR_NEIGHBOUR, FIT_ADD_CONSTANT, add_constant, FIT_ELEMENT)                              \
    PAIR(PAIR_RETURN_SUM, FIT_ADD, add_near, CUT_RETURN)                                           \
    PAIR(PAIR_MOVE_CALL, FIT_MOVE, move_near, CUT_CALL)                                            \
    PAIR(PAIR_STEP_CALL, FIT_ADD_CONSTANT, add_constant, CUT_CALL)                                 \
    PAIR(PAIR_STEP_MOVE_CALL, FIT_ADD_CONSTANT, add_constant, PAIR_MOVE_CALL)                      \
    PAIR(PAIR_SCALE_MOVE_CALL, FIT_MULTIPLY_CONSTANT, multiply_constant, PAIR_MOVE_CALL)           \
    PAIR(PAIR_FETCH_STEP_CALL, FIT_MOVE_STATIC, move_static, PAIR_STEP_CALL)                       \
    PAIR(PAIR_MOVE_NATIVE, FIT_MOVE, move_near, WAY_CALL_NATIVE)                                   \
    PAIR(PAIR_TWO_MOVES_NATIVE, FIT_MOVE, move_near, PAIR_MOVE_NATIVE)                             \
    PAIR(PAIR_TWO_MOVES, FIT_MOVE, move_near, FIT_MOVE)

// The run has ended, or a callback has.
#define LAST_CUT(CUT) CUT(WAY_OUT, none)

// clang-format off
#define ALL_CUTS(CUT) \
    LONG_WAYS(CUT) GENERAL_CUTS(CUT) FITTED_CUTS(CUT) \
    GENERAL_LOOPING_CUTS(CUT) FITTED_LOOPING_CUTS(CUT) PAIRS(CUT) LAST_CUT(CUT)
// clang-format on

#define CUT_NAME(name, ...) name,
typedef enum { ALL_CUTS(CUT_NAME) NO_CUT = WAY_PERFORM } Cut;
