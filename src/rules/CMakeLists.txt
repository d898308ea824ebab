lifebreak_module(rules USES support)

# The search for a rule's gates runs at each edit of the rule, so it has to be quick in a debug build too.
set_source_files_properties(circuit/fitting.cpp circuit/gate_search.cpp circuit/instruction_search.cpp circuit/netlist.cpp
    PROPERTIES COMPILE_OPTIONS "$<$<CONFIG:Debug>:${lifebreak_optimise}>")
