#include "run/run.h"
#include "run/session.h"
#include "tests/workspace.h"

// The headers of macOS 26 use C's spelling.
_Static_assert(sizeof(char) == 1, "g++ compiles this line only with a flag from build.mk");

TEST_SUITE_BEGIN("building");

TEST_CASE_FIXTURE(Workspace,
                  "a file as people keep it is accepted, through make, from an odd path" * slow()) {
    const std::string solution =
        write("it's \"$(error expanded)\" #1; 词/my attempt.txt",
              "\xEF\xBB\xBF#pragma GCC optimize(\"O3\")\r\n"
              "#include <bits/stdc++.h>\r\n"
              "#include \"../helper.h\"\r\n"
              "#define f first\r\n"
              "#define int long long\r\n"
              "#define endWord goal\r\n"
              "pair<int, int> global{two, 0};\r\n"
              "struct Solution {\r\n"
              "  int ladderLength(const string&, string&, vector<string>& list) {\r\n"
              "\u00A0\u00A0\u3000list.clear();\r\n"
              "    return global.f;\r\n"
              "  }\r\n"
              "};\r\n"
              "signed main() { abort(); }  // no end of line");
    write("helper.h", "const int two = 2;\n");
    const Run run = runProgram(
        {"make", "judge", "SOLUTION=" + solution, "CASES=" + write("a b.json", oneStepCase('b'))});
    CHECK(run.status == 0);
    CHECK_SAYS(run.output, "Judging " + solution + " on 1 case");
}

TEST_CASE_FIXTURE(Workspace, "a compile error points at the user's line, and outranks an error") {
    write("cases/good.json", oneStepCase('b'));
    write("cases/bad.json", "");
    const std::string solution = write("typo.cpp", solutionThat("return lenght;"));
    const Run run = judge({"SOLUTION=" + solution, "CASES=" + path("cases"), "SANITIZE=0"});
    CHECK(run.status == 1);
    CHECK(run.report["verdict"] == "CE");
    CHECK_SAYS(run.output, solution + ":4:");
}

TEST_CASE_FIXTURE(Workspace, "a file without the class is told what the judge calls" * slow()) {
    const Run run = judge({"SOLUTION=" + write("empty.cpp", ""), hitCog, "SANITIZE=0"});
    CHECK(run.report["verdict"] == "CE");
    CHECK_SAYS(run.output, "int ladderLength(string beginWord");
}

TEST_CASE_FIXTURE(Workspace, "an edit of the file or of its header is judged anew" * slow()) {
    const auto answer = [&](const std::string& header, const std::string& body) {
        write("answer.h", header);
        write("attempt.cpp", "#include \"answer.h\"\n" + solutionThat(body));
        return judge({"SOLUTION=" + path("attempt.cpp"), hitCog, "SANITIZE=0"})
            .report["cases"][0]["actual"];
    };
    CHECK(answer("const int answer = 10;", "return answer + 1;") == 11);
    CHECK(answer("const int answer = 20;", "return answer + 1;") == 21);
    CHECK(answer("const int answer = 20;", "return answer + 2;") == 22);
}

TEST_CASE("the compilation database has an entry for each source file") {
    Strings files;
    for (const Json& entry : Json::parse(readText("build/compile_commands.json"))) {
        CHECK(fs::equivalent(entry["directory"].get<std::string>(), "."));
        files.push_back(entry["file"].get<std::string>());
    }
    for (const std::string& file : listFolder("judge").files) {
        if (extensionOf(file) == ".cpp") CHECK_MESSAGE(contains(files, file), file);
    }
}

TEST_CASE("a folder that cannot take the compilation database stops nothing") {
    const std::string readOnly = "/dev/fd";  // even for root
    const Run run = runProgram({"sh", "judge/setup/compile-commands.sh", readOnly + "/all.json"});
    CHECK(run.status == 0);
    CHECK(run.output.empty());
}

TEST_CASE_FIXTURE(Workspace, "V=1 shows the compiler's commands, which are otherwise left out") {
    const std::string compiler = "CXX=" + writeScript("fails", "exit 1");
    CHECK_SAYS(runProgram({"make", "all", compiler, "V=1"}).output, "-std=c++17");
    CHECK_NEVER_SAYS(runProgram({"make", "all", compiler, "V="}).output, "-std=c++17");
}

TEST_CASE("an unknown suite fails, and the suites are listed" * slow()) {
    const Run run = runProgram({"make", "test", "ONLY=oracle"});
    CHECK(run.status != 0);
    CHECK_SAYS(run.output, " readers ");
}

TEST_CASE_FIXTURE(Workspace, "only the marked part is compiled, and its main is not" * slow()) {
    const std::string solution = write(
        "marked.cpp", "#include \"missing.h\"\n// @lc code=start\n" +
                          solutionThat("ListNode node(2); return TreeNode(node.val).val;") +
                          "int main() { not even C++ }\n// @lc code=end\nclass Solution {};\n");
    const Run run = judge(
        {"SOLUTION=" + solution, "CASES=" + write("case.json", oneStepCase('b')), "SANITIZE=0"});
    CHECK_MESSAGE(run.status == 0, run.output);
    CHECK_SAYS(run.output, "lines 3-9");
    CHECK(run.report["remarks"] == Strings{"It has a main(); leave that out of what you paste."});
}

TEST_CASE_FIXTURE(Workspace,
                  "what LeetCode would not compile gets a few lines with the cause" * slow()) {
    const std::string right = solutionThat("return 2;");
    const std::vector<std::pair<std::string, std::string>> attempts{
        {solutionThat("if (beginWord < endWord) return 2;"), "return-type"},
        {solutionThat("return int{wordList.size()};"), "narrow"},
        {solutionThat("int seen [wordList.size()] = {2}; return seen[0];"),
         "may not be initialized"},
        {replaceAll(right, "};", "}"), "expected ';' after class"},
        {"int ladderLength() { return later(); }\nint later() { return 2; }",
         "there is no class Solution"},
        {right + "int main() { inMain; }\nint after = outside;", "outside"},
        {"/*\n```\n*/\n" + solutionThat("return wordlist.size();"), "'wordlist'"},
        {right + right, "Keep one class Solution"},
        {"# Notes\n```cpp\n" + right + "```\n", "is Markdown, not a C++ file"},
        {"int helper();\n" + solutionThat("return helper();"), "helper()"},
        {solutionThat("return 2; {"), "a { is never closed"},
        {replaceAll(right, "public:", ""), "with this public member"}};
    for (const auto& attempt : attempts) {
        SUBCASE(attempt.second.c_str()) {
            const Run run =
                judge({"SOLUTION=" + write("a.cpp", attempt.first), hitCog, "SANITIZE=0"});
            CHECK(run.status == 1);
            CHECK(run.report["compileError"].is_string());
            CHECK_SAYS(run.output, attempt.second);
            CHECK_NEVER_SAYS(run.output, "adderJudge");
            CHECK(splitLines(run.output).size() <= 9);
        }
    }
}

TEST_CASE_FIXTURE(Workspace,
                  "a failure shows the warning that points at its bug, cached or not" * slow()) {
    const std::string solution =
        write("unset.cpp",
              solutionThat(
                  "int spare;\nint changed;\nfor (int i = 0; i < beginWord.size(); ++i) changed += "
                  "beginWord[i] != endWord[i];\nreturn changed | 1024;"));
    for (int round = 0; round < 2; ++round) {
        const Run run = judge({"SOLUTION=" + solution, hitCog, "SANITIZE=0"});
        CHECK_SAYS(run.output, "\n" + solution + ":");
        CHECK_SAYS(run.output, "'changed'");
        CHECK_NEVER_SAYS(run.output, "'spare'");  // an unused variable points at no bug
    }
}

TEST_CASE_FIXTURE(Workspace, "a file that compiles as written is never a compile error" * slow()) {
    const std::string right = solutionThat("assert(!wordList.empty()); return 2;");
    // The last one needs its main(), so the file is compiled as it stands.
    for (const std::string& text :
         Strings{"#if 0\nThe main idea\n#endif\n" + right +
                     "#define OPEN {\nint main() try OPEN } catch (...) {}",
                 "#ifdef A\nint main(int, char**) {\n#else\nint main() {\n#endif\n}\n" + right,
                 "int main() {}\nusing Main = decltype(main);\n" + right}) {
        const Run run = judge({"SOLUTION=" + write("a.cpp", text),
                               "CASES=" + write("case.json", oneStepCase('b')), "SANITIZE=0"});
        CHECK_MESSAGE(run.status == 0, text, run.output);
    }
}

TEST_CASE_FIXTURE(Workspace,
                  "what would not survive a paste gets a remark, and keeps its verdict" * slow()) {
    write("common.h", "struct ListNode { int own; };\n");
    const std::string cases = "CASES=" + write("case.json", oneStepCase('b'));
    const std::string local = "#include \"common.h\"\n";
    const Run untidy = judge(
        {"SOLUTION=" +
             write("a.cpp",
                   local + solutionThat("cin >> endWord; puts(\"x\"); return ListNode{2}.own;")),
         cases, "SANITIZE=0"});
    CHECK(untidy.report["verdict"] == "AC");
    const Strings named{"common.h", "cin", "prints on 1 case"};
    REQUIRE(untidy.report["remarks"].size() == named.size());
    for (size_t i = 0; i < named.size(); ++i) {
        CHECK_SAYS(untidy.report["remarks"][i].get<std::string>(), named[i]);
        CHECK_SAYS(untidy.output, untidy.report["remarks"][i].get<std::string>());
    }
    const std::string clean = local + "// @lc code=start\n" +
                              solutionThat("cin.tie(nullptr); return 2;  // main() reads cin") +
                              "// @lc code=end\nint main() {}";
    CHECK(judge({"SOLUTION=" + write("a.cpp", clean), cases, "SANITIZE=0"}).report["remarks"] ==
          Json::array());
}

TEST_CASE_FIXTURE(Workspace, "a header that appears, or another CPATH, is judged anew" * slow()) {
    const std::string cases = "CASES=" + write("case.json", oneStepCase('b'));
    const auto isAccepted = [&](const std::string& header, const std::string& cpath) {
        const Strings settings{
            "SOLUTION=" + write("a.cpp", header + solutionThat("return answer;")), cases,
            "SANITIZE=0"};
        Launch launch = launchOf(productCommand("judge", settings));
        if (!cpath.empty()) launch.environment.push_back("CPATH=" + path(cpath));
        const Run run = runLaunch(launch);
        CHECK_NEVER_SAYS(run.output, "CE ");
        return run.status == 0;
    };
    const std::string asks =
        "#if __has_include(\"new.h\")\nint answer = 3;\n#else\nint answer = 2;\n#endif\n";
    CHECK(isAccepted(asks, ""));
    write("new.h", "");
    CHECK_FALSE(isAccepted(asks, ""));

    for (const std::string folder : {"right", "wrong"}) {
        write(folder + "/bits/stdc++.h", "");  // quick to build
    }
    write("right/answer.h", "int answer = 2;");
    write("wrong/answer.h", "int answer = 3;");
    CHECK(isAccepted("#include <answer.h>\n", "right"));
    CHECK_FALSE(isAccepted("#include <answer.h>\n", "wrong"));
}

TEST_CASE_FIXTURE(Workspace,
                  "a file that needs a rare header still gets its second pass" * slow()) {
    if (lacksSanitizers()) return;
    const std::string body =
        "mt19937 random; volatile int most = INT_MAX; most = most + 1; return 2;";
    const Run run = judge({"SOLUTION=" + write("a.cpp", solutionThat(body)),
                           "CASES=" + write("case.json", oneStepCase('b'))});
    CHECK_SAYS(run.output, "signed integer overflow");
}

TEST_CASE_FIXTURE(Workspace,
                  "a name that clashes with a rare header is an error, as on LeetCode" * slow()) {
    const std::string text = "int mt19937 = 2;\n" + solutionThat("return mt19937;");
    const Run run = judge(
        {"SOLUTION=" + write("a.cpp", text), "CASES=" + write("case.json", oneStepCase('b'))});
    CHECK(run.report["verdict"] == "CE");
}

TEST_CASE_FIXTURE(Workspace,
                  "a file means the same to the sanitized build as behind all the headers" *
                      slow()) {
    const std::string usesStream = solutionThat(
        "stringstream text(\"2\"); ifstream file(\"/\"); int n = 0; text >> n; return n;");
    const std::string asksForMacro = solutionThat("#ifdef SIGABRT\nreturn 2;\n#endif\nreturn 0;");
    for (const std::string& text :
         Strings{"#pragma pack(1)\n#include <sstream>\n#include <fstream>\n" + usesStream,
                 asksForMacro}) {
        const Run run = judge(
            {"SOLUTION=" + write("a.cpp", text), "CASES=" + write("case.json", oneStepCase('b'))});
        CHECK_MESSAGE(run.status == 0, run.output);
    }
}

TEST_CASE_FIXTURE(Workspace, "what bench times is optimised, with sanitizers too" * slow()) {
    const std::string solution =
        write("a.cpp", solutionThat("#ifdef __OPTIMIZE__\nreturn 2;\n#endif\nreturn 0;"));
    const std::string cases = "CASES=" + write("case.json", oneStepCase('b'));
    for (const std::string sanitize : {"SANITIZE=0", "SANITIZE=1"}) {
        const Run run = runProgram(productCommand("bench", {solution, cases, sanitize}));
        CHECK_MESSAGE(run.status == 0, run.output);
    }
}

TEST_CASE_FIXTURE(Workspace, "only a name that is main costs a run of the preprocessor" * slow()) {
    const std::string counting = wrappedCompiler("*-fpch-preprocess*) echo >>" + path("runs"));
    // The script hides its -I, with which every file is preprocessed.
    const std::string compiler = "sh " + write("plain-compiler", counting + R"( "$@")");
    const Toolchain toolchain({compiler, "judge/driver", path("cache")});
    const std::string code = solutionThat("int remaining = 2; return remaining;  // main");
    toolchain.build({"a.cpp", code}, Build::Plain);
    CHECK_FALSE(fs::exists(path("runs")));
    CHECK(toolchain.build({"a.cpp", code + "int main() {}"}, Build::Plain).extras.hasMain);
    CHECK(fs::exists(path("runs")));
}

TEST_CASE_FIXTURE(Workspace, "a library that the loader cannot find is the machine's fault too") {
    const Program program{{fs::absolute(writeScript(
        "program", R"sh(echo "$0: libc.so: no GLIBC_9 (required by $0)" >&2; exit 1)sh"))}};
    CHECK_THROWS_WITH(Session(program).call(makeTrials({{{"a", "b", {"b"}}}}, {})[0], {}),
                      doctest::Contains("this compiler builds: libc.so: no GLIBC_9. "));
}

TEST_CASE_FIXTURE(Workspace,
                  "a word that is no target stops make, with the command that was meant") {
    write("mine/a.json", oneStepCase('b'));
    for (const auto& [typed, meant] : std::vector<std::pair<Strings, std::string>>{
             {{"judge", "attempt.cpp"}, "make judge SOLUTION=attempt.cpp"},
             {{"attempt.cpp"}, "make judge SOLUTION=attempt.cpp"},
             {{"stress", "my try.cpp"}, "make stress SOLUTION='my try.cpp'"},
             {{"bench", "solution"}, "make bench SOLUTION=solution"},
             {{"run", "a.json#2"}, "make run CASES=a.json#2"},
             {{"judge", "shipped:large"}, "make judge CASES=shipped:large"},
             {{"judge", path("mine")}, "make judge CASES=" + path("mine")},
             {{"run", "hit", "cog"}, "FROM=- lets you type a case"},
             {{"add", "paste"}, "make add FROM=paste"},
             {{"test", "readers"}, "readers is not a target"}}) {
        const Run run = runProgram(Strings{"make"} + typed);
        CHECK(run.status == 2);
        CHECK_SAYS(run.output, meant);
        CHECK(splitLines(run.output).size() == 1);
    }
}

TEST_SUITE_END();
