// The loop of run, judge and debug, on a file in a folder of the user's.
#include "commands/options.h"
#include "show/terminal.h"
#include "tests/workspace.h"

namespace {

// A shell in the user's folder, with build/judge as word-ladder.
struct OwnFolder : Workspace {
    std::string root = fs::current_path();

    OwnFolder() {
        fs::create_directories(path("bin"));
        fs::create_directories(path("mine"));
        fs::create_symlink(root + "/build/judge", path("bin/word-ladder"));
    }

    Run type(const std::string& line) const {
        const std::string folder = fs::absolute(path(""));
        Launch launch = launchOf({"sh", "-c", "cd mine && " + line});
        launch.environment.push_back("PATH=" + folder + "bin:" + environmentVariable("PATH"));
        launch.environment.push_back("XDG_CACHE_HOME=" + folder + "caches");
        launch.environment.emplace_back("DEBUGINFOD_URLS=");
        launch.workingFolder = folder;
        return runLaunch(launch);
    }

    Run wordLadder(const std::string& arguments) const {
        return type("word-ladder " + arguments + " --cxx " + shellWord(testedCompiler()));
    }
};

// The rest of the line that starts with the label.
std::string offered(const Run& run, const std::string& label) {
    for (const std::string& line : splitLines(run.output)) {
        if (startsWith(line, "  " + label + " ")) return line.substr(labelWidth);
    }
    throw std::runtime_error("no " + label + " in:\n" + run.output);
}

void checkDebugging(const OwnFolder& folder) {
    const Run alone = folder.wordLadder("debug --debugger no-such-debugger");
    CHECK(alone.status == 2);
    CHECK_SAYS(alone.output, "Install gdb");
    const std::string program = splitLines(alone.output.substr(alone.output.find("alone")))[1];
    CHECK(folder.type(program).output == "ladderLength returned 5\n");

    if (lacks("gdb", folder.type("command -v gdb").status == 0)) return;
    const Run debugged = folder.wordLadder(
        "debug <" + shellWord(fs::absolute(folder.write("keys", "print wordList\n")).string()));
    CHECK_SAYS(debugged.output, "Solution::ladderLength (");
    CHECK_SAYS(debugged.output, "solution.cpp:");
    if (!contains(testedCompiler(), "libc++")) {  // gdb cannot print that library's types
        CHECK_SAYS(debugged.output, R"({"hot", "dot", "dog", )");
    }
}

}  // namespace

TEST_SUITE_BEGIN("own_file");

TEST_CASE_FIXTURE(OwnFolder, "an off-by-one fits a screen, and offers commands that work") {
    write("mine/my try.cpp", solutionThat("return 4;"));
    const Run run = wordLadder("judge 'my try.cpp' --sanitize=0 --cases shipped:");
    CHECK(run.status == 1);
    CHECK(rowsOf(plain(splitLines(run.output))) <= screenHeight - 2);
    CHECK_SAYS(run.output, "WA  shipped:examples/hit-cog.json: expected 5, got 4\n  purpose ");
    CHECK_SAYS(offered(run, "others"), ", traps ");
    CHECK_SAYS(offered(run, "list them"), "--show-all");
    CHECK_SAYS(type(offered(run, "rerun")).output, "WA  0 of 1 case accepted");
    CHECK_SAYS(offered(run, "debug"),
               "word-ladder debug 'my try.cpp' --cases shipped:examples/hit-cog.json");
    CHECK(filesIn("mine") == Strings{"my try.cpp"});
}

TEST_CASE_FIXTURE(OwnFolder, "through make -C, the commands offered go through make -C") {
    write("cases/case.json", oneStepCase('w'));
    const Run run = type("make -C " + shellWord(root) + " judge SANITIZE=0 " + misbehaves +
                         " CASES=" + path("cases"));
    CHECK(startsWith(offered(run, "rerun"), "make -C "));
    CHECK_SAYS(type(offered(run, "rerun")).output, "expected 2, got 3");
}

TEST_CASE_FIXTURE(Workspace, "run shows the prints of a passing case, and a sanitizer's finding") {
    if (lacksSanitizers()) return;
    const std::string paste = write("paste", R"("a" "v" ["v"] Output: 7 "a" "u" ["u"])");
    const Run run = runProgram(productCommand("run", {misbehaves, "FROM=" + paste}));
    CHECK(run.status == 1);
    CHECK_SAYS(
        run.output,
        "  prints    on the way to v\n  answer    2\n  expected  2\n  ladder    a → v\n  time ");
    CHECK_SAYS(run.output, "signed integer overflow");
    CHECK_SAYS(offered(run, "debug"), " FROM=" + paste);
    CHECK(filesIn("") == Strings{"paste"});
}

TEST_CASE_FIXTURE(Workspace,
                  "time-outs stop the run, small cases first, unless there is a report") {
    const Strings hangs(6, oneStepCase('h'));
    write("cases/a.json", R"({"beginWord": "aa", "endWord": "ab", "wordList": ["ab"]})");
    write("cases/b.json", "[" + joined(hangs, ",") + "]");
    const Strings settings{misbehaves, "CASES=" + path("cases"), "TIME_LIMIT_MS=30", "SANITIZE=0"};
    CHECK_SAYS(runProgram(productCommand("judge", settings)).output,
               "TLE 0 of 7 cases accepted, 4 skipped");
    CHECK(judge(settings).report["cases"].size() == 7);
}

TEST_CASE_FIXTURE(Workspace,
                  "several attempts get a row and a report each, whatever the others do") {
    write("tries/1.cpp", solutionThat("return lenght;"));
    write("tries/2.cpp", solutionThat("return 2;"));
    write("tries/notes.txt", "not an attempt");
    const Run run = judge({"SOLUTION=" + path("tries"),
                           "CASES=" + write("case.json", oneStepCase('b')), "SANITIZE=0"});
    CHECK(run.status == 1);
    CHECK_SAYS(run.output, "\nCE  1.cpp  -  ");
    CHECK_SAYS(run.output, "\nAC  2.cpp  1/1  ");
    REQUIRE(run.report.size() == 2);
    CHECK_SAYS(run.report[0]["compileError"].get<std::string>(), "lenght");
    CHECK(run.report[1]["solution"] == path("tries/2.cpp"));
    CHECK(run.report[1]["verdict"] == "AC");
}

TEST_CASE_FIXTURE(OwnFolder,
                  "every option is in both helps, and one that is out of place is named") {
    const std::string makeHelp = runProgram({"make", "help"}).output;
    for (const Option& option : allOptions) {
        CHECK_SAYS(makeHelp, std::string(option.name) + "=");
        CHECK_SAYS(makeHelp, std::string(option.help));
        for (const std::string& command : splitWords(option.commands)) {
            CHECK_SAYS(makeHelp, "make " + command + " ");
            CHECK_SAYS(type("word-ladder " + command + " --help").output, std::string(option.help));
        }
    }
    const Run run =
        type("word-ladder judge nowhere.cpp --seed 1 --fail-fast --cases shipped:examples");
    CHECK_SAYS(run.output, "judge does not use --seed; it is for stress");
    CHECK_SAYS(run.output,
               fs::canonical(path("mine")).string() + "/nowhere.cpp: there is no such file");
    for (const std::string wrong :
         {"", "jugde", "judge --sede 1", "judge --cases", "run a.cpp b.cpp", "add x"}) {
        CHECK_MESSAGE(type("word-ladder " + wrong).status == 2, wrong);
    }
}

// To be cheap, the unpacked source starts with the judge's objects, and shares its cache.
TEST_CASE_FIXTURE(OwnFolder,
                  "installed from the tarball, with the source deleted, every command works") {
    const fs::path objects = fs::read_symlink("build/judge").parent_path();
    REQUIRE(runProgram({"make", "dist"}).status == 0);
    REQUIRE(type("tar -xzf " + shellWord(root + "/build/word-ladder.tar.gz") + " -C ..").status ==
            0);
    makeFolder(path("word-ladder/build") / objects);
    for (const char* unit : {"formats.o", "puzzles.o", "judging.o", "main.o"}) {
        fs::copy_file("build" / objects / unit, path("word-ladder/build") / objects / unit);
    }
    makeFolder("build/cache");
    makeFolder(path("caches"));
    fs::create_directory_symlink(root + "/build/cache", path("caches/word-ladder"));
    fs::remove(path("bin/word-ladder"));
    const std::string prefix = "PREFIX=" + fs::absolute(path("")).string();
    REQUIRE(runProgram({"make", "-C", path("word-ladder"), "install", prefix}).status == 0);
    fs::remove_all(path("word-ladder"));

    CHECK_SAYS(type("word-ladder --version").output, "word-ladder 1.");
    CHECK_SAYS(type(R"(echo '"m" "n" ["n"]' | word-ladder add)").output,
               "word-ladder judge --cases cases/added/m-n.json");
    CHECK(wordLadder("judge --sanitize 0 --report report").status == 0);
    CHECK(contains(readText(path("mine/report")), "\"cases/added/m-n.json\""));
    CHECK(
        contains(readText(path("mine/report")), "/share/word-ladder/cases/examples/hit-cog.json"));
    CHECK(wordLadder("run --sanitize 0").status == 0);
    CHECK(wordLadder("stress --sanitize 0 --rounds 1").status == 0);
    for (const std::string spared : {"graph_bfs", "level_scan", "plain_bfs", "wildcard_buckets"}) {
        CHECK(fs::remove(path("share/word-ladder/solution/classic/" + spared + ".cpp")));
    }
    CHECK(wordLadder("bench --cases cases").status == 0);
    checkDebugging(*this);
    CHECK(filesIn("mine") == Strings{"cases", "report"});

    write("share/word-ladder/solution/theirs.cpp", "");
    CHECK(runProgram({"make", "uninstall", prefix}).status == 0);
    CHECK(filesIn("bin").empty());
    CHECK(filesIn("share/word-ladder") == Strings{"solution"});
    CHECK(filesIn("share/word-ladder/solution") == Strings{"theirs.cpp"});
}

TEST_SUITE_END();
