# Mesa's drivers compile for a GPU that is not there, and print what they made.
lifebreak_tests(gpu_compilers USES gpu LIBRARIES drm::drm NO_DEFAULT_RUN)
# The driver must find absent_intel_gpu.cpp's functions before libdrm's and the C library's.
set_target_properties(gpu_compilers_tests PROPERTIES ENABLE_EXPORTS ON)

function(lifebreak_compiler_test chip filter)
    add_test(NAME compiler_for_${chip} COMMAND gpu_compilers_tests --gtest_filter=${filter})
    set_tests_properties(compiler_for_${chip} PROPERTIES LABELS compilers ENVIRONMENT "${ARGN}")
endfunction()

set(amd "RADV_DEBUG=shaderstats,nocache" "VK_LOADER_DRIVERS_SELECT=radeon*")
set(intel INTEL_DEBUG=cs MESA_SHADER_CACHE_DISABLE=true "VK_LOADER_DRIVERS_SELECT=intel_icd*")
lifebreak_compiler_test(polaris "AnyChip.*" ${amd} RADV_FORCE_FAMILY=polaris10)
lifebreak_compiler_test(vega "AnyChip.*" ${amd} RADV_FORCE_FAMILY=vega10)
lifebreak_compiler_test(rdna2 "AnyChip.*" ${amd} RADV_FORCE_FAMILY=navi21)
lifebreak_compiler_test(rdna2_loop "Rdna2.*" ${amd} RADV_FORCE_FAMILY=navi21 RADV_DEBUG=shaders,nocache)
lifebreak_compiler_test(uhd_620 "AnyChip.*" ${intel} ABSENT_INTEL_GPU=5917)
lifebreak_compiler_test(tiger_lake "AnyChip.*" ${intel} ABSENT_INTEL_GPU=9a49)
