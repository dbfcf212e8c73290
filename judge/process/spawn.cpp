#include "driver/channel.h"
#include "process/process.h"
#include "support/support.h"

#include <fcntl.h>
#include <sys/resource.h>
#include <sys/socket.h>
#include <sys/wait.h>
#ifdef __linux__
#include <sched.h>
#include <sys/personality.h>
#include <sys/prctl.h>
#endif

#include <algorithm>
#include <array>
#include <cerrno>
#include <cmath>
#include <csignal>
#include <cstring>
#include <mutex>
#include <system_error>

extern char** environ;  // no header declares it on macOS

namespace {

int throwIfFailed(int result, const char* call) {
    if (result < 0) throw std::system_error(errno, std::generic_category(), call);
    return result;
}

struct Link {
    Descriptor judgeEnd;
    Descriptor childEnd;
};

enum class Flow { FromChild, BothWays };

Link makeLink(Flow flow) {
    std::array<int, 2> ends{};
    throwIfFailed(flow == Flow::FromChild ? pipe(ends.data())
                                          : socketpair(AF_UNIX, SOCK_STREAM, 0, ends.data()),
                  "pipe");
    // Moved above the numbers that the child's streams take, so that no dup2 overwrites another.
    const auto moved = [](const Descriptor& end) {
        return Descriptor(
            throwIfFailed(fcntl(end.number(), F_DUPFD_CLOEXEC, channelDescriptor + 1), "fcntl"));
    };
    return {moved(Descriptor(ends[0])), moved(Descriptor(ends[1]))};
}

std::vector<char*> pointersTo(const std::vector<std::string>& strings) {
    std::vector<char*> pointers;
    pointers.reserve(strings.size() + 1);
    for (const std::string& text : strings) pointers.push_back(const_cast<char*>(text.c_str()));
    pointers.push_back(nullptr);
    return pointers;
}

std::vector<char*> environmentWith(const std::vector<std::string>& settings) {
    std::vector<char*> variables = pointersTo(settings);
    for (char** inherited = environ; *inherited != nullptr; ++inherited) {
        const auto replaces = [&](std::string_view setting) {
            return startsWith(*inherited, setting.substr(0, setting.find('=') + 1));
        };
        if (std::none_of(settings.begin(), settings.end(), replaces)) {
            variables.insert(variables.end() - 1, *inherited);
        }
    }
    return variables;
}

rlimit limitOn(int resource) {
    rlimit limit{};
    getrlimit(resource, &limit);
    return limit;
}

// As far as the hard limit allows.
void setLimit(int resource, rlim_t bytes) {
    rlimit limit = limitOn(resource);
    limit.rlim_cur = std::min(bytes, limit.rlim_max);
    setrlimit(resource, &limit);
}

// All that a child needs until its exec. It may not allocate.
struct ChildSetUp {
    const Launch& launch;
    std::vector<char*> arguments = pointersTo(launch.command);
    std::vector<char*> environment = environmentWith(launch.environment);
    Link output = makeLink(Flow::FromChild);
    Link errors = makeLink(Flow::FromChild);
    Link channel = makeLink(Flow::BothWays);
    Link failure = makeLink(Flow::FromChild);
};

int execChild(void* details) {
    ChildSetUp& setUp = *static_cast<ChildSetUp*>(details);
    const Launch& launch = setUp.launch;
    setpgid(0, 0);
    unwatchSignals();
    setLimit(RLIMIT_CORE, 1);  // 0 does not stop a core dump that goes to a pipe
    if (launch.stackMb != 0) setLimit(RLIMIT_STACK, launch.stackMb << 20);
    if (launch.addressSpaceMb != 0) setLimit(RLIMIT_AS, launch.addressSpaceMb << 20);
    dup2(open("/dev/null", O_RDONLY), STDIN_FILENO);
    dup2(setUp.output.childEnd.number(), STDOUT_FILENO);
    dup2(setUp.errors.childEnd.number(), STDERR_FILENO);
    dup2(setUp.channel.childEnd.number(), channelDescriptor);
    if (chdir(launch.workingFolder.c_str()) == 0) {
#ifdef __linux__
        prctl(PR_SET_PDEATHSIG, SIGKILL);  // even if the judge is killed outright
        personality(ADDR_NO_RANDOMIZE);    // a memory error then behaves the same on a rerun
        execvpe(setUp.arguments[0], setUp.arguments.data(), setUp.environment.data());
#else
        environ = setUp.environment.data();
        execvp(setUp.arguments[0], setUp.arguments.data());
#endif
    }
    const int error = errno;
    return write(setUp.failure.childEnd.number(), &error, sizeof error) < 0 ? 126 : 127;
}

// Copying the judge's memory, as fork does, would be a third of the cost of a small case. On Linux
// the child borrows it instead, on a stack of its own, and this thread waits for the exec.
pid_t startChild(ChildSetUp& setUp) {
#ifdef __linux__
    alignas(16) static thread_local std::array<char, 65536> stack;
    return clone(execChild, stack.data() + stack.size(), CLONE_VM | CLONE_VFORK | SIGCHLD, &setUp);
#else
    const pid_t pid = fork();
    if (pid == 0) _exit(execChild(&setUp));
    return pid;
#endif
}

}  // namespace

Child spawn(const Launch& launch) {
    // Another thread's child must not inherit a descriptor that is not yet close-on-exec.
    static std::mutex forking;
    std::unique_lock lock(forking);
    ChildSetUp setUp{launch};
    const pid_t pid = throwIfFailed(startChild(setUp), "fork");
    for (Link* link : {&setUp.output, &setUp.errors, &setUp.channel, &setUp.failure}) {
        link->childEnd = Descriptor();
    }
    lock.unlock();

    // This read also waits for the exec. Until then, the child's memory would measure as the
    // judge's.
    int error = 0;
    const int failure = setUp.failure.judgeEnd.number();
    while (read(failure, &error, sizeof error) < 0 && errno == EINTR) continue;
    if (error != 0) {
        waitpid(pid, nullptr, 0);
        throw MachineError("cannot run " + launch.command[0] + ": " + std::strerror(error));
    }
    for (Link* link : {&setUp.output, &setUp.errors, &setUp.channel}) {
        fcntl(link->judgeEnd.number(), F_SETFL, O_NONBLOCK);
    }
    return {pid, std::move(setUp.output.judgeEnd), std::move(setUp.errors.judgeEnd),
            std::move(setUp.channel.judgeEnd)};
}

void execIfInstalled(const Launch& launch) {
    unwatchSignals();
    setLimit(RLIMIT_STACK, launch.stackMb << 20);
    for (const std::string& setting : launch.environment) {
        const size_t equals = setting.find('=');
        setenv(setting.substr(0, equals).c_str(), setting.c_str() + equals + 1, 1);
    }
    execvp(launch.command[0].c_str(), pointersTo(launch.command).data());
}

// Rounded up, since the most that macOS allows is a little under 64 MB.
double stackLimitMb() {
    return std::ceil(static_cast<double>(limitOn(RLIMIT_STACK).rlim_max) / (1 << 20));
}

double addressSpaceLimitMb() {
    return static_cast<double>(limitOn(RLIMIT_AS).rlim_cur) / (1 << 20);
}
