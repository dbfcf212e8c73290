// Runs the compiler under limits, unless its output is already there.
//
// An output is named by the compiler, its arguments and the content of every file that it read.
// File dates decide nothing, so an output cannot be stale. It is moved into place once it is whole
// and never changed, so runs at the same time need no lock.
#pragma once

#include <stdexcept>
#include <string>
#include <vector>

#include "support/files.h"

using Arguments = std::vector<std::string>;

// The message is what the compiler printed.
struct CompileError : std::runtime_error {
    using std::runtime_error::runtime_error;
    std::string file;  // the solution's path, once that is known
};

class BuildCache {
public:
    // `compiler` is a command as in CXX, which may carry flags.
    explicit BuildCache(const std::string& compiler);

    // `source`, if not empty, is compiled as the last input. Returns an absolute path.
    fs::path compile(const Arguments& arguments, const std::string& source,
                     const std::string& extension = "") const;

    const std::string& compilerVersion() const { return version_; }

private:
    Arguments compiler_;
    std::string version_;
    fs::path folder_;
};
