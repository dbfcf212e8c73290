#include <sys/resource.h>

#include <csignal>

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
    CHECK(statusAfter("sleep 60; exit", 100).event == Event::OverTimeAsleep);
}

#ifdef __linux__
TEST_CASE("memory is measured where the system gives no peak, as under gVisor") {
    CHECK(parsePeakMemoryMb("Name:\tx\nVmHWM:\t 4096 kB\nVmRSS:\t 2048 kB\n") == 4);
    CHECK(parsePeakMemoryMb("Name:\tx\nVmRSS:\t 2048 kB\n") == 2);
}
#endif

TEST_CASE("a child's exit has only what its last request left of the quota") {
    Process child(Launch{{"sh", "-c", "printf %600s; echo >&3; cat <&3; printf %600s"}});
    const ProcessQuota quota{60'000, 1024, 1000};
    CHECK(child.ask("", quota).event == Event::Replied);
    CHECK(child.finish(quota).event == Event::OverOutput);
}

TEST_CASE("a request's time does not count against the next one") {
    Process child(Launch{{"sh", "-c",
                          "i=0; while [ $i -lt 100000 ]; do i=$((i + 1)); done; echo >&3; read "
                          "next <&3; echo >&3; read next <&3"}});
    const double busyMs = child.ask("", generousQuota).cpuMs;
    CHECK(child.ask("\n", generousQuota).cpuMs < busyMs);
}

TEST_CASE("a child that is only stopped, as macOS reports it, has not ended") {
    CHECK_FALSE(endingEvent(CLD_STOPPED));
    CHECK(endingEvent(CLD_DUMPED) == Event::Signalled);
}

#ifdef __linux__
TEST_CASE("a child's core limit is one byte, which also stops a dump to a pipe") {
    rlimit ours{};
    getrlimit(RLIMIT_CORE, &ours);
    const Strings limit = splitWords(runProgram({"grep", "core", "/proc/self/limits"}).output);
    CHECK(limit.at(4) == (ours.rlim_max == 0 ? "0" : "1"));
}
#endif

TEST_SUITE_END();
