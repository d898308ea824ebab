#include "search/gpu_cluster_stepper.hpp"

#include "gpu/circuit_glsl.hpp"
#include "gpu/kernel_shape.hpp"
#include "vulkan/kernel_library.hpp"

#include <algorithm>
#include <cstring>
#include <numeric>

namespace lifebreak {
namespace {

constexpr int cluster_kernel_words = shared::cluster_strip_words + 1;
/// In a longer run, escaping spaceships would stretch the boxes. In a shorter one the host would have more to do.
constexpr std::uint32_t generations_per_run = 128;
constexpr std::int64_t rows_per_band = 96;
/// Room to grow during a run. Spare columns are stepped even while they are empty, and spare rows are not.
constexpr std::int64_t spare_columns = 16;
constexpr std::int64_t spare_rows = 64;
constexpr std::uint32_t result_header_words = sizeof(shared::ClusterResult) / sizeof(Word);

/// As many copies of the circuit as the registers hold, and as compile in a second or so.
std::uint32_t cluster_kernel_depth(const vulkan::DeviceInfo& device, int delays, int nodes) {
    const int most_held = device.is_software() ? 200 : has_narrow_subgroups(device) ? 40 : 120;
    constexpr int longest_loop = 3000;
    const int fitting = std::min(most_held / delays, longest_loop / nodes) / cluster_kernel_words;
    return static_cast<std::uint32_t>(std::clamp(fitting / 2 * 2, 2, 8));
}

} // namespace

GpuClusterStepper::GpuClusterStepper(std::shared_ptr<vulkan::Device> device, const Rule& rule)
    : device_{std::move(device)}, planes_{plane_count(rule)}, commands_{*device_} {
    const Circuit circuit = compile_circuit(rule, gate_sets_for(device_->info()).front());
    const int delays = std::max(circuit.count(CircuitNode::Kind::delay), 1);
    const auto nodes = static_cast<int>(circuit.nodes.size());
    depth_ = cluster_kernel_depth(device_->info(), delays, nodes);
    passes_ = generations_per_run / depth_;
    work_per_invocation_ = rows_per_band * (1.0 * depth_ * nodes * cluster_kernel_words + 300.0 * planes_);
    step_ = device_->kernels().get({"step_clusters.comp",
                                    {{"DEPTH", depth_},
                                     {"FLASHES", fills_empty_space(rule)},
                                     {"INVERTED", empty_space_is_alive(rule, false)},
                                     {"PLANES", planes_},
                                     {"DELAYS", delays}},
                                    circuit_glsl(circuit, cluster_kernel_words, 1)});
    gather_ = device_->kernels().get({"gather_clusters.comp"});
}

void GpuClusterStepper::add(const Cluster& cells, Rect fence) {
    const Rect box = cells.box();
    const Size reach = box.grown(depth_).size();
    const Rect limits = intersection(fence, box.grown(generations_per_run)).moved(-box.corner());
    const auto strips =
        static_cast<std::uint32_t>(divide_up(reach.width + spare_columns, word_bits * shared::cluster_strip_words));
    const shared::ClusterJob job{.width = static_cast<int>(box.width),
                                 .height = static_cast<int>(box.height),
                                 .start = static_cast<std::uint32_t>(2 * patterns_.size()),
                                 .row_words = static_cast<std::uint32_t>(2 * cells.stride()),
                                 .fence_left = static_cast<int>(limits.x),
                                 .fence_top = static_cast<int>(limits.y),
                                 .fence_right = static_cast<int>(limits.right()),
                                 .fence_bottom = static_cast<int>(limits.bottom()),
                                 .strips = strips,
                                 .bands = static_cast<std::uint32_t>(divide_up(reach.height, rows_per_band)),
                                 .sheets_start = sheet_words_,
                                 .sheet_row_words = (strips * shared::cluster_strip_words + 1) / 2 * 2,
                                 .sheet_rows = static_cast<std::uint32_t>(reach.height + spare_rows),
                                 .result_start = result_words_};
    sheet_words_ += 2 * planes_ * job.sheet_rows * job.sheet_row_words;
    result_words_ += result_header_words + planes_ * (job.sheet_rows + 2) * job.sheet_row_words;
    jobs_.push_back(job);
    corners_.push_back(box.corner());
    for (int plane = 0; plane < planes_; ++plane) {
        patterns_.insert(patterns_.end(), cells.plane(plane).begin(), cells.plane(plane).end());
    }
}

std::vector<Word> GpuClusterStepper::share_out() {
    std::vector<std::pair<std::uint32_t, Word>> order;
    for (Word index = 0; index < jobs_.size(); ++index) {
        order.emplace_back(jobs_[index].height / jobs_[index].bands + (jobs_[index].bands > 1 ? 2 * depth_ : 0), index);
    }
    std::ranges::sort(order, std::greater{});
    std::vector<Word> owners;
    for (const auto& [rows, index] : order) {
        jobs_[index].first_invocation = static_cast<Word>(owners.size());
        owners.insert(owners.end(), std::size_t{jobs_[index].strips} * jobs_[index].bands, index);
    }
    return owners;
}

void GpuClusterStepper::run() {
    if (jobs_.empty()) {
        return;
    }
    const std::vector<Word> owners = share_out();
    const std::size_t jobs_at = std::span{patterns_}.size_bytes();
    const std::size_t owners_at = jobs_at + std::span{jobs_}.size_bytes();
    const std::size_t sheets_at = owners_at + std::span{owners}.size_bytes();
    for (shared::ClusterJob& job : jobs_) {
        job.sheets_start += static_cast<Word>(sheets_at / sizeof(Word));
    }
    const vulkan::Buffer& upload = with_room(upload_, sheets_at, vulkan::Memory::host);
    std::memcpy(upload.mapped<char>().data(), patterns_.data(), jobs_at);
    std::memcpy(&upload.mapped<char>()[jobs_at], jobs_.data(), owners_at - jobs_at);
    std::memcpy(&upload.mapped<char>()[owners_at], owners.data(), sheets_at - owners_at);

    const vulkan::Buffer& cells = with_room(cells_, sheets_at + sheet_words_ * sizeof(Word), vulkan::Memory::device);
    const vulkan::Buffer& notes =
        with_room(notes_, jobs_.size() * (passes_ + 1) * sizeof(shared::ClusterResult), vulkan::Memory::device);
    shared::ClusterArguments arguments{
        .jobs = cells.address() + jobs_at,
        .owners = cells.address() + owners_at,
        .cells = cells.address(),
        .notes = notes.address(),
        .results = with_room(results_, result_words_ * sizeof(Word), vulkan::Memory::host).address(),
        .invocations = static_cast<Word>(owners.size()),
        .passes = passes_,
        .planes = static_cast<Word>(planes_)};
    std::vector<vulkan::Dispatch> work;
    for (; arguments.pass < passes_; ++arguments.pass) {
        work.emplace_back(step_, arguments, divide_up(arguments.invocations, shared::cluster_group_size),
                          work_per_invocation_ * arguments.invocations);
    }
    work.emplace_back(gather_, arguments, jobs_.size(), 100.0 * result_words_);
    commands_.run(work, {.before = [&](vulkan::Commands& commands) {
                      commands.copy(upload, 0, cells, 0, sheets_at);
                      commands.clear(notes);
                  }});
}

std::uint64_t GpuClusterStepper::result(std::size_t index, Cluster& cells) const {
    const shared::ClusterJob& job = jobs_[index];
    // NOLINTNEXTLINE(bugprone-unchecked-optional-access): `run` made it
    const auto words = results_->mapped<std::uint64_t>().subspan(job.result_start / 2);
    shared::ClusterResult header{};
    std::memcpy(&header, words.data(), sizeof header);
    if (header.passes > 0) {
        const std::size_t stride = job.sheet_row_words / 2;
        cells.assign({&words[result_header_words / 2], stride, (header.rows + 2) * stride, header.rows, planes_,
                      corners_[index] + Point{header.left, header.top}});
    }
    return std::uint64_t{header.passes} * depth_;
}

void GpuClusterStepper::clear() {
    jobs_.clear();
    corners_.clear();
    patterns_.clear();
    sheet_words_ = 0;
    result_words_ = 0;
}

const vulkan::Buffer& GpuClusterStepper::with_room(std::optional<vulkan::Buffer>& buffer, std::uint64_t bytes,
                                                   vulkan::Memory memory) {
    if (!buffer || buffer->bytes() < bytes) {
        buffer.emplace(*device_, (bytes + bytes / 4 + 63) / 64 * 64, memory);
    }
    return *buffer;
}

} // namespace lifebreak
