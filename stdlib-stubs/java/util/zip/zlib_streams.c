// The native methods of Inflater and Deflater, on zlib.
//
// zlib works on arrays in place: the thread stays out of a safe region meanwhile, so they cannot move.
#include <stdlib.h>
#include <zlib.h>

#include "jdk/internal/jvmc/native_support.h"

#define INFLATER "java/util/zip/Inflater"
#define DEFLATER "java/util/zip/Deflater"

enum { MEMORY_LEVEL = 8, COUNT_BITS = 31, FINISHED_BIT = 62, OTHER_FLAG_BIT = 63 };
enum { PARAMETERS_CHANGED = 1, STRATEGY_SHIFT = 1, STRATEGY_MASK = 3, LEVEL_SHIFT = 3 };

typedef struct Span {
    Bytef *start;
    uInt size;
} Span;

// From an array, an offset and a length.
static Span array_span(const Value *arguments) {
    return (Span){(Bytef *)array_elements(arguments[0].ref) + arguments[1].i, (uInt)arguments[2].i};
}

// From an address and a length.
static Span buffer_span(const Value *arguments) {
    return (Span){native_pointer(arguments[0]), (uInt)arguments[1].i};
}

static z_stream *aim_stream(Value address, Span input, Span output) {
    z_stream *stream = native_pointer(address);
    stream->next_in = input.start;
    stream->avail_in = input.size;
    stream->next_out = output.start;
    stream->avail_out = output.size;
    return stream;
}

static Value progress(const z_stream *stream, Span input, Span output, bool finished, bool other_flag) {
    uint64_t read = input.size - stream->avail_in;
    uint64_t written = output.size - stream->avail_out;
    uint64_t flags = (uint64_t)finished << FINISHED_BIT | (uint64_t)other_flag << OTHER_FLAG_BIT;
    return long_value((int64_t)(read | written << COUNT_BITS | flags));
}

static void throw_with_message(const char *class_name, const z_stream *stream) {
    if (stream->msg != NULL) {
        throw_new(class_name, "%s", stream->msg);
    } else {
        throw_new(class_name, NULL);
    }
}

// For setting up a stream or its dictionary.
static Value check_setup(const z_stream *stream, int status) {
    if (status == Z_MEM_ERROR) {
        throw_out_of_memory("no native memory for zlib");
    } else if (status != Z_OK && !exception_pending()) {
        throw_with_message("java/lang/IllegalArgumentException", stream);
    }
    return void_value();
}

static Value adopt_stream(z_stream *stream, int status) {
    check_setup(stream, status);
    if (status != Z_OK) {
        free(stream);
        return void_value();
    }
    return pointer_value(stream);
}

static int window_bits(Value without_wrapper) {
    return without_wrapper.i ? -MAX_WBITS : MAX_WBITS;
}

static Value adler_of(Value address) {
    return int_value((int32_t)((const z_stream *)native_pointer(address))->adler);
}

// The first two arguments are the Inflater and its stream.
static Value run_inflater(const Value *arguments, Span input, Span output) {
    z_stream *stream = aim_stream(arguments[1], input, output);
    int status = inflate(stream, Z_SYNC_FLUSH);
    if (status == Z_DATA_ERROR) {
        native_set_int(arguments[0].ref, "inputConsumed", (int32_t)(input.size - stream->avail_in));
        native_set_int(arguments[0].ref, "outputConsumed", (int32_t)(output.size - stream->avail_out));
        throw_with_message("java/util/zip/DataFormatException", stream);
    } else if (status == Z_MEM_ERROR) {
        throw_out_of_memory("no native memory for zlib");
    } else if (status == Z_STREAM_ERROR) {
        throw_with_message("java/lang/InternalError", stream);
    }
    return progress(stream, input, output, status == Z_STREAM_END, status == Z_NEED_DICT);
}

// `settings` are the flush mode and the packed parameters.
static Value run_deflater(Value address, Span input, Span output, const Value *settings) {
    z_stream *stream = aim_stream(address, input, output);
    int parameters = settings[1].i;
    bool changing = parameters & PARAMETERS_CHANGED;
    int status = changing
                     ? deflateParams(stream, parameters >> LEVEL_SHIFT, parameters >> STRATEGY_SHIFT & STRATEGY_MASK)
                     : deflate(stream, settings[0].i);
    if (status == Z_STREAM_ERROR) {
        throw_with_message("java/lang/InternalError", stream);
    }
    return progress(stream, input, output, status == Z_STREAM_END, changing && status == Z_BUF_ERROR);
}

typedef int DictionarySetter(z_stream *stream, const Bytef *bytes, uInt size);

static Value set_dictionary(DictionarySetter *setter, Value address, Span dictionary) {
    z_stream *stream = native_pointer(address);
    return check_setup(stream, setter(stream, dictionary.start, dictionary.size));
}

NATIVE(inflater_init, INFLATER, "init", "(Z)J") {
    z_stream *stream = calloc(1, sizeof *stream);
    return adopt_stream(stream, stream != NULL ? inflateInit2(stream, window_bits(arguments[0])) : Z_MEM_ERROR);
}

NATIVE(inflater_set_dictionary, INFLATER, "setDictionary", "(J[BII)V") {
    return set_dictionary(inflateSetDictionary, arguments[0], array_span(arguments + 1));
}

NATIVE(inflater_set_dictionary_buffer, INFLATER, "setDictionaryBuffer", "(JJI)V") {
    return set_dictionary(inflateSetDictionary, arguments[0], buffer_span(arguments + 1));
}

NATIVE(inflater_bytes_bytes, INFLATER, "inflateBytesBytes", "(J[BII[BII)J") {
    return run_inflater(arguments, array_span(arguments + 2), array_span(arguments + 5));
}

NATIVE(inflater_bytes_buffer, INFLATER, "inflateBytesBuffer", "(J[BIIJI)J") {
    return run_inflater(arguments, array_span(arguments + 2), buffer_span(arguments + 5));
}

NATIVE(inflater_buffer_bytes, INFLATER, "inflateBufferBytes", "(JJI[BII)J") {
    return run_inflater(arguments, buffer_span(arguments + 2), array_span(arguments + 4));
}

NATIVE(inflater_buffer_buffer, INFLATER, "inflateBufferBuffer", "(JJIJI)J") {
    return run_inflater(arguments, buffer_span(arguments + 2), buffer_span(arguments + 4));
}

NATIVE(inflater_adler, INFLATER, "getAdler", "(J)I") {
    return adler_of(arguments[0]);
}

NATIVE(inflater_reset, INFLATER, "reset", "(J)V") {
    inflateReset(native_pointer(arguments[0]));
    return void_value();
}

NATIVE(inflater_end, INFLATER, "end", "(J)V") {
    inflateEnd(native_pointer(arguments[0]));
    free(native_pointer(arguments[0]));
    return void_value();
}

NATIVE(deflater_init, DEFLATER, "init", "(IIZ)J") {
    z_stream *stream = calloc(1, sizeof *stream);
    if (stream == NULL) {
        return check_setup(stream, Z_MEM_ERROR);
    }
    int bits = window_bits(arguments[2]);
    return adopt_stream(stream, deflateInit2(stream, arguments[0].i, Z_DEFLATED, bits, MEMORY_LEVEL, arguments[1].i));
}

NATIVE(deflater_set_dictionary, DEFLATER, "setDictionary", "(J[BII)V") {
    return set_dictionary(deflateSetDictionary, arguments[0], array_span(arguments + 1));
}

NATIVE(deflater_set_dictionary_buffer, DEFLATER, "setDictionaryBuffer", "(JJI)V") {
    return set_dictionary(deflateSetDictionary, arguments[0], buffer_span(arguments + 1));
}

NATIVE(deflater_bytes_bytes, DEFLATER, "deflateBytesBytes", "(J[BII[BIIII)J") {
    return run_deflater(arguments[1], array_span(arguments + 2), array_span(arguments + 5), arguments + 8);
}

NATIVE(deflater_bytes_buffer, DEFLATER, "deflateBytesBuffer", "(J[BIIJIII)J") {
    return run_deflater(arguments[1], array_span(arguments + 2), buffer_span(arguments + 5), arguments + 7);
}

NATIVE(deflater_buffer_bytes, DEFLATER, "deflateBufferBytes", "(JJI[BIIII)J") {
    return run_deflater(arguments[1], buffer_span(arguments + 2), array_span(arguments + 4), arguments + 7);
}

NATIVE(deflater_buffer_buffer, DEFLATER, "deflateBufferBuffer", "(JJIJIII)J") {
    return run_deflater(arguments[1], buffer_span(arguments + 2), buffer_span(arguments + 4), arguments + 6);
}

NATIVE(deflater_adler, DEFLATER, "getAdler", "(J)I") {
    return adler_of(arguments[0]);
}

NATIVE(deflater_reset, DEFLATER, "reset", "(J)V") {
    deflateReset(native_pointer(arguments[0]));
    return void_value();
}

NATIVE(deflater_end, DEFLATER, "end", "(J)V") {
    deflateEnd(native_pointer(arguments[0]));
    free(native_pointer(arguments[0]));
    return void_value();
}
