lifebreak_tests(bench USES bench)
