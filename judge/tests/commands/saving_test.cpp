// A file is saved wherever it can be, and "Saved" is true.
#include <sys/stat.h>

#include <random>

#include "commands/commands.h"
#include "tests/workspace.h"

namespace {

constexpr uid_t nobody = 65534;

// The judge on a file system that lacks something, which a preloaded library stands in for.
struct OddDisk : Workspace {
    Run runWith(const std::string& library, const Strings& command) const {
        const CompiledFile built =
            BuildCache("build/cache", testedCompiler()).compile({{"-shared", "-fPIC"}, library});
        Launch launch = launchOf(command);
        append(launch.environment,
               {"LD_PRELOAD=" + built.file.string(), "ASAN_OPTIONS=verify_asan_link_order=0"});
        return runLaunch(launch);
    }

    Strings adding() const {
        return productCommand(
            "add", {"FROM=" + write("paste", oneStepCase('b')), "CASES=" + path("added")});
    }
};

constexpr const char* withoutLinks = R"(
#include <errno.h>
extern "C" int link(const char*, const char*) { errno = EPERM; return -1; })";

constexpr const char* fullAtClose = R"(
#include <errno.h>
#include <fcntl.h>
#include <stdio.h>
#include <unistd.h>
extern "C" int fclose(FILE* file) {
    const bool wasWritten = (fcntl(fileno(file), F_GETFL) & O_ACCMODE) == O_WRONLY;
    const bool isLost = wasWritten && ftruncate(fileno(file), 0) == 0;
    close(fileno(file));
    errno = EDQUOT;
    return isLost ? EOF : 0;
})";

}  // namespace

TEST_SUITE_BEGIN("saving");

TEST_CASE_FIXTURE(Workspace, "a file is written through a link whose target does not exist yet") {
    fs::create_symlink("later/report", path("link"));
    writeText(path("link"), "text");
    CHECK(fs::is_symlink(path("link")));
    CHECK(readText(path("later/report")) == "text");
}

TEST_CASE_FIXTURE(Workspace,
                  "a file that is replaced keeps its owner, its rights and its other names") {
    const std::string file = write("report", "a longer text");
    const uid_t owner = geteuid() == 0 ? nobody : geteuid();
    REQUIRE(chown(file.c_str(), owner, getegid()) == 0);
    fs::permissions(file, fs::perms::owner_all);
    writeText(file, "text");
    struct stat facts {};
    REQUIRE(stat(file.c_str(), &facts) == 0);
    CHECK(facts.st_uid == owner);
    CHECK(fs::status(file).permissions() == fs::perms::owner_all);

    fs::create_hard_link(file, path("other"));
    writeText(file, "new");
    CHECK(readText(path("other")) == "new");
}

// Root may write anywhere, so it becomes another user, in a folder that any user can reach.
TEST_CASE("a writable file in a read-only folder is written") {
    const uid_t user = geteuid();
    REQUIRE(seteuid(user == 0 ? nobody : user) == 0);
    std::string folder = "/tmp/word-ladder-XXXXXX";
    REQUIRE(mkdtemp(folder.data()) != nullptr);
    writeText(folder + "/report", "a longer text");
    fs::permissions(folder, fs::perms::owner_write, fs::perm_options::remove);
    CHECK_NOTHROW(writeText(folder + "/report", "text"));
    CHECK(readText(folder + "/report") == "text");
    CHECK_THROWS_AS(writeText(folder + "/new", "text"), MachineError);
    fs::permissions(folder, fs::perms::owner_all);
    fs::remove_all(folder);
    REQUIRE(seteuid(user) == 0);
}

TEST_CASE("a report goes to standard output where that is a socket") {
    const Strings command = productCommand("judge", {rightSolution, hitCog, "REPORT=/dev/stdout"});
    const ChildStatus status =
        Process(launchOf(Strings{"sh", "-c", R"(exec "$@" >&3)", "sh"} + command))
            .finish(generousQuota);
    CHECK(status.exitedCleanly());
    CHECK_SAYS(status.reply, R"("verdict": "AC")");
}

#ifdef __linux__
TEST_CASE_FIXTURE(OddDisk, "a case is saved where there are no hard links" * slow()) {
    CHECK(runWith(withoutLinks, adding()).status == 0);
    CHECK(filesIn("added") == Strings{"a-b.json"});
    CHECK_SAYS(readText(path("added/a-b.json")), R"("expected": 2)");
}

TEST_CASE_FIXTURE(OddDisk,
                  "a write that fails only as the file is closed is not called saved" * slow()) {
    const Run run = runWith(fullAtClose, adding());
    CHECK(run.status == 2);
    CHECK_NEVER_SAYS(run.output, "Saved");
    CHECK(filesIn("added").empty());
}

TEST_CASE_FIXTURE(OddDisk,
                  "a full cache costs a wrong answer neither its verdict nor its report" * slow()) {
    const auto judging = [&] {  // a case that is not in the cache yet
        const std::string limit = std::to_string(2000 + std::random_device()() % 1'000'000);
        const std::string cases = write("a.json", caseThat("errs", R"(, "timeLimitMs": )" + limit));
        return productCommand("judge",
                              {misbehaves, "CASES=" + cases, "SANITIZE=0", "REPORT=/dev/stdout"});
    };
    REQUIRE(runProgram(judging()).status == 1);  // so that nothing is left to compile
    const Run run = runWith(fullAtClose, judging());
    CHECK(run.status == 1);
    CHECK_SAYS(run.output, R"("actual": 3)");
    CHECK_NEVER_SAYS(run.output, "found:");
}
#endif

TEST_CASE("two inputs never share a found: name, and using one counts against trimming") {
    const Case entry{{"two", "too", {"too"}}};
    const std::string name = cacheFoundCase(entry).value_or("");
    CHECK(cacheFoundCase(entry) == name);
    const auto fileOf = [](const std::string& found) {
        return fs::path(caseLocations({}, {found}).at(0));
    };
    const fs::path folder = fileOf(name).parent_path();
    const auto longAgo = fs::last_write_time(folder) - std::chrono::hours(100);
    fs::last_write_time(folder, longAgo);
    CHECK(fs::last_write_time(fileOf(name).parent_path()) > longAgo);

    writeText(fileOf(name), "another input with the same hash");
    const std::string other = cacheFoundCase(entry).value_or("");
    CHECK(readText(fileOf(name)) == "another input with the same hash");
    CHECK_SAYS(readText(fileOf(other)), "\"two\"");
    fs::remove(fileOf(name));
}

TEST_SUITE_END();
