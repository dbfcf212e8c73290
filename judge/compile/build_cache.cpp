#include "compile/build_cache.h"

#include <fcntl.h>
#include <sys/file.h>

#include <algorithm>
#include <chrono>
#include <cstring>
#include <fstream>
#include <sstream>

#include "formats/messages.h"
#include "process/control.h"
#include "process/process.h"
#include "support/refusal.h"
#include "support/text.h"

namespace {

using FileClock = fs::file_time_type::clock;

constexpr Budget compilerBudget{60'000, 4096, size_t{16} << 20};
constexpr std::chrono::hours keptUnusedFor{7 * 24};
constexpr uintmax_t maxCacheBytes = 500'000'000;

std::string runCompiler(const Arguments& command, const fs::path& scratch,
                        const std::string& source) {
    Launch launch{command, {"TMPDIR=" + scratch.string(), "LC_ALL=C"}};
    launch.addressSpaceMb = static_cast<size_t>(compilerBudget.memoryMb);
    const Outcome outcome = Process(launch).finish(compilerBudget);
    std::string messages = outcome.output + outcome.errors;
    if (outcome.exitedCleanly()) return messages;
    if (outcome.timedOut()) {
        throw CompileError("The compiler was stopped at its limit of 60 seconds.\n");
    }
    std::optional<std::string> fault = machineFault(messages, source);
    if (outcome.event == Event::Signalled) fault = strsignal(outcome.code);
    if (!fault) throw CompileError(messages);
    throw Refusal("the machine, not the solution, stopped the compiler: " + *fault);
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

// The system releases the lock when its holder ends, however it ends.
class FolderLock {
public:
    explicit FolderLock(const fs::path& folder)
        : descriptor_(open(folder.c_str(), O_RDONLY | O_CLOEXEC)) {}

    bool take() const {
        return flock(descriptor_.number(), LOCK_EX | LOCK_NB) == 0 || errno != EWOULDBLOCK;
    }

private:
    Descriptor descriptor_;
};

// Whether it is there.
bool markAsUsed(const fs::path& entry) {
    std::error_code missing;
    fs::last_write_time(entry, FileClock::now(), missing);
    return !missing;
}

uintmax_t bytesIn(const fs::path& folder) {
    uintmax_t bytes = 0;
    std::error_code gone;
    fs::recursive_directory_iterator file(folder, gone);
    for (; file != fs::recursive_directory_iterator(); file.increment(gone)) {
        const uintmax_t size = file->file_size(gone);
        if (!gone) bytes += size;
    }
    return bytes;
}

void publish(const fs::path& draft, const fs::path& entry) {
    std::error_code error;
    fs::rename(draft, entry, error);
    if (!markAsUsed(entry)) {
        throw Refusal(entry.string() + ": cannot be written: " + error.message());
    }
}

}  // namespace

BuildCache::BuildCache(const fs::path& folder, const std::string& compiler)
    : folder_(fs::weakly_canonical(fs::absolute(folder))), compiler_(splitWords(compiler)) {
    try {
        version_ = runCompiler(compiler_ + Arguments{"--version"}, folder_, "");
    } catch (const CompileError& error) {
        throw Refusal("CXX=" + compiler + " is not a working compiler: " + error.what());
    }
}

fs::path BuildCache::compile(const Recipe& recipe) const {
    const fs::path workshop = workshopFor(recipe);
    const auto entryFrom = [&](const std::string& inputs) {
        return entryFor(workshop.string() + inputs);
    };
    makeFolder(workshop);
    markAsUsed(workshop);
    const FolderLock lock(workshop);
    for (; !lock.take(); usleep(10'000)) throwIfInterrupted();
    fs::path entry = entryFrom(digestOfFiles(splitLines(bytesOf(workshop / "inputs"))));
    if (markAsUsed(entry)) return entry / recipe.outputName;

    Arguments command = compiler_ + recipe.arguments;
    if (recipe.moreArguments) command = command + recipe.moreArguments();
    fs::remove_all(workshop / "drafts");
    sweep();
    const TemporaryFolder scratch(workshop / "drafts");
    const fs::path unit = scratch.path() / "unit.cpp";
    const fs::path draft = scratch.path() / "draft";
    const fs::path rule = scratch.path() / "rule";
    writeText(unit, recipe.source);
    makeFolder(draft);
    if (!recipe.source.empty()) command.push_back(unit);
    const std::string messages = runCompiler(
        command + Arguments{"-o", draft / recipe.outputName, "-MD", "-MT", "output", "-MF", rule},
        scratch.path(), recipe.source);
    writeText(draft / "messages", messages);

    const std::vector<std::string> inputs = filesInRule(bytesOf(rule), unit);
    entry = entryFrom(digestOfFiles(inputs));
    if (!allUnchangedSince(inputs, fs::last_write_time(unit))) {
        entry = entryFrom(unit);  // used once
    }
    writeText(workshop / "inputs", joined(inputs, "\n"));
    publish(draft, entry);  // whole, since macOS keeps the line numbers beside a program
    return entry / recipe.outputName;
}

std::string BuildCache::messagesOf(const fs::path& output) {
    return bytesOf(output.parent_path() / "messages");
}

fs::path BuildCache::copyOf(const fs::path& folder) const {
    std::vector<std::string> files;
    for (const fs::path& file : fs::recursive_directory_iterator(folder)) {
        files.push_back(file.lexically_relative(folder).string() + bytesOf(file));
    }
    std::sort(files.begin(), files.end());
    fs::path entry = entryFor(joined(files, "\n"));
    if (markAsUsed(entry)) return entry;
    const TemporaryFolder scratch(entryFor("copies"));
    for (const fs::path& file : fs::recursive_directory_iterator(folder)) {
        if (fs::is_directory(file)) continue;
        writeText(scratch.path() / "draft" / file.lexically_relative(folder), bytesOf(file));
    }
    publish(scratch.path() / "draft", entry);
    return entry;
}

// Outputs hold absolute paths, so an entry is good only where it was made.
fs::path BuildCache::entryFor(const std::string& key) const {
    return folder_ / (digest(folder_) + "-" + digest(key));
}

fs::path BuildCache::workshopFor(const Recipe& recipe) const {
    return entryFor(
        joined(Arguments{version_, recipe.source} + compiler_ + recipe.arguments, "\n"));
}

// Errors are ignored, because another run may be doing the same.
void BuildCache::sweep() const {
    std::error_code error;
    std::vector<std::pair<fs::file_time_type, fs::path>> entries;
    for (const fs::directory_entry& entry : fs::directory_iterator(folder_, error)) {
        entries.emplace_back(entry.last_write_time(error), entry.path());
    }
    std::sort(entries.rbegin(), entries.rend());
    uintmax_t keptBytes = 0;
    for (const auto& [used, entry] : entries) {
        const FolderLock lock(entry);
        if (!lock.take()) continue;
        fs::remove_all(entry / "drafts", error);  // whoever wrote them has been killed
        const bool madeHere = startsWith(entry.filename().string(), digest(folder_) + "-");
        if (madeHere) keptBytes += bytesIn(entry);
        if (!madeHere || keptBytes > maxCacheBytes || used < FileClock::now() - keptUnusedFor) {
            fs::remove_all(entry, error);
        }
    }
}
