#pragma once

#include "bot_runner/limits.hpp"

#include <quickjs.h>

#include <functional>

namespace lifebreak {

/// A QuickJS runtime whose memory is counted by the sizes that it asks for, and so the same with any C library.
class Heap {
public:
    /// `on_full` is called from inside an allocation that passes the limit, so it must not use the runtime.
    explicit Heap(std::function<void()> on_full);
    Heap(const Heap&) = delete;
    Heap& operator=(const Heap&) = delete;

    [[nodiscard]] JSRuntime* runtime() const { return runtime_; }
    [[nodiscard]] std::size_t peak_bytes() const { return peak_bytes_; }
    /// The size of something that a runtime allocated.
    [[nodiscard]] static std::size_t size_of(const void* block);

private:
    static void* reallocate(JSMallocState* state, void* block, std::size_t size);
    void note_size(std::size_t bytes);

    std::function<void()> on_full_;
    std::size_t peak_bytes_ = 0;
    std::size_t collect_above_ = max_script_heap_bytes / 2;
    JSRuntime* runtime_ = nullptr;
};

} // namespace lifebreak
