#include <algorithm>
#include <map>
#include <tuple>

#include "formats/messages.h"
#include "show/explain.h"

namespace {

void sayWhichCases(const Lines& names, const std::string& remark) {
    if (names.empty()) return;
    const size_t others = names.size() - 1;
    say(remark + ": " + names[0] + (others == 0 ? "" : " and " + counted(others, "other case")));
}

std::string folderOf(const Case& entry) {
    const std::string folder = fs::path(entry.name).parent_path().filename();
    return folder.empty() ? "." : folder;
}

// "12 WA: edge 9, large 3", for each verdict.
Lines countOtherFailures(const Cases& cases, const Case& shown) {
    std::map<Verdict, std::map<std::string, size_t>> counts;
    for (const Case& entry : cases) {
        if (entry.failed() && &entry != &shown) ++counts[entry.result->verdict][folderOf(entry)];
    }
    Lines lines;
    for (const auto& [verdict, folders] : counts) {
        size_t total = 0;
        Lines parts;
        for (const auto& [folder, count] : folders) {
            total += count;
            parts.push_back(folder + " " + std::to_string(count));
        }
        lines =
            lines +
            wrapped(std::to_string(total) + " " + codeOf(verdict) + ": " + joined(parts, ", "), 2);
    }
    return lines;
}

Page offer(std::string_view label, const std::string& command) {
    return command.empty() ? Page() : field(label, {command});
}

size_t countTimeOuts(const Cases& cases) {
    const auto timedOut = [](const Case& entry) {
        return entry.failed() && entry.result->verdict == Verdict::TLE;
    };
    return static_cast<size_t>(std::count_if(cases.begin(), cases.end(), timedOut));
}

// LeetCode limits the time of all its tests together. A time-out has said enough already.
bool isSlowInTotal(const Cases& cases, const GivenLimits& limits) {
    return Tally(cases).totalMs > limits.timeMs.value_or(Limits().timeMs) &&
           countTimeOuts(cases) == 0;
}

std::string firstReason(const Judgement& attempt, const GivenLimits& limits) {
    const Source& solution = attempt.solution;
    if (attempt.compileError) {
        std::string cause = summarizeCompileError(*attempt.compileError, solution)[0];
        if (!startsWith(cause, solution.path)) return cause;
        return replaced(withoutLeading(cause.substr(solution.path.size()), ": "), "error: ", "");
    }
    if (!attempt.refusals.empty()) return attempt.refusals.back();
    for (const Case& entry : attempt.cases) {
        if (entry.failed()) return entry.result->reason();
    }
    if (isSlowInTotal(attempt.cases, limits)) return "too slow in total";
    return solution.markedLines.empty() ? "" : "marked lines " + solution.markedLines + " only";
}

}  // namespace

void sayHeading(const std::string& verb, const Source& solution, const std::string& rest) {
    say(verb + " " + solution.path + " " + rest);
    sayMarkedLines(solution);
}

void sayMarkedLines(const Source& solution) {
    if (solution.markedLines.empty()) return;
    say("  only lines " + solution.markedLines + " of " +
        fs::path(solution.path).filename().string() + ", between the plug-in's markers");
}

void sayDoubts(const Cases& cases) {
    Lines unanswered;
    Lines oversized;
    for (const Case& entry : cases) {
        if (entry.answer() != entry.oracle) {
            warn(entry.title() + " looks wrong: it expects " + std::to_string(entry.answer()) +
                 ", but the oracle's answer is " + std::to_string(entry.oracle));
            sayField("ladder", {describeLadder(entry.puzzle, explore(entry.puzzle))});
        }
        if (!entry.expected) unanswered.push_back(entry.title());
        if (!fitsLeetCode(entry.puzzle)) oversized.push_back(entry.title());
    }
    sayWhichCases(unanswered, "No \"expected\", so the oracle's answer is used");
    sayWhichCases(oversized, "Judged, but beyond LeetCode's limits");
}

void explainCompileError(const Judgement& judgement, const std::string& showAll) {
    const std::string messages = judgement.compileError.value_or("");
    const Lines summary = summarizeCompileError(messages, judgement.solution);
    say(plain(showAll.empty() ? splitLines(messages) : summary));
    if (summary.size() > 1) say(offer("in full", showAll));
    say(Verdict::CE, judgement.solution.path + " does not compile");
}

Case* mostTellingFailure(Cases& cases) {
    const auto rank = [](const Case& entry) {
        const Puzzle& puzzle = entry.puzzle;
        const bool isLarge = puzzle.wordList.size() > 30;
        const bool isTrivial = puzzle.wordLength() < 2 || puzzle.wordList.size() < 3;
        const bool isExample = folderOf(entry) == "examples";
        return std::tuple(!isExample, isLarge, isTrivial, entry.oracle == 0, puzzle.letterCount());
    };
    Case* best = nullptr;
    for (Case& entry : cases) {
        if (entry.failed() && (best == nullptr || rank(entry) < rank(*best))) best = &entry;
    }
    return best;
}

void explainFailures(const Judgement& judgement, const Case& failed, const NextSteps& steps) {
    Page ending = offer("rerun", steps.rerun) + offer("debug", steps.debug);
    const Lines others = countOtherFailures(judgement.cases, failed);
    if (!others.empty()) {
        ending = ending + field("others", others) + offer("list them", steps.listAll);
    }
    const size_t skipped = Tally(judgement.cases).skipped;
    if (const size_t timeOuts = countTimeOuts(judgement.cases); timeOuts > 0 && skipped > 0) {
        ending = ending + field("skipped", {counted(skipped, "case") + ", after " +
                                            counted(timeOuts, "time-out")});
    }
    const Exploration found = explore(failed.puzzle);
    if (steps.listAll.empty()) {
        say();
        for (const Case& entry : judgement.cases) {
            if (entry.failed()) say(Page{headline(entry)});
        }
        return say(Page{{}} + describeFailure(failed, judgement, found) + ending + Page{{}});
    }
    // The command as typed, the summary and its warning, make's own last line, and the next prompt.
    constexpr size_t rowsAround = 4;
    for (size_t maxRows = roomyRows;; --maxRows) {
        const Page gap = maxRows > 1 ? Page{{}} : Page();
        const Page page = gap + describeFailure(failed, judgement, found, maxRows) + ending + gap;
        if (maxRows == 0 || rowsShown() + rowsOf(page) + rowsAround <= screenHeight) {
            return say(page);
        }
    }
}

void saySummary(const Judgement& judgement, const GivenLimits& limits) {
    const Tally tally(judgement.cases);
    if (tally.slowest == nullptr) return;
    if (tally.accepted == judgement.cases.size()) {
        sayField("slowest",
                 {milliseconds(tally.slowest->result->timeMs) + ", " + tally.slowest->title()});
    }
    if (isSlowInTotal(judgement.cases, limits)) {
        warn("the total is over the time limit, and LeetCode times all tests as one");
    }
    std::string line = std::to_string(tally.accepted) + " of " +
                       counted(judgement.cases.size(), "case") + " accepted";
    if (tally.skipped > 0) line += ", " + std::to_string(tally.skipped) + " skipped";
    if (!judgement.refusals.empty()) {
        line += ", " + counted(judgement.refusals.size(), "file") + " refused";
    }
    line += "; total " + milliseconds(tally.totalMs);
    // Cases that crash at once are gone before they can be measured.
    if (tally.peakMemoryMb > 0) {
        line += ", peak memory " + withDecimals(tally.peakMemoryMb, 1) + " MB";
    }
    say(judgement.verdict(), line);
}

// They are in path order, so a folder that the first and the last share is shared by all.
AttemptRows::AttemptRows(const std::vector<Judgement>& attempts) {
    const std::string& first = attempts.front().solution.path;
    const std::string& last = attempts.back().solution.path;
    const auto shared = std::mismatch(first.begin(), first.end(), last.begin(), last.end()).first;
    sharedFolderSize_ = std::string(first.begin(), shared).rfind('/') + 1;
    for (const Judgement& attempt : attempts) {
        nameWidth_ =
            std::max(nameWidth_, columnsOf(attempt.solution.path.substr(sharedFolderSize_)));
    }
}

void AttemptRows::say(const Judgement& attempt, const GivenLimits& limits) const {
    constexpr size_t leastForReason = 24;
    const Tally tally(attempt.cases);
    const bool ran = !attempt.cases.empty();
    const std::string row =
        padded(attempt.solution.path.substr(sharedFolderSize_), nameWidth_ + 2) +
        padded(
            ran ? std::to_string(tally.accepted) + "/" + std::to_string(attempt.cases.size()) : "-",
            9) +
        padded(ran ? milliseconds(tally.totalMs) : "-", 10);
    const size_t used = std::min(4 + columnsOf(row), screenWidth - leastForReason);
    ::say(attempt.verdict(),
          trimmed(row + cutToWidth(firstReason(attempt, limits), screenWidth - used)));
}
