// Streams and files: their bytes, their state and their settings.
#include <string.h>

#include "core/unicode.h"
#include "lang/c/library/builtin.h"

bool c_check_stream(Machine *machine, Value stream) {
    if (stream.tag == VALUE_OBJECT)
        return true;
    return fault_null(machine);
}

// The bytes of a character wait in a setting, the first of them lowest.
int c_peek_byte(Machine *machine, Stream *stream) {
    int64_t *settings = stream_settings(stream);
    if (settings[SETTING_UNREAD])
        return (int)(settings[SETTING_UNREAD] & 0xFF);
    int32_t character = stream_is_readable(stream) ? stream_peek(machine, stream) : STREAM_END;
    if (character == STREAM_END)
        settings[SETTING_STATE] |= STATE_ENDED;
    if (character < 0x80)
        return character;
    char bytes[UTF8_MAX] = {0};
    utf8_encode((uint32_t)character, bytes);
    return (uint8_t)bytes[0];
}

int c_get_byte(Machine *machine, Stream *stream) {
    int64_t *unread = &stream_settings(stream)[SETTING_UNREAD];
    int byte = c_peek_byte(machine, stream);
    if (byte != STREAM_END && !*unread) {
        int32_t character = stream_get(machine, stream);
        char bytes[UTF8_MAX];
        if (character == STREAM_END)
            return STREAM_END;
        for (size_t i = utf8_encode((uint32_t)character, bytes); i-- > 0;)
            *unread = *unread << 8 | (uint8_t)bytes[i];
    }
    *unread >>= 8;
    return byte;
}

void c_skip_spaces(Machine *machine, Stream *stream) {
    while (c_is_space(c_peek_byte(machine, stream)))
        if (c_get_byte(machine, stream) == STREAM_END)
            return;
}

// A character that is written a byte at a time waits until it is whole.
bool c_put_bytes(Machine *machine, Stream *stream, Text *bytes) {
    int64_t *unwritten = &stream_settings(stream)[SETTING_UNWRITTEN];
    Text all = {.job = bytes->job}, clean = {.job = bytes->job};
    for (; *unwritten; *unwritten >>= 8)
        text_add_bytes(&all, &(char){(char)(*unwritten & 0xFF)}, 1);
    text_add_bytes(&all, text_string(bytes), bytes->length);
    size_t whole = utf8_whole_length(text_string(&all), all.length);
    for (size_t i = all.length; i-- > whole;)
        *unwritten = *unwritten << 8 | (uint8_t)all.bytes[i];
    for (const char *next = text_string(&all), *end = next + whole; next < end;)
        text_add_character(&clean, utf8_next(&next, end));
    text_free(&all);
    text_free(bytes);
    return stream_write_text(machine, stream, &clean);
}

static void set_format(int64_t *format, int64_t flags) {
    static const int64_t GROUPS[] = {FORMAT_REALS, FORMAT_SIDES, FORMAT_BASES};
    for (size_t i = 0; i < COUNT_OF(GROUPS); i++)
        if (flags & GROUPS[i])
            *format &= ~GROUPS[i];
    *format |= flags;
}

// Precision and fill are kept plus one, so that zero means the default.
bool c_manipulate(Machine *machine, Stream *stream, int64_t manipulator) {
    int64_t *settings = stream_settings(stream), argument = (int32_t)(uint32_t)manipulator;
    switch (manipulator >> 32) {
    case MANIPULATE_LINE:
        if (!stream_write(machine, stream, "\n", 1))
            return false;
        stream_flush(stream);
        break;
    case MANIPULATE_FLUSH: stream_flush(stream); break;
    case MANIPULATE_SKIP: c_skip_spaces(machine, stream); break;
    case MANIPULATE_SET: set_format(&settings[SETTING_FORMAT], argument); break;
    case MANIPULATE_UNSET: settings[SETTING_FORMAT] &= ~argument; break;
    case MANIPULATE_PRECISION: settings[SETTING_PRECISION] = argument < 0 ? 0 : argument + 1; break;
    case MANIPULATE_WIDTH: settings[SETTING_WIDTH] = argument; break;
    case MANIPULATE_FILL: settings[SETTING_FILL] = argument + 1; break;
    default: break;
    }
    return true;
}

static bool manipulator(Call *call) {
    return native_return(
        call, value_integer(MANIPULATOR(call->native->variant, call->arguments[0].integer)));
}

static bool adjust(Call *call) {
    int64_t argument = call->count > 1 ? call->arguments[1].integer : 0;
    return c_manipulate(call->machine, as_stream(call->arguments[0]),
                        MANIPULATOR(call->native->variant, argument));
}

enum { INPUT, OUTPUT, FRESH };

static bool standard_stream(Call *call) {
    Machine *machine = call->machine;
    if (call->native->variant == INPUT)
        return native_return_object(call, stream_input(machine));
    if (call->native->variant == OUTPUT)
        return native_return_object(call, stream_output(machine));
    String *text = string_new(machine, 0);
    if (!text)
        return false;
    return native_return_object(call, stream_over(machine, text));
}

static StreamMode stream_mode(int64_t mode) {
    if (mode & MODE_APPEND)
        return STREAM_APPEND;
    return mode & MODE_OUT ? STREAM_WRITE : STREAM_READ;
}

// A program that tests its streams is left to find out for itself that a file is missing.
static bool open_file(Machine *machine, Value path, int64_t mode, Stream **file) {
    const String *name = c_decoded(machine, as_string(path));
    *file = NULL;
    if ((mode & MODE_IN) && (mode & MODE_OUT))
        return machine_stop(
            machine, STATUS_UNSUPPORTED,
            tr(machine_job(machine), "not supported: reading and writing one open file"));
    if (!name)
        return false;
    if (mode == MODE_IN && c_tests_streams(machine) && !stream_exists(machine, name))
        return machine_warn(
            machine,
            tr(machine_job(machine),
               "the program opens a file that it was not given; hand it over with --file"));
    *file = stream_open(machine, name, stream_mode(mode));
    if (!*file)
        return false;
    stream_buffer(*file);
    return true;
}

static bool set_text(Call *call) {
    String *text = c_decoded(call->machine, as_string(call->arguments[1]));
    Stream *source = text ? stream_over(call->machine, text) : NULL;
    if (source)
        stream_adopt(as_stream(call->arguments[0]), source);
    if (!source)
        return false;
    return native_return(call, call->arguments[0]);
}

static bool get_text(Call *call) {
    Text text = {.job = machine_job(call->machine)}, bytes = text;
    const String *held = stream_text(as_stream(call->arguments[0]));
    if (held)
        string_to_text(held, &text);
    for (size_t i = 0; i < text.length; i++)
        text_add_character(&bytes, (uint8_t)text.bytes[i]);
    text_free(&text);
    return string_take_text(call->machine, &bytes, &call->result);
}

static bool open_stream(Call *call) {
    Stream *stream = as_stream(call->arguments[0]), *file;
    int64_t own = c_argument_type(call, 0)->low;
    int64_t mode = call->count > 2 ? call->arguments[2].integer : 0;
    if (own == MODE_STRING)
        return set_text(call);
    // An fstream with no mode opens only a file that exists, so it is taken to be for reading.
    mode |= own;
    if (!mode)
        mode = MODE_IN;
    if (!open_file(call->machine, call->arguments[1], mode, &file))
        return false;
    if (file)
        stream_adopt(stream, file);
    stream_settings(stream)[SETTING_STATE] = file ? 0 : STATE_FAILED;
    return native_return(call, call->arguments[0]);
}

static int64_t mode_named(const String *letters, bool is_reopening) {
    uint32_t first = letters->count ? letters->chars[0] : 'r';
    if (first == 'w')
        return MODE_OUT;
    if (first == 'a')
        return MODE_APPEND;
    bool has_plus = string_find(letters, &(uint32_t){'+'}, 1, 0) != STRING_NOT_FOUND;
    // stdin is only read, however it is reopened.
    return first == 'r' && has_plus && !is_reopening ? MODE_IN | MODE_OUT : MODE_IN;
}

// fopen, or with a third argument freopen.
static bool open_c_file(Call *call) {
    bool is_reopening = call->count == 3;
    int64_t mode = mode_named(as_string(call->arguments[1]), is_reopening);
    Stream *file;
    if (!open_file(call->machine, call->arguments[0], mode, &file))
        return false;
    if (!file)
        return true;
    if (!is_reopening)
        return native_return_object(call, file);
    if (!c_check_stream(call->machine, call->arguments[2]))
        return false;
    stream_adopt(as_stream(call->arguments[2]), file);
    return native_return(call, call->arguments[2]);
}

static bool flush(Call *call) {
    if (call->arguments[0].tag == VALUE_OBJECT)
        stream_flush(as_stream(call->arguments[0]));
    else
        stream_flush_all(call->machine);
    return true;
}

static bool close_stream(Call *call) {
    if (call->arguments[0].tag == VALUE_OBJECT)
        stream_close(as_stream(call->arguments[0]));
    return native_return(call, value_integer(0));
}

enum { IS_SOUND, HAS_FAILED, IS_GOOD, HAS_ENDED, IS_OPEN, CLEAR };

static bool state(Call *call) {
    if (!c_check_stream(call->machine, call->arguments[0]))
        return false;
    Stream *stream = as_stream(call->arguments[0]);
    int64_t *bits = &stream_settings(stream)[SETTING_STATE];
    bool has_failed = *bits & STATE_FAILED;
    bool answers[] = {
        !has_failed, has_failed, *bits == 0, *bits & STATE_ENDED, stream_is_file(stream), false};
    if (call->native->variant == CLEAR)
        *bits = 0;
    return native_return(call, value_bool(answers[call->native->variant]));
}

#define STREAMS C_SET_OF(C_STREAM)

const Builtin C_STREAMS[] = {
    {{"__input", standard_stream, 0, INPUT}},
    {{"__output", standard_stream, 0, OUTPUT}},
    {{"__stream", standard_stream, 0, FRESH}},
    {{"__flush", flush}},
    {{"__is_sound", state, 0, IS_SOUND}},
    {{"() open", open_stream}, "(self, string) -> self", STREAMS},
    {{"() open", open_stream}, "(self, string, int) -> self", STREAMS},
    {{"close", close_stream}, "(self)", STREAMS},
    {{"str", get_text}, "(self) -> string", STREAMS},
    {{"str", set_text}, "(self, string)", STREAMS},
    {{"fail", state, 0, HAS_FAILED}, "(self) -> bool", STREAMS},
    {{"good", state, 0, IS_GOOD}, "(self) -> bool", STREAMS},
    {{"eof", state, 0, HAS_ENDED}, "(self) -> bool", STREAMS},
    {{"is_open", state, 0, IS_OPEN}, "(self) -> bool", STREAMS},
    {{"clear", state, 0, CLEAR}, "(self)", STREAMS},
    {{"precision", adjust, 0, MANIPULATE_PRECISION}, "(self, int)", STREAMS},
    {{"width", adjust, 0, MANIPULATE_WIDTH}, "(self, int)", STREAMS},
    {{"fill", adjust, 0, MANIPULATE_FILL}, "(self, char)", STREAMS},
    {{"setf", adjust, 0, MANIPULATE_SET}, "(self, int, any...)", STREAMS},
    {{"unsetf", adjust, 0, MANIPULATE_UNSET}, "(self, int)", STREAMS},
    {{"flush", flush}, "(self)", STREAMS},
    {{"tie sync_with_stdio", adjust, 0, MANIPULATE_NOTHING}, "(self, any...)", STREAMS},
    {{"setprecision", manipulator, 0, MANIPULATE_PRECISION}, "C++ (int) -> manipulator"},
    {{"setw", manipulator, 0, MANIPULATE_WIDTH}, "C++ (int) -> manipulator"},
    {{"setfill", manipulator, 0, MANIPULATE_FILL}, "C++ (char) -> manipulator"},
    {{"setiosflags", manipulator, 0, MANIPULATE_SET}, "C++ (int) -> manipulator"},
    {{"resetiosflags", manipulator, 0, MANIPULATE_UNSET}, "C++ (int) -> manipulator"},
    {{"fopen", open_c_file}, "(string, string) -> FILE*"},
    {{"freopen", open_c_file}, "(string, string, FILE*) -> FILE*"},
    {{"fclose", close_stream}, "(FILE*) -> int"},
    {{"feof", state, 0, HAS_ENDED}, "(FILE*) -> bool"},
    {{"fflush", flush}, "(FILE*)"},
    {{0}},
};
