// Runs the compiler under limits, unless its output is already there.
//
// An output is named by the compiler, its arguments and the content of every file that it read.
// File dates decide nothing, so an output cannot be stale. It is moved into place once it is whole
// and never changed. A run that needs what another is building waits for it.
// The least recently used entries make way when the cache is over 500 MB.
#pragma once

#include <functional>
#include <stdexcept>
#include <string>
#include <vector>

#include "support/files.h"
#include "support/text.h"

using Arguments = std::vector<std::string>;

// The message is what the compiler printed.
struct CompileError : std::runtime_error {
    using std::runtime_error::runtime_error;
};

struct Recipe {
    Arguments arguments;
    std::string source{};  // if not empty, it is compiled as the last input
    std::string outputName = "program";
    // Called only if the compiler has to run, for arguments that do not change the output.
    std::function<Arguments()> moreArguments{};
};

class BuildCache {
public:
    // `compiler` is a command as in CXX, which may carry flags.
    BuildCache(const fs::path& folder, const std::string& compiler);

    // All paths that are returned are absolute.
    fs::path compile(const Recipe& recipe) const;

    // A recipe's own folder, which exists once it has been tried. It holds the lock, the drafts and
    // the names of the files last read.
    fs::path workshopFor(const Recipe& recipe) const;

    // What the compiler printed while it made this output.
    static std::string messagesOf(const fs::path& output);

    // A copy whose path depends on the files' content alone.
    fs::path copyOf(const fs::path& folder) const;

    const std::string& compilerVersion() const { return version_; }

private:
    fs::path entryFor(const std::string& key) const;
    void sweep() const;

    fs::path folder_;
    Arguments compiler_;
    std::string version_;
};
