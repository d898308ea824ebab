#include "survey/object_names.hpp"

#include <fmt/format.h>

#include <algorithm>
#include <array>

namespace lifebreak {
namespace {

constexpr auto life_objects = std::to_array<NamedObject>({
    {"xs4_33", "block"},
    {"xp2_7", "blinker"},
    {"xs6_696", "beehive"},
    {"xq4_153", "glider"},
    {"xs7_2596", "loaf"},
    {"xs5_253", "boat"},
    {"xs6_356", "ship"},
    {"xs4_252", "tub"},
    {"xs8_6996", "pond"},
    {"xs7_25ac", "long boat"},
    {"xs12_g8o653z11", "ship-tie"},
    {"xp2_7e", "toad"},
    {"xp2_318c", "beacon"},
    {"xs6_25a4", "barge"},
    {"xs14_g88m952z121", "half-bakery"},
    {"xs8_69ic", "mango"},
    {"xs7_178c", "eater 1"},
    {"xq4_6frc", "lightweight spaceship"},
    {"xs8_25ak8", "long barge"},
    {"xs6_39c", "aircraft carrier"},
    {"xp3_co9nas0san9oczgoldlo0oldlogz1047210127401", "pulsar"},
    {"xs14_69bqic", "paperclip"},
    {"xq4_27dee6", "middleweight spaceship"},
    {"xs8_35ac", "long ship"},
    {"xs9_31ego", "integral sign"},
    {"xs8_3pm", "shillelagh"},
    {"xs10_g8o652z01", "boat-tie"},
    {"xs6_bd", "snake"},
    {"xs14_g88b96z123", "big S"},
    {"xs16_g88m996z1221", "bi-pond"},
    {"xs9_178ko", "trans-boat with tail"},
    {"xs11_g8o652z11", "boat tie ship"},
    {"xs9_4aar", "hat"},
    {"xs10_35ako", "very long ship"},
    {"xq4_27deee6", "heavyweight spaceship"},
    {"xs9_25ako", "very long boat"},
    {"xs8_178k8", "tub with tail"},
    {"xs12_raar", "mirrored table"},
    {"xs18_rhe0ehr", "dead spark coil"},
    {"xs8_312ko", "canoe"},
    {"xs12_330f96", "block and cap"},
    {"xs14_6970796", "cis-mirrored bun"},
    {"xs15_354cgc453", "moose antlers"},
    {"xs10_32qr", "block on table"},
    {"xs14_j1u066z11", "block on dock"},
    {"xs16_j1u0696z11", "beehive on dock"},
    {"xp15_4r4z4r4", "pentadecathlon"},
    {"xs16_69egmiczx1", "scorpion"},
    {"xs17_2ege1ege2", "twin hat"},
    {"xs10_69ar", "loop"},
    {"xs7_3lo", "long snake"},
    {"xs9_178kc", "cis-boat with tail"},
    {"xs14_69bo8a6", "fourteener"},
    {"xs11_g0s453z11", "elevener"},
    {"xs10_g8ka52z01", "very long barge"},
    {"xp2_2a54", "clock"},
    {"xp2_31ago", "bipole"},
    {"xp2_0g0k053z32", "quadpole"},
    {"xp2_rhewehr", "spark coil"},
    {"xp2_g8gid1e8z1226", "great on-off"},
    {"xp4_37bkic", "mold"},
    {"xp5_idiidiz01w1", "octagon 2"},
    {"xp6_ccb7w66z066", "unix"},
    {"xp8_gk2gb3z11", "figure eight"},
    {"xp14_j9d0d9j", "tumbler"},
    {"xp8_4b23021eaz57840c4d2", "Kok's galaxy"},
    {"xp30_w33z8kqrqk8zzzw33", "queen bee shuttle"},
    {"xq7_3nw17862z6952", "loafer"},
    {"xq7_7dfxg88gxfd7zw123u2222u321", "weekender"},
    {"xq10_o5995ozes88sezw33", "copperhead"},
});

} // namespace

std::span<const NamedObject> named_life_objects() {
    return life_objects;
}

std::string_view common_name(std::string_view apgcode) {
    const auto* const found = std::ranges::find(life_objects, apgcode, &NamedObject::apgcode);
    return found == life_objects.end() ? std::string_view{} : found->name;
}

std::string describe_apgcode(std::string_view apgcode) {
    const std::string_view prefix = apgcode.substr(0, apgcode.find('_'));
    const std::string_view number = prefix.substr(std::min<std::size_t>(2, prefix.size()));
    if (apgcode.starts_with("xs")) {
        return fmt::format("still life, {} {}", number, number == "1" ? "cell" : "cells");
    }
    return fmt::format("{}, period {}", apgcode.starts_with("xq") ? "spaceship" : "oscillator", number);
}

} // namespace lifebreak
