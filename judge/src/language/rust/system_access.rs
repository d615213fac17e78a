//! How Rust reaches files and programs.

use crate::language::system_access::SystemAccess;

pub static SYSTEM_ACCESS: SystemAccess = SystemAccess {
    file_names: "fs net os include",
    process_names: "process Command extern arch",
    // `mod name;` takes code from another file.
    is_unknown_import: |_, node| {
        node.kind() == "mod_item" && node.child_by_field_name("body").is_none()
    },
};
