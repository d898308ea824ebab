lifebreak_tests(platform USES platform)
