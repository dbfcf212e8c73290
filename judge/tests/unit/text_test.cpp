#include "tests/workspace.h"

TEST_SUITE_BEGIN("text");

TEST_CASE("printable keeps text and spells out whatever a terminal would obey") {
    CHECK(printable("a\tb\n词 é → 🙂") == "a\tb\n词 é → 🙂");
    CHECK(printable("\x1b[2J\r\a\x7f") == R"(\x1b[2J\x0d\x07\x7f)");
    CHECK(printable("\x9b \xc2\x9b \xc0\x9b \xe8\xaf") == R"(\x9b \xc2\x9b \xc0\x9b \xe8\xaf)");
    CHECK(printable("\xed\xa0\x80 \xf4\x90\x80\x80") == R"(\xed\xa0\x80 \xf4\x90\x80\x80)");
}

TEST_CASE("shorten cuts between characters") {
    CHECK(shorten("单词接龙", 7) == "单词…");
    CHECK(shorten("word", 4) == "word");
}

TEST_CASE("parseInteger takes whole numbers only") {
    for (const char* five : {"5", " 5 ", "5.0", "0.5e1"}) CHECK(parseInteger(five) == 5);
    for (const char* other : {"", "5.7", "5x", "0x5", "nan", "-", "4294967301", "1e999"}) {
        CHECK_FALSE(parseInteger(other));
    }
}

TEST_CASE("a shell reads shellQuote's word back as the same text") {
    for (const std::string text : {"plain/a.cpp", "a b", "it's", "$(x) `y` \"z\" #2 *", "~词"}) {
        CHECK(runProgram({"sh", "-c", "printf %s " + shellQuote(text)}).output == text);
    }
}

TEST_SUITE_END();
