// A child process under limits. It knows nothing of puzzles or compilers.
#pragma once

#include <optional>
#include <string>
#include <string_view>

#include "process/stopwatch.h"

// Time and output count from the start of one wait; memory is the peak of the child's whole life.
struct Budget {
    double timeMs;
    double memoryMb;
    size_t outputBytes;
};

enum class Event { Replied, Exited, Signalled, OverCpu, Overslept, OverMemory, OverOutput };

struct Outcome {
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
    explicit Process(const Launch& launch) : child_(spawn(launch)) {}
    Process(const Process&) = delete;
    Process& operator=(const Process&) = delete;
    ~Process();  // kills the child and whatever it started

    // Sends a request and waits for a line in reply. After any other event, drop the process.
    Outcome ask(std::string_view request, const Budget& budget);

    // Ends the requests and waits for the child to exit.
    Outcome finish(const Budget& budget);

    pid_t pid() const { return child_.pid; }

private:
    enum class Until { Reply, Exit };

    Outcome wait(std::string_view request, Until until, const Budget& budget);
    void sendAndSleep(std::string_view& request);
    std::optional<Event> overBudget(const Outcome& outcome, const Budget& budget) const;
    bool hasEnded(Outcome& outcome) const;

    Child child_;
    Stopwatch stopwatch_{child_.pid};
};
