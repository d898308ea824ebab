#pragma once

#include "testing/scratch_folder.hpp"

#include <string>
#include <vector>

namespace lifebreak {

/// Makes Vulkan fail in the programs that are started with its environment.
class FaultyDriver {
public:
    [[nodiscard]] std::vector<std::string> environment() const {
        const std::string layer_folder = LIFEBREAK_LAYER_FOLDER;
        return {"VK_ADD_LAYER_PATH=" + layer_folder, "VK_INSTANCE_LAYERS=VK_LAYER_LIFEBREAK_faults",
                "FAULT_FOLDER=" + requests_.path().string(),
                // What Lifebreak learns about this driver must not outlast it, but compiled shaders are worth sharing.
                "XDG_CACHE_HOME=" + requests_ / "cache", "MESA_SHADER_CACHE_DIR=" + layer_folder + "/../shaders"};
    }

    /// Every device that is open by the next submission is lost for good. Later ones work.
    void lose_devices() const { request("lose"); }
    /// The same, once the program has copied cells from a device.
    void lose_devices_after_a_download() const { request("lose-after-download"); }
    /// Every allocation of a megabyte or more fails from now on.
    void run_out_of_memory() const { request("full"); }
    /// The driver reports that other programs have left only eight megabytes.
    void share_memory_with_others() const { request("budget"); }
    /// The GLSL function of that name computes something else in every kernel that has it. None does for "".
    void miscompile(std::string_view function) const { request("miscompile", function); }
    void pose_as_hardware() const { request("hardware"); }
    void pose_as_swiftshader() const { request("swiftshader"); }

    /// Devices have a second queue, as NVIDIA's do.
    void offer_second_queue() const { request("second-queue"); }
    /// The next attempt to present blocks until twenty more submissions have been made, for a minute at most.
    void block_presenting() const { request("block-present"); }
    [[nodiscard]] bool submissions_ended_the_block() const { return std::filesystem::exists(requests_ / "unblocked"); }

private:
    void request(const char* fault, std::string_view detail = "") const { requests_.write(fault, detail); }

    ScratchFolder requests_;
};

} // namespace lifebreak
