#include <pthread.h>

#include <csignal>
#include <set>
#include <thread>

#include "process/process.h"

namespace {

using Reactions = std::set<const std::function<void(Interruption)>*>;

// Never destroyed, since the watching thread outlives main().
Reactions& reactions() {
    static auto* const all = new Reactions;
    return *all;
}

void notifyListeners(Interruption interruption) {
    for (const auto* react : reactions()) (*react)(interruption);
}

// Returns once the program is continued, if the signal only stops it.
void raiseUnblocked(int signal) {
    sigset_t only;
    sigemptyset(&only);
    sigaddset(&only, signal);
    pthread_sigmask(SIG_UNBLOCK, &only, nullptr);
    std::raise(signal);
    pthread_sigmask(SIG_BLOCK, &only, nullptr);
}

void actOnSignals(sigset_t signals, void (*beforeExit)()) {
    for (int signal = 0; sigwait(&signals, &signal) == 0;) {
        const auto held = deferSignals();
        notifyListeners(signal == SIGTSTP ? Interruption::Pause : Interruption::End);
        if (signal != SIGTSTP) beforeExit();
        raiseUnblocked(signal);
        notifyListeners(Interruption::Resume);
    }
}

}  // namespace

void watchSignals(void (*beforeExit)()) {
    sigset_t signals;
    sigemptyset(&signals);
    for (const int signal : {SIGINT, SIGTERM, SIGHUP, SIGQUIT, SIGTSTP}) {
        struct sigaction action {};
        sigaction(signal, nullptr, &action);
        // A signal that is ignored, as under nohup, stays ignored.
        if (action.sa_handler == SIG_DFL) sigaddset(&signals, signal);
    }
    pthread_sigmask(SIG_BLOCK, &signals, nullptr);
    std::signal(SIGPIPE, SIG_IGN);  // a child may die before it has read its request
    std::signal(SIGXFSZ, SIG_IGN);  // a write past ulimit -f then fails, and we can say so
    std::thread(actOnSignals, signals, beforeExit).detach();
}

void unwatchSignals() {
    sigset_t none;
    sigemptyset(&none);
    pthread_sigmask(SIG_SETMASK, &none, nullptr);
    std::signal(SIGPIPE, SIG_DFL);
    std::signal(SIGXFSZ, SIG_DFL);
}

std::unique_lock<std::recursive_mutex> deferSignals() {
    static auto* const acting = new std::recursive_mutex;
    return std::unique_lock(*acting);
}

SignalListener::SignalListener(std::function<void(Interruption)> react) : react_(std::move(react)) {
    const auto held = deferSignals();
    reactions().insert(&react_);
}

SignalListener::~SignalListener() {
    const auto held = deferSignals();
    reactions().erase(&react_);
}
