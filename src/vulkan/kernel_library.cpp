#include "vulkan/kernel_library.hpp"

#include <algorithm>

namespace lifebreak::vulkan {
namespace {

constexpr std::size_t kernels_kept = 96;
/// Someone dragging a slider passes many rules; only the last ones are worth compiling.
constexpr std::size_t wishes_kept = 3;

} // namespace

KernelLibrary::KernelLibrary(const Device& device)
    : device_{device}, compiler_{[this](const std::stop_token& stop) { compile_wishes(stop); }} {}

std::shared_ptr<const Kernel> KernelLibrary::get(const ShaderSource& source) {
    std::packaged_task<std::shared_ptr<const Kernel>()> compile;
    std::unique_lock lock{mutex_};
    if (find(source) == nullptr) {
        compile = decltype(compile){[&] { return std::make_shared<const Kernel>(device_, source); }};
        entries_.push_front({source, compile.get_future().share()});
        entries_.resize(std::min(entries_.size(), kernels_kept));
    }
    const Result result = entries_.front().kernel;
    lock.unlock();
    if (compile.valid()) {
        compile();
    }
    return result.get();
}

std::shared_ptr<const Kernel> KernelLibrary::get_if_ready(const ShaderSource& source) {
    const std::scoped_lock lock{mutex_};
    if (const Entry* entry = find(source)) {
        const bool ready = entry->kernel.wait_for(std::chrono::seconds{0}) == std::future_status::ready;
        return ready ? entry->kernel.get() : nullptr;
    }
    if (std::ranges::count(wishes_, source) == 0) {
        wishes_.push_front(source);
        wishes_.resize(std::min(wishes_.size(), wishes_kept));
        wished_.notify_one();
    }
    return nullptr;
}

const KernelLibrary::Entry* KernelLibrary::find(const ShaderSource& source) {
    const auto found = std::ranges::find(entries_, source, &Entry::source);
    if (found == entries_.end()) {
        return nullptr;
    }
    entries_.splice(entries_.begin(), entries_, found);
    return &entries_.front();
}

void KernelLibrary::compile_wishes(const std::stop_token& stop) {
    std::unique_lock lock{mutex_};
    while (wished_.wait(lock, stop, [&] { return !wishes_.empty(); }) && !stop.stop_requested()) {
        const ShaderSource source = std::move(wishes_.front());
        wishes_.pop_front();
        lock.unlock();
        try {
            static_cast<void>(get(source));
        } catch (const std::exception&) {
            // The entry keeps the failure for whoever asks for the kernel.
        }
        lock.lock();
    }
}

} // namespace lifebreak::vulkan
