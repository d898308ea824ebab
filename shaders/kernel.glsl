// What every compute shader starts with. Define ARGUMENTS as the struct that the host passes before including it.

layout(push_constant) uniform PushConstants {
    ARGUMENTS args;
    // The host cuts a large dispatch into several; see vulkan::Dispatch.
    layout(offset = 124) uint first_group;
};

uint group_number() {
    return first_group + gl_WorkGroupID.x;
}
