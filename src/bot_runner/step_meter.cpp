#include "bot_runner/step_meter.hpp"

#include "bot_runner/heap.hpp"

#include <algorithm>
#include <span>
#include <utility>
#include <vector>

namespace lifebreak {
namespace {

/// Less than the 10,000 that QuickJS sets before it interrupts. A regular expression interrupts too, on a count of its
/// own, and is told apart by leaving the counter as it was.
constexpr int steps_between_interrupts = 8'000;

} // namespace

StepMeter::StepMeter(JSContext* context) {
    const JSValue nothing = JS_NewCFunction(
        context, [](JSContext*, JSValue, int, JSValue*) { return JS_UNDEFINED; }, "", 0);
    // The first call finds the counter at zero and sets it.
    JS_Call(context, nothing, JS_UNDEFINED, 0, nullptr);
    const std::span words{reinterpret_cast<int*>(context), Heap::size_of(context) / sizeof(int)};
    const std::vector before(words.begin(), words.end());
    JS_Call(context, nothing, JS_UNDEFINED, 0, nullptr);
    const auto [was, is] = std::ranges::mismatch(before, words);
    if (is != words.end() && *is == *was - 1 && std::equal(was + 1, before.end(), is + 1)) {
        counter_ = &*is;
        *counter_ = counter_when_taken_ = steps_between_interrupts;
    }
}

std::uint64_t StepMeter::take() {
    const int counter = *counter_;
    return std::max(std::exchange(counter_when_taken_, counter) - counter, 0);
}

void StepMeter::postpone_interrupt() {
    *counter_ = counter_when_taken_ = steps_between_interrupts;
}

void StepMeter::note_interrupt() {
    if (*counter_ > steps_between_interrupts) {
        counter_when_taken_ += steps_between_interrupts;
        *counter_ = steps_between_interrupts;
    }
}

} // namespace lifebreak
