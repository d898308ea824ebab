#include "ui/play/backdrop.hpp"

#include "game/seeded_random.hpp"

#include <cmath>
#include <numbers>

namespace lifebreak {
namespace {

class Scenery {
public:
    Scenery(const WorldLook& look, float seconds, const FieldPlace& place)
        : ink_{packed_colour(look.scenery)}, seconds_{seconds}, place_{place} {}

    void glow_from(bool top) const {
        const Box inside = inset(place_.box(), field_border * place_.zoom);
        const ImU32 upper = faint(top ? 0.13F : 0);
        const ImU32 lower = faint(top ? 0 : 0.13F);
        list_.AddRectFilledMultiColor(inside.Min, inside.Max, upper, upper, lower, lower);
    }

    void embers() const {
        for (int index = 0; index < 26; ++index) {
            const ImVec2 at = drifting(index, -45, 8);
            list_.AddLine(place_.at(at), place_.at(at + ImVec2{1, 9}), faint(0.3F * at.y / field_height), place_.zoom);
        }
    }

    void leaves() const {
        for (int index = 0; index < 14; ++index) {
            const ImVec2 at = drifting(index, 22, 26);
            const float angle = seconds_ * 0.7F + 6 * chance(index, 4);
            const ImVec2 along = ImVec2{std::cos(angle), std::sin(angle)} * 11;
            const ImVec2 across = ImVec2{-along.y, along.x} * 0.42F;
            list_.AddQuadFilled(place_.at(at - along), place_.at(at - across), place_.at(at + along),
                                place_.at(at + across), faint(0.08F));
        }
    }

    void bubbles() const {
        for (int index = 0; index < 4; ++index) {
            const float x =
                30 + 105 * static_cast<float>(index) + 18 * std::sin(seconds_ * 0.3F + 2 * static_cast<float>(index));
            list_.AddTriangleFilled(place_.at({x, 0}), place_.at({x + 46, 0}), place_.at({x - 60, 520}), faint(0.035F));
        }
        for (int index = 0; index < 16; ++index) {
            list_.AddCircle(place_.at(drifting(index, -30, 7)), (5 + 9 * chance(index, 4)) * place_.zoom, faint(0.13F),
                            20, place_.zoom);
        }
    }

    void hills() const {
        for (int index = 0; index < 44; ++index) {
            const float twinkle =
                0.16F + 0.1F * std::sin(seconds_ * (1 + chance(index, 2)) + static_cast<float>(index));
            list_.AddCircleFilled(place_.at({field_width * chance(index, 0), 440 * chance(index, 1)}),
                                  0.9F * place_.zoom, faint(2 * twinkle), 6);
        }
        for (const ImVec4 hill : {ImVec4{60, 720, 250, 0}, ImVec4{350, 770, 280, 0}, ImVec4{190, 900, 370, 0}}) {
            list_.AddCircleFilled(place_.at({hill.x, hill.y}), hill.z * place_.zoom, faint(0.055F), 96);
        }
    }

    void honeycomb() const {
        constexpr float radius = 30;
        constexpr float height = radius * std::numbers::sqrt3_v<float>;
        for (int index = 0; index < 10 * 13; ++index) {
            const int column = index % 10;
            const int half_rows = index / 10 * 2 + column % 2;
            const ImVec2 centre{1.5F * radius * static_cast<float>(column), height / 2 * static_cast<float>(half_rows)};
            const float pulse = 0.05F + 0.035F * std::sin(seconds_ - centre.y / 70);
            list_.AddNgon(place_.at(centre), (radius - 2) * place_.zoom, faint(pulse), 6, place_.zoom);
        }
    }

private:
    [[nodiscard]] ImU32 faint(float alpha) const { return palette::with_alpha(ink_, ImSaturate(alpha)); }

    /// From 0 to 1, and always the same for one thing and purpose.
    static float chance(int index, int purpose) {
        return static_cast<float>(SeededRandom{0}.of(index).of(purpose).between(0, 1000)) / 1000;
    }

    /// The place of a thing that sinks, or rises if `speed` is negative, and comes back at the other end.
    [[nodiscard]] ImVec2 drifting(int index, float speed, float sway) const {
        const float turns = chance(index, 1) + seconds_ * speed * (0.6F + chance(index, 2)) / field_height;
        return {field_width * chance(index, 0) + sway * std::sin(seconds_ + 6 * chance(index, 3)),
                (field_height + 40) * (turns - std::floor(turns)) - 20};
    }

    ImDrawList& list_ = *ImGui::GetWindowDrawList();
    ImU32 ink_;
    float seconds_;
    FieldPlace place_;
};

} // namespace

void draw_backdrop(const WorldLook& look, float seconds, const FieldPlace& place) {
    const Box inside = inset(place.box(), field_border * place.zoom);
    ImGui::PushClipRect(inside.Min, inside.Max, true);
    const Scenery scenery{look, seconds, place};
    scenery.glow_from(look.backdrop == Backdrop::leaves || look.backdrop == Backdrop::bubbles);
    // In the order of Backdrop.
    constexpr std::array scenes{&Scenery::embers, &Scenery::leaves, &Scenery::bubbles, &Scenery::hills,
                                &Scenery::honeycomb};
    (scenery.*scenes.at(static_cast<std::size_t>(look.backdrop)))();
    ImGui::PopClipRect();
}

} // namespace lifebreak
