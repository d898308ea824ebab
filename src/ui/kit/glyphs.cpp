#include "ui/kit/glyphs.hpp"

#include "files/source.hpp"

#include <lifebreak/error.hpp>

#include <imgui_internal.h>

#include <algorithm>
#include <array>

namespace lifebreak {
namespace {

/// Latin, Greek and Cyrillic, then punctuation and arrows.
constexpr auto usual_ranges = std::to_array<ImWchar>({0x20, 0x17f, 0x384, 0x45f, 0x2010, 0x2026, 0x2190, 0x2193});
constexpr auto ascii_ranges = std::to_array<ImWchar>({0x20, 0x7e, 0});
/// More would make a texture that some devices cannot hold.
constexpr std::size_t most_met = 2000;

bool is_usual(unsigned character) {
    const auto next = std::ranges::lower_bound(usual_ranges, character) - usual_ranges.begin();
    return character < usual_ranges[0] || next % 2 == 1 || std::ranges::count(usual_ranges, character) > 0;
}

ImFont* add_to_atlas(std::string_view file, float pixels, ImFontConfig config, const ImWchar* ranges) {
    config.FontDataOwnedByAtlas = false;
    // Dear ImGui only reads the bytes.
    return ImGui::GetIO().Fonts->AddFontFromMemoryTTF(const_cast<char*>(file.data()), static_cast<int>(file.size()),
                                                      pixels, &config, ranges);
}

/// Empty if it cannot be read, which only leaves its characters as question marks.
std::string font_bytes(const SystemFont& font) {
    try {
        return Source::open(font.file.string())->read_all("a font", 1 << 28);
    } catch (const Error&) {
        return {};
    }
}

} // namespace

void Glyphs::meet(std::string_view text) {
    while (!text.empty() && met_.size() < most_met) {
        unsigned character = 0;
        text.remove_prefix(std::max(ImTextCharFromUtf8(&character, text.data(), text.data() + text.size()), 1));
        if (!is_usual(character) && met_.insert(static_cast<ImWchar>(character)).second) {
            stale_ = true;
        }
    }
}

void Glyphs::start_atlas() {
    ImGui::GetIO().Fonts->Clear();
    own_ranges_.assign(usual_ranges.begin(), usual_ranges.end());
    for (auto& [font, lender] : lenders_) {
        lender.ranges.clear();
    }
    borrowed_ = 0;
    for (const ImWchar character : met_) {
        own_ranges_.insert(own_ranges_.end(), {character, character});
        if (const auto font = system_font_with(character)) {
            Lender& lender = lenders_.contains(*font) ? lenders_[*font] : lenders_[*font] = {font_bytes(*font)};
            lender.ranges.insert(lender.ranges.end(), {character, character});
            ++borrowed_;
        }
    }
    own_ranges_.push_back(0);
    for (auto& [font, lender] : lenders_) {
        lender.ranges.push_back(0);
    }
    stale_ = false;
}

ImFont* Glyphs::add_font(FontWeight weight, float pixels, bool ascii_only) {
    ImFontConfig config;
    config.OversampleH = pixels < 24 ? 2 : 1;
    ImFont* added =
        add_to_atlas(font_file(weight), pixels, config, ascii_only ? ascii_ranges.data() : own_ranges_.data());
    // A merged font gives only the characters that are still missing.
    config.MergeMode = true;
    config.OversampleH = 1;
    for (const auto& [font, lender] : lenders_) {
        if (!ascii_only && !lender.bytes.empty()) {
            config.FontNo = font.index;
            add_to_atlas(lender.bytes, pixels, config, lender.ranges.data());
        }
    }
    return added;
}

} // namespace lifebreak
