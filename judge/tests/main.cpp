// Runs each test in a process of its own, on all cores, and shows those that do not pass. ONLY
// picks whole suites, with their slow tests. With arguments, this is doctest's usual program.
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

struct Outcome {
    bool failed = false;
    std::string output{};
};

std::vector<Outcome> runEach(const std::string& program, const std::vector<const Test*>& tests) {
    std::vector<Outcome> outcomes(tests.size());
    Progress progress("tests", tests.size());
    std::mutex showing;
    inParallel(tests.size(), [&](size_t index) {
        const std::string name = replaceAll(tests[index]->m_name, ",", "?");
        const Run run = runProgram({program, "--test-case=" + name});
        outcomes[index] = {run.status != 0 || !contains(run.output, " 1 passed |"), run.output};
        const std::lock_guard lock(showing);
        progress.step({nullptr, outcomes[index].failed ? Verdict::WA : Verdict::AC});
    });
    return outcomes;
}

int runAll(const std::string& program, const std::string& suites) {
    const std::vector<const Test*> all = testsIn(suites.empty() ? "*" : suites);
    const auto tests = filter(
        all, [&](const Test* test) { return !suites.empty() || test->m_description == nullptr; });
    if (tests.empty()) {
        print("ONLY=" + suites + " names no suite. The suites are: " + suiteNames());
        return 2;
    }
    const std::vector<Outcome> outcomes = runEach(program, tests);
    const std::vector<Outcome> failures = filter(outcomes, std::mem_fn(&Outcome::failed));
    for (const Outcome& failure : failures) print(verbatim(failure.output));
    size_t skipped = 0;
    for (size_t i = 0; i < tests.size(); ++i) {
        const std::string name = std::string(tests[i]->m_test_suite) + ": " + tests[i]->m_name;
        const size_t reason = outcomes[i].output.find(skipMark);
        if (outcomes[i].failed) {
            printField("failed", {name});
        } else if (reason != std::string::npos) {
            printField("skipped", {name, splitLines(outcomes[i].output.substr(reason))[0]});
            ++skipped;
        }
    }
    const size_t failed = failures.size();
    print(std::to_string(tests.size() - failed - skipped) + " passed, " + std::to_string(failed) +
          " failed, " + std::to_string(skipped) + " skipped");
    if (suites.empty())
        print("make test ONLY='*' adds the slow tests, and those of our algorithm.");
    return failed == 0 ? 0 : 1;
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
