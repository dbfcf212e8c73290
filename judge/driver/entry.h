// The one link between a solution and the driver. It is compiled ahead of the solution, so the
// solution's macros cannot change it.
#ifndef LADDER_JUDGE_ENTRY_H
#define LADDER_JUDGE_ENTRY_H

#include <string>
#include <vector>

using LadderJudgeEntry = int (*)(std::string&, std::string&, std::vector<std::string>&);

template <class Solution>
int ladderJudgeCall(std::string& beginWord, std::string& endWord,
                    std::vector<std::string>& wordList) {
    return Solution().ladderLength(beginWord, endWord, wordList);
}

// The judge defines this as ladderJudgeCall<Solution>, on a line after the solution's last.
extern const LadderJudgeEntry ladderJudgeEntry;

#endif
