#include "explain/explain.h"
#include "tests/workspace.h"
#include "toolchain/preprocessed.h"

namespace {

Source attempt() {
    return {"dir/a.cpp", "one\n  int seen[n][2] = {};\nthree\nint fine[n], b = 1;"};
}

std::string compileSummary(const std::string& messages) {
    return join(summarizeCompileError(messages, attempt()), "\n");
}

Lines crashSummary(const std::string& report, const std::string& headline) {
    return summarizeCrash(parseCrash(report, attempt()), attempt(), headline);
}

std::string findingIn(const std::string& report) { return parseCrash(report, attempt()).finding; }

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
            submittedPart({"a.cpp", join({"before", opening, "x", "y", closing, "after"}, "\n")});
        CHECK(part.text == "\n\nx\ny");
        CHECK(part.markedLines == "3-4");
    }
    CHECK(submittedPart({"a.cpp", "// @leet start\nx\n"}).markedLines == "2-2");
    const std::string unmarked = "puts(\"@lc code=start\");  // not @lc code=start\n";
    CHECK(submittedPart({"a.cpp", unmarked}).text == unmarked);
}

TEST_CASE("of several regions, each plug-in submits its own choice") {
    const auto submitted = [](const std::string& opening, const std::string& closing) {
        const Lines lines{opening, "x", closing, "between", opening, "y", closing};
        const Source part = submittedPart({"a.cpp", join(lines, "\n")});
        return part.markedLines + ":" + part.text;
    };
    CHECK(submitted("// @lc code=start", "// @lc code=end") == "2-2:\nx");
    CHECK(submitted("// @lc code=begin", "// @lc code=end") == "2-2:\nx");
    CHECK(submitted("// @leet start", "// @leet end") == "6-6:\n\n\n\n\ny");
    CHECK(submitted("//leetcode submit region begin", "//leetcode submit region end") ==
          "2-2, 6-6:\nx\n\n\n\ny");
}

TEST_CASE("main is taken out, and nothing else") {
    const auto squeezed = [](const std::string& text) {
        return replaceAll(Preprocessed(text).withoutMain().value_or("no main"), " ", "");
    };
    CHECK(squeezed("int a; int main() {\n if (x) { y; }\n} int z() {}") == "inta;\n\nintz(){}");
    CHECK(squeezed(R"(auto main() -> int { '}'; "\"}"; 1'0; R"x("})x"; }z)") == "z");
    CHECK(squeezed("struct A {}; void main() try { x; } catch (int) {} catch (...) {} z") ==
          "structA{};z");
    for (const std::string kept :
         {"int main(); int f() { g; }", "struct A { int main() { x; } };", "int domain() { x; }",
          "int A::main() { x; }", "int main() { never closed", "int f(int main()) { x; }",
          "# 1 \"/usr/x.h\" 1 3\nint main() {}\n# 2 \"a.cpp\" 2\n"}) {
        CHECK_MESSAGE(squeezed(kept) == "nomain", kept);
    }
}

TEST_CASE("a crash report becomes its finding at the solution's line, on each platform") {
    const std::string trace =
        "\n    #0 0x1 in abort\n    #1 0x2 in f() /home/dir/a.cpp:3:9\n"
        "    #2 0x3 in g() dir/a.cpp:1\n\nallocated here:\n    #0 0x4 in h() dir/a.cpp:2\n";
    CHECK(crashSummary("==7==ERROR: AddressSanitizer: bad-free on address 0x6" + trace, "") ==
          Lines{"dir/a.cpp:3: AddressSanitizer: bad-free", "    three",
                "dir/a.cpp:1: called from here", "    one"});
    const std::string onMac = "Assertion failed: (x), function f, file a.cpp, line 3.";
    CHECK(crashSummary(onMac + trace, "").at(0) == "dir/a.cpp:3: " + onMac);
}

TEST_CASE(
    "the line of a crash gives the meaning of the finding, and does not repeat the headline") {
    const std::string finding = "Assertion '__n < this->size()' failed.";
    const std::string trace = "\n    #0 0x2 in f() dir/a.cpp:3\n";
    CHECK(crashSummary("vector.h:9: " + finding + trace, finding).at(0) ==
          "dir/a.cpp:3: an index is out of range");
    CHECK(
        crashSummary("a.cpp:3:1: runtime error: shift by 40" + trace, "runtime error: shift by 50")
            .at(0) == "dir/a.cpp:3: it stopped here");
}

TEST_CASE("the library's debug mode gives its finding in one line") {
    CHECK(findingIn("/usr/vector:4:\nIn function:\n    f()\n\nError: attempt to use \nindex "
                    "0.\n\nObjects") == "attempt to use index 0");
}

TEST_CASE("words in a path or in prints are not a tool's message") {
    const std::string prints =
        "Assertion ok\nterminating\na: runtime error: mine\nstack-overflow\n";
    for (const std::string folder :
         {"stack-overflow", "bad_alloc", "Assertion tests", "out-of-memory", "lambda"}) {
        const std::string report =
            folder + "/a.cpp:3:1: runtime error: overflow\n" +
            join(Lines(3, "    #0 0x1 in go() /" + folder + "/a.cpp:3\n"), "");
        CHECK(sanitizerReportStart(prints + report) == prints.size());
        CHECK(findingIn(report) == "runtime error: overflow");
        CHECK(parseCrash(report, attempt()).isBug());
        CHECK(parseCrash(report, attempt()).stack.recursingFunction == "go");
    }
    CHECK(libraryReportStart(prints) == prints.size());
}

TEST_CASE("a newer compiler is advised only for an error about what needs one") {
    const auto isAdvised = [](const std::string& code, const std::string& error) {
        const std::string messages = "a.cpp:1:1: error: " + error + "\n";
        return summarizeCompileError(messages, {"a.cpp", code}, {"newer"}).back() == "newer";
    };
    CHECK(isAdvised("auto go = [&](this auto&& go) {};", "expected identifier before 'this'"));
    CHECK(isAdvised("println(\"{}\", word);", "'println' was not declared in this scope"));
    CHECK(isAdvised("__gcd(5, size);", "static assertion failed: '!is_signed<int>::value'"));
    CHECK_FALSE(isAdvised("__gcd(5, lenght);", "'lenght' was not declared in this scope"));
    CHECK_FALSE(isAdvised("ranges::to<set>(ot);", "'ot' was not declared; did you mean 'to'?"));
    CHECK_FALSE(isAdvised("return word == to;", "'to' was not declared in this scope"));
}

TEST_CASE("the C library's last line on damaged memory is a finding, and not a print") {
    const std::string prints = "free(): mine\nlevel 2\n";
    CHECK(libraryReportStart(prints) == prints.size());
    for (const std::string line :
         {"free(): invalid pointer", "double free or corruption (out)",
          "malloc(): corrupted top size", "munmap_chunk(): invalid pointer",
          "*** stack smashing detected ***: terminated"}) {
        CHECK(libraryReportStart(prints + line + "\n") == prints.size());
        CHECK(findingIn(line + "\n") == "the C library found damaged memory: " + line);
    }
}

TEST_CASE("a class that cannot be called is blamed at its own line") {
    const Source source{"a.cpp", "// mine\nclass Solution {\n};\n// the end"};
    const std::string error =
        std::string(judgesCall) + ":1:1: error: no member named 'ladderLength'\n";
    CHECK(startsWith(summarizeCompileError(error, source).at(0), "a.cpp:2: "));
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

TEST_CASE("an array's initialiser is found however it is spaced") {
    const Preprocessed code("# 7 \"a.cpp\"\nint a [n[0]] [2]\n= {};\nint b[n]{}, c[n], d = 1;");
    CHECK(code.initialises("a", 7));
    CHECK(code.initialises("b", 9));
    CHECK_FALSE(code.initialises("c", 9));
    CHECK_FALSE(code.initialises("a", 9));
}

TEST_CASE("a full disk is the machine's fault, unless the source only quotes it") {
    const std::string messages =
        "a.cpp:9:1: fatal error: error writing to x.s: No space left on device";
    CHECK(machineFault(messages, "") == "No space left on device");
    CHECK_FALSE(machineFault(messages, "#error No space left on device"));
}

TEST_CASE("every space that clang takes becomes a plain one, except in a literal") {
    for (const std::string space : {"\u00A0", "\u2003", "\u202F", "\u3000"}) {
        const std::string code = "~/* don't */~f(1'0,~'\"',~";
        const std::string literals = replaceAll(R"("~\"~", R"x(")~)x");)", "~", space);
        CHECK(withPlainSpaces(replaceAll(code, "~", space) + literals) ==
              replaceAll(code, "~", " ") + literals);
    }
    CHECK(withPlainSpaces("//\u00A0@lc code=start\n词\u200B") == "// @lc code=start\n词\u200B");
}

TEST_CASE("the failed index check of Xcode 14 and 15 is a finding, and not a print") {
    const std::string finding = "assertion __n < size() failed: vector[] index out of bounds";
    const std::string prints = "mine: assertion ok\n";
    const std::string message = "/usr/include/c++/v1/vector:1457: " + finding;
    const std::string byAsan =
        "AddressSanitizer:DEADLYSIGNAL\n==7==ERROR: AddressSanitizer: ABRT\n";
    CHECK(libraryReportStart(prints) == prints.size());
    CHECK(libraryReportStart(prints + message) == prints.size());
    CHECK(sanitizerReportStart(prints + message + byAsan) == prints.size());
    CHECK(findingIn(message + byAsan) == finding);
}

TEST_CASE("a character that only looks like C++ is named, if the compiler stumbles on it") {
    const auto summaryOf = [](const std::string& code) {
        return join(
            summarizeCompileError("a.cpp:3:1: error: 'b' was not declared\n", {"a.cpp", code}),
            "\n");
    };
    CHECK_SAYS(summaryOf("// ；\nint a； // 注\nb;"),
               "a.cpp:2: error: the character ； (U+FF1B) is not");
    CHECK_SAYS(summaryOf("\n\nf（）;"), "a.cpp:3: error: the character （ (U+FF08)");
    CHECK_SAYS(summaryOf("\n\nchar c = ‘a’;"), "‘ (U+2018)");
    CHECK_SAYS(summaryOf("int a，b;\n\nb;"), "a.cpp:1: error: the character ，");
    CHECK_SAYS(summaryOf("int b\u200B;\n\nb;"), "an invisible character (U+200B)");
    for (const char* innocent :
         {"int 长度; /* ； */ puts(\"；\");\n\nb;", "\n\nb;\nint a；",
          "\n#pragma region 搜索（BFS）\nb;", "#define UNUSED a；\n\nb;", "int a\u200Bc;\n\nb;"}) {
        CHECK_SAYS(summaryOf(innocent), "a.cpp:3:1: error: 'b'");
    }
}

TEST_CASE("an invisible character inside a name is named where that name is missed") {
    for (const std::string error : {"'endWord' was not declared", "no member named 'endWord'",
                                    "'endWord' does not name a type"}) {
        for (const std::string name : {"end\u200BWord", "e\u00ADnd\u200BWord\uFEFF"}) {
            const Source solution{"a.cpp", "int " + name + ";\nint b;\nendWord;"};
            CHECK_SAYS(summarizeCompileError("a.cpp:3:1: error: " + error + "\n", solution)[0],
                       "a.cpp:1: error: an invisible character");
        }
    }
}

TEST_CASE("globals that are too large to link get two lines") {
    for (const char* messages :
         {"a.o:(.text+0x1): relocation truncated to fit: R_X86_64_PC32 against `.bss'\n"
          "collect2: error: ld returned 1 exit status\n",
          "ld.lld: error: a.o:(.text+0x1): relocation R_X86_64_PC32 out of range: 3600000000\n",
          "ld: fixup error (kind=arm64_adrp_lo12) at '_f'+0x8 from a.o, ADRP out of range, from "
          "0x1\n"
          "clang++: error: linker command failed with exit code 1\n"}) {
        CHECK(summarizeCompileError(messages, attempt()).size() == 2);
        CHECK_SAYS(compileSummary(messages), "global and static variables are too large");
    }
}

TEST_SUITE_END();
