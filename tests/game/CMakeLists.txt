lifebreak_tests(game USES game cpu)
