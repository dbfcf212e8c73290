// Runs each test in a process of its own, on all cores, and shows it as it ends. ONLY picks whole
// suites, with their slow tests.
// With arguments, this is doctest's usual program.
#define DOCTEST_CONFIG_IMPLEMENT
#include <doctest/doctest.h>
#include <fnmatch.h>

#include <mutex>

#include "terminal/terminal.h"
#include "tests/workspace.h"

namespace {

using Test = doctest::detail::TestCase;

// Nothing, if one of the names is unknown.
std::vector<const Test*> testsIn(const std::string& suites) {
    std::vector<const Test*> tests;
    for (const std::string& suite : splitWords(replaceAll(suites, ",", " "))) {
        const size_t before = tests.size();
        for (const Test& test : doctest::detail::getRegisteredTests()) {
            if (fnmatch(suite.c_str(), test.m_test_suite, 0) == 0) tests.push_back(&test);
        }
        if (tests.size() == before) return {};
    }
    // The tests of commands come first. They are the slow ones, so the cores finish together.
    std::sort(tests.begin(), tests.end(), [](const Test* a, const Test* b) {
        return std::tie(a->m_file, a->m_line) < std::tie(b->m_file, b->m_line);
    });
    return tests;
}

std::string suiteNames() {
    std::set<std::string> suites{"algorithm"};  // linked only when it is asked for
    for (const Test& test : doctest::detail::getRegisteredTests()) suites.insert(test.m_test_suite);
    return join({suites.begin(), suites.end()}, " ");
}

int runAll(const std::string& program, const std::string& suites) {
    const std::vector<const Test*> all = testsIn(suites.empty() ? "*" : suites);
    const auto tests = filter(
        all, [&](const Test* test) { return !suites.empty() || test->m_description == nullptr; });
    if (tests.empty()) {
        print("ONLY=" + suites + " names no suite. The suites are: " + suiteNames());
        return 2;
    }
    std::map<std::string, size_t> counts;
    Lines failureOutputs;
    Lines failureNames;
    std::mutex showing;
    inParallel(tests.size(), [&](size_t index) {
        const Test& test = *tests[index];
        const Run run = runProgram({program, "--test-case=" + replaceAll(test.m_name, ",", "?")});
        std::string outcome = contains(run.output, skipMark) ? "skipped" : "passed";
        if (run.status != 0 || !contains(run.output, " 1 passed |")) outcome = "failed";
        const std::lock_guard lock(showing);
        ++counts[outcome];
        const std::string name = std::string(test.m_test_suite) + ": " + test.m_name;
        print(verbatim(pad("  " + outcome, labelWidth) + name));
        if (outcome == "skipped") print(run.output);
        if (outcome != "failed") return;
        failureOutputs.push_back(run.output);
        failureNames.push_back(name);
    });
    // Failures come last, so that they do not scroll out of sight.
    for (const std::string& output : failureOutputs) print(verbatim(output));
    for (const std::string& name : failureNames) printField("failed", {name});
    print(std::to_string(counts["passed"]) + " passed, " + std::to_string(counts["failed"]) +
          " failed, " + std::to_string(counts["skipped"]) + " skipped");
    if (suites.empty())
        print("make test ONLY='*' adds the slow tests, and those of our algorithm.");
    return counts["failed"] == 0 ? 0 : 1;
}

}  // namespace

int main(int count, char** arguments) {
    watchSignals([] {});
    try {
        if (count > 1) return doctest::Context(count, arguments).run();
        return runAll(arguments[0], getEnv("ONLY"));
    } catch (const std::exception& error) {
        print(error.what());
        return 2;
    }
}
