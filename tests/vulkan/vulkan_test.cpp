#include "gpu/cell_operations.hpp"
#include "testing/errors.hpp"
#include "testing/gpu/test_device.hpp"
#include "vulkan/kernel_library.hpp"

#include <gmock/gmock.h>

namespace lifebreak::vulkan {
namespace {

using testing::HasSubstr;

const std::vector<DeviceInfo> some_devices{
    {.index = 0, .name = "llvmpipe", .kind = DeviceKind::software},
    {.index = 1, .name = "Old Card", .kind = DeviceKind::discrete, .problem = "it is too old"},
    {.index = 2, .name = "Laptop 620", .kind = DeviceKind::integrated},
    {.index = 3, .name = "Card 4090", .kind = DeviceKind::discrete},
};

TEST(ChooseDevice, TakesTheBestUsableOneOrTheOneAskedFor) {
    EXPECT_EQ(choose_device(some_devices, "").index, 3);
    EXPECT_EQ(choose_device(some_devices, "0").index, 0);
    EXPECT_EQ(choose_device(some_devices, "LAPTOP").index, 2);
    EXPECT_EQ(choose_device(some_devices, "card").index, 3);
    EXPECT_EQ(choose_device(some_devices, "4090").index, 3);
}

TEST(ChooseDevice, SaysWhyItCannot) {
    EXPECT_THAT(error_of<RunError>([] { return choose_device(some_devices, "1"); }),
                HasSubstr("Old Card: it is too old"));
    EXPECT_THAT(error_of<RunError>([] { return choose_device(some_devices, "6"); }),
                HasSubstr("no Vulkan device \"6\""));
}

TEST(Validation, ReportsAMistake) {
    std::string messages;
    const auto device = open_device("", {.on_validation_message = [&](std::string_view text) { messages += text; }});
    const Buffer buffer{*device, 64, Memory::device};
    Commands{*device}.copy(buffer, 0, buffer, 8, 32);
    EXPECT_THAT(messages, HasSubstr("VUID-vkCmdCopyBuffer"));
}

TEST(Buffers, CarryValuesThereAndBackAndAreCounted) {
    const Device& device = *test_device();
    device.wait_idle();
    const std::uint64_t before = device.allocated_bytes();
    {
        const std::vector<int> values{3, 1, 4, 1, 5};
        const Buffer buffer = device_buffer_of(device, values);
        EXPECT_EQ(device.allocated_bytes(), before + 20);
        std::vector<int> back(values.size());
        download(device, buffer, std::as_writable_bytes(std::span{back}));
        EXPECT_EQ(back, values);
    }
    EXPECT_EQ(device.allocated_bytes(), before);
}

TEST(Buffers, OutliveTheWorkThatUsesThemWithoutAnyoneWaiting) {
    const Device& device = *test_device();
    device.wait_idle();
    const std::uint64_t before = device.allocated_bytes();
    Commands commands{device};
    {
        const Buffer buffer{device, 1 << 20, Memory::device};
        commands.clear(buffer);
        commands.submit();
    }
    EXPECT_EQ(device.allocated_bytes(), before + (1 << 20));
    commands.wait();
    EXPECT_EQ(device.allocated_bytes(), before);
}

TEST(PacedCommands, RunEveryWorkgroupOnceHoweverTheWorkIsCut) {
    const Device& device = *test_device();
    const DeviceGrid grid{device, {4000, 3001}, 1};
    CellOperations{device}.fill(grid, Rect::all_of(grid.size()), {1, 0});
    const Buffer totals{device, sizeof(shared::CensusTotals), Memory::host};
    for (const double submissions : {0.0, 0.3, 0.6, 1.4, 5.0, 1e6}) {
        PacedCommands commands{device};
        Dispatch count = count_cells(device, grid, 1, totals.address());
        count.work = submissions * commands.work_per_submission();
        const std::uint64_t before = device.submission_count();
        std::uint64_t last = 0;
        commands.run(std::array{count, count, count}, {.before = [&](Commands& list) { list.clear(totals); },
                                                       .submit_last =
                                                           [&](Commands& list) {
                                                               list.submit();
                                                               last = device.submission_count();
                                                           }});
        EXPECT_EQ(totals.mapped<shared::CensusTotals>().front().population_low, 3 * grid.size().area()) << submissions;
        EXPECT_EQ(last, device.submission_count());
        EXPECT_EQ(last - before > 1, submissions > 0.5) << submissions;
    }
}

TEST(Commands, RunMoreWorkgroupsThanOneDispatchMayHave) {
    // One row, so that each workgroup takes only 64 words.
    const DeviceGrid grid{*test_device(), {70'000 * 64 * 32, 1}, 1};
    CellOperations operations{*test_device()};
    operations.fill(grid, Rect::all_of(grid.size()), {1, 0});
    EXPECT_EQ(operations.census(grid).population, grid.size().area());
}

TEST(KernelLibrary, CompilesInTheBackgroundOnce) {
    KernelLibrary& kernels = test_device()->kernels();
    const ShaderSource source{"soup.comp", {{"UNLIKE_ANY_OTHER", 1}}};
    std::shared_ptr<const Kernel> kernel = kernels.get_if_ready(source);
    EXPECT_EQ(kernel, nullptr);
    while (!kernel) {
        std::this_thread::sleep_for(std::chrono::milliseconds{5});
        kernel = kernels.get_if_ready(source);
    }
    EXPECT_EQ(kernels.get(source), kernel);
}

TEST(KernelLibrary, ReportsAShaderThatDoesNotCompile) {
    EXPECT_THAT(error_of<RunError>([] { return test_device()->kernels().get({"step_circuit.comp"}); }),
                HasSubstr("shaders/step_circuit.comp did not compile"));
}

} // namespace
} // namespace lifebreak::vulkan
