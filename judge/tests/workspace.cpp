#include "tests/workspace.h"

#include <fcntl.h>
#include <sys/wait.h>

#include <algorithm>
#include <csignal>
#include <thread>

#include "commands/settings.h"
#include "mistakes/mistakes.h"
#include "mistakes/wrong_searches.h"
#include "terminal/terminal.h"

Launch launchOf(const Strings& command) {
    Launch launch{command,
                  {"MAKEFLAGS=", "MAKELEVEL=0", "PWD=" + fs::current_path().string(), "DESTDIR="}};
    for (const Option& option : allOptions()) {
        if (option.name != "CXX") launch.environment.push_back(option.name + "=");
    }
    return launch;
}

Run runLaunch(const Launch& launch) {
    const ChildStatus status = Process(launch).finish(generousQuota);
    return {status.event == Event::Exited ? status.code : 128 + status.code,
            status.output + status.errors};
}

Run runProgram(const Strings& command) { return runLaunch(launchOf(command)); }

Run runUnder(const std::string& setUp, const Strings& command) {
    return runProgram(Strings{"sh", "-c", setUp + R"( && exec "$@")", "sh"} + command);
}

void waitForPause(const Process& job) {
    int status = 0;
    REQUIRE(waitpid(job.pid(), &status, WUNTRACED) == job.pid());
    REQUIRE(WIFSTOPPED(status));
}

bool waitUntil(const std::function<bool()>& condition) {
    const auto deadline = std::chrono::steady_clock::now() + std::chrono::minutes(2);
    while (!condition()) {
        if (std::chrono::steady_clock::now() > deadline) return false;
        std::this_thread::sleep_for(std::chrono::milliseconds(10));
    }
    return true;
}

std::string testedCompiler() { return getEnv("CXX").empty() ? "c++" : getEnv("CXX"); }

Strings productCommand(const std::string& command, const Strings& settings) {
    const Strings compiler{"CXX=" + testedCompiler()};
    return Strings{"build/judge", command} + (command == "add" ? settings : compiler + settings);
}

bool lacks(const std::string& tool, bool isThere) {
    if (isThere) return false;
    MESSAGE((skipMark + tool));
    CHECK(getEnv("CI").empty());
    return true;
}

Compiler compilerOfClone() { return {testedCompiler(), "judge/driver", "build/cache"}; }

bool lacksSanitizers() {
    return lacks("working sanitizers", compilerOfClone().sanitizerSupport().missing.empty());
}

bool lacksIteratorChecks() {
    const bool isLibcxx = contains(testedCompiler(), "libc++") || compilerOfClone().isForMac();
    if (isLibcxx) MESSAGE((skipMark + std::string("a C++ library that checks iterators")));
    return isLibcxx;
}

Workspace::Workspace()
    : owned_("build/scratch/" +
                 hashText(doctest::getContextOptions()->currentTest->m_name).substr(0, 6),
             OwnedFolder::Use::Alone),
      folder_(owned_.path() / "in") {
    fs::remove_all(folder_);
    fs::create_directories(folder_);
}

Workspace::~Workspace() {
    std::error_code ignored;
    fs::remove_all(owned_.path(), ignored);
}

std::string Workspace::wrappedCompiler(const std::string& branch) const {
    write("light/bits/stdc++.h", "#include <string>\n#include <vector>\n");
    const std::string script = "case \"$*\" in " + branch + "; esac\nexec ${CXX:-c++} \"$@\"\n";
    return "sh " + write("compiler", script) + " -I" + path("light");
}

std::string Workspace::captureOutput(const std::function<void()>& show) const {
    std::fflush(stdout);
    const Descriptor usual(dup(STDOUT_FILENO));
    dup2(Descriptor(open(write("shown", "").c_str(), O_WRONLY)).number(), STDOUT_FILENO);
    show();
    dup2(usual.number(), STDOUT_FILENO);
    return readText(path("shown"));
}

std::string Workspace::write(const std::string& name, const std::string& text) const {
    writeText(path(name), text);
    return path(name);
}

std::string Workspace::writeScript(const std::string& name, const std::string& commands) const {
    fs::permissions(write(name, "#!/bin/sh\n" + commands + "\n"), fs::perms::owner_all);
    return path(name);
}

Strings Workspace::filesIn(const std::string& folder) const {
    Strings names;
    std::error_code missing;
    for (const fs::directory_entry& entry : fs::directory_iterator(path(folder), missing)) {
        names.push_back(entry.path().filename());
    }
    std::sort(names.begin(), names.end());
    return names;
}

Run Workspace::judge(Strings settings) const {
    fs::remove(path("report"));
    settings.push_back("REPORT=" + path("report"));
    Run run = runProgram(productCommand("judge", settings));
    REQUIRE_MESSAGE(fs::exists(path("report")), run.output);
    run.report = Json::parse(readText(path("report")));
    return run;
}

size_t countRows(const std::string& output) {
    const Lines rows = splitLines(output);
    for (const std::string& row : rows) CHECK_MESSAGE(displayWidth(row) <= screenWidth, row);
    return rows.size();
}

bool says(const std::string& text, const std::string& part) {
    return contains(text, part) || contains(join(splitWords(text), " "), part);
}

void checkSays(const std::string& text, const std::string& part, bool isWanted, const char* file,
               int line) {
    INFO(std::string(file), ":", line, ": looking for: ", part);
    CHECK_MESSAGE(says(text, part) == isWanted, text);
}

std::string solutionThat(const std::string& body) {
    return "class Solution {\npublic:\n"
           "    int ladderLength(string beginWord, string endWord, vector<string>& wordList) {\n" +
           body + "\n    }\n};\n";
}

std::string oneStepCase(char letter, const std::string& moreFields) {
    return caseThat({letter}, moreFields);
}

std::string caseThat(const std::string& fault, const std::string& moreFields) {
    const std::string beginWord = (fault[0] == 'a' ? "b" : "a") + fault.substr(1);
    return R"({"beginWord": ")" + beginWord + R"(", "endWord": ")" + fault +
           R"(", "wordList": [")" + fault + R"("], "expected": 2)" + moreFields + "}";
}

Mistakes knownMistakes() {
    Mistakes mistakes = Mistakes{keepingData()} + simpleMistakes();
    for (const WrongSearch& search : searchesWithWrongOrder() + searchesWithWrongSteps()) {
        mistakes.push_back(search.mistake);
    }
    return mistakes;
}

void forEveryPuzzle(const Words& words, const std::function<void(const Puzzle&)>& check) {
    for (size_t subset = 0; subset < size_t{1} << words.size(); ++subset) {
        Words list;
        for (size_t i = 0; i < words.size(); ++i) {
            if ((subset >> i & 1) != 0) list.push_back(words[i]);
        }
        for (const std::string& beginWord : words) {
            for (const std::string& endWord : words) {
                if (beginWord != endWord) check({beginWord, endWord, list});
            }
        }
    }
}
