#include "formats/messages.h"

#include "compile/submission.h"
#include "tests/workspace.h"

namespace {

Source attempt() {
    return {"dir/a.cpp", "one\n  int seen[n][2] = {};\nthree\nint fine[n], b = 1;"};
}

std::string compileSummary(const std::string& messages) {
    return joined(summarizeCompileError(messages, attempt()), "\n");
}

}  // namespace

TEST_SUITE_BEGIN("messages");

TEST_CASE("each plug-in's markers choose the part, and its lines keep their numbers") {
    for (const auto& [opening, closing] :
         {std::pair<std::string, std::string>("// @lc code=start", "// @lc code=end"),
          {"// @lc code=begin\r", "// @lc code=end\r"},
          {"  /* @leet start */", "// @leet end"},
          {"//leetcode submit region begin(Do not edit)",
           "//leetcode submit region end(Do not)"}}) {
        const Source part =
            submittedPart({"a.cpp", joined({"before", opening, "x", "y", closing, "after"}, "\n")});
        CHECK(part.text == "\n\nx\ny");
        CHECK(part.markedLines == "3-4");
    }
    CHECK(submittedPart({"a.cpp", "// @leet start\nx\n"}).markedLines == "2-2");
    const std::string unmarked = "puts(\"@lc code=start\");  // not @lc code=start\n";
    CHECK(submittedPart({"a.cpp", unmarked}).text == unmarked);
}

TEST_CASE("the body of main is blanked, and nothing else") {
    const auto squeezed = [](const std::string& text) {
        return replaced(withoutMainBody(text), " ", "");
    };
    CHECK(squeezed("int main() {\n if (x) { y; }\n} int z() {}") == "intmain();\n\nintz(){}");
    CHECK(squeezed("auto main() -> int { '}'; \"\\\"}\"; /*}*/ 1'0; R\"x(\"})x\"; //}\n}z") ==
          "automain()->int;\nz");
    CHECK(squeezed("int main() {\n#if A\nx\n#endif\n}") == "intmain();\n#ifA\n\n#endif\n");
    for (const std::string kept :
         {"int main(); int f() { g; }", "struct A { int main() { x; } };", "int domain() { x; }",
          "// main\nint f() { x; }", "int main() { never closed",
          "int main() try { x; } catch (...) {}"}) {
        CHECK(withoutMainBody(kept) == kept);
    }
}

TEST_CASE("a crash report becomes its finding at the solution's line, on each platform") {
    const std::string trace =
        "\n    #0 0x1 in abort\n    #1 0x2 in f() /home/dir/a.cpp:3:9\n"
        "    #2 0x3 in g() dir/a.cpp:1\n\nfreed here:\n    #0 0x4 in h() dir/a.cpp:2\n";
    CHECK(summarizeCrash("==7==ERROR: AddressSanitizer: heap-use-after-free on address 0x6" + trace,
                         attempt()) == Lines{"dir/a.cpp:3: AddressSanitizer: heap-use-after-free",
                                             "    three", "dir/a.cpp:1: called from here",
                                             "    one"});
    CHECK(summarizeCrash("Assertion failed: (x), function f, file a.cpp, line 3." + trace,
                         attempt())[0] ==
          "dir/a.cpp:3: Assertion failed: (x), function f, file a.cpp, line 3.");
    CHECK(summarizeCrash("vector.h:9: Assertion '__n < this->size()' failed.\n", attempt()) ==
          Lines{"dir/a.cpp: Assertion '__n < this->size()' failed. An index is out of range."});
    CHECK(crashReportStart("mine\nx.h:1: runtime error: overflow") == 5);
}

TEST_CASE("an error inside a library template is shown at the line that used it") {
    const std::string error =
        "/usr/include/v.h:9:1: error: no match for 'std::__cxx11::basic_string<char>'\n";
    const std::string shown = "dir/a.cpp:3:5: error: no match for 'string'\n    three";
    CHECK(compileSummary("dir/a.cpp:3:5:   required from here\n" + error + error) == shown);
    CHECK(compileSummary(error + "dir/a.cpp:3:5: note: in instantiation of 'f' requested here\n") ==
          shown);
}

TEST_CASE("each linker's missing symbols are named once") {
    for (const std::string line :
         {"u.cpp:(.text+0x1): undefined reference to `help(int)'\n",
          "ld.lld: error: undefined symbol: help(int)\n", "  \"help(int)\", referenced from:\n"}) {
        const std::string summary =
            compileSummary(line + line + "collect2: error: ld returned 1\n");
        CHECK_SAYS(summary, "no definition of 1 name");
        CHECK_SAYS(summary, "help(int)");
    }
}

TEST_CASE("of the warnings, only those about a bug in the solution are kept") {
    CHECK(summarizeWarnings("dir/a.cpp:1:1: warning: unused variable 'x' [-Wunused-variable]\n"
                            "dir/a.cpp:2:1: warning: different signedness [-Wsign-compare]\n"
                            "/usr/v.h:1:1: warning: 'y' is used uninitialized [-Wuninitialized]\n"
                            "dir/a.cpp:3:1: warning: 'z' is unset [-Wmaybe-uninitialized]\n",
                            attempt()) ==
          Lines{"dir/a.cpp:3:1: warning: 'z' is unset", "    three"});
}

TEST_CASE("a variable-length array is an error only if it is initialised") {
    const auto errorFor = [](const std::string& line, const std::string& name) {
        return initialisedArrayError("dir/a.cpp:" + line + ":7: warning: variable length array '" +
                                         name + "' is used [-Wvla]\n",
                                     attempt());
    };
    CHECK_SAYS(errorFor("2", "seen").value_or(""),
               "dir/a.cpp:2:7: error: variable-sized array 'seen'");
    CHECK_FALSE(errorFor("4", "fine"));
}

TEST_CASE("a full disk is the machine's fault, unless the source only quotes it") {
    const std::string messages =
        "a.cpp:9:1: fatal error: error writing to x.s: No space left on device";
    CHECK(machineFault(messages, "") == "No space left on device");
    CHECK_FALSE(machineFault(messages, "#error No space left on device"));
}

TEST_SUITE_END();
