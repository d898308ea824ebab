#include "hashlife/collector.hpp"

namespace lifebreak {

Collector::Collector(QuadTree& tree, GiveUp give_up)
    : tree_{tree}, give_up_{std::move(give_up)}, leaves_{tree.nodes().leaf_count()}, branches_{
                                                                                         tree.nodes().branch_count()} {}

bool Collector::keep_pattern() {
    keep(tree_.root(), tree_.level());
    return !gave_up_;
}

bool Collector::keep_results(std::uint64_t bytes) {
    for (auto id = static_cast<NodeId>(tree_.nodes().branch_count() - 1); id > 0 && goes_on(); --id) {
        const QuadNodes::Branch& branch = tree_.nodes().record(id);
        if (!branch.reused && !branches_.contains(id)) {
            continue;
        }
        if (kept_bytes() >= bytes) {
            break;
        }
        keep(id, branch.level);
        for (const NodeId result : {branch.full_result, branch.partial_result}) {
            if (result != QuadNodes::unknown) {
                keep(result, branch.level - 1);
            }
        }
    }
    return !gave_up_;
}

std::uint64_t Collector::kept_bytes() const {
    return tree_.nodes().bytes_for(leaves_.size(), branches_.size());
}

void Collector::compact() && {
    leaves_.count_ranks();
    branches_.count_ranks();
    tree_.nodes().compact(leaves_, branches_);
    tree_.set_root(branches_.rank(tree_.root()), tree_.level());
}

void Collector::keep(NodeId id, int level) {
    if (level == leaf_level) {
        leaves_.insert(id);
    } else if (!branches_.contains(id) && goes_on()) {
        branches_.insert(id);
        for (const NodeId quarter : tree_.nodes().quarters(id)) {
            keep(quarter, level - 1);
        }
    }
}

bool Collector::goes_on() {
    if (++work_ == 0 && give_up_ && give_up_()) {
        gave_up_ = true;
    }
    return !gave_up_;
}

} // namespace lifebreak
