#include "vulkan/queue.hpp"

#include <algorithm>

namespace lifebreak::vulkan {

Queue::Queue(const vk::raii::Device& device, std::uint32_t family, std::uint32_t index)
    : family_{family}, queue_{device.getQueue(family, index)} {}

std::uint64_t Queue::submit(const vk::SubmitInfo& work, vk::Fence done) {
    const std::scoped_lock lock{queue_mutex_};
    queue_.submit(work, done);
    const std::scoped_lock counting{ledger_mutex_};
    return ++submitted_;
}

void Queue::note_finished(std::uint64_t submission) {
    // Freeing memory takes a while, so it happens after the lock.
    std::vector<Retired> unused;
    const std::scoped_lock lock{ledger_mutex_};
    finished_ = std::max(finished_, submission);
    while (!retired_.empty() && retired_.front().last_user <= finished_) {
        unused.push_back(std::move(retired_.front()));
        retired_.pop_front();
    }
}

std::uint64_t Queue::submission_count() const {
    const std::scoped_lock lock{ledger_mutex_};
    return submitted_;
}

vk::Result Queue::present(const vk::PresentInfoKHR& image) {
    const std::scoped_lock lock{queue_mutex_};
    return queue_.presentKHR(image);
}

void Queue::wait_idle() noexcept {
    std::unique_lock lock{queue_mutex_};
    const std::uint64_t last = submission_count();
    queue_.getDispatcher()->vkQueueWaitIdle(*queue_);
    lock.unlock();
    note_finished(last);
}

void Queue::retire(std::shared_ptr<void> resource) {
    const std::scoped_lock lock{ledger_mutex_};
    if (submitted_ > finished_) {
        retired_.push_back({submitted_, std::move(resource)});
    }
}

void Queue::destroy_retired() {
    std::unique_lock lock{ledger_mutex_};
    if (!retired_.empty()) {
        lock.unlock();
        wait_idle();
    }
}

} // namespace lifebreak::vulkan
