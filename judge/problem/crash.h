// What a sanitizer or the C++ library said as it stopped a solution.
#pragma once

#include "support/support.h"

struct Stack {
    size_t depth = 0;                // its calls, in the library and the judge too
    std::vector<size_t> ownLines{};  // the solution's, innermost first and each once
    std::string copiedType{};        // the container that the innermost of them is copying, if any
    bool allocates = false;          // the innermost of them is taking memory from the heap
    bool sizesTable = false;         // it is making a vector or an array of a given size
    std::string recursingFunction{};
    size_t recursingLine = 0;  // 0 if no function is in the stack several times
};

using Stacks = std::vector<Stack>;

struct Crash {
    enum Kind {
        NoReport,
        Finding,  // it says what went wrong, such as a use of freed memory
        Signal,   // it says no more than the crash itself, such as SEGV
        Trap,     // how libc++ stops at a failed check, with no message
        StackOverflow,
        OutOfMemory
    };

    Kind kind = NoReport;
    std::string finding{};  // in one line and without addresses
    bool isFromSanitizer = false;
    Stack stack{};
    size_t freedAtLine = 0;  // of the solution, if it used memory that it had freed there

    bool isReported() const { return kind != NoReport; }
    bool isBug() const { return contains({Finding, Signal, Trap}, kind); }
    bool isOnlySignal() const { return contains({Signal, Trap, StackOverflow}, kind); }
    bool namesLine() const { return !stack.ownLines.empty(); }
};
