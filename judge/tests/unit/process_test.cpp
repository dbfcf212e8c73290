#include "tests/workspace.h"

namespace {

Outcome outcomeOf(const std::string& script, double limitMs) {
    return Process(Launch{{"sh", "-c", script}}).finish({limitMs, 1024, 1024});
}

}  // namespace

TEST_SUITE_BEGIN("process");

TEST_CASE("a child that waits for a working helper, as a compiler does, is not asleep") {
    CHECK(outcomeOf("sh -c 'while :; do :; done'; exit", 700).event == Event::OverCpu);
}

TEST_CASE("a child that waits for a sleeping helper is") {
    CHECK(outcomeOf("sleep 60; exit", 100).event == Event::Overslept);
}

TEST_SUITE_END();
