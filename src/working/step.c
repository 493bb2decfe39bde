#include "working/step.h"

#define LINK_TEXT(text)                                                                            \
    { text, sizeof(text) - 1 }

const LinkText LINK_TEXTS[] = {
    [LINK_NONE] = LINK_TEXT(""),       [LINK_EQUALS] = LINK_TEXT(" = "),
    [LINK_IMPLIES] = LINK_TEXT(" ⇒ "), [LINK_THEN] = LINK_TEXT("; "),
    [LINK_COLON] = LINK_TEXT(": "),
};

const char *chain_link(const Chain *chain, size_t stage) {
    const char *text = LINK_TEXTS[chain->stages[stage].link].text;
    return stage == 0 && *text == ' ' ? text + 1 : text;
}
