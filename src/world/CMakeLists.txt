lifebreak_module(world USES rules shared support)
