lifebreak_tests(json USES json)
