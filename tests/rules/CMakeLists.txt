lifebreak_tests(rules USES rules)
