lifebreak_tests(amd_compiler USES gpu)

# With these, Mesa's driver for AMD cards compiles for a card that is not there, and prints what it made.
file(GLOB radeon_driver /usr/share/vulkan/icd.d/radeon_icd.${CMAKE_SYSTEM_PROCESSOR}.json /usr/share/vulkan/icd.d/radeon_icd.json)
set_tests_properties(amd_compiler PROPERTIES ENVIRONMENT
    "RADV_FORCE_FAMILY=navi21;RADV_DEBUG=shaderstats,nocache;VK_ICD_FILENAMES=${radeon_driver}")
