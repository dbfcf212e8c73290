// Real attempts with several mistakes, compiled and judged.
#include "tests/workspace.h"

namespace {

constexpr const char* guessingLetters = R"(
    set<string> left(wordList.begin(), wordList.end());
    deque<pair<string, int>> waiting{{beginWord, 1}};
    while (!waiting.empty()) {
        auto [word, length] = waiting.front(); waiting.pop_front();
        for (size_t at = 0; at < word.size(); ++at) {
            const char kept = word[at];
            for (word[at] = 'a'; word[at] <= 'z'; ++word[at]) {
                if (!left.erase(word)) continue;
                if (word == endWord) return length + 1;
                waiting.push_back({word, length + 1});
            }
            word[at] = kept;
        }
    }
    return 0;)";

constexpr const char* scanningByLevels = R"(
    vector<bool> seen(wordList.size());
    queue<string> waiting({beginWord});
    for (int length = 1; !waiting.empty(); ++length) {
        const size_t size = waiting.size();
        for (size_t done = 0; done < size; ++done) {
            const string word = waiting.front();
            waiting.pop();
            if (word == endWord) return length;
            for (size_t next = 0; next < wordList.size(); ++next) {
                int apart = 0;
                for (size_t at = 0; at < word.size(); ++at) apart += word[at] != wordList[next][at];
                if (apart != 1 || seen[next]) continue;
                seen[next] = true;
                waiting.push(wordList[next]);
            }
        }
    }
    return 0;)";

using Slip = std::pair<std::string, std::string>;  // the right code, and what stands in its place

struct FirstDraft : Workspace {
    Run judgeWith(const std::vector<Slip>& slips, std::string body) const {
        for (const auto& [right, wrong] : slips) {
            REQUIRE(contains(body, right));
            body = replaceAll(body, right, wrong);
        }
        return judge({"SOLUTION=" + write("draft.cpp", solutionThat(body)), "SANITIZE=0",
                      "CASES=cases/edge", "CASES=cases/traps", "CASES=cases/small"});
    }

    Strings mistakesWith(const std::vector<Slip>& slips, const std::string& body) const {
        const Json report = judgeWith(slips, body).report;
        REQUIRE(report.at("verdict") == "WA");
        if (report.at("mistake").is_null()) return {};
        return Strings{report.at("mistake")} + report.at("otherMistakes").get<Strings>();
    }
};

}  // namespace

TEST_SUITE_BEGIN("mistakes");

TEST_CASE_FIXTURE(FirstDraft, "two mistakes in a real attempt are both named" * slow()) {
    CHECK(mistakesWith({{"<= 'z'", "< 'z'"}, {"return 0", "return -1"}}, guessingLetters) ==
          Strings{"alphabet_misses_z", "no_ladder_not_zero"});
}

TEST_CASE_FIXTURE(FirstDraft, "a deep mistake is named once the simple one is mended" * slow()) {
    const Slip liveSize{"done < size", "done < waiting.size()"};
    const Slip keepsFirst{"seen[next]) continue",
                          "seen[next] || word[0] != wordList[next][0]) continue"};
    CHECK(mistakesWith({liveSize, keepsFirst}, scanningByLevels) == Strings{"position_left_out"});
    CHECK(mistakesWith({liveSize}, scanningByLevels) == Strings{"queue_size_changes"});
}

TEST_CASE_FIXTURE(FirstDraft,
                  "simple mistakes are named on any cases, even if it hangs on some puzzles" *
                      slow()) {
    std::string body = replaceAll(guessingLetters, "{beginWord, 1}", "{beginWord, 0}");
    body = replaceAll(body, "return 0", "return -1");
    const std::string hangs =
        "for (volatile bool isListed = count(wordList.begin(), wordList.end(), beginWord); "
        "isListed;) {}";
    const Json report =
        judge({"SOLUTION=" + write("a.cpp", solutionThat(hangs + body)), hitCog, "SANITIZE=0"})
            .report;
    CHECK(report.at("mistake") == "counts_steps");
    CHECK(report.at("otherMistakes") == Strings{"no_ladder_not_zero"});
}

TEST_CASE_FIXTURE(FirstDraft, "three mistakes stand on one screen, each with its fix" * slow()) {
    const Run run = judgeWith({{"<= 'z'", "< 'z'"},
                               {"size_t at = 0", "size_t at = 1"},
                               {"return 0", "return -1"},
                               {"{beginWord, 1}", "{beginWord, 0}"}},
                              guessingLetters);
    CHECK(run.report.at("otherMistakes") ==
          Strings{"alphabet_misses_z", "counts_steps", "no_ladder_not_zero"});
    for (const char* fix : {"fix Try every position", "fix Try all 26", "fix Count both ends"}) {
        CHECK_SAYS(run.output, fix);
    }
    CHECK(countRows(run.output) < screenHeight);
    CHECK_NEVER_SAYS(run.output, "levels");
}

TEST_CASE_FIXTURE(FirstDraft, "a forgotten push is named, and no search at all is not" * slow()) {
    CHECK(mistakesWith({{"waiting.push_back({word, length + 1});", ""}}, guessingLetters) ==
          Strings{"push_forgotten"});
    CHECK(mistakesWith({}, "return count(wordList.begin(), wordList.end(), endWord);").empty());
}

TEST_SUITE_END();
