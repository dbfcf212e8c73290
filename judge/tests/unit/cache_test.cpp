#include <future>

#include "compile/build_cache.h"
#include "tests/workspace.h"

namespace {

// A cache of its own, and a compiler that keeps count.
struct Caching : Workspace {
    std::string compiler = wrappedCompiler("*-MD*) echo >>\"$0.log\"");
    BuildCache cache{path("cache"), compiler};

    size_t compiles() const { return readText(path("compiler.log")).size(); }

    int statusOf(const std::string& expression) const {
        const std::string source =
            "#include \"answer.h\"\nint main() { return " + expression + "; }";
        return runProgram({cache.compile({{"-iquote", path("a $b")}, source})}).status;
    }

    void writeAnswer(int answer, int hoursAgo) const {
        const std::string file =
            write("a $b/answer.h", "int answer = " + std::to_string(answer) + ";");
        fs::last_write_time(file, fs::last_write_time(file) - std::chrono::hours(hoursAgo));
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

TEST_CASE_FIXTURE(Caching,
                  "a build sweeps out dead drafts, a moved cache, and the oldest entries") {
    writeAnswer(10, 1);
    const auto entryOf = [&](const std::string& source) {
        return cache.compile({{"-c"}, source}).parent_path();
    };
    const fs::path older = entryOf("int older;");
    const fs::path newer = entryOf("int newer;");
    for (const fs::path& entry : {older, newer}) fs::resize_file(entry / "program", 300'000'000);
    fs::last_write_time(older, fs::last_write_time(newer) - std::chrono::hours(1));
    fs::create_directories(newer / "drafts/abandoned");
    write("cache/1-2/made-under-another-path", "");

    CHECK(statusOf("answer") == 10);
    CHECK(fs::exists(newer / "program"));
    CHECK_FALSE(fs::exists(newer / "drafts"));
    CHECK_FALSE(fs::exists(older));
    CHECK_FALSE(fs::exists(path("cache/1-2")));
}

TEST_CASE_FIXTURE(Caching, "what the compiler writes beside a program stays with it") {
    const BuildCache likeMacOs(
        path("cache"),
        wrappedCompiler(
            R"(*-MD*) for word; do [ "$last" != -o ] || mkdir "$word.dSYM"; last=$word; done)"));
    CHECK(fs::exists(likeMacOs.compile({{}, "int main() {}"}).string() + ".dSYM"));
}

TEST_SUITE_END();
