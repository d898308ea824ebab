#pragma once

#include "world/simulation.hpp"

#include <deque>
#include <optional>

namespace lifebreak {

/// One thing that the user does to a world, other than stepping it.
struct Change {
    /// Follows "Undo", as in "paste".
    std::string name;
    /// The cells that it may alter. Without a list, any of them, and the size too.
    std::optional<std::vector<Rect>> regions;
    /// If it throws, it must have altered nothing.
    std::function<void(Simulation&)> apply;
    /// The world that it leaves is the one to reset to.
    bool restarts = false;
    /// It is work that the user would not want to lose.
    bool by_hand = false;
};

/// Undo, redo and reset. Undoing gives back the exact world from before, so a run is one step of the history, and a
/// change made while running takes the generations after it along.
class History {
public:
    /// Older steps are forgotten beyond `budget_bytes`. A step that needs over a quarter of it cannot be undone, and so
    /// neither can those before it.
    explicit History(std::uint64_t budget_bytes) : budget_bytes_{budget_bytes} {}

    /// Changes in a row with one name and one `gesture` are undone together.
    void apply(Simulation& world, const Change& change, std::uint64_t gesture, bool running);
    /// `afresh` begins a new step of the history.
    void before_stepping(const Simulation& world, bool afresh);

    /// Each does nothing if its name is empty.
    void undo(Simulation& world, const EngineFactory& make_engine) { travel(world, make_engine, past_, future_); }
    void redo(Simulation& world, const EngineFactory& make_engine) { travel(world, make_engine, future_, past_); }
    [[nodiscard]] std::string undo_name() const { return past_.empty() ? "" : past_.back().name; }
    [[nodiscard]] std::string redo_name() const { return future_.empty() ? "" : future_.back().name; }

    /// Goes back to the cells from before the first step since the last restart, and keeps the rule. Throws a RunError
    /// if they were too many to keep.
    void reset(Simulation& world, const EngineFactory& make_engine, bool running);
    void clear() { *this = History{budget_bytes_}; }

private:
    struct Patch {
        Point corner;
        std::shared_ptr<const Grid> cells;
    };
    struct Start {
        /// Null if the world was too large.
        std::shared_ptr<const Grid> cells;
        std::uint64_t generation = 0;
    };
    /// What turns the world after a step into the world before it.
    struct Memento {
        std::string name;
        std::uint64_t gesture = 0;
        Size size;
        Rule rule;
        std::uint64_t generation = 0;
        std::vector<std::string> comments;
        std::optional<Start> start;
        /// To be written last first.
        std::vector<Patch> patches;
        bool whole = false;
    };

    [[nodiscard]] std::optional<Memento> remember(const Simulation& world, const std::string& name,
                                                  const std::optional<std::vector<Rect>>& regions) const;
    void push(std::optional<Memento> memento);
    void travel(Simulation& world, const EngineFactory& make_engine, std::deque<Memento>& from,
                std::deque<Memento>& to);

    std::uint64_t budget_bytes_;
    std::deque<Memento> past_;
    std::deque<Memento> future_;
    std::optional<Start> start_;
    /// The latest step of the history holds the whole world, and takes in any further generations.
    bool stepping_ = false;
};

} // namespace lifebreak
