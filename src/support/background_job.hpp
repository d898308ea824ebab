#pragma once

#include <chrono>
#include <functional>
#include <future>
#include <thread>
#include <utility>

namespace lifebreak {

/// One piece of work at a time on a thread of its own, with its result or its exception kept for the owner's thread.
/// The destructor asks the work to stop and waits for it, so declare a job after everything that its work uses.
template <typename Result = void>
class BackgroundJob {
public:
    /// Stops and waits for any earlier work, and drops its result. `on_end` is called on the job's thread once the
    /// result is there, whether `work` returned or threw; it usually wakes the owner.
    void start(std::function<Result(const std::stop_token&)> work, std::function<void()> on_end = {}) {
        thread_ = {};
        std::packaged_task<Result(const std::stop_token&)> task{std::move(work)};
        std::shared_future<Result> result = task.get_future();
        thread_ =
            std::jthread{[task = std::move(task), on_end = std::move(on_end)](const std::stop_token& stop) mutable {
                task(stop);
                if (on_end) {
                    on_end();
                }
            }};
        result_ = std::move(result);
    }

    /// Stops and waits for the work, and drops its result.
    void cancel() {
        thread_ = {};
        result_ = {};
    }

    /// Does not wait. The work decides what a stopped job returns.
    void request_stop() { thread_.request_stop(); }
    [[nodiscard]] bool stop_requested() const { return thread_.get_stop_token().stop_requested(); }

    /// Whether work was started and its result has not been taken. The calls below need that to be so.
    [[nodiscard]] bool pending() const { return result_.valid(); }
    /// Whether the work has ended, or ends within that time.
    [[nodiscard]] bool ended(std::chrono::milliseconds within = {}) const {
        return result_.wait_for(within) == std::future_status::ready;
    }
    /// Waits for the work, and returns its result or throws its exception.
    Result result() const { return result_.get(); }
    /// Does what `result` does, and leaves the job no longer pending even if it throws.
    Result take() { return std::exchange(result_, {}).get(); }

private:
    std::shared_future<Result> result_;
    std::jthread thread_;
};

} // namespace lifebreak
