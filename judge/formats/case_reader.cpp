// The tree holds one case at a time. The parser's callback refuses what is too long or given
// twice before it takes any memory, and notes where each key stands.
#include <map>

#include "formats/json.h"

namespace {

class CaseReader {
public:
    CaseReader(const std::string& text, const std::string& name)
        : name_(name), source_(text, name) {}

    CaseSet read() {
        source_.parse([this](int depth, JsonEvent event, Json& value) {
            return shouldKeep(depth, event, value);
        });
        if (set_.cases.empty()) refuse(source_.offset(), "the array is empty; put a case in it");
        return std::move(set_);
    }

private:
    // Whether the tree is to keep what the parser has just read.
    bool shouldKeep(int depth, JsonEvent event, Json& value) {
        const bool opens = event == JsonEvent::object_start || event == JsonEvent::array_start;
        if (depth == 0 && event == JsonEvent::array_start) caseDepth_ = 1;
        if (depth < caseDepth_) return true;
        if (depth == caseDepth_) {
            if (opens) {
                caseOffset_ = source_.offset();
                keyOffsets_.clear();
                unknownKeys_.clear();
                key_ = "wordList";
                valuesUnderKey_ = 0;
            } else {
                takeCase(value);
            }
            return opens;
        }
        if (event == JsonEvent::key) {
            return depth == caseDepth_ + 1 && takeKey(value.get<std::string>());
        }
        if (depth > caseDepth_ + 1) ++valuesUnderKey_;
        if (valuesUnderKey_ == maxWords + 1 && isCaseKey(key_)) {
            refuse(source_.offset(), key_ + " is over the limit of " + pluralize(maxWords, "word"));
        }
        return true;
    }

    bool takeKey(const std::string& key) {
        const auto [first, isNew] = keyOffsets_.emplace(normalizeKey(key), source_.offset());
        if (!isNew) {
            refuse(source_.offset(), "duplicate key " + quote(key) + ", first given on " +
                                         source_.line(first->second) + "; keep one of them");
        }
        key_ = key;
        valuesUnderKey_ = 0;
        if (isCaseKey(key)) return true;
        if (unknownKeys_.size() < mostKeyWarnings) unknownKeys_.push_back(key);
        return false;
    }

    void takeCase(const Json& object) {
        const std::string number = std::to_string(set_.cases.size() + 1);
        try {
            set_.cases.push_back(parseCase(object, unknownKeys_));
            set_.cases.back().file = name_;
            set_.cases.back().name = caseDepth_ == 0 ? name_ : name_ + "#" + number;
        } catch (const BadCase& fault) {
            if (!fault.key.empty()) refuse(keyOffsets_.at(fault.key), fault.what());
            refuse(object.is_structured() ? caseOffset_ : source_.offset(),
                   (caseDepth_ == 0 ? "" : "in case " + number + ", ") + fault.what());
        }
    }

    [[noreturn]] void refuse(size_t offset, const std::string& reason) const {
        throw InputError(source_.place(offset) + reason);
    }

    const std::string& name_;
    JsonSource source_;
    CaseSet set_;

    int caseDepth_ = 0;  // 1 when the file is an array
    size_t caseOffset_ = 0;
    std::map<std::string, size_t> keyOffsets_;
    Lines unknownKeys_;
    std::string key_;
    size_t valuesUnderKey_ = 0;
};

}  // namespace

CaseSet parseCaseFile(const std::string& text, const std::string& name) {
    if (trim(text).empty()) throw InputError(name + ": is empty; write a case in it or delete it");
    return CaseReader(text, name).read();
}
