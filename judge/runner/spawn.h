// Starts a child in a process group of its own, with empty standard input. No shell is involved.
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

// Throws a Refusal if the program cannot be started.
Child spawn(const Launch& launch);
