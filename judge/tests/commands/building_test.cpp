#include "tests/workspace.h"

TEST_SUITE_BEGIN("building");

TEST_CASE_FIXTURE(Workspace,
                  "a file as people keep it is accepted, through make, from an odd path") {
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
              "    list.clear();\r\n"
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

TEST_CASE_FIXTURE(Workspace, "a compile error points at the user's line, and outranks a refusal") {
    write("cases/good.json", oneStepCase('b'));
    write("cases/bad.json", "");
    const std::string solution = write("typo.cpp", solutionThat("return lenght;"));
    const Run run = judge({"SOLUTION=" + solution, "CASES=" + path("cases")});
    CHECK(run.status == 1);
    CHECK(run.report["verdict"] == "CE");
    CHECK_SAYS(run.output, solution + ":4:");
}

TEST_CASE_FIXTURE(Workspace, "a file without the class is told what the judge calls") {
    const Run run = judge({"SOLUTION=" + write("empty.cpp", ""), "CASES=cases/examples"});
    CHECK(run.report["verdict"] == "CE");
    CHECK_SAYS(run.output, "int ladderLength(string beginWord");
}

TEST_CASE_FIXTURE(Workspace, "an edit of the file or of its header is judged anew") {
    const auto answer = [&](const std::string& header, const std::string& body) {
        write("answer.h", header);
        write("attempt.cpp", "#include \"answer.h\"\n" + solutionThat(body));
        return judge({"SOLUTION=" + path("attempt.cpp"), "CASES=cases/examples/hit-cog.json",
                      "SANITIZE=0"})
            .report["cases"][0]["actual"];
    };
    CHECK(answer("const int answer = 10;", "return answer + 1;") == 11);
    CHECK(answer("const int answer = 20;", "return answer + 1;") == 21);
    CHECK(answer("const int answer = 20;", "return answer + 2;") == 22);
}

TEST_CASE("an unknown suite fails, and the suites are listed") {
    const Run run = runProgram({"make", "test", "ONLY=oracle"});
    CHECK(run.status != 0);
    CHECK_SAYS(run.output, " problem readers ");
}

TEST_CASE_FIXTURE(Workspace, "without apt, a header comes from upstream if its checksum is right") {
    // Last in the PATH, for a machine without the real one.
    fs::permissions(write("spare/curl", "#!/bin/sh\nprintf abc >lib/lib.h\n"),
                    fs::perms::owner_all);
    fs::permissions(write("bin/apt-get", "#!/bin/sh\nexit 1\n"), fs::perms::owner_all);
    const std::string upstream =
        "file://" + replaced(fs::absolute(write("upstream.h", "abc")).string(), " ", "%20");
    const auto fetch = [&](const std::string& checksum) {
        return runProgram(
            {"sh", "-c",
             R"(PATH="$PWD/$0/bin:$PATH:$PWD/$0/spare" exec sh judge/setup/get-header.sh "$@")",
             path(""), path("include"), "lib/lib.h", "lib-dev", "lib", upstream, checksum});
    };
    const Run refused = fetch("0000");
    CHECK(refused.status == 1);
    CHECK_SAYS(refused.output, "wrong checksum");
    CHECK_SAYS(refused.output, "sudo apt-get install lib-dev");
    CHECK(filesIn("include").empty());

    CHECK(fetch("ba7816bf8f01cfea414140de5dae2223b00361a396177a9cb410ff61f20015ad").status == 0);
    CHECK(readText(path("include/lib/lib.h")) == "abc");
}

TEST_SUITE_END();
