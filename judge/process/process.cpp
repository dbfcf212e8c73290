#include "process/process.h"

#include <poll.h>
#include <sys/socket.h>
#include <sys/wait.h>

#include <array>
#include <cerrno>
#include <csignal>

namespace {

// Takes what the stream holds now. It stops soon after `maxBytes`, since a child may print forever.
void collect(Descriptor& stream, std::string& text, size_t maxBytes) {
    std::array<char, 65536> block;
    while (stream.isOpen() && text.size() <= maxBytes) {
        const ssize_t size = read(stream.number(), block.data(), block.size());
        if (size < 0 && errno == EINTR) continue;
        if (size < 0 && errno == EAGAIN) return;
        if (size <= 0) {
            stream = Descriptor();
            return;
        }
        text.append(block.data(), static_cast<size_t>(size));
        if (static_cast<size_t>(size) < block.size()) return;
    }
}

}  // namespace

std::optional<Event> endingEvent(int code) {
    if (code == CLD_EXITED) return Event::Exited;
    if (code == CLD_KILLED || code == CLD_DUMPED) return Event::Signalled;
    return std::nullopt;
}

Process::Process(const Launch& launch) {
    const auto held = deferSignals();  // so that none is missed before the listener exists
    child_ = spawn(launch);
    stopwatch_ = Stopwatch(child_.pid);
    listener_.emplace([this](Interruption interruption) {
        if (interruption == Interruption::Pause) signal(SIGSTOP);
        if (interruption == Interruption::Resume) signal(SIGCONT);
        if (interruption == Interruption::End) signal(SIGKILL);
        wasInterrupted_ = true;
    });
}

Process::~Process() {
    signal(SIGKILL);
    listener_.reset();
    while (waitpid(child_.pid, nullptr, 0) < 0 && errno == EINTR) continue;
}

void Process::signal(int number) const {
    kill(-child_.pid, number);
    if (getpgid(child_.pid) != child_.pid) kill(child_.pid, number);  // it has left its group
}

ChildStatus Process::ask(std::string_view request, const ProcessQuota& quota) {
    stopwatch_.restart();
    printedBefore_ = 0;
    ChildStatus status = wait(request, Until::Reply, quota);
    printedBefore_ = status.output.size() + status.errors.size();
    return status;
}

ChildStatus Process::finish(const ProcessQuota& quota) {
    shutdown(child_.channel.number(), SHUT_WR);
    return wait("", Until::Exit, quota);
}

ChildStatus Process::wait(std::string_view request, Until until, const ProcessQuota& quota) {
    stopwatch_.ignoreWait();
    for (ChildStatus status;;) {
        sendAndSleep(request, quota.checkEveryMs);

        // The prints are read last, so that none from before a reply or an exit is missed.
        const bool ended = hasEnded(status);
        collect(child_.channel, status.reply, quota.outputBytes);
        collect(child_.output, status.output, quota.outputBytes);
        collect(child_.errors, status.errors, quota.outputBytes);
        const bool replied = until == Until::Reply && status.reply.find('\n') != std::string::npos;

        if (replied || ended) stopwatch_.read();
        if (!replied && !ended) watch();
        status.cpuMs = stopwatch_.cpuMs();
        status.asleepMs = stopwatch_.asleepMs();
        status.peakMemoryMb = stopwatch_.peakMemoryMb();

        if (const auto limit = overQuota(status, quota)) {
            status.event = *limit;
        } else if (replied) {
            status.event = Event::Replied;
        } else if (!ended) {
            continue;
        }
        return status;
    }
}

// Ctrl-Z stops the child too, and that time must not count as its sleep. So signals wait while a
// sample is taken, and the time before the next sample is dropped if one has come.
void Process::watch() {
    const auto held = deferSignals();
    if (std::exchange(wasInterrupted_, false)) stopwatch_.ignoreWait();
    stopwatch_.watch();
}

std::optional<Event> Process::overQuota(const ChildStatus& status,
                                        const ProcessQuota& quota) const {
    if (status.output.size() + status.errors.size() + printedBefore_ > quota.outputBytes) {
        return Event::OverOutput;
    }
    if (status.peakMemoryMb > quota.memoryMb) return Event::OverMemory;
    if (status.cpuMs > quota.timeMs) return Event::OverCpu;
    if (stopwatch_.exceededBySleeping(quota.timeMs)) return Event::OverTimeAsleep;
    return std::nullopt;
}

// Sends what fits of the request, then sleeps until a stream is ready, or for `longestMs`.
void Process::sendAndSleep(std::string_view& request, int longestMs) {
    if (!child_.channel.isOpen() && !child_.output.isOpen() && !child_.errors.isOpen()) {
        usleep(20);  // the streams close a moment before the exit can be seen
        return;
    }
    if (!request.empty()) {
        const ssize_t sent = write(child_.channel.number(), request.data(), request.size());
        if (sent > 0) {
            request.remove_prefix(static_cast<size_t>(sent));
            stopwatch_.ignoreWait();
        }
    }
    const auto channelEvents = static_cast<short>(request.empty() ? POLLIN : POLLIN | POLLOUT);
    std::array<pollfd, 3> streams{{{child_.channel.number(), channelEvents, 0},
                                   {child_.output.number(), POLLIN, 0},
                                   {child_.errors.number(), POLLIN, 0}}};
    poll(streams.data(), streams.size(), longestMs);
}

// WNOWAIT leaves the child a zombie. No other process can then get its ID before the destructor
// sends SIGKILL to that ID.
bool Process::hasEnded(ChildStatus& status) const {
    siginfo_t end{};
    waitid(P_PID, static_cast<id_t>(child_.pid), &end, WEXITED | WNOHANG | WNOWAIT);
    const std::optional<Event> event = endingEvent(end.si_code);
    if (end.si_pid == 0 || !event) return false;
    status.event = *event;
    status.code = end.si_status;
    return true;
}
