// Serves a C++ solution to the judge. runner/wire.rs describes the bytes.
//
// It is compiled after prelude.hpp, with SIGNATURE defined as the type of the solution's method.

#include <fcntl.h>
#include <pthread.h>
#include <unistd.h>

using Method = SIGNATURE;
Method judged;

#ifdef SANITIZED
extern "C" {
int __sanitizer_install_malloc_and_free_hooks(void (*)(const volatile void*, size_t),
                                              void (*)(const volatile void*));
size_t __sanitizer_get_allocated_size(const volatile void*);
void __sanitizer_print_stack_trace();
}
#endif

namespace {

enum class Signal : uint64_t { ready = 0, answer = 2, out_of_memory = 4 };

struct Request {
    uint64_t memory, prints, copies, length;
};

constexpr size_t stack_bytes = 64 << 20;
constexpr int64_t not_counting = -1;

FILE* requests;
int replies;
atomic<int64_t> heap_limit = not_counting, heap_live, heap_peak;

void send(const void* bytes, size_t length) {
    for (auto rest = static_cast<const char*>(bytes); length > 0;) {
        const ssize_t written = write(replies, rest, length);
        if (written < 0) _exit(0);
        rest += written;
        length -= written;
    }
}

// This does not allocate, because the allocator itself calls it when the memory limit is reached.
void reply(Signal signal, string_view payload = "", uint64_t nanoseconds = 0) {
    uint64_t header[] = {0, uint64_t(signal), nanoseconds, uint64_t(heap_peak), payload.size()};
    memcpy(header, "\xFF\xFEjudge\xFD", 8);
    send(header, sizeof header);
    send(payload.data(), payload.size());
}

// An output that fails after the output limit. A failed stream formats nothing, and so costs no
// time.
struct LimitedOutput : streambuf {
    streamsize bytes_left = 0;

    streamsize xsputn(const char* text, streamsize length) override {
        if (bytes_left <= 0) return 0;
        bytes_left -= length;
        send(text, length);
        return length;
    }

    int overflow(int letter) override {
        const char text = char(letter);
        return xsputn(&text, 1) == 1 ? letter : EOF;
    }
};

LimitedOutput& limited_output() {
    static LimitedOutput limited_output;
    return limited_output;
}

#ifdef SANITIZED
void on_allocate(const volatile void*, size_t bytes) {
    if (heap_limit == not_counting) return;
    const int64_t live = heap_live += bytes;
    if (live > heap_peak) heap_peak = live;
    if (live > heap_limit) {
        reply(Signal::out_of_memory);
        _exit(0);
    }
}

void on_free(const volatile void* block) {
    if (heap_limit != not_counting) heap_live -= __sanitizer_get_allocated_size(block);
}
#endif

uint64_t cpu_nanoseconds() {
    timespec time;
    // Under a limit on CPU time, this makes Linux bring the process's clock up to date.
    clock_gettime(CLOCK_THREAD_CPUTIME_ID, &time);
    clock_gettime(CLOCK_PROCESS_CPUTIME_ID, &time);
    return uint64_t(time.tv_sec) * 1'000'000'000 + time.tv_nsec;
}

template <class Answer, class... Arguments>
void answer(Answer (*method)(Arguments&...), const Request& request, string_view data) {
    tuple<Arguments...> arguments;
    apply([&](auto&... each) { (wire_::take(each, data), ...); }, arguments);
    limited_output().bytes_left = request.prints + 1;
    for (ostream* stream : {&cout, &cerr, &clog}) stream->rdbuf(&limited_output());

    heap_live = heap_peak = 0;
    heap_limit = request.memory > 0 ? int64_t(request.memory) : not_counting;
    const uint64_t start = cpu_nanoseconds();
    const Answer result = apply(method, arguments);
    const uint64_t spent = cpu_nanoseconds() - start;
    heap_limit = not_counting;

    string payload;
    wire_::put(result, payload);
    reply(Signal::answer, payload, spent);
}

// The judge reads the reason from this line, and the place from the stack that follows it.
[[noreturn]] void die(const string& reason) {
    fprintf(stderr, "\njudge: %s\n", reason.c_str());
#ifdef SANITIZED
    __sanitizer_print_stack_trace();
#endif
    _exit(1);
}

// Nothing catches an exception, so the stack is still that of its throw.
void on_terminate() {
    try {
        if (current_exception()) rethrow_exception(current_exception());
    } catch (const bad_alloc&) {
        reply(Signal::out_of_memory);
        _exit(0);
    } catch (const exception& error) {
        die(string("uncaught exception: ") + error.what());
    } catch (...) {
    }
    die("uncaught exception");
}

void* serve(void*) {
    reply(Signal::ready);
    for (Request request; fread(&request, sizeof request, 1, requests) == 1;) {
        string data(request.length, '\0');
        if (fread(data.data(), 1, data.size(), requests) < data.size()) break;
        answer(judged, request, data);
    }
    _exit(0);
}

// This runs before the solution's own globals, which may read or reopen the streams.
[[gnu::constructor(101)]] void take_streams() {
    requests = fdopen(dup(STDIN_FILENO), "rb");
    replies = dup(STDOUT_FILENO);
    dup2(open("/dev/null", O_RDONLY), STDIN_FILENO);
    setvbuf(stdout, nullptr, _IONBF, 0);
}

}  // namespace

nodes_::Numbering::Numbering() : rows{{nullptr, -1}} {}

nodes_::Numbering::~Numbering() = default;

int nodes_::Numbering::row_of(void* node) {
    const auto [entry, is_new] = rows.try_emplace(node, int(nodes.size()));
    if (is_new) nodes.push_back(node);
    return entry->second;
}

int nodes_::Numbering::known_row_of(void* node) const {
    const auto entry = rows.find(node);
    return entry == rows.end() ? -1 : entry->second;
}

void judge_stops(const char* reason) { die(reason); }

int std::limited_printf(const char* format, ...) {
    if (limited_output().bytes_left <= 0) return 0;
    va_list values;
    va_start(values, format);
    const int written = vprintf(format, values);
    va_end(values);
    limited_output().bytes_left -= written;
    return written;
}

#ifdef __linux__
// The C library's own ignores TMPDIR, and a confined worker can write only there.
extern "C" FILE* tmpfile() {
    const char* folder = getenv("TMPDIR");
    string path = string(folder ? folder : "/tmp") + "/tmpXXXXXX";
    const int file = mkstemp(path.data());
    if (file < 0) return nullptr;
    unlink(path.c_str());
    return fdopen(file, "w+");
}
#endif

int main() {
#ifdef SANITIZED
    __sanitizer_install_malloc_and_free_hooks(on_allocate, on_free);
#endif
    set_terminate(on_terminate);
    atexit([] { die("it gave no answer, but called exit"); });
    pthread_attr_t attributes;
    pthread_attr_init(&attributes);
    pthread_attr_setstacksize(&attributes, stack_bytes);
    pthread_t solver;
    if (pthread_create(&solver, &attributes, serve, nullptr) != 0) die("there is not enough memory for a stack");
    pthread_join(solver, nullptr);
}
