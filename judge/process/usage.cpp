#include "process/child.h"

#ifdef __APPLE__

#include <libproc.h>
#include <mach/mach_time.h>
#include <sys/resource.h>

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

#else

#include <ctime>
#include <fstream>
#include <string>

#include "support/text.h"

Usage usageOf(pid_t child) {
    Usage usage;
    clockid_t cpuClock{};
    timespec cpu{};
    if (clock_getcpuclockid(child, &cpuClock) == 0 && clock_gettime(cpuClock, &cpu) == 0) {
        usage.cpuMs =
            static_cast<double>(cpu.tv_sec) * 1e3 + static_cast<double>(cpu.tv_nsec) / 1e6;
    }
    constexpr std::string_view peakLabel = "VmHWM:";
    std::ifstream status("/proc/" + std::to_string(child) + "/status");
    for (std::string line; std::getline(status, line);) {
        if (!startsWith(line, peakLabel)) continue;
        usage.peakMemoryMb = std::stod(line.substr(peakLabel.size())) / 1024;
        break;
    }
    return usage;
}

#endif
