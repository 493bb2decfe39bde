// The notation of signatures, and that every built-in is declared in it.
#include "lang/c/library/builtin.h"
#include "lang/c/library/vocabulary.h"
#include "lang/kumir/library.h"
#include "lang/pascal/library/library.h"
#include "lang/pascal/library/vocabulary.h"
#include "support/testing.h"

enum { NUMBER, NUMBERS, LIST };
static const TypeTerm WORDS[] = {{"number"}, {"numbers"}, {"list"}, {0}};

static void reads_every_part(void **state) {
    (void)state;
    Signature signature;
    assert_true(signature_parse("ABC (var numbers, number?) -> lazy list of list of number", WORDS,
                                &signature));
    assert_true(signature.is_extension && signature.is_lazy);
    assert_true(signature.parameters[0].is_var && !signature.parameters[1].is_var);
    assert_int_equal(signature.parameters[0].terms[0], NUMBERS);
    TypePhrase item = phrase_rest(&signature.result);
    assert_int_equal(item.count, 2);
    assert_int_equal(item.terms[0], LIST);
    assert_int_equal(item.terms[1], NUMBER);
    for (size_t count = 0; count < 4; count++)
        assert_int_equal(signature_takes(&signature, count), count == 1 || count == 2);
}

static void repeats_the_last_parameter(void **state) {
    (void)state;
    Signature signature;
    assert_true(signature_parse("(list, number...)", WORDS, &signature));
    assert_int_equal(signature.result.count, 0);
    assert_false(signature_takes(&signature, 0));
    assert_true(signature_takes(&signature, 1) && signature_takes(&signature, 50));
    assert_int_equal(signature_parameter(&signature, 49)->terms[0], NUMBER);
}

static void rejects_what_is_malformed(void **state) {
    (void)state;
    static const char *const TEXTS[] = {"",
                                        "(",
                                        "(numb)",
                                        "(number,)",
                                        "() -> ",
                                        "() number",
                                        "(number?, number)",
                                        "(number..., number?)",
                                        "(list of list of list of number)",
                                        "(list, list, list, list, list, list, list)"};
    for (size_t i = 0; i < COUNT_OF(TEXTS); i++)
        if (signature_parse(TEXTS[i], WORDS, &(Signature){0}))
            fail_msg("%s", TEXTS[i]);
}

static void check(const Native *native, const char *text, const TypeTerm *vocabulary) {
    if (text && !signature_parse(text, vocabulary, &(Signature){0}))
        fail_msg("%s: %s", native->name, text);
}

static void reads_the_libraries(void **state) {
    (void)state;
    for (const Builtin *const *table = C_LIBRARY; *table; table++)
        for (const Builtin *row = *table; row->native.name; row++)
            check(&row->native, row->signature, C_VOCABULARY);
    for (const Standard *const *table = PASCAL_LIBRARY; *table; table++)
        for (const Standard *row = *table; row->native.name; row++)
            check(&row->native, row->signature, PASCAL_VOCABULARY);
    const Native *kumir[] = {kumir_math_library, kumir_string_library, kumir_file_library,
                             kumir_robot,        kumir_turtle,         kumir_draughtsman,
                             kumir_pourer,       kumir_grasshopper};
    for (size_t i = 0; i < COUNT_OF(kumir); i++)
        for (const Native *row = kumir[i]; row->name; row++)
            check(row, row->detail, kumir_vocabulary);
}

int main(void) {
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(reads_every_part),
        cmocka_unit_test(repeats_the_last_parameter),
        cmocka_unit_test(rejects_what_is_malformed),
        cmocka_unit_test(reads_the_libraries),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
