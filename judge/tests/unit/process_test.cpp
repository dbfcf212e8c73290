#include "process/usage.h"
#include "tests/workspace.h"

namespace {

ChildStatus statusAfter(const std::string& script, double limitMs) {
    return Process(Launch{{"sh", "-c", script}}).finish({limitMs, 1024, 1024});
}

}  // namespace

TEST_SUITE_BEGIN("process");

TEST_CASE("a child that waits for a working helper, as a compiler does, is not asleep") {
    CHECK(statusAfter("sh -c 'while :; do :; done'; exit", 700).event == Event::OverCpu);
}

TEST_CASE("a child that waits for a sleeping helper is") {
    CHECK(statusAfter("sleep 60; exit", 100).event == Event::Overslept);
}

#ifdef __linux__
TEST_CASE("memory is measured where the system gives no peak, as under gVisor") {
    CHECK(peakMemoryMbIn("Name:\tx\nVmHWM:\t 4096 kB\nVmRSS:\t 2048 kB\n") == 4);
    CHECK(peakMemoryMbIn("Name:\tx\nVmRSS:\t 2048 kB\n") == 2);
}
#endif

TEST_CASE("a child's exit has only what its last request left of the quota") {
    Process child(Launch{{"sh", "-c", "printf %600s; echo >&3; cat <&3; printf %600s"}});
    const ProcessQuota quota{60'000, 1024, 1000};
    CHECK(child.ask("", quota).event == Event::Replied);
    CHECK(child.finish(quota).event == Event::OverOutput);
}

TEST_SUITE_END();
