// make cases: writes small/ and large/ under cases/, or under the folder given as an argument.
#include <cstdio>
#include <map>

#include "formats/formats.h"
#include "shipped/shipped.h"

namespace {

using Files = std::map<fs::path, Cases>;

// aaaa to bbaa by either of two words, on to bbbb by either of two, and so on.
Case fewDiamonds() {
    constexpr size_t forks = 40;
    Words words;
    std::string word = "aaaa";
    for (size_t fork = 0; fork < forks; ++fork) {
        const size_t first = fork % 2 * 2;
        std::string otherWay = word;
        ++otherWay[first + 1];
        ++word[first];
        append(words, {word, otherWay});
        ++word[first + 1];
        words.push_back(word);
    }
    return {{"aaaa", word, words},
            "",
            "Forty two-way forks in a row. The work doubles at each one unless a word is marked "
            "when it is first seen."};
}

Files generatedFiles(const fs::path& folder) {
    Files files{{folder / "small/one-or-two-listed.json",
                 everyPuzzleListing({"e", "b", "x", "be", "eb", "ex", "xe", "bx", "xb", "xx"})},
                {folder / "small/both-ends-and-one-listed.json",
                 everyPuzzleListing({"bex", "bxe", "ebx", "exb", "xbe", "xeb"})},
                {folder / "small/diamonds.json", {fewDiamonds()}},
                {folder / "small/wrong-searches.json", casesAgainstMutants()}};
    for (const Case& entry : largeCases(splitLines(readText("cases/large/scowl/words.txt")))) {
        files[folder / "large" / (entry.name + ".json")] = {entry};
    }
    return files;
}

// It may be someone's own case, so it is not removed.
void refuseStaleFiles(const fs::path& folder, const Files& files) {
    for (const fs::path& file : fs::recursive_directory_iterator(folder)) {
        if (hasJsonExtension(file) && files.count(file) == 0) {
            throw InputError(file.string() + " is not a generated case; move it or delete it");
        }
    }
}

}  // namespace

int main(int count, char** arguments) {
    try {
        const fs::path folder = count > 1 ? arguments[1] : "cases";
        Files files = generatedFiles(folder);
        for (auto& [path, cases] : files) {
            for (Case& entry : cases) {
                if (findBrokenRule(entry.puzzle) || !fitsLeetCode(entry.puzzle)) {
                    throw InputError(path.string() + " is not a valid LeetCode input");
                }
                entry.expected = oracleAnswer(entry.puzzle);
            }
            writeText(path, formatCaseFile(cases));
        }
        for (const char* part : {"small", "large"}) refuseStaleFiles(folder / part, files);
        std::printf("Wrote %zu files under %s\n", files.size(), printable(folder.string()).c_str());
        return 0;
    } catch (const std::exception& error) {
        std::fprintf(stderr, "%s\n", printable(error.what()).c_str());
        return 2;
    }
}
