#include <future>

#include "tests/workspace.h"
#include "toolchain/toolchain.h"

namespace {

// A cache of its own, and a compiler that keeps count.
struct Caching : Workspace {
    std::string compiler = wrappedCompiler("*-MD*) echo >>\"$0.log\"");
    BuildCache cache{path("cache"), compiler};

    size_t compiles() const { return readText(path("compiler.log")).size(); }

    int statusOf(const std::string& expression) const {
        const std::string source =
            "#include \"answer.h\"\nint main() { return " + expression + "; }";
        return runProgram({cache.compile({{"-iquote", path("a $b")}, source}).file}).status;
    }

    void writeAnswer(int answer, int hoursAgo) const {
        const std::string file =
            write("a $b/answer.h", "int answer = " + std::to_string(answer) + ";");
        fs::last_write_time(file, fs::last_write_time(file) - std::chrono::hours(hoursAgo));
        // Within one tick of the clock, it would count as edited during the compile.
        REQUIRE(waitUntil([&] { return changeTimeOf(write("tick", "")) > changeTimeOf(file); }));
    }
};

}  // namespace

TEST_SUITE_BEGIN("cache");

TEST_CASE_FIXTURE(Caching, "content decides what is rebuilt, and dates do not") {
    writeAnswer(10, 1);
    CHECK(statusOf("answer + 1") == 11);
    writeAnswer(10, 0);
    CHECK(statusOf("answer + 1") == 11);
    CHECK(compiles() == 1);

    writeAnswer(20, 2);
    CHECK(statusOf("answer + 1") == 21);
    CHECK(statusOf("answer + 2") == 22);
}

TEST_CASE_FIXTURE(Caching, "two builds at once of the same thing compile it once") {
    writeAnswer(10, 1);
    std::future<int> other = std::async(std::launch::async, [&] { return statusOf("answer"); });
    CHECK(statusOf("answer") == 10);
    CHECK(other.get() == 10);
    CHECK(compiles() == 1);
}

TEST_CASE_FIXTURE(Caching, "an output that is cut short, gone or not executable is built again") {
    const Recipe recipe{{}, "int main() { return 7; }"};
    const fs::path program = cache.compile(recipe).file;
    const std::vector<std::function<void()>> damages{
        [&] { fs::resize_file(program, 100); }, [&] { fs::remove(program); },
        [&] { fs::permissions(program, fs::perms::owner_read); },
        [&] { writeText(program, std::string(fs::file_size(program), 'x')); }};
    for (const auto& damage : damages) {
        damage();
        CHECK(runProgram({cache.compile(recipe).file}).status == 7);
    }
}

TEST_CASE_FIXTURE(Caching, "trimming removes the oldest outputs, but none that is in use") {
    const auto hugeOutput = [&](const std::string& source) {
        CompiledFile output = cache.compile({{"-c"}, source});
        fs::resize_file(output.file, 300'000'000);
        return output;
    };
    const CompiledFile inUse = hugeOutput("int inUse;");
    const fs::path idle = hugeOutput("int idle;").file;
    const fs::path newest = hugeOutput("int newest;").file;
    cache.compile({{"-c"}, "int next;"});
    CHECK(fs::exists(inUse.file));
    CHECK_FALSE(fs::exists(idle));
    CHECK(fs::exists(newest));
}

TEST_CASE_FIXTURE(Caching, "a build is dropped once it has been unused for a week") {
    const auto unusedFor = [&](int days) {
        fs::path folder =
            cache.compile({{"-c"}, "int days" + std::to_string(days) + ";"}).file.parent_path();
        fs::last_write_time(folder, fs::last_write_time(folder) - std::chrono::hours(24 * days));
        return folder;
    };
    const fs::path recent = unusedFor(6);
    const fs::path old = unusedFor(8);
    cache.compile({{"-c"}, "int next;"});
    CHECK(fs::exists(recent));
    CHECK_FALSE(fs::exists(old));
}

TEST_CASE_FIXTURE(Workspace, "an edit to a file of flags, or to one that it names, is built anew") {
    const std::string command = testedCompiler() + " @" + write("flags", "@" + path("more"));
    for (const int answer : {3, 4}) {
        write("more", "-DANSWER=" + std::to_string(answer));
        const Compiler compiler(command, "judge/driver", path("cache"));
        CHECK(runProgram({compiler.cache().compile({{}, "int main() { return ANSWER; }"}).file})
                  .status == answer);
    }
}

TEST_CASE_FIXTURE(Workspace, "an edit to a wrapper script on the PATH is built anew") {
    setenv("PATH", (fs::absolute(path("bin")).string() + ":" + getEnv("PATH")).c_str(), 1);
    for (const int answer : {3, 4}) {
        writeScript("bin/my-compiler",
                    "exec " + testedCompiler() + " \"$@\" -DANSWER=" + std::to_string(answer));
        const Compiler compiler("env my-compiler", "judge/driver", path("cache"));
        CHECK(runProgram({compiler.cache().compile({{}, "int main() { return ANSWER; }"}).file})
                  .status == answer);
    }
}

TEST_CASE_FIXTURE(Caching, "nothing is deleted or overwritten that the judge did not make") {
    const Recipe recipe{{"-c"}, "int ours;"};
    const fs::path ours = cache.compile(recipe).file.parent_path();
    fs::rename(ours, path("cache/my-copy"));
    const Strings theirs{write("cache/attempt.cpp", "mine"), write("cache/notes/drafts/a", "mine"),
                         write("cache/my-copy/a", "mine"), write("cache/.tmp-123456/a", "mine"),
                         write("cache/" + ours.filename().string() + "/program", "mine")};
    for (const fs::path& entry : fs::directory_iterator(path("cache"))) {
        fs::last_write_time(entry, fs::last_write_time(entry) - std::chrono::hours(1000));
    }
    CHECK(cache.compile(recipe).file.parent_path() != ours);
    for (const std::string& file : theirs) CHECK_MESSAGE(readBytes(file) == "mine", file);
}

TEST_CASE_FIXTURE(Workspace, "a wrapper that needs its TMPDIR works before there is a cache") {
    const BuildCache cache(path("cache"), wrappedCompiler("*) test -d \"${TMPDIR:-/}\" || exit 1"));
    CHECK(fs::exists(cache.compile({{"-c"}, "int x;"}).file));
}

TEST_CASE_FIXTURE(Workspace, "a damaged precompiled header is built again") {
    const Toolchain toolchain({wrappedCompiler("*) :"), "judge/driver", path("cache")});
    toolchain.build({"a.cpp", solutionThat("return 1;")}, Build::Plain);
    size_t damaged = 0;
    for (const fs::path& file : fs::recursive_directory_iterator(path("cache"))) {
        if (file.extension() != ".gch") continue;
        fs::resize_file(file, fs::file_size(file) / 2);
        ++damaged;
    }
    REQUIRE(damaged == 1);
    CHECK_NOTHROW(toolchain.build({"a.cpp", solutionThat("return 2;")}, Build::Plain));
}

TEST_CASE_FIXTURE(Caching, "what the compiler writes beside a program stays with it") {
    const BuildCache likeMacOs(
        path("cache"),
        wrappedCompiler(
            R"(*-MD*) for word; do [ "$last" != -o ] || mkdir "$word.dSYM"; last=$word; done)"));
    CHECK(fs::exists(likeMacOs.compile({{}, "int main() {}"}).file.string() + ".dSYM"));
}

TEST_CASE_FIXTURE(Caching, "a header that is edited during a compile is read again next time") {
    writeAnswer(10, 1);
    const std::string edit =
        "*-MD*) ${CXX:-c++} \"$@\"; echo 'int answer = 20;' >'" + path("a $b/answer.h") + "'; exit";
    wrappedCompiler(edit);
    CHECK(statusOf("answer") == 10);
    CHECK(statusOf("answer") == 20);
}

TEST_SUITE_END();
