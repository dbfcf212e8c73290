#include <sys/resource.h>

#include "process/stopwatch.h"
#include "support/support.h"

#ifdef __APPLE__

#include <libproc.h>
#include <mach/mach_time.h>

#include <array>

Usage usageOf(pid_t child) {
    rusage_info_v4 info{};
    if (proc_pid_rusage(child, RUSAGE_INFO_V4, reinterpret_cast<rusage_info_t*>(&info)) != 0) {
        return {};
    }
    mach_timebase_info_data_t tick{};
    mach_timebase_info(&tick);
    const auto ticks = static_cast<double>(info.ri_user_time + info.ri_system_time);
    return {ticks * tick.numer / tick.denom / 1e6,
            static_cast<double>(info.ri_lifetime_max_phys_footprint) / (1 << 20)};
}

Activity activityOf(pid_t child) {
    proc_taskinfo task{};
    if (proc_pidinfo(child, PROC_PIDTASKINFO, 0, &task, sizeof task) <= 0) return {};
    Activity activity;
    activity.isRunnable = task.pti_numrunning > 0;
    activity.threads = static_cast<size_t>(task.pti_threadnum);
    std::array<pid_t, 64> helpers{};
    proc_listchildpids(child, helpers.data(), sizeof helpers);
    for (const pid_t helper : helpers) {
        if (helper != 0) activity.addHelper(helper);
    }
    return activity;
}

#else

#include <unistd.h>

#include <algorithm>
#include <cstdlib>
#include <ctime>

namespace {

// Empty once the process has gone.
std::string statusOf(pid_t child) {
    return readBytes("/proc/" + std::to_string(child) + "/status");
}

double statusNumber(const std::string& status, const std::string& label) {
    const size_t at = status.find("\n" + label + ":");
    return at == std::string::npos ? 0 : std::strtod(&status[at + label.size() + 2], nullptr);
}

}  // namespace

// gVisor gives only the present size, so there the peak is the highest that is seen.
double parsePeakMemoryMb(const std::string& status) {
    constexpr double kilobytesInMb = 1024;
    return std::max(statusNumber(status, "VmHWM"), statusNumber(status, "VmRSS")) / kilobytesInMb;
}

Usage usageOf(pid_t child) {
    clockid_t cpuClock{};
    timespec cpu{};
    if (clock_getcpuclockid(child, &cpuClock) == 0) clock_gettime(cpuClock, &cpu);
    return {static_cast<double>(cpu.tv_sec) * 1e3 + static_cast<double>(cpu.tv_nsec) / 1e6,
            parsePeakMemoryMb(statusOf(child))};
}

Activity activityOf(pid_t child) {
    // Places in a stat file, counted from after the program's name.
    constexpr size_t state = 0;
    constexpr size_t endedHelpersUserTicks = 13;
    constexpr size_t endedHelpersSystemTicks = 14;

    Activity activity;
    double ticks = 0;
    std::error_code gone;
    fs::directory_iterator thread("/proc/" + std::to_string(child) + "/task", gone);
    for (; thread != fs::directory_iterator(); thread.increment(gone)) {
        const std::string stat = readBytes(thread->path() / "stat");
        const std::vector<std::string> fields = splitWords(stat.substr(stat.rfind(')') + 1));
        if (fields.size() <= endedHelpersSystemTicks) continue;
        ++activity.threads;
        activity.isRunnable |= fields[state] == "R";
        ticks =
            std::stod(fields[endedHelpersUserTicks]) + std::stod(fields[endedHelpersSystemTicks]);
        for (const std::string& helper : splitWords(readBytes(thread->path() / "children"))) {
            activity.addHelper(std::stoi(helper));
        }
    }
    activity.helpersCpuMs += ticks * 1000 / static_cast<double>(sysconf(_SC_CLK_TCK));
    activity.sleeps = statusNumber(statusOf(child), "voluntary_ctxt_switches");
    return activity;
}

#endif

double cpuMsWithChildren() {
    double ms = 0;
    for (const auto who : {RUSAGE_SELF, RUSAGE_CHILDREN}) {
        rusage usage{};
        getrusage(who, &usage);
        for (const timeval& time : {usage.ru_utime, usage.ru_stime}) {
            ms += static_cast<double>(time.tv_sec) * 1e3 + static_cast<double>(time.tv_usec) / 1e3;
        }
    }
    return ms;
}

void Activity::addHelper(pid_t helper) {
    const Activity own = activityOf(helper);
    isRunnable |= own.isRunnable;
    threads += own.threads;
    helpersCpuMs += usageOf(helper).cpuMs + own.helpersCpuMs;
}
