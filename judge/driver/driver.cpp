// The main program of a compiled solution: reads puzzles, times each call and replies. Given a file
// of requests, as under a debugger, it prints each answer instead.
#include <unistd.h>

#include <chrono>
#include <csignal>
#include <cstdint>
#include <cstdio>
#include <cstdlib>
#include <cstring>
#include <ctime>
#include <exception>
#include <iostream>
#include <new>
#include <tuple>

#include "channel.h"
#include "entry.h"

// g++ and clang each have their own way to tell.
#if defined(__SANITIZE_ADDRESS__)
#define HAS_ASAN
#elif defined(__has_feature)
#if __has_feature(address_sanitizer)
#define HAS_ASAN
#endif
#endif

#ifdef HAS_ASAN
// Older versions of g++ ship no header for these.
extern "C" size_t __sanitizer_get_current_allocated_bytes();
extern "C" int __sanitizer_install_malloc_and_free_hooks(void (*)(const volatile void*, size_t),
                                                         void (*)(const volatile void*));
#endif

namespace {

std::terminate_handler describeAndAbort = nullptr;

// Exceptions stay uncaught, so that a sanitizer's trace leads to the line that threw.
[[noreturn]] void onTerminate() {
    try {
        if (const auto thrown = std::current_exception()) std::rethrow_exception(thrown);
    } catch (const std::bad_alloc&) {
        dprintf(channelDescriptor, "%s", outOfMemoryReply);
    } catch (...) {
        describeAndAbort();
    }
    std::abort();
}

thread_local std::uintptr_t stackStart = 0;  // 0 in any thread that the solution starts

// On Linux, a large table takes the stack pointer far past the stack's end in one jump.
std::uintptr_t stackPointerIn([[maybe_unused]] const ucontext_t& context) {
#if defined(__linux__) && defined(__x86_64__)
    return static_cast<std::uintptr_t>(context.uc_mcontext.gregs[REG_RSP]);
#elif defined(__linux__) && defined(__aarch64__)
    return context.uc_mcontext.sp;
#else
    return stackStart;
#endif
}

// It runs once, so the signal then ends the program.
void onBadAccess(int signal, siginfo_t* fault, void* context) {
    constexpr std::uintptr_t stackSize = (plainStackMb + 1) << 20;
    const std::uintptr_t depth = stackStart - reinterpret_cast<std::uintptr_t>(fault->si_addr);
    const bool hasJumped =
        stackPointerIn(*static_cast<ucontext_t*>(context)) + stackSize < stackStart;
    if (stackStart != 0 && (depth < stackSize || hasJumped)) {
        std::ignore = write(channelDescriptor, stackOverflowReply, std::strlen(stackOverflowReply));
    }
    std::raise(signal);
}

void watchStack() {
    struct sigaction action {};
    sigaction(SIGSEGV, nullptr, &action);
    if (action.sa_handler != SIG_DFL) return;  // a sanitizer does it better

    stackStart = reinterpret_cast<std::uintptr_t>(__builtin_frame_address(0));
    static char room[65536];  // for the handler, since the stack itself is full
    stack_t spare{};
    spare.ss_sp = room;
    spare.ss_size = sizeof room;
    sigaltstack(&spare, nullptr);
    action.sa_sigaction = onBadAccess;
    action.sa_flags = static_cast<int>(SA_SIGINFO | SA_ONSTACK | SA_RESETHAND);
    sigaction(SIGSEGV, &action, nullptr);
}

#ifdef HAS_ASAN
size_t heapLimit = 0;

void onAllocation(const volatile void* /*block*/, size_t /*size*/) {
    if (__sanitizer_get_current_allocated_bytes() <= heapLimit) return;
    heapLimit = SIZE_MAX;  // the report may allocate too
    std::abort();
}

void watchHeap() {
    const char* const megabytes = std::getenv(heapLimitVariable);
    if (megabytes == nullptr) return;
    heapLimit = std::strtoul(megabytes, nullptr, 10) << 20;
    __sanitizer_install_malloc_and_free_hooks(onAllocation, [](const volatile void* /*block*/) {});
}
#else
void watchHeap() {}
#endif

// Runs ahead of the solution's globals, because the driver is linked first.
const struct SetUp {
    SetUp() noexcept {
        // Unbuffered prints survive a crash or a kill, even after sync_with_stdio(false).
        std::setvbuf(stdout, nullptr, _IONBF, 0);
        std::cout << std::unitbuf;
        std::clog << std::unitbuf;
        describeAndAbort = std::set_terminate(onTerminate);
        watchStack();
        watchHeap();
    }
} setUp;

long long cpuNanoseconds() {
    timespec now{};
    clock_gettime(CLOCK_PROCESS_CPUTIME_ID, &now);
    return now.tv_sec * 1'000'000'000LL + now.tv_nsec;
}

std::string readWord(std::FILE* requests, size_t length) {
    std::string word(length, ' ');
    if (std::fread(word.data(), 1, length, requests) != length) std::_Exit(EXIT_FAILURE);
    return word;
}

}  // namespace

int main(int argumentCount, char** arguments) {
    const bool readsFile = argumentCount > 1;
    std::FILE* const requests =
        readsFile ? std::fopen(arguments[1], "r") : fdopen(channelDescriptor, "r");
    if (requests == nullptr) {
        std::perror("cannot read the case");
        return EXIT_FAILURE;
    }
    size_t length = 0;
    size_t count = 0;
    while (std::fscanf(requests, "%zu %zu%*c", &length, &count) == 2) {
        std::string beginWord = readWord(requests, length);
        std::string endWord = readWord(requests, length);
        std::vector<std::string> wordList(count);
        for (std::string& word : wordList) word = readWord(requests, length);

        const long long cpuStart = cpuNanoseconds();
        const auto start = std::chrono::steady_clock::now();
        const int answer = ladderJudgeEntry(beginWord, endWord, wordList);
        const std::chrono::nanoseconds elapsed = std::chrono::steady_clock::now() - start;
        const long long cpu = cpuNanoseconds() - cpuStart;

        if (readsFile) {
            std::printf("ladderLength returned %d\n", answer);
            continue;
        }
        // Standard input is empty, so any read runs into its end.
        const bool hasRead = std::cin.eof() || std::feof(stdin) != 0;
        dprintf(channelDescriptor, "%d %lld %lld %d\n", answer,
                static_cast<long long>(elapsed.count()), cpu, hasRead ? 1 : 0);
    }
}
