#include "process/control.h"

#include <algorithm>
#include <atomic>
#include <csignal>
#include <thread>
#include <vector>

namespace {

std::atomic<int> caughtSignal{0};

void noteSignal(int signal) { caughtSignal = signal; }

}  // namespace

void catchInterrupts() {
    for (const int signal : {SIGINT, SIGTERM, SIGHUP, SIGQUIT}) {
        struct sigaction action {};
        sigaction(signal, nullptr, &action);
        if (action.sa_handler != SIG_DFL) continue;  // nohup's choice stands
        action.sa_handler = noteSignal;
        action.sa_flags = 0;
        sigaction(signal, &action, nullptr);
    }
    std::signal(SIGPIPE, SIG_IGN);  // a child may die before it has read its request
}

void throwIfInterrupted() {
    if (caughtSignal != 0) throw Interrupted();
}

void dieIfInterrupted() {
    if (caughtSignal == 0) return;
    std::signal(caughtSignal, SIG_DFL);
    std::raise(caughtSignal);
}

void inParallel(size_t count, const std::function<void(size_t)>& work) {
    std::atomic<size_t> next{0};
    std::vector<std::exception_ptr> failures(count);
    const auto takeWork = [&] {
        for (size_t index = next++; index < count; index = next++) {
            try {
                work(index);
            } catch (...) {
                failures[index] = std::current_exception();
                next = count;
            }
        }
    };
    const size_t workers = std::min<size_t>(std::thread::hardware_concurrency(), count);
    std::vector<std::thread> helpers;
    while (helpers.size() + 1 < workers) helpers.emplace_back(takeWork);
    takeWork();
    for (std::thread& helper : helpers) helper.join();
    for (const std::exception_ptr& failure : failures) {
        if (failure) std::rethrow_exception(failure);
    }
}
