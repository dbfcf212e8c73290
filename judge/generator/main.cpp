// make cases: writes cases/large/, or the folder given as an argument.
#include <cstdio>

#include "cases/json_writer.h"
#include "generator/large_cases.h"
#include "problem/oracle.h"
#include "support/files.h"
#include "support/refusal.h"
#include "support/text.h"

int main(int count, char** arguments) {
    try {
        const fs::path folder = count > 1 ? arguments[1] : "cases/large";
        std::vector<Case> cases = largeCases(splitLines(readText("cases/large/scowl/words.txt")));
        for (Case& entry : cases) {
            if (brokenRule(entry.puzzle) || !fitsLeetCode(entry.puzzle)) {
                throw Refusal(entry.name + " is not a valid LeetCode input");
            }
            entry.expected = oracleAnswer(entry.puzzle);
            writeText(folder / (entry.name + ".json"), caseFileText({entry}));
        }
        std::printf("Wrote %zu cases to %s\n", cases.size(), printable(folder.string()).c_str());
        return 0;
    } catch (const std::exception& error) {
        std::fprintf(stderr, "%s\n", printable(error.what()).c_str());
        return 2;
    }
}
