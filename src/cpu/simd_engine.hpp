#pragma once

#include "cpu/cpu_options.hpp"
#include "world/engine.hpp"

namespace lifebreak {

class Stepper;
class WorkerPool;
struct Processor;

/// The `cpu` engine: packed bits, SIMD and threads. docs/cpu-engine.md tells how it works.
class SimdEngine final : public Engine {
public:
    SimdEngine(Size size, Rule rule, const CpuOptions& options);
    ~SimdEngine() override;

    [[nodiscard]] EngineInfo info() const override;
    [[nodiscard]] Size size() const override { return cells_.size(); }
    void set_rule(const Rule& rule) override;
    void prepare(std::uint64_t generations) override;
    void step(std::uint64_t generations) override;
    [[nodiscard]] int generations_per_pass() const override;
    void fill(Rect region, const Soup& soup) override;
    void write(Point corner, const Grid& cells, Blend blend) override;
    [[nodiscard]] Grid read(Rect region) const override;
    [[nodiscard]] Census census() const override;
    [[nodiscard]] std::optional<double> measure_ceiling() const override;

    /// The world itself, for work that touches cells one by one. Rows move at each `step` and `set_rule`.
    [[nodiscard]] Grid& cells() { return cells_; }
    /// The engine's threads, for such work.
    [[nodiscard]] WorkerPool& workers();

private:
    std::unique_ptr<Processor> processor_;
    Rule rule_;
    Grid cells_;
    Grid next_;
    /// Made at the first step under a rule.
    std::unique_ptr<Stepper> stepper_;
};

[[nodiscard]] std::unique_ptr<Engine> make_simd_engine(Size size, const Rule& rule, const CpuOptions& options = {});

} // namespace lifebreak
