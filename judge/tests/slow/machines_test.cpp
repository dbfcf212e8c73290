// Busy machines, full disks, odd compilers and missing libraries.
#include <sched.h>

#include <deque>
#include <random>

#include "run/run.h"
#include "run/session.h"
#include "tests/workspace.h"

namespace {

// An attempt that is already built, so that only the run is on the busy core.
Run judgeOnBusyCore(const Workspace& workspace, const std::string& cases) {
    const Strings settings{misbehaves, "CASES=" + cases, "SANITIZE=0"};
    workspace.judge({misbehaves, hitCog, "SANITIZE=0"});
#ifdef __linux__
    cpu_set_t oneCore{};
    CPU_SET(static_cast<size_t>(sched_getcpu()), &oneCore);
    sched_setaffinity(0, sizeof oneCore, &oneCore);
#endif
    std::deque<Process> loops;
    while (loops.size() < 6) loops.emplace_back(Launch{{"sh", "-c", "while :; do :; done"}});
    return workspace.judge(settings);
}

// macOS has none.
bool lacksMemoryUlimit() {
    return lacks("ulimit -v", runUnder("ulimit -v 2000000", {"true"}).status == 0);
}

struct SlowToStart : Workspace {
    // What it builds with these flags notes each start, and hangs if the shell command succeeds.
    std::string hangingWith(const std::string& flags, const std::string& condition) const {
        const std::string command = "echo >>" + path("starts") + "; " + condition;
        const std::string header =
            write("hang.h", "#include <stdlib.h>\n#include <unistd.h>\nint hang = system(\"" +
                                command + "\") || pause();");
        return wrappedCompiler(flags + ") set -- \"$@\" -fno-sanitize=all -include " + header);
    }
};

struct Fetching : Workspace {
    std::string upstream = write("upstream.h", "#define VERSION 2\n");
    std::string checksum = "69953388680429626de4024e390bbfb7302305cab23a36ac8094e17ee8d40ef2";

    // apt offers version 1. The stand-in for curl is last in the PATH, for a machine without one.
    Run fetch(const std::string& sum) const {
        writeScript("bin/apt-get", "touch lib.deb");
        writeScript("bin/dpkg", "mkdir -p root/usr/include/lib; echo >root/usr/include/lib/lib.h");
        writeScript("spare/curl", "echo '#define VERSION 2' >lib/lib.h");
        return runProgram(
            {"sh", "-c",
             R"(PATH="$PWD/$0/bin:$PATH:$PWD/$0/spare" exec sh judge/setup/get-header.sh "$@" ${CXX:-c++} -I "$0/system")",
             path(""), path("include"), "lib/lib.h", "lib-dev", "lib", "VERSION >= 2",
             "file://" + replaceAll(fs::absolute(upstream).string(), " ", "%20"), sum});
    }
};

}  // namespace

TEST_SUITE_BEGIN("machines");

TEST_CASE_FIXTURE(Workspace, "six busy loops on its core change no verdict, reason or time") {
    const std::string limit = R"(, "timeLimitMs": 150)";
    const Strings cases{caseThat("works", limit), caseThat("hangs", limit),
                        caseThat("naps", limit)};
    const Json report =
        judgeOnBusyCore(*this, write("cases.json", "[" + join(cases, ",") + "]")).report;
    REQUIRE(report["cases"].size() == 3);
    CHECK(report["cases"][0]["verdict"] == "AC");
    CHECK(report["cases"][0]["timeMs"] < 150);
    CHECK(report["cases"][1]["reason"] == "went over 150 ms of CPU time");
    CHECK(report["cases"][2]["reason"] == "went over 150 ms, asleep or waiting");
}

TEST_CASE_FIXTURE(Workspace, "a full disk is named, and is not the solution's fault") {
    for (const std::string step : {"*-MD*", "*-iquote*"}) {
        const std::string compiler = wrappedCompiler(
            "*c++-header*) exit 1;; " + step + ") echo 'ld: No space left on device' >&2; exit 1");
        const Run run =
            judge({misbehaves, hitCog, "SANITIZE=0",
                   "CXX=" + compiler + " -D" + std::to_string(step.size()).insert(0, "STEP")});
        CHECK(run.status == 2);
        CHECK_SAYS(run.output,
                   "the machine, not the solution, stopped the compiler: No space left");
    }
}

TEST_CASE_FIXTURE(SlowToStart, "sanitizers that hang twice are not tried again that day") {
    const std::string compiler = hangingWith("*-fsanitize=address*", "true");
    for (int run = 0; run < 2; ++run) {
        CHECK_SAYS(Compiler(compiler, "judge/driver", path("cache")).sanitizerSupport().whyMissing,
                   "hangs");
    }
    CHECK(readText(path("starts")) == "\n\n");
}

TEST_CASE_FIXTURE(SlowToStart, "one slow first start is not taken for a hang") {
    const std::string compiler = hangingWith("*-std=c++2b*", "mkdir " + path("once"));
    const Arguments flags =
        Compiler(compiler, "judge/driver", path("cache")).compileFlags(Build::Plain);
    CHECK(flags[0] == "-std=c++2b");
}

TEST_CASE_FIXTURE(Workspace, "a compiler that could not build is tried again on the next run") {
    const std::string compiler = wrappedCompiler("*-MD*) test -f " + path("fixed") + " || exit 1");
    CHECK_THROWS_WITH(Compiler(compiler, "judge/driver", path("cache")),
                      doctest::Contains("cannot build"));
    write("fixed", "");
    CHECK_NOTHROW(Compiler(compiler, "judge/driver", path("cache")));
}

TEST_CASE_FIXTURE(Workspace, "without ASan, the other checks still run, and the cause is given") {
    const std::string compiler =
        "CXX=" + wrappedCompiler("*=address*) echo no libasan >&2; exit 1");
    const std::string cases = "CASES=" + write("case.json", oneStepCase('b'));
    std::string body;
    SUBCASE("an index") {
        body = "vector<int> none; none.reserve(1); none[0] = 2; return none[0];";
    }
    SUBCASE("an overflow") { body = "volatile int most = 2147483647; most = most + 1; return 2;"; }
    const Run run = judge({"SOLUTION=" + write("a.cpp", solutionThat(body)), cases, compiler});
    CHECK(run.report["verdict"] == "RE");
    CHECK_SAYS(run.output, "running without AddressSanitizer,");
    CHECK_SAYS(run.output, "because   no libasan");
}

// A current Mac has this much, since ASan hangs there.
TEST_CASE_FIXTURE(Workspace,
                  "with clang, libc++ and UBSan alone, a crash or a hang gets its line") {
    if (lacks("clang++-19", runProgram({"sh", "-c", "command -v clang++-19"}).status == 0)) return;
    const std::string compiler = writeScript(
        "clang", R"(case "$*" in *=address*) exit 1; esac; exec clang++-19 -stdlib=libc++ "$@")");
    const auto judgeBody = [&](const std::string& body) {
        return judge({"SOLUTION=" + write("a.cpp", solutionThat(body)), hitCog, "CXX=" + compiler,
                      "TIME_LIMIT_MS=200"});
    };
    for (const char* body : {"vector<int> v(1); v.assign(9, 7); v.resize(1); return v[6];",
                             "return wordList.at(9).size();", "cerr << 1; abort();"}) {
        const Run run = judgeBody(body);
        CHECK(run.report["verdict"] == "RE");
        CHECK_SAYS(run.output, "a.cpp:4: ");
        CHECK_NEVER_SAYS(run.output, "DEADLYSIGNAL");
    }
    CHECK_SAYS(judgeBody("for (volatile int i = 0;;) i = 1;").output, "it was at a.cpp:4");
}

TEST_CASE_FIXTURE(Workspace, "without the sanitizers' libraries, UBSan's traps still run") {
    const std::string compiler =
        wrappedCompiler("*=address*) exit 1;; *trap-on-error*) ;; *-fsanitize*) exit 1");
    const std::string overflows =
        solutionThat("volatile int most = 2147483647; most = most + 1; return 2;");
    const Run run = judge({"SOLUTION=" + write("a.cpp", overflows),
                           "CASES=" + write("case.json", oneStepCase('b')), "CXX=" + compiler});
    CHECK_SAYS(run.output, "crashed with a trap");
}

TEST_CASE_FIXTURE(Workspace, "char is signed, even where the compiler's default is not") {
    const Run run =
        judge({"SOLUTION=" + write("a.cpp", solutionThat("return char(-1) < 0 ? 2 : 0;")),
               "CASES=" + write("case.json", oneStepCase('b')), "SANITIZE=0",
               "CXX=" + wrappedCompiler("*) :") + " -funsigned-char"});
    CHECK(run.report["verdict"] == "AC");
}

TEST_CASE_FIXTURE(Workspace, "a stack that the machine cannot give is no fault of the solution") {
    const auto judgeWithSmallStack = [&](const std::string& fault) {
        const std::string cases = "CASES=" + write("case.json", caseThat(fault));
        return runUnder("ulimit -s 10240",
                        productCommand("judge", {misbehaves, cases, "SANITIZE=0"}));
    };
    CHECK(judge({misbehaves, "CASES=" + write("case.json", caseThat("stacks"))}).status == 0);
    const Run run = judgeWithSmallStack("stacks");
    CHECK(run.status == 2);
    CHECK_SAYS(run.output, "INVALID the machine could not give the full stack");
    CHECK(judgeWithSmallStack("crashes").status == 1);
}

TEST_CASE_FIXTURE(Workspace,
                  "with the stack of a Mac, a deep case goes unchecked, and ulimit is not blamed") {
    if (lacksSanitizers()) return;
    const std::string cases = "CASES=" + write("case.json", caseThat("descends"));
    const Run run = runUnder("ulimit -s 65520", productCommand("judge", {misbehaves, cases}));
    CHECK(run.status == 0);
    CHECK_SAYS(run.output, "too little stack for the sanitizers");
    CHECK_SAYS(splitLines(run.output).back(), "but not all with sanitizers");
    CHECK_NEVER_SAYS(run.output, "ulimit");
}

TEST_CASE_FIXTURE(Workspace, "a machine that gives exactly what we promise is not blamed") {
    const auto statusUnder = [&](const std::string& limit, const std::string& fault) {
        const Strings settings{misbehaves, "CASES=" + write("case.json", caseThat(fault)),
                               "SANITIZE=0", "MEMORY_LIMIT_MB=400"};
        REQUIRE(judge(settings).status == 1);  // so that nothing is left to compile
        return runUnder(limit, productCommand("judge", settings)).status;
    };
    CHECK(statusUnder("ulimit -s 65536", "recurses") == 1);
    CHECK(statusUnder("ulimit -s 65520", "recurses") == 1);  // a Mac's
    if (lacksMemoryUlimit()) return;
    CHECK(statusUnder("ulimit -v 409600", "takesall") == 1);
}

TEST_CASE_FIXTURE(Workspace, "cases that are too deep for the sanitizers still run together") {
    if (lacksSanitizers()) return;
    const std::string cases =
        write("cases.json", "[" + join(Strings(2, caseThat("descendsstale")), ",") + "]");
    const Run run =
        runUnder("ulimit -s 65520", productCommand("judge", {misbehaves, "CASES=" + cases}));
    CHECK(run.status == 1);
    CHECK_SAYS(run.output, "together, no sanitizers");
    CHECK_SAYS(run.output, "#2: expected 2, got 3 (passes alone, fails after earlier cases)");
}

TEST_CASE_FIXTURE(Workspace, "memory that ulimit -v denies is no fault of the solution") {
    if (lacksMemoryUlimit()) return;
    const Strings settings{misbehaves, "CASES=" + write("case.json", caseThat("hoards")),
                           "SANITIZE=0", "MEMORY_LIMIT_MB=400"};
    REQUIRE(judge(settings).status == 0);  // so that nothing is left to compile
    CHECK_SAYS(runUnder("ulimit -v 300000", productCommand("judge", settings)).output,
               "INVALID the machine could not give the full memory");
}

TEST_CASE_FIXTURE(Workspace, "a case file that the memory cannot hold is refused alone, by name") {
    if (lacksMemoryUlimit()) return;
    write("cases/small.json", oneStepCase('b'));
    const Strings settings{misbehaves, "CASES=" + path("cases"), "SANITIZE=0"};
    REQUIRE(judge(settings).status == 0);  // so that nothing is left to compile
    const std::string huge =
        write("cases/huge.json", "[" + join(Strings(5'000'000, "0"), ",") + "]");
    const std::string output =
        runUnder("ulimit -v 300000", productCommand("judge", settings)).output;
    CHECK_SAYS(output, huge + ": cannot be read: the machine ran out of memory");
    CHECK_SAYS(output, "1 file refused; 1 of 1 other case accepted");
}

TEST_CASE_FIXTURE(Workspace,
                  "a library that ignores its index checks, as Xcode 14's does, is named") {
    const std::string compiler =
        wrappedCompiler("*) :") + " -include " +
        write("off.h",
              "#undef _GLIBCXX_ASSERTIONS\n#undef _LIBCPP_HARDENING_MODE\n#undef "
              "_LIBCPP_ENABLE_ASSERTIONS\n");
    const Run run =
        judge({"SOLUTION=" + write("a.cpp", solutionThat("return 5;")), hitCog, "CXX=" + compiler});
    CHECK_SAYS(run.output, "this C++ library does not check indexes");
}

TEST_CASE_FIXTURE(Workspace,
                  "a new program is started ahead of its cases only on a Mac, for its scan") {
    const std::string mark = fs::absolute(path("started"));
    const Source solution{"a.cpp", "#include <cstdio>\nFILE* mark = fopen(\"" + mark +
                                       "\", \"w\");\n" + solutionThat("return 5;")};
    for (const std::string target : {"linux", "darwin"}) {
        const std::string compiler = wrappedCompiler("*--version*) echo " + target + "; exit");
        Toolchain({compiler, "judge/driver", path("cache")}, Precompile::FromTheSecondCompile)
            .build(solution, Build::Plain);
        CHECK(fs::exists(mark) == (target == "darwin"));
    }
}

TEST_CASE_FIXTURE(Workspace, "globals that are too large for a Mac's loader are named") {
    const std::string loader = write("loader.h", R"(
#include <cstdio>
#include <cstdlib>
__attribute__((constructor)) static void load() {
    fputs("dyld[7]: dyld cache not loaded: syscall to map cache into shared region failed", stderr);
    abort();
})");
    const std::string compiler = wrappedCompiler(
        "*--version*) echo darwin; exit;; *driver.cpp*) set -- \"$@\" -include " + loader);
    const Run run = judge({"SOLUTION=" + write("a.cpp", solutionThat("return 5;")), hitCog,
                           "SANITIZE=0", "CXX=" + compiler});
    CHECK(run.report["verdict"] == "CE");
    CHECK_SAYS(run.output, "its global and static variables are too large");
}

TEST_CASE_FIXTURE(Workspace, "a compiler that runs out of memory under ulimit -v is not a CE") {
    if (lacksMemoryUlimit()) return;
    const Strings command = productCommand(
        "judge",
        {misbehaves, hitCog, "SANITIZE=0",
         "CXX=" +
             wrappedCompiler(
                 "*c++-header*) exit 1;; *-iquote*) echo 'virtual memory exhausted' >&2; exit 1")});
    CHECK_SAYS(runUnder("ulimit -v 2000000", command).output,
               "INVALID the machine, not the solution");
    CHECK_SAYS(runProgram(command).output, "\nCE  ");  // it has used up all that we give it
}

TEST_CASE_FIXTURE(Workspace, "a compile error says so where LeetCode's compiler is newer") {
    const auto outputWith = [&](const std::string& branch) {
        return judge({"SOLUTION=" + write("a.cpp", solutionThat("println(\"{}\", 2);")), hitCog,
                      "SANITIZE=0", "CXX=" + wrappedCompiler(branch)})
            .output;
    };
    SUBCASE("older") {
        CHECK_SAYS(outputWith("*' -E '*) exit 1"), "install g++ 14 and add CXX=g++-14");
    }
    SUBCASE("older, on a Mac") {
        const std::string output = outputWith("*--version*) echo darwin; exit;; *' -E '*) exit 1");
        CHECK_SAYS(output, "is newer");
        CHECK_NEVER_SAYS(output, "g++ 14");
    }
    SUBCASE("as new") {
        CHECK_NEVER_SAYS(outputWith("*-iquote*) ;; *' -E '*) exit 0"), "LeetCode");
    }
}

TEST_CASE_FIXTURE(Workspace, "a linker flag in CXX does not reach the precompiling of a header") {
    const std::string compiler = wrappedCompiler("*) :") + " -Wl,-rpath,/opt";
    Toolchain({compiler, "judge/driver", path("cache")})
        .build({"a.cpp", solutionThat("return 2;")}, Build::Plain);
    const fs::recursive_directory_iterator files(path("cache"));
    CHECK(std::any_of(begin(files), end(files),
                      [](const fs::path& file) { return file.extension() == ".gch"; }));
}

TEST_CASE_FIXTURE(Workspace, "the wait for precompiling is announced, the first time only") {
    const Strings settings{
        "SOLUTION=" + write("a.cpp", solutionThat("return 2;")), hitCog, "SANITIZE=0",
        "CXX=" + wrappedCompiler("*) :") + " -DRUN=" + std::to_string(std::random_device()())};
    CHECK_SAYS(judge(settings).output, "this happens once");
    CHECK_NEVER_SAYS(judge(settings).output, "this happens once");
}

TEST_CASE_FIXTURE(Fetching, "an installed header is used if it is new enough") {
    write("system/lib/lib.h", "#define VERSION 3\n");
    CHECK(fetch(checksum).status == 0);
    CHECK(filesIn("include").empty());
}

TEST_CASE_FIXTURE(Fetching, "if it and apt's are too old, upstream's is taken on its checksum") {
    write("system/lib/lib.h", "#define VERSION 1\n");
    const Run refused = fetch("0000");
    CHECK(refused.status == 1);
    CHECK_SAYS(refused.output, "wrong checksum");
    CHECK_SAYS(refused.output, "sudo apt-get install lib-dev");
    CHECK(fs::is_directory(path("include/lib")));  // where it says to save the header
    CHECK(filesIn("include/lib").empty());

    CHECK(fetch(checksum).status == 0);
    CHECK(readText(path("include/lib/lib.h")) == readText(upstream));
}

TEST_CASE_FIXTURE(Fetching, "a header is fetched into a folder that holds other files") {
    write("include/lib/notes.txt", "");
    CHECK(fetch(checksum).status == 0);
    CHECK(filesIn("include/lib") == Strings{"lib.h", "notes.txt"});
}

TEST_CASE_FIXTURE(Fetching, "a web page that was saved in place of the header is named, and kept") {
    const std::string saved = write("include/lib/lib.h", "<!DOCTYPE html>\n<html></html>\n");
    const Run run = fetch(checksum);
    CHECK(run.status == 1);
    CHECK_SAYS(run.output, saved + " cannot be used");
    CHECK_SAYS(readText(saved), "<html>");
}

TEST_CASE_FIXTURE(Workspace, "brew is advised only on a Mac, or where it is installed") {
    const std::string link =
        R"sh(for t in mkdir mktemp rm tail; do ln -s "$(command -v $t)" "$0"; done)sh";
    makeFolder(path("bin"));
    REQUIRE(runProgram({"sh", "-c", link, path("bin")}).status == 0);
    for (const std::string system : {"Linux", "Darwin"}) {
        writeScript("bin/uname", "echo " + system);
        const Run run = runProgram({"env", "PATH=" + fs::absolute(path("bin")).string(), "/bin/sh",
                                    "judge/setup/get-header.sh", path("include"), "lib/lib.h",
                                    "lib-dev", "lib", "1", "file:///none", "0000", "false"});
        CHECK_SAYS(run.output, "Could not fetch");
        CHECK_WHETHER_SAYS(run.output, "brew install lib", system == "Darwin");
    }
}

TEST_CASE("a mistyped variable is refused, but one from a parent make is not") {
    const Run typed = runProgram({"make", "judge", "SOLUTON=mine.cpp"});
    CHECK(typed.status == 2);
    CHECK_SAYS(typed.output, "SOLUTON is not one of");
    CHECK(runProgram(
              {"sh", "-c", "echo 'all:; $(MAKE) judge CASES=cases/examples' | make -f - OTHER=1"})
              .status == 0);
}

TEST_CASE("the CPATH that make sets on a Mac leaves the cache on, and any other turns it off") {
    for (const std::string folders : {"/usr/local/include", "/usr/local/include:mine"}) {
        setenv("CPATH", folders.c_str(), 1);
        CHECK(compilerOfClone().hasOwnIncludePath() == contains(folders, "mine"));
    }
    unsetenv("CPATH");
}

TEST_SUITE_END();
