#include <lifebreak/world.hpp>

#include <iostream>

int main() {
    lifebreak::World world{{.file = "builtin:gosper-glider-gun", .size = "256x256"}};
    world.step(300);
    std::cout << world.population() << '\n';
    std::cout << world.census().objects.front().name << '\n';
    try {
        world.set_rule("B9/S");
    } catch (const lifebreak::InputError&) {
        std::cout << "refused\n";
    }
}
