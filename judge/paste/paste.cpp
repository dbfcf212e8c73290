#include "paste/paste.h"

#include "formats/formats.h"
#include "paste/stages.h"

namespace {

CaseSet readCases(const std::string& text, const std::string& name) {
    const Scan scan = scanText(text, name);
    Reading reading = withAnswers(findCases(scan.tokens), scan.tokens);
    CaseSet set{{}, describeLeftovers(scan.tokens, reading.uses)};
    for (FoundCase& found : reading.cases) set.cases.push_back(std::move(found.entry));
    const Lines unknownKeys(scan.unknownKeys.begin(), scan.unknownKeys.end());
    for (const std::string& key : takeFirst(unknownKeys, mostKeyWarnings)) {
        set.warnings.push_back("unknown key " + quote(key) + " is ignored; the keys are " +
                               listOfCaseKeys());
    }
    return set;
}

}  // namespace

CaseSet parsePaste(const std::string& text, const std::string& name) {
    CaseSet set;
    try {
        set = readCases(text, name);
    } catch (const PasteError& error) {
        throw InputError(name + ", line " + std::to_string(error.line) + ": " + error.reason);
    }
    if (set.cases.empty()) {
        throw InputError(name + ": contains no case; " +
                         (set.warnings.empty() ? whatACaseIs : set.warnings[0]));
    }
    for (std::string& warning : set.warnings) warning = name + ": " + warning;
    for (size_t i = 0; i < set.cases.size(); ++i) {
        set.cases[i].name = set.cases.size() == 1 ? name : name + "#" + std::to_string(i + 1);
    }
    return set;
}
