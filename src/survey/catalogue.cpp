#include "survey/catalogue.hpp"

#include "survey/isotropy.hpp"
#include "survey/separation.hpp"
#include "survey/wechsler.hpp"

#include <fmt/format.h>

namespace lifebreak {
namespace {

/// Past this it starts afresh, so that a search's memory stays flat. Life's common shapes take a small part of it.
constexpr std::size_t most_remembered_bytes = 16 << 20;
/// What a form takes beside its cells, roughly.
constexpr std::size_t bytes_per_form = 400;

/// The shortest code is the canonical one, and among those the first in the alphabet.
void keep_better(std::string& best, std::string code) {
    if (best.empty() || code.size() < best.size() || (code.size() == best.size() && code < best)) {
        best = std::move(code);
    }
}

} // namespace

Catalogue::Catalogue(const Rule& rule) : stepper_{rule}, orientations_{orientations_of(stepper_)} {}

const Form* Catalogue::form_of(const Cluster& cells, std::uint64_t generation, std::uint64_t longest_period) {
    if (const auto known = forms_at(generation).find(cells); known != forms_at(generation).end()) {
        return known->second.cycle.period <= longest_period ? &known->second : nullptr;
    }
    const auto cycle = cycle_of(cells, generation, longest_period, stepper_);
    return cycle ? &learn(cells, generation, *cycle) : nullptr;
}

std::optional<Cycle> Catalogue::flight_of(const Cluster& cells, std::uint64_t generation,
                                          std::uint64_t longest_period) {
    const auto known = forms_at(generation).find(cells);
    const bool is_known = known != forms_at(generation).end();
    const auto cycle = is_known ? known->second.cycle : cycle_of(cells, generation, longest_period, stepper_);
    if (!cycle || !cycle->moves() || cycle->period > longest_period) {
        return std::nullopt;
    }
    return is_known ? cycle : learn(cells, generation, *cycle).cycle;
}

const Form& Catalogue::known_form(const Cluster& cells, std::uint64_t generation) {
    const auto known = forms_at(generation).find(cells);
    return known != forms_at(generation).end() ? known->second
                                               : learn(cells, generation, known_cycle(cells, generation, stepper_));
}

const Form& Catalogue::learn(const Cluster& cells, std::uint64_t generation, const Cycle& cycle) {
    Form form{cycle};
    const std::vector<Cluster> parts = independent_parts(cells, generation, cycle.period, stepper_);
    if (parts.size() == 1) {
        form.objects.push_back(
            {apgcode_of(cells, generation, cycle), cells.box(), cells.cells().front().place, cells.population()});
        form.objects.back().move(-cells.box().corner());
    } else {
        // A part may have a shorter period than the whole.
        for (const Cluster& part : parts) {
            for (Object object : known_form(part, generation).objects) {
                object.move(part.box().corner() - cells.box().corner());
                form.objects.push_back(std::move(object));
            }
        }
    }
    remembered_bytes_ += bytes_per_form + cells.planes() * cells.plane(0).size_bytes() + parts.size() * sizeof(Object);
    if (remembered_bytes_ > most_remembered_bytes) {
        forms_ = {};
        remembered_bytes_ = 0;
    }
    return forms_at(generation).try_emplace(cells, std::move(form)).first->second;
}

void Catalogue::for_each_apgcode(const Body& body, const std::function<void(const std::string&)>& visit) {
    const auto visit_objects = [&](const Cluster& cells) {
        for (const Object& object : known_form(cells, body.generation).objects) {
            visit(object.apgcode);
        }
    };
    if (body.cycle.moves()) {
        visit_objects(body.cells);
        return;
    }
    // Ash is seldom the same twice, but the groups that never share a neighbour are.
    Cluster footprint = body.cells.occupied();
    Cluster phase = body.cells;
    for (std::uint64_t done = 1; done < body.cycle.period; ++done) {
        stepper_.step(phase, body.generation + done - 1, 1, phase);
        footprint.add(phase);
    }
    for_each_group(body.cells, footprint, 2 * std::int64_t{stepper_.range()}, visit_objects);
}

std::string Catalogue::apgcode_of(const Cluster& cells, std::uint64_t generation, const Cycle& cycle) {
    std::string best;
    Cluster phase = cells;
    for (std::uint64_t when = generation; when < generation + cycle.period; ++when) {
        if (when % stepper_.strobe() == 0) {
            keep_better(best, canonical_code(phase));
        }
        stepper_.step(phase, when, 1, phase);
    }
    if (cycle.period == 1 && !cycle.moves()) {
        return fmt::format("xs{}_{}", cells.population(), best);
    }
    return fmt::format("x{}{}_{}", cycle.moves() ? 'q' : 'p', cycle.period, best);
}

std::string Catalogue::canonical_code(const Cluster& cells) const {
    std::string best;
    for (const Orientation orientation : orientations_) {
        keep_better(best, layered_wechsler(turned(cells, orientation).grid()));
    }
    return best;
}

} // namespace lifebreak
