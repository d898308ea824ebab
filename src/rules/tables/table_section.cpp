#include "rules/tables/section.hpp"
#include "rules/tables/transitions.hpp"
#include "support/text.hpp"

#include <lifebreak/error.hpp>

#include <fmt/format.h>

#include <algorithm>
#include <map>
#include <optional>

namespace lifebreak {
namespace {

/// In the order in which they were listed, which decides between a bound variable's cases.
using StateList = std::vector<std::uint8_t>;

/// A transition's entries, each a state, a variable, or states in braces.
std::vector<std::string_view> entries_of(std::string_view line) {
    constexpr std::string_view gaps = ", \t";
    std::vector<std::string_view> entries;
    for (auto start = line.find_first_not_of(gaps); start != std::string_view::npos;
         start = line.find_first_not_of(gaps, start + entries.back().size())) {
        const auto end =
            line[start] == '{' ? std::min(line.find('}', start), line.size() - 1) + 1 : line.find_first_of(gaps, start);
        entries.push_back(line.substr(start, end - start));
    }
    return entries;
}

class TableReader {
public:
    void read(std::string_view line) {
        if (const auto colon = line.find(':'); colon != std::string_view::npos && line.find(',') > colon) {
            const auto value = words_of(line.substr(colon + 1));
            describe(lower_case(trimmed(line.substr(0, colon))), value.empty() ? "" : value.front());
        } else if (lower_case(line.substr(0, 4)) == "var " || lower_case(line.substr(0, 4)) == "var\t") {
            define(line.substr(4));
        } else {
            add_transition(line);
        }
    }

    [[nodiscard]] RuleTree finished() { return transitions().finished(); }

private:
    void describe(const std::string& key, std::string_view value) {
        if (transitions_) {
            throw InputError(fmt::format("{} must come before the variables and transitions", in_quotes(key)));
        }
        if (key == "n_states") {
            states_ = number_between(value, 2, max_states, key);
        } else if (key == "neighborhood" || key == "neighbourhood") {
            cells_ = table_cells(value);
        } else if (key == "symmetries") {
            symmetries_ = value;
        } else {
            throw InputError(fmt::format("expected n_states, neighborhood or symmetries, not {}", in_quotes(key)));
        }
        if (symmetries_ && !cells_.empty()) {
            symmetry_.emplace(*symmetries_, static_cast<int>(cells_.size()) - 1);
        }
    }

    TransitionList& transitions() {
        if (states_ == 0 || !symmetry_) {
            throw InputError("a table starts with n_states:, neighborhood: and symmetries:");
        }
        return transitions_ ? *transitions_ : transitions_.emplace(states_, cells_, *symmetry_);
    }

    void define(std::string_view text) {
        transitions();
        // Golly also takes a list with no equals sign before it.
        const auto equals = text.find_first_of("={");
        const auto name = words_of(text.substr(0, equals));
        if (equals == std::string_view::npos || name.size() != 1) {
            throw InputError("a variable is written as var name={0,1,2}");
        }
        variables_[name.front()] = states_in(text.substr(equals + 1));
    }

    /// For one state or variable, or a list of them.
    [[nodiscard]] StateList states_in(std::string_view text) const {
        StateList states;
        StateSet seen;
        for (const std::string_view word : words_of(text, "{,}")) {
            const auto variable = variables_.find(word);
            if (variable == variables_.end() && !to_number<int>(word)) {
                throw InputError(fmt::format("{} is neither a state nor a variable so far", in_quotes(word)));
            }
            for (const std::uint8_t state :
                 variable != variables_.end()
                     ? variable->second
                     : StateList{static_cast<std::uint8_t>(number_between(word, 0, states_ - 1, "a state"))}) {
                if (!seen[state]) {
                    seen.set(state);
                    states.push_back(state);
                }
            }
        }
        if (states.empty()) {
            throw InputError("a list of states is empty");
        }
        return states;
    }

    [[nodiscard]] std::vector<std::string_view> transition_entries(std::string_view line) const {
        const std::size_t wanted = cells_.size() + 1;
        std::vector<std::string_view> entries = entries_of(line);
        const std::string_view digits = entries.empty() ? "" : entries.front();
        if (states_ <= 10 && digits.size() == wanted && digits.find_first_not_of("0123456789") == std::string::npos) {
            entries.clear();
            for (std::size_t at = 0; at < wanted; ++at) {
                entries.push_back(digits.substr(at, 1));
            }
        }
        if (entries.size() < wanted) {
            throw InputError(
                fmt::format("a transition here has {} entries, but this one has {}", wanted, entries.size()));
        }
        // Golly takes whatever follows for a comment.
        entries.resize(wanted);
        return entries;
    }

    void add_transition(std::string_view line) {
        TransitionList& list = transitions();
        const std::vector<std::string_view> entries = transition_entries(line);
        std::vector<StateSet> fitting(entries.size());
        // For each variable that appears more than once, which of its states it now stands for.
        std::map<std::string_view, std::size_t> bound;
        int output = 0;
        for (std::size_t at = 0; at < entries.size(); ++at) {
            for (const std::uint8_t state : states_in(entries[at])) {
                fitting[at].set(state);
                output = state;
            }
            if (variables_.contains(entries[at]) && std::ranges::count(entries, entries[at]) > 1) {
                bound[entries[at]] = 0;
            }
        }
        if (fitting.back().count() > 1 && !bound.contains(entries.back())) {
            throw InputError(fmt::format("the new state {} is not among the inputs, so it could be any of several",
                                         in_quotes(entries.back())));
        }
        do {
            for (std::size_t at = 0; at < entries.size(); ++at) {
                if (const auto choice = bound.find(entries[at]); choice != bound.end()) {
                    const int state = variables_.at(choice->first)[choice->second];
                    fitting[at].reset().set(state);
                    output = at + 1 == entries.size() ? state : output;
                }
            }
            list.add(std::span{fitting}.first(cells_.size()), output);
        } while (choose_next(bound));
    }

    /// As in Golly, the variable whose name sorts first changes fastest. False after the last choice.
    bool choose_next(std::map<std::string_view, std::size_t>& bound) const {
        for (auto& [name, choice] : bound) {
            if (++choice < variables_.at(name).size()) {
                return true;
            }
            choice = 0;
        }
        return false;
    }

    int states_ = 0;
    std::vector<Offset> cells_;
    std::optional<std::string_view> symmetries_;
    std::optional<TableSymmetry> symmetry_;
    std::map<std::string_view, StateList> variables_;
    std::optional<TransitionList> transitions_;
};

} // namespace

RuleTree read_table_section(Section& section) {
    TableReader reader;
    while (section.next()) {
        reader.read(section.line());
    }
    return reader.finished();
}

} // namespace lifebreak
