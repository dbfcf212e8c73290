#include <algorithm>
#include <atomic>
#include <exception>
#include <thread>
#include <vector>

#include "process/process.h"

void inParallel(size_t count, const std::function<void(size_t)>& work) {
    std::atomic<size_t> next{0};
    std::vector<std::exception_ptr> failures(count);
    const auto takeWork = [&] {
        for (size_t index = next++; index < count; index = next++) {
            try {
                work(index);
            } catch (...) {
                failures[index] = std::current_exception();
                next = count;
            }
        }
    };
    const size_t workers = std::min<size_t>(std::thread::hardware_concurrency(), count);
    std::vector<std::thread> helpers;
    while (helpers.size() + 1 < workers) helpers.emplace_back(takeWork);
    takeWork();
    for (std::thread& helper : helpers) helper.join();
    for (const std::exception_ptr& failure : failures) {
        if (failure) std::rethrow_exception(failure);
    }
}
