#pragma once

#include "testing/scratch_folder.hpp"

#include <string>
#include <vector>

namespace lifebreak {

/// Makes Vulkan fail in the programs that are started with its environment.
class FaultyDriver {
public:
    [[nodiscard]] std::vector<std::string> environment() const {
        return {"VK_ADD_LAYER_PATH=" LIFEBREAK_LAYER_FOLDER, "VK_INSTANCE_LAYERS=VK_LAYER_LIFEBREAK_faults",
                "FAULT_FOLDER=" + requests_.path().string()};
    }

    /// Every device that is open by the next submission is lost for good. Later ones work.
    void lose_devices() const { request("lose"); }
    /// The same, once the program has copied cells from a device.
    void lose_devices_after_a_download() const { request("lose-after-download"); }
    /// Every allocation of a megabyte or more fails from now on.
    void run_out_of_memory() const { request("full"); }

private:
    void request(const char* fault) const { static_cast<void>(requests_.write(fault, "")); }

    ScratchFolder requests_;
};

} // namespace lifebreak
