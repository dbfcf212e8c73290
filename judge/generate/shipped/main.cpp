// make cases: writes cases/large/, or the folder given as an argument.
#include <algorithm>
#include <cstdio>

#include "formats/formats.h"
#include "generate/shipped/sets.h"
#include "problem/puzzle.h"
#include "support/files.h"
#include "support/refusal.h"
#include "support/text.h"

namespace {

// It may be someone's own case, so it is not removed.
void refuseStaleFiles(const fs::path& folder, const Cases& cases) {
    for (const fs::path& file : fs::directory_iterator(folder)) {
        const auto isItsCase = [&](const Case& entry) { return file.stem() == entry.name; };
        if (hasJsonExtension(file) && std::none_of(cases.begin(), cases.end(), isItsCase)) {
            throw Refusal(file.string() + " is not a generated case; move it or delete it");
        }
    }
}

}  // namespace

int main(int count, char** arguments) {
    try {
        const fs::path folder = count > 1 ? arguments[1] : "cases/large";
        Cases cases = largeCases(splitLines(readText("cases/large/scowl/words.txt")));
        for (Case& entry : cases) {
            if (brokenRule(entry.puzzle) || !fitsLeetCode(entry.puzzle)) {
                throw Refusal(entry.name + " is not a valid LeetCode input");
            }
            entry.expected = oracleAnswer(entry.puzzle);
            writeText(folder / (entry.name + ".json"), caseFileText({entry}));
        }
        refuseStaleFiles(folder, cases);
        std::printf("Wrote %zu cases to %s\n", cases.size(), printable(folder.string()).c_str());
        return 0;
    } catch (const std::exception& error) {
        std::fprintf(stderr, "%s\n", printable(error.what()).c_str());
        return 2;
    }
}
