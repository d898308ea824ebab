lifebreak_tests(rules USES rules LIBRARIES rapidcheck)
