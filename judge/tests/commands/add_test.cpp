#include <fcntl.h>
#include <termios.h>

#include <csignal>
#include <cstdlib>

#include "formats/formats.h"
#include "generate/generate.h"
#include "tests/workspace.h"

namespace {

const char* const hitDot = R"("hit" "dot" ["hot","dot"])";

struct Adding : Workspace {
    Run add(const std::string& paste, const std::string& name = "") const {
        return runProgram(productCommand(
            "add", {"FROM=" + write("paste", paste), "CASES=" + path("added"), "NAME=" + name}));
    }

    Strings addFromInput(const std::string& file) const {
        return {"sh", "-c", R"(exec build/judge add "CASES=$0" <"$1")", path("added"), file};
    }
};

// A pseudo-terminal, and someone typing at it.
struct Keyboard {
    Descriptor controller{posix_openpt(O_RDWR | O_NOCTTY)};
    std::string device;

    Keyboard() {
        REQUIRE((grantpt(controller.number()) == 0 && unlockpt(controller.number()) == 0));
        device = ptsname(controller.number());
    }

    void type(const std::string& text) const {
        REQUIRE(::write(controller.number(), text.data(), text.size()) == text.size());
    }
};

std::string longLine(const Words& words) {
    return R"("aaa" "zzz" [")" + join(words, "\",\"") + "\"]\n";
}

}  // namespace

TEST_SUITE_BEGIN("add");

TEST_CASE_FIXTURE(Adding, "standard input becomes tidy JSON with the oracle's answer") {
    const Run run = runProgram(addFromInput(write("paste", hitDot)));
    CHECK(run.status == 0);
    CHECK_SAYS(run.output, "build/judge judge SOLUTION=YOUR_FILE.cpp ");
    CHECK_SAYS(run.output, " CASES=" + path("added/hit-dot.json"));
    CHECK(filesIn("added") == Strings{"hit-dot.json"});
    CHECK(readText(path("added/hit-dot.json")) == R"({
  "beginWord": "hit",
  "endWord": "dot",
  "wordList": ["hot", "dot"],
  "expected": 3
}
)");
}

TEST_CASE_FIXTURE(Adding, "each saved case is shown with its answer, and one command is offered") {
    const std::string output = add(R"("a" "b" ["b"] )" + std::string(hitDot)).output;
    CHECK_SAYS(output,
               "a-b.json\n  input     beginWord = \"a\", endWord = \"b\", wordList = [\"b\"]\n  "
               "expected  2");
    CHECK_SAYS(output, "wordList = [\"hot\",\"dot\"]\n  expected  3");
    CHECK(output.find("YOUR_FILE") == output.rfind("YOUR_FILE"));
}

TEST_CASE_FIXTURE(Adding, "a long batch gets a line for each case") {
    Strings cases;
    for (const char letter : std::string("bcdefghi")) cases.push_back(oneStepCase(letter));
    const Strings lines = splitLines(add(join(cases, "\n")).output);
    CHECK(lines.at(7) == "Saved " + path("added/a-i.json") + R"(: "a" to "i" in ["i"] = 2)");
}

TEST_CASE_FIXTURE(Adding, "nothing is overwritten, and nothing is saved twice") {
    write("added/mine.json", "half-written");
    CHECK(add(hitDot, "mine.json").status == 0);
    CHECK_SAYS(add(hitDot).output, "already in " + path("added/mine-2.json"));
    CHECK(filesIn("added") == Strings{"mine-2.json", "mine.json"});
    CHECK(readText(path("added/mine.json")) == "half-written");
}

TEST_CASE_FIXTURE(Adding,
                  "one bad case, a wrong answer or a name that leaves the folder saves nothing") {
    const Run wrong = add(R"("a" "b" ["b"] )" + std::string(hitDot) + " Output: 2");
    CHECK(wrong.status == 2);
    CHECK_SAYS(wrong.output, R"(for case 2, "hit" to "dot", the text gives 2)");
    CHECK_SAYS(wrong.output, "hit → hot → dot");
    CHECK(add(std::string(hitDot) + R"( "a" "b" [)").status == 2);
    CHECK(add(hitDot, "../outside").status == 2);
    CHECK(filesIn("") == Strings{"paste"});
}

TEST_CASE_FIXTURE(Adding, "an answer is refused if it is too high, too low, or 0 for a ladder") {
    for (const std::string wrong : {"4", "2", "0"})
        CHECK(add(hitDot + (" Expected: " + wrong)).status == 2);
    CHECK(add(R"("a" "b" ["c"] Expected: 2)").status == 2);
    CHECK(filesIn("added").empty());
    CHECK(add(hitDot + std::string(" Expected: 3")).status == 0);
}

TEST_CASE_FIXTURE(Adding,
                  "a case with another limit is a new case, and one with another note is not") {
    for (const char* fields :
         {"", R"(, "timeLimitMs": 5)", R"(, "timeLimitMs": 6)", R"(, "memoryLimitMb": 5)"}) {
        CHECK_SAYS(add(oneStepCase('b', fields)).output, "Saved ");
    }
    CHECK_SAYS(add(oneStepCase('b', R"(, "timeLimitMs": 6, "note": "again")")).output,
               "already in " + path("added/a-b-3.json"));
}

TEST_CASE_FIXTURE(Adding, "a terminal takes a line of over 4,096 bytes whole, also after a pause") {
    const Keyboard keyboard;
    Strings command = addFromInput(keyboard.device);
    command[2] += " >&3";  // the prompt then arrives as a reply
    Process adding(launchOf(command));
    REQUIRE(contains(adding.ask("", generousQuota).reply, "Ctrl-D"));

    kill(adding.pid(), SIGTSTP);
    waitForPause(adding);
    termios mode{};
    tcgetattr(keyboard.controller.number(), &mode);
    mode.c_lflag |= ICANON;  // as the shell leaves it
    tcsetattr(keyboard.controller.number(), TCSANOW, &mode);
    kill(adding.pid(), SIGCONT);
    REQUIRE(waitUntil([&] {
        tcgetattr(keyboard.controller.number(), &mode);
        return (mode.c_lflag & ICANON) == 0;
    }));

    const Words words = allMatching("***", "abcdefghiz");
    keyboard.type("\"\x7f" + longLine(words) + "\x04");
    CHECK(adding.finish(generousQuota).exitedCleanly());
    const CaseSet saved = loadCases({path("added")});
    REQUIRE(saved.cases.size() == 1);
    CHECK(saved.cases[0].puzzle.wordList == words);
}

TEST_CASE_FIXTURE(Adding, "a long paste ahead of the prompt is refused, with the way round it") {
    const Keyboard keyboard;
    const Descriptor shell(open(keyboard.device.c_str(), O_RDWR | O_NOCTTY));
    keyboard.type(longLine(allMatching("***", "abcdefz")) + "\x04");
    const Run run = runProgram(addFromInput(keyboard.device));
    CHECK(run.status == 2);
    CHECK_SAYS(run.output, "FROM=file");
    CHECK(filesIn("added").empty());
}

TEST_CASE("a terminal gets colour, unless NO_COLOR is set") {
    for (const std::string noColour : {"", "1"}) {
        const Keyboard terminal;
        const Descriptor shell(open(terminal.device.c_str(), O_RDWR | O_NOCTTY));
        Launch launch = launchOf({"sh", "-c", R"(exec build/judge add x >"$0")", terminal.device});
        append(launch.environment, {"TERM=xterm", "NO_COLOR=" + noColour});
        runLaunch(launch);
        char first = 0;
        REQUIRE(read(terminal.controller.number(), &first, 1) == 1);
        CHECK(first == (noColour.empty() ? '\x1b' : 'I'));
    }
}

TEST_CASE_FIXTURE(Adding, "a case that cannot be written whole is named, and leaves no draft") {
    const std::string paste = write("paste", longLine(allMatching("***", "abcdefghiz")));
    const Run run = runUnder("ulimit -f 4", addFromInput(paste));
    CHECK(run.status == 2);
    CHECK_SAYS(run.output, "aaa-zzz.json: cannot be written");
    CHECK(filesIn("added").empty());
}

TEST_CASE_FIXTURE(Adding, "nothing is saved in a folder that judge would read as a shipped set") {
    const Run run = runProgram(
        productCommand("add", {"FROM=" + write("paste", hitDot), "CASES=shipped:traps"}));
    CHECK(run.status == 2);
    CHECK_SAYS(run.output, "cannot save in shipped:traps");
    CHECK_FALSE(fs::exists("shipped:traps"));
}

TEST_SUITE_END();
