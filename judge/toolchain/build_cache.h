// Runs the compiler under limits, unless its output is already there.
//
// An output is used again only if it, and every file that the compiler read for it, is
// unchanged. The least recently used ones make way when the cache is over 500 MB, but never
// one that a run still holds.
#pragma once

#include <memory>
#include <stdexcept>

#include "support/owned_folder.h"

using Arguments = std::vector<std::string>;

// The message is what the compiler printed.
struct CompileError : std::runtime_error {
    using std::runtime_error::runtime_error;
};

struct Recipe {
    Arguments arguments;
    std::string source{};  // if not empty, it is compiled as the last input
    std::string outputName = "program";
    bool isReusable = true;
};

// The file stays in the cache for as long as a copy of this exists.
struct CompiledFile {
    fs::path file;  // absolute
    std::string messages{};
    std::shared_ptr<const OwnedFolder> folder{};
};

class BuildCache {
public:
    // `compiler` is a command as in CXX, which may carry flags. `context` is whatever else decides
    // the outputs.
    BuildCache(const fs::path& folder, const std::string& compiler,
               const std::string& context = "");

    bool has(const Recipe& recipe) const;

    // `shortcuts` are arguments that save time, and do not change the output.
    CompiledFile compile(const Recipe& recipe, const Arguments& shortcuts = {}) const;

    // The folder that the recipe's output is made in.
    std::shared_ptr<const OwnedFolder> folderFor(const Recipe& recipe) const;

    const std::string& compilerVersion() const { return version_; }

private:
    void evictOld() const;

    fs::path folder_;
    Arguments compiler_;
    std::string context_;
    std::string version_;
};
