// What ARCHITECTURE.md says of the folders is true.
#include "tests/workspace.h"

TEST_SUITE_BEGIN("layout");

TEST_CASE("a folder includes only those that its row names, or that those use") {
    std::map<std::string, Lines> usable;
    for (const std::string& row : splitLines(readText("judge/ARCHITECTURE.md"))) {
        if (!startsWith(row, "| `") || !contains(row.substr(0, row.find(" |")), "/`")) continue;
        const std::string folder = row.substr(3, row.find('/') - 3);
        const std::string uses = row.substr(row.rfind('|', row.size() - 2));
        Lines allowed{folder, "support", "driver"};
        for (const auto& [above, itsOwn] : usable) {
            if (containsAny(uses, {"`" + above + "`", "all the above"})) append(allowed, itsOwn);
        }
        usable[folder] = allowed;
    }
    usable.erase("tests");
    usable.erase("driver");
    REQUIRE(usable.count("run") == 1);
    for (const auto& [folder, allowed] : usable) {
        for (const std::string& file : listFolder("judge/" + folder).files) {
            for (const std::string& line : splitLines(readText(file))) {
                const std::string opening = "#include \"";
                if (!startsWith(line, opening)) continue;
                const std::string used =
                    line.substr(opening.size(), line.find('/') - opening.size());
                CHECK_MESSAGE(contains(allowed, used), file, " has ", line);
            }
        }
    }
}

TEST_SUITE_END();
