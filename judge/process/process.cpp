#include "process/process.h"

#include <poll.h>
#include <sys/socket.h>
#include <sys/wait.h>

#include <array>
#include <cerrno>
#include <csignal>

#include "process/control.h"

namespace {

// Takes what the stream holds now, but stops soon after `maxBytes`: a flood never runs dry.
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

Process::~Process() {
    kill(-child_.pid, SIGKILL);
    kill(child_.pid, SIGKILL);  // in case it has left its group
    while (waitpid(child_.pid, nullptr, 0) < 0 && errno == EINTR) continue;
}

Outcome Process::ask(std::string_view request, const Budget& budget) {
    return wait(request, Until::Reply, budget);
}

Outcome Process::finish(const Budget& budget) {
    shutdown(child_.channel.number(), SHUT_WR);
    return wait("", Until::Exit, budget);
}

Outcome Process::wait(std::string_view request, Until until, const Budget& budget) {
    stopwatch_.restart();
    for (Outcome outcome;;) {
        throwIfInterrupted();
        sendAndSleep(request);

        // In this order, all that was printed before a reply or an exit is collected with it.
        const bool ended = hasEnded(outcome);
        collect(child_.channel, outcome.reply, budget.outputBytes);
        collect(child_.output, outcome.output, budget.outputBytes);
        collect(child_.errors, outcome.errors, budget.outputBytes);
        const bool replied = until == Until::Reply && outcome.reply.find('\n') != std::string::npos;

        if (replied || ended) stopwatch_.read();
        if (!replied && !ended) stopwatch_.watch();
        outcome.cpuMs = stopwatch_.cpuMs();
        outcome.asleepMs = stopwatch_.asleepMs();
        outcome.peakMemoryMb = stopwatch_.peakMemoryMb();

        if (const auto limit = overBudget(outcome, budget)) {
            outcome.event = *limit;
        } else if (replied) {
            outcome.event = Event::Replied;
        } else if (!ended) {
            continue;
        }
        return outcome;
    }
}

std::optional<Event> Process::overBudget(const Outcome& outcome, const Budget& budget) const {
    if (outcome.output.size() + outcome.errors.size() > budget.outputBytes) {
        return Event::OverOutput;
    }
    if (outcome.peakMemoryMb > budget.memoryMb) return Event::OverMemory;
    if (outcome.cpuMs > budget.timeMs) return Event::OverCpu;
    if (stopwatch_.sleptPast(budget.timeMs)) return Event::Overslept;
    return std::nullopt;
}

// Sends what fits of the request, then sleeps until a stream is ready or a look is due.
void Process::sendAndSleep(std::string_view& request) {
    if (!child_.channel.isOpen() && !child_.output.isOpen() && !child_.errors.isOpen()) {
        usleep(20);  // the streams close a moment before the exit can be seen
        return;
    }
    if (!request.empty()) {
        const ssize_t sent = write(child_.channel.number(), request.data(), request.size());
        if (sent > 0) {
            request.remove_prefix(static_cast<size_t>(sent));
            stopwatch_.excuseWait();
        }
    }
    const auto channelEvents = static_cast<short>(request.empty() ? POLLIN : POLLIN | POLLOUT);
    std::array<pollfd, 3> streams{{{child_.channel.number(), channelEvents, 0},
                                   {child_.output.number(), POLLIN, 0},
                                   {child_.errors.number(), POLLIN, 0}}};
    poll(streams.data(), streams.size(), Stopwatch::lookIntervalMs);
}

// The child is left unreaped, so that its number is still its own when the destructor kills it.
bool Process::hasEnded(Outcome& outcome) const {
    siginfo_t end{};
    waitid(P_PID, static_cast<id_t>(child_.pid), &end, WEXITED | WNOHANG | WNOWAIT);
    if (end.si_pid == 0) return false;
    outcome.event = end.si_code == CLD_EXITED ? Event::Exited : Event::Signalled;
    outcome.code = end.si_status;
    return true;
}
