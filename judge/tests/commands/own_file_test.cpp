// The loop of run, judge and debug, on a file in a folder of the user's.
#include "commands/commands.h"
#include "terminal/terminal.h"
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
        launch.environment.push_back("PATH=" + folder + "bin:" + getEnv("PATH"));
        launch.environment.push_back("XDG_CACHE_HOME=" + folder + "caches");
        launch.environment.emplace_back("DEBUGINFOD_URLS=");
        launch.workingFolder = folder;
        return runLaunch(launch);
    }

    Run wordLadder(const std::string& arguments) const {
        return type("word-ladder " + arguments + " --cxx " + shellQuote(testedCompiler()));
    }

    // gdb cannot print the types of libc++.
    bool lacksDebugger() const {
        const std::string debugger = contains(testedCompiler(), "libc++") ? "lldb-19" : "gdb";
        return lacks(debugger, type("command -v " + debugger).status == 0);
    }
};

// The rest of the line that starts with the label, and the lines that a backslash joins to it.
std::string offered(const Run& run, const std::string& label) {
    for (const std::string& line : splitLines(replaceAll(run.output, " \\\n", " "))) {
        if (startsWith(line, "  " + label + " ")) {
            return join(splitWords(line.substr(labelWidth)), " ");
        }
    }
    throw std::runtime_error("no " + label + " in:\n" + run.output);
}

// The files that a Markdown page links to.
Strings linksIn(const std::string& page) {
    Strings links;
    for (size_t at = page.find("]("); at != std::string::npos; at = page.find("](", at + 1)) {
        const std::string link = page.substr(at + 2, page.find_first_of("#)", at) - at - 2);
        if (!contains(link, ":")) links.push_back(link);
    }
    return links;
}

void checkDebugging(const OwnFolder& folder) {
    const Run alone = folder.wordLadder("debug --debugger no-such-debugger");
    CHECK(alone.status == 2);
    CHECK_SAYS(alone.output, "Install gdb");
    const std::string program =
        splitLines(folder.wordLadder("debug --debugger echo").output).back();
    CHECK(folder.type(program).output == "ladderLength returned 5\n");

    if (folder.lacksDebugger()) return;
    const Run debugged = folder.wordLadder(
        "debug <" + shellQuote(fs::absolute(folder.write("keys", "print wordList\n")).string()));
    const bool isGdb = !contains(testedCompiler(), "libc++");
    CHECK_SAYS(debugged.output, isGdb ? "Solution::ladderLength (" : "Solution::ladderLength(");
    CHECK_SAYS(debugged.output, "solution.cpp:");
    if (isGdb) CHECK_NEVER_SAYS(debugged.output, "/program");
    CHECK_SAYS(debugged.output, isGdb ? R"({"hot", "dot", "dog", )" : R"([2] = "dog")");
}

// A copy of the source, with nothing built. Any file serves as the program to install.
struct Clone : Workspace {
    const std::string install = "sh judge/setup/install.sh install Makefile";

    Clone() {
        makeFolder(path("clone"));
        const char* const copy =
            R"(cp -R Makefile README.md solution judge cases .ci .clang* .git[ai]* "$0")";
        REQUIRE(runProgram({"sh", "-c", copy, path("clone")}).status == 0);
    }

    Run type(const std::string& command) const {
        return runProgram({"sh", "-c",
                           R"(cd "$0" && export prefix= DESTDIR= PREFIX=stage && )" + command,
                           path("clone")});
    }
};

}  // namespace

TEST_SUITE_BEGIN("own_file");

TEST_CASE_FIXTURE(OwnFolder, "an off-by-one fits a screen, and offers commands that work") {
    write("mine/my try.cpp", solutionThat("return 4;"));
    const Run run =
        wordLadder("judge 'my try.cpp' --sanitize=0 --cases shipped:small/one-or-two-listed.json");
    CHECK(run.status == 1);
    CHECK(countRows(run.output) <= screenHeight - 2);
    CHECK_SAYS(run.output, "\n  input ");
    CHECK_SAYS(run.output, " wrong answers are 4.");
    CHECK_SAYS(splitLines(run.output).back(), " WA, which --show-all lists");
    const Run again = type(offered(run, "run"));
    CHECK(offered(again, "input") == offered(run, "input"));
    CHECK(offered(again, "levels") == offered(run, "levels"));
    CHECK_SAYS(offered(again, "prints"), "none. Print each word");
    CHECK_SAYS(again.output, "WA  0 of 1 case accepted");
    CHECK_SAYS(offered(run, "debug"), "word-ladder debug 'my try.cpp' --cases found:");
    CHECK(filesIn("mine") == Strings{"my try.cpp"});
}

TEST_CASE_FIXTURE(
    OwnFolder,
    "the debug command offered stops at a sanitizer's finding, in the solution's frame" * slow()) {
    if (lacksSanitizers() || lacksDebugger()) return;
    write("mine/try.cpp", readText("judge/tests/attempts/misbehaves.cpp"));
    write("mine/case.json", caseThat("dangles"));
    write("mine/keys", "print fault\nprint wordList[0]\n");
    const Run run = wordLadder("judge try.cpp --cases case.json");
    CHECK_SAYS(run.output, ": the memory was freed here\n    numbers = vector<int>();\n");
    const Run debugged = type(offered(run, "debug") + " <keys");
    CHECK_SAYS(debugged.output, "the memory was freed here");
    CHECK_SAYS(debugged.output, R"("dangles")");
    CHECK_NEVER_SAYS(debugged.output, "ladderLength returned");
    if (!contains(testedCompiler(), "libc++")) CHECK_SAYS(debugged.output, R"($2 = "dangles")");
}

TEST_CASE("debug checks iterators where the finding needs that" * slow()) {
    if (lacksSanitizers() || lacksIteratorChecks()) return;
    const Run run = runProgram(productCommand(
        "debug",
        {"SOLUTION=judge/tests/wrong/RE/erases_while_looping.cpp", "SANITIZE=1", "DEBUGGER=true"}));
    CHECK_SAYS(run.output, "erases_while_looping.cpp:10: attempt to increment a singular iterator");
}

TEST_CASE_FIXTURE(Workspace,
                  "a hang is traced to its line, on the screen and in the report" * slow()) {
    if (lacksSanitizers()) return;
    const Run run =
        judge({misbehaves, "CASES=" + write("case.json", caseThat("hangs")), "TIME_LIMIT_MS=300"});
    CHECK_SAYS(run.output, "it was at misbehaves.cpp:");
    CHECK_SAYS(run.report["remarks"][1].get<std::string>(), ": for (;;) counter = counter + 1;");
}

TEST_CASE_FIXTURE(Workspace,
                  "a total over the time limit is accepted, and called too slow" * slow()) {
    const auto judgeTenthsOfASecond = [&](size_t count, const std::string& limit) {
        const std::string cases =
            write("slow.json", "[" + join(Strings(count, caseThat("works")), ",") + "]");
        return judge({misbehaves, "CASES=" + cases, "TIME_LIMIT_MS=" + limit, "SANITIZE=0"});
    };
    const Run run = judgeTenthsOfASecond(22, "350");
    CHECK(run.status == 0);
    CHECK_SAYS(run.output, "over the limit of 2000 ms");
    CHECK(run.output.find("too slow in total") < run.output.find("together"));
    CHECK_SAYS(splitLines(run.output).back(), "too slow in total");
    CHECK_NEVER_SAYS(judgeTenthsOfASecond(4, "350").output, "too slow");
    CHECK_NEVER_SAYS(judgeTenthsOfASecond(22, "9000").output, "too slow");
}

TEST_CASE_FIXTURE(Workspace, "a slow total does not hide a failure in the second pass" * slow()) {
    const Strings cases = Strings(2, caseThat("stale")) + Strings(20, caseThat("works"));
    const Run run = judge(
        {misbehaves, "CASES=" + write("cases.json", "[" + join(cases, ",") + "]"), "SANITIZE=0"});
    CHECK_SAYS(run.output, "too slow in total");
    CHECK(run.report["mistake"] == "seen_is_static");
    CHECK(run.report["remarks"].size() == 1);  // that mistake, and nothing on speed
}

TEST_CASE_FIXTURE(OwnFolder, "through make -C, the commands offered go through make -C") {
    write("cases/case.json", caseThat("errs"));
    const Run run = type("make -C " + shellQuote(root) + " judge SANITIZE=0 " + misbehaves +
                         " CASES=" + path("cases"));
    CHECK(run.status != 0);
    CHECK(startsWith(offered(run, "run"), "make -C "));
    CHECK_SAYS(type(offered(run, "run")).output, "expected 2, got 3");
}

TEST_CASE_FIXTURE(Workspace, "run shows the prints of a passing case, and a sanitizer's finding") {
    if (lacksSanitizers()) return;
    const std::string paste =
        write("paste", replaceAll(caseThat("prints"), ": 2", ": 7") + "\n" + caseThat("overflows"));
    const Run run = runProgram(productCommand("run", {misbehaves, "FROM=" + paste}));
    CHECK(run.status == 1);
    CHECK_SAYS(run.output,
               "  prints    on the way to prints\n  levels    should be: 1 arints | 2 "
               "prints\n  answer    2\n "
               " expected  2\n  ladder    arints "
               "→ prints\n  time ");
    CHECK_SAYS(run.output, "signed integer overflow");
    CHECK_SAYS(offered(run, "debug"), " FROM=" + paste);
    CHECK(filesIn("") == Strings{"paste"});
}

TEST_CASE_FIXTURE(Workspace,
                  "several attempts get a row and a report each, whatever the others do") {
    write("tries/1.cpp", "#include \"lib/outer.h\"\n// #include \"ned.h\"");
    write("tries/lib/outer.h", " # include \"../inner.h\" // with ladderLength");
    write("tries/inner.h", solutionThat("return lenght;"));
    write("tries/2.cpp", solutionThat("return 2;"));
    write("tries/3.cpp", solutionThat("return 3;"));
    write("tries/notes.txt", "not an attempt");
    write("tries/judy.py", "def ladderLength(self):");
    write("tries/kim", solutionThat("return 2;"));
    write("tries/ned.h", solutionThat("return 2;"));
    const Run run = judge({"SOLUTION=" + path("tries"),
                           "CASES=" + write("case.json", oneStepCase('b')), "SANITIZE=0"});
    CHECK(run.status == 1);
    CHECK_SAYS(run.output, "\nCE  1.cpp  -  ");
    CHECK_SAYS(run.output, "\nAC  2.cpp  1/1  ");
    CHECK_SAYS(run.output, "\nWA  3.cpp  0/1  ");
    CHECK_SAYS(run.output, R"( "a" to "b" in ["b"]: expected 2, got 3)");
    CHECK_SAYS(run.output, "\n3 solutions: 1 AC without sanitizers, 1 WA, 1 CE\n");
    CHECK_SAYS(run.output, "left out " + path("tries/judy.py") + ", " + path("tries/kim") + ", " +
                               path("tries/ned.h") + ": ");
    REQUIRE(run.report.size() == 3);
    CHECK_SAYS(run.report[0]["compileError"].get<std::string>(), "lenght");
    CHECK(run.report[1]["solution"] == path("tries/2.cpp"));
    CHECK(run.report[1]["verdict"] == "AC");
}

TEST_CASE_FIXTURE(Workspace, "the report on a folder has remarks too" * slow()) {
    write("tries/three.cpp", solutionThat("return 3;"));
    const Run run =
        judge({"SOLUTION=" + path("tries"), "CASES=cases/edge/every-length.json", "SANITIZE=0"});
    REQUIRE_FALSE(run.report[0]["remarks"].empty());
    CHECK_SAYS(run.report[0]["remarks"][0].get<std::string>(), " wrong answers are 3.");
}

TEST_CASE_FIXTURE(OwnFolder, "every option is in both helps, and make passes it on") {
    const std::string makeHelp = runProgram({"make", "help"}).output;
    CHECK(countRows(makeHelp) > allOptions().size());
    for (const Option& option : allOptions()) {
        const std::string& name = option.name;
        CHECK_SAYS(makeHelp, "  " + name + "=");
        if (name != "CXX") {
            CHECK_SAYS(runProgram({"make", "-n", "judge", name + "=1"}).output, name + "=$");
        }
        for (const Option::Meaning& meaning : option.meanings) {
            for (const std::string& command : splitWords(meaning.commands)) {
                CHECK_SAYS(makeHelp, "make " + command + " ");
                CHECK_SAYS(type("word-ladder " + command + " --help").output,
                           std::string(meaning.help));
            }
        }
    }
}

TEST_CASE_FIXTURE(OwnFolder, "an option that is out of place is named, and so is a missing file") {
    const Run run = type(
        "word-ladder judge nowhere.cpp --seed 1 --fail-fast --cases shipped:examples/hit-cog.json");
    CHECK_SAYS(run.output, "judge does not use --seed; it is for stress");
    CHECK_SAYS(run.output,
               fs::canonical(path("mine")).string() + "/nowhere.cpp: there is no such file");
}

TEST_CASE_FIXTURE(OwnFolder, "for a .cpp file that does not exist, the README's class is offered") {
    CHECK_SAYS(readText("README.md"), startingClass);
    for (const std::string command : {"judge", "run", "debug", "stress", "bench"}) {
        const Run run = type("word-ladder " + command + " new.cpp");
        CHECK(run.status == 2);
        CHECK_SAYS(run.output, startingClass);
    }
    CHECK(filesIn("mine").empty());
}

TEST_CASE_FIXTURE(OwnFolder,
                  "judge, run and stress exit with 1 for a file that does not compile" * slow()) {
    write("mine/a.cpp", "typo");
    for (const std::string command : {"judge", "run", "stress"}) {
        CHECK(wordLadder(command + " a.cpp --sanitize 0").status == 1);
    }
}

TEST_CASE_FIXTURE(OwnFolder, "a report names a shipped case by its path" * slow()) {
    const Run run =
        wordLadder("judge --cases shipped:examples/hit-cog.json --sanitize 0 --report /dev/stdout");
    CHECK_SAYS(run.output, "/cases/examples/hit-cog.json\",");
}

TEST_CASE_FIXTURE(OwnFolder, "a command line that makes no sense exits with 2") {
    for (const std::string wrong :
         {"", "jugde", "judge --sede 1", "judge --cases", "run a.cpp b.cpp", "add x"}) {
        CHECK_MESSAGE(type("word-ladder " + wrong).status == 2, wrong);
    }
}

TEST_CASE_FIXTURE(OwnFolder, "words in place of a file are pointed to --from -") {
    for (const std::string words : {"run a.cpp hit cog", R"(debug --cases '"a" "b" ["b"]')"}) {
        const Run run = type("word-ladder " + words);
        CHECK(run.status == 2);
        CHECK_SAYS(run.output, "is not a file. To type or paste a case, give --from -");
    }
}

TEST_CASE_FIXTURE(OwnFolder, "CXX is read from the environment, and --cxx beats it" * slow()) {
    const std::string judging =
        "CXX=no-compiler word-ladder judge --cases shipped:examples/hit-cog.json";
    const Run run = type(judging);
    CHECK_SAYS(run.output, "on 1 case with no-compiler\n");
    CHECK(run.status == 2);
    CHECK(type(judging + " --cxx " + shellQuote(testedCompiler())).status == 0);
}

TEST_CASE_FIXTURE(OwnFolder, "each --cases is taken, and whatever is not used is named" * slow()) {
    write("mine/two.cpp", solutionThat("return 2;"));
    write("mine/a/1.json", oneStepCase('b'));
    write("mine/a/10.json.txt", oneStepCase('c'));
    write("mine/a/README", "wordList");
    const Run run = type(
        "HOME=$PWD word-ladder judge '--solution=~/two.cpp' --sanitize 1 --sanitize 0 "
        "--cases shipped:examples/hit-cog.json --cases a --cases ./a/1.json");
    CHECK_SAYS(run.output, "WA  1 of 2 cases accepted in the first pass");
    CHECK_SAYS(run.output, "left out a/10.json.txt: ");
    CHECK_SAYS(run.output, R"(--sanitize is given again, so "1" is not used)");
    CHECK_SAYS(wordLadder("run --cases a --from a/1.json").output, "--cases or --from, not both");
}

TEST_CASE_FIXTURE(OwnFolder, "add gives the short name of a paste that is a shipped case") {
    write("mine/paste", R"("hit" "cog" ["hot","dot","dog","lot","log","cog"])");
    const std::string output = wordLadder("add --from paste").output;
    CHECK_SAYS(output, "already in shipped:examples/hit-cog.json");
    CHECK_SAYS(output, "--cases shipped:examples/hit-cog.json");
}

TEST_CASE_FIXTURE(Workspace,
                  "make install stages under DESTDIR, takes GNU's prefix, and breaks no link" *
                      slow()) {
    const Strings places{"DESTDIR=" + fs::absolute(path("stage")).string(), "prefix=/opt/ladder"};
    REQUIRE(runProgram(Strings{"make", "all", "install"} + places).status == 0);
    CHECK(filesIn("stage/opt/ladder/bin") == Strings{"word-ladder"});
    CHECK_SAYS(readText(path("stage/opt/ladder/share/word-ladder/.clangd")), " /opt/ladder/share/");
    for (const fs::path page : listFolder(path("stage")).files) {
        if (page.extension() != ".md") continue;
        for (const std::string& link : linksIn(readText(page))) {
            CHECK_MESSAGE(fs::exists(page.parent_path() / link), page, ": ", link);
        }
    }
    CHECK(runProgram(Strings{"make", "uninstall"} + places).status == 0);
    CHECK(filesIn("stage/opt/ladder/share").empty());
}

TEST_CASE_FIXTURE(Clone,
                  "a user's own files, and a Mac's, are neither installed nor packed" * slow()) {
    for (const std::string file :
         {"cases/mine.json", "cases/edge/mine.json", "solution/mine.cpp", "judge/driver/.DS_Store",
          ".ci/.DS_Store", "solution/classic/._mine.cpp", "judge/run/._mine.cpp"}) {
        write("clone/" + file, "");
    }
    const Run run =
        type("make dist && tar -tzf build/word-ladder.tar.gz && " + install + " && find stage");
    CHECK(run.status == 0);
    CHECK_NEVER_SAYS(run.output, "mine.");
    CHECK_NEVER_SAYS(run.output, ".DS_Store");
    CHECK_SAYS(run.output, "\nword-ladder/cases/large/scowl/words.txt");
    CHECK_SAYS(run.output, "\nword-ladder/cases/edge/end-only.json");
    CHECK_SAYS(run.output, "stage/share/word-ladder/cases/edge/end-only.json");
}

TEST_CASE_FIXTURE(Clone,
                  "without a shipped file, install and dist fail and change nothing" * slow()) {
    REQUIRE(type(install).status == 0);
    const Lines installed = listFolder(path("clone/stage")).files;
    for (const std::string file :
         {"cases/.shipped", "solution/SPEED.md", "cases/edge/end-only.json"}) {
        fs::rename(path("clone/" + file), path("away"));
        for (const Run& run : {type("make dist"), type(install)}) {
            CHECK(run.status != 0);
            CHECK_SAYS(run.output, file);
        }
        CHECK(listFolder(path("clone/stage")).files == installed);
        CHECK_FALSE(fs::exists(path("clone/build/word-ladder.tar.gz")));
        fs::rename(path("away"), path("clone/" + file));
    }
}

// Each tool is first called while there is a draft. Its stand-in signals the script that calls it.
TEST_CASE_FIXTURE(Clone, "a script that is interrupted leaves no draft behind" * slow()) {
    for (const std::string tool : {"chmod", "tar", "cmp"}) {
        writeScript("clone/tools/" + tool, "kill -$SIGNAL $PPID");
    }
    for (const std::string signal : {"INT", "TERM", "HUP"}) {
        for (const std::string& script :
             Strings{install, "sh judge/setup/install.sh dist",
                     "sh judge/setup/compile-commands.sh build/commands.json"}) {
            CHECK(type("SIGNAL=" + signal + " PATH=tools:$PATH " + script).status != 0);
        }
        CHECK(type("find stage build -type f").output == "");
    }
}

// To be cheap, the unpacked source starts with the judge's objects, and shares its cache.
TEST_CASE_FIXTURE(OwnFolder,
                  "installed from the tarball, with the source deleted, every command works" *
                      slow()) {
    const fs::path objects = fs::read_symlink("build/judge").parent_path();
    REQUIRE(runProgram({"make", "dist"}).status == 0);
    REQUIRE(type("tar -xzf " + shellQuote(root + "/build/word-ladder.tar.gz") + " -C ..").status ==
            0);
    makeFolder(path("word-ladder/build") / objects);
    for (const fs::path& file : fs::directory_iterator("build" / objects)) {
        if (file.extension() == ".o") fs::copy(file, path("word-ladder/build") / objects);
    }
    makeFolder("build/cache");
    makeFolder(path("caches"));
    fs::create_directory_symlink(root + "/build/cache", path("caches/word-ladder"));
    fs::remove(path("bin/word-ladder"));
    const std::string prefix = "PREFIX=" + fs::absolute(path("")).string();
    REQUIRE(runProgram({"make", "-C", path("word-ladder"), "install", prefix}).status == 0);
    fs::remove_all(path("word-ladder"));

    CHECK_SAYS(type("word-ladder --version").output, "word-ladder 2.");
    CHECK_SAYS(type(R"(echo '"m" "n" ["n"]' | word-ladder add)").output,
               "word-ladder judge YOUR_FILE.cpp --cases cases/added/m-n.json");
    CHECK(wordLadder("judge --sanitize 0 --report report").status == 0);
    CHECK(contains(readText(path("mine/report")), "\"cases/added/m-n.json\""));
    CHECK(
        contains(readText(path("mine/report")), "/share/word-ladder/cases/examples/hit-cog.json"));
    CHECK(wordLadder("run --sanitize 0").status == 0);
    CHECK(wordLadder("stress --sanitize 0 --rounds 1").status == 0);
    CHECK(wordLadder("bench ../share/word-ladder/solution/solution.cpp --cases cases").status == 0);
    checkDebugging(*this);
    CHECK(filesIn("mine") == Strings{"cases", "report"});

    Launch relative = launchOf({fs::absolute(path("bin/word-ladder")), "debug", "--cxx", "none"});
    relative.environment = relative.environment + Strings{"XDG_CACHE_HOME=caches", "HOME="};
    CHECK_SAYS(runLaunch(relative).output, "set HOME or XDG_CACHE_HOME");

    write("share/word-ladder/solution/theirs.cpp", "");
    write("share/word-ladder/solution/solution.cpp", "edited");
    makeFolder(path("share/word-ladder/empty"));
    CHECK_SAYS(runProgram({"make", "install", prefix}).output,
               "solution.cpp is not as we installed");
    CHECK(runProgram({"make", "uninstall", prefix}).status == 0);
    CHECK(filesIn("bin").empty());
    CHECK(filesIn("share/word-ladder") == Strings{"empty", "solution"});
    CHECK(filesIn("share/word-ladder/solution") == Strings{"solution.cpp", "theirs.cpp"});
}

TEST_CASE_FIXTURE(OwnFolder,
                  "with no file given, the last line says that the solution is ours" * slow()) {
    for (const std::string command : {"judge --cases shipped:examples/hit-cog.json", "run"}) {
        CHECK_SAYS(splitLines(wordLadder(command + " --sanitize 0").output).back(),
                   "the shipped solution, not yours");
    }
    write("mine/a.cpp", solutionThat("return 2;"));
    CHECK_NEVER_SAYS(wordLadder("run a.cpp --sanitize 0").output, "shipped solution");
}

TEST_CASE_FIXTURE(OwnFolder, "a case under ./cases that is not judged is named" * slow()) {
    write("mine/cases/mine.json", oneStepCase('b'));
    write("mine/cases/added/judged.json", oneStepCase('c'));
    write("mine/cases/examples/hit-cog.json", readText("cases/examples/hit-cog.json"));
    write("mine/a.cpp", solutionThat("return 2;"));
    CHECK_SAYS(wordLadder("judge a.cpp --sanitize 0 --fail-fast").output,
               "left out cases/mine.json: ");
}

TEST_CASE_FIXTURE(Workspace, "a hidden folder among attempts is named, and not judged" * slow()) {
    write("tries/a.cpp", solutionThat("return 2;"));
    write("tries/.trash/b.cpp", solutionThat("return 2;"));
    write("tries/.git/HEAD", "");
    const Run run = judge({"SOLUTION=" + path("tries"),
                           "CASES=" + write("case.json", oneStepCase('b')), "SANITIZE=0"});
    CHECK(run.report.size() == 1);
    CHECK_SAYS(run.output, "left out " + path("tries/.trash") + ": hidden");
}

TEST_CASE_FIXTURE(OwnFolder, "help and the version may stand before or after a command") {
    CHECK(type("word-ladder help judge").output == type("word-ladder judge --help").output);
    CHECK(type("word-ladder judge --version").output == type("word-ladder --version").output);
    CHECK(type("word-ladder help jugde").status == 2);
}

TEST_CASE_FIXTURE(OwnFolder, "lldb stops in ladderLength even without Python" * slow()) {
    if (lacks("lldb-19", type("command -v lldb-19").status == 0)) return;
    CHECK_SAYS(wordLadder("debug --debugger 'lldb-19 -l none'").output, "stop reason = breakpoint");
}

TEST_CASE_FIXTURE(Workspace,
                  "debug shows a sanitizer's finding under a short time limit" * slow()) {
    if (lacksSanitizers()) return;
    const std::string overflows = solutionThat("return INT_MAX + int(wordList.size());");
    const std::string hurried = oneStepCase('b', R"(, "timeLimitMs": 150)");
    const Run run = runProgram(productCommand(
        "debug", {"SOLUTION=" + write("a.cpp", overflows), "CASES=" + write("case.json", hurried),
                  "SANITIZE=1", "DEBUGGER=" + writeScript("my-gdb", "exit 0")}));
    CHECK_SAYS(run.output, "a.cpp:4: runtime error: signed integer overflow");
}

TEST_SUITE_END();
