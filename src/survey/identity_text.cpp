// The part of identify.hpp that puts an answer into words.
#include "rules/notation.hpp"
#include "support/text.hpp"
#include "survey/identify.hpp"
#include "survey/object_names.hpp"

#include <fmt/format.h>

#include <numeric>

namespace lifebreak {
namespace {

std::string straight_speed(std::uint64_t cells, std::uint64_t period) {
    return fmt::format("{}c{}", cells == 1 ? "" : std::to_string(cells), period == 1 ? "" : fmt::format("/{}", period));
}

std::string describe_objects(const std::vector<AshCensus::Entry>& objects) {
    constexpr std::size_t most_listed = 12;
    std::string text;
    for (const auto& [apgcode, count] : std::span{objects}.first(std::min(objects.size(), most_listed))) {
        const std::string_view name = common_name(apgcode);
        text += fmt::format("{}{} x {}", text.empty() ? "" : ", ", with_commas(count), name.empty() ? apgcode : name);
    }
    return objects.size() > most_listed ? fmt::format("{}, and {} more kinds", text, objects.size() - most_listed)
                                        : text;
}

} // namespace

std::string_view to_string(Identity::Kind kind) {
    constexpr auto names = std::to_array<std::string_view>(
        {"dies", "still life", "oscillator", "spaceship", "methuselah", "ash", "gun", "puffer", "unknown"});
    return names.at(static_cast<std::size_t>(kind));
}

std::string describe_speed(Point shift, std::uint64_t period) {
    const auto far = static_cast<std::uint64_t>(std::max(std::abs(shift.x), std::abs(shift.y)));
    const auto near = static_cast<std::uint64_t>(std::min(std::abs(shift.x), std::abs(shift.y)));
    if (near != 0 && near != far) {
        return fmt::format("({},{}){} oblique", far, near, straight_speed(1, period));
    }
    const std::uint64_t common = std::gcd(far, period);
    return fmt::format("{} {}{}", straight_speed(far, period), near == 0 ? "orthogonal" : "diagonal",
                       common == 1 ? "" : fmt::format(" ({})", straight_speed(far / common, period / common)));
}

std::string describe(const Identity& identity) {
    using enum Identity::Kind;
    const std::string wait = with_commas(identity.after) + (identity.after == 1 ? " generation" : " generations");
    const std::string speed = identity.shift && identity.shift != Point{}
                                  ? " and speed " + describe_speed(*identity.shift, identity.period)
                                  : "";
    std::string what;
    switch (identity.kind) {
    case nothing:
        return identity.after == 0 ? "There are no live cells here." : fmt::format("It dies out after {}.", wait);
    case unknown:
        return fmt::format("It had neither settled nor begun to grow steadily after {}.", wait);
    case methuselah:
        return fmt::format("It is a methuselah that settles after {}.", wait);
    case puffer:
        what =
            identity.period == 0 ? "growing steadily" : fmt::format("a puffer of period {}{}", identity.period, speed);
        break;
    case ash:
        what = "several objects that move apart";
        break;
    case still_life:
        what = "a still life";
        break;
    case oscillator:
    case spaceship:
    case gun:
        what = fmt::format("{} {} of period {}{}", identity.kind == oscillator ? "an" : "a", to_string(identity.kind),
                           identity.period, speed);
        break;
    }
    return identity.after == 0 ? fmt::format("It is {}.", what) : fmt::format("After {} it is {}.", wait, what);
}

std::vector<std::pair<std::string, std::string>> details_of(const Identity& identity) {
    std::vector<std::pair<std::string, std::string>> rows{{"name", identity.name}, {"apgcode", identity.apgcode}};
    if (identity.shift && identity.shift != Point{}) {
        rows.emplace_back("displacement", fmt::format("({}, {})", identity.shift->x, identity.shift->y));
    }
    if (identity.apgcode.empty() || identity.objects.size() > 1 || identity.objects.front().count > 1) {
        rows.emplace_back("objects", describe_objects(identity.objects));
    }
    if (identity.rules) {
        rows.emplace_back("least rule", to_string(identity.rules->least));
        rows.emplace_back("greatest rule", to_string(identity.rules->greatest));
        rows.emplace_back("works in", fmt::format("2^{} isotropic rules", identity.rules->free_conditions));
    }
    std::erase_if(rows, [](const auto& row) { return row.second.empty(); });
    return rows;
}

} // namespace lifebreak
