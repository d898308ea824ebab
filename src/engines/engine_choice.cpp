#include "engines/engine_choice.hpp"

#include "cpu/reference_engine.hpp"
#include "cpu/simd_engine.hpp"
#include "gpu/gpu_engine.hpp"
#include "support/text.hpp"
#include "support/user_folders.hpp"

#include <lifebreak/error.hpp>

#include <fmt/format.h>

#include <algorithm>
#include <array>

namespace lifebreak {
namespace {

constexpr std::array<std::string_view, 4> engine_names{"auto", "gpu", "cpu", "reference"};

class EngineMaker {
public:
    EngineMaker(EngineRequest request, std::shared_ptr<vulkan::Device> device)
        : request_{std::move(request)}, device_{std::move(device)} {}

    std::unique_ptr<Engine> make(Size size, const Rule& rule) {
        switch (request_.kind) {
        case EngineKind::gpu:
            return make_gpu(size, rule);
        case EngineKind::cpu:
            return make_cpu(size, rule);
        case EngineKind::reference:
            return make_reference_engine(size, rule);
        case EngineKind::automatic:
            break;
        }
        if (!request_.device.empty()) {
            return make_gpu(size, rule);
        }
        try {
            // A software device is this same CPU, at a fraction of the cpu engine's speed.
            if (!device()->info().is_software()) {
                return make_gpu(size, rule);
            }
        } catch (const RunError&) {
            // No driver, or too little memory on the device.
        }
        return make_cpu(size, rule);
    }

private:
    std::unique_ptr<Engine> make_gpu(Size size, const Rule& rule) {
        GpuOptions options{.tuning_seconds = request_.tuning_seconds};
        if (const auto cache = user_folder(UserFolder::cache)) {
            options.tuning_folder = *cache / "tuning";
        }
        return std::make_unique<GpuEngine>(device(), size, rule, options);
    }

    [[nodiscard]] std::unique_ptr<Engine> make_cpu(Size size, const Rule& rule) const {
        return make_simd_engine(size, rule, {.threads = request_.threads});
    }

    const std::shared_ptr<vulkan::Device>& device() {
        const std::scoped_lock lock{opening_};
        if (!device_) {
            device_ = vulkan::open_device(request_.device);
        }
        return device_;
    }

    EngineRequest request_;
    std::mutex opening_;
    std::shared_ptr<vulkan::Device> device_;
};

} // namespace

EngineKind parse_engine_kind(std::string_view name) {
    const auto* found = std::ranges::find(engine_names, lower_case(trimmed(name)));
    if (found == engine_names.end()) {
        throw InputError(fmt::format("there is no engine {}; choose auto, gpu, cpu or reference", in_quotes(name)));
    }
    return static_cast<EngineKind>(found - engine_names.begin());
}

std::string_view to_string(EngineKind kind) {
    return engine_names.at(static_cast<std::size_t>(kind));
}

EngineFactory engine_factory(const EngineRequest& request, std::shared_ptr<vulkan::Device> device) {
    return [maker = std::make_shared<EngineMaker>(request, std::move(device))](Size size, const Rule& rule) {
        return maker->make(size, rule);
    };
}

} // namespace lifebreak
