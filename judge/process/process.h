// A child process under limits. It knows nothing of puzzles or compilers.
#pragma once

#include <optional>
#include <string>
#include <string_view>

#include "process/signals.h"
#include "process/spawn.h"
#include "process/stopwatch.h"

// Time and output count from the last request; memory is the peak of the child's whole life.
struct ProcessQuota {
    double timeMs;
    double memoryMb;
    size_t outputBytes;
};

enum class Event { Replied, Exited, Signalled, OverCpu, Overslept, OverMemory, OverOutput };

// For waitid's si_code. macOS also reports a child that is only stopped, which gives nothing.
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

    bool timedOut() const { return event == Event::OverCpu || event == Event::Overslept; }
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

    // Ends the requests and waits for the child to exit, on what the last one left of the quota.
    ChildStatus finish(const ProcessQuota& quota);

    // To the child and whatever it started.
    void signal(int number) const;

    pid_t pid() const { return child_.pid; }

private:
    enum class Until { Reply, Exit };

    ChildStatus wait(std::string_view request, Until until, const ProcessQuota& quota);
    void sendAndSleep(std::string_view& request);
    void watch();
    std::optional<Event> overQuota(const ChildStatus& status, const ProcessQuota& quota) const;
    bool hasEnded(ChildStatus& status) const;

    Child child_;
    Stopwatch stopwatch_;
    size_t printedBefore_ = 0;
    bool wasInterrupted_ = false;
    std::optional<SignalListener> listener_;
};
