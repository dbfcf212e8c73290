// Ctrl-C, Ctrl-Z and their kin. Children have process groups of their own, so the terminal's
// signals reach only the judge, which passes them on.
#pragma once

#include <functional>
#include <mutex>

// Call this once, before any thread is started. A thread then waits for the signals, tells the
// listeners, and stops or ends the program by the same signal, as shells and make expect.
void watchSignals(void (*lastWords)());

// Undoes it, in a process that is about to become another program. It does not allocate.
void unwatchSignals();

// No signal is acted on while this is held.
std::unique_lock<std::recursive_mutex> holdSignals();

enum class Interruption { Pause, Resume, End };

class SignalListener {
public:
    explicit SignalListener(std::function<void(Interruption)> react);
    SignalListener(const SignalListener&) = delete;
    SignalListener& operator=(const SignalListener&) = delete;
    ~SignalListener();

private:
    std::function<void(Interruption)> react_;
};
