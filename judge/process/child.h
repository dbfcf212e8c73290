// What the operating system does for a child: starts it, and tells what it has used.
#pragma once

#include <sys/types.h>
#include <unistd.h>

#include <string>
#include <utility>
#include <vector>

struct Launch {
    std::vector<std::string> command;
    std::vector<std::string> environment{};  // NAME=value, on top of the judge's own
    std::string workingFolder = ".";
    size_t stackMb = 0;  // 0 leaves a limit as it is
    size_t addressSpaceMb = 0;
};

class Descriptor {
public:
    explicit Descriptor(int number = -1) : number_(number) {}
    Descriptor(Descriptor&& other) noexcept : number_(std::exchange(other.number_, -1)) {}
    Descriptor& operator=(Descriptor&& other) noexcept {
        std::swap(number_, other.number_);
        return *this;
    }
    ~Descriptor() {
        if (isOpen()) close(number_);
    }

    int number() const { return number_; }
    bool isOpen() const { return number_ >= 0; }

private:
    int number_;
};

// The judge's ends of the child's streams. None of them blocks.
struct Child {
    pid_t pid = 0;
    Descriptor output;
    Descriptor errors;
    Descriptor channel;
};

// The child gets a process group of its own and empty standard input. No shell is involved.
// Throws a Refusal if the program cannot be started.
Child spawn(const Launch& launch);

// Replaces this process with the command, on the same terminal. Returns only if it cannot be run.
void becomeIfInstalled(const Launch& launch);

struct Usage {
    double cpuMs = 0;
    double peakMemoryMb = 0;  // resident
};

// What a running child has used so far; zero for what can no longer be read.
// wait4's ru_maxrss will not do: it carries the judge's own size across exec.
Usage usageOf(pid_t child);

// What a child and its helpers, the processes under it, are doing now.
struct Activity {
    bool wantsCore = false;  // one of their threads is running, or waiting for its turn
    size_t threads = 0;
    double naps = 0;  // how often the child has given up its core of its own accord
    double helpersCpuMs = 0;

    void addHelper(pid_t helper);
};

Activity activityOf(pid_t child);
