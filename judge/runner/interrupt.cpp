#include "runner/interrupt.h"

#include <atomic>
#include <csignal>
#include <initializer_list>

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
