#include "cpu/simd/worker_pool.hpp"

#include "support/cores.hpp"

#include <algorithm>

namespace lifebreak {

WorkerPool::WorkerPool(int threads) : size_{threads > 0 ? threads : usable_core_count()} {}

WorkerPool::~WorkerPool() {
    const std::scoped_lock lock{mutex_};
    closing_ = true;
    posted_.notify_all();
}

int WorkerPool::threads_for(double cycles) const {
    // A few times what it takes to wake a thread.
    constexpr double cycles_per_thread = 200'000;
    return static_cast<int>(std::clamp<double>(cycles / cycles_per_thread, 1, size_));
}

void WorkerPool::run(std::int64_t tasks, int threads, const Task& task) {
    threads = static_cast<int>(std::min<std::int64_t>(threads, tasks));
    while (std::ssize(helpers_) + 1 < threads) {
        helpers_.emplace_back([this, worker = static_cast<int>(helpers_.size()) + 1] { serve(worker); });
    }
    std::unique_lock lock{mutex_};
    task_ = &task;
    invited_ = threads;
    waiting_ = unfinished_ = tasks;
    if (threads > 1) {
        posted_.notify_all();
    }
    take_tasks(lock, 0);
    finished_.wait(lock, [this] { return unfinished_ == 0; });
}

void WorkerPool::serve(int worker) {
    std::unique_lock lock{mutex_};
    while (!closing_) {
        take_tasks(lock, worker);
        if (unfinished_ == 0) {
            finished_.notify_one();
        }
        posted_.wait(lock, [&] { return closing_ || (waiting_ > 0 && worker < invited_); });
    }
}

void WorkerPool::take_tasks(std::unique_lock<std::mutex>& lock, int worker) {
    while (waiting_ > 0 && worker < invited_) {
        const std::int64_t number = --waiting_;
        lock.unlock();
        (*task_)(number, worker);
        lock.lock();
        --unfinished_;
    }
}

} // namespace lifebreak
