lifebreak_tests(platform USES platform testing/child_program)
