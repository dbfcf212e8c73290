#include "runner/build_cache.h"

#include <chrono>
#include <fstream>
#include <iterator>
#include <sstream>

#include "runner/process.h"
#include "support/refusal.h"
#include "support/text.h"

namespace {

using FileClock = fs::file_time_type::clock;

constexpr Budget compilerBudget{60'000, 60'000, 4096, size_t{1} << 20};
constexpr std::chrono::hours keptUnusedFor{7 * 24};

std::string runCompiler(const Arguments& command, const fs::path& scratch) {
    Launch launch{command, {"TMPDIR=" + scratch.string(), "LC_ALL=C"}};
    launch.addressSpaceMb = static_cast<size_t>(compilerBudget.memoryMb);
    const Outcome outcome = Process(launch).finish(compilerBudget);
    if (outcome.exitedCleanly()) return outcome.output;
    const bool timedOut = outcome.event == Event::OverWall || outcome.event == Event::OverCpu;
    throw CompileError((timedOut ? "The compiler was stopped at its limit of 60 seconds.\n" : "") +
                       outcome.errors + outcome.output);
}

std::string digest(const std::string& text) {
    return std::to_string(std::hash<std::string>()(text));
}

// Empty for a file that is missing.
std::string bytesOf(const fs::path& file) {
    std::ostringstream bytes;
    bytes << std::ifstream(file, std::ios::binary).rdbuf();
    return bytes.str();
}

std::string digestOfFiles(const std::vector<std::string>& files) {
    std::string digests;
    for (const std::string& file : files) {
        std::error_code missing;
        digests += file + (fs::exists(file, missing) ? digest(bytesOf(file)) : "") + "\n";
    }
    return digest(digests);
}

// The compiler lists what it read as a make rule, with a space as "\ ", # as "\#" and $ as "$$".
std::vector<std::string> filesInRule(std::string_view rule, const fs::path& leftOut) {
    std::vector<std::string> files;
    std::string file;
    for (size_t i = rule.find(':') + 1; i < rule.size(); ++i) {
        const std::string_view pair = rule.substr(i, 2);
        if (pair == "\\ " || pair == "\\#" || pair == "$$") {
            file += rule[++i];
        } else if (rule[i] != ' ' && rule[i] != '\n' && pair != "\\\n") {
            file += rule[i];
        } else {
            if (!file.empty() && file != leftOut.string()) files.push_back(file);
            file.clear();
        }
    }
    return files;
}

// A file that was saved while the compiler ran, or that cannot be found again, may not be what
// the output was made from.
bool allUnchangedSince(const std::vector<std::string>& files, fs::file_time_type start) {
    for (const std::string& file : files) {
        std::error_code error;
        const fs::file_time_type written = fs::last_write_time(file, error);
        if (error || (written > start && written <= FileClock::now())) return false;
    }
    return true;
}

void removeUnusedEntries(const fs::path& folder) {
    std::error_code error;  // another run may be doing the same
    for (const fs::directory_entry& entry : fs::directory_iterator(folder, error)) {
        const fs::file_time_type used = entry.last_write_time(error);
        if (!error && used < FileClock::now() - keptUnusedFor) fs::remove_all(entry.path(), error);
    }
}

}  // namespace

BuildCache::BuildCache(const std::string& compiler) : folder_(fs::absolute("build/cache")) {
    std::istringstream words(compiler);
    for (std::string word; words >> word;) compiler_.push_back(word);
    Arguments command = compiler_;
    command.emplace_back("--version");
    try {
        version_ = runCompiler(command, folder_);
    } catch (const CompileError& error) {
        throw Refusal("CXX=" + compiler + " is not a working compiler: " + error.what());
    }
}

fs::path BuildCache::compile(const Arguments& arguments, const std::string& source,
                             const std::string& extension) const {
    Arguments command = compiler_;
    command.insert(command.end(), arguments.begin(), arguments.end());
    const fs::path entry =
        folder_ / digest(joined({version_, folder_.string(), joined(command, "\n"), source}, "\n"));

    std::error_code notThereYet;
    fs::last_write_time(entry, FileClock::now(), notThereYet);
    fs::path output = entry / (digestOfFiles(splitLines(bytesOf(entry / "inputs"))) + extension);
    if (fs::exists(output)) return output;

    const TemporaryFolder scratch(folder_);
    const fs::path unit = scratch.path() / "unit.cpp";
    writeText(unit, source);
    if (!source.empty()) command.push_back(unit);
    command.insert(command.end(), {"-o", scratch.path() / "output", "-MD", "-MT", "output", "-MF",
                                   scratch.path() / "rule"});
    runCompiler(command, scratch.path());

    const std::vector<std::string> inputs = filesInRule(bytesOf(scratch.path() / "rule"), unit);
    std::string name = digestOfFiles(inputs);
    if (!allUnchangedSince(inputs, fs::last_write_time(unit))) name = digest(unit);  // used once
    output = entry / (name + extension);
    writeText(scratch.path() / "inputs", joined(inputs, "\n"));
    fs::create_directories(entry);
    fs::rename(scratch.path() / "output", output);
    fs::rename(scratch.path() / "inputs", entry / "inputs");
    removeUnusedEntries(folder_);
    return output;
}
