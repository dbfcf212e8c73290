#include "toolchain/build_cache.h"

#include <algorithm>
#include <chrono>
#include <cstring>

#include "toolchain/toolchain.h"

namespace {

constexpr ProcessQuota compilerBudget{60'000, 4096, size_t{16} << 20};
constexpr std::chrono::hours keptUnusedFor{7 * 24};
constexpr uintmax_t maxCacheBytes = 500'000'000;

std::string runCompiler(Launch launch, const std::string& source) {
    launch.environment.emplace_back("LC_ALL=C");
    launch.addressSpaceMb = static_cast<size_t>(compilerBudget.memoryMb);
    const ChildStatus status = Process(launch).finish(compilerBudget);
    std::string messages = status.output + status.errors;
    if (status.exitedCleanly()) return messages;
    if (status.timedOut()) {
        throw CompileError("The compiler was stopped at its limit of 60 seconds.\n");
    }
    std::optional<std::string> fault = machineFault(messages, source);
    if (addressSpaceLimitMb() < compilerBudget.memoryMb && ranOutOfMemory(messages)) {
        fault = "it ran out of memory under ulimit -v";
    }
    if (status.event == Event::Signalled) fault = strsignal(status.code);
    if (!fault) throw CompileError(messages);
    throw MachineError("the machine, not the solution, stopped the compiler: " + *fault);
}

// The compiler lists what it read as a make rule, with a space as "\ ", # as "\#" and $ as "$$".
Lines parseDependencies(std::string_view rule) {
    Lines files{""};
    for (size_t i = rule.find(':') + 1; i < rule.size(); ++i) {
        const std::string_view pair = rule.substr(i, 2);
        if (pair == "\\ " || pair == "\\#" || pair == "$$") {
            ++i;
            files.back() += rule[i];
        } else if (rule[i] != ' ' && rule[i] != '\n' && pair != "\\\n") {
            files.back() += rule[i];
        } else if (!files.back().empty()) {
            files.emplace_back();
        }
    }
    return files;
}

// A hash of the output, and of every file that the compiler read for it.
std::string fingerprintOf(const fs::path& output) {
    const fs::path folder = output.parent_path();
    const Lines made{output, folder / "messages", folder / "rule"};
    return hashFiles(made + parseDependencies(readBytes(folder / "rule")));
}

bool isUpToDate(const fs::path& output) {
    return readBytes(output.parent_path() / "receipt") == fingerprintOf(output);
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

}  // namespace

BuildCache::BuildCache(const fs::path& folder, const std::string& compiler,
                       const std::string& context)
    : folder_(fs::weakly_canonical(fs::absolute(folder))),
      compiler_(splitWords(compiler)),
      context_(context) {
    try {
        version_ = runCompiler({compiler_ + Arguments{"--version"}}, "");
    } catch (const CompileError& error) {
        throw MachineError("CXX=" + compiler + " is not a working compiler: " + error.what());
    }
}

bool BuildCache::has(const Recipe& recipe) const {
    return recipe.isReusable && isUpToDate(folderFor(recipe)->path() / recipe.outputName);
}

CompiledFile BuildCache::compile(const Recipe& recipe, const Arguments& shortcuts) const {
    const auto owned = folderFor(recipe);
    const fs::path& folder = owned->path();
    const fs::path output = folder / recipe.outputName;
    const Descriptor turn = owned->takeTurn();  // a run waits for what another is building
    if (recipe.isReusable && isUpToDate(output)) {
        return {output, readBytes(folder / "messages"), owned};
    }

    Arguments command = compiler_ + recipe.arguments + shortcuts;
    evictOld();
    fs::remove(output);
    if (!recipe.source.empty()) {
        writeText(folder / "unit.cpp", recipe.source);
        command.push_back(folder / "unit.cpp");
    }
    command = command + Arguments{"-o", output, "-MD", "-MT", "output", "-MF", folder / "rule"};
    writeText(folder / "receipt", "");
    const auto started = changeTimeOf(folder / "receipt");  // by the file system's own clock
    const std::string messages =
        runCompiler({command, {"TMPDIR=" + folder.string()}}, recipe.source);
    writeText(folder / "messages", messages);
    if (!recipe.isReusable) return {output, messages, owned};

    // A file that was edited meanwhile may not be what the compiler read.
    const std::string fingerprint = fingerprintOf(output);
    const auto wasEdited = [&](const std::string& file) {
        return !startsWith(file, folder_.string() + "/") && changeTimeOf(file) >= started;
    };
    if (countIf(parseDependencies(readBytes(folder / "rule")), wasEdited) == 0) {
        writeText(folder / "receipt", fingerprint);
    }
    return {output, messages, owned};
}

// Outputs hold absolute paths, so they are good only where they were made.
std::shared_ptr<const OwnedFolder> BuildCache::folderFor(const Recipe& recipe) const {
    const Lines key =
        Lines{folder_, version_, context_, recipe.source} + compiler_ + recipe.arguments;
    const fs::path folder = folder_ / hashText(join(key, "\n"));
    if (recipe.isReusable) return std::make_shared<OwnedFolder>(folder, OwnedFolder::Use::Shared);
    return std::make_shared<OwnedFolder>(folder.string() + "-once", OwnedFolder::Use::Alone);
}

// Errors are ignored, because another run may be doing the same.
void BuildCache::evictOld() const {
    std::error_code error;
    std::vector<std::pair<fs::file_time_type, fs::path>> entries;
    for (const fs::directory_entry& entry : fs::directory_iterator(folder_, error)) {
        if (OwnedFolder::isOwned(entry)) entries.emplace_back(entry.last_write_time(error), entry);
    }
    std::sort(entries.rbegin(), entries.rend());
    const auto staleBefore = fs::file_time_type::clock::now() - keptUnusedFor;
    uintmax_t bytes = 0;
    for (const auto& [used, entry] : entries) {
        bytes += bytesIn(entry);
        if (bytes > maxCacheBytes || used < staleBefore) OwnedFolder::removeIfOwnedAndIdle(entry);
    }
}
