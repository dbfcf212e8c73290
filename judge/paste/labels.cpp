#include "paste/stages.h"

Argument argumentNamed(const std::string& key) {
    if (contains(key, "wordlist") || contains({"list", "words", "dict", "dictionary"}, key)) {
        return Argument::WordList;
    }
    for (const char* start : {"begin", "start", "source", "src", "from"}) {
        if (startsWith(key, start)) return Argument::BeginWord;
    }
    for (const char* start : {"end", "target", "goal", "dest", "toword"}) {
        if (startsWith(key, start) || key == "to") return Argument::EndWord;
    }
    return Argument::Unnamed;
}

Naming namingByAssignment(const std::string& key) {
    return containsAny(key, {"beginword", "endword", "wordlist"}) ? Naming::Exact : Naming::Synonym;
}

std::optional<Kind> headingNamed(const std::string& key) {
    if (containsAny(key, {"expect", "预期结果"})) return Kind::Expected;
    if (opensPrints(key)) return std::nullopt;
    if (containsAny(key, {"output", "输出"})) return Kind::Output;
    if (containsAny(key, {"input", "输入"})) return Kind::Input;
    return std::nullopt;
}

bool opensPrints(const std::string& key) { return key == "stdout" || key == "标准输出"; }

bool opensProse(const std::string& key) {
    return contains({"explanation", "解释", "error", "执行出错"}, key);
}
