#pragma once

#include <condition_variable>
#include <cstdint>
#include <functional>
#include <mutex>
#include <thread>
#include <vector>

namespace lifebreak {

/// Shares numbered tasks between the calling thread and helpers, which start when they are first needed.
class WorkerPool {
public:
    /// Gets the task's number, and a worker's number that no other task has at the same time. It must not throw.
    using Task = std::function<void(std::int64_t task, int worker)>;

    /// 0 means one for each core.
    explicit WorkerPool(int threads);
    WorkerPool(const WorkerPool&) = delete;
    WorkerPool& operator=(const WorkerPool&) = delete;
    ~WorkerPool();

    [[nodiscard]] int size() const { return size_; }
    /// How many threads pay for a job that takes one thread about this many processor cycles.
    [[nodiscard]] int threads_for(double cycles) const;

    /// Returns when all tasks are done. The workers' numbers are below `threads`.
    void run(std::int64_t tasks, int threads, const Task& task);

private:
    void serve(int worker);
    void take_tasks(std::unique_lock<std::mutex>& lock, int worker);

    int size_;
    std::mutex mutex_;
    std::condition_variable posted_;
    std::condition_variable finished_;
    const Task* task_ = nullptr;
    int invited_ = 0;
    std::int64_t waiting_ = 0;
    std::int64_t unfinished_ = 0;
    bool closing_ = false;
    std::vector<std::jthread> helpers_;
};

} // namespace lifebreak
