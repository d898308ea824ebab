lifebreak_tests(recording USES engines recording testing/gpu testing/pictures)
