#include "diagnose/submitting.h"

#include "support/numbers.h"
#include "support/text.h"

Lines remarksOnSubmitting(const Extras& extras, const Results& results) {
    size_t reading = 0;
    size_t printing = 0;
    for (const CaseResult& result : results) {
        if (result.readsInput) ++reading;
        if (!result.prints.empty()) ++printing;
    }
    Lines remarks;
    if (!extras.localHeaders.empty()) {
        remarks.push_back("LeetCode won't have " + joined(extras.localHeaders, " or ") +
                          "; paste in what you use of it.");
    }
    if (extras.hasMain) remarks.emplace_back("It has a main(); leave that out of what you paste.");
    if (reading > 0) {
        remarks.emplace_back("It reads cin or stdin; the input is in the arguments alone.");
    }
    if (printing > 0) {
        remarks.push_back("It prints on " + counted(printing, "case") +
                          "; prints cost time, so take them out.");
    }
    return remarks;
}
