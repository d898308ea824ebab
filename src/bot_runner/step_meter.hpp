#pragma once

#include <quickjs.h>

#include <cstdint>

namespace lifebreak {

/// Counts a context's instructions, which here are its calls and jumps.
///
/// QuickJS counts them down, and calls the interrupt handler at zero. That alone would measure in lumps of 10,000, and
/// no function gives the count between. So the meter finds the counter in the context, as the one number there that a
/// call lowers by one.
class StepMeter {
public:
    /// Call it before the context runs anything, and before an interrupt handler is set.
    explicit StepMeter(JSContext* context);

    [[nodiscard]] bool works() const { return counter_ != nullptr; }
    /// The instructions since the last call.
    [[nodiscard]] std::uint64_t take();
    /// The interrupt handler must call this first.
    void note_interrupt();
    /// Has the next instruction call the interrupt handler. It may be called from a signal handler.
    void interrupt_soon() { *counter_ = 1; }
    /// Undoes `interrupt_soon`.
    void postpone_interrupt();

private:
    volatile int* counter_ = nullptr;
    int counter_when_taken_ = 0;
};

} // namespace lifebreak
