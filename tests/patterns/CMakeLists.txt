lifebreak_tests(patterns USES patterns LIBRARIES libzip::zip)
