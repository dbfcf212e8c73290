// Threads, signals and child processes.
#pragma once

#include <sys/types.h>
#include <unistd.h>

#include <cstddef>
#include <functional>
#include <mutex>
#include <optional>
#include <string>
#include <string_view>
#include <vector>

#include "process/stopwatch.h"
#include "support/descriptor.h"

// Spreads the judge's own work over the cores.

// Calls work(0) to work(count - 1) on all cores, starting them in that order. After an exception
// no more are started, and the one from the lowest index is thrown again.
void inParallel(size_t count, const std::function<void(size_t)>& work);

// Signals such as Ctrl-C and Ctrl-Z. Children have process groups of their own, so the terminal's
// signals reach only the judge, which passes them on.

// Call this once, before any thread is started. A thread then waits for the signals, tells the
// listeners, and stops or ends the program by the same signal, as shells and make expect.
void watchSignals(void (*beforeExit)());

// Undoes watchSignals, in a process that is about to become another program. It does not allocate.
void unwatchSignals();

// No signal is acted on while this is held.
std::unique_lock<std::recursive_mutex> deferSignals();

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

// Starting a child, or becoming another program.

struct Launch {
    std::vector<std::string> command;
    std::vector<std::string> environment{};  // NAME=value, on top of the judge's own
    std::string workingFolder = ".";
    size_t stackMb = 0;  // 0 leaves a limit as it is
    size_t addressSpaceMb = 0;
};

// The judge's ends of the child's streams. None of them blocks.
struct Child {
    pid_t pid = 0;
    Descriptor output;
    Descriptor errors;
    Descriptor channel;
};

// The child gets a process group of its own and empty standard input. No shell is involved.
// Throws a MachineError if the program cannot be started.
Child spawn(const Launch& launch);

// Replaces this process with the command, on the same terminal. Returns only if it cannot be run.
void execIfInstalled(const Launch& launch);

// What the machine lets a child have, as set by ulimit -s and ulimit -v.
double stackLimitMb();
double addressSpaceLimitMb();

// A child process under limits. It knows nothing of puzzles or compilers.

// Time and output count from the last request; memory is the peak of the child's whole life.
struct ProcessQuota {
    double timeMs;
    double memoryMb;
    size_t outputBytes;
    int checkEveryMs = Stopwatch::sampleIntervalMs;
};

enum class Event { Replied, Exited, Signalled, OverCpu, OverTimeAsleep, OverMemory, OverOutput };

// The event for waitid's si_code. Nothing for a child that is only stopped, which macOS reports
// too.
std::optional<Event> endingEvent(int code);

struct ChildStatus {
    Event event = Event::Replied;
    int code = 0;  // the exit status or the signal
    std::string reply;
    std::string output;
    std::string errors;
    double cpuMs = 0;
    double asleepMs = 0;
    double peakMemoryMb = 0;

    bool timedOut() const { return event == Event::OverCpu || event == Event::OverTimeAsleep; }
    bool exitedCleanly() const { return event == Event::Exited && code == 0; }
};

class Process {
public:
    explicit Process(const Launch& launch);
    Process(const Process&) = delete;
    Process& operator=(const Process&) = delete;
    ~Process();  // kills the child and whatever it started

    // Sends a request and waits for a line in reply. After any other event, drop the process.
    ChildStatus ask(std::string_view request, const ProcessQuota& quota);

    // Ends the requests and waits for the exit. Time and output still count from the last request.
    ChildStatus finish(const ProcessQuota& quota);

    // Sends a signal to the child and whatever it started.
    void signal(int number) const;

    pid_t pid() const { return child_.pid; }

private:
    enum class Until { Reply, Exit };

    ChildStatus wait(std::string_view request, Until until, const ProcessQuota& quota);
    void sendAndSleep(std::string_view& request, int longestMs);
    void watch();
    std::optional<Event> overQuota(const ChildStatus& status, const ProcessQuota& quota) const;
    bool hasEnded(ChildStatus& status) const;

    Child child_;
    Stopwatch stopwatch_;
    size_t printedBefore_ = 0;
    bool wasInterrupted_ = false;
    std::optional<SignalListener> listener_;
};
